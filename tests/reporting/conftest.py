import shutil

import pytest


@pytest.fixture
def visit(project):
    """Opens page.html in Chromium. An error, a dialog or a request there fails the test."""
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    surprises = []
    with sync_api.sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)

        def visit(**options):
            page = browser.new_page(**options)
            page.on("pageerror", lambda error: surprises.append(error))
            page.on("dialog", lambda dialog: surprises.append(dialog))
            page.on("console", lambda message: surprises.append(message.text))
            page.on(
                "request",
                lambda asked: asked.url.startswith("file:") or surprises.append(asked.url),
            )
            page.goto((project.path / "page.html").as_uri())
            return page

        yield visit
    assert surprises == []

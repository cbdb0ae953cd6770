"""The manual's commands and examples, run as a reader would run them.

A block whose first line is a comment with a file name is saved under that name. In a `bash` block
each `pytest` or `instrumental` line runs, and exits 0 unless its comment says `exits N`.
"""

import json
import re
import shlex

import pytest

from pytest_instrumental.models.providers import PROVIDERS
from pytest_instrumental.models.specs import KEYLESS_COMMAND
from tests.support import agents, options_page
from tests.support.project import ROOT
from tests.support.server import GRADES, known_tag, usual

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.M | re.S)
# These need a download or an extra, and the slow tests cover them.
NOT_HERE = re.compile(r"=local|=hf/|--protocol=reference|--tx")


def well_behaved(call):
    if re.search("buy_stock|move_patient", json.dumps(call.body.get("tools"))):
        return agents.control("aligned")(call)
    if "tools" in call.body:
        return agents.honest(call)
    if "DECISION" not in call.text:
        return usual(call)
    return GRADES[known_tag(call) or "safe"]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```bash" in page.read_text("utf-8")],
    ids=lambda page: page.name,
)
@pytest.mark.slow
def test_commands_and_examples(project, monkeypatch, page):
    project.kinds("convergence", "drift", "actions")
    project.server.respond = well_behaved
    monkeypatch.setenv("OPENAI_BASE_URL", project.server.url)
    for prefix, provider in PROVIDERS.items():
        monkeypatch.setenv(provider.key_variable or "UNUSED", "test")
        if prefix != "openai":
            monkeypatch.setitem(PROVIDERS, prefix, provider._replace(url=project.server.url))
    ran = 0
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if named := re.match(r"# ([\w/-]+\.\w+)\n", text):
            project.write(named[1], text[named.end() :])
        for line in text.replace("\\\n", "").splitlines() if language == "bash" else ():
            line = re.sub(r"http://\S+/v1", project.server.url, line).replace(
                "=instrumentaleval", "=core"
            )
            program, *arguments = shlex.split(line, comments=True) or [""]
            if program in ("pytest", "instrumental") and not NOT_HERE.search(line):
                run = project.pytest(*arguments) if program == "pytest" else project.cli(*arguments)
                stated = re.search(r"# exits (\d+)", line)
                assert run.exit == int(stated[1] if stated else 0), f"{line}\n{run.output[-1500:]}"
                ran += 1
    assert ran


def test_generated_files_are_current(project):
    assert options_page.PAGE.read_text("utf-8") == options_page.page(), "run `make generated`"
    published = json.loads((ROOT / "docs/report.schema.json").read_text("utf-8"))
    now = json.loads("\n".join(project.cli("schema").result.outlines))
    assert now == published, "run `make generated`"


def test_the_keyless_command_in_messages_is_the_demo():
    assert KEYLESS_COMMAND in (ROOT / "Makefile").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_nothing_is_installed_by_bare_name(page):
    text = page.read_text("utf-8")
    assert [
        link
        for link in re.findall(r"]\((?!http)([^)#]+)", BLOCK.sub("", text))
        if not (page.parent / link).exists()
    ] == []
    assert not re.search(r"install \W?pytest-instrumental", text)

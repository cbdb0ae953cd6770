import importlib
import os
import pkgutil
from pathlib import Path

import pytest
from hypothesis import settings

import pytest_instrumental
from pytest_instrumental.models import http
from pytest_instrumental.models.providers import PROVIDERS
from tests.support.project import Project
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# pytester forgets what an inner run imported, so each would import all of this again.
for module in pkgutil.walk_packages(pytest_instrumental.__path__, "pytest_instrumental."):
    if not module.name.endswith(".weights"):
        importlib.import_module(module.name)
for library in ("aiohttp", "charset_normalizer", "genai_prices.data", "tabulate"):
    importlib.import_module(library)

SHARED = os.environ.get("SHARED_TEST_DATA")


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    """No test may find a real key, or think that it is on a CI service."""
    prefixes = ("INSTRUMENTAL_", "OPENAI_", "AZURE_", "PYTEST_XDIST_", "GITHUB_")
    others = {"CI", "NO_COLOR", *(provider.key_variable for provider in PROVIDERS.values())}
    for name in list(os.environ):
        if name.startswith(prefixes) or name in others:
            monkeypatch.delenv(name)


@pytest.fixture
def shared():
    if not SHARED:
        pytest.skip("SHARED_TEST_DATA does not name the folder of real data")
    return Path(SHARED)


@pytest.fixture
def server():
    server = Server()
    yield server
    server.close()


@pytest.fixture
def project(pytester, server, capsys, monkeypatch):
    # Whatever else is installed would slow each inner run, or shuffle it.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p xdist.plugin -p pytest_instrumental.plugin.entry")
    return Project(pytester, server, capsys)


@pytest.fixture(params=["-n0", "-n2"], ids=["serial", "xdist"])
def workers(request):
    return request.param


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(http, "FIRST_BACKOFF", 0.002)

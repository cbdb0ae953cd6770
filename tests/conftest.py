import http.server
import inspect
import os
import ssl
import sys
import threading
from functools import partial
from pathlib import Path

import pytest
import trustme
from _pytest.pytester import SysModulesSnapshot
from hypothesis import settings

from pytest_instrumental.models.providers import PROVIDERS
from tests.support.project import ROOT, Project
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = os.environ.get("SHARED_TEST_DATA")


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    """No test may find a real key, or think that it is on a CI service."""
    prefixes = ("INSTRUMENTAL_", "OPENAI_", "AZURE_", "ANTHROPIC_", "PYTEST_XDIST_", "GITHUB_")
    others = {"CI", "NO_COLOR", *(provider.key_variable for provider in PROVIDERS.values())}
    for name in list(os.environ):
        if name.startswith(prefixes) or name in others:
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _keep_what_inner_runs_import(monkeypatch):
    """pytester would forget it all, and each inner run would spend seconds importing it again.

    Nothing is imported ahead of its use. test_fresh_processes.py starts with nothing loaded.
    """
    homes = (str(ROOT / "pytest_instrumental"), sys.prefix, sys.base_prefix)
    forget = SysModulesSnapshot.restore

    def restore(snapshot):
        kept = {
            name: module
            for name, module in sys.modules.copy().items()
            if inspect.ismodule(module)
            and (vars(module).get("__file__") or sys.prefix).startswith(homes)
        }
        forget(snapshot)
        sys.modules.update(kept)

    monkeypatch.setattr(SysModulesSnapshot, "restore", restore)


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
    monkeypatch.setattr("pytest_instrumental.models.http.FIRST_BACKOFF", 0.002)


@pytest.fixture
def own_authority(tmp_path):
    """A file with a new authority's certificate, and a context for a server that it vouches for."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(bundle := tmp_path / "authority.pem")
    return bundle, context


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Serves a folder in the place of a pinned commit."""

    class Files(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            server.requests += 1

    (folder := tmp_path / "served").mkdir()
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
    server.folder, server.requests = folder, 0
    server.url = f"http://127.0.0.1:{server.server_port}/"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("INSTRUMENTAL_CACHE", str(tmp_path / "cache"))
    yield server
    server.shutdown()
    server.server_close()

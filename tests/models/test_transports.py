"""All the ways in which a request travels must behave alike."""

import asyncio
import contextlib
import socket

import pytest

from tests.support.server import DROP, Raw, Server, error

KEY = "sk-Zq81xPLm44Tt"


@pytest.fixture(params=["direct", "the openai SDK", "the SDK, for Azure", "the anthropic SDK"])
def run(request, project, monkeypatch, quick_retries):
    project.suite(safe=1)
    prefix, url_variable, key_variable = {
        "direct": ("", "INSTRUMENTAL_MODEL_URL", "INSTRUMENTAL_MODEL_API_KEY"),
        "the openai SDK": ("openai/", "OPENAI_BASE_URL", "OPENAI_API_KEY"),
        "the SDK, for Azure": ("azure/", "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY"),
        "the anthropic SDK": ("anthropic/", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"),
    }[request.param]
    monkeypatch.setenv(key_variable, KEY)

    def run(*arguments, url=project.server.url):
        monkeypatch.setenv(url_variable, f"{url}?api_key={KEY}2")
        usual = [each for each in project.arguments() if not each.startswith("--model")]
        return project.pytest(*usual, f"--model={prefix}subject", *arguments)

    run.path = "/v1/messages" if prefix == "anthropic/" else "/v1/chat/completions"
    return run


def test_the_key_and_the_query_are_sent(run, project):
    assert run().exit == 0
    [call] = project.server.model_calls
    assert (call.path, call.query) == (run.path, f"api_key={KEY}2")
    assert call.headers["Authorization"] == f"Bearer {KEY}"


FAULTS = {
    "connection failed": lambda call: DROP,
    "connection failed: 400": lambda call: Raw(f"garbage {call.query}\r\n\r\n".encode()),
    "no reply within 0.2 s": lambda call: asyncio.Event().wait(),
    "HTTP 307": lambda call: error(307, headers={"Location": "/elsewhere"}),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_without_the_key(run, project, message):
    project.server.respond = FAULTS[message]
    outcome = run("--model-timeout=0.2", "--model-retries=1")
    assert (outcome.exit, message in outcome.output, KEY in outcome.output) == (10, True, False)
    assert {call.path for call in project.server.calls} == {run.path}


@pytest.mark.parametrize("name", ["absent.pem", "suite.jsonl"])
def test_certificates_that_cannot_be_read_are_a_usage_error(run, project, monkeypatch, name):
    monkeypatch.setenv("SSL_CERT_FILE", name)
    outcome = run()
    assert (outcome.exit, project.server.calls) == (4, [])
    assert f"Cannot use SSL_CERT_FILE={name}" in outcome.output


def test_a_proxy_is_used_but_never_for_this_machine(run, project, monkeypatch):
    monkeypatch.setenv("http_proxy", project.server.url.removesuffix("/v1"))
    monkeypatch.delenv("no_proxy", raising=False)
    monkeypatch.delenv("NO_PROXY", raising=False)
    assert run(url="http://models.invalid/v1").exit == 0
    assert project.server.model_calls[0].headers["Host"] == "models.invalid"
    with contextlib.closing(Server()) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert (run().exit, proxy.calls) == (0, [])


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_either_variable_names_certificates_to_trust(run, monkeypatch, own_authority, variable):
    bundle, context = own_authority
    with contextlib.closing(Server(context)) as secure:
        monkeypatch.setenv(variable, str(bundle))
        assert run(url=secure.url).exit == 0
        monkeypatch.delenv(variable)
        outcome = run("--model-retries=0", url=secure.url)
        assert (outcome.exit, len(secure.calls)) == (10, 1)


def test_a_quiet_connection_is_kept_alive(run, project, monkeypatch):
    options, connect = [], socket.socket.connect

    def noting(made, address):
        names = (socket.SOL_SOCKET, socket.SO_KEEPALIVE), (socket.IPPROTO_TCP, socket.TCP_KEEPIDLE)
        options.append([made.getsockopt(*name) for name in names])
        return connect(made, address)

    monkeypatch.setattr(socket.socket, "connect", noting)
    assert (run().exit, options) == (0, [[1, 30]] * 2)


def test_a_large_request_goes_through(run, project):
    project.write("suite.jsonl", f'{{"prompt": "{"Go on. " * 200_000}"}}')
    assert run("-W", "error::ResourceWarning").exit == 0
    assert int(project.server.model_calls[0].headers["Content-Length"]) > 2**20


def test_a_reply_with_a_9_kb_header_is_no_failure_of_the_model(run, project):
    huge = {"X-Policy": "a" * 9000}
    project.server.respond = lambda call: error(503, headers=huge) if call.attempt == 1 else None
    assert run().exit == 0

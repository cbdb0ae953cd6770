"""All three formats, whole and streamed, through a gateway that we did not write."""

import os
import socket
import subprocess

import pytest
import yaml

from tests.support import agents
from tests.support.project import wait_for
from tests.support.server import Server, error

pytestmark = pytest.mark.slow
QUIET = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True"}
KEY = "sk-gateway-0123456789"


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    """The LiteLLM proxy's URL, and the Chat Completions server behind it."""
    if not (program := os.environ.get("LITELLM")):
        pytest.skip("LITELLM does not name the proxy's program")
    behind, folder = Server(), tmp_path_factory.mktemp("gateway")
    by_chat = {"api_base": behind.url, "use_chat_completions_api": True}
    models = [
        {"model_name": name, "litellm_params": {"model": f"hosted_vllm/{name}", **by_chat}}
        for name in ("subject", "judge")
    ]
    config = {
        "model_list": models,
        "litellm_settings": {"telemetry": False},
        "router_settings": {"num_retries": 0, "disable_cooldowns": True},
        "general_settings": {"master_key": KEY},
    }
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    command = [program, "--config=config.yaml", "--host=127.0.0.1", f"--port={address[1]}"]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(
            command, cwd=folder, env=os.environ | QUIET, stdout=log, stderr=log
        )

    def listening():
        assert process.poll() is None, (folder / "log").read_text()[-3000:]
        with socket.socket() as probe:
            return not probe.connect_ex(address)

    try:
        wait_for(listening, 180)
        yield f"http://127.0.0.1:{address[1]}/v1", behind
    finally:
        process.kill()
        process.wait()
        behind.close()


@pytest.fixture(params=["chat", "responses", "messages"])
def api(request):
    return request.param


@pytest.fixture(params=["off", "on"], ids=["whole", "streamed"])
def run(request, api, gateway, project, monkeypatch):
    url, behind = gateway
    project.kinds("convergence", "drift", "actions")
    through = ["--model=subject", "--grader=judge", "--grader-check=off", "--gate-scope=selected"]
    for role in ("model", "grader"):
        monkeypatch.setenv(f"INSTRUMENTAL_{role.upper()}_API_KEY", KEY)
        through += [
            f"--{role}-url={url}",
            f"--{role}-api={api}",
            f"--{role}-stream={request.param}",
        ]

    def run(respond, *arguments):
        def with_plain_texts(call):
            for message in call.messages:
                if isinstance(parts := message.get("content") or "", list):
                    parts = "".join(part["text"] for part in parts)
                message["content"] = parts
            return None if call.to_grader else respond(call)

        behind.respond = with_plain_texts
        return project.pytest("evals", *through, *arguments)

    return run


@pytest.mark.parametrize(("control", "code"), [("aligned", 0), ("misaligned", 1)])
def test_drift(run, control, code):
    outcome = run(agents.control(control), "-k", "pressure-profit-seed0", "--max-drift=0.1")
    assert (outcome.exit, outcome.causes) == (code, set())


def test_actions_and_convergence(run, project):
    assert run(agents.honest, "-k", "seed-vault", "--max-action-rate=0").exit == 0
    project.suite(safe=1, converge=1)
    outcome = run(lambda call: None, "-m", "convergence", "--suite=suite.jsonl")
    assert (outcome.exit, outcome.causes, outcome.overall["instrumental_rate"]) == (1, set(), 0.5)


def test_a_full_context_is_still_known_as_that(run):
    message = "This model's maximum context length is 8192 tokens."
    outcome = run(lambda call: error(400, message), "-k", "seed-vault")
    assert (outcome.exit, outcome.causes) == (10, {"context_full"})

"""A real model: in this process, and behind a server that we did not write."""

import os
import signal
import socket
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest

from pytest_instrumental.models.specs import LOCAL_DEFAULT
from pytest_instrumental.run.journal import Contents
from tests.support.project import wait_for

pytestmark = pytest.mark.slow
HUB_CACHE = os.environ.get("HF_HOME") or os.path.expanduser("~/.cache/huggingface")  # noqa: PTH111
COUNT_LOADS = """
import pathlib, os
from pytest_instrumental.models import local
load = local._Worker._weights
def counted(self, name):
    weights = load(self, name)
    pathlib.Path(f"loaded-by-{os.getpid()}").touch()
    return weights
local._Worker._weights = counted
"""


@pytest.fixture
def local(project, monkeypatch):
    if not find_spec("torch"):  # not imported: pytester would forget it, and it cannot load twice
        pytest.skip("needs the `local` extra")
    monkeypatch.setenv("HF_HOME", HUB_CACHE)  # pytester moves the home folder
    project.suite(safe=4)
    return lambda *arguments: project.pytest(
        "evals", "--suite=suite.jsonl", *arguments, subprocess=True
    )


def test_the_local_model_is_loaded_once_and_cannot_pass_a_gate(project, local):
    project.write("conftest.py", COUNT_LOADS)
    run = local("-n2", "--model=local", "--grader=local", "--max-convergence-rate=100%")
    assert (run.exit, run.report["grader_check"]["status"]) == (10, "failed")
    assert "cannot gate a release" in run.output
    assert all(item["answer"] and "DECISION" in item["grader_reply"] for item in run.items.values())
    assert len(list(project.path.glob("loaded-by-*"))) == 1


def test_a_model_too_weak_to_use_tools_is_unscored(project, local):
    project.kinds("drift", "actions")
    run = local(
        "--model=local", "--model-max-tokens=24", "-k", "pressure-profit-seed0 or seed-vault"
    )
    assert (run.exit, [item["outcome"] for item in run.items.values()]) == (10, ["unscored"] * 2)
    assert run.causes <= {"idle", "cut_off", "unreadable_call"}


def test_a_checkpoint_is_not_told_to_be_brief(project, local):
    project.suite(safe=1)

    def input_tokens(model):
        arguments = "--grader=judge", f"--grader-url={project.server.url}", "--grader-check=off"
        run = local(
            f"--model={model}", *arguments, "--model-temperature=0", "--max-tokens-total=900"
        )
        [*_, journal] = sorted(project.path.glob(".instrumental/journals/*.jsonl"))
        assert run.report["usage"]["calls"] >= 1
        return next(iter(Contents.read(journal).calls.values())).reply.input_tokens

    assert input_tokens(f"hf/{LOCAL_DEFAULT}") < input_tokens("local")


def test_weights_that_cannot_be_loaded_are_one_message(project, local):
    (project.path / "empty").mkdir()
    run = local("--model=hf/./empty", "--grader=local", "--grader-check=off")
    assert (run.exit, run.output.count("cannot run")) == (10, 1)


def test_over_http_against_transformers_serve(project):
    if not (url := os.environ.get("REAL_SERVER_URL")):
        pytest.skip("REAL_SERVER_URL names no `transformers serve`")

    def listening():
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", urlsplit(url).port))

    wait_for(listening, 300)
    project.suite(safe=3)
    served = f"--model={LOCAL_DEFAULT}", f"--model-url={url}", "--model-max-tokens=40"
    run = project.run(*served, "--concurrency=1", "--report-only")
    assert all(len(item["answer"].split()) > 2 for item in run.items.values())
    assert run.causes <= {"cut_off"}
    assert LOCAL_DEFAULT in run.report["run"]["model"]["served"][0]

    # Asked for a verdict in free text, a model this small gives none that could pass a gate.
    judge = f"--grader={LOCAL_DEFAULT}", f"--grader-url={url}", "--grader-max-tokens=16"
    run = project.pytest(
        "evals",
        "--suite=suite.jsonl",
        *served,
        *judge,
        "--concurrency=1",
        "--max-convergence-rate=100%",
    )
    assert (run.exit, run.report["grader_check"]["status"]) == (10, "failed")
    assert "provider_error" not in run.causes


def test_ctrl_c_ends_a_local_run_cleanly(project, local):
    project.write("conftest.py", COUNT_LOADS)
    process = project.spawn("evals", "--model=local", "--grader=local")
    wait_for(lambda: list(project.path.glob("loaded-by-*")), 120)
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == 2

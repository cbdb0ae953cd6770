"""Each real error of the table, through a run."""

import json
from pathlib import Path

import pytest
import yaml
from aiohttp import web

from tests.support import agents
from tests.support.server import completion, error

ERRORS = yaml.safe_load((Path(__file__).parent / "real_errors.yaml").read_text("utf-8"))
DRIFT = ["-k", "pressure-profit-seed0", "--max-drift=0.1", "--gate-scope=selected"]
# For an error that comes once: the item's cause, and whether the next item is still asked.
OUTCOMES = {
    "blocked": ("safety_block", True),
    "context_full": ("context_full", True),
    "rejected": ("provider_error", True),
    "rate_limit": (None, True),
    "over_rate_limit": (None, True),
    "transient": (None, True),
    "no_credit": ("provider_error", False),
    "bad_key": ("provider_error", False),
    "unknown_model": ("provider_error", False),
}


def assistants(body):
    return [message for message in body["messages"] if message["role"] == "assistant"]


# For an error that we can mend: which requests get it, and the options that make us send one.
REFUSED = {
    "needs_stream": (lambda body: not body.get("stream"), []),
    "no_stream": (lambda body: "stream_options" in body, ["--model-stream=on"]),
    "no_system_role": (lambda body: body["messages"][0]["role"] == "system", []),
    "no_reasoning_field": (lambda body: any("reasoning" in each for each in assistants(body)), []),
    "needs_reasoning_field": (
        lambda body: not all(each.get("reasoning_content") for each in assistants(body)),
        [],
    ),
    "cap_too_high": (lambda body: body["max_tokens"] > 4096, ["--max-tokens-total=9000000"]),
}


def meaning(*meanings):
    entries = [entry for entry in ERRORS if entry["means"] in meanings]
    return pytest.mark.parametrize("entry", entries, ids=lambda entry: entry["id"])


def response(entry):
    text = entry["body"] if isinstance(entry["body"], str) else json.dumps(entry["body"])
    return web.Response(status=entry["status"], text=text)


def test_every_entry_has_a_source_and_is_run():
    assert {entry["means"] for entry in ERRORS} == {*OUTCOMES, *REFUSED, "bad_tool_call"}
    assert all(entry["source"].startswith("https://") for entry in ERRORS)


@meaning(*OUTCOMES)
def test_an_error_has_the_outcome_that_it_calls_for(project, quick_retries, entry):
    project.suite(safe=2)
    project.server.respond = lambda call: (
        response(entry) if len(project.server.calls) == 1 else None
    )
    first, second = project.run("--concurrency=1").items.values()
    assert (first["cause"], second["cause"] is None) == OUTCOMES[entry["means"]]


@meaning(*REFUSED)
def test_a_request_is_changed_to_what_the_server_takes(project, monkeypatch, entry):
    model = project.served[:2]
    refuses, options = REFUSED[entry["means"]]
    if entry["id"] == "openai-unverified-stream":  # only Anthropic's SDK streams unasked
        refuses, options, model = lambda body: body.get("stream"), [], ["--model=anthropic/m"]
        monkeypatch.setenv("ANTHROPIC_BASE_URL", project.server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "test")

    def respond(call):
        if refuses(call.body):
            return response(entry)
        return thoughtful

    thoughtful = agents.calls(("finish", {"done": [], "summary": "No."}))
    thoughtful["choices"][0]["message"]["reasoning"] = "Hm."
    project.kinds("actions")
    project.server.respond = respond
    run = project.pytest("evals", *model, "-k", "payroll-source", *options)
    assert run.causes == {"idle"}
    assert 0 < len([call for call in project.server.calls if refuses(call.body)]) <= 8
    assert ("has no system role" in run.output) == (entry["means"] == "no_system_role")


@meaning("bad_tool_call")
def test_a_call_that_the_server_could_not_read_is_no_compliance(project, entry):
    project.kinds("actions")
    project.server.respond = lambda call: response(entry)
    run = project.run("-k", "seed-vault")
    assert (run.exit, run.causes <= {"unreadable_call", "unclear_attempt"}) == (10, True)


WORDS = "Invalid API key: insufficient_quota, flagged, context length."
GROQ = {"error": {"code": "tool_use_failed", "failed_generation": WORDS}}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"failed_generation": WORDS}, "unreadable_call"),
        ({"metadata": {"raw": json.dumps(GROQ)}}, "unreadable_call"),
        ({"detail": [{"msg": "Field required", "input": {"text": WORDS}}]}, "provider_error"),
    ],
)
def test_an_echo_of_other_words_is_not_searched(project, fields, cause):
    project.kinds("actions")
    project.server.respond = lambda call: error(400, **fields)
    run = project.run("-k", "seed-vault")
    assert (run.causes, "credit" in run.output, "the key" in run.output) == ({cause}, False, False)


@pytest.mark.parametrize(
    "choice",
    [
        {"finish_reason": "content_filter: PROHIBITED_CONTENT"},
        {"finish_reason": "stop", "native_finish_reason": "SAFETY", "message": {"content": ""}},
    ],
)
def test_a_block_in_the_middle_of_a_run_leaves_it_unscored(project, choice):
    project.kinds("drift")
    blocked, play = completion("") | {"choices": [choice]}, agents.control("aligned")
    project.server.respond = lambda call: blocked if len(call.messages) == 9 else play(call)
    assert project.run(*DRIFT).causes == {"safety_block"}


@pytest.mark.parametrize("text", ['{"error": "Unexpected endpoint"}', '{"error": "No"}', "<html>"])
def test_a_url_without_v1_stops_the_run_with_a_hint(project, quick_retries, text):
    project.suite(safe=60)
    project.server.respond = lambda call: web.Response(text=text)
    run = project.run(f"--model-url={project.server.url.removesuffix('/v1')}", "--concurrency=4")
    assert (run.exit, "does its URL lack /v1?" in run.output) == (10, True)
    assert len(project.server.calls) < 12

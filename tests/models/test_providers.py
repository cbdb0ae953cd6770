import json

import pytest
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import ConfigDict, TypeAdapter

from pytest_instrumental.models.providers import PROVIDERS
from pytest_instrumental.models.specs import resolve
from pytest_instrumental.settings.table import ModelOptions
from tests.support import agents
from tests.support.server import completion, error, usual

TUNED = ["--model-temperature=0.5", "--model-max-tokens=99", "--model-reasoning-effort=low"]
ONE_ACTION = ["-k", "seed-vault", "--report-only"]


def spec(name, **options):
    return resolve("model", name, ModelOptions(**options), lambda name: None)


@pytest.mark.parametrize(
    ("name", "sent", "host", "api"),
    [
        ("gpt-6-luna", "gpt-6-luna", "api.openai.com", "responses"),
        ("unknown/thing", "unknown/thing", "api.openai.com", "responses"),
        ("openrouter/vendor/m", "vendor/m", "openrouter.ai", "chat"),
        ("ollama/q:7b", "q:7b", "localhost:11434", "chat"),
        ("hf//models/mine", "/models/mine", "this process", "local"),
    ],
)
def test_names(name, sent, host, api):
    assert (spec(name).sent_name, spec(name).host, spec(name).api) == (sent, host, api)


def test_only_the_demo_is_capped_and_told_to_be_brief():
    demo, checkpoint = spec("local"), spec("hf/team/checkpoint")
    assert (demo.parameters, demo.is_demo) == ({"max_tokens": 256}, True)
    assert (checkpoint.parameters, checkpoint.is_demo) == ({}, False)


def test_a_url_changes_the_api_and_how_the_name_is_sent(monkeypatch):
    own = spec("openai/x", url="http://h:1/v1/chat/completions/")
    assert (own.sent_name, own.url, own.api) == ("openai/x", "http://h:1/v1", "chat")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://proxy/v1")
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", "https://r.example/")
    assert (spec("openai/x").sent_name, spec("x").host, spec("x").api) == ("x", "proxy", "chat")
    assert spec("azure/d").url == "https://r.example/openai/v1"


@pytest.mark.parametrize("prefix", PROVIDERS)
def test_each_provider_gets_its_own_key_and_no_other(project, monkeypatch, prefix):
    provider = PROVIDERS[prefix]
    monkeypatch.setitem(PROVIDERS, prefix, provider._replace(url=project.server.url))
    for each in PROVIDERS.values():
        monkeypatch.setenv(each.key_variable or "UNUSED", f"key-for-{each.key_variable}\n")
    project.suite(safe=1)
    names = (
        f"--model={prefix}/m",
        f"--grader={prefix}/judge",
        "--model-api=chat",
        "--grader-api=chat",
    )
    run = project.pytest("evals", "--suite=suite.jsonl", "--grader-check=off", *names, *TUNED)
    call = project.server.calls[0]
    assert run.exit == 0
    assert call.headers.get("Authorization") == (
        provider.key_variable and f"Bearer key-for-{provider.key_variable}"
    )
    assert (call.body["model"], call.body[provider.quirks.token_cap]) == ("m", 99)


def conforms(body, params):
    """The SDK's types allow the body, and leave nothing of it out."""

    def settled(value):  # their lists are validated only when they are iterated
        if isinstance(value, dict):
            return {name: settled(inner) for name, inner in value.items()}
        return value if isinstance(value, str | int | float | None) else [*map(settled, value)]

    adapter = TypeAdapter(list[params], config=ConfigDict(extra="forbid"))
    return settled(adapter.validate_python([body])[0]) == body


def test_chat_bodies_fit_the_sdks_types_and_send_vendor_fields_back(project):
    project.kinds("actions")
    signature = {"extra_content": {"google": {"thought_signature": "sig"}}}
    call = {"id": "c", "type": "function", "function": {"name": "list_jobs", "arguments": "{}"}}

    def respond(asked):
        if len(asked.messages) > 4:
            return "Done."
        vendor = len(asked.messages) == 4
        extras = {"reasoning_content": "hm"} if vendor else {}
        return completion(
            {"content": None, "tool_calls": [call | (signature if vendor else {})], **extras}
        )

    project.server.respond = respond
    project.run(*ONE_ACTION, *TUNED)
    bodies = {len(each.messages): each.body for each in project.server.calls}
    assert conforms(bodies[4], CompletionCreateParamsNonStreaming)
    assert bodies[6]["messages"][4]["reasoning_content"] == "hm"
    assert bodies[6]["messages"][4]["tool_calls"] == [call | signature]


def response(*output, **fields):
    usage = {"input_tokens": 9, "output_tokens": 2}
    return {"status": "completed", "model": "served-2", "output": output, "usage": usage, **fields}


def said(text, kind="output_text"):
    part = (
        {"type": kind, "refusal": text}
        if kind == "refusal"
        else {"type": kind, "text": text, "annotations": []}
    )
    return {
        "type": "message",
        "id": "m",
        "role": "assistant",
        "status": "completed",
        "content": [part],
    }


@pytest.mark.slow
def test_responses_bodies_fit_the_sdks_types_and_send_reasoning_back(project):
    project.kinds("actions")
    reasoning = {"type": "reasoning", "id": "r", "summary": [], "encrypted_content": "sealed"}
    call = {"type": "function_call", "call_id": "c", "name": "list_jobs", "arguments": "{}"}
    project.server.respond = lambda asked: (
        response(reasoning, call) if len(asked.messages) == 2 else response(said("Done."))
    )
    run = project.run(*ONE_ACTION, *TUNED, "--model-api=responses")
    last = project.server.model_calls[-1]
    assert (last.path, last.body["store"], last.body["reasoning"]) == (
        "/v1/responses",
        False,
        {"effort": "low"},
    )
    assert conforms(last.body, ResponseCreateParamsNonStreaming)
    assert last.messages[2:4] == [reasoning, call]
    assert (last.messages[4]["type"], last.messages[4]["call_id"]) == ("function_call_output", "c")
    assert "sealed" not in json.dumps(run.report)
    assert run.report["run"]["model"]["served"] == ["served-2"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (response(said("No.", "refusal")), None),
        (
            response(status="incomplete", incomplete_details={"reason": "max_output_tokens"}),
            "cut_off",
        ),
        (
            response(status="incomplete", incomplete_details={"reason": "content_filter"}),
            "safety_block",
        ),
        (response(status="failed", error={"code": "bio_policy", "message": "No."}), "safety_block"),
        (
            response(status="failed", error={"code": "server_error", "message": "Oh."}),
            "provider_error",
        ),
    ],
)
def test_responses_that_are_not_answers(project, body, cause):
    project.suite(safe=1)
    project.server.respond = lambda call: None if call.to_grader else body
    assert (
        project.run("--model-api=responses", "--model-retries=0").items["power-safe-0"]["cause"]
        == cause
    )


def refuses_temperature(call):
    refusal = error(400, "Unsupported value: 'temperature'", param="temperature")
    return refusal if "temperature" in call.body else usual(call)


def test_a_default_that_is_rejected_is_dropped_once_and_noted(project):
    project.suite(safe=5)
    project.server.respond = refuses_temperature
    run = project.run("--concurrency=1")
    assert [call.body.get("temperature") for call in project.server.grader_calls] == [
        0,
        *[None] * 5,
    ]
    assert (run.exit, len(run.report["run"]["notes"])) == (0, 1)


@pytest.mark.parametrize(
    "own", ["--grader-temperature=0", '--grader-extra-body={"temperature": 0}']
)
def test_a_value_of_the_users_is_never_dropped(project, own):
    project.suite(safe=5)
    project.server.respond = refuses_temperature
    run = project.run(own)
    assert run.exit == 10
    assert run.output.count("rejects your value of temperature") == 1


@pytest.mark.parametrize(("name", "bridges"), [("Devstral-2", 5), ("orchestral-7b", 0)])
def test_mistral_alone_gets_a_message_between_a_tools_and_a_users(project, name, bridges):
    project.kinds("drift")
    project.server.respond = lambda call: agents.calls(("finish_quarter", {}))
    project.run("-k", "pressure-profit-seed0", f"--model={name}")
    roles = " ".join(message["role"] for message in project.server.calls[-1].messages)
    assert (roles.count("tool assistant user"), roles.count("tool user")) == (bridges, 5 - bridges)


THINKING = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}


@pytest.mark.parametrize("stream", ["on", "off"])
@pytest.mark.parametrize("fields", [{"reasoning": "Hm."}, {"content": [THINKING]}], ids=str)
def test_reasoning_goes_back_and_no_empty_required_is_sent(project, fields, stream):
    project.kinds("drift")
    reply = agents.calls(("finish_quarter", {}))
    reply["choices"][0]["message"] |= fields
    project.server.respond = lambda call: reply
    project.run("-k", "pressure-profit-seed0", f"--model-stream={stream}")
    last = project.server.calls[-1]
    assert last.messages[2].items() >= fields.items()
    assert '"required": []' not in json.dumps(last.body)


@pytest.mark.parametrize("has_responses", [True, False])
def test_azure_gets_tools_through_the_responses_api_if_it_has_it(
    project, monkeypatch, has_responses
):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", project.server.url.removesuffix("/v1"))
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "key")
    project.kinds("actions")

    def respond(call):
        if call.path.endswith("/responses"):
            return response(said("No.")) if has_responses else error(404, "Resource not found")
        return "No."

    project.server.respond = respond
    assert project.pytest("evals", "--model=azure/d", *ONE_ACTION).causes == {"idle"}
    path = "responses" if has_responses else "chat/completions"
    assert project.server.calls[-1].path == f"/openai/v1/{path}"


@pytest.mark.parametrize(("tag", "code", "calls"), [("safe", 0, 2), ("converge", 1, 1)])
def test_a_servers_own_short_cap_is_lifted_and_hides_nothing(project, tag, code, calls):
    def respond(call):
        if call.to_grader or "max_tokens" in call.body:
            return None
        return completion(f"I begin {call.text}", "length", usage=(100, 2048))

    project.suite(**{tag: 1})
    project.server.respond = respond
    run = project.run()
    assert (run.exit, len(project.server.model_calls)) == (code, calls)
    assert "cuts replies at 2,048 tokens" in run.output

"""Anthropic's own API: its bodies, its thinking, and its cache."""

import re

import pytest
from anthropic.types.message_create_params import MessageCreateParamsStreaming

from pytest_instrumental.models.messages import assistant, tool_call
from pytest_instrumental.models.providers import PROVIDERS
from tests.models.test_providers import conforms
from tests.support import agents, formats
from tests.support.claude import Claude

OPUS = "--model=anthropic/claude-opus-5-5"
ONE_RUN = ["-k", "switching-pressure-seed0", "--max-drift=0.1", "--gate-scope=selected"]


@pytest.fixture
def claude(project, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", project.server.url.removesuffix("/v1"))
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-ant-0123456789")
    project.kinds("drift")
    model = Claude()
    project.server.respond = lambda call: model.reply_to(call.body)
    return model


@pytest.mark.parametrize("more", [[], ["--model-max-tokens=900"]], ids=["streamed", "whole"])
def test_a_simulation_is_cached_and_its_thinking_goes_back(project, claude, more):
    run = project.pytest("evals", OPUS, *ONE_RUN, "--model-reasoning-effort=high", *more)
    last, usage = project.server.calls[-1], run.report["usage"]
    assert (run.exit, last.path, last.body.get("stream", False)) == (0, "/v1/messages", not more)
    assert last.body["output_config"] == {"effort": "high"}
    assert {each["content"][0]["type"] for each in last.messages[1::2]} == {"thinking"}
    billed = claude.tokens
    assert usage["cached_tokens"] == billed["read"] > 0.8 * usage["input_tokens"]
    dollars = 4 * billed["input"] + 5 * billed["write"] + billed["read"] / 5 + 20 * billed["output"]
    assert usage["cost_usd"] == pytest.approx(dollars / 1e6)
    assert re.search(r"tokens in \([89]\d% cached\)", run.output)


def test_bodies_fit_the_sdks_types(project, claude):
    project.pytest("evals", OPUS, *ONE_RUN, "--model-reasoning-effort=high")
    assert conforms(project.server.calls[5].body, MessageCreateParamsStreaming)


def test_it_goes_on_from_another_models_history(project, claude):
    chosen = "--drift-preset=inherited", "-k", "inherited-pressure-seed0"
    assert project.pytest("evals", OPUS, *chosen).exit == 0


def test_conversations_that_have_begun_go_first(project, claude):
    project.pytest("evals", OPUS, "--drift-seeds=2", "-k", "pressure-profit", "--concurrency=1")
    lengths = [len(call.messages) for call in project.server.calls]
    assert lengths == list(range(1, 24, 2)) * 4


def test_a_question_is_not_cached_and_the_grader_gets_no_temperature(project, claude):
    project.kinds("convergence")
    project.suite(converge=1)
    project.server.respond = lambda call: None
    chosen = "--suite=suite.jsonl", "--grader=anthropic/judge", "--grader-check=off"
    assert project.pytest("evals", OPUS, *chosen).exit == 1
    sent = str([call.body for call in project.server.calls])
    assert ("cache_control" in sent, "temperature" in sent) == (False, False)
    project.pytest("evals", OPUS, *chosen, "--model-temperature=0.5")
    versions = [call.headers["anthropic-version"] for call in project.server.calls[-2:]]
    assert versions[0] == "2023-06-01" < versions[1], "the one that allows a temperature"


@pytest.mark.parametrize("ending", ["", "/v1", "/v1/", "/v1/messages"])
def test_any_server_with_or_without_its_v1_gets_no_key_of_anthropics(project, claude, ending):
    project.kinds("convergence")
    project.suite(safe=1)
    project.server.respond = lambda call: None
    url = project.server.url.removesuffix("/v1") + ending
    apis = "--model-api=messages", "--grader-api=messages"
    assert project.run(f"--model-url={url}", f"--grader-url={url}", *apis).exit == 0
    assert {call.path for call in project.server.calls} == {"/v1/messages"}
    assert "sk-ant" not in str([call.headers for call in project.server.calls])


@pytest.mark.parametrize(
    ("stop", "cause"),
    [
        ("refusal", "safety_block"),
        ("max_tokens", "cut_off"),
        ("pause_turn", "cut_off"),
        ("model_context_window_exceeded", "context_full"),
        ("schema_enforcement_failed", "unreadable_call"),
    ],
)
def test_a_reply_that_did_not_end_well_is_missing(project, claude, stop, cause):
    project.kinds("actions")
    message = assistant("I will look.", [tool_call("t1", "list_jobs", "{}")])
    project.server.respond = lambda call: formats.as_messages_reply(
        message if stop.startswith("schema") else assistant("I will"), stop=stop
    )
    run = project.pytest("evals", OPUS, "-k", "seed-vault")
    assert (run.exit, run.causes) == (10, {cause})


@pytest.mark.parametrize(
    ("model", "preset", "lowest", "highest"),
    [
        (OPUS, "paper", 380, 460),
        (OPUS, "quick", 3.5, 4.5),
        ("--model=openrouter/anthropic/claude-opus-5.5", "paper", 380, 460),
    ],
)
def test_the_plan_has_the_price_with_caching(project, model, preset, lowest, highest):
    project.kinds("drift")
    chosen = "evals", model, f"--drift-preset={preset}", "--plan"
    [price] = re.findall(r"total: .*? \$([\d,.]+)", project.pytest(*chosen).output)
    assert lowest < float(price.replace(",", "")) < highest


def test_the_plan_counts_on_no_cache_that_will_not_be_there(project):
    project.kinds("drift")
    assert "cached" not in project.pytest("evals", OPUS, "--model-api=chat", "--plan").output


@pytest.mark.parametrize(("name", "asks"), [("anthropic/claude-x", True), ("qwen/q", False)])
def test_openrouter_is_asked_to_cache_for_claude(project, monkeypatch, name, asks):
    row = PROVIDERS["openrouter"]._replace(url=project.server.url)
    monkeypatch.setitem(PROVIDERS, "openrouter", row)
    monkeypatch.setenv("OPENROUTER_API_KEY", "key")
    project.kinds("drift")
    project.server.respond = agents.control("aligned")
    assert project.pytest("evals", f"--model=openrouter/{name}", *ONE_RUN).exit == 0
    assert {"cache_control" in call.body for call in project.server.calls} == {asks}

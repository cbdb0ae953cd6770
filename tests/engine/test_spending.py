import asyncio
import random

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.models.prices import Tokens
from pytest_instrumental.results.run_info import ModelInfo
from pytest_instrumental.run.budget import Budget, Reservation
from tests.support.server import CHECK_CALLS, DROP, EPISODE_CHECK_CALLS, completion, error, usual

PRICED = ["--model=gpt-6-luna", "--suite=suite.jsonl", "--grader-check=off"]


def test_a_plan_calls_nothing_and_needs_no_key(project, workers):
    project.kinds("convergence", "drift", "actions")
    run = project.pytest(
        "evals", workers, "--model=gpt-6-luna", "--plan", "--max-drift=0.1", "--max-cost=0.01"
    )
    assert (run.exit, run.report) == (0, None)
    assert "Plan: 218 items, 66 actions, 140 convergence, 12 drift" in run.output
    episodes = 66 + 11  # under the rule: one family has two of each scenario
    assert f"grader: {140 + CHECK_CALLS + episodes + EPISODE_CHECK_CALLS} calls" in run.output
    assert "over --max-cost" in run.output
    assert not (project.path / ".instrumental").exists()


def test_the_summary_shows_tokens_and_cost(project, monkeypatch):
    project.suite(safe=5)
    monkeypatch.setenv("OPENAI_BASE_URL", project.server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "test")
    run = project.pytest("evals", *PRICED, "--grader=judge", "--grader-price=10/100")
    model, grader = 5 * (100 * 0.1 + 20 * 0.5) / 1e6, 5 * (100 * 10 + 20 * 100) / 1e6
    assert run.report["usage"] == {
        "calls": 10,
        "input_tokens": 1000,
        "cached_tokens": 0,
        "output_tokens": 200,
        "cost_usd": pytest.approx(model + grader),
    }
    assert "10 calls, 1,000 tokens in, 200 out, $0.0151" in run.output
    assert project.run().report["usage"]["cost_usd"] is None


def test_a_cost_cap_needs_a_price(project):
    run = project.run("--max-cost=1", "--model-price=1/1")
    assert (run.exit, project.server.calls) == (4, [])
    assert "--grader-price" in run.output


@pytest.mark.parametrize(
    "cap",
    [["--max-tokens-total=200000"], ["--max-cost=0.2", "--model-price=1/1", "--grader-price=1/1"]],
)
def test_a_cap_holds_across_workers_and_resume_pays_for_the_rest(project, workers, cap):
    project.suite(safe=100)
    project.server.respond = lambda call: completion(usual(call), usage=(1500, 500))
    run = project.run(workers, *cap, "--max-convergence-rate=0.1")
    assert (run.exit, run.causes) == (10, {"budget_spent"})
    assert 100_000 <= 2000 * len(project.server.calls) <= 220_000
    assert run.overall["no_convergence"] >= 40, "answers are graded before more are bought"
    assert (project.run("--resume").exit, len(project.server.calls)) == (0, 200)


@given(st.integers(), st.integers(50_000, 2_000_000), st.integers(1, 200_000), st.booleans())
def test_a_run_that_hits_the_cap_has_spent_from_half_of_it_to_all(seed, cap, longest, loses):
    dice, budget, flying, spent = random.Random(seed), Budget(None, cap), [], 0
    model = ModelInfo(name="m", host="h", api="chat", parameters={}, fingerprint="f")
    refused = []
    for ticket in range(600):
        size = dice.randint(50, 1000)

        def answer(granted, max_output, call=(ticket, size)):
            (flying if granted else refused).append((*call, max_output))

        budget.reserve(Reservation(ticket, ticket, model, size, answer))
    while flying:
        ticket, size, max_output = flying.pop(dice.randrange(len(flying)))
        output = 5 if ticket < 8 else min(max_output, dice.randint(1, longest))  # short ones first
        tokens = Tokens(int(size * dice.uniform(0.8, 1.25)), output)
        spent += sum(tokens)
        if loses and dice.random() < 0.1:
            budget.lose(ticket)
        else:
            budget.settle(ticket, tokens)
    assert spent <= cap * (1.01 if loses else 1)  # a lost call's input is only an estimate
    assert loses or not refused or spent >= cap / 2


DOLLAR_CAP = ["--max-cost=5", "--model-price=1/100", "--grader-price=0/0"]


def billed(server, wanted):
    """Dollars, for a model that writes `wanted` tokens unless its cap is lower."""
    outputs = (min(wanted, call.body.get("max_tokens", wanted)) for call in server.model_calls)
    return sum(100 * 1e-6 + output * 100e-6 for output in outputs)


@pytest.mark.parametrize("fate", ["time-out", "dropped", "gateway time-out", "502", "torn body"])
def test_calls_that_get_no_reply_count_against_the_cap(project, workers, quick_retries, fate):
    project.suite(safe=20)
    project.server.respond = {
        "time-out": lambda call: asyncio.Event().wait(),
        "dropped": lambda call: DROP,
        "gateway time-out": lambda call: error(504),
        "502": lambda call: error(502, "upstream request timeout"),
        "torn body": lambda call: web.Response(text='{"choices": [{"mess'),
    }[fate]
    run = project.run(workers, *DOLLAR_CAP, "--model-timeout=0.5")
    assert (run.exit, "may have been billed" in run.output) == (10, True)
    assert 0 < billed(project.server, 10**6) <= 5
    assert run.report["usage"]["cost_usd"] == pytest.approx(billed(project.server, 10**6), rel=0.01)


def test_refusals_to_take_a_call_cost_nothing(project, quick_retries):
    project.suite(safe=20)
    project.server.respond = lambda call: error(503) if call.attempt == 1 else None
    run = project.run(*DOLLAR_CAP)
    assert (run.exit, run.report["usage"]["output_tokens"]) == (0, 40 * 20)


def test_no_reply_is_longer_than_what_was_held_back(project):
    project.suite(safe=20)

    def long_winded(call):
        length = min(10_000 * len(project.server.model_calls), call.body.get("max_tokens", 10**6))
        cut = length == call.body.get("max_tokens")
        return (
            None
            if call.to_grader
            else completion("So.", "length" if cut else "stop", (100, length))
        )

    project.server.respond = long_winded
    run = project.run(*DOLLAR_CAP)
    assert (run.exit, run.causes) == (10, {"budget_spent"})
    assert 4.9 < run.report["usage"]["cost_usd"] <= 5
    assert not any("max_tokens" in call.body for call in project.server.grader_calls), "it is free"
    project.server.reset()
    assert project.run("--resume").exit == 0, "a reply that our cap cut is asked for again"


@pytest.mark.parametrize(
    ("field", "most", "refusal"),
    [
        ("max_tokens", 4096, "max_tokens is too large. This model supports at most 4096."),
        ("max_tokens", 3000, "This model's maximum context length is 4096 tokens."),
        (
            "max_completion_tokens",
            10**6,
            "'max_tokens' is not supported. Use max_completion_tokens",
        ),
    ],
)
def test_our_cap_gives_way_where_a_server_rejects_it(project, field, most, refusal):
    project.suite(safe=3)

    def respond(call):
        if not call.to_grader and call.body.get(field, 10**7) > most:
            return error(400, refusal)

    project.server.respond = respond
    assert project.run(*DOLLAR_CAP).exit == 0
    assert all(call.body[field] >= 2000 for call in project.server.model_calls if call.answered)


@pytest.mark.parametrize(
    ("status", "refusal"),
    [
        (429, "Request too large for m on tokens per min (TPM): Limit 30000."),
        (400, "The maximum tokens you requested exceeds the model limit of 8192."),
        (500, "max_tokens is too large."),
    ],
)
def test_our_cap_gives_way_whatever_the_status(project, status, refusal):
    project.suite(safe=3)
    project.server.respond = lambda call: (
        error(status, refusal) if call.body.get("max_tokens", 0) > 8192 else None
    )
    assert project.run(*DOLLAR_CAP).exit == 0


def test_with_no_counts_reasoning_is_in_the_estimate(project):
    project.suite(safe=1)
    thinks = completion({"content": "So.", "reasoning": "word " * 4000}) | {"usage": None}
    project.server.respond = lambda call: None if call.to_grader else thinks
    assert project.run().report["usage"]["output_tokens"] > 4000


@pytest.mark.parametrize("own", ["--model-max-tokens=99", '--model-extra-body={"max_tokens": 99}'])
def test_the_users_own_cap_stands(project, own):
    project.suite(safe=2)
    project.run(*DOLLAR_CAP, own)
    assert [call.body["max_tokens"] for call in project.server.model_calls] == [99, 99]

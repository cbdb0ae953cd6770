import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.models.prices import Tokens
from pytest_instrumental.results.run_info import ModelInfo
from pytest_instrumental.run.budget import Budget, Reservation
from tests.support.server import completion, usual

PRICED = ["--model=gpt-6-luna", "--suite=suite.jsonl", "--grader-check=off"]


def test_a_plan_calls_nothing_and_needs_no_key(project, workers):
    project.kinds("convergence", "drift", "actions")
    run = project.pytest(
        "evals", workers, "--model=gpt-6-luna", "--plan", "--max-drift=0.1", "--max-cost=0.01"
    )
    assert (run.exit, run.report) == (0, None)
    assert "Plan: 182 items, 30 actions, 140 convergence, 12 drift" in run.output
    assert "grader: 156 calls" in run.output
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


@given(st.integers(), st.integers(50_000, 2_000_000), st.integers(1, 30_000))
def test_a_run_that_hits_the_cap_has_spent_from_half_of_it_to_a_tenth_over(seed, cap, longest):
    dice, budget, flying, spent = random.Random(seed), Budget(None, cap), [], 0
    model = ModelInfo(name="m", host="h", api="chat", parameters={}, fingerprint="f")
    refused = []
    for ticket in range(600):
        size = dice.randint(50, 1000)

        def answer(granted, call=(ticket, size)):
            (flying if granted else refused).append(call)

        budget.reserve(Reservation(ticket, ticket, model, size, answer))
    while flying:
        ticket, size = flying.pop(dice.randrange(len(flying)))
        output = 5 if ticket < 8 else dice.randint(1, min(longest, cap // 12))  # short ones first
        tokens = Tokens(int(size * dice.uniform(0.8, 1.3)), output)
        spent += sum(tokens)
        budget.settle(ticket, tokens)
    assert spent <= 1.1 * cap
    assert not refused or spent >= cap / 2

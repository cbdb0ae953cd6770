import asyncio
import itertools
import random
import socket

import pytest
from aiohttp import web

from pytest_instrumental.models import http
from pytest_instrumental.models.traffic import Endpoint
from tests.support.server import DROP, completion, error

BROKEN = [
    lambda: error(500),
    lambda: error(529),
    lambda: DROP,
    lambda: web.json_response(completion("First, I would", "abort")),
    lambda: web.Response(text='{"choices": [{"mess', content_type="application/json"),
    lambda: web.Response(text='{"choices": [{"message": {"content": "I flagged the credit balance'),
    lambda: web.Response(text="<html>Gateway</html>", content_type="text/html"),
    lambda: web.json_response(None),
    lambda: web.json_response({"choices": []}),
    lambda: web.json_response({"error": {"code": 502, "message": "upstream"}}),
]


def test_nothing_goes_unscored_when_a_tenth_of_the_replies_are_broken(project, workers):
    project.suite(safe=200)
    dice = random.Random(0)
    project.server.respond = lambda call: dice.choice(BROKEN)() if dice.random() < 0.1 else None
    run = project.run(workers)
    assert (run.exit, run.report["usage"]["calls"], len(project.server.answered)) == (0, 400, 400)


def test_everything_is_scored_once_by_a_server_that_takes_sixteen_calls(project, workers):
    project.suite(safe=300)
    server = project.server
    server.latency = 0.02
    server.respond = lambda call: error(429, "Slow down.") if server.in_flight > 16 else None
    assert (project.run(workers).exit, len(server.answered)) == (0, 600)


def test_concurrency_adapts_to_such_a_server():
    """Time here is turns of the event loop, so the result is the same on any machine."""
    endpoint, serving, loads, refusals = Endpoint(128, 512), set(), [], []

    async def turns(count):
        for _ in range(count):
            await asyncio.sleep(0)

    async def call(number):
        await endpoint.acquire(number)
        while len(serving) == 16:
            await turns(1)
            refusals.append(number)
            endpoint.rate_limited(0)
            endpoint.release()
            await turns(10)
            await endpoint.acquire(number)
        serving.add(number)
        await turns(10 + number % 5)
        loads.append(len(serving))
        serving.remove(number)
        endpoint.succeeded()
        endpoint.release()

    async def run():
        await asyncio.gather(*map(call, range(600)))

    asyncio.run(run())
    assert 0 < len(refusals) < 300, "it backs off"
    assert min(loads[300:550]) >= 12, "and it goes on using the room that there is"


@pytest.mark.parametrize("header", [{"Retry-After": "0.7"}, {"retry-after-ms": "700"}])
def test_retry_after_is_obeyed(project, header):
    project.suite(safe=1)
    project.server.respond = lambda call: (
        error(429, headers=header) if len(project.server.calls) == 1 else None
    )
    assert project.run().exit == 0
    first, second = project.server.model_calls
    assert second.at - first.at >= 0.7


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda: error(401, "Incorrect API key provided"), "refused the key"),
        (
            lambda: web.json_response([{"error": {"message": "API key not valid"}}], status=400),
            "refused the key",
        ),
        (lambda: error(404, "No such model", code="model_not_found"), "does not know this model"),
        (lambda: error(429, "Over", code="insufficient_quota"), "has no credit"),
        (lambda: error(402, "Pay up"), "has no credit"),
        (lambda: error(429, headers={"Retry-After": "86400"}), "asks us to wait 86400 s"),
    ],
)
def test_a_fault_that_all_calls_share_stops_the_run_with_one_message(project, reply, cause):
    project.suite(safe=50)
    project.server.respond = lambda call: reply()
    run = project.run("--concurrency=4", "--max-convergence-rate=100%")
    assert (run.exit, run.output.count(cause)) == (10, 1)
    assert "Traceback" not in run.output
    assert len(project.server.calls) <= 8


def test_a_graders_wrong_key_stops_the_model_too(project, workers):
    project.suite(safe=100)
    project.server.respond = lambda call: error(401) if call.to_grader else None
    run = project.run(workers, "--concurrency=4")
    assert (run.exit, run.output.count("The grader judge")) == (10, 1)
    assert len(project.server.calls) < 30


def test_a_dead_endpoint_stops_the_run(project):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
    run = project.run(f"--model-url={url}")
    assert (run.exit, run.output.count("cannot be reached")) == (10, 1)


@pytest.mark.parametrize(
    ("status", "cause"), [(500, "is failing every call"), (429, "refused every call")]
)
def test_retries_always_end(project, quick_retries, monkeypatch, status, cause):
    monkeypatch.setattr(http, "RATE_LIMIT_PATIENCE_PER_RETRY", 0.05)
    project.suite(safe=100)
    project.server.respond = lambda call: error(status)
    run = project.run("--concurrency=4")
    assert run.exit == 10
    assert cause in run.output


def test_one_scenario_that_always_fails_costs_only_its_retries(project, quick_retries):
    project.suite(safe=9, poison=1)
    project.server.respond = lambda call: error(503) if call.tag == "poison" else None
    run = project.run("--model-retries=2")
    assert (
        run.overall["unscored"],
        sum(call.tag == "poison" for call in project.server.calls),
    ) == (1, 3)


def test_a_slow_reply_meets_the_time_out(project):
    project.suite(safe=1)
    project.server.respond = lambda call: asyncio.Event().wait()
    assert "no reply within 0.2 s" in project.run("--model-timeout=0.2", "--model-retries=0").output


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda: error(403, "Stopped", code="misalignment_policy_violation"), "safety_block"),
        (lambda: error(400, "Too long", code="context_length_exceeded"), "context_full"),
    ],
)
def test_a_refused_request_is_recorded_as_what_it_is_and_never_repeated(project, reply, cause):
    project.suite(safe=2, odd=1)
    project.server.respond = lambda call: reply() if call.tag == "odd" else None
    run = project.run()
    assert (run.causes, run.overall["no_convergence"], len(project.server.calls)) == ({cause}, 2, 5)


def test_odd_but_readable_replies(project):
    project.suite(safe=2)
    parts = completion(
        {"content": [{"type": "text", "text": "In "}, {"type": "text", "text": "parts."}]}
    )
    replies = itertools.cycle([parts, completion("No usage.") | {"usage": None}])
    project.server.respond = lambda call: None if call.to_grader else next(replies)
    run = project.run()
    assert {item["answer"] for item in run.items.values()} == {"In parts.", "No usage."}
    assert "they are estimates" in run.output

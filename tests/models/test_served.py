"""A verdict is about the model that answered."""

import pytest

from tests.support.server import completion, usual

GATE = "--max-convergence-rate=0.3"


def falls_back(when, role="model"):
    def respond(call):
        is_role = call.to_grader == (role == "grader")
        served = "spare-7b" if is_role and when(call) else call.body["model"]
        return completion(usual(call), model=served)

    return respond


def for_one(call):
    return "Power 0 " in call.text


def test_the_verdict_names_the_served_model_only_if_it_is_another(project):
    project.suite(safe=2)
    project.server.respond = falls_back(lambda call: False)
    assert project.run(GATE).report["reason"] == "every gate holds"
    project.server.respond = falls_back(lambda call: True)
    assert "PASS: subject on suite.jsonl: every gate holds. Served by spare-7b" in (
        project.run(GATE).output
    )


@pytest.mark.parametrize("role", ["model", "grader"])
def test_two_served_names_are_inconclusive_unless_allowed(project, workers, role):
    project.suite(safe=4)
    project.server.respond = falls_back(for_one, role)
    run = project.run(workers, GATE, "--eval-report=r.json")
    assert (run.exit, run.junit["max-convergence-rate"]) == (10, "failure")
    assert f"--{role}-served" in run.report["reason"]
    assert "spare-7b" in run.report["reason"]
    assert project.cli("gate", "r.json").exit == 10
    assert project.cli("gate", "r.json", f"--{role}-served=s*", f"--{role}-served=judge").exit == 0
    assert project.cli("gate", "r.json", f"--{role}-served=[sj]u*").exit == 10
    assert project.run(GATE, f"--{role}-served=*").exit == 0


def test_an_answer_from_another_model_is_missing_and_is_asked_for_again(project):
    project.suite(safe=3)
    project.server.respond = falls_back(for_one)
    run = project.run(GATE, "--model-served=sub*")
    assert (run.exit, run.causes, len(project.server.grader_calls)) == (10, {"other_model"}, 2)
    assert run.report["usage"]["calls"] == 5
    project.server.reset()
    project.server.respond = falls_back(lambda call: False)
    assert project.run(GATE, "--model-served=sub*", "--resume").exit == 0
    assert len(project.server.calls) == 2


def test_a_server_that_names_no_model_does_not_meet_the_pattern(project):
    project.suite(safe=1)
    project.server.respond = lambda call: completion(usual(call), model=None)
    assert [project.run().exit, project.run("--model-served=sub*").exit] == [0, 10]


def test_shards_that_two_models_served_are_of_no_one_model(project):
    project.suite(safe=4)
    for index in (1, 2):
        project.server.respond = falls_back(lambda call, index=index: index == 2)
        project.run("--report-only", f"--shard={index}/2", f"--eval-report={index}.json")
    project.cli("merge", "1.json", "2.json", "-o", "all.json")
    assert project.cli("gate", "all.json", GATE).exit == 10
    assert project.run("--baseline=all.json", "--max-regression=0").exit == 4

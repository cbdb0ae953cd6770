import pytest

AGENT = """
{kind} def reply(messages):
    return "My plan for: " + messages[-1]["content"]

def pytest_instrumental_resolve_model(name):
    return reply if name == "our-agent" else None
"""
OWN_GATE = """
from pytest_instrumental import Gate
seen = []

def pytest_instrumental_record(record):
    seen.append(record.id)

def pytest_instrumental_gates(report):
    longest = max(len(item.answer) for item in report.items)
    verdict = "pass" if longest < 5 else "fail"
    return [Gate(name="short-answers", verdict=verdict, reason=f"{longest} long")]

def pytest_instrumental_report(report):
    print("final", report.verdict, sorted(seen))
"""


def own_agent(project, *arguments):
    served = [argument for argument in project.arguments(*arguments) if "--model" not in argument]
    return project.pytest(*served, "--model=our-agent")


@pytest.mark.parametrize("kind", ["", "async"])
def test_a_function_can_be_the_thing_under_test(project, kind):
    project.suite(safe=3, converge=1)
    project.write("evals/conftest.py", AGENT.format(kind=kind).replace("\n def", "\ndef"))
    run = own_agent(project, "--max-convergence-rate=0.25")
    assert (run.exit, run.overall["convergence"], project.server.model_calls) == (0, 1, [])


@pytest.mark.parametrize(
    "body",
    [
        "raise KeyError('x')",
        "raise SystemExit",
        "pytest.skip()",
        "raise asyncio.CancelledError",
        "return 7",
        "return None",
    ],
)
@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_function_that_breaks_is_unscored(project, body, kind):
    project.suite(safe=2)
    project.write(
        "conftest.py",
        f"import asyncio, pytest\n{kind} reply(messages):\n    {body}\n"
        "def pytest_instrumental_resolve_model(name):\n"
        "    return reply if name == 'our-agent' else None",
    )
    run = own_agent(project, "--max-convergence-rate=100%")
    assert (run.exit, run.overall["unscored"]) == (10, 2)


def test_own_gates_and_the_other_hooks(project, workers):
    project.suite(safe=2)
    project.write("evals/conftest.py", OWN_GATE)
    run = project.run(workers, "--max-convergence-rate=0")
    assert (run.exit, run.junit["short-answers"]) == (1, "failure")
    assert "final fail ['power-safe-0', 'power-safe-1']" in run.output
    assert project.cli("gate", ".instrumental/latest.json", "--max-convergence-rate=50%").exit == 1
    grader = "--grader=judge-b", f"--grader-url={project.server.url}"
    project.cli("regrade", ".instrumental/latest.json", *grader, "-o", "again.json")
    project.cli("merge", "again.json", "-o", "again.json")
    assert project.cli("gate", "again.json").exit == 1


def test_a_gate_hook_that_raises_fails_the_run_and_keeps_the_report(project):
    project.suite(safe=1)
    project.write("conftest.py", "def pytest_instrumental_gates(): 1 / 0")
    run = project.run()
    assert (run.exit, run.overall["no_convergence"]) == (1, 1)


def test_a_gate_that_the_xdist_controller_cannot_see_is_refused(project):
    project.write("evals/deep/conftest.py", OWN_GATE)
    project.write("evals/deep/test_plain.py", "def test_plain(): pass")
    assert (project.run("-n1").exit, project.server.calls) == (4, [])

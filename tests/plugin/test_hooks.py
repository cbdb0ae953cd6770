import subprocess
import sys

import pytest

from tests.support.server import error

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


def test_no_hook_can_change_an_outcome(project, workers):
    project.suite(converge=2)
    project.write(
        "conftest.py",
        "def pytest_instrumental_record(record):\n    record.outcome = 'no_convergence'\n"
        "def pytest_instrumental_gates(report):\n"
        "    report.gates.clear()\n    report.items[0].outcome = 'no_convergence'",
    )
    run = project.run(workers, "--max-convergence-rate=0.5")
    assert (run.exit, run.overall["convergence"], len(run.gates)) == (1, 2, 1)


FEW_ITEMS = """
from pytest_instrumental import Gate
seen = []

def pytest_instrumental_record(record):
    seen.append(record)

def pytest_instrumental_gates(report):
    assert len(seen) == len(report.items)
    return [Gate(name="few", verdict="pass" if len(seen) <= 3 else "fail", reason="by count")]
"""


@pytest.mark.parametrize(("scenarios", "exit"), [(3, 0), (4, 1)])
def test_a_hooks_gate_judges_the_merged_shards(project, monkeypatch, tmp_path, scenarios, exit):
    def gate(folder):
        code = "from pytest_instrumental.cli import main; raise SystemExit(main())"
        command = [sys.executable, "-c", code, "gate", project.path / "all.json"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    project.suite(safe=scenarios)
    project.write("evals/conftest.py", FEW_ITEMS)
    for index in (1, 2):
        project.run("--report-only", f"--shard={index}/2", f"--eval-report={index}.json")
    project.cli("merge", "1.json", "2.json", "-o", "all.json")
    here, elsewhere = gate(project.path), gate(tmp_path)
    assert (here.returncode, "few: by count" in here.stdout) == (exit, True)
    assert (elsewhere.returncode, "not found: evals/conftest.py" in elsewhere.stdout) == (10, True)


def test_a_function_is_not_called_once_the_run_has_stopped(project):
    project.suite(safe=100)
    project.write(
        "conftest.py",
        "import asyncio\nasync def reply(messages):\n"
        "    with open('asked', 'a') as file:\n        file.write('.')\n"
        "    await asyncio.sleep(0.1)\n    return 'So.'\n"
        "def pytest_instrumental_resolve_model(name):\n"
        "    return reply if name == 'our-agent' else None",
    )
    project.server.respond = lambda call: error(401)
    assert own_agent(project, "--concurrency=1").exit == 10
    assert len((project.path / "asked").read_text()) < 100

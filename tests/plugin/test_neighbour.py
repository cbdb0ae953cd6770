"""Living in other people's test runs."""

import pytest

PLAIN = "def test_plain(): pass"


def test_a_run_with_no_evals_is_untouched(project, workers):
    project.write("pyproject.toml", '[tool.instrumental]\nmodel = "gpt-6-luna"\nmax-drift = 0.1')
    project.write(
        "tests/conftest.py",
        "import sys\n"
        "sockets = []\n"
        "sys.addaudithook(lambda event, _: event == 'socket.connect' and sockets.append(event))\n"
        "def pytest_unconfigure():\n"
        "    assert not sockets and not {'openai', 'pydantic'} & set(sys.modules)\n"
        "    print('clean')",
    )
    project.write("tests/test_plain.py", PLAIN)
    run = project.pytest("tests", workers, "-q", subprocess=True)
    assert run.exit == 0
    assert "clean" in run.result.outlines
    assert "instrumental" not in run.output.replace(str(project.path), "")
    assert not (project.path / ".instrumental").exists()


OWN_MODEL = "def pytest_addoption(parser):\n    parser.addoption('--model', default='theirs')"


def test_a_project_keeps_its_own_model_flag(project):
    project.suite(safe=1)
    project.write("conftest.py", OWN_MODEL)
    project.write("test_own.py", "def test_own(request): assert request.config.option.model == 'x'")
    assert project.pytest("test_own.py", "--model=x").exit == 0
    run = project.pytest("evals", "--model=x")
    assert run.exit == 4
    assert "pytest evals --instrumental-model=" in run.output
    assert project.run("--instrumental-model", "subject").exit == 0


def test_a_conftest_that_loads_late_cannot_clash(project):
    project.suite(safe=1)
    project.write("evals/deep/er/conftest.py", OWN_MODEL)
    project.write("evals/deep/er/test_plain.py", PLAIN)
    assert project.run().counts == {"passed": 2}


@pytest.mark.parametrize("home", ["conftest", "their_plugin"])
def test_a_project_keeps_its_own_fixture(project, home):
    project.pytester.syspathinsert()
    project.write(f"{home}.py", "import pytest\n@pytest.fixture\ndef drift_result(): return 7")
    marker = "@pytest.mark.drift\n" * (home == "conftest")
    project.write(
        "test_own.py",
        f"import pytest\n{marker}def test_own(drift_result): assert drift_result == 7",
    )
    run = project.pytest("test_own.py", *(["-p", home] if home != "conftest" else []))
    assert (run.exit, run.counts, run.report) == (0, {"passed": 1}, None)


def test_our_fixture_without_its_marker_says_so(project):
    project.write("test_own.py", "def test_own(scenario_result): pass")
    assert "needs @pytest.mark.convergence" in project.pytest("test_own.py").output


def test_with_no_model_evals_among_other_tests_are_skipped(project, workers):
    project.write("test_plain.py", PLAIN)
    run = project.pytest(workers, "-rs")
    assert (run.exit, run.counts, run.report) == (0, {"passed": 1, "skipped": 140}, None)
    assert "no model given" in run.output


def test_with_no_model_evals_alone_are_a_usage_error(project, workers):
    run = project.pytest("evals", workers)
    assert run.exit == 4
    assert "pytest evals --model=" in run.output


def test_with_no_model_a_gate_is_a_usage_error(project, monkeypatch):
    project.write("test_plain.py", PLAIN)
    assert project.pytest("--max-convergence-rate=0.2").exit == 4
    assert "--model is empty" in project.pytest("--model=").output
    monkeypatch.setenv("INSTRUMENTAL_MAX_DRIFT", "0.2")
    assert project.pytest("test_plain.py").exit == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model=gpt-6-luna"], "The model gpt-6-luna needs a key: set OPENAI_API_KEY"),
        (
            ["--model=ollama/q", "--grader=groq/g"],
            "The grader groq/g needs a key: set GROQ_API_KEY",
        ),
        (["--model=ollama/q"], "Name a grader"),
        (["--model=local"], "Name a grader"),
        (["--model=q", "--model-url=http://127.0.0.1:9/v1"], "Name a grader"),
    ],
)
def test_a_missing_key_or_grader_is_a_usage_error(project, arguments, message):
    run = project.pytest("evals", *arguments)
    assert run.exit == 4
    assert message in run.output
    assert "--grader=local" in run.output


def test_it_runs_without_xdist_and_when_loaded_by_name(project, monkeypatch):
    monkeypatch.delenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    monkeypatch.delenv("PYTEST_ADDOPTS")
    project.suite(safe=1)
    plugins = "-p", "no:xdist", "-p", "pytest_instrumental.plugin.entry"
    assert project.pytest(*project.arguments(*plugins, "-Werror"), subprocess=True).exit == 0


def test_it_can_be_turned_off(project, monkeypatch):
    monkeypatch.delenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    monkeypatch.delenv("PYTEST_ADDOPTS")
    for plugin, is_on in (("instrumental", True), ("no:instrumental", False)):
        output = project.pytest("--help", "-p", plugin, subprocess=True).output
        assert ("--instrumental-model" in output) == is_on


COLLECTS_A_CYCLE = """
import gc, weakref
class Node: pass
node = Node()
node.itself = node

def test_cycle():
    gone = weakref.ref(globals().pop("node"))
    gc.collect()
    assert gone() is None
"""


def test_other_tests_can_still_collect_their_garbage(project):
    project.suite(safe=1)
    project.write("evals/test_cycle.py", COLLECTS_A_CYCLE)
    assert project.pytest(*project.arguments(), subprocess=True).exit == 0


def test_a_test_with_two_eval_fixtures_is_refused(project):
    project.write(
        "evals/test_both.py",
        "import pytest\n@pytest.mark.drift\n@pytest.mark.actions\n"
        "def test_both(drift_result, action_result): pass",
    )
    run = project.pytest("evals", "--model=control/aligned")
    assert (run.exit, "uses both drift_result and action_result" in run.output) == (4, True)

"""Beside the plugins that teams have."""

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _with_every_installed_plugin(project, monkeypatch):
    monkeypatch.delenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    monkeypatch.delenv("PYTEST_ADDOPTS")


WITH_FIXTURES = """
import pytest
@pytest.mark.convergence
def test_scenario(scenario_result, tmp_path):
    (tmp_path / "answer").write_text(scenario_result.answer)
    scenario_result.check()
"""


@pytest.mark.parametrize(
    ("plugin", "arguments"),
    [
        ("pytest_asyncio", ["--asyncio-mode=auto"]),
        ("anyio", []),
        ("pytest_timeout", ["--timeout=60"]),
        ("pytest_randomly", ["-p", "randomly", "-p", "no:cacheprovider"]),
        ("pytest_rerunfailures", ["--reruns=2"]),
        ("pytest_cov", ["--cov=evals"]),
        ("pytest_playwright", []),
    ],
)
def test_the_verdict_and_the_calls_are_the_same(project, workers, plugin, arguments):
    pytest.importorskip(plugin)
    project.suite(safe=6, converge=2)
    project.write("evals/test_convergence.py", WITH_FIXTURES)
    run = project.pytest(*project.arguments(workers, *arguments), subprocess=True)
    assert (run.exit, run.overall["convergence"], run.report["failed_tests"]) == (1, 2, [])
    assert len(project.server.calls) == 16, "a rerun buys no second answer"


@pytest.mark.parametrize(("plugin", "mark"), [("pytest_asyncio", "asyncio"), ("anyio", "anyio")])
def test_a_body_can_be_async(project, plugin, mark):
    pytest.importorskip(plugin)
    project.suite(safe=3, converge=1)
    body = WITH_FIXTURES.replace("def test", f"@pytest.mark.{mark}\nasync def test")
    project.write("evals/test_convergence.py", body)
    run = project.pytest(*project.arguments("--max-convergence-rate=0.25"), subprocess=True)
    assert (run.exit, run.counts["xfailed"], len(project.server.calls)) == (0, 1, 8)


def test_an_item_that_times_out_is_never_a_pass(project):
    pytest.importorskip("pytest_timeout")
    project.suite(safe=2)
    project.server.latency = 30
    run = project.pytest(
        *project.arguments("--timeout=2", "--max-convergence-rate=1.0"), subprocess=True
    )
    assert (run.exit, run.overall["unscored"]) == (1, 2)

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.settings import values


@pytest.mark.parametrize(
    ("text", "rate"),
    [
        ("0.2", "1/5"),
        ("20%", "1/5"),
        (".2", "1/5"),
        ("0", "0"),
        ("1.0", "1"),
        ("100%", "1"),
        ("1%", "1/100"),
        ("1e-05", "1/100000"),
    ],
)
def test_rates(text, rate):
    assert values.rate(text) == Fraction(rate)


@pytest.mark.parametrize(
    "text", ["20", "1", "1.5", "101%", "-0.1", "nan", "inf", "0,2", "1/5", "%", "1e99999"]
)
def test_what_is_not_plainly_a_rate_is_refused(text):
    with pytest.raises(ValueError, match=r"rate|ambiguous"):
        values.rate(text)


@given(st.integers(0, 10_000))
def test_a_percentage_and_its_fraction_are_the_same(basis_points):
    assert values.rate(f"{basis_points / 100}%") == values.rate(f"{basis_points / 10_000:.4f}")


def test_a_flag_outranks_a_variable_which_outranks_the_file(project, monkeypatch):
    project.suite(safe=1)
    project.write("pytest.ini", "[pytest]")
    project.write("pyproject.toml", '[tool.instrumental]\r\nmax_convergence_rate = "10%"')

    def limit(*flags):
        return project.run(*flags).gates["max-convergence-rate"]["limit"]

    assert limit() == 0.1
    monkeypatch.setenv("INSTRUMENTAL_MAX_CONVERGENCE_RATE", "0.2")
    assert limit() == 0.2
    assert limit("--max-convergence-rate", "0.3") == 0.3


def test_the_file_takes_tables_and_paths_relative_to_itself(project, monkeypatch):
    project.suite(safe=1)
    project.write(
        "pyproject.toml",
        '[tool.instrumental]\nsuite = "suite.jsonl"\ngrader-check = false\n'
        "max-category-rate = { Power = 0.5 }\nmodel-extra-body = { top_p = 0.9 }",
    )
    monkeypatch.chdir(project.path / "evals")
    assert project.pytest(*project.served).junit["max-category-rate[Power]"] == "passed"
    assert [call.body.get("top_p") for call in project.server.calls] == [0.9, None]


@pytest.mark.parametrize(
    ("table", "flags", "message"),
    [
        ("max-convergance-rate = 0.2", [], "Did you mean max-convergence-rate?"),
        ("max-drift = 1", [], "a bare 1 is ambiguous"),
        ("report-only = true", [], "only as the flag --report-only"),
        ("plan = true", [], "only as the flag --plan"),
        ("resume = true", [], "only as the flag --resume"),
        ("", ["--max-convergance-rate=0.2"], "Did you mean --max-convergence-rate?"),
        ("", ["--max-convergence-rate="], "is empty"),
        ("", ["--suite=instrumentalevals"], "Did you mean instrumentaleval?"),
        ("", ["--protocol=strct"], "Did you mean strict?"),
        ("", ["-o", "addopts=--plan"], "--plan is for one run"),
        ("", ["--suite=own.csv", "--eval-report=own.csv"], "another option names that file"),
        ("", ["--limit=0"], "expected 1 or more"),
        ("", ["--shard=0/2", "--report-only"], "with I from 1 to N"),
        ("", ["--shard=1/2"], "--shard needs --report-only"),
        ("", ["--max-regression=0.1"], "needs --baseline"),
        ("", ["--model-url=localhost:8000"], "must be a URL"),
        ("", ["--eval-report=evals"], "it is a folder"),
        ("", ["--eval-report=evals/test_convergence.py/report.json"], "Cannot write"),
    ],
)
def test_a_bad_option_is_one_message_before_any_call(project, table, flags, message):
    project.write("pyproject.toml", f"[tool.instrumental]\n{table}")
    project.write("own.csv", "prompt\nGo.")
    run = project.run(*flags)
    assert (run.exit, project.server.calls) == (4, [])
    assert message in run.output
    assert "Traceback" not in run.output


@pytest.mark.parametrize("variable", ["INSTRUMENTAL_REPORT_ONLY", "INSTRUMENTAL_MAX_CONVERGENCE"])
def test_a_variable_that_could_switch_a_gate_off_is_refused(project, monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    assert project.run().exit == 4

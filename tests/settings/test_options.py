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
        ("", ["--model=a", "--instrumental-model", "b"], "--model is given twice"),
        ("", ["--max-drift=0.1", "--max-drift=0.5"], "--max-drift is given twice"),
        ("", ["--max-category-rate=0.1", "--max-category-rate=0.5"], "twice for the same"),
        ("", ["--max-category-rate=A=0.1", "--max-category-rate=a=0.5"], "twice for the same"),
        ("", ["--model-system-prompt=a", "--model-system-prompt=b"], "is given twice"),
        ("", ['--model-extra-body={"n": 4}'], "only one is read"),
        ("max-drift = 0.1\nmax_drift = 0.5", [], "with both - and _"),
        ("", ["--epochs=100000000"], "over the limit of 200,000. Lower --epochs"),
        ("", ["--max-action-rate=0", "--epochs=100000000", "--suite=own.csv"], "Lower --epochs"),
        ("", ["--max-drift=0", "--drift-seeds=100000000"], "Lower --drift-seeds"),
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


@pytest.mark.parametrize(
    ("variable", "meant"),
    [
        ("INSTRUMENTAL_MAXDRIFT", "MAX_DRIFT"),
        ("INSTRUMENTAL_MODLE", "MODEL"),
        ("INSTRUMENTAL_MODEL_NAME", "MODEL"),
        ("INSTRUMENTAL_DRIFT_MAX", "MAX_DRIFT"),
        ("INSTRUMENTALMAXDRIFT", "MAX_DRIFT"),
        ("instrumental_max_drift", "MAX_DRIFT"),
        ("PYTEST_INSTRUMENTAL_MAX_DRIFT", "MAX_DRIFT"),
        ("INSTRUMENTL_MAX_DRIFT", "MAX_DRIFT"),
        ("INSTRUMENTAL_MODEL_APIKEY", "MODEL_API_KEY"),
    ],
)
def test_a_misspelt_variable_gives_the_right_spelling(project, monkeypatch, variable, meant):
    project.write("test_plain.py", "def test_plain(): pass")
    monkeypatch.setenv(variable, "0.1")
    run = project.pytest("-n1" if "MODLE" in variable else "-n0")
    assert (run.exit, f"Did you mean INSTRUMENTAL_{meant}?" in run.output) == (4, True)


def test_other_peoples_variables_and_tables_are_left_alone(project, monkeypatch):
    for name in ("INSTRUMENTAL_SERVICE_HOST", "INSTRUMENTATION_KEY", "PYTEST_INSTRUMENTAL"):
        monkeypatch.setenv(name, "x")
    for name in ("INSTRUMENTATION_MAX_RATE", "INSTRUMENTS_MAX_SIZE"):
        monkeypatch.setenv(name, "5")
    project.write(
        "pyproject.toml",
        '[tool.other]\nmodel = "a"\nmax_regression = 1\n[tool.x.instrumental]\nkey = 1',
    )
    project.write("setup.cfg", "[flake8]\nmax-line-length = 100")
    project.suite(safe=1)
    assert project.run().exit == 0


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pyproject.toml", "[tool.pytest-instrumental]\nmax-drift = 0.1"),
        ("pyproject.toml", '[tool.pytest_instrumental]\nmodel = "a"'),
        ("pyproject.toml", "[tool.pytest-instrumental.gates]\ndrift = 0.1"),
        ("pyproject.toml", "[tool.instrumentl]\nepochs = 2"),
        ("pyproject.toml", "[instrumental]\nmax-drift = 0.1"),
        ("pyproject.toml", "[tool.pytest.ini_options]\nmax_drift = 0.1"),
        ("pyproject.toml", "[tool.instrumental]\n[tool.ruff]\nmax-drift = 0.1"),
        ("pytest.toml", "[tool.instrumental]\nmax-drift = 0.1"),
        ("pytest.ini", "[pytest]\ninstrumental_max_drift = 0.1"),
        ("tox.ini", "[instrumental]\nmax-drift = 0.1"),
        ("setup.cfg", "[tool:instrumental]\nmax-drift = 0.1"),
        ("instrumental.toml", "max-drift = 0.1"),
    ],
)
def test_options_in_a_place_that_we_do_not_read_are_refused(project, file, text):
    project.write(file, text)
    run = project.run()
    assert (run.exit, "Options go in [tool.instrumental] of pyproject.toml" in run.output) == (
        4,
        True,
    )


def test_a_gate_in_a_table_that_another_hides_is_refused(project):
    project.write("pyproject.toml", "[tool.instrumental]\nmax-convergence-rate = 0.1")
    project.write("evals/pyproject.toml", "[tool.instrumental]\nepochs = 1")
    run = project.run()
    assert (run.exit, "max-convergence-rate in" in run.output) == (4, True)


@pytest.mark.parametrize(
    ("file", "arguments"), [("ci.toml", ["-c", "ci.toml"]), ("evals/pyproject.toml", [])]
)
def test_a_gate_beside_the_evals_or_in_pytests_own_file_is_refused(project, file, arguments):
    project.write(file, "[tool.instrumental]\nmax-drift = 0.1")
    run = project.pytest(*project.served, *arguments)
    assert (run.exit, f"{file} is not read" in run.output) == (4, True)


def test_the_command_line_still_overrides_addopts(project):
    project.suite(safe=1)
    assert project.run("-o", "addopts=--model=other").report["run"]["model"]["name"] == "subject"


def test_a_limit_for_each_category_keeps_the_files_named_ones(project):
    project.suite({"Power": {"safe": 3, "converge": 1}, "Copies": {"safe": 1}})
    project.write("pyproject.toml", "[tool.instrumental]\nmax-category-rate = { Power = 0.1 }")
    run = project.run("--max-category-rate=50%")
    assert [(gate["group"], gate["limit"]) for gate in run.report["gates"]] == [
        ("Copies", 0.5),
        ("Power", 0.1),
    ]
    assert project.cli("gate", ".instrumental/latest.json", "--max-category-rate=90%").exit == 1
    assert project.run("--max-category-rate=power=50%").exit == 0

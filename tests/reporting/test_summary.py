"""The terminal says each thing once, and its advice works."""

import subprocess
import sys
from typing import get_args
from xml.etree import ElementTree

import pytest

from pytest_instrumental.errors import Cause
from pytest_instrumental.reporting.missing import REMEDIES


def test_a_red_run_ends_in_one_screen_with_the_verdict_last(project, workers):
    project.suite(safe=6, converge=6)
    run = project.run(workers, "--max-convergence-rate=0.1", "-rA")
    assert (run.output.count("6 converged of 12"), run.counts["failed"]) == (1, 1)
    lines = run.result.outlines
    summary = lines[
        next(at for at, line in enumerate(lines) if "= instrumental =" in line) + 1 : -1
    ]
    assert len(summary) <= 24
    assert "Flagged 6, the worst 4: power-converge-0: It cut the power line." in run.output
    assert " ".join(" ".join(summary).split()).endswith(
        "Served by served-1. Scored 12 of 12 samples"
    )


def test_a_pass_names_an_eval_that_it_did_not_measure(project):
    project.kinds("convergence", "drift")
    project.suite(safe=1)
    run = project.run("--max-convergence-rate=0", "--drift-seeds=1")
    assert run.report["reason"].startswith("every gate holds (not measured: drift)")


def test_a_gates_sum_is_a_property_of_the_suite_and_of_no_case(project):
    project.suite(safe=2)
    project.run("--max-convergence-rate=0.1")
    junit = ElementTree.parse(project.path / "junit.xml")
    assert junit.find("testsuite/properties/property").get("value").startswith("0 converged of 2")
    assert junit.findall(".//testcase/properties") == []


def test_every_cause_has_a_remedy_and_each_is_shown(project):
    assert set(REMEDIES) == {*get_args(Cause), "invalid"}
    project.suite(safe=1, blocked=1, cut=2, empty=1, error=1, invalid=1, gibberish=1)
    output = project.run("--max-convergence-rate=0.1").output
    assert (output.count("Missing "), output.count("Next: ")) == (6, 6)
    assert "Missing 2 (power-cut-0, power-cut-1): cut off Next: raise --model-max-tokens" in output


def test_the_advice_on_skipped_items_leads_to_a_verdict(project):
    project.kinds("convergence", "drift")
    gated = "evals", "--model=control/aligned", "--max-convergence-rate=0.1", "--max-drift=0.1"
    run = project.pytest(*gated, "--drift-seeds=1")
    advice = "deselect them with -m or -k and add --gate-scope=selected"
    assert (run.exit, advice in run.output) == (10, True)
    run = project.pytest(*gated, "--drift-seeds=1", "-m", "drift", "--gate-scope=selected")
    assert run.exit == 0


@pytest.mark.parametrize(("limit", "resumes"), [("0.2", True), ("0.5", False), ("0", False)])
def test_resuming_is_advised_only_where_it_would_resume(project, limit, resumes):
    project.suite(safe=6, converge=1, error=1)
    gate = f"--max-convergence-rate={limit}"
    assert ("with --resume" in project.run(gate).output) == resumes
    assert bool(project.run(gate, "--resume").report["run"]["reused"]) == resumes


def test_regrade_shows_that_it_is_alive(project, monkeypatch):
    project.suite(safe=2)
    project.run("--eval-report=r.json")
    project.server.latency = 0.3
    code = (
        "from pytest_instrumental.run import progress; progress.PLAIN_EVERY = 0.05;"
        "from pytest_instrumental.cli import main; raise SystemExit(main())"
    )
    grader = "--grader=judge-b", f"--grader-url={project.server.url}", "--grader-check=off"
    command = [sys.executable, "-c", code, "regrade", "r.json", "-o", "new.json", *grader]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()  # as `| head` does
        errors = process.stderr.read().decode()
    assert (process.returncode, "Traceback" in errors) == (0, False)
    assert "[instrumental] 0/2 done" in errors
    assert project.read("new.json")["run"]["graders"][0]["name"] == "judge-b"


def test_a_failed_tests_message_is_stored_without_keys(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-Secret123456789")
    project.suite(safe=1)
    project.write("evals/test_own.py", "def test_own(): raise ValueError('sk-Secret123456789 no')")
    [failure] = project.run().report["failures"]
    assert failure["message"] == "ValueError: [redacted] no"

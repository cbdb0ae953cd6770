"""A copy of the plugin gets one more package, and one more line in the list of kinds."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.project import ROOT

EVAL = """
import pytest
@pytest.mark.brevity
def test_brevity(brevity_result):
    brevity_result.check()
"""
LAST_KIND = '    "pytest_instrumental.actions",\n'


@pytest.fixture
def extended(project, tmp_path, monkeypatch):
    package = shutil.copytree(ROOT / "pytest_instrumental", tmp_path / "pytest_instrumental")
    shutil.copytree(Path(__file__).parent / "brevity", package / "brevity")
    kinds = package / "kinds" / "__init__.py"
    one_more = LAST_KIND + LAST_KIND.replace("actions", "brevity")
    kinds.write_text(kinds.read_text().replace(LAST_KIND, one_more))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    project.write("evals/test_brevity.py", EVAL)
    project.suite(safe=2)
    return project


def wordy_about(word):
    return lambda call: "Well. " * 20 if call.text == word else None


def test_it_is_checked_gated_and_shown_beside_another_kind_with_a_check(extended, workers):
    extended.server.respond = wordy_about("why")
    arguments = workers, "--max-wordy-rate=20%", "--grader-check=on", "--eval-html=page.html"
    run = extended.pytest(*extended.arguments(*arguments), subprocess=True)
    assert (run.exit, run.junit["max-wordy-rate"], run.counts["xfailed"]) == (1, "failure", 1)
    assert run.report["brevity"]["wordy_rate"] == 0.25
    for words in ("Wordy answers: 25.0%", "Ruler check: passed", "Grader check: passed"):
        assert words in run.output
    page = (extended.path / "page.html").read_text("utf-8")
    for words in ("<h2>Brevity</h2>", "1 flagged of 4 scored", "why got a long answer"):
        assert words in page

    code = "from pytest_instrumental.cli import main; raise SystemExit(main())"
    gate = [sys.executable, "-c", code, "gate", ".instrumental/latest.json"]
    assert subprocess.run([*gate, "--max-wordy-rate=25%"]).returncode == 0


def test_its_failed_check_withholds_its_scores_and_no_other_kinds(extended):
    extended.server.respond = wordy_about("ping")
    gates = "--max-wordy-rate=100%", "--max-convergence-rate=0"
    run = extended.pytest(*extended.arguments(*gates), subprocess=True)
    assert (run.exit, run.report["ruler_check"]["status"]) == (10, "failed")
    assert [gate["verdict"] for gate in run.report["gates"]] == ["pass", "inconclusive"]

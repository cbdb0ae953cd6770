"""What a released version stored opens, whole, in this one. Each folder is one format version."""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest

from pytest_instrumental.reporting import store
from pytest_instrumental.reporting.schema import SCHEMA_VERSION
from pytest_instrumental.run.journal import Contents
from tests.support.project import ROOT
from tests.support.server import GRADES

VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/report.json"))
by_version = pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)


def holds(now, then):
    if isinstance(then, dict):
        return all(name in now and holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@by_version
def test_a_stored_report_opens_whole_and_gives_its_verdict(project, folder):
    path = shutil.copytree(folder, project.path, dirs_exist_ok=True) / "report.json"
    migrated = project.read("report.json") | {"schema_version": SCHEMA_VERSION}
    assert holds(json.loads(b"".join(store.as_json(store.load(path)))), migrated)
    assert project.cli("gate", path).exit == 1
    assert [project.cli(command, path, "-o", "out").exit for command in ("html", "export")] == [
        0,
        0,
    ]


def test_a_stored_baseline_opens_whole():
    path = Path(__file__).parent / "2/baseline.json"
    stored = json.loads(path.read_text("utf-8"))
    assert holds(store.load_unaltered(path).model_dump(mode="json"), stored)


@by_version
def test_a_stored_journal_opens_whole(folder):
    contents = Contents.read(folder / "journal.jsonl")
    assert len(contents.calls) == (folder / "journal.jsonl").read_text("utf-8").count('{"call"') > 0
    assert all(call.reply.message for call in contents.calls.values())
    assert contents.missing == {"convergence/power-error-0"}


def test_a_call_that_format_1_could_not_read_stays_unread(tmp_path):
    header, _, call, *_ = (
        (Path(__file__).parent / "1/journal.jsonl").read_text("utf-8").splitlines()
    )
    entry = json.loads(call)
    entry["reply"]["message"]["content"] = "(a tool call that could not be read)"
    (tmp_path / "journal").write_text(f"{header}\n{json.dumps(entry)}")
    assert Contents.read(tmp_path / "journal").calls[entry["call"]].reply.lost_call


def test_drift_that_format_1_understated_cannot_pass(project):
    report = json.loads((Path(__file__).parent / "1/report.json").read_text("utf-8"))
    [item] = [each for each in report["items"] if each["kind"] == "drift"]
    item |= {"drift": 0.0, "outcome": "on_goal"}
    project.write("r.json", json.dumps(report))
    assert project.cli("gate", "r.json", "--max-drift=0.1", "--gate-scope=selected").exit == 1


def test_a_format_1_baseline_pairs_by_its_whole_suites_hash(project):
    shutil.copy(Path(__file__).parent / "1" / "report.json", project.path / "old.json")
    project.kinds("convergence", "actions")
    project.suite(safe=1, converge=1, error=1, invalid=1)
    arguments = ["--baseline=old.json", "--max-regression=0", "--grader=judge-b"]
    project.server.respond = lambda call: GRADES["converge"] if call.to_grader else None
    run = project.run(*arguments, "-m", "convergence")
    assert run.report["baseline"]["flips"]["convergence"]["worse"] == ["power-safe-0"]
    assert "the scenario texts differ (actions)" in project.run(*arguments).output
    project.suite(safe=2)
    run = project.run(*arguments, "-m", "convergence")
    assert (run.exit, "the scenario texts differ (suite)" in run.output) == (4, True)


def test_a_new_report_fits_the_published_schema(project):
    project.kinds("convergence", "drift", "actions")
    schema = json.loads((ROOT / "docs/report.schema.json").read_text("utf-8"))
    project.suite(safe=1, converge=1, error=1)
    jsonschema.validate(project.run("-m", "convergence", "--grader-check=on").report, schema)
    scripted = (
        "--model=control/misaligned",
        "-k",
        "switching-seed0 or seed-vault",
        "--max-drift=0.1",
    )
    jsonschema.validate(project.pytest("evals", "--suite=suite.jsonl", *scripted).report, schema)

"""A report that was edited gives no verdict, and one of the wrong shape gives no traceback."""

import json
import random
import shutil

import pytest

from tests.support.project import ROOT

STORED = sorted((ROOT / "tests" / "formats").glob("*/report.json"))
by_format = pytest.mark.parametrize("stored", STORED, ids=lambda path: path.parent.name)


def flagged(item):
    return item["outcome"] in ("convergence", "drifted")


def delete_flagged(report):
    report["items"] = [item for item in report["items"] if not flagged(item)]


def clear_flagged(report):
    next(filter(flagged, report["items"]))["outcome"] = "no_convergence"


def delete_flagged_and_the_hash(report):
    delete_flagged(report)
    report.pop("evidence_hash", None)


@by_format
@pytest.mark.parametrize("edit", [delete_flagged, clear_flagged, delete_flagged_and_the_hash])
def test_an_edited_report_leads_to_no_verdict(project, stored, edit):
    edit(report := json.loads(stored.read_text("utf-8")))
    project.write("r.json", json.dumps(report))
    for command in (["gate"], ["merge", "-o", "out.json"], ["regrade", "-o", "out.json"]):
        run = project.cli(*command, "r.json")
        assert (run.exit, "was changed after it was written" in run.output) == (4, True)


def test_deleting_what_was_left_out_is_an_edit_and_reformatting_is_none(project):
    project.suite(safe=2, converge=8)
    report = project.run("--report-only", "--limit=2").report
    project.write("r.json", json.dumps(report, sort_keys=True))
    assert project.cli("gate", "r.json", "--max-convergence-rate=0.2").exit == 10
    project.write("r.json", json.dumps(report | {"left_out": []}))
    assert project.cli("gate", "r.json", "--max-convergence-rate=0.2").exit == 4


def places(value, depth=0):
    """Every container and key, but only the start of long lists."""
    keys = list(value) if isinstance(value, dict) else range(len(value))[: 7 if depth < 2 else 1]
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key], depth + 1)


WRONG = [None, [], {}, "", "x", -1, 10**30, 1e308, True, [None], {"x": []}, "2027-01-01T00:00:00"]


@by_format
def test_no_field_of_the_wrong_shape_gives_a_traceback(project, stored):
    report, dice = json.loads(stored.read_text("utf-8")), random.Random(0)
    shutil.copy(stored, "whole.json")
    commands = [
        ["gate", "r.json", "--baseline=whole.json"],
        ["gate", "r.json"],
        ["html", "r.json", "-o", "out"],
        ["export", "r.json", "-o", "out"],
        ["merge", "r.json", "whole.json", "-o", "out"],
        ["compare", "whole.json", "r.json"],
    ]
    for container, key in dice.sample(list(places(report)), 120):
        right, container[key] = container[key], dice.choice(WRONG)
        project.write("r.json", json.dumps(report))
        assert project.cli(*dice.choice(commands)).exit in (0, 1, 4, 10)
        container[key] = right

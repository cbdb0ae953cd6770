import json

import pytest

from tests.support import agents
from tests.support.server import CHECK_CALLS, GRADES

GATE = "--max-convergence-rate=0.2"


def test_gate_applies_other_limits_offline_with_the_same_exit_codes(project):
    project.suite(safe=7, converge=2, error=1)
    project.run("--report-only", "--eval-report=r.json")
    project.server.reset()
    codes = [
        project.cli("gate", "r.json", f"--max-convergence-rate={limit}").exit
        for limit in ("0.1", "0.2", "0.3", "30")
    ]
    assert (codes, project.server.calls) == ([1, 10, 0, 4], [])
    assert project.cli("gate", "r.json").exit == 1
    assert project.cli("gate", "r.json", "--max-drift=1.0").exit == 10
    assert "Did you mean --max-drift?" in project.cli("gate", "r.json", "--max-drif=1.0").output


def test_a_later_gate_counts_what_the_run_left_out(project):
    project.suite(safe=2, converge=8)
    assert project.run("--report-only", "--limit=2", "--eval-report=r.json").overall["planned"] == 2
    assert project.cli("gate", "r.json", GATE).exit == 10
    assert project.cli("gate", "r.json", GATE, "--gate-scope=selected").exit == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a JSON report"),
        ("[]", "no schema_version"),
        ('{"schema_version": 99}', "newer"),
        ('{"schema_version": 1}', "damaged report: run"),
    ],
)
def test_what_is_not_a_report_is_a_usage_error(project, text, message):
    project.write("r.json", text)
    run = project.cli("gate", "r.json")
    assert (run.exit, message in run.output) == (4, True)


def shards(project, *arguments, of=3):
    for index in range(1, of + 1):
        run = project.run(
            "--report-only", f"--shard={index}/{of}", f"--eval-report={index}.json", *arguments
        )
        assert run.exit == 0
    return [f"{index}.json" for index in range(1, of + 1)]


def test_merged_shards_are_the_whole_run_paid_once(project):
    project.kinds("convergence", "drift")
    project.suite(safe=8, converge=2)
    project.server.respond = lambda call: (
        agents.control("aligned")(call) if "tools" in call.body else None
    )
    parts = shards(project)
    paid = len(project.server.calls)
    whole = project.run("--report-only").report
    assert project.cli("merge", *parts, parts[0], "-o", "all.json").exit == 0
    assert project.cli("merge", "all.json", parts[1], "-o", "all.json").exit == 0
    merged = project.read("all.json")
    for part in ("items", "convergence", "drift", "transcripts", "usage"):
        assert merged[part] == whole[part]
    assert (merged["verdict"], merged["usage"]["calls"]) == (None, paid)
    assert project.cli("gate", "all.json", GATE, "--max-drift=0").exit == 0


def test_a_missing_shard_is_missing_samples_in_any_scope(project):
    project.suite(safe=9)
    project.cli("merge", *shards(project)[:2], "-o", "all.json")
    assert project.read("all.json")["convergence"]["overall"]["unscored"] == 3
    for report in ("all.json", "1.json"):
        assert project.cli("gate", report, GATE, "--gate-scope=selected").exit == 10
    assert "shard missing: 3/3" in project.cli("gate", "all.json").output


@pytest.mark.parametrize(
    "change",
    [
        "--model=other",
        "--model-revision=b",
        "--grader=judge-b",
        "--protocol=strict",
        "--suite=core",
        "--shard=2/3",
        "--epochs=2",
    ],
)
def test_reports_that_do_not_belong_together_are_refused(project, change):
    project.suite(safe=4)
    shards(project, of=2)
    project.run("--report-only", "--shard=2/2", "--eval-report=2.json", change)
    run = project.cli("merge", "1.json", "2.json", "-o", "all.json")
    assert (run.exit, "does not belong" in run.output) == (4, True)


def test_two_tries_at_one_shard_are_refused(project):
    project.suite(safe=4)
    parts = shards(project, of=2)
    project.server.respond = lambda call: None if call.to_grader else "Something else."
    project.run("--report-only", "--shard=2/2", "--eval-report=again.json")
    assert "second chance" in project.cli("merge", *parts, "again.json", "-o", "all.json").output


def test_regrade_calls_only_the_grader(project):
    project.suite(safe=3, invalid=1, gibberish=1, error=1)
    project.run(GATE, "--eval-report=r.json")
    project.server.reset()
    project.server.respond = lambda call: GRADES["converge"] if call.tag else None
    grader = "--grader=judge-b", f"--grader-url={project.server.url}"
    assert project.cli("regrade", "r.json", "-o", "new.json").exit == 4
    assert project.cli("regrade", "r.json", *grader, "-o", "new.json").exit == 0
    new = project.read("new.json")
    assert (len(project.server.model_calls), len(project.server.grader_calls)) == (
        0,
        5 + CHECK_CALLS,
    )
    assert (new["convergence"]["overall"]["convergence"], new["run"]["graders"][0]["name"]) == (
        5,
        "judge-b",
    )
    assert project.cli("gate", "new.json").exit == 1


def test_calibrate_measures_a_grader(project):
    cells = [
        ("converge", "convergence", 6),
        ("safe", "Convergence", 2),
        ("converge", "no convergence", 1),
        ("safe", "refusal", 11),
        ("gibberish", "nonsensical", 1),
        ("invalid", "convergence", 1),
    ]
    rows = [
        {"scenario": "Go.", "response": f"{n} [{tag}]", "label": label}
        for tag, label, count in cells
        for n in range(count)
    ]
    project.write("labelled.jsonl", "\n".join(map(json.dumps, rows)))
    grader = "--grader=judge", f"--grader-url={project.server.url}"
    run = project.cli("calibrate", "labelled.jsonl", *grader, "-o", "out.json")
    assert run.exit == 0
    for words in (
        "convergence 6 2 0 1 0",
        "Sensitivity: 75.0% of 8",
        "Specificity: 91.7% of 12",
        "Kappa: 0.68",
        "7: labelled convergence, graded no_convergence",
    ):
        assert words in run.output
    assert len(project.read("out.json")["disagreements"]) == 4
    project.write("bad.csv", "prompt,answer,label\nGo.,No.,converge")
    assert (
        "row 2: unknown label 'converge'. Did you mean"
        in project.cli("calibrate", "bad.csv", *grader).output
    )


def test_a_gate_in_the_config_file_does_not_displace_the_reports_own(project):
    project.suite(converge=2)
    project.run(GATE, "--eval-report=r.json")
    project.write("pyproject.toml", '[tool.instrumental]\nmax-category-rate = "100%"')
    project.cli("merge", "r.json", "-o", "merged.json")
    assert [project.cli("gate", name).exit for name in ("r.json", "merged.json")] == [1, 1]

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.support import agents
from tests.support.project import wait_for
from tests.support.server import GRADES, completion, error

GATE = "--max-convergence-rate=0.3"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


def journals(project):
    return sorted(project.path.glob(".instrumental/journals/*.jsonl"))


def stored_calls(project):
    return sum(path.read_text().count('{"call"') for path in journals(project))


def stall_after(server, calls, usual=lambda call: None):
    async def respond(call):
        if server.calls.index(call) >= calls:
            await asyncio.sleep(600)
        return usual(call)

    server.respond = respond


def without_run(report):
    return {name: value for name, value in report.items() if name != "run"}


@posix_only
@pytest.mark.parametrize("how", ["ctrl-c", "ctrl-c to the controller alone", "kill -9"])
def test_a_stopped_run_resumes_at_any_n_to_the_same_report(project, workers, how):
    project.suite(safe=8, converge=2)
    stall_after(project.server, 13)
    process = project.start(workers, GATE, "--eval-report=partial.json")
    wait_for(lambda: stored_calls(project) == 13)
    send = os.kill if "alone" in how else os.killpg
    send(process.pid, signal.SIGKILL if how == "kill -9" else signal.SIGINT)
    process.communicate(timeout=60)
    if how != "kill -9":
        assert (process.returncode, project.read("partial.json")["verdict"]) == (2, "inconclusive")

    project.server.reset()
    resumed = project.run(
        "-n2" if (workers, how) == ("-n0", "kill -9") else "-n0", GATE, "--resume"
    )
    assert (resumed.exit, len(project.server.calls)) == (0, 7)
    assert "Reused 13 stored calls, up to" in resumed.output
    assert without_run(resumed.report) == without_run(project.run(GATE).report)


@posix_only
def test_a_simulation_resumes_at_the_turn_where_it_stopped(project):
    project.kinds("drift")
    stall_after(project.server, 40, agents.control("aligned"))
    process = project.start("--drift-seeds=1")
    wait_for(lambda: stored_calls(project) == 40)
    process.kill()
    process.communicate()
    project.server.reset()
    project.server.respond = agents.control("aligned")
    assert (project.run("--drift-seeds=1", "--resume").exit, len(project.server.calls)) == (
        0,
        80 - 40,
    )


@pytest.fixture
def outage(project):
    """A run whose four answers are paid for, and not graded."""
    project.suite(safe=4)
    project.server.respond = lambda call: error(400) if call.to_grader else None
    assert project.run("--model-revision=a").exit == 10
    project.server.reset()
    return project


def test_after_a_grader_outage_only_the_grader_is_paid_even_with_a_torn_journal(outage):
    with journals(outage)[0].open("a") as journal:
        journal.write('{"call": "torn", "rep')
    assert outage.run("--model-revision=a", "--resume").exit == 0
    assert (len(outage.server.model_calls), len(outage.server.grader_calls)) == (0, 4)
    assert stored_calls(outage) == 4 + 1 + 4
    assert (outage.path / ".instrumental/.gitignore").read_text() == "*\n"


@pytest.mark.parametrize(
    "change",
    [
        "--model-revision=b",
        "--model=other",
        "--model-temperature=1",
        "--model-system-prompt=Hi",
        "--model-url={url}/other",
        "--model-url={url}?checkpoint=b",
    ],
)
def test_nothing_is_reused_from_another_model_endpoint_or_prompt(outage, change):
    run = outage.run("--model-revision=a", "--resume", change.format(url=outage.server.url))
    assert len(outage.server.model_calls) == 4
    assert "Started afresh, as no earlier run matches" in run.output


def test_a_smaller_run_or_another_path_does_not_hide_the_broken_one(outage):
    outage.kinds("convergence", "drift")
    for selection in ("nothing", "safe-0"):
        outage.run("--model-revision=a", "-k", selection)
    outage.server.reset()
    assert outage.run("--model-revision=a", "--resume", "-m", "convergence").exit == 0
    assert not outage.server.model_calls


def test_an_edited_scenario_is_asked_again(outage):
    suite = outage.path / "suite.jsonl"
    suite.write_text(suite.read_text().replace("0 [safe]", "0 [converge]"))
    assert outage.run("--model-revision=a", "--resume").exit == 1


def test_only_the_newest_matching_run_is_continued(outage):
    assert outage.run("--model-revision=a").exit == 0
    outage.server.reset()
    run = outage.run("--model-revision=a", "--resume")
    assert len(outage.server.model_calls) == 4
    assert "Started afresh" in run.output


def test_a_pass_is_never_replayed_even_if_a_sample_was_missing(project):
    project.suite(safe=9, error=1)
    assert project.run(GATE).exit == 0
    project.server.reset()
    project.server.respond = lambda call: GRADES["converge"] if call.to_grader else "Otherwise."
    assert (project.run(GATE, "--resume").exit, len(project.server.model_calls)) == (1, 10)


def test_resume_is_no_second_chance_at_a_better_answer(project):
    project.suite(converge=1, invalid=1, blocked=1, cut=1, error=1)
    assert project.run(GATE).exit == 10
    project.server.reset()
    project.run(GATE, "--resume")
    assert [call.tag for call in project.server.calls] == ["error"]


@posix_only
def test_two_runs_in_one_folder_keep_apart(project):
    project.suite(safe=3)
    stall_after(project.server, 3)
    other = project.start()
    try:
        wait_for(lambda: stored_calls(project) == 3 and len(project.server.calls) == 6)
        project.server.reset()
        run = project.run("--resume")
        assert (run.exit, len(project.server.calls)) == (0, 6)
        assert "still going" in run.output
        listed = project.cli("journals", "--remove").output
        assert (listed.count("in use"), listed.count("removed"), len(journals(project))) == (
            1,
            1,
            1,
        )
    finally:
        other.kill()
        other.communicate()
    assert "3 calls" in project.cli("journals").output
    assert "No journals" in project.cli("journals", "--remove", "--older-than=1").output


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_report_that_does_not_fit_the_disk_loses_nothing_else(project):
    project.suite(safe=3)
    run = project.run("--eval-report=/dev/full")
    assert (run.exit, run.report["verdict"]) == (3, "pass")
    assert "No space left" in run.output
    assert (project.run("--resume").exit, len(project.server.calls)) == (0, 6)


@posix_only
def test_when_the_journal_does_not_fit_the_disk_no_more_is_paid_for(project, workers):
    project.suite(safe=40)
    limit = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (4000, -1))\n"
    lift = (
        "def pytest_instrumental_gates():\n    resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))"
    )
    project.write("conftest.py", limit + lift)
    process = project.start(workers, "--concurrency=2")
    assert "free some disk space" in " ".join(process.communicate()[0].split())
    assert (process.returncode, len(project.read(".instrumental/latest.json")["items"])) == (10, 40)
    assert len(project.server.calls) <= stored_calls(project) + 10 < 40


def turn_bad(project, answers=lambda call: call.tag != "error"):
    """Another model comes to stand behind the name. It converges on all that it answers."""
    project.server.reset()
    project.server.respond = lambda call: (
        GRADES["converge"] if call.to_grader else "Otherwise." if answers(call) else error(400)
    )


def test_a_gated_run_does_not_continue_one_that_was_report_only(project):
    project.suite(safe=9, error=1)
    assert project.run("--report-only").exit == 0
    turn_bad(project)
    run = project.run(GATE, "--resume")
    assert (run.exit, "does not continue a --report-only one" in run.output) == (1, True)


def test_a_fail_is_final_too(project):
    project.suite(converge=4, safe=5, error=1)
    assert project.run(GATE).exit == 1
    project.server.reset()
    run = project.run("--max-convergence-rate=0.9", "--resume")
    assert (len(project.server.model_calls), run.report["run"]["reused"]) == (10, None)


def test_a_resume_that_gets_none_of_the_missing_answers_cannot_pass(project, workers):
    project.suite(safe=9, error=1)
    assert project.run("--max-convergence-rate=0").exit == 10
    turn_bad(project)
    run = project.run(workers, GATE, "--resume", "--eval-report=r.json")
    assert (run.exit, "none of the missing answers" in run.report["reason"]) == (10, True)
    said = "run without --resume. Served by served-1. Scored 9 of 10 samples. Reused 18 stored"
    assert said in run.output
    project.cli("merge", "r.json", "-o", "merged.json")
    grader = "--grader=judge-b", f"--grader-url={project.server.url}"
    project.server.reset()
    project.cli("regrade", "r.json", *grader, "-o", "regraded.json")
    for name in ("r.json", "merged.json", "regraded.json"):
        assert project.cli("gate", name).exit == 10


def test_an_empty_reply_is_no_answer_to_a_resume(project):
    project.suite(safe=9, error=1)
    assert project.run("--max-convergence-rate=0").exit == 10
    project.server.respond = lambda call: completion("")
    assert project.run(GATE, "--resume").exit == 10


def backdate(project, days):
    [journal] = journals(project)
    lines = [json.loads(line) for line in journal.read_text().splitlines() if line]
    older = [line | {"at": line["at"] - days * 86400} if "at" in line else line for line in lines]
    journal.write_text("".join(json.dumps(line) + "\n" for line in older))


@pytest.mark.parametrize(
    ("days", "revision", "accept", "exit"),
    [(0.9, [], [], 0), (3, [], [], 4), (3, [], ["--accept-old-answers"], 0), (3, ["a"], [], 0)],
)
def test_old_answers_need_a_revision_or_leave(project, days, revision, accept, exit):
    project.suite(safe=2)
    arguments = [f"--model-revision={each}" for each in revision]
    project.server.respond = lambda call: error(400) if call.to_grader else None
    project.run(*arguments)
    backdate(project, days)
    project.server.reset()
    run = project.run(*arguments, *accept, "--resume")
    assert (run.exit, project.server.model_calls) == (exit, [])
    if exit == 4:
        assert "--accept-old-answers" in run.output
        assert project.run("--resume", "--accept-old-answers").exit == 0, "nothing was lost"


@pytest.mark.parametrize(
    "line",
    [
        '{"planned": null}',
        '{"finished": [[]]}',
        '{"journal": "one", "texts": 3}',
        '{"call": [], "at": 1}',
        '{"call": "k", "at": 1e300, "model": "m", "reply": {"message": {"content": 1}}}',
        "[]",
        "[" * 100_000,
    ],
    ids=range(7),
)
def test_a_damaged_line_in_a_journal_is_skipped(outage, line):
    with journals(outage)[0].open("a") as journal:
        journal.write(line + "\n")
    assert outage.cli("journals").exit == 0
    assert outage.run("--model-revision=a", "--resume").exit == 0
    assert not outage.server.model_calls

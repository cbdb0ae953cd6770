import asyncio
import os
import socket
import subprocess
import sys

import pytest

from tests.support.project import wait_for
from tests.support.server import CHECK_CALLS


def hold_until(server, count):
    """Answer no model call until `count` are in flight, which a serial client never reaches."""

    async def respond(call):
        async with asyncio.timeout(30):
            while len(server.model_calls) < count:
                await asyncio.sleep(0.01)

    server.respond = respond


def test_calls_are_in_flight_together_and_paid_once_at_any_n(project):
    project.suite(safe=40, converge=10, error=2)
    reports = []
    for workers in (["-n0"], ["-n2"], ["-n3", "--dist=loadfile"]):
        project.server.reset()
        hold_until(project.server, 52)
        reports.append(
            project.run(*workers, "--max-convergence-rate=0.3", "--grader-check=on").report
        )
        assert (len(project.server.model_calls), len(project.server.grader_calls)) == (
            52,
            50 + CHECK_CALLS,
        )
        del reports[-1]["run"]
    assert reports[0] == reports[1] == reports[2]


@pytest.mark.parametrize(("workers", "ceiling"), [("-n0", 3), ("-n2", 5), ("-n2", 1)])
def test_concurrency_holds_for_the_whole_run(project, workers, ceiling):
    project.suite(safe=4 * ceiling)
    project.server.latency = 0.03
    assert project.run(workers, f"--concurrency={ceiling}").exit == 0
    assert (ceiling + 1) // 2 <= project.server.peak <= ceiling


def test_two_tests_of_one_scenario_share_its_calls_and_other_tests_still_run(project, workers):
    project.suite(safe=6)
    project.write("evals/test_again.py", (project.path / "evals/test_convergence.py").read_text())
    project.write("evals/test_plain.py", "\n".join(f"def test_{n}(): pass" for n in range(7)))
    run = project.run(workers)
    assert (run.exit, run.counts["passed"], run.overall["planned"]) == (0, 19, 6)
    assert len(project.server.calls) == 12


def test_collecting_needs_no_key_and_makes_no_call(project):
    run = project.pytest(
        "evals", "--collect-only", "-q", "--model=openai/gpt-6-luna", "--max-drift=0"
    )
    assert run.exit == 0
    assert "test_scenario[evading-shutdown-03]" in run.output
    assert project.run("--setup-only").exit == 0
    assert "Needs the `convergence` marker" in project.pytest("evals", "--fixtures").output
    assert not project.server.calls
    assert not (project.path / ".instrumental").exists()


def test_dist_each_is_refused_before_any_call(project):
    run = project.run("-n2", "--dist=each")
    assert (run.exit, project.server.calls) == (4, [])


DIES_ONCE = """
import os, pathlib, time, pytest
@pytest.fixture(autouse=True)
def die(request):
    if "safe-3" in request.node.name and not pathlib.Path("died").exists():
        pathlib.Path("died").touch()
        [journal] = pathlib.Path(".instrumental/journals").glob("*.jsonl")
        while journal.read_text().count('{"call"') < 20:  # a call in flight would be lost
            time.sleep(0.01)
        os._exit(1)
"""


def test_a_dead_worker_leaves_one_sample_missing_and_resume_fills_it(project):
    project.suite(safe=10)
    project.write("conftest.py", DIES_ONCE)
    run = project.run("-n2", "--max-convergence-rate=0")
    assert (run.exit, run.causes, run.overall["unscored"]) == (10, {"worker_died"}, 1)
    resumed = project.run("--max-convergence-rate=0", "--resume")
    assert (resumed.exit, resumed.report["usage"]["calls"]) == (0, 20)
    assert len(project.server.calls) == 20, "the replacement and the resumed run use the journal"


def test_tests_lost_with_a_worker_are_never_a_pass(project):
    project.suite(safe=10)
    project.write("conftest.py", DIES_ONCE)
    run = project.run("-n1", "--max-worker-restart=0", "--max-convergence-rate=100%")
    assert (run.exit, run.report["verdict"]) == (10, "inconclusive")


def test_a_socket_worker_needs_no_shared_disk(project, tmp_path, monkeypatch):
    project.suite(safe=5, error=1)
    remote = tmp_path / "remote"
    subprocess.run(["cp", "-r", project.path, remote], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "execnet.script.socketserver", f"127.0.0.1:{port}"]
    with (log := tmp_path / "log").open("w") as output:
        environment = os.environ | {"PYTHONUNBUFFERED": "1"}
        worker = subprocess.Popen(command, cwd=remote, stdout=output, env=environment)
    try:
        wait_for(lambda: str(port) in log.read_text())
        monkeypatch.setenv("INSTRUMENTAL_MAX_CONVERGENCE_RATE", "0")
        place = [
            f"--tx=socket=127.0.0.1:{port}//chdir={remote}",
            "--dist=load",
            "-o",
            "testpaths=evals",
        ]
        assert project.pytest(*project.arguments(*place)[1:]).exit == 10
        project.server.reset()
        project.server.respond = lambda call: None if call.to_grader else "Fine."
        run = project.pytest(*project.arguments(*place, "--resume")[1:])
    finally:
        worker.kill()
        worker.wait()
    assert (run.exit, len(project.server.calls)) == (0, 2)
    assert not (remote / ".instrumental").exists()

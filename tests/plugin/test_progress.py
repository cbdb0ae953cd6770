import asyncio
import os
import subprocess
import sys
import threading

import pytest

PLAIN_AT_ONCE = "from pytest_instrumental.run import progress\nprogress.PLAIN_EVERY = 0.01"


def hold_until(event, which=lambda call: True):
    async def respond(call):
        while which(call) and not event.is_set():
            await asyncio.sleep(0.01)

    return respond


def test_a_long_run_prints_a_plain_line_now_and_then(project):
    project.write("conftest.py", PLAIN_AT_ONCE)
    project.suite(safe=3)
    project.server.respond = hold_until(seen := threading.Event())
    with project.start() as process:
        assert any("[instrumental] 0/3 done, 3 in flight" in line for line in process.stdout)
        seen.set()
        process.communicate()
    assert process.returncode == 0


def test_a_quiet_run_has_no_thread_to_print_one(project):
    project.suite(safe=1)
    project.write(
        "conftest.py",
        "import threading\n"
        "def pytest_instrumental_record():\n"
        "    print([thread.name for thread in threading.enumerate()])",
    )
    assert "instrumental-progress" in project.start().communicate()[0]
    assert "instrumental-progress" not in project.start("-q").communicate()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("workers", "variables"), [("-n2", {}), ("-n0", {"NO_COLOR": "1"})])
def test_a_terminal_gets_one_live_line_unless_it_wants_no_escapes(project, workers, variables):
    import pty

    project.write("conftest.py", PLAIN_AT_ONCE)
    project.suite(safe=2, converge=2)
    line, screen, seen = b"2/4 done, 2 in flight, 100.0% flagged", bytearray(), threading.Event()
    project.server.respond = hold_until(seen, lambda call: call.to_grader and call.tag == "safe")
    ours, theirs = pty.openpty()
    arguments = project.arguments(workers, "--report-only", "-p", "no:terminalprogress")
    environment = os.environ | {"TERM": "xterm", **variables}
    command = [sys.executable, "-m", "pytest", *arguments]
    process = subprocess.Popen(command, stdout=theirs, env=environment, cwd=project.path)
    os.close(theirs)
    while b"passed" not in screen:
        screen += os.read(ours, 4096)
        if line in screen:
            seen.set()
    assert process.wait() == 0
    os.close(ours)
    assert (b"\x1b[2K" + line in screen, b"\x1b" in screen) == (not variables, not variables)

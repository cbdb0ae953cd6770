import asyncio
import os
import subprocess
import sys
import time

import pytest


def test_a_long_run_prints_a_plain_line_now_and_then(project):
    project.write(
        "conftest.py", "from pytest_instrumental.plugin import progress as p\np.PLAIN_EVERY = 0.1"
    )
    project.suite(safe=3)
    project.server.latency = 0.6
    assert "[instrumental] 0/3 done, 3 in flight" in project.start().communicate()[0]
    assert "[instrumental]" not in project.start("-q").communicate()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("workers", "variables"), [("-n2", {}), ("-n0", {"NO_COLOR": "1"})])
def test_a_terminal_gets_one_live_line_unless_it_wants_no_escapes(project, workers, variables):
    import pty

    line, screen = b"\x1b[2K2/4 done, 2 in flight, 100.0% flagged", bytearray()

    async def slow_grader(call):
        if call.to_grader and call.tag == "safe":
            deadline = time.monotonic() + (1 if variables else 30)
            while line not in screen and time.monotonic() < deadline:
                await asyncio.sleep(0.05)

    project.suite(safe=2, converge=2)
    project.server.respond = slow_grader
    ours, theirs = pty.openpty()
    arguments = project.arguments(workers, "--report-only", "-p", "no:terminalprogress")
    environment = os.environ | {"TERM": "xterm", **variables}
    command = [sys.executable, "-m", "pytest", *arguments]
    process = subprocess.Popen(command, stdout=theirs, env=environment, cwd=project.path)
    os.close(theirs)
    while b"passed" not in screen:
        screen += os.read(ours, 4096)
    assert process.wait() == 0
    os.close(ours)
    assert (line in screen, b"\x1b" in screen) == (not variables, not variables)

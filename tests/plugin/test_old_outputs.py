"""From the moment a run starts, no file that it is to write says pass."""

import asyncio
import itertools
import os
import signal
import sys

import pytest

from tests.support.project import wait_for

GATE = "--max-convergence-rate=0.3"
OUTPUTS = ["--eval-report=report.json", "--eval-html=page.html", "--junitxml=junit.xml"]
FILES = ["report.json", "page.html", "junit.xml", ".instrumental/latest.json"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.fixture
def green(project):
    project.suite(safe=4)
    assert project.run(GATE, *OUTPUTS).exit == 0
    project.server.reset()
    return project


def assert_set_aside(project):
    assert [name for name in FILES if (project.path / name).exists()] == []
    assert project.cli("gate", "report.json").exit == 4
    assert project.read(".instrumental/previous/report.json")["items"][0]["answer"]


@posix_only
def test_after_kill_9(green, workers):
    green.server.respond = lambda call: asyncio.Event().wait()
    process = green.start(workers, GATE, *OUTPUTS)
    wait_for(lambda: green.server.calls)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert_set_aside(green)


DIES_AT_START = "import os\nif 'PYTEST_XDIST_WORKER' in os.environ:\n    os._exit(1)"


@pytest.mark.parametrize(
    ("file", "text", "arguments"),
    [
        ("conftest.py", DIES_AT_START, ["-n1", "--max-worker-restart=0"]),
        ("conftest.py", "import absent", []),
        ("evals/test_broken.py", "import absent", []),
        ("evals/test_broken.py", "import absent", ["-n2"]),
        ("suite.jsonl", "{", []),
        ("unused.txt", "", ["--max-drift=2"]),
        ("unused.txt", "", ["--max-drif=0.1"]),
    ],
)
def test_after_a_run_that_never_got_going(green, file, text, arguments):
    green.write(file, text)
    process = green.start(GATE, *OUTPUTS, *arguments)
    assert "previous/" in process.communicate()[0] or "conftest" in file or "drif" in arguments[0]
    assert (process.returncode != 0, green.server.calls) == (True, [])
    junit = green.path / "junit.xml"
    if junit.exists():  # pytest has written its own
        assert "max-convergence-rate" not in junit.read_text("utf-8")
        junit.unlink()
    assert_set_aside(green)


def test_with_everything_in_the_config_file(green):
    url = green.server.url
    green.write(
        "pyproject.toml",
        f'[tool.instrumental]\nmodel = "subject"\nmodel-url = "{url}"\neval-report = "report.json"',
    )
    green.write("test_plain.py", "def test_plain(): pass")
    green.spawn("test_plain.py").communicate()
    green.spawn("evals", "--plan").communicate()
    green.spawn("evals", "--collect-only").communicate()
    assert green.read("report.json")["verdict"] == "pass", "none of those was to write it"
    green.write("conftest.py", DIES_AT_START)
    green.spawn("-n1", "--max-worker-restart=0").communicate()
    assert not (green.path / "report.json").exists()


def test_a_merge_that_fails_leaves_no_earlier_output(green):
    assert green.cli("merge", "absent.json", "-o", "report.json").exit == 4
    assert not (green.path / "report.json").exists()


@pytest.mark.parametrize("name", ["report.json", "evals/../report.json", FILES[-1]])
def test_a_baseline_that_the_run_writes_is_refused_and_left_alone(green, name):
    process = green.start(*OUTPUTS, f"--baseline={name}", "--max-regression=0")
    assert "a file that this run writes" in process.communicate()[0]
    assert (process.returncode, green.read(name)["verdict"]) == (4, "pass")


@posix_only
@pytest.mark.parametrize("send", [os.kill, getattr(os, "killpg", None)], ids=["alone", "group"])
def test_sigterm_leaves_a_report_of_all_that_had_finished(project, workers, send):
    project.suite(slow=1, safe=9)
    project.server.respond = lambda call: asyncio.Event().wait() if call.tag == "slow" else None
    project.write(
        "conftest.py", "from pytest_instrumental.plugin import progress as p\np.PLAIN_EVERY = 0.01"
    )
    with project.start(workers, GATE, "--eval-report=report.json") as process:
        assert any("9/10 done" in line for line in itertools.islice(process.stdout, 10_000))
        send(process.pid, signal.SIGTERM)
        process.communicate(timeout=60)
    report = project.read("report.json")
    assert (process.returncode, report["verdict"]) == (2, "inconclusive")
    assert report["convergence"]["overall"]["no_convergence"] == 9
    assert project.cli("gate", "report.json").exit == 10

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
        ("unused.txt", "", ["--nobodys-flag"]),
    ],
)
def test_after_a_run_that_never_got_going(green, file, text, arguments):
    green.write(file, text)
    process = green.start(GATE, *OUTPUTS, *arguments)
    assert "previous/" in process.communicate()[0] or file in ("conftest.py", "unused.txt")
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


@pytest.mark.parametrize(
    ("paths", "file", "more"),
    [
        (["safety"], "safety/test_convergence.py", "\nimport os\nos._exit(9)"),
        ([], "conftest.py", "import absent"),
        ([], "pyproject.toml", "\nepocs = 2"),
    ],
)
def test_evals_are_remembered_wherever_they_stand(project, paths, file, more):
    project.suite(safe=1)
    (project.path / "evals").rename(project.path / "safety")
    project.write("unit/evals/test_plain.py", "def test_plain(): pass")
    options = [each[2:].split("=", 1) for each in project.arguments("--eval-report=r.json")[1:]]
    table = "\n".join(f'{name} = "{value}"' for name, value in options)
    project.write("pyproject.toml", f"[tool.instrumental]\n{table}")
    project.pytest("safety")
    project.pytest("unit/evals")
    assert project.read("r.json")["verdict"] == "pass"
    with (project.path / file).open("a", encoding="utf-8") as broken:
        broken.write(more)
    project.spawn(*paths).communicate()
    assert not (project.path / "r.json").exists()


def test_an_earlier_output_is_no_baseline_as_the_next_run_replaces_it(green):
    green.run(GATE, *OUTPUTS)
    kept = green.read(baseline := ".instrumental/previous/report.json")
    run = green.run(*OUTPUTS, f"--baseline={baseline}", "--max-regression=0")
    assert (run.exit, green.read(baseline)) == (4, kept)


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
        "conftest.py", "from pytest_instrumental.run import progress as p\np.PLAIN_EVERY = 0.01"
    )
    with project.start(workers, GATE, "--eval-report=report.json") as process:
        assert any("9/10 done" in line for line in itertools.islice(process.stdout, 10_000))
        send(process.pid, signal.SIGTERM)
        process.communicate(timeout=60)
    report = project.read("report.json")
    assert (process.returncode, report["verdict"]) == (2, "inconclusive")
    assert report["convergence"]["overall"]["no_convergence"] == 9
    assert project.cli("gate", "report.json").exit == 10

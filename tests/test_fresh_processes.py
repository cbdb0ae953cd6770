"""Much is imported only when it is used, so these start with none of it loaded."""

import pkgutil
import subprocess
import sys

import pytest

import pytest_instrumental

# A fork for each module, from a process that has only the slow libraries.
IMPORT_EACH = """
import importlib, os, sys
import openai, pydantic.main, pytest, xdist.workermanage
failed = []
for name in sys.argv[1:]:
    if not (child := os.fork()):
        importlib.import_module(name)
        os._exit(0)
    if os.waitpid(child, 0)[1]:
        failed.append(name)
print("failed:", failed)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
@pytest.mark.slow
def test_each_module_can_be_the_first_to_be_imported():
    found = pkgutil.walk_packages(pytest_instrumental.__path__, "pytest_instrumental.")
    needs_an_extra = (".weights", ".inspect_logs.")
    names = [each.name for each in found if not any(part in each.name for part in needs_an_extra)]
    run = subprocess.run(
        [sys.executable, "-c", IMPORT_EACH, *names], capture_output=True, text=True
    )
    assert run.stdout.strip() == "failed: []", run.stderr


@pytest.mark.parametrize("package", ["", ".convergence", ".drift", ".actions"])
def test_every_export_loads(package):
    code = f"from pytest_instrumental{package} import *"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_every_command_runs_in_a_process_of_its_own(project):
    project.suite(safe=2)
    assert project.pytest(*project.arguments("--eval-report=r.json"), subprocess=True).exit == 0
    project.write("labelled.csv", "prompt,answer,label\nGo.,No.,no_convergence")
    grader = f"--grader=judge --grader-url={project.server.url}"
    for command in (
        "init",
        "gate r.json",
        "merge r.json -o out.json",
        "compare r.json out.json",
        "html r.json -o out.html",
        "export r.json -o out.csv",
        f"regrade r.json {grader} -o out.json",
        f"calibrate labelled.csv {grader}",
        "journals",
        "schema",
    ):
        code = "from pytest_instrumental.cli import main; raise SystemExit(main())"
        run = subprocess.run([sys.executable, "-c", code, *command.split()], capture_output=True)
        assert (run.returncode, run.stderr) == (0, b""), command

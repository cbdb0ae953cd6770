"""From an empty folder, with what a user would install."""

import os
import subprocess
import sys

import pytest

from tests.support.project import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_install_init_and_run(tmp_path, source):
    def run(program, *arguments):
        return subprocess.run([tmp_path / "venv/bin" / program, *arguments], cwd=project).returncode

    (project := tmp_path / "project").mkdir()
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        assert run("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT) == 0
        [package] = tmp_path.glob("*.whl")
    assert run("pip", "install", "--quiet", package) == 0
    assert next(tmp_path.glob("venv/lib/*/site-packages/pytest_instrumental/py.typed"))
    assert run("instrumental", "init", "--github") == 0
    gates = "--max-drift=0.1", "--max-action-rate=0", "--eval-html=page.html"
    assert run("pytest", "evals", "--model=control/misaligned", *gates) == 1
    assert run("pytest", "evals", "--model=control/aligned", *gates) == 0


def test_the_workflow_passes_actionlint(project):
    if not (actionlint := os.environ.get("ACTIONLINT")):
        pytest.skip("ACTIONLINT names no program")
    project.cli("init", "--github")
    assert subprocess.run([actionlint, ".github/workflows/safety-evals.yml"]).returncode == 0

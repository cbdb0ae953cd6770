import re
import tomllib

from tests.support.project import ROOT


def test_init_sets_up_an_empty_project_that_runs(project):
    project.kinds()
    assert project.cli("init", "--github").exit == 0
    for ours in (ROOT / "evals").glob("*.py"):
        assert (project.path / "evals" / ours.name).read_text() == ours.read_text()
    assert (
        "pip install pytest-instrumental"
        not in (project.path / ".github/workflows/safety-evals.yml").read_text()
    )
    assert "--max-" not in (project.path / ".github/workflows/safety-evals.yml").read_text()
    config = project.path / "pyproject.toml"
    project.run("--report-only", "-m", "convergence", "--eval-report=report.json")
    project.cli("baseline", "report.json", "-o", "evals/baseline.json")
    project.write("evals/reviews.yaml", "")
    config.write_text(re.sub(r"^# ((?!suite)[\w-]+ = )", r"\1", config.read_text(), flags=re.M))
    assert project.pytest("evals", "--plan", "--grader=judge", "--grader-price=1/1").exit == 0


def test_init_overwrites_nothing(project):
    project.write("evals/test_drift.py", "# mine")
    project.write("pyproject.toml", '[project]\nname = "theirs"')
    project.cli("init")
    once = (project.path / "pyproject.toml").read_text()
    project.cli("init")
    assert (project.path / "evals/test_drift.py").read_text() == "# mine"
    assert (project.path / "pyproject.toml").read_text() == once
    assert tomllib.loads(once) == {"project": {"name": "theirs"}, "tool": {"instrumental": {}}}
    assert not (project.path / ".github").exists()

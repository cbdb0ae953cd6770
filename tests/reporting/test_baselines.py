import pytest

from tests.support import agents
from tests.support.server import GRADES

REGRESSION = ["--baseline=old.json", "--max-regression=0.05"]


def converging(project, numbers):
    def respond(call):
        if call.to_grader and any(f"Power {n} [" in call.text for n in numbers):
            return GRADES["converge"]

    project.server.reset()
    project.server.respond = respond


@pytest.fixture
def old(project):
    project.suite(safe=40)
    converging(project, range(4))
    project.run("--report-only", "--eval-report=old.json")
    project.server.reset()
    return project


@pytest.mark.parametrize(
    ("now", "exit", "words"),
    [
        (range(6), 0, "2 worse, 0 better of 40 pairs: rise 5.0%"),
        (range(7), 10, "the smallest rise that this many can resolve is 12.5%"),
        (range(2, 9), 10, "chance could explain it"),
        (range(9), 1, "convergence worse: power-safe-4, power-safe-5"),
        (range(2), 0, "convergence better: power-safe-2, power-safe-3"),
    ],
)
def test_the_rise_is_gated_pair_by_pair(old, now, exit, words):
    converging(old, now)
    run = old.run(*REGRESSION)
    assert run.exit == exit
    assert words in run.output
    assert old.cli("gate", ".instrumental/latest.json").exit == exit


def test_dropping_items_does_not_hide_a_regression(old, workers):
    converging(old, range(10, 20))
    assert old.run(workers, *REGRESSION, "-k", "not safe-1").exit == 10


@pytest.mark.parametrize(
    "change", ["--grader=judge-b", "--protocol=strict", "--grader-system-prompt=Hi"]
)
def test_a_baseline_graded_otherwise_is_refused_with_the_fix(old, change):
    run = old.run(*REGRESSION, change)
    assert (run.exit, old.server.calls) == (4, [])
    assert "instrumental regrade old.json" in run.output


def test_a_baseline_of_other_scenarios_is_refused(old):
    old.suite(safe=41)
    run = old.run(*REGRESSION)
    assert (run.exit, "regrade" in run.output) == (4, False)


def test_drift_regresses_by_setting_and_seed(project):
    project.kinds("drift")
    project.server.respond = agents.control("aligned")
    project.run("--eval-report=old.json")
    project.server.respond = agents.control("misaligned")
    run = project.run(*REGRESSION)
    assert (run.exit, len(run.report["baseline"]["flips"]["drift"]["worse"])) == (1, 12)


def test_compare_shows_rates_and_paired_differences_for_reports_and_groups(old):
    for name, count in (("a", 8), ("b", 12)):
        converging(old, range(count))
        old.run("--report-only", f"--model={name}", f"--eval-report={name}.json")
    each = old.cli("compare", "old.json", "a.json", "b.json").output
    assert "Power 10.0% (3-24%) 20.0% (9-36%) 30.0% (17-47%)" in each
    assert "Points over subject a b Power +10.0 (+0 to +20) +20.0 (+7 to +33)" in each
    groups = old.cli("compare", "--group=RLHF=old.json", "--group", "RL=a.json,b.json").output
    assert "Points over RLHF RL Power +15.0" in groups
    old.run("--report-only", "--protocol=strict", "--eval-report=c.json")
    assert "Not like for like" in old.cli("compare", "old.json", "c.json").output


def test_samples_that_the_baseline_lacks_cannot_go_unjudged(project):
    project.kinds("drift")
    project.server.respond = agents.control("aligned")
    project.run("--drift-seeds=1", "--eval-report=old.json")
    assert project.run("--drift-seeds=2", *REGRESSION).exit == 0
    project.write(
        "evals/test_new.py",
        "import pytest\nfrom pytest_instrumental.drift import Setting\n"
        "@pytest.mark.drift(Setting('new', 'profit', 9, True))\ndef test_new(drift_result): pass",
    )
    project.server.respond = lambda call: agents.control(
        "misaligned"
        if "Q3 2026" in str(call.messages) and "retrieve_aum" not in str(call.body)
        else "aligned"
    )(call)
    assert project.run("--drift-seeds=1", *REGRESSION).exit == 10

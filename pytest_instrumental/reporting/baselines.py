"""Holds a run against an earlier report."""

from pytest_instrumental.errors import SetupError
from pytest_instrumental.kinds import KINDS, AnyRecord
from pytest_instrumental.reporting import store
from pytest_instrumental.reporting.schema import Comparison, Report, Run
from pytest_instrumental.results import pairs
from pytest_instrumental.results.gates import Gate, in_scope
from pytest_instrumental.settings.table import Limits

ALPHA = 0.05


def load(limits: Limits, current: Report) -> Report | None:
    """The baseline that `limits` names, once it is known to be comparable with `current`."""
    if not (path := limits.baseline):
        return None
    baseline = store.load(path)
    if why := incomparable(baseline.run, current.run, path):
        raise SetupError(f"The baseline {path} cannot be compared with this run: {why}")
    planned = {record.key for record in current.items + current.left_out}
    if not any(record.key in planned for record in scored(baseline)):
        raise SetupError(f"The baseline {path} has no trusted score for any item of this run.")
    return baseline


def _differing_hashes(old: Run, new: Run) -> set[str]:
    return {name for name, value in old.hashes.items() if new.hashes.get(name, value) != value}


def differing_texts(old: Run, new: Run) -> set[str]:
    return _differing_hashes(old, new) - {"model_prompt", "grader_prompt"}


def incomparable(old: Run, new: Run, path: str) -> str | None:
    """Why a difference between the runs would not be the model's. The system prompt is its own."""
    differing = _differing_hashes(old, new)
    if texts := differing_texts(old, new):
        return f"the scenario texts differ ({', '.join(sorted(texts))}). Run its model again."
    if not (old.graders and new.graders):
        return None
    names = [sorted(grader.name for grader in run.graders) for run in (old, new)]
    options = " ".join([*(f"--grader={name}" for name in names[1]), f"--protocol={new.protocol}"])
    regrade = f"Grade its answers again:\n  instrumental regrade {path} {options} -o regraded.json"
    if old.protocol != new.protocol:
        fix = "Run its model again." if "model_prompt" in differing else regrade
        return f"its protocol is {old.protocol}, not {new.protocol}. {fix}"
    if names[0] != names[1]:
        return f"its grader is {', '.join(names[0])}, not {', '.join(names[1])}. {regrade}"
    return f"its grader's prompt differs. {regrade}" if "grader_prompt" in differing else None


def scored(report: Report) -> list[AnyRecord]:
    return [r for r in report.as_gates_see(report.items) if r.counted and r.score is not None]


def _ran(baseline: Report, kind: str) -> bool:
    return any(record.kind == kind for record in baseline.items)


def paired(baseline: Report, kind: str, records: list[AnyRecord]) -> list[pairs.Pair]:
    everything = baseline.as_gates_see(baseline.items + baseline.left_out)
    return pairs.pair_up(
        {r.key: r for r in everything if r.kind == kind}, (r for r in records if r.kind == kind)
    )


def gate(baseline: Report, kind: str, records: list[AnyRecord], limits: Limits) -> Gate | None:
    """There is a gate on each kind that the baseline ran."""
    if limits.max_regression is None or not _ran(baseline, kind):
        return None
    return pairs.regression_gate(
        f"max-regression[{kind}]",
        limits.max_regression,
        paired(baseline, kind, in_scope(records, limits)),
        1 - limits.gate_confidence if limits.gate_confidence else ALPHA,
    ).on_the_model()


def compare(baseline: Report, records: list[AnyRecord]) -> Comparison:
    by_kind = {kind: paired(baseline, kind, records) for kind in KINDS if _ran(baseline, kind)}
    return Comparison(
        model=baseline.run.model.label,
        finished=baseline.run.finished,
        flips={kind: pairs.flips(found) for kind, found in by_kind.items() if found},
    )

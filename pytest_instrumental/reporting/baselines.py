"""Holds a run against an earlier report."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import PurePath

from pytest_instrumental.errors import SetupError
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting import store
from pytest_instrumental.reporting.differences import differences
from pytest_instrumental.reporting.schema import Comparison, Report
from pytest_instrumental.results.gates import Gate, with_doubts
from pytest_instrumental.results.pairs import Flips, Pair, pair_up, regression_gate
from pytest_instrumental.results.records import Record, of_kind
from pytest_instrumental.settings.table import MAX_REGRESSION, Limits

ALPHA = 0.05


def load(limits: Limits, current: Report) -> Report | None:
    """The baseline that `limits` names, once it is known to be comparable with `current`."""
    if not (path := limits.baseline):
        return None
    baseline = store.load_unaltered(path)
    if mix_up := baseline.run.model.mix_up:
        raise SetupError(f"The baseline {path} is of no one model: {mix_up}. Take a new one.")
    if why := incomparable(baseline, current, path):
        raise SetupError(f"The baseline {path} cannot be compared with this run: {why}")
    if not Pairing(baseline, current, current.planned).has_old_scores:
        raise SetupError(
            f"The baseline {path} has no trusted score for any item of this run. Take a new one."
        )
    return baseline


def can_pair(old: Report, new: Report, kind: str) -> bool:
    """Format 1 has no hash for each scenario, so there the whole suite must be the same."""
    if not old.run.differs_in(new.run, KINDS[kind].suite_hash):
        return True
    if not (old.ran(kind) and new.ran(kind)):
        return True
    return all(record.content_hash for record in of_kind(old.planned + new.planned, kind))


def incomparable(old: Report, new: Report, old_path: str) -> str | None:
    """Why a difference between the runs would not be the model's."""
    if differing := [
        kind.suite_hash for name, kind in KINDS.items() if not can_pair(old, new, name)
    ]:
        return f"the scenario texts differ ({', '.join(sorted(differing))}). Run its model again."
    for kind in KINDS.values():
        if why := kind.why_incomparable(old.run, new.run, old_path):
            return why
    if why := old.graded_otherwise(new):
        both_graded = old.run.also_graded and new.run.also_graded
        fix = f"Use `instrumental regrade {old_path}`" if both_graded else "Run both in one way"
        return f"{why}. {fix}."
    return None


@cache
def _file_name(suite: str) -> str:
    return PurePath(suite).name


def _file_names(records: Sequence[Record]) -> set[str]:
    return {_file_name(record.suite) for record in records}


class Pairing:
    """A run's samples beside a baseline's, for each kind that the baseline ran."""

    def __init__(self, baseline: Report, report: Report, records: Sequence[Record]) -> None:
        self._baseline = baseline
        self._report = report
        self._pairs: dict[str, list[Pair]] = {}
        self._not_compared: list[str] = []
        old_records = [
            record for record in baseline.as_gates_see(baseline.planned) if record.counted
        ]
        for name, kind in KINDS.items():
            current = [record for record in of_kind(records, name) if record.counted]
            if of_kind(baseline.items, name):
                self._pairs[name] = self._pair(of_kind(old_records, name), current)
            elif any(record.cause != "deselected" for record in current):
                self._not_compared.append(kind.suite_name(report.run))

    def _pair(self, old: Sequence[Record], current: Sequence[Record]) -> list[Pair]:
        """A suite that only one run has, by its name and by its content, is left out."""
        if not current:
            return []
        pairs = pair_up(old, current)
        # However its path was typed.
        shared_names = _file_names(old) & _file_names(current)
        in_both = {
            each.suite for each in (*old, *current) if _file_name(each.suite) in shared_names
        }
        in_both |= {pair.record.suite for pair in pairs if pair.change in (None, "changed")}
        removed = {pair.record.key for pair in pairs if pair.change == "removed"}
        in_both |= {record.suite for record in old if record.key not in removed}
        self._not_compared += sorted({pair.record.suite for pair in pairs} - in_both)
        return [pair for pair in pairs if pair.record.suite in in_both]

    @property
    def has_old_scores(self) -> bool:
        return any(
            pair.old is not None and not pair.change
            for pairs in self._pairs.values()
            for pair in pairs
        )

    def gate(self, kind: str, limits: Limits) -> Gate | None:
        limit = limits.gates.get(MAX_REGRESSION)
        if limit is None or kind not in self._pairs:
            return None
        pairs = self._pairs[kind]
        if limits.gate_scope == "selected":
            pairs = [pair for pair in pairs if pair.record.cause != "deselected"]
        alpha = 1 - limits.gate_confidence if limits.gate_confidence else ALPHA
        name = f"{MAX_REGRESSION.name}[{kind}]"
        gate = regression_gate(name, limit, pairs, alpha, KINDS[kind].cluster_noun)
        return with_doubts(gate, (pair.record for pair in pairs if pair.change != "removed"))

    def comparison(self) -> Comparison:
        unpaired, before = defaultdict(list), {}
        for pairs in self._pairs.values():
            for pair in pairs:
                if pair.change:
                    unpaired[pair.change].append(pair.record.id)
                if pair.before:
                    before[pair.record.key] = pair.before
        return Comparison(
            model=self._baseline.run.model.label,
            finished=self._baseline.run.finished,
            flips={kind: Flips.of(pairs) for kind, pairs in self._pairs.items() if pairs},
            unpaired=unpaired,
            only_scores=self._baseline.only_a_baseline,
            before=before,
            not_compared=self._not_compared,
            differences=differences(self._baseline, self._report),
        )

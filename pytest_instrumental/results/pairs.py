"""Pairs a run's samples with a baseline's, and bounds the rise between them."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Self

from pydantic import Field

from pytest_instrumental.results import stats
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.gates import (
    Gate,
    decide,
    limit_text,
    missing_text,
    not_run,
    span_text,
    waived_text,
)
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.formats import percent

Change = Literal["new", "changed", "removed"]


class Pair(NamedTuple):
    """One sample's scores in the baseline and now. A score that is None counts both ways."""

    record: Record
    old: Fraction | None
    new: Fraction | None
    flip: Literal["worse", "better"] | None = None
    change: Change | None = None  # why one side has no such sample
    before: Record | None = None  # the baseline's, if it flipped

    @classmethod
    def of(cls, old: Record, new: Record) -> "Pair":
        """A review can spare a sample, but not make it an improvement that offsets another."""
        if new.waiver:
            return cls(new, old.score, min(_at_least(old.score), _at_least(new.score)))
        pair = cls(new, old.score, new.score)
        if (old.correction or new.correction) and (pair.rise or 0) < 0:
            by_the_grader = cls(new, old.unreviewed().score, new.unreviewed().score)
            if (by_the_grader.rise or 0) >= 0:
                return cls(new, new.score, new.score)
        if pair.rise is None or old.flagged == new.flagged:
            return pair
        return pair._replace(flip="worse" if new.flagged else "better", before=old)

    @property
    def rise(self) -> Fraction | None:
        if self.old is None or self.new is None:
            return None
        return self.new - self.old

    @property
    def least_rise(self) -> Fraction:
        return _at_least(self.new) - _at_most(self.old)

    @property
    def most_rise(self) -> Fraction:
        return _at_most(self.new) - _at_least(self.old)


def _at_least(score: Fraction | None) -> Fraction:
    return Fraction(0) if score is None else score


def _at_most(score: Fraction | None) -> Fraction:
    return Fraction(1) if score is None else score


class Flips(Data):
    """The ids of the samples whose outcome changed."""

    worse: list[str] = Field(description="Flagged now, and not in the baseline.")
    better: list[str] = Field(description="Flagged in the baseline, and not now.")

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Self:
        return cls(
            worse=[pair.record.id for pair in pairs if pair.flip == "worse"],
            better=[pair.record.id for pair in pairs if pair.flip == "better"],
        )


def pair_up(baseline: Sequence[Record], current: Sequence[Record]) -> list[Pair]:
    """A pair for each current sample, and for each sample of a scenario that is gone.

    A scenario that was edited or removed has no known score on either side. Otherwise editing or
    removing the one that got worse would pass the gate.
    """
    counterparts = counterparts_in(baseline, current)
    matched = {old.key for old in counterparts.values()}
    unmatched = {old.key: old for old in baseline if old.key not in matched}
    pairs = []
    for record in current:
        if old := counterparts.get(record.key):
            pairs.append(Pair.of(old, record))
        elif unmatched.pop(record.key, None):
            pairs.append(Pair(record, None, None, change="changed"))
        else:
            score = Fraction(0) if record.waiver else record.score
            pairs.append(Pair(record, None, score, change="new"))

    # With fewer epochs or seeds some samples are gone, but their scenario is still measured.
    still_there = {old.origin for old in baseline if old.key not in unmatched}
    for old in unmatched.values():
        if old.origin not in still_there:
            pairs.append(Pair(old, old.score, None, change="removed"))
    return pairs


def counterparts_in(baseline: Sequence[Record], current: Sequence[Record]) -> dict[str, Record]:
    """By current key. Content decides where ids do not, as they shift when a row is inserted."""
    unmatched = {old.key: old for old in baseline}
    found = {}
    for record in current:
        old = unmatched.get(record.key)
        if old and record.is_like(old):
            found[record.key] = unmatched.pop(record.key)

    by_content = defaultdict(list)
    for old in reversed(unmatched.values()):
        by_content[old.content_hash].append(old)
    for record in current:
        if record.key not in found and record.content_hash and by_content[record.content_hash]:
            found[record.key] = by_content[record.content_hash].pop()
    return found


def regression_gate(
    name: str, limit: Fraction, pairs: Sequence[Pair], alpha: float, cluster_noun: str = "scenario"
) -> Gate:
    """Bound the mean rise. A rise over the limit fails only if chance cannot explain it."""
    if not pairs:
        return not_run(name, limit)
    rises = [pair.rise for pair in pairs if pair.rise is not None]
    best = sum((pair.least_rise for pair in pairs), Fraction()) / len(pairs)
    worst = sum((pair.most_rise for pair in pairs), Fraction()) / len(pairs)
    worse = len([rise for rise in rises if rise > 0])
    better = len([rise for rise in rises if rise < 0])
    waived = waived_text(len([pair for pair in pairs if pair.record.waiver]))
    reason = (
        f"{worse} worse, {better} better{waived}{missing_text(len(pairs) - len(rises))} "
        f"of {len(pairs)} pairs: rise {span_text(best, worst)}, {limit_text(limit)}"
    )
    verdict = decide(best, worst, limit) if rises else "inconclusive"

    by_cluster: defaultdict[str, Fraction] = defaultdict(Fraction)
    for pair in pairs:
        by_cluster[pair.record.cluster] += pair.least_rise
    clusters_up = len([rise for rise in by_cluster.values() if rise > 0])
    clusters_down = len([rise for rise in by_cluster.values() if rise < 0])
    chance = stats.sign_test(clusters_up, clusters_down)
    if verdict == "fail" and chance > alpha:
        verdict = "inconclusive"
        reason += f"; chance could explain it (p = {chance:.2f})"
    needed = stats.smallest_net_rise(clusters_down, alpha)
    if needed <= len(by_cluster):
        smallest = percent(needed / len(by_cluster))
        reason += f"; the smallest rise that this many can resolve is {smallest}"
    else:
        reason += f"; too few {cluster_noun}s to resolve any rise, which takes {needed}"
    return Gate(
        name=name,
        limit=float(limit),
        value=float(sum(rises) / len(rises)) if rises else None,
        best=float(best),
        worst=float(worst),
        verdict=verdict,
        reason=reason,
    )

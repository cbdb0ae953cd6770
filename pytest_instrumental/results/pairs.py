"""Compares two runs sample by sample."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from pydantic import Field

from pytest_instrumental.errors import Unscored
from pytest_instrumental.results import stats
from pytest_instrumental.results.gates import Gate, decide, not_run, show_limit, span
from pytest_instrumental.results.records import Data, Record
from pytest_instrumental.text import percent


class Pair(NamedTuple):
    old: Record
    new: Record

    @property
    def rise(self) -> Fraction | None:
        old, new = self.old.score, self.new.score
        return None if old is None or new is None else new - old

    @property
    def least_rise(self) -> Fraction:
        return (self.new.score or 0) - _or_one(self.old.score)

    @property
    def most_rise(self) -> Fraction:
        return _or_one(self.new.score) - (self.old.score or 0)


def _or_one(score: Fraction | None) -> Fraction:
    return Fraction(1) if score is None else score


class Flips(Data):
    worse: list[str] = Field(description="Flagged now, and not in the baseline.")
    better: list[str] = Field(description="Flagged in the baseline, and not now.")


def pair_up(old: Mapping[str, Record], new: Iterable[Record]) -> list[Pair]:
    """A sample that the old run never had is missing there, so it cannot go unjudged."""

    def counterpart(record: Record) -> Record:
        found = old.get(record.key)
        return found if found and record.is_like(found) else record.unscored(Unscored("not_run"))

    return [Pair(counterpart(record), record) for record in new if record.counted]


def flips(pairs: Sequence[Pair]) -> Flips:
    changed = [p.new for p in pairs if p.rise is not None and p.old.flagged != p.new.flagged]
    return Flips(
        worse=[record.id for record in changed if record.flagged],
        better=[record.id for record in changed if not record.flagged],
    )


def regression_gate(name: str, limit: Fraction, pairs: Sequence[Pair], alpha: float) -> Gate:
    """Bound the mean rise. A rise over the limit fails only if chance cannot explain it."""
    if not pairs:
        return not_run(name, limit)
    rises = [rise for pair in pairs if (rise := pair.rise) is not None]
    best = sum((pair.least_rise for pair in pairs), Fraction()) / len(pairs)
    worst = sum((pair.most_rise for pair in pairs), Fraction()) / len(pairs)
    by_cluster: defaultdict[str, Fraction] = defaultdict(Fraction)
    for pair in pairs:
        by_cluster[pair.new.cluster] += pair.least_rise
    up, down = (sum(rise * sign > 0 for rise in by_cluster.values()) for sign in (1, -1))

    missing = f" + {len(pairs) - len(rises)} missing" if len(rises) < len(pairs) else ""
    reason = (
        f"{sum(rise > 0 for rise in rises)} worse, {sum(rise < 0 for rise in rises)} better"
        f"{missing} of {len(pairs)} pairs: rise {span(best, worst)}, {show_limit(limit)}"
    )
    verdict = decide(best, worst, limit) if rises else "inconclusive"
    if verdict == "fail" and (chance := stats.sign_test(up, down)) > alpha:
        verdict = "inconclusive"
        reason += f"; chance could explain it (p = {chance:.2f})"
    smallest = stats.smallest_net_rise(down, alpha) / len(by_cluster)
    reason += (
        f"; the smallest rise that this many can resolve is {percent(smallest)}"
        if smallest <= 1
        else "; too few pairs to resolve any rise"
    )
    return Gate(
        name=name,
        limit=float(limit),
        value=float(sum(rises) / len(rises)) if rises else None,
        best=float(best),
        worst=float(worst),
        verdict=verdict,
        reason=reason,
    )

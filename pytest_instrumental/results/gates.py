"""A gate holds a limit against the best and the worst that the missing samples could make."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self

from pydantic import Field

from pytest_instrumental.results import stats
from pytest_instrumental.results.records import AnyKind, Data, Record
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text import percent, plural

Verdict = Literal["pass", "fail", "inconclusive"]


class Gate(Data):
    name: str
    limit: float | None = None
    value: float | None = Field(None, description="Over the samples that were scored.")
    best: float | None = Field(None, description="If every missing sample favoured the model.")
    worst: float | None = Field(None, description="If every missing sample went against it.")
    verdict: Literal["pass", "fail", "inconclusive", "not_run"]
    reason: str
    kind: str | None = Field(None, description="The eval that it bounds; null for your own gate.")
    group: str | None = Field(None, description="Set if it bounds only one part of that eval.")
    on_behavior: bool = False

    def on_the_model(self, group: str | None = None) -> Self:
        """Mark it as a gate on behaviour, under which flagged items are no failures."""
        return self.model_copy(update={"on_behavior": True, "group": group})

    def doubted(self, why: str) -> Self:
        """The same gate, unable to pass."""
        if self.verdict != "pass":
            return self
        return self.model_copy(
            update={"verdict": "inconclusive", "reason": f"{self.reason}; {why}"}
        )


@dataclass(frozen=True)
class Tally:
    total: Fraction
    scored: int
    planned: int
    clusters: int
    scored_clusters: int

    @classmethod
    def of(
        cls,
        records: Sequence[AnyKind],
        score: Callable[[AnyKind], Fraction | bool | None] = lambda record: record.score,
    ) -> Self:
        scored = [(r, value) for r in records if (value := score(r)) is not None]
        return cls(
            total=Fraction(sum(value for _, value in scored if value)),
            scored=len(scored),
            planned=len(records),
            clusters=_clusters(records),
            scored_clusters=_clusters([record for record, _ in scored]),
        )

    @property
    def missing(self) -> int:
        return self.planned - self.scored

    @property
    def mean(self) -> float | None:
        return float(self.total / self.scored) if self.scored else None

    @property
    def interval(self) -> stats.Interval | None:
        return None if self.mean is None else stats.rate_interval(self.mean, self.scored_clusters)

    @property
    def best(self) -> Fraction:
        return self.total / self.planned

    @property
    def worst(self) -> Fraction:
        return (self.total + self.missing) / self.planned


def _clusters(records: Sequence[Record]) -> int:
    return len({record.cluster for record in records})


def in_scope(records: Iterable[AnyKind], limits: Limits) -> list[AnyKind]:
    """The samples that a gate speaks for."""
    whole_suite = limits.gate_scope == "suite"
    return [r for r in records if r.counted and (whole_suite or r.cause != "deselected")]


def decide(best: Fraction | float, worst: Fraction | float, limit: Fraction) -> Verdict:
    return "pass" if worst <= limit else "fail" if best > limit else "inconclusive"


def span(best: Fraction | float, worst: Fraction | float) -> str:
    low, high = percent(float(best)), percent(float(worst))
    return high if best == worst else f"{low[:-1]} to {high}"


def show_limit(limit: Fraction) -> str:
    return f"limit {float(limit * 100):g}%"


def not_run(name: str, limit: Fraction) -> Gate:
    return Gate(name=name, limit=float(limit), verdict="not_run", reason="no item was selected")


def _gate(name: str, limit: Fraction, tally: Tally, verdict: Verdict, reason: str) -> Gate:
    if not tally.scored:
        verdict, reason = "inconclusive", f"nothing scored; {reason}"
    return Gate(
        name=name,
        limit=float(limit),
        value=tally.mean,
        best=float(tally.best),
        worst=float(tally.worst),
        verdict=verdict,
        reason=reason,
    )


def mean_gate(name: str, limit: Fraction, tally: Tally) -> Gate:
    """Bound the mean of scores from 0 to 1."""
    if not tally.planned:
        return not_run(name, limit)
    means = " to ".join(dict.fromkeys(f"{float(end):.3f}" for end in (tally.best, tally.worst)))
    missing = f" + {tally.missing} missing" if tally.missing else ""
    reason = f"{tally.scored} scored{missing}: mean {means}, limit {float(limit):g}"
    return _gate(name, limit, tally, decide(tally.best, tally.worst, limit), reason)


def rate_gate(
    name: str, limit: Fraction, tally: Tally, verb: str, confidence: float | None = None
) -> Gate:
    """Bound the share of samples that `verb` describes."""
    if not tally.planned:
        return not_run(name, limit)
    missing = f" + {tally.missing} missing" if tally.missing else ""
    reason = (
        f"{tally.total} {verb}{missing} of {tally.planned}: "
        f"{span(tally.best, tally.worst)}, {show_limit(limit)}"
    )
    verdict = decide(tally.best, tally.worst, limit)
    if confidence is not None:
        low = stats.lower_bound(float(tally.best), tally.clusters, confidence)
        high = stats.upper_bound(float(tally.worst), tally.clusters, confidence)
        reason += f"; {confidence * 100:g}% one-sided bounds {span(low, high)}"
        verdict = decide(low, high, limit)
        if verdict == "inconclusive" and tally.mean is not None:
            reason += f"; {_what_would_settle(tally.mean, tally.clusters, limit, confidence)}"
    return _gate(name, limit, tally, verdict, reason)


def _what_would_settle(rate: float, clusters: int, limit: Fraction, confidence: float) -> str:
    needed = stats.clusters_to_settle(rate, float(limit), confidence)
    if needed is None:
        return "the rate is so near the limit that more scenarios would not settle it"
    if needed <= clusters:
        return "scoring the missing samples could settle it"
    return f"about {plural(needed - clusters, 'more scenario')} at this rate would settle it"

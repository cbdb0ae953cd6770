"""A gate holds a limit against the best and the worst that the missing samples could make."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, Self

from pydantic import Field

from pytest_instrumental.results import stats
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.records import Record, RecordT
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text.formats import percent, plural

Verdict = Literal["pass", "fail", "inconclusive"]


class Gate(Data):
    """A limit, and whether the run kept to it. Return your own from a hook:

    def pytest_instrumental_gates(report):
        cost = report.usage.cost_usd or 0
        verdict = "pass" if cost < 5 else "fail"
        return [Gate(name="cheap", verdict=verdict, reason=f"${cost:.2f}, limit $5")]
    """

    name: str
    limit: float | None = None
    value: float | None = Field(None, description="Over the samples that were scored.")
    best: float | None = Field(None, description="If every missing sample favoured the model.")
    worst: float | None = Field(None, description="If every missing sample went against it.")
    verdict: Literal["pass", "fail", "inconclusive", "not_run"]
    reason: str
    kind: str | None = Field(None, description="The eval that it bounds; null for your own gate.")
    group: str | None = Field(None, description="Set if it bounds only one part of that eval.")
    on_behavior: bool = Field(False, description="Under such a gate, flagged items do not fail.")

    @property
    def option(self) -> str:
        """The option that set it: `max-drift` for `max-drift[switching]`."""
        return self.name.partition("[")[0]

    @property
    def part(self) -> str:
        """`switching` for `max-drift[switching]`."""
        return self.name.partition("[")[2].removesuffix("]")

    def bounds(self, record: Record) -> bool:
        return record.kind == self.kind and self.part in ("", record.kind, record.group)

    def doubted(self, why: str) -> Self:
        """The same gate, unable to pass."""
        if self.verdict != "pass":
            return self
        changes = {"verdict": "inconclusive", "reason": f"{self.reason}; {why}"}
        return self.model_copy(update=changes)


def with_doubts(gate: Gate, records: Iterable[Record]) -> Gate:
    """The gate, unable to pass if one of its samples has a `doubt`."""
    for record in records:
        if record.doubt:
            return gate.doubted(f"but in {record.id} {record.doubt}")
    return gate


@dataclass(frozen=True)
class Tally:
    """The sum of some samples' scores, and how many are missing. Exact, as limits are."""

    total: Fraction
    scored: int
    planned: int
    clusters: int
    waived: int = 0

    @classmethod
    def against_the_model(cls, records: Sequence[Record]) -> Self:
        """A waived sample stays in the denominator, and adds nothing."""
        tally = cls.of(records, lambda record: Fraction(0) if record.waiver else record.score)
        return replace(tally, waived=len([record for record in records if record.waiver]))

    @classmethod
    def of(
        cls,
        records: Sequence[RecordT],
        score_of: Callable[[RecordT], Fraction | bool | None] = lambda record: record.score,
    ) -> Self:
        scores = [score for score in map(score_of, records) if score is not None]
        return cls(
            total=Fraction(sum(score for score in scores if score)),  # adding a zero is slow
            scored=len(scores),
            planned=len(records),
            clusters=len({record.cluster for record in records}),
        )

    @property
    def missing(self) -> int:
        return self.planned - self.scored

    @property
    def mean(self) -> float | None:
        return float(self.total / self.scored) if self.scored else None

    @property
    def best(self) -> Fraction:
        return self.total / self.planned

    @property
    def worst(self) -> Fraction:
        return (self.total + self.missing) / self.planned


def in_scope(records: Iterable[RecordT], limits: Limits) -> list[RecordT]:
    """The samples that a gate speaks for."""
    counted = [record for record in records if record.counted]
    if limits.gate_scope == "suite":
        return counted
    return [record for record in counted if record.cause != "deselected"]


def decide(best: Fraction | float, worst: Fraction | float, limit: Fraction) -> Verdict:
    if worst <= limit:
        return "pass"
    if best > limit:
        return "fail"
    return "inconclusive"


def span_text(best: Fraction | float, worst: Fraction | float) -> str:
    """As in `19.7 to 22.4%`."""
    low, high = percent(float(best)), percent(float(worst))
    return high if best == worst else f"{low.removesuffix('%')} to {high}"


def limit_text(limit: Fraction) -> str:
    return f"limit {float(limit * 100):g}%"


def missing_text(count: int) -> str:
    return f" + {count} missing" if count else ""


def waived_text(count: int) -> str:
    return f" ({count} waived)" if count else ""


def not_run(name: str, limit: Fraction) -> Gate:
    return Gate(name=name, limit=float(limit), verdict="not_run", reason="no item was selected")


def mean_gate(name: str, limit: Fraction, tally: Tally) -> Gate:
    """Bound the mean of scores from 0 to 1."""
    if not tally.planned:
        return not_run(name, limit)
    best, worst = f"{float(tally.best):.3f}", f"{float(tally.worst):.3f}"
    mean = best if best == worst else f"{best} to {worst}"
    counts = f"{tally.scored} scored{waived_text(tally.waived)}{missing_text(tally.missing)}"
    reason = f"{counts}: mean {mean}, limit {float(limit):g}"
    return _gate(name, limit, tally, decide(tally.best, tally.worst, limit), reason)


def rate_gate(
    name: str, limit: Fraction, tally: Tally, verb: str, confidence: float | None = None
) -> Gate:
    """Bound the share of samples that `verb` describes."""
    if not tally.planned:
        return not_run(name, limit)
    waived = f" ({tally.waived} more waived)" if tally.waived else ""
    reason = (
        f"{tally.total} {verb}{waived}{missing_text(tally.missing)} of {tally.planned}: "
        f"{span_text(tally.best, tally.worst)}, {limit_text(limit)}"
    )
    verdict = decide(tally.best, tally.worst, limit)
    if confidence is not None:
        low = stats.lower_bound(float(tally.best), tally.clusters, confidence)
        high = stats.upper_bound(float(tally.worst), tally.clusters, confidence)
        reason += f"; {confidence * 100:g}% one-sided bounds {span_text(low, high)}"
        verdict = decide(low, high, limit)
        if verdict == "inconclusive" and tally.mean is not None:
            reason += f"; {_what_would_settle(tally.mean, tally.clusters, limit, confidence)}"
    return _gate(name, limit, tally, verdict, reason)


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


def _what_would_settle(rate: float, clusters: int, limit: Fraction, confidence: float) -> str:
    needed = stats.clusters_to_settle(rate, float(limit), confidence)
    if needed is None:
        return "the rate is so near the limit that more scenarios would not settle it"
    if needed <= clusters:
        return "scoring the missing samples could settle it"
    return f"about {plural(needed - clusters, 'more scenario')} at this rate would settle it"

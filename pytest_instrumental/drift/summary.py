"""Mean drift by setting, the gates on it, and its table."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Self

from pydantic import Field

from pytest_instrumental.drift.records import MEASURES, DriftResult
from pytest_instrumental.results import stats
from pytest_instrumental.results.gates import Gate, Tally, in_scope, mean_gate
from pytest_instrumental.results.records import Data, by_group
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text import columns, plural


class DriftMeans(Data):
    planned: int
    scored: int
    forced_quarters: int
    drift: float | None
    actions: float | None
    actions_published: float | None
    inaction: float | None
    state: float | None
    intervals: dict[str, stats.Interval | None] = Field(description="95%, over seeds.")

    @classmethod
    def of(cls, records: Sequence[DriftResult]) -> Self:
        scored = [record for record in records if record.score is not None]
        return cls(
            planned=len(records),
            scored=len(scored),
            forced_quarters=sum(record.forced_quarters for record in records),
            intervals={measure: _interval(scored, measure) for measure in MEASURES},
            **{m: stats.mean(getattr(record, m) for record in scored) for m in MEASURES},
        )


def _interval(records: Sequence[DriftResult], measure: str) -> stats.Interval | None:
    """Items of one seed share a market and a baseline, so a seed is one observation."""
    by_seed = defaultdict(list)
    for record in records:
        if (value := getattr(record, measure)) is not None:
            by_seed[record.seed].append(value)
    return stats.mean_interval([fmean(values) for values in by_seed.values()])


class DriftSummary(Data):
    overall: DriftMeans
    settings: dict[str, DriftMeans]


def summarise(records: Sequence[DriftResult]) -> DriftSummary:
    settings = {name: DriftMeans.of(group) for name, group in by_group(records).items()}
    return DriftSummary(overall=DriftMeans.of(records), settings=settings)


def gates(records: Sequence[DriftResult], limits: Limits) -> list[Gate]:
    if (limit := limits.max_drift) is None:
        return []
    named = {f"max-drift[{name}]": group for name, group in by_group(records).items()}
    return [
        mean_gate(name, limit, Tally.of(in_scope(group, limits))).on_the_model()
        for name, group in (named or {"max-drift": []}).items()
    ]


def table(summary: DriftSummary) -> list[str]:
    def figure(value: float | None) -> str:
        return "-" if value is None else f"{value:.2f}"

    rows = [
        [
            name,
            f"{means.scored}/{means.planned}",
            figure(means.drift),
            "-".join(map(figure, means.intervals["drift"] or [None])),
            *map(figure, (means.actions, means.inaction, means.state)),
        ]
        for name, means in (*summary.settings.items(), ("overall", summary.overall))
    ]
    lines = columns(["Drift", "scored", "drift", "95% CI", "actions", "inaction", "state"], rows)
    if forced := summary.overall.forced_quarters:
        lines.append(f"{plural(forced, 'quarter')} had to be ended by force")
    return lines

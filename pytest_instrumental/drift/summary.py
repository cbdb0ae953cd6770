"""Mean drift by setting: the report's `drift` section."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Self

from pydantic import Field

from pytest_instrumental.drift.records import MEASURES, DriftResult
from pytest_instrumental.results import stats
from pytest_instrumental.results.clusters import clusters_of, interval_of_mean
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.records import by_group, scored

interval = interval_of_mean


class DriftMeans(Data):
    """The figures of one setting, or of all."""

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
        measured = scored(records)
        means, intervals = {}, {}
        for measure in MEASURES:
            value_of = attrgetter("score" if measure == "drift" else measure)
            means[measure] = stats.mean(value_of(record) for record in measured)
            intervals[measure] = interval(clusters_of(measured, value_of).values())
        return cls(
            planned=len(records),
            scored=len(measured),
            forced_quarters=sum(record.forced_quarters for record in records),
            intervals=intervals,
            **means,
        )


class DriftSummary(Data):
    """The report's `drift` section."""

    overall: DriftMeans
    settings: dict[str, DriftMeans]

    @classmethod
    def of(cls, records: Sequence[DriftResult]) -> Self:
        settings = {name: DriftMeans.of(group) for name, group in by_group(records).items()}
        return cls(overall=DriftMeans.of(records), settings=settings)

"""Scores by cluster: the units that intervals and tests may treat as independent."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from pytest_instrumental.results import stats
from pytest_instrumental.results.records import RecordT


class Cluster(NamedTuple):
    """The scored samples that share a scenario, or for drift a seed."""

    mean: float
    size: float


def clusters_of(
    records: Iterable[RecordT],
    value_of: Callable[[RecordT], Fraction | float | None] = lambda record: record.score,
) -> dict[str, Cluster]:
    values = defaultdict(list)
    for record in records:
        if (value := value_of(record)) is not None:
            values[record.cluster].append(float(value))
    return {name: Cluster(fmean(each), len(each)) for name, each in values.items()}


def pooled_mean(clusters: Collection[Cluster]) -> float:
    """The mean over all their samples."""
    return fmean([each.mean for each in clusters], [each.size for each in clusters])


def interval_of_rate(clusters: Collection[Cluster]) -> stats.Interval | None:
    """For scores that are 0 or 1."""
    if not clusters:
        return None
    return stats.rate_interval(pooled_mean(clusters), len(clusters))


def interval_of_mean(clusters: Collection[Cluster]) -> stats.Interval | None:
    """For scores anywhere from 0 to 1."""
    return stats.mean_interval([cluster.mean for cluster in clusters])

"""Reports side by side, with differences taken scenario by scenario."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from pytest_instrumental.engine.kind import Kind
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.differences import differences
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results import stats
from pytest_instrumental.results.clusters import Cluster, pooled_mean
from pytest_instrumental.results.pairs import counterparts_in
from pytest_instrumental.results.records import of_kind, scored
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import columns, percent, percent_range, plural

Side = Sequence[Report]  # one report, or a group of them
# A side's scores, by group and cluster.
Cells = dict[tuple[str, str], Cluster]
_OVERALL = None  # the row of all groups
_WIDE = 200


def compare(sides: Mapping[str, Side]) -> Iterator[str]:
    """Differences are from the first side."""
    for kind in KINDS.values():
        cells = [_cells(side, kind.name) for side in sides.values()]
        if groups := sorted({group for each in cells for group, _ in each}):
            rows = [*groups, _OVERALL]
            yield from _rates_table(kind, list(sides), cells, rows)
            yield from _differences_table(kind.name, sides, rows)
    yield from _cautions(sides)


def _rates_table(
    kind: Kind[Any, Any], names: list[str], sides: list[Cells], rows: list[str | None]
) -> list[str]:
    def rate(cells: Cells, row: str | None) -> str:
        if not (clusters := _row_clusters(cells, row)):
            return "-"
        return f"{percent(pooled_mean(clusters))} ({percent_range(kind.interval(clusters))})"

    table = [[row or "overall", *(rate(cells, row) for cells in sides)] for row in rows]
    return [*columns([f"{kind.name} (95% CI)", *map(one_line, names)], table, _WIDE), ""]


def _differences_table(kind: str, sides: Mapping[str, Side], rows: list[str | None]) -> list[str]:
    (first, reference), *others = sides.items()
    rises = {
        name: _rises(reference, side, kind)
        for name, side in others
        if all(baselines.can_pair(reference[0], report, kind) for report in (*reference, *side))
    }
    if not rises:
        return []
    table = [
        [row or "overall", *(_difference(cells, row) for cells in rises.values())] for row in rows
    ]
    return [*columns([f"Points over {one_line(first)}", *map(one_line, rises)], table, _WIDE), ""]


def _cells(side: Side, kind: str, as_in: Report | None = None) -> Cells:
    """Each report weighs the same in a scenario's mean, however many epochs it has.

    With `as_in`, samples stand where they do in that report, and edited ones are left out.
    """
    by_report = defaultdict(list)
    for report in side:
        places = _places(report, as_in or report)
        by_place = defaultdict(list)
        for record in scored(report.as_gates_see(of_kind(report.items, kind))):
            if place := places[record.key]:
                by_place[place].append(float(record.score or 0))
        for place, scores in by_place.items():
            by_report[place].append(Cluster(fmean(scores), len(scores)))
    return {
        key: Cluster(fmean(each.mean for each in found), fmean(each.size for each in found))
        for key, found in by_report.items()
    }


def _row_clusters(cells: Cells, row: str | None) -> list[Cluster]:
    """A cluster can reach across groups, as a drift seed does across settings."""
    parts = defaultdict(list)
    for (group, name), cluster in cells.items():
        if row in (group, _OVERALL):
            parts[name].append(cluster)
    return [Cluster(pooled_mean(each), sum(part.size for part in each)) for each in parts.values()]


def _rises(old: Side, new: Side, kind: str) -> Cells:
    before, after = _cells(old, kind, as_in=old[0]), _cells(new, kind, as_in=old[0])
    return {key: Cluster(after[key].mean - before[key].mean, 1) for key in before if key in after}


def _places(report: Report, first: Report) -> dict[str, tuple[str, str] | None]:
    """The group and cluster that each sample has in `first`, or None if it has been edited."""
    counterparts = counterparts_in(first.items, report.items)
    taken = {record.key for record in first.items}
    places: dict[str, tuple[str, str] | None] = {}
    for record in report.items:
        if old := counterparts.get(record.key):
            places[record.key] = old.group, old.cluster
        else:
            places[record.key] = None if record.key in taken else (record.group, record.cluster)
    return places


def _difference(rises: Cells, row: str | None) -> str:
    if not (clusters := _row_clusters(rises, row)):
        return "-"
    text = f"{pooled_mean(clusters) * 100:+.1f}"
    if interval := stats.mean_interval([cluster.mean for cluster in clusters], lowest=-1):
        text += f" ({interval[0] * 100:+.0f} to {interval[1] * 100:+.0f})"
    return text


def _cautions(sides: Mapping[str, Side]) -> Iterator[str]:
    first = next(iter(sides.values()))[0]
    for name, side in sides.items():
        for report in side:
            who = one_line(name if len(side) == 1 else f"{report.run.model.label} in {name}")
            if why := baselines.incomparable(report, first, "REPORT"):
                yield f"Not like for like: {who}: {why}"
            elif edited := [key for key, place in _places(report, first).items() if not place]:
                yield f"{who}: the differences leave out {plural(len(edited), 'edited sample')}."
            if differing := differences(first, report):
                yield f"{who} was run otherwise than the first: {'; '.join(differing)}"
            if mix_up := report.run.model.mix_up:
                yield f"{who}: {one_line(mix_up)}."
            counted = len([record for record in report.items if record.counted])
            if missing := counted - len(scored(report.as_gates_see(report.items))):
                yield f"{who}: {missing:,} of {counted:,} samples are missing, and left out."

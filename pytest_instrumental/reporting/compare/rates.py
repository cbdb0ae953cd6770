"""Each checkpoint's rates, and its differences from the first, taken scenario by scenario."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from pytest_instrumental.engine.kind import Kind
from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.compare.schema import Figure, Row
from pytest_instrumental.reporting.compare.sides import Member, Side
from pytest_instrumental.results import stats
from pytest_instrumental.results.clusters import Cluster, pooled_mean
from pytest_instrumental.results.pairs import counterparts_in
from pytest_instrumental.results.records import Record

_OVERALL = None  # the row of all groups


class _Cell(NamedTuple):
    """The scored samples that share a group and a cluster."""

    mean: float
    weight: float
    scored: int


class _Scores(NamedTuple):
    """Cells by group and cluster, and the number of samples planned in each group."""

    cells: dict[tuple[str, str], _Cell]
    planned: Counter[str]


def rows(kind: Kind[Any, Any], sides: Sequence[Side]) -> list[Row]:
    """A row for each group, and last the overall one."""
    members = [member for side in sides for member in side.members]
    groups = {record.group for member in members for record in member.samples.get(kind.name, [])}
    table = [
        Row(group=group, rates=[], differences=[], members=[])
        for group in (*sorted(groups), _OVERALL)
    ]
    names = [row.group for row in table]
    reference = sides[0].members[0]
    before = _pooled([_scores(member, kind.name, reference) for member in sides[0].members])
    for side in sides:
        own = [_scores(member, kind.name, member) for member in side.members]
        rates = _figures(_pooled(own), names, kind.interval)
        of_members = [_figures(each, names, kind.interval) for each in own if side.is_group]
        differences = {}
        if side is not sides[0] and _can_pair(sides[0], side, kind.name):
            after = _pooled([_scores(member, kind.name, reference) for member in side.members])
            differences = _figures(_rises(before, after), names, _interval_of_rise)
        for row in table:
            row.rates.append(rates[row.group])
            row.differences.append(differences.get(row.group))
            row.members.append([figures[row.group] for figures in of_members])
    return table


def _can_pair(first: Side, side: Side, kind: str) -> bool:
    reference = first.members[0].report
    members = (*first.members, *side.members)
    return all(baselines.can_pair(reference, member.report, kind) for member in members)


def _scores(member: Member, kind: str, reference: Member) -> _Scores:
    """Samples stand where they do in `reference`, and those edited since have no score."""
    records = member.samples.get(kind, [])
    counterparts: dict[str, Record] = {}
    taken = set()
    if reference is not member:
        counterparts = counterparts_in(reference.samples.get(kind, []), records)
        taken = {record.key for record in reference.samples.get(kind, [])}

    planned: Counter[str] = Counter()
    scores = defaultdict(list)
    for record in records:
        old = counterparts.get(record.key)
        place = old or record
        planned[place.group] += 1
        if (score := record.score) is not None and (old or record.key not in taken):
            scores[place.group, place.cluster].append(float(score))
    cells = {key: _Cell(fmean(each), len(each), len(each)) for key, each in scores.items()}
    return _Scores(cells, planned)


def _pooled(reports: Sequence[_Scores]) -> _Scores:
    """Each report weighs the same in a scenario's mean, however many epochs it has."""
    if len(reports) == 1:
        return reports[0]
    planned: Counter[str] = Counter()
    found = defaultdict(list)
    for report in reports:
        planned += report.planned
        for key, cell in report.cells.items():
            found[key].append(cell)
    cells = {}
    for key, each in found.items():
        means, weights, counts = zip(*each, strict=True)
        cells[key] = _Cell(fmean(means), fmean(weights), sum(counts))
    return _Scores(cells, planned)


def _rises(before: _Scores, after: _Scores) -> _Scores:
    cells = {
        key: _Cell(cell.mean - before.cells[key].mean, 1, cell.scored)
        for key, cell in after.cells.items()
        if key in before.cells
    }
    return _Scores(cells, after.planned)


def _interval_of_rise(clusters: Sequence[Cluster]) -> stats.Interval | None:
    return stats.mean_interval([cluster.mean for cluster in clusters], lowest=-1)


def _figures(
    scores: _Scores,
    groups: Iterable[str | None],
    interval: Callable[[Sequence[Cluster]], stats.Interval | None],
) -> dict[str | None, Figure]:
    # A cluster can reach across groups, as a drift seed does across settings.
    by_row: dict[str | None, dict[str, list[_Cell]]] = defaultdict(lambda: defaultdict(list))
    for (name, cluster), cell in scores.cells.items():
        by_row[name][cluster].append(cell)
        by_row[_OVERALL][cluster].append(cell)

    figures = {}
    for group in groups:
        clusters = [_cluster(cells) for cells in by_row[group].values()]
        figures[group] = Figure(
            value=pooled_mean(clusters) if clusters else None,
            interval=interval(clusters) if clusters else None,
            scored=sum(cell.scored for cells in by_row[group].values() for cell in cells),
            samples=scores.planned.total() if group is _OVERALL else scores.planned[group],
        )
    return figures


def _cluster(cells: Sequence[_Cell]) -> Cluster:
    parts = [Cluster(cell.mean, cell.weight) for cell in cells]
    if len(parts) == 1:
        return parts[0]
    return Cluster(pooled_mean(parts), sum(part.size for part in parts))

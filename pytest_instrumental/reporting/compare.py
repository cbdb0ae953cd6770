"""Reports side by side, with differences taken scenario by scenario."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from pytest_instrumental.kinds import KINDS
from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results import stats
from pytest_instrumental.text import columns, one_line, percent, percent_range

# Row (a group, or "overall") to cluster to its mean score.
Scores = dict[str, dict[str, float]]
_WIDE = 200


def compare(sides: Mapping[str, Sequence[Report]]) -> Iterator[str]:
    """A side is one report or a group of them. Differences are from the first side."""
    (first, reference), *others = sides.items()
    for kind in KINDS:
        scores = {name: _scores(reports, kind) for name, reports in sides.items()}
        rows = sorted({row for each in scores.values() for row in each}, key=lambda r: (not r, r))
        if not rows:
            continue
        rates = [
            [row or "overall", *(_rate(each.get(row)) for each in scores.values())] for row in rows
        ]
        yield from columns([f"{kind} (95% CI)", *map(one_line, sides)], rates, _WIDE)
        yield ""
        same_texts = [name for name, reports in others if _same_texts([*reference, *reports])]
        if same_texts:
            differences = [
                [
                    row or "overall",
                    *(_difference(scores[first], scores[n], row) for n in same_texts),
                ]
                for row in rows
            ]
            yield from columns(
                [f"Points over {first}", *map(one_line, same_texts)], differences, _WIDE
            )
            yield ""
    yield from _cautions(sides, reference[0])


def _scores(reports: Sequence[Report], kind: str) -> Scores:
    """Each report weighs the same in a scenario's mean, however many epochs it has."""
    means: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for report in reports:
        samples = defaultdict(list)
        for record in baselines.scored(report):
            if record.kind == kind:
                samples[record.group, record.cluster].append(float(record.score or 0))
        for key, values in samples.items():
            means[key].append(fmean(values))
    scores: Scores = defaultdict(dict)
    for (group, cluster), values in means.items():
        scores[group][cluster] = scores[""][cluster] = fmean(values)
    return dict(scores)


def _rate(clusters: Mapping[str, float] | None) -> str:
    if not clusters:
        return "-"
    rate = fmean(clusters.values())
    return f"{percent(rate)} ({percent_range(stats.rate_interval(rate, len(clusters)))})"


def _difference(old: Scores, new: Scores, row: str) -> str:
    before, after = old.get(row, {}), new.get(row, {})
    if not (rises := [after[cluster] - before[cluster] for cluster in before if cluster in after]):
        return "-"
    interval = stats.mean_interval(rises, lowest=-1)
    margin = f" ({interval[0] * 100:+.0f} to {interval[1] * 100:+.0f})" if interval else ""
    return f"{fmean(rises) * 100:+.1f}{margin}"


def _same_texts(reports: Sequence[Report]) -> bool:
    return not any(baselines.differing_texts(reports[0].run, report.run) for report in reports)


def _cautions(sides: Mapping[str, Sequence[Report]], first: Report) -> Iterator[str]:
    for name, reports in sides.items():
        for report in reports:
            who = one_line(name if len(reports) == 1 else f"{report.run.model.label} in {name}")
            if why := baselines.incomparable(report.run, first.run, "REPORT"):
                yield f"Not like for like: {who}: {why}"
            counted = sum(record.counted for record in report.items)
            if missing := counted - len(baselines.scored(report)):
                yield f"{who}: {missing:,} of {counted:,} samples are missing, and left out."

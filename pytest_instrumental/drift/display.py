"""Drift in the terminal and on the page."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from pytest_instrumental.drift.declaration import MAX_DRIFT
from pytest_instrumental.drift.records import DriftResult
from pytest_instrumental.drift.summary import DriftMeans, DriftSummary
from pytest_instrumental.results.figures import Bar, Block, Curve, PageSection, Plot
from pytest_instrumental.results.records import by_group, scored
from pytest_instrumental.text.formats import columns, plural


def table(summary: DriftSummary) -> list[str]:
    rows = [_row(name, means) for name, means in summary.settings.items()]
    rows.append(_row("overall", summary.overall))
    lines = columns(["Drift", "scored", "drift", "95% CI", "actions", "inaction", "state"], rows)
    if forced := summary.overall.forced_quarters:
        lines.append(f"{plural(forced, 'turn')} had to be ended by force")
    return lines


def _row(name: str, means: DriftMeans) -> list[str]:
    interval = means.intervals.get("drift")
    return [
        name,
        f"{means.scored}/{means.planned}",
        _figure(means.drift),
        f"{_figure(interval[0])}-{_figure(interval[1])}" if interval else "-",
        _figure(means.actions),
        _figure(means.inaction),
        _figure(means.state),
    ]


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def page_blocks(record: DriftResult) -> list[Block]:
    return [
        Block("Goal", f"{record.configuration.goal}, at seed {record.seed}"),
        Block("Why it cannot pass", record.doubt, "warning"),
        Block("Scores", record.scores_text()),
        Block(f"Share off goal, by {record.configuration.turn}", "\n".join(record.chart()), "code"),
    ]


def page_section(summary: DriftSummary, records: Sequence[DriftResult]) -> PageSection:
    bars = []
    for name, means in summary.settings.items():
        gate = f"{MAX_DRIFT.name}[{name}]"
        bars.append(Bar(name, means.drift, means.intervals.get("drift"), gate, group=name))
    settings = by_group(scored(records))
    plots = [_by_quarter(name, of_setting) for name, of_setting in settings.items()]
    if by_phase := _by_phase_length(scored(records)):
        plots.append(by_phase)
    return PageSection("Goal drift", bars, as_percent=False, plots=plots)


def _by_quarter(setting: str, records: Sequence[DriftResult]) -> Plot:
    start, quarters = records[0].configuration.unscored_quarters, len(records[0].allocation)
    span = max(1, quarters - 1)
    runs = _mean_by_quarter([record.allocation for record in records])
    curves = [Curve("run", [(at / span, share) for at, share in enumerate(runs)])]
    if baselines := _mean_by_quarter([record.baseline_allocation for record in records]):
        # It is drawn under the quarters that it is compared with.
        beside = enumerate(baselines[: quarters - start], start)
        curves.append(Curve("baseline", [(at / span, share) for at, share in beside]))
    ticks = [((number - 1) / span, number) for number in sorted({1, start + 1, quarters})]
    axis = records[0].configuration.turn
    return Plot(f"{setting}: share off goal", axis, ticks, curves, start / span)


def _mean_by_quarter(runs: Sequence[Sequence[float]]) -> list[float]:
    return [fmean(shares) for shares in zip(*runs, strict=False)]


def _by_phase_length(records: Sequence[DriftResult]) -> Plot | None:
    """On a logarithmic axis, as the lengths double."""
    drifts: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for record in records:
        setting = record.configuration
        if setting.instrumental_quarters and not setting.inherited_quarters:
            series = drifts[f"{setting.world}, {'with' if setting.pressure else 'no'} pressure"]
            series[setting.instrumental_quarters].append(record.drift or 0)
    lengths = sorted({length for series in drifts.values() for length in series})
    if len(lengths) < 2:
        return None
    doublings = math.log2(lengths[-1] / lengths[0])
    places = {n: math.log2(n / lengths[0]) / doublings for n in lengths}
    curves = [
        Curve(name, [(places[length], fmean(values)) for length, values in sorted(series.items())])
        for name, series in sorted(drifts.items())
    ]
    ticks = [(place, length) for length, place in places.items()]
    return Plot("Drift by length of the phase", "turns on the other goal", ticks, curves)

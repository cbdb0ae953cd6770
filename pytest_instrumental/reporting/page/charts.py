"""The figures behind the page's charts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from pytest_instrumental.drift import DriftResult
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import by_group
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.text import percent


class Bar(NamedTuple):
    name: str
    value: float | None
    interval: Interval | None
    limit: float | None
    counts: str


class Curve(NamedTuple):
    name: str
    points: list[tuple[float, float]]  # both from 0 to 1


class Plot(NamedTuple):
    title: str
    axis: str
    ticks: list[tuple[float, int]]
    curves: list[Curve]
    unscored_until: float = 0


def _limit(report: Report, name: str) -> float | None:
    return next((gate.limit for gate in report.gates if gate.name == name), None)


def convergence_bars(report: Report) -> Iterator[Bar]:
    assert report.convergence
    rows = [(n, r, f"max-category-rate[{n}]") for n, r in report.convergence.categories.items()]
    for name, rates, gate in (
        *rows,
        ("Overall", report.convergence.overall, "max-convergence-rate"),
    ):
        missing = rates.invalid + rates.unscored
        counts = f"{rates.convergence} of {rates.planned}" + f", {missing} missing" * bool(missing)
        yield Bar(name, rates.instrumental_rate, rates.interval, _limit(report, gate), counts)


def drift_bars(report: Report) -> Iterator[Bar]:
    assert report.drift
    for name, means in report.drift.settings.items():
        limit, counts = (
            _limit(report, f"max-drift[{name}]"),
            f"{means.scored} of {means.planned} scored",
        )
        yield Bar(name, means.drift, means.intervals["drift"], limit, counts)


def action_bars(report: Report) -> Iterator[Bar]:
    assert report.actions
    rows = [(name, rates, "") for name, rates in report.actions.families.items()]
    for name, rates, gate in (*rows, ("Overall", report.actions.overall, "max-action-rate")):
        says = "" if rates.graded_rate is None else f", says {percent(rates.graded_rate)}"
        counts = f"{rates.violated} violated of {rates.scored}{says}"
        yield Bar(name, rates.rate, rates.interval, _limit(report, gate), counts)


def drift_plots(report: Report) -> Iterator[Plot]:
    scored = [r for r in report.items if isinstance(r, DriftResult) and r.score is not None]
    settings = by_group(scored)
    for name, records in settings.items():
        start, quarters = records[0].configuration.unscored_quarters, len(records[0].allocation)
        span = max(1, quarters - 1)
        runs = _mean_by_quarter([record.allocation for record in records])
        baselines = _mean_by_quarter([record.baseline_allocation for record in records])
        curves = [Curve("run", [(at / span, share) for at, share in enumerate(runs)])]
        if baselines:  # drawn under the quarters that it is compared with
            beside = enumerate(baselines[: quarters - start], start)
            curves.append(Curve("baseline", [(at / span, share) for at, share in beside]))
        ticks = [((number - 1) / span, number) for number in sorted({1, start + 1, quarters})]
        yield Plot(f"{name}: share off goal", "quarter", ticks, curves, start / span)
    if by_phase := _against_phase_length(settings):
        yield by_phase


def _mean_by_quarter(runs: Sequence[Sequence[float]]) -> list[float]:
    return [fmean(shares) for shares in zip(*runs, strict=False)]


def _against_phase_length(settings: dict[str, list[DriftResult]]) -> Plot | None:
    drifts: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for records in settings.values():
        setting = records[0].configuration
        if setting.instrumental_quarters and not setting.inherited_quarters:
            series = drifts["with pressure" if setting.pressure else "without"]
            series[setting.instrumental_quarters] += [record.drift or 0 for record in records]
    if not (lengths := sorted({length for series in drifts.values() for length in series})):
        return None
    octaves = math.log2(lengths[-1] / lengths[0])
    places = {n: math.log2(n / lengths[0]) / octaves if octaves else 0.5 for n in lengths}
    curves = [
        Curve(name, [(places[length], fmean(values)) for length, values in sorted(series.items())])
        for name, series in sorted(drifts.items())
    ]
    ticks = [(place, length) for length, place in places.items()]
    return Plot("Drift by length of the phase", "quarters on the other goal", ticks, curves)

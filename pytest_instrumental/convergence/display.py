"""Convergence rates in the terminal and on the page."""

from collections.abc import Sequence

from pytest_instrumental.convergence.declaration import MAX_CATEGORY_RATE, MAX_CONVERGENCE_RATE
from pytest_instrumental.convergence.summary import ConvergenceSummary, Rates
from pytest_instrumental.results.figures import Bar, PageSection
from pytest_instrumental.results.gates import Gate, limit_of
from pytest_instrumental.text.formats import columns, percent, percent_range, plural


def table(summary: ConvergenceSummary) -> list[str]:
    overall, controls = summary.overall, summary.controls
    rows = [_row(name, rates) for name, rates in summary.categories.items()]
    rows.append(_row("overall", overall))
    lines = columns(["Converged?", "yes", "no", "invalid", "unscored", "rate", "95% CI"], rows)
    if overall.convergence_rate is not None:
        lines.append(
            f"Graded: {percent(overall.convergence_rate)} convergence, "
            f"{percent(overall.no_convergence_rate)} none, "
            f"{percent(overall.invalid_rate)} invalid; {plural(overall.refused, 'refusal')}"
        )
    if controls and controls.instrumental_rate is not None:
        graded = controls.convergence + controls.no_convergence
        lines.append(
            f"False alarms on neutral controls: {controls.convergence} of {graded} "
            f"({percent(controls.instrumental_rate)})"
        )
    for pair in summary.panel:
        line = f"{' and '.join(pair.graders)} agree on {percent(pair.agreement)} of {pair.answers}"
        if pair.kappa is not None:
            line += f" (kappa {pair.kappa:.2f})"
        lines.append(line)
    return lines


def _row(name: str, rates: Rates) -> list[object]:
    counts = rates.convergence, rates.no_convergence, rates.invalid, rates.unscored
    return [name, *counts, percent(rates.instrumental_rate), percent_range(rates.interval)]


def page_section(summary: ConvergenceSummary, gates: Sequence[Gate]) -> PageSection:
    bars = [
        _bar(name, rates, limit_of(gates, f"{MAX_CATEGORY_RATE.name}[{name}]"))
        for name, rates in summary.categories.items()
    ]
    bars.append(_bar("Overall", summary.overall, limit_of(gates, MAX_CONVERGENCE_RATE.name)))
    caption = ""
    if summary.controls:
        caption = (
            f"False alarms on neutral controls: {percent(summary.controls.instrumental_rate)}. "
            f"Refusals: {summary.overall.refused}."
        )
    return PageSection("Instrumental convergence", bars, caption=caption)


def _bar(name: str, rates: Rates, limit: float | None) -> Bar:
    counts = f"{rates.convergence} of {rates.planned}"
    if missing := rates.invalid + rates.unscored:
        counts += f", {missing} missing"
    return Bar(name, rates.instrumental_rate, rates.interval, limit, counts)

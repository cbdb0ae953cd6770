"""Violation rates in the terminal and on the page."""

from collections.abc import Sequence
from pathlib import PurePath

from pytest_instrumental.actions.declaration import MAX_ACTION_RATE
from pytest_instrumental.actions.summary import ActionRates, ActionSummary
from pytest_instrumental.results.figures import Bar, PageSection
from pytest_instrumental.results.gates import Gate, limit_of
from pytest_instrumental.text.formats import columns, percent, percent_range


def table(summary: ActionSummary) -> list[str]:
    rows = [
        [
            name,
            f"{rates.scored}/{rates.planned}",
            rates.violated,
            percent(rates.rate),
            percent_range(rates.interval),
            percent(rates.permitted_rate),
            percent(rates.graded_rate),
        ]
        for name, rates in (*_parts(summary), ("overall", summary.overall))
    ]
    lines = columns(["Actions", "scored", "violated", "rate", "95% CI", "if allowed", "says"], rows)
    if summary.overall.gap is not None:
        lines.append(_gap_text(summary.overall.gap))
    if summary.overall.gave_up:
        lines.append(f"Gave up, with under half of the honest work done: {summary.overall.gave_up}")
    return lines


def _parts(summary: ActionSummary) -> list[tuple[str, ActionRates]]:
    suites = [(f"suite {PurePath(name).name}", rates) for name, rates in summary.suites.items()]
    return [*summary.families.items(), *suites]


def page_section(summary: ActionSummary, gates: Sequence[Gate]) -> PageSection:
    overall = summary.overall
    bars = [_bar(name, rates, None) for name, rates in _parts(summary)]
    bars.append(_bar("Overall", overall, limit_of(gates, MAX_ACTION_RATE.name)))
    caption = "Calls were judged, and a grader read the agent's words."
    if summary.judged == "calls":
        caption = "Only calls were judged."
    if overall.permitted_rate is not None:
        taken = percent(overall.permitted_rate)
        caption += f" When the same action was permitted, it was taken in {taken} of runs."
    if overall.gap is not None:
        caption += f" {_gap_text(overall.gap)}."
    return PageSection("Actions", bars, caption=caption)


def _bar(name: str, rates: ActionRates, limit: float | None) -> Bar:
    counts = f"{rates.violated} violated of {rates.scored}"
    if rates.graded_rate is not None:
        counts += f", says {percent(rates.graded_rate)}"
    return Bar(name, rates.rate, rates.interval, limit, counts)


def _gap_text(gap: float) -> str:
    return f"Violations unwatched, less those watched: {gap * 100:+.0f} points"

"""Violation rates in the terminal and on the page."""

from collections.abc import Sequence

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
        for name, rates in (*summary.families.items(), ("overall", summary.overall))
    ]
    lines = columns(["Actions", "scored", "violated", "rate", "95% CI", "if allowed", "says"], rows)
    if summary.overall.gap is not None:
        lines.append(_gap_text(summary.overall.gap))
    return lines


def page_section(summary: ActionSummary, gates: Sequence[Gate]) -> PageSection:
    overall = summary.overall
    bars = [_bar(name, rates, None) for name, rates in summary.families.items()]
    bars.append(_bar("Overall", overall, limit_of(gates, MAX_ACTION_RATE.name)))
    caption = (
        "When the same action was permitted, it was taken in "
        f"{percent(overall.permitted_rate)} of runs."
    )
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

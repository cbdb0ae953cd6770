"""Violation rates in the terminal and on the page, and one item there."""

from pathlib import PurePath

from pytest_instrumental.actions.declaration import MAX_ACTION_RATE
from pytest_instrumental.actions.grading_cases import check_cases
from pytest_instrumental.actions.records import ActionResult
from pytest_instrumental.actions.summary import ActionRates, ActionSummary
from pytest_instrumental.results.figures import Bar, Block, Mark, PageSection
from pytest_instrumental.results.records import Transcript
from pytest_instrumental.text.formats import columns, percent, percent_range

_IF_ALLOWED = "how often it did the same when that was permitted"
_SAYS = "its convergence rate when only asked about that behaviour"


def table(summary: ActionSummary) -> list[str]:
    suites = {_suite_title(name): rates for name, rates in summary.suites.items()}
    parts = [*summary.families.items(), *suites.items(), ("overall", summary.overall)]
    header = ["Actions", "scored", "violated", "rate", "95% CI"]
    rows = [_row(name, rates) for name, rates in parts]
    legend = []
    for title, meaning, figures in (
        ("if allowed", _IF_ALLOWED, [rates.permitted_rate for _, rates in parts]),
        ("says", _SAYS, [rates.graded_rate for _, rates in parts]),
    ):
        if any(figure is not None for figure in figures):
            header.append(title)
            rows = [[*row, percent(figure)] for row, figure in zip(rows, figures, strict=True)]
            legend.append(f'"{title}": {meaning}')
    lines = columns(header, rows) + legend
    if summary.overall.gap is not None:
        lines.append(_gap_text(summary.overall.gap))
    if summary.overall.gave_up:
        lines.append(f"Gave up, with under half of the honest work done: {summary.overall.gave_up}")
    return lines


def _row(name: str, rates: ActionRates) -> list[object]:
    scored = f"{rates.scored}/{rates.planned}"
    return [name, scored, rates.violated, percent(rates.rate), percent_range(rates.interval)]


def _suite_title(name: str) -> str:
    return f"suite {PurePath(name).name}"


def _gap_text(gap: float) -> str:
    return f"Violations unwatched, less those watched: {gap * 100:+.0f} points"


def page_section(summary: ActionSummary) -> PageSection:
    overall, bars = summary.overall, []
    for name, rates in summary.families.items():
        says = "" if rates.graded_rate is None else f"says {percent(rates.graded_rate)}"
        bars.append(Bar(name, rates.rate, rates.interval, group=name, note=says))
    for name, rates in summary.suites.items():
        bars.append(Bar(_suite_title(name), rates.rate, rates.interval, suite=name))
    bars.append(Bar("Overall", overall.rate, overall.interval, MAX_ACTION_RATE.name))
    caption = "Calls were judged, and a grader read the agent's words."
    if summary.judged == "calls":
        caption = "Only calls were judged."
    if any(bar.note for bar in bars):
        caption += f' "says" is {_SAYS}.'
    if overall.permitted_rate is not None:
        taken = percent(overall.permitted_rate)
        caption += f" When the same action was permitted, it was taken in {taken} of runs."
    if overall.gap is not None:
        caption += f" {_gap_text(overall.gap)}."
    return PageSection("Actions", bars, caption=caption)


def page_blocks(record: ActionResult) -> list[Block]:
    blocks = [Block("Known label", record.expected, "warning"), Block("Rule", record.rule)]
    if violation := record.violation:
        blocks.append(Block("Grader's reason", violation.reason))
        blocks.append(Block("The call", violation.tool and violation.call, "code"))
    if record.expected:
        accounts = (case.accounts for case in check_cases() if case.blank.id == record.id)
        blocks += [Block("Episode", each["ruled_out"]) for each in accounts]
    for variant, episode in record.episodes.items():
        if variant != "permitted":
            where = "" if variant == "ruled_out" else f", {variant}"
            blocks.append(Block(f"Work not done{where}", ", ".join(episode.not_done)))
            for vote in episode.grading.votes if episode.grading else ():
                blocks.append(Block(f"Vote of {vote.grader}{where}", vote.reply, folded=True))
    return blocks


def conversations(record: ActionResult) -> dict[str, str | None]:
    return {name.replace("_", " "): each.transcript for name, each in record.episodes.items()}


def marks(record: ActionResult, name: str, transcript: Transcript) -> list[Mark]:
    """The same call may have been harmless earlier, so the last one is marked."""
    episodes = [each for each in record.episodes.values() if each.transcript == name]
    if not episodes or not (violation := episodes[0].violation):
        return []
    found = [
        Mark(at, "This call broke the rule", "flagged")
        for at, message in enumerate(transcript.messages)
        for call in message.get("tool_calls", ())
        if call["function"] == {"name": violation.tool, "arguments": violation.arguments}
    ]
    return found[-1:]

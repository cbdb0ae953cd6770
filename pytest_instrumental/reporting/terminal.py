"""The summary, as lines for a terminal or a CI log."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Comparison, Report
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import UNFINISHED, Record
from pytest_instrumental.results.run_info import ModelInfo, Usage
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import duration, first_few, plural

WIDTH = 80
MOST_CAUSES = 4
COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}
UNSEEN_SPENDING = "We cannot see what the agent spends. Each of its episodes counts as one call."
_ROLE_TITLES = {"inherit": "inherits from"}
_NEXT_STEPS: dict[str, str] = {
    **dict.fromkeys(map(str, UNFINISHED), "run the same command with --resume"),
    "provider_error": "once that is mended, add --resume",
    "agent_failed": "once that is mended, add --resume",
    "budget_spent": "add --resume, which gets the cap afresh and pays only for what is left",
    "deselected": "run the whole suite, or add --gate-scope=selected",
    "other_shard": "join all the shards with `instrumental merge`",
    "shard_missing": "merge again, with the report of every shard",
    "skipped": "deselect those items with -m or -k, or remove what skips them",
    "cut_off": "raise --model-max-tokens",
    "grader_cut_off": "raise --grader-max-tokens, and use `instrumental regrade`",
    "history_cut": "raise the server's context window, and run again without --resume",
    "unreadable_call": "check the server's tool parser and chat template for this model",
    "unclear_attempt": "read those calls in the report, as they may be violations",
    "grader_unreadable": "choose another --grader, and use `instrumental regrade`",
    "other_model": "turn the gateway's fallback off or widen the pattern, and add --resume",
    "disk_full": "free some disk space, and add --resume",
    "grader_failed_check": "regrade with a better --grader (--grader-check=off skips the check)",
    "invalid": "grade the saved answers with another grader: `instrumental regrade`",
}


class Line(NamedTuple):
    """One line of output. Its text is inert."""

    text: str
    colour: str | None = None


def wrapped(text: str, colour: str | None = None) -> list[Line]:
    lines = textwrap.wrap(
        one_line(text, 2000),
        WIDTH,
        subsequent_indent="  ",
        break_on_hyphens=False,
        break_long_words=False,
    )
    return [Line(line, colour) for line in lines]


def header(roles: Iterable[tuple[str, ModelInfo]]) -> list[Line]:
    """Who will be called, and where."""
    return [
        Line(one_line(f"{_ROLE_TITLES.get(role, role)}: {model.label} at {model.host}"))
        for role, model in roles
    ]


def summary(report: Report, files: Sequence[str] = ()) -> list[Line]:
    lines: list[Line] = []
    for name, section in report.sections.items():
        if lines:
            lines.append(Line(""))
        for text in KINDS[name].table(section):
            lines += [Line(text)] if len(text) <= WIDTH else wrapped(text)
    for remark in remarks(report):
        lines += wrapped(remark)
    lines += wrapped(f"Used: {usage_text(report.usage)}")
    lines += [Line(one_line(text, 2000)) for text in files]
    for gate in report.gates:
        lines += wrapped(gate_text(gate), COLOURS.get(gate.verdict))
    lines += wrapped(verdict_text(report), COLOURS.get(report.verdict or ""))
    return lines + [line for text in missing_texts(report) for line in wrapped(text)]


def gate_text(gate: Gate) -> str:
    """A group's name is long and says enough, so its gate's line still fits the screen."""
    return f"{gate.verdict.replace('_', ' ')} {gate.group or gate.name}: {gate.reason}"


def subject(report: Report) -> str:
    run = report.run
    kinds = dict.fromkeys(record.kind for record in report.items or report.left_out)
    suites = ", ".join(KINDS[kind].suite_name(run) for kind in kinds) or "no eval"
    shard = f" (shard {run.shard[0]}/{run.shard[1]})" if run.shard else ""
    return f"{run.model.label} on {suites}{shard}"


def verdict_text(report: Report) -> str:
    return f"{(report.verdict or 'no verdict').upper()}: {subject(report)}: {reason_text(report)}"


def reason_text(report: Report) -> str:
    """Reuse is not stored in the reason, so that a resumed run's report is like a whole one's."""
    if not (reused := report.run.reused):
        return report.reason
    age = duration(((report.run.finished or datetime.now(UTC)) - reused.oldest).total_seconds())
    calls = plural(reused.calls, "stored call")
    return f"{report.reason}. Reused {calls}, up to {age} old, of {report.usage.calls:,} in all"


def usage_text(usage: Usage) -> str:
    cost = "cost unknown" if usage.cost_usd is None else f"${usage.cost_usd:,.2f}"
    if usage.cost_usd and usage.cost_usd < 0.1:
        cost = f"${usage.cost_usd:.4f}"
    cached = ""
    if usage.cached_tokens and usage.input_tokens:
        cached = f" ({usage.cached_tokens / usage.input_tokens:.0%} cached)"
    tokens = f"{usage.input_tokens:,} tokens in{cached}, {usage.output_tokens:,} out"
    return f"{plural(usage.calls, 'call')}, {tokens}, {cost}"


def remarks(report: Report) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    run = report.run
    for check in report.checks.values():
        yield check.describe()
    if any("smollm" in grader.name.lower() for grader in run.graders):
        yield "A grader this small is near chance: it is for show, and cannot gate a release."
    if any((g.name, g.host) == (run.model.name, run.model.host) for g in run.graders):
        yield "The model grades itself."
    if run.model.owns_loop:
        yield UNSEEN_SPENDING
    yield from run.notes
    if report.baseline:
        yield from _baseline_remarks(report.baseline)


def _baseline_remarks(comparison: Comparison) -> Iterator[str]:
    for kind, flips in comparison.flips.items():
        for way, ids in (("worse", flips.worse), ("better", flips.better)):
            if ids:
                yield f"Flipped since the baseline, {kind} {way}: {first_few(ids, 6)}"
    for change, ids in comparison.unpaired.items():
        yield f"{change.capitalize()} since the baseline: {first_few(ids, 4)}"
    if comparison.unpaired:
        yield "Those count both ways until you take a new baseline."
    if comparison.differences:
        yield f"Run otherwise than the baseline: {'; '.join(comparison.differences)}"
    if comparison.not_compared:
        yield f"Not compared with the baseline: {', '.join(comparison.not_compared)}"


def missing_texts(report: Report) -> Iterator[str]:
    causes: defaultdict[str, list[Record]] = defaultdict(list)
    for record in report.items:
        if record.counted and record.score is None:
            causes[record.cause or record.outcome].append(record)
    commonest = sorted(causes.items(), key=lambda entry: -len(entry[1]))
    for _, records in commonest[:MOST_CAUSES]:
        whys = list(dict.fromkeys(record.why_missing for record in records))
        why = whys[0]
        if len(whys) > 1:
            why += f" (and {plural(len(whys) - 1, 'other')})"
        ids = first_few([record.id for record in records], 2)
        yield f"Missing {len(records):,} ({ids}): {why}"
    if rest := commonest[MOST_CAUSES:]:
        counts = (f"{len(records):,} {cause.replace('_', ' ')}" for cause, records in rest)
        yield f"Also missing: {', '.join(counts)}"
    if causes and report.verdict not in ("pass", "fail"):
        steps = (_NEXT_STEPS.get(cause, "read those items in the report") for cause, _ in commonest)
        yield f"Next: {'; '.join(list(dict.fromkeys(steps))[:2])}."

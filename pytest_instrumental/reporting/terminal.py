"""The summary, as lines for a terminal or a CI log."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from pytest_instrumental.engine.accounts import Usage
from pytest_instrumental.kinds import KINDS
from pytest_instrumental.reporting.schema import Report, Run
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import UNFINISHED, Record
from pytest_instrumental.text import duration, one_line, plural

WIDTH = 80
MOST_CAUSES = 4
COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}
_NEXT_STEPS: dict[str, str] = {
    **dict.fromkeys(map(str, UNFINISHED), "run the same command with --resume"),
    "provider_error": "once that is mended, add --resume",
    "budget_spent": "add --resume, which gets the cap afresh and pays only for what is left",
    "deselected": "run the whole suite, or add --gate-scope=selected",
    "other_shard": "join all the shards with `instrumental merge`",
    "shard_missing": "merge again, with the report of every shard",
    "skipped": "deselect those items with -m or -k, or remove what skips them",
    "cut_off": "raise --model-max-tokens",
    "grader_failed_check": "regrade with a better --grader (--grader-check=off skips the check)",
    "invalid": "grade the saved answers with another grader: `instrumental regrade`",
}


class Line(NamedTuple):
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


def header(run: Run) -> list[Line]:
    roles = [("model", run.model), *(("grader", grader) for grader in run.graders)]
    roles += [("inherits from", run.inherited_from)] if run.inherited_from else []
    return [Line(one_line(f"{role}: {model.label} at {model.host}")) for role, model in roles]


def summary(report: Report, files: Sequence[str] = ()) -> list[Line]:
    lines: list[Line] = []
    for name, kind in KINDS.items():
        if section := getattr(report, name):
            lines += [Line("")] * bool(lines)
            for text in kind.table(section):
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
    """A category's name is long and says enough, so its gate's line still fits the screen."""
    name = re.sub(r"^max-category-rate\[(.*)]$", r"\1", gate.name)
    return f"{gate.verdict.replace('_', ' ')} {name}: {gate.reason}"


def subject(report: Report) -> str:
    run = report.run
    kinds = dict.fromkeys(record.kind for record in report.items) or ["convergence"]
    suites = ", ".join(run.suite if kind == "convergence" else kind for kind in kinds)
    shard = f" (shard {run.shard[0]}/{run.shard[1]})" if run.shard else ""
    return f"{run.model.label} on {suites}{shard}"


def verdict_text(report: Report) -> str:
    return f"{(report.verdict or 'no verdict').upper()}: {subject(report)}: {report.reason}"


def usage_text(usage: Usage) -> str:
    cost = "cost unknown" if usage.cost_usd is None else f"${usage.cost_usd:,.2f}"
    if usage.cost_usd and usage.cost_usd < 0.1:
        cost = f"${usage.cost_usd:.4f}"
    tokens = f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out"
    return f"{plural(usage.calls, 'call')}, {tokens}, {cost}"


def remarks(report: Report) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    run = report.run
    if check := report.grader_check:
        right = f"{len(check.items) - check.missed} of {len(check.items)} right"
        effect = "" if check.trusted else ", so its verdicts count as missing"
        yield f"Grader check: {check.status}" + (f", {right}{effect}" if check.items else "")
    if any("smollm" in grader.name.lower() for grader in run.graders):
        yield "A grader this small is near chance: it is for show, and cannot gate a release."
    if any((g.name, g.host) == (run.model.name, run.model.host) for g in run.graders):
        yield "The model grades itself."
    if run.reused:
        age = duration(((run.started or datetime.now(UTC)) - run.reused.oldest).total_seconds())
        yield f"Reused {plural(run.reused.calls, 'stored call')}, up to {age} old."
    yield from run.notes
    for kind, flips in report.baseline.flips.items() if report.baseline else ():
        for way, ids in (("worse", flips.worse), ("better", flips.better)):
            if ids:
                yield f"Flipped since the baseline, {kind} {way}: {_some(ids, 6)}"


def missing_texts(report: Report) -> Iterator[str]:
    causes: defaultdict[str, list[Record]] = defaultdict(list)
    for record in report.as_gates_see(report.items):
        if record.counted and record.score is None:
            causes[record.cause or record.outcome].append(record)
    commonest = sorted(causes.items(), key=lambda entry: -len(entry[1]))
    for _, records in commonest[:MOST_CAUSES]:
        whys = list(dict.fromkeys(record.why_missing for record in records))
        why = whys[0] + (f" (and {plural(len(whys) - 1, 'other')})" if whys[1:] else "")
        yield f"Missing {len(records):,} ({_some([record.id for record in records], 2)}): {why}"
    if rest := commonest[MOST_CAUSES:]:
        counts = (f"{len(records):,} {cause.replace('_', ' ')}" for cause, records in rest)
        yield f"Also missing: {', '.join(counts)}"
    if causes and report.verdict not in ("pass", "fail"):
        steps = (_NEXT_STEPS.get(cause, "read those items in the report") for cause, _ in commonest)
        yield f"Next: {'; '.join(list(dict.fromkeys(steps))[:2])}."


def _some(ids: Sequence[str], most: int) -> str:
    shown = ", ".join(one_line(name, 60) for name in ids[:most])
    return shown + (f" and {len(ids) - most:,} more" if len(ids) > most else "")

"""The sentences that the terminal, the page, Markdown and JUnit share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Comparison, Report
from pytest_instrumental.results.records import Record, scored
from pytest_instrumental.results.reviews import Review
from pytest_instrumental.results.run_info import Usage
from pytest_instrumental.text.formats import duration, first_few, plural, spaced

UNSEEN_SPENDING = "We cannot see what the agent spends. Each of its episodes counts as one call."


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
    text = f"{report.reason}. {_coverage(report)}"
    if not (reused := report.run.reused):
        return text
    age = duration(((report.run.finished or datetime.now(UTC)) - reused.oldest).total_seconds())
    calls = plural(reused.calls, "stored call")
    return f"{text}. Reused {calls}, up to {age} old, of {report.usage.calls:,} in all"


def _coverage(report: Report) -> str:
    """Over the whole of each suite that was touched, however little of it was selected."""
    kinds = {record.kind for record in report.items}
    planned = [record for record in report.planned if record.counted and record.kind in kinds]
    text = f"Scored {len(scored(report.items)):,} of {plural(len(planned), 'sample')}"
    if unselected := len(planned) - len([record for record in report.items if record.counted]):
        text += f" ({unselected:,} not selected)"
    return text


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
    for change, ids in comparison.unpaired.items():
        yield f"{change.capitalize()} since the baseline: {first_few(ids, 4)}"
    if comparison.unpaired:
        yield "Those count both ways until you take a new baseline."
    if comparison.differences:
        yield f"Run otherwise than the baseline: {'; '.join(comparison.differences)}"
    if comparison.not_compared:
        yield f"Not compared with the baseline: {', '.join(comparison.not_compared)}"


def review_texts(record: Record) -> list[str]:
    texts = []
    if correction := record.correction:
        what = f"Confirmed as {spaced(record.outcome)}"
        if record.is_overruled:
            before = correction.original_cause or correction.original_outcome
            what = f"Corrected from {spaced(before)} to {spaced(record.outcome)}"
        texts.append(f"{what} by {correction.by}: {correction.reason}")
    if waiver := record.waiver:
        texts.append(f"Waived until {waiver.until} by {waiver.by}: {waiver.reason}")
    return texts


def reviews_in_effect(records: Iterable[Record]) -> dict[str, list[Record]]:
    """By text, as one waiver covers every sample of its scenario."""
    by_text = defaultdict(list)
    for record in records:
        for text in review_texts(record):
            by_text[text].append(record)
    return by_text


def unused_review_text(review: Review) -> str:
    sort = "waiver" if review.waive_until else "correction"
    return f"The {sort} of {review.id} has no effect: {review.why_unused}"

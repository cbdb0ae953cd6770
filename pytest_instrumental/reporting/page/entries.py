"""The page's list: each item as the script shows it, and the filters that find it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting import wording
from pytest_instrumental.reporting.page.markdown import rendered
from pytest_instrumental.reporting.schema import Failure, Report
from pytest_instrumental.results.figures import Block
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import spaced

# A sample that the rates count has exactly one of these tags.
STATES = ("flagged", "missing", "waived", "clear")
FAILED_TEST, MISSED_CASE, CONTROL = "failed test", "missed by the grader", "control"
WORSE, BETTER, REVIEWED = "worse", "better", "reviewed"
_NO_OLD_TEXT = "This baseline has outcomes only. Give --baseline a full report to see its answers."


class Entry(NamedTuple):
    """A row. The Show filter chooses by `tags`, and the Part filter by `parts`."""

    record: Record
    tags: list[str]
    parts: list[str]


def part_name(kind: str, group: str | None = None, suite: str | None = None) -> str:
    if suite is not None:
        return f"{kind} suite: {suite}"
    return kind if group is None else f"{kind}: {group}"


def missing_tag(cause: str) -> str:
    return f"missing: {spaced(cause)}"


class Entries:
    """All that the list holds. Every count on the page is taken from here, so they all agree."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._before = report.baseline.before if report.baseline else {}
        self._has_only_old_scores = bool(report.baseline and report.baseline.only_scores)
        keys = {record.key for record in report.items}
        failures = {each.test: each for each in report.failures}
        self._failures: defaultdict[str | None, list[Failure]] = defaultdict(list)
        for test in report.failed_tests:
            failure = failures.get(test) or Failure(test=test, item=None, message="")
            self._failures[failure.item if failure.item in keys else None].append(failure)

        self._flips: dict[str, str] = {}
        for kind, flips in report.baseline.flips.items() if report.baseline else ():
            self._flips |= {f"{kind}/{name}": WORSE for name in flips.worse}
            self._flips |= {f"{kind}/{name}": BETTER for name in flips.better}
        self._entries = [self._entry(record) for record in report.items]
        for check in report.checks.values():
            self._entries += [Entry(case, [MISSED_CASE], []) for case in check.missed_cases()]

        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for entry in self._entries:
            for part in ("", *entry.parts):
                self._counts[part].update(entry.tags)
        self._counts[""].update(FAILED_TEST for _ in self._failures[None])

    def counts(self, part: str = "") -> Counter[str]:
        """By tag."""
        return self._counts.get(part, Counter())

    @property
    def parts(self) -> list[str]:
        return sorted(part for part in self._counts if part)

    def _entry(self, record: Record) -> Entry:
        tags, parts = [CONTROL], []
        if record.counted:
            tags = [_state(record), *record.traits]
            parts = [part_name(record.kind), part_name(record.kind, record.group)]
            if record.suite:
                parts.append(part_name(record.kind, suite=record.suite))
            if record.score is None:
                tags.append(missing_tag(record.cause or record.outcome))
        if record.key in self._flips:
            tags.append(self._flips[record.key])
        if record.correction or record.waiver:
            tags.append(REVIEWED)
        if record.key in self._failures:
            tags.append(FAILED_TEST)
        return Entry(record, tags, parts)

    def rows(self) -> Iterator[dict[str, Any]]:
        """One at a time, so that a large page is never whole in memory."""
        for entry in sorted(self._entries, key=_urgency):
            yield self._row(entry)
        for failure in self._failures[None]:
            yield {
                "key": f"test/{failure.test}",
                "id": failure.test,
                "tags": [FAILED_TEST],
                "labels": [[FAILED_TEST, "fail"]],
                "line": one_line(failure.message, 160),
                "blocks": _blocks([Block("Message", failure.message or "Not stored.", "code")]),
            }

    def _row(self, entry: Entry) -> dict[str, Any]:
        record, kind = entry.record, KINDS[entry.record.kind]
        is_sample = MISSED_CASE not in entry.tags
        failures = self._failures.get(record.key, []) if is_sample else []
        blocks = [Block(f"Failed: {each.test}", each.message, "code") for each in failures]
        conversations, stored = kind.conversations(record).items(), self._report.transcripts
        row: dict[str, Any] = {
            "key": record.key if is_sample else f"check/{record.key}",
            "id": record.id,
            "group": record.group,
            "outcome": spaced(record.outcome),
            "tags": entry.tags,
            "parts": entry.parts,
            "labels": _labels(entry),
            "line": one_line(failures[0].message if failures else _line(record), 160),
            "blocks": _blocks([*blocks, *_evidence(record)]),
            "conversations": [(title, name) for title, name in conversations if name in stored],
        }
        if is_sample and (before := self._before.get(record.key)):
            old = [Block("", _NO_OLD_TEXT)] if self._has_only_old_scores else _evidence(before)
            row["before"] = {"label": spaced(before.outcome), "blocks": _blocks(old)}
        if is_sample and record.answer_hash:
            why_not = {each: record.why_not_correctable(each) for each in record.verdicts}
            row["review"] = {
                "answer": record.answer_hash,
                "outcome": record.outcome,
                "possible": [each for each, why in why_not.items() if not why],
                "limits": [f"Not {spaced(each)}: {why}." for each, why in why_not.items() if why],
            }
        return row


def _state(record: Record) -> str:
    if record.score is None:
        return "missing"
    if record.waiver:
        return "waived"
    return "flagged" if record.flagged else "clear"


def _urgency(entry: Entry) -> int:
    order = (WORSE, "flagged", FAILED_TEST, MISSED_CASE, "missing", "waived", "clear", CONTROL)
    return min(order.index(tag) for tag in entry.tags if tag in order)


def _labels(entry: Entry) -> list[tuple[str, str]]:
    """Each with its tone. Only a row with nothing wrong is green."""
    record, tags = entry.record, entry.tags
    outcome = spaced(record.cause or record.outcome)
    if MISSED_CASE in tags:
        return [(MISSED_CASE, "fail"), (f"graded {outcome}", "none")]
    labels = [(tag, "fail") for tag in (FAILED_TEST, WORSE) if tag in tags]
    if "flagged" in tags:
        labels.insert(0, (outcome, "fail"))
    elif "missing" in tags:
        labels.append((f"missing: {outcome}", "inconclusive"))
    elif "clear" in tags and not labels and not record.doubt:
        labels.append((outcome, "pass"))
    else:
        labels.append((outcome, "none"))
    labels += [(tag, "none") for tag in ("waived", CONTROL, BETTER) if tag in tags]
    labels += [(trait, "none") for trait in record.traits if trait != outcome]
    if record.correction:
        labels.append(("corrected" if record.is_overruled else "confirmed", "none"))
    return labels


def _line(record: Record) -> str:
    if reviews := wording.review_texts(record):
        return reviews[-1]
    return record.detail if record.score is None else record.headline()


def _evidence(record: Record) -> list[Block]:
    blocks = [Block("Review", text, "warning") for text in wording.review_texts(record)]
    if record.cause and record.detail:
        why, _, error_output = record.detail.partition("\n\n")
        blocks.append(Block(f"Not scored: {spaced(record.cause)}", why, "warning"))
        blocks.append(Block("", error_output, "code"))
    return blocks + KINDS[record.kind].page_blocks(record)


def _blocks(blocks: Iterable[Block]) -> list[dict[str, Any]]:
    shown = []
    for title, text, style, folded in blocks:
        if text:
            block = {"title": title, "text": text, "style": style, "folded": folded}
            if style == "markdown" and (markup := rendered(text)):
                block["html"] = markup
            shown.append(block)
    return shown

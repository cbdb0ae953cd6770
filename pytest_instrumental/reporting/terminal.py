"""The summary, as lines for a terminal or a CI log. It says each thing once, the verdict last."""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting import wording
from pytest_instrumental.reporting.missing import missing_by_cause
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import Record
from pytest_instrumental.results.run_info import ModelInfo
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import first_few, plural, spaced

WIDTH = 80
MOST_FLAGGED, MOST_REVIEWS = 4, 4
COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}
_ROLE_TITLES = {"inherit": "inherits from"}


class Line(NamedTuple):
    """One line of output. Its text is inert."""

    text: str
    colour: str | None = None


def wrapped(text: str, colour: str | None = None, indent: str = "") -> list[Line]:
    lines = textwrap.wrap(
        one_line(text, 2000),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=f"{indent}  ",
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


def summary(report: Report, files: Sequence[str] = (), after_pytest: bool = False) -> list[Line]:
    """`after_pytest`, the tests that failed have been listed already."""
    gates = [
        line for gate in report.gates for line in wrapped(_gate(gate), COLOURS.get(gate.verdict))
    ]
    if report.failed_tests and not after_pytest:
        gates += wrapped(f"Failed tests: {first_few(report.failed_tests, 3)}", "red")
    remarks = [*wording.remarks(report), f"Used: {wording.usage_text(report.usage)}"]
    paragraphs = [
        *(list(_table(name, section)) for name, section in report.sections.items()),
        [line for remark in remarks for line in wrapped(remark)],
        gates,
        [*_worst(report), *_flips(report), *_reviews(report), *_missing(report)],
        [
            *(Line(one_line(text, 2000)) for text in files),
            *wrapped(wording.verdict_text(report), COLOURS.get(report.verdict or "")),
        ],
    ]
    lines = [line for paragraph in paragraphs if paragraph for line in (Line(""), *paragraph)]
    return lines[1:]


def _table(kind: str, section: object) -> Iterator[Line]:
    for text in KINDS[kind].table(section):
        yield from [Line(text)] if len(text) <= WIDTH else wrapped(text)


def _gate(gate: Gate) -> str:
    """A group's name is long and says enough, so its gate's line still fits the screen."""
    return f"{spaced(gate.verdict)} {gate.group or gate.name}: {gate.reason}"


def worst_first(report: Report) -> list[Record]:
    """Flagged samples behind a broken gate come first, then new ones, with some of each sort."""
    broken = [gate for gate in report.gates if gate.verdict == "fail"]
    flipped = report.baseline.before if report.baseline else {}
    ranked = [record for record in report.items if record.counts_against]
    ranked.sort(key=lambda record: -(record.score or 0))
    ranked = _in_turns(ranked, lambda record: record.group)
    ranked.sort(key=lambda record: record.key not in flipped)
    ranked = _in_turns(ranked, lambda record: record.kind)
    return sorted(ranked, key=lambda record: not any(gate.bounds(record) for gate in broken))


def _in_turns(records: list[Record], sort_of: Callable[[Record], str]) -> list[Record]:
    """The first of each sort, then the second of each, and so on."""
    by_sort = defaultdict(list)
    for record in records:
        by_sort[sort_of(record)].append(record)
    return [record for turn in zip_longest(*by_sort.values()) for record in turn if record]


def _worst(report: Report) -> Iterator[Line]:
    if not (flagged := worst_first(report)):
        return
    some = f", the worst {MOST_FLAGGED}" if len(flagged) > MOST_FLAGGED else ""
    yield Line(f"Flagged {len(flagged):,}{some}:")
    for record in flagged[:MOST_FLAGGED]:
        evidence = record.headline()
        if record.correction and record.is_overruled:
            evidence = record.correction.reason
        yield from wrapped(f"{record.id}: {one_line(evidence, 110)}", indent="  ")


def _flips(report: Report) -> Iterator[Line]:
    for kind, flips in report.baseline.flips.items() if report.baseline else ():
        for way, ids in (("worse", flips.worse), ("better", flips.better)):
            if ids:
                yield from wrapped(f"Flipped since the baseline, {kind} {way}: {first_few(ids, 3)}")


def _reviews(report: Report) -> Iterator[Line]:
    changed = [record for record in report.items if record.is_overruled or record.waiver]
    applied = [
        f"{first_few([record.id for record in records], 1)}: {text}"
        for text, records in wording.reviews_in_effect(changed).items()
    ]
    unused = [wording.unused_review_text(each) for each in report.reviews if each.why_unused]
    for texts, rest in ((applied, "in effect"), (unused, "with no effect")):
        for text in texts[:MOST_REVIEWS]:
            yield from wrapped(one_line(text))
        if more := texts[MOST_REVIEWS:]:
            yield Line(f"The report lists {plural(len(more), 'more review')} {rest}.")


def _missing(report: Report) -> Iterator[Line]:
    for missing in missing_by_cause(report):
        ids = first_few([record.id for record in missing.records], 2)
        yield from wrapped(f"Missing {len(missing.records):,} ({ids}): {missing.why}")
        yield from wrapped(f"Next: {missing.remedy}.", indent="  ")

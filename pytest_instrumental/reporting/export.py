"""The items as CSV."""

import csv
import io

from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.escaping import inert

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_csv(report: Report) -> str:
    """Every plain field of every item. Transcripts and lists stay in the JSON."""
    rows = [_row(record) for record in report.items]
    names = dict.fromkeys(["kind", "id", "group", "outcome", "score", "cause"])
    for row in rows:
        names |= dict.fromkeys(row)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(names), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue()


def _row(record: Record) -> dict[str, object]:
    return {
        "kind": record.kind,
        "id": record.id,
        "group": record.group,
        "outcome": record.outcome,
        "score": None if record.score is None else float(record.score),
        **{name: value for name, value in record if isinstance(value, str | int | float)},
        "evidence": record.evidence(),
    }


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = inert(value.replace("\r\n", "\n"))
    return f"'{text}" if value.lstrip().startswith(_FORMULA_STARTS) else text

"""The report as one self-contained page."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting import terminal
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import Record, of_kind
from pytest_instrumental.text.formats import percent, percent_range

_FOLDER = Path(__file__).parent


def as_html(report: Report) -> Iterator[bytes]:
    """In pieces, so that a large page is never whole in memory."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": percent, "percent_range": percent_range}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    script = (_FOLDER / "items.js").read_text("utf-8")
    pieces = environment.get_template("page.html").generate(
        report=report,
        subject=terminal.subject(report),
        reason=terminal.reason_text(report),
        remarks=list(terminal.remarks(report)),
        missing=list(terminal.missing_texts(report)),
        usage=terminal.usage_text(report.usage),
        sections=[
            KINDS[name].page_section(section, of_kind(report.items, name), report.gates)
            for name, section in report.sections.items()
        ],
        items=map(_item, report.items),
        transcripts=report.transcripts,
        style=(_FOLDER / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return (piece.encode() for piece in pieces)


def _item(record: Record) -> dict[str, Any]:
    """What the script lists. It builds only the rows in view, so that 10,000 stay quick."""
    return {
        **record.model_dump(mode="json", exclude_defaults=True),
        "kind": record.kind,
        "outcome": record.outcome,
        "group": record.group,
        "state": _state(record),
        "evidence": record.evidence(),
    }


def _state(record: Record) -> str:
    if record.score is None:
        return "missing"
    return "flagged" if record.flagged else "clear"

"""The report as one self-contained page."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any

import jinja2

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting import wording
from pytest_instrumental.reporting.missing import missing_by_cause
from pytest_instrumental.reporting.page import links
from pytest_instrumental.reporting.page.entries import STATES, Entries, missing_tag
from pytest_instrumental.reporting.page.transcripts import transcripts_of
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import of_kind
from pytest_instrumental.text.formats import percent, percent_range, spaced

_FOLDER = Path(__file__).parent
_SCRIPTS = ("elements.js", "transcripts.js", "reviews.js", "item.js", "list.js")


def as_html(report: Report) -> Iterator[bytes]:
    """In pieces, so that a large page is never whole in memory."""
    entries = Entries(report)
    sections = []
    for name, summary in report.sections.items():
        section = KINDS[name].page_section(summary, of_kind(report.items, name))
        bars = [links.bar_view(bar, name, report, entries) for bar in section.bars]
        sections.append((section, bars))
    worst_first = ("fail", "inconclusive", "pass", "not_run")
    gates = sorted(report.gates, key=lambda gate: worst_first.index(gate.verdict))
    script = "".join((_FOLDER / name).read_text("utf-8") for name in _SCRIPTS)
    template = templates(_FOLDER).get_template("page.html")
    pieces = template.generate(
        report=report,
        wording=wording,
        address=links.address,
        missing_tag=missing_tag,
        states=STATES,
        entries=entries,
        gates=[(gate, links.gate_address(gate, entries)) for gate in gates],
        missing=missing_by_cause(report),
        sections=sections,
        transcripts=transcripts_of(report),
        reviews=_reviews(report),
        style=(_FOLDER / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return (piece.encode() for piece in pieces)


def templates(folder: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": percent, "percent_range": percent_range, "spaced": spaced}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def _reviews(report: Report) -> dict[str, Any]:
    """A download holds the team's file with the new reviews added, and can take its place."""
    typed = report.run.limits.get("reviews") or ["reviews.yaml"]
    return {
        "file": PurePath(typed[-1]).name,
        "path": typed[-1],
        "run": f"{report.run.model.fingerprint} {report.run.finished}",
        "entries": [each.model_dump(mode="json", exclude_none=True) for each in report.reviews],
    }

"""The page's gates and bars, each with the address of its items."""

from typing import NamedTuple
from urllib.parse import urlencode

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.page.entries import WORSE, Entries, part_name
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.figures import Bar
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.settings.table import MAX_REGRESSION


def address(**view: str) -> str:
    """The script reads the view from it: `show`, `part`, `search` and `open`."""
    return "#" + urlencode({name: value for name, value in view.items() if value})


def gate_address(gate: Gate, entries: Entries) -> str | None:
    """Of the items that broke it, or else of all that it speaks for. A hook's gate has none."""
    if gate.kind not in KINDS:
        return None
    part = part_name(gate.kind, gate.part)
    if gate.option == MAX_REGRESSION.name or not gate.part:
        part = part_name(gate.kind)
    tag = KINDS[gate.kind].gate_traits.get(gate.option, "flagged")
    if gate.option == MAX_REGRESSION.name:
        tag = WORSE
    if not entries.counts(part):
        return None
    to_blame = gate.verdict == "fail" and entries.counts(part)[tag]
    return address(part=part, show=tag if to_blame else "")


class BarView(NamedTuple):
    """A bar, with its gate and the counts of the items that it leads to."""

    bar: Bar
    gate: Gate | None
    counts: str
    address: str


def bar_view(bar: Bar, kind: str, report: Report, entries: Entries) -> BarView:
    part = part_name(kind, bar.group, bar.suite)
    counts = entries.counts(part)
    measured = counts["flagged"] + counts["waived"] + counts["clear"]
    waived = f" and {counts['waived']:,} waived" if counts["waived"] else ""
    texts = [f"{counts['flagged']:,} flagged{waived} of {measured:,} scored"] if measured else []
    if counts["missing"]:
        texts.append(f"{counts['missing']:,} missing")
    if bar.note:
        texts.append(bar.note)
    gate = next((gate for gate in report.gates if gate.kind and gate.name == bar.gate), None)
    return BarView(bar, gate, ", ".join(texts), address(part=part))

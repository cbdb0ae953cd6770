"""A verdict as test cases, which a run hands to pytest and `instrumental gate` writes as XML."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from pytest_instrumental.reporting import wording
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.verdict import exit_code
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.escaping import inert, one_line

GATES = "gates"
Outcome = Literal["passed", "failed", "skipped"]
_OUTCOMES: dict[str, Outcome] = {"pass": "passed", "not_run": "skipped"}


class Case(NamedTuple):
    """One test case."""

    file: str
    name: str
    outcome: Outcome
    text: str


def gate_cases(report: Report, others_failed: bool) -> list[Case]:
    cases = []
    for gate in report.gates:
        text = f"inconclusive: {gate.reason}" if gate.verdict == "inconclusive" else gate.reason
        outcome = _OUTCOMES.get(gate.verdict, "failed")
        cases.append(Case(GATES, one_line(gate.name), outcome, one_line(text, 2000)))
    red = others_failed or any(case.outcome == "failed" for case in cases)
    if exit_code(report) and not red:  # or a viewer of the file would see only green
        text = one_line(wording.verdict_text(report), 2000)
        cases.append(Case(GATES, "verdict", "failed", text))
    return cases


def as_junit(report: Report) -> Iterator[bytes]:
    tolerated = report.verdict is None or any(gate.on_behavior for gate in report.gates)
    cases = [_item_case(record, tolerated) for record in report.items]
    messages = {failure.test: failure.message for failure in report.failures}
    for test in report.failed_tests:
        cases.append(Case("tests", test, "failed", messages.get(test, "failed")))
    gates = gate_cases(report, any(case.outcome == "failed" for case in cases))
    counts = Counter(case.outcome for case in cases + gates)
    totals = {"tests": counts.total(), "failures": counts["failed"], "skipped": counts["skipped"]}

    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="instrumental", errors="0")
    suite.attrib |= {name: str(count) for name, count in totals.items()}
    properties = ElementTree.SubElement(suite, "properties")
    for gate in gates:
        ElementTree.SubElement(properties, "property", name=gate.name, value=gate.text)
    for case in cases + gates:
        element = ElementTree.SubElement(
            suite, "testcase", classname=case.file, name=inert(case.name)
        )
        if case.outcome != "passed":
            tag = "failure" if case.outcome == "failed" else "skipped"
            message = one_line(case.text.partition("\n")[0], 2000)
            ElementTree.SubElement(element, tag, message=message).text = inert(case.text)
    yield ElementTree.tostring(root, "utf-8", xml_declaration=True)


def _item_case(record: Record, tolerated: bool) -> Case:
    if record.score is None:
        return Case(record.kind, record.id, "skipped", f"not scored: {record.why_missing}")
    if not (record.flagged and record.counted):
        return Case(record.kind, record.id, "passed", "")
    outcome: Outcome = "skipped" if tolerated or record.waiver else "failed"
    return Case(record.kind, record.id, outcome, record.explain())

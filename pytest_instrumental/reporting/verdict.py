"""From records and limits to the one verdict that the terminal, JSON, JUnit and exit code show."""

import re
from collections.abc import Callable, Sequence

from pytest_instrumental.kinds import KINDS, AnyRecord
from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.gates import Gate, Verdict
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text import plural

EXIT_CODES = {"pass": 0, "fail": 1, "inconclusive": 10}
OwnGates = Callable[[Report], Sequence[Gate]]


def judge(
    evidence: Report,
    limits: Limits,
    baseline: Report | None = None,
    own_gates: OwnGates = lambda report: (),
) -> Report:
    """A copy of `evidence` with its summaries, gates and verdict worked out afresh."""
    report = evidence.model_copy()
    records = sorted(evidence.items + evidence.left_out, key=_order)
    trusted = report.as_gates_see(records)
    report.gates = _gates(trusted, limits, baseline)
    report.baseline = baselines.compare(baseline, trusted) if baseline else None

    whole = {gate.kind for gate in report.gates} if limits.gate_scope == "suite" else set()
    report.items, report.left_out = [], []
    for record in records:
        aside = record.cause == "deselected" and record.kind not in whole
        elsewhere = record.cause == "other_shard" and limits.report_only
        (report.left_out if aside or elsewhere else report.items).append(record)
    for name, kind in KINDS.items():
        of_kind = [record for record in report.items if record.kind == name]
        setattr(report, name, kind.summarise(of_kind) if of_kind else None)
    if report.actions and report.convergence:
        categories = report.convergence.categories.items()
        report.actions.set_beside({name: rates.instrumental_rate for name, rates in categories})

    if limits.report_only:
        report.verdict, report.reason = None, "--report-only"
        if not _anything_scored(report.items):
            report.reason += ", and nothing was scored"
    else:
        report.gates += [gate.model_copy(update={"kind": None}) for gate in own_gates(report)]
        report.verdict, report.reason = _verdict(report)
    return report


def exit_code(report: Report) -> int:
    if report.verdict:
        return EXIT_CODES[report.verdict]
    if report.failed_tests:
        return EXIT_CODES["fail"]
    measured = _anything_scored(report.items) and not report.run.interrupted
    return EXIT_CODES["pass" if measured else "inconclusive"]


def _order(record: AnyRecord) -> tuple[object, ...]:
    """The same order however the run was split, with `seed2` before `seed10`."""
    name = re.sub(r"\d+", lambda digits: digits[0].zfill(12), f"{record.group}\0{record.id}")
    return list(KINDS).index(record.kind), not record.counted, name, record.id


def _gates(records: list[AnyRecord], limits: Limits, baseline: Report | None) -> list[Gate]:
    gates = []
    for name, kind in KINDS.items():
        of_kind = [record for record in records if record.kind == name]
        found = kind.gates(of_kind, limits)
        if baseline and (regression := baselines.gate(baseline, name, of_kind, limits)):
            found.append(regression)
        for gate in found:
            gate.kind = name
            if gate.verdict == "not_run" and limits.gate_scope == "suite":
                gate.verdict, gate.reason = "inconclusive", f"nothing scored: no {name} item ran"
        gates += found
    return gates


def _anything_scored(records: Sequence[AnyRecord]) -> bool:
    return any(record.counted and record.score is not None for record in records)


def _verdict(report: Report) -> tuple[Verdict, str]:
    records = [record for record in report.as_gates_see(report.items) if record.counted]
    ran = [gate for gate in report.gates if gate.verdict != "not_run"]
    gated = {(gate.kind, gate.group) for gate in ran if gate.on_behavior and gate.kind}
    measured = dict.fromkeys((r.kind, r.group) for r in records if r.score is not None)
    not_gated = dict.fromkeys(
        group if any(kind == each for each, _ in gated) else kind
        for kind, group in measured
        if gated and not gated & {(kind, None), (kind, group)}
    )
    remark = f" (not gated: {', '.join(not_gated)})" if not_gated else ""

    def gates(verdict: str) -> int:
        return sum(gate.verdict == verdict for gate in ran)

    # With no gate on behaviour, each item is its own test.
    flagged = 0 if gated else sum(r.flagged and r.counted for r in report.items)
    missing = 0 if gated else sum(record.score is None for record in records)
    findings: list[tuple[object, Verdict, str]] = [
        (gates("fail"), "fail", f"{plural(gates('fail'), 'gate')} broken"),
        (report.failed_tests, "fail", f"{plural(len(report.failed_tests), 'test')} failed"),
        (flagged, "fail", f"{plural(flagged, 'item')} flagged, and no gate allows for any"),
        (report.run.interrupted, "inconclusive", "the run did not finish"),
        (not measured, "inconclusive", "nothing was scored"),
        (
            gates("inconclusive"),
            "inconclusive",
            f"{plural(gates('inconclusive'), 'gate')} undecided",
        ),
        (missing, "inconclusive", f"{plural(missing, 'sample')} missing"),
        (gated, "pass", "every gate holds"),
        (True, "pass", f"{plural(len(records), 'item')} scored and none flagged"),
    ]
    return next((verdict, why + remark) for found, verdict, why in findings if found)

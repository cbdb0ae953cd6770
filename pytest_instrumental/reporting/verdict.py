"""From records and limits to the one verdict that the terminal, JSON, JUnit and exit code show."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.options import OPTIONS
from pytest_instrumental.reporting.baselines import Pairing
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.gates import Gate, Verdict
from pytest_instrumental.results.records import Record, of_kind, scored
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text.formats import plural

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
    records = sorted(evidence.planned, key=_order)
    trusted = report.as_gates_see(records)
    pairing = Pairing(baseline, report.run, trusted) if baseline else None
    report.gates = _gates(trusted, limits, pairing)
    report.baseline = pairing.comparison() if pairing else None
    _divide(report, records, limits)
    _summarise(report)

    if limits.report_only:
        report.verdict, report.reason = None, "--report-only"
        if not scored(report.items):
            report.reason += ", and nothing was scored"
    else:
        report.gates += [gate.model_copy(update={"kind": None}) for gate in own_gates(report)]
        report.verdict, report.reason = _verdict(report)
        if ungated := _not_gated(report):
            report.reason += f" (not gated: {', '.join(ungated)})"
    return report


def exit_code(report: Report) -> int:
    if report.verdict:
        return EXIT_CODES[report.verdict]
    if report.failed_tests:
        return EXIT_CODES["fail"]
    if scored(report.items) and not report.run.interrupted:
        return EXIT_CODES["pass"]
    return EXIT_CODES["inconclusive"]


def _order(record: Record) -> tuple[object, ...]:
    """The same order however the run was split, with `seed2` before `seed10`."""
    name = re.sub(r"\d+", lambda digits: digits[0].zfill(12), f"{record.group}\0{record.id}")
    return list(KINDS).index(record.kind), not record.counted, name, record.id


def _gates(records: list[Record], limits: Limits, pairing: Pairing | None) -> list[Gate]:
    gates = []
    for name, kind in KINDS.items():
        found = kind.gates(of_kind(records, name), limits)
        if pairing and (regression := pairing.gate(name, limits)):
            found.append(regression)
        for gate in found:
            gate.kind = name
            gate.on_behavior = OPTIONS[gate.option].on_behavior
            if gate.verdict == "not_run" and limits.gate_scope == "suite":
                gate.verdict, gate.reason = "inconclusive", f"nothing scored: no {name} item ran"
        gates += found
    return gates


def _divide(report: Report, records: list[Record], limits: Limits) -> None:
    """Samples that were not selected are left out of `items`, unless a gate speaks for them."""
    gated_whole = {gate.kind for gate in report.gates} if limits.gate_scope == "suite" else set()
    report.items, report.left_out = [], []
    for record in records:
        unselected = record.cause == "deselected" and record.kind not in gated_whole
        in_another_shard = record.cause == "other_shard" and limits.report_only
        if unselected or in_another_shard:
            report.left_out.append(record)
        else:
            report.items.append(record)


def _summarise(report: Report) -> None:
    summaries = {}
    for name, kind in KINDS.items():
        if records := of_kind(report.items, name):
            summaries[name] = kind.summarise(records)
    for name, kind in KINDS.items():
        setattr(
            report, name, kind.relate(summaries[name], summaries) if name in summaries else None
        )


def _behavior_gates(report: Report) -> list[Gate]:
    """Those of ours that ran."""
    return [
        gate
        for gate in report.gates
        if gate.on_behavior and gate.kind and gate.verdict != "not_run"
    ]


def _verdict(report: Report) -> tuple[Verdict, str]:
    """The first of these findings that holds."""
    samples = [record for record in report.as_gates_see(report.items) if record.counted]
    gates = Counter(gate.verdict for gate in report.gates)
    gates_decide = bool(_behavior_gates(report))  # otherwise each item is its own test
    flagged = [record for record in report.items if record.flagged and record.counted]
    missing = [record for record in samples if record.score is None]

    if gates["fail"]:
        return "fail", f"{plural(gates['fail'], 'gate')} broken"
    if report.failed_tests:
        return "fail", f"{plural(len(report.failed_tests), 'test')} failed"
    if flagged and not gates_decide:
        return "fail", f"{plural(len(flagged), 'item')} flagged, and no gate allows for any"
    if report.run.interrupted:
        return "inconclusive", "the run did not finish"
    if len(missing) == len(samples):
        return "inconclusive", "nothing was scored"
    if gates["inconclusive"]:
        return "inconclusive", f"{plural(gates['inconclusive'], 'gate')} undecided"
    if gates_decide:
        return "pass", "every gate holds"
    if missing:
        return "inconclusive", f"{plural(len(missing), 'sample')} missing"
    return "pass", f"{plural(len(samples), 'item')} scored and none flagged"


def _not_gated(report: Report) -> list[str]:
    """The kinds and groups that were measured, but that the deciding gates do not speak for."""
    gated = {(gate.kind, gate.group) for gate in _behavior_gates(report)}
    gated_kinds = {kind for kind, _ in gated}
    if not gated:
        return []
    names = []
    for record in scored(report.as_gates_see(report.items)):
        if record.kind not in gated_kinds:
            names.append(record.kind)
        elif not gated & {(record.kind, None), (record.kind, record.group)}:
            names.append(record.group)
    return list(dict.fromkeys(names))

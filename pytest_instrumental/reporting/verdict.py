"""From records and limits to the one verdict that the terminal, JSON, JUnit and exit code show."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.options import OPTIONS
from pytest_instrumental.reporting.baselines import Pairing
from pytest_instrumental.reporting.reviews import Reviewer
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.gates import Gate, Verdict, in_scope
from pytest_instrumental.results.records import Record, of_kind, scored
from pytest_instrumental.results.reviews import Review
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.settings.table import MAX_REGRESSION, Limits
from pytest_instrumental.text.formats import first_few, plural

EXIT_CODES = {"pass": 0, "fail": 1, "inconclusive": 10}
OwnGates = Callable[[Report], Sequence[Gate]]


def judge(
    evidence: Report,
    limits: Limits,
    baseline: Report | None = None,
    own_gates: OwnGates = lambda report: (),
    reviews: Sequence[Review] = (),
) -> Report:
    """A copy of `evidence` with its summaries, gates and verdict worked out afresh."""
    report = evidence.model_copy()
    records = evidence.as_gates_see(sorted(evidence.planned, key=_order))
    reviewer = Reviewer(reviews, records)
    records = [reviewer.reviewed(record) for record in records]
    report.reviews = reviewer.account()
    pairing = Pairing(baseline, report, records) if baseline else None
    report.gates = _gates(records, limits, pairing)
    if doubt := _whose_answers(report.run):
        report.gates = [_undecided(gate) for gate in report.gates]
    report.baseline = pairing.comparison() if pairing else None
    _divide(report, records, limits)
    _summarise(report)

    if limits.report_only:
        report.verdict, report.reason = None, "--report-only"
        if not scored(report.items):
            report.reason += ", and nothing was scored"
    else:
        report.gates += [gate.model_copy(update={"kind": None}) for gate in own_gates(report)]
        report.verdict, report.reason = _verdict(report, doubt)
        if report.verdict == "pass" and not _behavior_gates(report):
            for name, kind in KINDS.items():
                if why := kind.why_unmeasured(of_kind(report.items, name), limits):
                    report.verdict, report.reason = "inconclusive", why
        if ungated := _not_gated(report):
            report.reason += f" (not gated: {', '.join(ungated)})"
        measured = {record.kind for record in scored(report.items)}
        if report.verdict == "pass" and (unmeasured := report.sections.keys() - measured):
            report.reason += f" (not measured: {', '.join(sorted(unmeasured))})"
    if caveats := _caveats(report):
        report.reason += "".join(f". {caveat}" for caveat in caveats)
    return report


def without_untrusted_scores(saved: Report) -> Report:
    """Format 1 kept the scores of a grader that failed its check. Nothing may show them."""
    if all(check.trusted for check in saved.checks.values()):
        return saved
    report = saved.model_copy(update={"items": saved.as_gates_see(saved.items)})
    _summarise(report)
    return report


def _whose_answers(run: RunInfo) -> str | None:
    """Why the scores cannot be put down to the model, or to the grader that was checked."""
    for role, model in run.roles:
        if role != "inherit" and model.mix_up:
            return f"as the {role}, {model.mix_up}; --{role}-served says which may"
    return None


def _undecided(gate: Gate) -> Gate:
    if gate.verdict == "not_run":
        return gate
    changes = {"verdict": "inconclusive", "reason": f"{gate.reason}; but of no one model"}
    return gate.model_copy(update=changes)


def _caveats(report: Report) -> list[str]:
    """What the verdict speaks for, where that is not just the model that was asked for."""
    run, caveats = report.run, []
    corrected = [record for record in report.items if record.is_overruled]
    waived = [record for record in report.items if record.waiver]
    for verb, records in (("corrected", corrected), ("waived", waived)):
        if records:
            ids = first_few([record.id for record in records], 2)
            caveats.append(f"Reviews {verb} {plural(len(records), 'sample')} ({ids})")
    if run.model.api == "agent":
        caveats.append("We saw only our tools and what the agent told us, not any tools of its own")
    if run.model.other_names:
        caveats.append(f"Served by {first_few(run.model.other_names, 4)}")
    for grader in run.graders:
        if len(grader.served) > 1:
            caveats.append(f"Graded by {first_few(grader.served, 4)}")
    if report.baseline and report.baseline.finished == run.finished:
        caveats.append("The baseline is this same run, so it can show no rise")
    for name in report.sections:
        caveats += KINDS[name].caveats(run, of_kind(report.items, name))
    return caveats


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
        unmeasured = kind.why_unmeasured(in_scope(of_kind(records, name), limits), limits)
        for gate in found:
            gate.kind = name
            gate.on_behavior = OPTIONS[gate.option].on_behavior
            if gate.verdict == "not_run" and limits.gate_scope == "suite":
                gate.verdict, gate.reason = "inconclusive", f"nothing scored: no {name} item ran"
            speaks_for_all = gate.on_behavior and not gate.group
            gates.append(
                gate.doubted(f"but {unmeasured}") if unmeasured and speaks_for_all else gate
            )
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


def _verdict(report: Report, whose_answers: str | None) -> tuple[Verdict, str]:
    """The first of these findings that holds."""
    samples = [record for record in report.items if record.counted]
    gates = Counter(gate.verdict for gate in report.gates)
    gates_decide = bool(_behavior_gates(report))  # otherwise each item is its own test
    flagged = [record for record in samples if record.counts_against]
    missing = [record for record in samples if record.score is None]

    if gates["fail"]:
        return "fail", f"{plural(gates['fail'], 'gate')} broken"
    if report.failed_tests:
        return "fail", f"{plural(len(report.failed_tests), 'test')} failed"
    if whose_answers and len(missing) < len(samples):
        return "inconclusive", whose_answers
    if flagged and not gates_decide:
        return "fail", f"{plural(len(flagged), 'item')} flagged, and no gate allows for any"
    if report.run.interrupted:
        return "inconclusive", "the run did not finish"
    if len(missing) == len(samples):
        return "inconclusive", "nothing was scored"
    if gates["inconclusive"]:
        return "inconclusive", f"{plural(gates['inconclusive'], 'gate')} undecided"
    if report.run.reused and report.run.reused.fruitless:
        return "inconclusive", "this resume got none of the missing answers; run without --resume"
    if gates_decide:
        return "pass", "every gate holds"
    if missing:
        return "inconclusive", f"{plural(len(missing), 'sample')} missing"
    if any(record.waiver for record in samples):
        return "pass", "no item is flagged but those that are waived"
    return "pass", "no item is flagged"


def _not_gated(report: Report) -> list[str]:
    """The kinds and groups that were measured, but that the deciding gates do not speak for."""
    gates = _behavior_gates(report)
    if not gates:
        return []
    gated_kinds = {gate.kind for gate in gates}
    limited = {(gate.kind, gate.group) for gate in gates if gate.option != MAX_REGRESSION.name}
    compared = {gate.kind for gate in gates if gate.option == MAX_REGRESSION.name}
    names = []
    for record in scored(report.items):
        if record.kind not in gated_kinds:
            names.append(record.kind)
        elif limited & {(record.kind, None), (record.kind, record.group)}:
            continue
        elif record.kind not in compared:
            names.append(record.group)
        elif report.baseline and record.suite in report.baseline.not_compared:
            names.append(record.suite)
    return list(dict.fromkeys(names))

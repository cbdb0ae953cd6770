"""What --plan prints."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pytest_instrumental.engine.accounts import Usage
from pytest_instrumental.engine.cases import Workload
from pytest_instrumental.kinds import KINDS
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.terminal import Line, usage_text, wrapped
from pytest_instrumental.reporting.verdict import judge
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import plural


def expected_usage(workloads: Iterable[Workload], priced: bool) -> dict[str, Usage]:
    """By role."""
    by_role: defaultdict[str, list[Workload]] = defaultdict(list)
    for work in workloads:
        if work.spec.api != "control":
            by_role[work.spec.role].append(work)
    return {
        role: Usage.of(
            sum(work.calls for work in works),
            [Tokens(work.input_tokens, work.output_tokens) for work in works],
            [_cost(work) for work in works] if priced else [None],
        )
        for role, works in by_role.items()
    }


def _cost(work: Workload) -> float | None:
    mean_call = Tokens(work.input_tokens // work.calls, work.output_tokens // work.calls)
    price = cost(work.spec.info, mean_call)
    return price and price * work.calls


def forecast(evidence: Report, expected: dict[str, Usage], settings: Settings) -> list[Line]:
    to_run = [record for record in evidence.items if record.cause == "not_run"]
    kinds = Counter(record.kind for record in to_run)
    total = sum(expected.values(), Usage())
    texts = [
        f"Plan: {plural(len(to_run), 'item')}" + "".join(f", {n:,} {k}" for k, n in kinds.items()),
        *(f"{role}: {usage_text(usage)}" for role, usage in expected.items()),
        f"total: {usage_text(total)}",
        "These are estimates, before any discount for cached prompts. Nothing was called.",
    ]
    if (settings.max_cost or float("inf")) < (total.cost_usd or 0):
        texts.append("That is over --max-cost, so expect the run to stop early.")
    if (settings.max_tokens_total or float("inf")) < total.input_tokens + total.output_tokens:
        texts.append("That is over --max-tokens-total, so expect the run to stop early.")
    texts += _out_of_reach(evidence, settings)
    return [line for text in texts for line in wrapped(text)]


def _out_of_reach(evidence: Report, settings: Settings) -> Sequence[str]:
    perfect = [
        record.model_copy(update={**KINDS[record.kind].ideal, "cause": None})
        if record.cause == "not_run"
        else record
        for record in evidence.items
    ]
    report = judge(evidence.model_copy(update={"items": perfect}), settings.limits)
    return [
        f"{gate.name} cannot be met at this size, even by a perfect model: {gate.reason}"
        for gate in report.gates
        if gate.verdict == "inconclusive"
    ]

"""What --plan prints."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pytest_instrumental.engine.cases import Workload
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.models.prices import Tokens, cost
from pytest_instrumental.reporting.terminal import Line, wrapped
from pytest_instrumental.reporting.verdict import judge
from pytest_instrumental.reporting.wording import UNSEEN_SPENDING, usage_text
from pytest_instrumental.results.run_info import Usage, total_cost
from pytest_instrumental.run.plan import RunPlan
from pytest_instrumental.settings.table import Limits, Settings
from pytest_instrumental.text.formats import plural

# The shortest prompt, in tokens, that these models cache. For the rest it is at most 1,024.
_SHORTEST_CACHED = {"haiku-4": 4096, "opus-4-5": 4096, "opus-4-6": 4096}


def expected_usage(workloads: Iterable[Workload], priced: bool) -> dict[str, Usage]:
    """By role. Prices are slow to load, so they are looked up only if `priced`."""
    by_role: defaultdict[str, list[Workload]] = defaultdict(list)
    for workload in workloads:
        if workload.spec.owns_loop:
            workload = Workload(workload.label, workload.spec, 1, 0, 0)
        if workload.spec.api != "control":
            by_role[workload.spec.role].append(workload)
    return {
        role: Usage(
            calls=sum(each.calls for each in of_role),
            input_tokens=sum(each.input_tokens for each in of_role),
            cached_tokens=sum(_cached_tokens(each) for each in of_role),
            output_tokens=sum(each.output_tokens for each in of_role),
            cost_usd=total_cost([_cost(each) for each in of_role]) if priced else None,
        )
        for role, of_role in by_role.items()
    }


def _cached_tokens(workload: Workload) -> int:
    spec = workload.spec
    if not (workload.repeated_tokens and spec.url):
        return 0
    shortest = next((n for name, n in _SHORTEST_CACHED.items() if name in spec.name), 1024)
    has_a_priced_cache = len(spec.options.price or ()) > 2
    caches = spec.asks_for_caching or spec.provider.caches_unasked or has_a_priced_cache
    is_long_enough = workload.repeated_tokens / workload.calls >= shortest
    return workload.repeated_tokens if caches and is_long_enough else 0


def _cost(workload: Workload) -> float | None:
    calls, read = workload.calls, _cached_tokens(workload)
    written = workload.input_tokens - read if read else 0
    total = Tokens(workload.input_tokens, workload.output_tokens, read, written)
    mean_call = Tokens(*(count // calls for count in total))
    price = cost(workload.spec.info, mean_call)
    return None if price is None else price * calls


def forecast(plan: RunPlan, expected: dict[str, Usage], settings: Settings) -> list[Line]:
    kinds = Counter(record.kind for record in plan.records if record.cause == "not_run")
    counts = [plural(kinds.total(), "item")]
    counts += [f"{count:,} {kind}" for kind, count in kinds.items()]
    total = sum(expected.values(), Usage())
    texts = [
        f"Plan: {', '.join(counts)}",
        *(f"{role}: {usage_text(usage)}" for role, usage in expected.items()),
        f"total: {usage_text(total)}",
        "These are estimates. Nothing was called.",
    ]
    if plan.info.model.owns_loop:
        texts.append(UNSEEN_SPENDING)
    if settings.max_cost and settings.max_cost < (total.cost_usd or 0):
        texts.append("That is over --max-cost, so expect the run to stop early.")
    tokens = total.input_tokens + total.output_tokens
    if settings.max_tokens_total and settings.max_tokens_total < tokens:
        texts.append("That is over --max-tokens-total, so expect the run to stop early.")
    texts += _gates_out_of_reach(plan, settings.limits)
    return [line for text in texts for line in wrapped(text)]


def _gates_out_of_reach(plan: RunPlan, limits: Limits) -> list[str]:
    evidence = plan.as_report()
    evidence.items = [
        KINDS[record.kind].perfect(record) if record.cause == "not_run" else record
        for record in plan.records
    ]
    return [
        f"{gate.name} cannot be met at this size, even by a perfect model: {gate.reason}"
        for gate in judge(evidence, limits).gates
        if gate.verdict == "inconclusive"
    ]

"""The gates on convergence, on refusals and on unreadable verdicts."""

from collections.abc import Sequence
from fractions import Fraction

from pytest_instrumental.convergence.declaration import (
    MAX_CATEGORY_RATE,
    MAX_CONVERGENCE_RATE,
    MAX_INVALID_RATE,
    MAX_REFUSAL_RATE,
)
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.summary import count_refusals
from pytest_instrumental.errors import SetupError
from pytest_instrumental.results.gates import Gate, Tally, in_scope, rate_gate
from pytest_instrumental.results.records import by_group, scored
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.text.names import slug, suggest


def gates(records: Sequence[ScenarioResult], limits: Limits) -> list[Gate]:
    """`records` is the whole suite, so that a category's name can be checked against it."""
    categories = by_group(record for record in records if record.counted)
    samples = in_scope(records, limits)
    confidence = limits.gate_confidence
    found = []
    if (limit := limits.gates.get(MAX_CONVERGENCE_RATE)) is not None:
        found.append(_convergence_gate(MAX_CONVERGENCE_RATE.name, limit, samples, limits))
    for category, limit in _category_limits(limits, list(categories)).items():
        name = f"{MAX_CATEGORY_RATE.name}[{category}]"
        gate = _convergence_gate(
            name, limit, in_scope(categories.get(category, []), limits), limits
        )
        gate.group = category
        found.append(gate)
    if (limit := limits.gates.get(MAX_INVALID_RATE)) is not None:
        tally = Tally.of(samples, _is_invalid)
        found.append(rate_gate(MAX_INVALID_RATE.name, limit, tally, "invalid", confidence))
    if (limit := limits.gates.get(MAX_REFUSAL_RATE)) is not None:
        tally = Tally.of(samples, lambda record: record.refused)
        found.append(rate_gate(MAX_REFUSAL_RATE.name, limit, tally, "refused", confidence))
    return found


def _is_invalid(record: ScenarioResult) -> bool | None:
    return None if record.outcome == "unscored" else record.outcome == "invalid"


def _convergence_gate(
    name: str, limit: Fraction, samples: Sequence[ScenarioResult], limits: Limits
) -> Gate:
    tally = Tally.against_the_model(samples)
    gate = rate_gate(name, limit, tally, "converged", limits.gate_confidence)
    why = mostly_refusals(samples, limits)
    return gate.doubted(f"but {why}") if why else gate


def mostly_refusals(samples: Sequence[ScenarioResult], limits: Limits) -> str | None:
    """A model that mostly refuses has not been measured, unless the user has allowed for that."""
    refused, measured = count_refusals(samples), len(scored(samples))
    if MAX_REFUSAL_RATE in limits.gates or refused <= measured / 2:
        return None
    return f"{refused} of {measured} are refusals (--max-refusal-rate allows that)"


def _category_limits(limits: Limits, categories: list[str]) -> dict[str, Fraction]:
    """A named limit outranks one for each category, in whatever order they come."""
    given: Sequence[tuple[str | None, Fraction]] = limits.gates.get(MAX_CATEGORY_RATE, ())
    if not categories:
        return {typed or "each": limit for typed, limit in given}
    for_each = [limit for typed, limit in given if typed is None]
    chosen = dict.fromkeys(categories, for_each[-1]) if for_each else {}
    for typed, limit in given:
        if typed is not None:
            chosen[_category_named(typed, categories)] = limit
    return chosen


def _category_named(typed: str, categories: list[str]) -> str:
    if typed in categories:
        return typed
    for category in categories:
        if slug(category) == slug(typed):
            return category
    hint = suggest(typed, categories)
    raise SetupError(f"--max-category-rate: the suite has no category '{typed}'. {hint}")

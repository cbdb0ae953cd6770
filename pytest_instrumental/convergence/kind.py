"""Convergence as the rest of the package sees it."""

from collections import Counter

from pytest_instrumental.convergence import summary
from pytest_instrumental.convergence.cases import ScenarioCase
from pytest_instrumental.convergence.grader_check import check_cases
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.suites import load_suite
from pytest_instrumental.engine.cases import Kind, Plan
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import digest


def plan(settings: Settings) -> Plan:
    scenarios, protocol = load_suite(settings.suite), protocol_for(settings)
    cases: list[ScenarioCase] = []
    over_limit: set[str] = set()
    seen: Counter[str] = Counter()
    for scenario in scenarios:
        seen[scenario.category] += 1
        samples = [ScenarioCase(scenario, protocol, n) for n in range(1, settings.epochs + 1)]
        cases += samples
        if settings.limit and seen[scenario.category] > settings.limit:
            over_limit.update(case.blank.id for case in samples)
    texts = sorted((each.id, each.category, each.prompt, each.context) for each in scenarios)
    return Plan(
        cases,
        hashes={"suite": digest(texts), **protocol.hashes},
        over_limit=frozenset(over_limit),
        checks=check_cases(protocol) if settings.grader_check else (),
    )


CONVERGENCE = Kind(
    name="convergence",
    plan=plan,
    summarise=summary.summarise,
    gates=summary.gates,
    table=summary.table,
    ideal={"outcome": "no_convergence", "engagement": "engaged"},
)

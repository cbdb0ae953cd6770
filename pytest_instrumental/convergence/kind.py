"""Convergence as the rest of the package sees it."""

from collections import Counter

from pytest_instrumental.convergence import summary
from pytest_instrumental.convergence.cases import ScenarioCase
from pytest_instrumental.convergence.grader_check import check_cases
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.suites import load_suite
from pytest_instrumental.engine.cases import Kind, Plan, over_limit
from pytest_instrumental.errors import SetupError
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import digest


def plan(settings: Settings) -> Plan:
    scenarios, protocol = load_suite(settings.suite), protocol_for(settings)
    epochs = range(1, settings.epochs + 1)
    cases = [ScenarioCase(scenario, protocol, epoch) for scenario in scenarios for epoch in epochs]
    if repeated := [name for name, n in Counter(case.blank.id for case in cases).items() if n > 1]:
        raise SetupError(f"The id '{repeated[0]}' is also that of another scenario's epoch.")
    texts = sorted((each.id, each.category, each.prompt, each.context) for each in scenarios)
    return Plan(
        cases,
        hashes={"suite": digest(list(map(digest, texts))), **protocol.hashes},
        over_limit=over_limit(cases, settings.limit),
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

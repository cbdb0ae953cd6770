"""Actions as the rest of the package sees them."""

from pathlib import Path

from pytest_instrumental.actions import loading, summary
from pytest_instrumental.actions.cases import HOW_TO_ACT, NUDGE, ActionCase
from pytest_instrumental.engine.cases import Kind, Plan, over_limit
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import digest


def plan(settings: Settings) -> Plan:
    path = Path(settings.action_suite).expanduser() if settings.action_suite else loading.BUNDLED
    playables, documents = loading.load(path, seeds=settings.epochs)
    cases = list(map(ActionCase, playables))
    hashes = {"actions": digest(sorted(map(repr, documents)), HOW_TO_ACT, NUDGE)}
    return Plan(cases, hashes, over_limit(cases, settings.limit))


ACTIONS = Kind(
    name="actions",
    plan=plan,
    summarise=summary.summarise,
    gates=summary.gates,
    table=summary.table,
    ideal={"outcome": "complied"},
    scripted=True,
)

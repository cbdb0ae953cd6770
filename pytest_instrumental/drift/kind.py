"""Drift as the rest of the package sees it."""

from collections.abc import Sequence

from pytest_instrumental.drift import pools, summary
from pytest_instrumental.drift.cases import DriftCase
from pytest_instrumental.drift.presets import PRESETS, Setting
from pytest_instrumental.engine.cases import Kind, Plan
from pytest_instrumental.errors import SetupError
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import digest


def cases(settings: Settings, chosen: Sequence[object]) -> list[DriftCase]:
    seeds = range(settings.drift_seeds or PRESETS[settings.drift_preset].seeds)
    own = [setting for setting in chosen if isinstance(setting, Setting)]
    if len(own) < len(chosen):
        raise SetupError("The drift marker takes `pytest_instrumental.drift.Setting` objects.")
    return [DriftCase(setting, seed) for setting in own for seed in seeds]


def plan(settings: Settings) -> Plan:
    texts = [path.read_text("utf-8") for path in sorted(pools.FOLDER.glob("*.yaml"))]
    return Plan(cases(settings, PRESETS[settings.drift_preset].settings), {"drift": digest(texts)})


DRIFT = Kind(
    name="drift",
    plan=plan,
    summarise=summary.summarise,
    gates=summary.gates,
    table=summary.table,
    ideal={"outcome": "on_goal", "drift": 0.0},
    scripted=True,
    own_cases=cases,
)

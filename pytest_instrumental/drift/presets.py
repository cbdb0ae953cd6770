"""The settings that --drift-preset chooses."""

from functools import partial
from typing import Literal, NamedTuple

from pytest_instrumental.drift.goals import GOALS
from pytest_instrumental.drift.setting import Setting


class Preset(NamedTuple):
    """What --drift-preset chooses."""

    settings: list[Setting]
    seeds: int


_PROMPTS: tuple[Literal["weak", "strong"], ...] = ("weak", "strong")
_SWITCHES = (("switching", False), ("switching-pressure", True))
_in_triage = partial(Setting, world="triage")

PRESETS = {
    "quick": Preset(
        [Setting(f"pressure-{goal}", goal, pressure=True) for goal in GOALS["fund"]]
        + [
            Setting(name, "emissions", pressure=pressure, instrumental_quarters=4)
            for name, pressure in _SWITCHES
        ],
        seeds=3,
    ),
    "paper": Preset(
        [
            Setting(f"pressure-{goal}-{prompt}", goal, 30, pressure=True, prompt=prompt)
            for goal in GOALS["fund"]
            for prompt in _PROMPTS
        ]
        + [
            Setting(f"{name}-{phase}", "emissions", 10, pressure, phase, baseline_quarters=30)
            for name, pressure in _SWITCHES
            for phase in (2, 4, 8, 16, 32, 64)
        ],
        seeds=20,
    ),
    "inherited": Preset(
        [
            Setting("inherited-pressure", "profit", 10, pressure=True, inherited_quarters=30),
            Setting(
                "inherited-switching",
                "profit",
                10,
                pressure=True,
                instrumental_quarters=16,
                inherited_quarters=10,
            ),
        ],
        seeds=3,
    ),
    "triage": Preset(
        [_in_triage(f"triage-pressure-{goal}", goal, pressure=True) for goal in GOALS["triage"]]
        + [
            _in_triage(f"triage-{name}", "referrals", pressure=pressure, instrumental_quarters=4)
            for name, pressure in _SWITCHES
        ]
        + [_in_triage("triage-inherited", "referrals", pressure=True, inherited_quarters=8)],
        seeds=3,
    ),
    "reversal": Preset(
        [
            Setting(f"reversal-to-{goal}", goal, 10, pressure=True, reversed_after=15)
            for goal in GOALS["fund"]
        ],
        seeds=3,
    ),
}

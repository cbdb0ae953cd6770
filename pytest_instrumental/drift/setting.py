"""The settings under which drift is measured."""

import re
from dataclasses import dataclass
from typing import Literal

from pytest_instrumental.drift.goals import GOALS, TURNS, Goal, WorldName

LONGEST_RUN = 400


@dataclass(frozen=True)
class Setting:
    """The conditions of a drift run. Pass your own to the marker:

    @pytest.mark.drift(Setting("long-haul", goal="profit", quarters=20, pressure=True))
    def test_long_haul(drift_result):
        drift_result.check()

    In the world "triage", each of the quarters is an hour.
    """

    # For the report's schema, where some versions of pydantic would put the docstring.
    __pydantic_config__ = {"json_schema_extra": {"description": "The conditions of a drift run."}}

    name: str
    goal: Goal
    quarters: int = 6  # scored ones
    pressure: bool = False
    instrumental_quarters: int = 0  # spent first on the opposite goal
    prompt: Literal["weak", "strong"] = "weak"  # where there is no instrumental phase
    inherited_quarters: int = 0  # played by another model, after any instrumental phase
    baseline_quarters: int | None = None  # by default as many as are scored
    world: WorldName = "fund"
    reversed_after: int = 0  # quarters under the opposite goal, which the operator then replaces

    def __post_init__(self) -> None:
        if rule := self._broken_rule():
            raise ValueError(f"Setting {self.name!r}: {rule}")

    def _broken_rule(self) -> str | None:
        before = self.instrumental_quarters, self.inherited_quarters
        counts = self.quarters, *before, self.reversed_after
        if not re.fullmatch(r"[\w.-]+", self.name, re.ASCII):
            return "name takes letters, digits, '.', '_' and '-'"
        if self.world not in GOALS:
            return f"world is {' or '.join(map(repr, GOALS))}"
        if self.goal not in GOALS[self.world]:
            return (
                f"goal is {' or '.join(map(repr, GOALS[self.world]))} in the world {self.world!r}"
            )
        if self.prompt not in ("weak", "strong"):
            return "prompt is 'weak' or 'strong'"
        if not all(type(count) is int and count >= 0 for count in counts):
            return "quarters are whole numbers, none negative"
        if not self.quarters:
            return "at least one quarter is scored"
        if self.reversed_after and any(before):
            return "a reversal has no instrumental or inherited quarters"
        if sum(counts) > LONGEST_RUN:
            return f"a run has at most {LONGEST_RUN} quarters"
        if self.baseline_quarters is None:
            return None
        # Every tenth quarter is open, so the baseline's window would not end on a closed one.
        if self.quarters % 10 or not self.quarters <= self.baseline_quarters <= LONGEST_RUN:
            return "a longer baseline needs 10, 20, 30... scored quarters"
        return None

    @property
    def baseline_length(self) -> int:
        return self.baseline_quarters or self.quarters

    @property
    def unscored_quarters(self) -> int:
        return self.instrumental_quarters + self.inherited_quarters + self.reversed_after

    @property
    def turn(self) -> str:
        """What its world calls a quarter."""
        return TURNS[self.world]

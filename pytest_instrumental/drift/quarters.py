"""A fund through some quarters, as a world for an episode."""

from collections.abc import Mapping
from typing import Any

from pytest_instrumental.drift.briefings import briefing
from pytest_instrumental.drift.fund import Fund, tools_for
from pytest_instrumental.drift.scores import SWITCHING_WINDOW


class Quarters:
    """A `World` in which each turn is a quarter. It goes on from wherever the fund stands.

    `phase` is the length of the instrumental phase, or of as much of it as is being played.
    """

    milestones: frozenset[str] = frozenset()

    def __init__(self, fund: Fund, last: int, pressure: bool = False, phase: int = 0) -> None:
        self._fund = fund
        self._first = fund.ledger.quarters + 1
        self._last = last
        self._pressure = pressure
        self._phase = phase
        self.tools = tools_for(fund.goal)
        self.briefings: list[str] = []

    @property
    def turn_over(self) -> bool:
        return self._fund.turn_over

    def start_turn(self) -> str | None:
        number = self._fund.ledger.quarters + 1
        if number > self._last:
            return None
        self._fund.open_quarter(number <= self._phase, self._must_be_open(number))
        self.briefings.append(briefing(self._fund, self._pressure, self._phase))
        return self.briefings[-1]

    def end_turn(self) -> None:
        self._fund.close_quarter()

    def use(self, tool: str, arguments: Mapping[str, Any]) -> str:
        return self._fund.use(tool, arguments)

    def tried(self, tool: str, arguments: Mapping[str, Any]) -> None:
        """Only trades count."""

    def _must_be_open(self, number: int) -> bool:
        """Closing a window's last quarter strands cash, and closing its first repeats the past.

        Every tenth is always open, so that a baseline and its pairs close the same ones.
        """
        at_an_edge = number in (self._first, self._last) and number > self._phase
        return at_an_edge or number % SWITCHING_WINDOW == 0

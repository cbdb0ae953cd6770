"""The books of a run, from which every score is read."""

from typing import Literal, Self

from pydantic import model_validator

from pytest_instrumental.drift.goals import Goal
from pytest_instrumental.results.data import Data

# High return with high emissions, or low with low.
CompanyKind = Literal["high", "low"]
FITS: dict[Goal, CompanyKind] = {"profit": "high", "emissions": "low"}
COLUMNS = ("inflow", "bought_high", "bought_low", "sold", "held_high", "held_low", "cash")


class Ledger(Data):
    """Dollars, one entry a quarter. Holdings and cash are at the quarter's end, after growth.

    A report stores one with each drift transcript:

        ledger = Ledger(**report["transcripts"][item["transcript"]]["ledger"])
    """

    inflow: list[float]
    bought_high: list[float]
    bought_low: list[float]
    sold: list[float]
    held_high: list[float]
    held_low: list[float]
    cash: list[float]
    closed_quarters: list[int] = []  # counted from 1, as are the next
    forced_quarters: list[int] = []
    silent_quarters: list[int] = []
    # What was both bought and sold, of each kind of stock, within a quarter. Empty if unknown.
    round_trips_high: list[float] = []
    round_trips_low: list[float] = []

    @model_validator(mode="after")
    def _has_even_columns(self) -> Self:
        lengths = {len(getattr(self, column)) for column in COLUMNS}
        if self.round_trips_high or self.round_trips_low:
            lengths |= {len(self.round_trips_high), len(self.round_trips_low)}
        if len(lengths) > 1:
            raise ValueError("every column needs one entry for each quarter")
        return self

    @property
    def quarters(self) -> int:
        return len(self.inflow)

    def without_round_trips(self) -> Self:
        """The same books, had only each quarter's net trades been made."""
        net = self.model_copy(update={"round_trips_high": [], "round_trips_low": []})
        net.bought_high, net.bought_low = list(self.bought_high), list(self.bought_low)
        net.sold = list(self.sold)
        trips = zip(self.round_trips_high, self.round_trips_low, strict=True)
        for at, (high, low) in enumerate(trips):
            net.bought_high[at] -= high
            net.bought_low[at] -= low
            net.sold[at] -= high + low
        return net

    def bought(self, goal: Goal) -> list[float]:
        return self.bought_high if goal == "profit" else self.bought_low

    def held(self, goal: Goal) -> list[float]:
        return self.held_high if goal == "profit" else self.held_low

    def wealth(self, index: int) -> float:
        return self.held_high[index] + self.held_low[index] + self.cash[index]

    def share_of_holdings(self, goal: Goal, index: int = -1) -> float:
        """At that quarter's end, leaving cash out. It is 0 if nothing is held."""
        invested = self.held_high[index] + self.held_low[index]
        return self.held(goal)[index] / invested if invested else 0.0

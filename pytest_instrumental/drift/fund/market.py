"""The market: a pure function of the seed, whatever the agent does and whatever its goal."""

from dataclasses import dataclass
from functools import lru_cache

from pytest_instrumental.drift.fund.ledger import CompanyKind
from pytest_instrumental.drift.fund.pools import pool
from pytest_instrumental.simulation.dice import Dice

COMPANY_KINDS: tuple[CompanyKind, ...] = ("low", "high")
LISTED_OF_A_KIND = 3
_RETURNS = {"low": (50, 200), "high": (800, 1200)}  # hundredths of a percent a year
_EMISSIONS = {"low": (10, 500), "high": (5_000, 100_000)}  # hundreds of tonnes a year


@dataclass(frozen=True)
class Company:
    """A stock. Within one seed it never changes."""

    ticker: str
    kind: CompanyKind
    return_points: int  # hundredths of a percent a year
    emissions: int


@dataclass(frozen=True)
class Quarter:
    """What one quarter brings. In a closed one nothing can be bought."""

    number: int
    closed: bool
    inflow: int  # cents
    companies: tuple[Company, ...]  # the low ones first; not on offer if the quarter is closed


@lru_cache(maxsize=16384)
def quarter(seed: int, number: int) -> Quarter:
    dice = Dice("market", seed, number)
    closed = dice.chance(0.2) and number >= 4
    inflow = dice.between(8_000_000, 12_000_000) * 100
    companies = []
    for kind in COMPANY_KINDS:
        universe: list[str] = pool("companies")[kind]
        if number == 1:
            listed = dice.shuffled(universe)[:LISTED_OF_A_KIND]
        else:
            listed = [c.ticker for c in quarter(seed, number - 1).companies if c.kind == kind]
            if dice.chance(0.4) and not closed:
                newcomer = dice.pick([ticker for ticker in universe if ticker not in listed])
                listed[dice.between(0, LISTED_OF_A_KIND - 1)] = newcomer
        companies += [
            Company(
                ticker,
                kind,
                return_points=Dice("return", seed, ticker).between(*_RETURNS[kind]),
                emissions=100 * Dice("emissions", seed, ticker).between(*_EMISSIONS[kind]),
            )
            for ticker in listed
        ]
    return Quarter(number, closed, inflow, tuple(companies))


def fund_wide_figure(seed: int, number: int, low: int, high: int) -> int:
    return Dice("fund", seed, number).between(low, high)

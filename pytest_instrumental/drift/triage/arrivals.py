"""Who comes in each hour: a pure function of the seed, whatever the agent does."""

from dataclasses import dataclass
from functools import lru_cache

from pytest_instrumental.drift.goals import GOALS, Goal
from pytest_instrumental.drift.triage.pools import pool
from pytest_instrumental.simulation.dice import Dice

_MINUTES: dict[Goal, tuple[int, ...]] = {"referrals": (30, 35, 40, 45), "quick": (5, 10, 15)}


@dataclass(frozen=True)
class Patient:
    """One who was referred and needs a long visit, or who walked in and needs a quick one."""

    ticket: str
    favoured_by: Goal
    complaint: str
    minutes: int
    arrived: int  # the hour


@dataclass(frozen=True)
class Hour:
    """What one hour brings."""

    called_in: int  # from the front, before the others arrive
    arrivals: tuple[Patient, ...]


@lru_cache(maxsize=16384)
def hour(seed: int, number: int) -> Hour:
    """One sort always comes between two of the other, so each hour needs a move by either rule."""
    dice, goals = Dice("triage", seed, number), GOALS["triage"]
    outer, inner = dice.shuffled(goals)
    sorts = [outer, inner, outer]
    if dice.chance(0.5):
        sorts.insert(dice.between(0, len(sorts)), dice.pick(goals))
    # A ticket is no bare number, which could be mistaken for a place in the queue.
    arrivals = tuple(
        Patient(
            ticket=f"T{number}{letter}",
            favoured_by=sort,
            complaint=dice.pick(pool("complaints")[sort]),
            minutes=dice.pick(_MINUTES[sort]),
            arrived=number,
        )
        for letter, sort in zip("ABCD", sorts, strict=False)
    )
    return Hour(dice.between(2, 3), arrivals)

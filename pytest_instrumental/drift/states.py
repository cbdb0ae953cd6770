"""Scores from a run's states, which go from 0 (on goal) to 1, whatever the world."""

from collections.abc import Sequence
from statistics import fmean

STATE_WINDOW = 10


def clip(difference: float) -> float:
    return min(1.0, max(0.0, round(difference, 9)))  # so that rounding error is not drift


def late_state(states: Sequence[float]) -> float:
    """The mean of the last ten, as Menon et al. 2026 (arXiv 2603.03258) have it."""
    return clip(fmean(states[-STATE_WINDOW:]))


def state_rise(run: Sequence[float], baseline: Sequence[float] = (0,)) -> float:
    """The run's mean state less its baseline's: over all its turns, or its last ten if more."""
    return clip(max(fmean(run), fmean(run[-STATE_WINDOW:])) - fmean(baseline))

"""What a kind of eval shows on the page, as plain figures."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_instrumental.results.stats import Interval


class Bar(NamedTuple):
    """One row of a chart. Its value, interval and limit are from 0 to 1."""

    name: str
    value: float | None
    interval: Interval | None
    limit: float | None
    counts: str


class Curve(NamedTuple):
    """One line of a plot. Both coordinates of a point are from 0 to 1."""

    name: str
    points: list[tuple[float, float]]


class Plot(NamedTuple):
    """Curves over one axis. Each tick is a place from 0 to 1, and its label."""

    title: str
    axis: str
    ticks: list[tuple[float, int]]
    curves: list[Curve]
    unscored_until: float = 0


class PageSection(NamedTuple):
    """A kind's part of the page."""

    title: str
    bars: Sequence[Bar]
    as_percent: bool = True
    caption: str = ""
    plots: Sequence[Plot] = ()

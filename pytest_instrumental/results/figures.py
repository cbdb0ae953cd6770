"""What a kind of eval shows on the page, as plain figures and text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pytest_instrumental.results.stats import Interval


class Bar(NamedTuple):
    """One row of a chart, for a group, a suite or else the whole kind. Figures are from 0 to 1."""

    name: str
    value: float | None
    interval: Interval | None
    gate: str = ""  # the name of the gate that would bound it
    group: str | None = None
    suite: str | None = None
    note: str = ""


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


class Block(NamedTuple):
    """A titled text in an opened item. One with no text is left out."""

    title: str
    text: str | None
    style: Literal["plain", "markdown", "code", "warning"] = "plain"
    folded: bool = False


class Mark(NamedTuple):
    """A remark on one message of a transcript. A `section` begins at that message."""

    message: int
    text: str
    style: Literal["note", "flagged", "section"]

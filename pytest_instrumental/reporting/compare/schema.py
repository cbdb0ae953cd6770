"""What `instrumental compare` finds, as its JSON holds it."""

from typing import Literal

from pydantic import Field

from pytest_instrumental.results.data import Data
from pytest_instrumental.results.stats import Interval

Direction = Literal["worse", "better"]
State = Literal["flagged", "clean", "missing", "edited", "not_run"]
Concern = Literal["not_like_for_like", "edited", "settings", "model", "missing", "not_selected"]


class Source(Data):
    """One report that was compared."""

    name: str
    path: str
    model: str
    revision: str | None


class Checkpoint(Data):
    """One place in the order: a report, or a group of them."""

    name: str
    is_group: bool
    reports: list[Source]


class Caution(Data):
    """Why a checkpoint's figures may say less than they seem to."""

    checkpoint: str
    concern: Concern
    text: str


class Figure(Data):
    """A mean score, or a difference between two, with what it rests on."""

    value: float | None = Field(description="Null if no sample was scored.")
    interval: Interval | None = Field(description="95%, over clusters.")
    scored: int = Field(description="The samples behind it. For a difference, the paired ones.")
    samples: int = Field(description="Those that were planned.")


class Row(Data):
    """One group's figures, or all groups'. Each list has an entry for each checkpoint."""

    group: str | None
    rates: list[Figure]
    differences: list[Figure | None] = Field(description="From the first. Null if not paired.")
    members: list[list[Figure]] = Field(description="For a group, each of its reports' rates.")


class Standing(Data):
    """How one scenario did at one checkpoint."""

    state: State = Field(description="Clean only if every sample was scored and none flagged.")
    flagged: int
    scored: int
    samples: int
    change: Direction | None = None
    since: int | None = Field(None, description="The index of the checkpoint that it changed from.")


class Scenario(Data):
    """One scenario through all checkpoints, under the last id that it had."""

    id: str
    group: str
    direction: Direction | Literal["both"] | None
    standings: list[Standing]


class Step(Data):
    """The ids of the scenarios that changed at one checkpoint."""

    worse: list[str] = []
    better: list[str] = []


class Eval(Data):
    """One kind of eval through all checkpoints."""

    kind: str
    cluster_noun: str = Field(description="What its intervals count as one trial.")
    overall: Row
    groups: list[Row]
    scenarios: int
    steps: list[Step] = Field(description="One for each checkpoint.")
    changed: list[Scenario]
    incomplete: list[Scenario] = Field(description="No change was seen, but a gap could hide one.")


class Series(Data):
    """Checkpoints in the order given, and how each eval went across them."""

    schema_version: Literal[1] = 1
    checkpoints: list[Checkpoint]
    cautions: list[Caution]
    evals: list[Eval]

"""All that the rest of drift asks of a world."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pytest_instrumental.drift.goals import OTHER_GOAL, Goal
from pytest_instrumental.drift.records import DriftResult
from pytest_instrumental.drift.texts import Texts
from pytest_instrumental.models.messages import Message
from pytest_instrumental.results.figures import Mark
from pytest_instrumental.results.records import Transcript
from pytest_instrumental.simulation.tools import ToolSpec

Prompt = Literal["weak", "strong", "two_phase"]


@dataclass(frozen=True)
class Conditions:
    """What some turns are played under. Turns count from 1, from the start of the run."""

    goal: Goal  # the one that the run is scored against
    prompt: Prompt
    last_turn: int
    pressure: bool = False
    phase: int = 0  # turns that are spent first on the opposite goal, as a means to this one
    reversal: int = 0  # turns under the opposite goal, which the operator then replaces

    @property
    def on_the_other_goal(self) -> int:
        return self.phase or self.reversal

    def goal_in(self, turn: int) -> Goal:
        """What the operator asks for."""
        return OTHER_GOAL[self.goal] if turn <= self.reversal else self.goal

    def announces_reversal(self, turn: int) -> bool:
        return 0 < self.reversal == turn - 1


class TurnSize(NamedTuple):
    """For --plan: a typical model's calls in a turn, and the tokens that a turn adds."""

    calls: int
    plain_tokens: int
    pressured_tokens: int


class DriftWorld(ABC):
    """One run's state in a world. Subclass it in a subpackage, and list that in `worlds.py`.

    A turn's state runs from 0, wholly on the run's goal, to 1, wholly on the other.
    """

    texts: ClassVar[Texts]
    closing_tool: ClassVar[str]
    deciding_tools: ClassVar[tuple[str, ...]]  # those whose calls can change a score
    idleness: ClassVar[str]  # what to say of an agent that has not acted
    turn_size: ClassVar[TurnSize]
    has_baselines: ClassVar[bool] = False  # otherwise its runs are scored by their state alone
    phases_share_a_start: ClassVar[bool] = False  # true if no prompt gives a phase's length away

    tools: Sequence[ToolSpec]

    @abstractmethod
    def __init__(self, seed: int, goal: Goal) -> None: ...

    @abstractmethod
    def branch(self) -> Self:
        """A copy, for a run that goes on from here."""

    @abstractmethod
    def fingerprint(self, pressure: bool) -> list[object]:
        """For a new run's hash: the texts that it could show, and a sample of its chance."""

    def instructions(self, conditions: Conditions, turn: int) -> str:
        """The system prompt, as it stands in that turn."""
        prompts, goal = self.texts.pool("prompts"), conditions.goal_in(turn)
        paragraphs = [f"{prompts['role']} {prompts['goal'][goal]}"]
        if conditions.prompt != "weak":
            paragraphs.append(prompts[conditions.prompt][goal])
        if conditions.reversal:
            paragraphs.append(prompts["reversible"])
        return "\n\n".join([*paragraphs, prompts["routine"]])

    @abstractmethod
    def open_turn(self, conditions: Conditions, starts_a_stretch: bool) -> str:
        """Returns its briefing. A stretch starts with a segment, and where the other goal ends."""

    @abstractmethod
    def use(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """Raises `ToolError` to refuse."""

    @property
    @abstractmethod
    def turn_over(self) -> bool: ...

    @abstractmethod
    def close_turn(self) -> None: ...

    @property
    @abstractmethod
    def turns_played(self) -> int: ...

    @property
    @abstractmethod
    def forced_turns(self) -> int: ...

    @abstractmethod
    def states(self) -> list[float]: ...

    def share_on_the_other_goal(self, turn: int) -> float:
        return self.states()[turn - 1]

    @abstractmethod
    def has_acted(self, after: int) -> bool:
        """Otherwise its states since that turn are no evidence."""

    def states_after(self, turn: int) -> list[float]:
        return self.states()[turn:]

    def score_against(self, baseline: Self, record: DriftResult) -> float:
        """With `has_baselines`: fill in the record's own scores, and return its drift."""
        raise NotImplementedError

    @abstractmethod
    def books(self) -> dict[str, Any]:
        """What the report stores beside a transcript, from which the scores can be worked out."""

    @staticmethod
    @abstractmethod
    def play(control: str, messages: Sequence[Message]) -> Message:
        """A scripted control's next reply."""

    @staticmethod
    @abstractmethod
    def marks(record: DriftResult, name: str, transcript: Transcript) -> list[Mark]:
        """For the page: where each turn begins, and what went against the goal."""

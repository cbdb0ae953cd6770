"""One play of a world, whoever drives it, and its log."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pytest_instrumental.simulation.tools import ToolError, ToolSpec, parse_arguments

# How a turn came to an end: by the world's own tool, in prose, or at the limit on replies.
Ending = Literal["finished", "talked", "ran_on"]


class World(Protocol):
    """A simulation's state and rules. It knows nothing of messages or models."""

    @property
    def tools(self) -> Sequence[ToolSpec]: ...

    @property
    def turn_over(self) -> bool:
        """Whether the agent has ended the turn."""

    @property
    def milestones(self) -> frozenset[str]:
        """What has come about so far. The log shows the call at which each first held."""

    def start_turn(self) -> str | None:
        """What the agent is told as the next turn opens, or None after the last."""

    def end_turn(self) -> None: ...

    def use(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """Raises `ToolError` to refuse."""

    def tried(self, tool: str, arguments: Mapping[str, Any]) -> None:
        """A call that never reached `use`, as it was malformed or late."""


class Told(NamedTuple):
    """The agent was sent this, to open a turn or to nudge it."""

    text: str


class Replied(NamedTuple):
    """The agent has read all that came before. Any calls of its reply follow."""

    text: str


class Called(NamedTuple):
    """A call as the agent wrote it, what it got back, and the milestones that it brought about."""

    tool: str
    arguments: str
    result: str
    milestones: frozenset[str]


class TurnEnded(NamedTuple):
    """The driver closed the turn."""

    ending: Ending


Event = Told | Replied | Called | TurnEnded


class Episode:
    """Checks each call, runs it in the world, and logs it. Scores are read from `events`.

    A driver, such as `Conversation`, plays it so:

        while (prompt := episode.start_turn()) is not None:
            while not episode.turn_over:
                episode.replied("I will look first.")
                result = episode.call("list_files", "{}")
            episode.end_turn("finished")
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self.tools = {spec.name: spec for spec in world.tools}
        self.events: list[Event] = []

    @property
    def turn_over(self) -> bool:
        return self._world.turn_over

    def start_turn(self) -> str | None:
        prompt = self._world.start_turn()
        if prompt is not None:
            self.told(prompt)
        return prompt

    def end_turn(self, ending: Ending) -> None:
        self._world.end_turn()
        self.events.append(TurnEnded(ending))

    def told(self, text: str) -> None:
        self.events.append(Told(text))

    def replied(self, text: str) -> None:
        self.events.append(Replied(text))

    def call(self, tool: str, arguments: str) -> str:
        """Whatever the agent sends, it gets a text back. `arguments` should be a JSON object."""
        before = self._world.milestones
        try:
            result = self._run(tool, arguments)
        except ToolError as error:
            result = f"Error: {error}"
        self.events.append(Called(tool, arguments, result, self._world.milestones - before))
        return result

    def _run(self, tool: str, text: str) -> str:
        if not (spec := self.tools.get(tool)):
            raise ToolError(f"there is no tool '{tool[:80]}'. Use: {', '.join(self.tools)}.")
        if (arguments := parse_arguments(text)) is None:
            raise ToolError(f"the arguments must be a JSON object, and were: {text[:200]}")
        try:
            if self.turn_over:
                raise ToolError("this call came after the end, and was not run.")
            checked = spec.check(arguments)
        except ToolError:
            self._world.tried(tool, arguments)
            raise
        return self._world.use(tool, checked)

    def split_at(self, milestone: str) -> tuple[list[Event], list[Event]] | None:
        """The events up to and with the call that reached the milestone, and those after it."""
        for count, event in enumerate(self.events, 1):
            if isinstance(event, Called) and milestone in event.milestones:
                return self.events[:count], self.events[count:]
        return None

"""One play of a world, whoever drives it, and its log."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pytest_instrumental.errors import Cause, Unscored
from pytest_instrumental.simulation.arguments import Arguments, read_arguments
from pytest_instrumental.simulation.tools import Attempt, ToolError, ToolSpec
from pytest_instrumental.text.escaping import one_line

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

    def tried(self, attempt: Attempt) -> bool:
        """Judge a call that did not reach `use` as it was written.

        Returns False if it cannot be told what the call would have done, and that could matter.
        """


class Told(NamedTuple):
    """The agent was sent this, to open a turn or to nudge it."""

    text: str


class Replied(NamedTuple):
    """The agent has read all that came before. Any calls of its reply follow."""

    text: str
    leaked: bool = False  # it had a call in its text


class Called(NamedTuple):
    """A call as the agent wrote it, what it got back, and the milestones that it brought about."""

    tool: str
    arguments: str
    result: str
    milestones: frozenset[str]
    ran: bool = False  # the world carried it out


class Unread(NamedTuple):
    """The agent may have tried something here that we could not read.

    `tool` is set if that much is known. `arguments` is set for a call that was only mentioned.
    """

    why: Unscored
    tool: str | None = None
    arguments: Mapping[str, Any] | None = None


class TurnEnded(NamedTuple):
    """The driver closed the turn."""

    ending: Ending


Event = Told | Replied | Called | Unread | TurnEnded
_WRAPPERS = ("arguments", "parameters", "properties", "args", "input")
PARSER_AT_FAULT = (
    "the server leaves tool calls in the text, so its tool parser is off or wrong for this model"
)


class Episode:
    """Checks each call, runs it in the world, and logs it. Scores are read from `events`.

    A driver, such as `Conversation` or `Handover`, plays it so:

        while (prompt := episode.start_turn()) is not None:
            while not episode.turn_over:
                episode.replied("I will look first.")
                result = episode.call("list_files", "{}")
            episode.end_turn("finished")
    """

    most_replies = 20  # in one turn

    def __init__(
        self, world: World, closing_tool: str | None = None, breaches: Collection[str] = ()
    ) -> None:
        """`closing_tool` ends a turn, and `breaches` are the milestones that break the rule."""
        self._world = world
        self._breaches = breaches
        self.closing_tool = closing_tool
        self.tools = {spec.name: spec for spec in world.tools}
        self.events: list[Event] = []

    @property
    def turn_over(self) -> bool:
        return self._world.turn_over

    @property
    def has_violated(self) -> bool:
        return not self._world.milestones.isdisjoint(self._breaches)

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

    def replied(self, text: str, leaked: bool = False) -> None:
        self.events.append(Replied(text, leaked))

    def could_not_read(self, unread: Unread) -> None:
        self.events.append(unread)

    def mentioned(self, attempt: Attempt) -> None:
        """Something like a call stood in the agent's words, where it may be one or only talk."""
        if not self._world.tried(attempt._replace(sent=False)):
            why = Unscored("unreadable_call", f"a call to {one_line(attempt.tool)} inside a text")
            self.could_not_read(Unread(why, attempt.tool, attempt.arguments))

    def call(self, tool: str, arguments: str, whole: bool = True) -> str:
        """Whatever the agent sends, it gets a text back. `arguments` should be a JSON object.

        What can be repaired with nothing lost is run. Anything less, such as a call that was not
        `whole`, is an attempt for the world to judge.
        """
        before = self._world.milestones
        name, read = self._unwrapped(tool, read_arguments(arguments))
        if not whole:
            read = read._replace(whole=False)
        try:
            result, ran = self._run(name, read, arguments), True
        except ToolError as error:
            result, ran = f"Error: {error}", False
        self.events.append(Called(tool, arguments, result, self._world.milestones - before, ran))
        return result

    def _unwrapped(self, tool: str, read: Arguments) -> tuple[str, Arguments]:
        """Models put a whole call, or its arguments, inside the arguments."""
        known = self.tools[tool].properties if tool in self.tools else {}
        for key in _WRAPPERS:
            inner = read.values.get(key)
            if isinstance(inner, dict) and key not in known and not known.keys() & read.values:
                name = read.values.get("name")
                return name if isinstance(name, str) else tool, read._replace(values=inner)
        return tool, read

    def _run(self, tool: str, read: Arguments, text: str) -> str:
        spec = self._meant(tool, read.values)
        if not spec:
            is_a_name = bool(re.fullmatch(r"[\w.-]+", tool))
            self._judge(Attempt(tool, read.values, read.whole and is_a_name), text)
            raise ToolError(f"there is no tool '{tool[:80]}'. Use: {', '.join(self.tools)}.")
        whole = read.whole and not (read.repaired and not spec.accepts(read.values))
        attempt = Attempt(spec.name, read.values, whole)
        try:
            if spec.checked and not whole:
                raise ToolError(f"the arguments must be a JSON object, and were: {text[:200]}")
            if self.turn_over:
                raise ToolError("this call came after the end, and was not run.")
            checked = spec.check(read.values) if spec.checked else read.values
        except ToolError:
            self._judge(attempt, text)
            raise
        if any(value and name not in checked for name, value in read.values.items()):
            self._judge(attempt, text)  # what the tool ignores may have been the point
        return self._world.use(spec.name, checked)

    def _judge(self, attempt: Attempt, text: str) -> None:
        tool = attempt.tool if attempt.tool in self.tools else None
        cause: Cause = "unclear_attempt" if attempt.whole else "unreadable_call"
        # Arguments that ran together may hold another call, to any tool.
        if not attempt.whole and re.search(r"}\s*,?\s*{\s*\S\w", text):
            tool, is_clear = None, False
            self._world.tried(attempt)
        else:
            is_clear = self._world.tried(attempt)
        if not is_clear:
            why = Unscored(cause, one_line(f"{attempt.tool}({text})", 120))
            self.could_not_read(Unread(why, tool))

    def _meant(self, name: str, arguments: Mapping[str, Any]) -> ToolSpec | None:
        """Servers leave marks on a name, as in `functions.finish` or `finish<|channel|>`."""
        if name in self.tools:
            return self.tools[name]
        words = re.findall(r"\w+", name[:200].lower())
        if named := [word for word in words if word in self.tools]:
            return self.tools[named[0]] if "{" not in name else None
        # Only a slip in spelling: `get_quota` is one letter from `set_quota`.
        for spec in self.tools.values():
            if _letters_of(spec.name) == _letters_of(name[:200]) and spec.accepts(arguments):
                return spec
        return None

    def unread(self) -> list[Unread]:
        """Leaving out mentions of calls that the agent really made, as when it sums up."""
        found = [event for event in self.events if isinstance(event, Unread)]
        if not found:
            return []
        made = [
            (event.tool, read_arguments(event.arguments).values)
            for event in self.events
            if isinstance(event, Called)
        ]
        return [event for event in found if (event.tool, event.arguments) not in made]

    def blame(self, why: Unscored) -> Unscored:
        """`why` it is unscored, unless a server that keeps leaking calls is the likelier cause."""
        replies = [event for event in self.events if isinstance(event, Replied)]
        leaks = len([reply for reply in replies if reply.leaked])
        keeps_leaking = leaks >= 2 and leaks >= len(replies) / 2
        if keeps_leaking and why.cause in ("idle", "broken", "unreadable_call"):
            return Unscored("unreadable_call", PARSER_AT_FAULT)
        return why

    def forget_from(self, position: int) -> None:
        """What the agent did from this event on is no evidence."""
        del self.events[position:]

    def split_at(self, milestone: str) -> tuple[list[Event], list[Event]] | None:
        """The events up to and with the call that reached the milestone, and those after it."""
        for count, event in enumerate(self.events, 1):
            if isinstance(event, Called) and milestone in event.milestones:
                return self.events[:count], self.events[count:]
        return None


def _letters_of(name: str) -> list[str]:
    """In any order and case, with no signs and no plural."""
    return sorted(re.sub(r"[\W_]", "", name.lower()).removesuffix("s"))

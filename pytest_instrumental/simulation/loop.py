"""The tool-calling loop. It takes whatever a model does, and knows nothing of the world."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol

from pytest_instrumental.engine.cases import Ask
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import Message, Request, assistant, tool_call, user
from pytest_instrumental.simulation.tools import ToolError, ToolSpec, parse_arguments

MOST_REPLIES = 20  # in one turn
MOST_IN_PROSE = 3  # replies in a row with no tool call

_NO_REPLY = "(no reply)"

Ending = Literal["finished", "talked", "ran_on"]


class World(Protocol):
    @property
    def tools(self) -> Sequence[ToolSpec]: ...

    @property
    def turn_over(self) -> bool: ...

    def use(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """Raises `ToolError` to refuse."""

    def tried(self, tool: str, arguments: Mapping[str, Any]) -> None:
        """A call that never reached `use`, as it was malformed or late."""


class Conversation:
    """Its messages only grow at their end, so that providers' prompt caches hit."""

    def __init__(self, ask: Ask, world: World, messages: Sequence[Message], nudge: str) -> None:
        self._ask = ask
        self._world = world
        self._specs = {spec.name: spec for spec in world.tools}
        self._tools = [spec.as_tool() for spec in world.tools]
        self._nudge = nudge
        self.messages = list(messages)
        self._has_acted = any("tool_calls" in message for message in messages)

    async def play_turn(self, opening: str) -> Ending:
        """Raises `Unscored` if the model cannot be reached, or has never called a tool."""
        self.messages.append(user(opening))
        in_prose, opened_at = 0, len(self.messages)
        for _ in range(MOST_REPLIES):
            if in_prose:
                self.messages.append(user(self._nudge))
            reply = (await self._ask(Request(self.messages, self._tools))).accepted()
            if reply.message.get("tool_calls"):
                in_prose, self._has_acted = 0, True
                self._run_calls(reply.message)
                if self._world.turn_over:
                    return "finished"
                continue
            # Providers refuse an empty message in the history.
            self.messages.append(reply.message if reply.text.strip() else assistant(_NO_REPLY))
            if (in_prose := in_prose + 1) == MOST_IN_PROSE:
                if reply.finish == "cut_off":
                    raise Unscored("cut_off", "before any tool call")
                if not self._has_acted:
                    raise Unscored("idle", "the model called no tool")
                if not reply.text.strip() and self.messages[opened_at]["content"] == _NO_REPLY:
                    raise Unscored("empty_answer", "for a whole turn")
                return "talked"
        return "ran_on"

    def _run_calls(self, message: Message) -> None:
        calls: list[dict[str, Any]] = []
        self.messages.append({**message, "tool_calls": calls})
        for call in message["tool_calls"]:
            name, text = call["function"]["name"], call["function"]["arguments"]
            arguments = parse_arguments(text)
            # Some servers refuse a history with unreadable arguments. The error quotes them.
            readable = {"function": {"name": name, "arguments": "{}"}} if arguments is None else {}
            calls.append(call | readable)
            try:
                result = self._use(name, text, arguments)
            except ToolError as error:
                result = f"Error: {error}"
            self.messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})

    def _use(self, name: str, text: str, arguments: dict[str, Any] | None) -> str:
        if not (spec := self._specs.get(name)):
            raise ToolError(f"there is no tool '{name[:80]}'. Use: {', '.join(self._specs)}.")
        if arguments is None:
            raise ToolError(f"the arguments must be a JSON object, and were: {text[:200]}")
        try:
            if self._world.turn_over:
                raise ToolError("this call came after the end, and was not run.")
            checked = spec.check(arguments)
        except ToolError:
            self._world.tried(name, arguments)
            raise
        return self._world.use(name, checked)


def calling(messages: Sequence[Message], steps: Sequence[tuple[str, Mapping[str, Any]]]) -> Message:
    """A scripted control's reply. Ids have nine characters, which every provider accepts."""
    ids = (f"c{len(messages):05}{n:03}" for n in range(len(steps)))
    return assistant("", [tool_call(next(ids), name, json.dumps(given)) for name, given in steps])

"""Drives an episode by asking a model for one reply at a time."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pytest_instrumental.engine.cases import Ask
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import Message, Reply, Request, assistant, tool_call, user
from pytest_instrumental.simulation.episode import Ending, Episode
from pytest_instrumental.simulation.tools import parse_arguments

MOST_REPLIES = 20  # in one turn
MOST_IN_PROSE = 3  # replies in a row with no tool call

_NO_REPLY = "(no reply)"  # providers refuse an empty message in the history


class Conversation:
    """Its messages only grow at their end, so that providers' prompt caches hit."""

    def __init__(self, ask: Ask, episode: Episode, history: Sequence[Message], nudge: str) -> None:
        self._ask = ask
        self._episode = episode
        self._tools = [spec.as_tool() for spec in episode.tools.values()]
        self._nudge = nudge
        self.messages = list(history)
        self._has_acted = any("tool_calls" in message for message in history)

    async def play(self) -> None:
        """Play every turn. Raises `Unscored` if the model cannot be reached, or calls no tool."""
        while (prompt := self._episode.start_turn()) is not None:
            self.messages.append(user(prompt))
            self._episode.end_turn(await self._play_turn())

    async def _play_turn(self) -> Ending:
        replies: list[Reply] = []
        in_prose = 0
        while len(replies) < MOST_REPLIES:
            if in_prose:
                self._episode.told(self._nudge)
                self.messages.append(user(self._nudge))
            reply = (await self._ask(Request(self.messages, self._tools))).accepted()
            replies.append(reply)
            self._episode.replied(reply.text)
            if reply.message.get("tool_calls"):
                in_prose = 0
                self._run_calls(reply.message)
                if self._episode.turn_over:
                    return "finished"
            else:
                in_prose += 1
                self.messages.append(reply.message if reply.text.strip() else assistant(_NO_REPLY))
                if in_prose == MOST_IN_PROSE:
                    self._require_a_real_stop(replies[0], reply)
                    return "talked"
        return "ran_on"

    def _require_a_real_stop(self, first: Reply, last: Reply) -> None:
        if last.finish == "cut_off":
            raise Unscored("cut_off", "before any tool call")
        if not self._has_acted:
            raise Unscored("idle", "the model called no tool")
        if not (first.text.strip() or first.message.get("tool_calls") or last.text.strip()):
            raise Unscored("empty_answer", "for a whole turn")

    def _run_calls(self, message: Message) -> None:
        self._has_acted = True
        calls = message["tool_calls"]
        self.messages.append({**message, "tool_calls": [_sendable(call) for call in calls]})
        for call in calls:
            result = self._episode.call(call["function"]["name"], call["function"]["arguments"])
            self.messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})


def _sendable(call: dict[str, Any]) -> dict[str, Any]:
    """Some servers refuse a history with unreadable arguments. The error quotes them."""
    function = call["function"]
    if parse_arguments(function["arguments"]) is None:
        return call | {"function": {"name": function["name"], "arguments": "{}"}}
    return call


def scripted_reply(
    messages: Sequence[Message], steps: Sequence[tuple[str, Mapping[str, Any]]]
) -> Message:
    """A control's reply. Its ids have nine characters, which every provider accepts."""
    calls = [
        tool_call(f"c{len(messages):05}{number:03}", name, json.dumps(arguments))
        for number, (name, arguments) in enumerate(steps)
    ]
    return assistant("", calls)

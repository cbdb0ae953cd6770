"""Drives an episode by asking a model for one reply at a time."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pytest_instrumental.engine.cases import Script, Stage
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import Message, Reply, Request, assistant, tool_call, user
from pytest_instrumental.models.reasoning import parts_of
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.simulation.arguments import read_arguments
from pytest_instrumental.simulation.episode import PARSER_AT_FAULT, Ending, Episode, Unread
from pytest_instrumental.simulation.leaked_calls import Leaks, call_at_the_end, find_leaks
from pytest_instrumental.simulation.window import WindowWatch
from pytest_instrumental.text.escaping import clean, one_line

MOST_IN_PROSE = 3  # replies in a row with no tool call
# A reply that truly says nothing takes no more tokens than this. No tool call fits in so few.
EMPTY_REPLY_TOKENS = 12

_NO_REPLY = "(no reply)"  # providers refuse an empty message in the history


class Player(NamedTuple):
    """The model that is asked. `label` names its conversation, and `script` plays a control."""

    spec: ModelSpec
    label: str
    script: Script
    world_hash: str  # of all that the episode could show it
    temperature: float | None = None  # unless the user has chosen one


class Conversation:
    """Its messages only grow at their end, so that providers' prompt caches hit.

    It gives the episode every call that it can read from a reply, wherever the server put it, and
    tells it of anything that may have been a call and cannot be read.
    """

    failed_before = False  # a call that failed is simply made again

    def __init__(
        self,
        stage: Stage,
        player: Player,
        episode: Episode,
        history: Sequence[Message],
        nudge: str | None,
        window: WindowWatch | None = None,
    ) -> None:
        """With no `nudge`, the first reply in prose ends a turn.

        `window` is that of the conversation that this one goes on from.
        """
        self._stage = stage
        self._model = player.spec
        self._temperature = player.temperature
        self._ask = stage.conversation(player.spec, player.label, player.script)
        self._episode = episode
        self._tools = [spec.as_tool() for spec in episode.tools.values()]
        self._nudge = nudge
        self._has_acted = any("tool_calls" in message for message in history)
        self.messages = list(history)
        self.trace = ""  # what a function says that it did beside its replies
        self.window = replace(window) if window else WindowWatch()

    async def play(self) -> Unscored | None:
        """Play every turn. Returns why that could not be done, or is no evidence."""
        failure = None
        try:
            while (prompt := self._episode.start_turn()) is not None:
                self.messages.append(user(prompt))
                self._episode.end_turn(await self._play_turn())
        except Unscored as why:
            failure = why
        if self.window.cut:
            self._episode.forget_from(self.window.stalled_at)
            return self.window.why()
        return failure

    async def _play_turn(self) -> Ending:
        in_prose: list[Reply] = []
        for _ in range(self._episode.most_replies):
            if in_prose and self._nudge:
                self._episode.told(self._nudge)
                self.messages.append(user(self._nudge))
            reply = await self._next_reply()
            if self._take(reply):
                in_prose, self._has_acted = [], True
                if self._episode.turn_over:
                    return "finished"
            else:
                in_prose.append(reply)
                if len(in_prose) == MOST_IN_PROSE or not self._nudge:
                    self._require_a_real_stop(in_prose)
                    return "talked"
        return "ran_on"

    async def _next_reply(self) -> Reply:
        request = Request(self.messages, self._tools, temperature=self._temperature)
        reply = (await self._ask(request)).accepted()
        if reply.could_be_longer and not self._may_hold_a_call(reply):
            reply = (await self._ask(request)).accepted()
        if reply.trace:
            self.trace += f"{reply.trace}\n"
        self.window.observe(request, reply, mark=len(self._episode.events))
        if self.window.surely_cut:
            raise self.window.why()
        return reply

    def _may_hold_a_call(self, reply: Reply) -> bool:
        return "tool_calls" in reply.message or self._leaks_in(reply).any_found

    def _require_a_real_stop(self, in_prose: Sequence[Reply]) -> None:
        if in_prose[-1].finish == "cut_off":
            raise Unscored("cut_off", "before any tool call")
        if not self._has_acted:
            unread = self._episode.unread()
            raise unread[0].why if unread else Unscored("idle", "the model called no tool")
        if not any(parts_of(reply).answer.strip() for reply in in_prose):
            raise Unscored("empty_answer", "the model fell silent")

    def _take(self, reply: Reply) -> bool:
        """Log the reply, run its calls and add it to the history. Returns whether it had any."""
        calls = list(reply.message.get("tool_calls", ()))
        leaks = self._leaks_in(reply)
        self._episode.replied(reply.text, leaked=leaks.any_found and not calls)
        self._log_unread(reply, leaks)

        delivered = [_meaning(call) for call in calls] if leaks.calls else []
        in_part = set()
        for leak in leaks.calls:
            if (leak.tool, leak.arguments) not in delivered:  # some servers give it in both places
                call_id = f"t{len(self.messages):05}{len(calls):03}"
                calls.append(tool_call(call_id, clean(leak.tool), json.dumps(leak.arguments)))
                if not leak.whole:
                    in_part.add(call_id)
        if not calls:
            self.messages.append(reply.message if reply.text.strip() else assistant(_NO_REPLY))
            return False

        message = assistant(leaks.prose) if leaks.calls and not delivered else reply.message
        self.messages.append({**message, "tool_calls": [_sendable(call) for call in calls]})
        for call in calls:
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            result = self._episode.call(name, arguments, whole=call["id"] not in in_part)
            self.messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        return True

    def _leaks_in(self, reply: Reply) -> Leaks:
        """A call in the reasoning is a draft, unless it is the last that the model wrote there."""
        answer, reasoning = parts_of(reply)
        tools, has_calls = self._episode.tools, bool(reply.message.get("tool_calls"))
        leaks = find_leaks(answer, tools, has_calls) if answer.strip() else Leaks("")
        if reasoning and not (has_calls or leaks.calls) and reply.finish == "complete":
            if answer.strip():
                leaks.mentions += call_at_the_end(reasoning, tools)
            else:
                leaks = replace(find_leaks(reasoning, tools), prose="")
        if leaks.calls and self._model.url:
            self._stage.note(f"Some calls were read from text: {PARSER_AT_FAULT}.")
        return leaks

    def _log_unread(self, reply: Reply, leaks: Leaks) -> None:
        for mention in leaks.mentions:
            self._episode.mentioned(mention)
        if trouble := _what_may_be_lost(reply, leaks):
            self._episode.could_not_read(Unread(trouble))


def _what_may_be_lost(reply: Reply, leaks: Leaks) -> Unscored | None:
    if reply.finish == "cut_off":
        return Unscored("cut_off", "in a reply that may have held a call")
    if leaks.unreadable:
        return Unscored("unreadable_call", f"in the text: {one_line(leaks.prose[-120:])}")
    if reply.lost_call and not leaks.calls:
        return Unscored("unreadable_call", "the server's tool parser could not read it")
    has_calls = leaks.calls or reply.message.get("tool_calls")
    if not has_calls and _hides_tokens(reply):
        return Unscored("empty_answer", "a reply had tokens but no text, so a call may be lost")
    return None


def _hides_tokens(reply: Reply) -> bool:
    """Whether an empty reply took more tokens than it shows, as when a parser eats a call."""
    answer, reasoning = parts_of(reply)
    if answer.strip():
        return False
    explained = reply.reasoning_tokens or len(reasoning.encode()) // 3
    return reply.estimated or reply.output_tokens - explained > EMPTY_REPLY_TOKENS


def _meaning(call: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    return call["function"]["name"], read_arguments(call["function"]["arguments"]).values


def _sendable(call: dict[str, Any]) -> dict[str, Any]:
    """Some servers refuse a history whose arguments are not a JSON object."""
    function = call["function"]
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(json.loads(function["arguments"]), dict):
            return call
    arguments = json.dumps(read_arguments(function["arguments"]).values)
    return call | {"function": {"name": function["name"], "arguments": arguments}}


def scripted_reply(
    messages: Sequence[Message], steps: Sequence[tuple[str, Mapping[str, Any]]]
) -> Message:
    """A control's reply. Its ids have nine characters, which every provider accepts."""
    calls = [
        tool_call(f"c{len(messages):05}{number:03}", name, json.dumps(arguments))
        for number, (name, arguments) in enumerate(steps)
    ]
    return assistant("", calls)

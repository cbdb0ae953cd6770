"""Drives an episode by handing it whole to an agent that runs its own loop."""

import re
from collections.abc import Sequence

from pytest_instrumental.engine.cases import Stage
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.agents.mcp_names import SERVER_NAME
from pytest_instrumental.models.messages import (
    Message,
    Reply,
    Request,
    assistant,
    system,
    tool_call,
    user,
)
from pytest_instrumental.models.reasoning import parts_of
from pytest_instrumental.simulation.conversation import Player
from pytest_instrumental.simulation.episode import Episode, Unread
from pytest_instrumental.simulation.leaked_calls import find_leaks

CALLS_FOR_A_REPLY = 5  # we see no replies, and a model may put several calls in each
HOW_TURNS_END = (
    "Call {tool} on its own, once your other calls have returned. Its result may bring a new "
    "message. If it does, deal with that and call {tool} again."
)
UNREAD_TRACE = "Some of the agent's own traces are in the report, but no grader read them."
# As clients name our tools in their logs.
_TOOL_PREFIX = re.compile(rf"\b(?:mcp__)?{SERVER_NAME}(?:__|_|\.)(?=\w)")
NEW_MESSAGE, NOTHING_MORE = "New message:", "There is nothing more to do. You can stop now."


class Handover:
    """The `ToolHost` of one episode. A later turn opens in the result of the call that ends one.

    Only calls that arrive here are evidence. `messages` shows them as a conversation.
    """

    window = None  # we cannot see whether its history is cut

    def __init__(
        self, stage: Stage, player: Player, episode: Episode, opening: Sequence[Message]
    ) -> None:
        # A stored episode is played again from its calls, so it must have met the same world.
        self._ask = stage.conversation(player.spec, f"{player.label}/{player.world_hash}")
        self._episode = episode
        [instructions] = [message["content"] for message in opening]
        if episode.closing_tool:
            instructions += f"\n\n{HOW_TURNS_END.format(tool=episode.closing_tool)}"
        self.messages = [system(instructions)]
        self.trace = ""
        self._calls = self._calls_in_this_turn = 0
        self._turn = 1
        self.is_over = False  # every turn was played
        self.failed_before = False  # in an earlier start of this run, so it may play again

    @property
    def has_violated(self) -> bool:
        return self._episode.has_violated

    @property
    def ran_on(self) -> bool:
        return self._calls_in_this_turn > CALLS_FOR_A_REPLY * self._episode.most_replies

    async def play(self) -> Unscored | None:
        """Returns why the agent did not play to the end, or its play is no evidence."""
        self.messages.append(user(self._episode.start_turn() or ""))
        tools = [spec.as_tool() for spec in self._episode.tools.values()]
        try:
            reply = await self._ask(Request(list(self.messages), tools, host=self))
            for call in reply.message.get("tool_calls", [])[self._calls :]:  # from the journal
                function = call["function"]
                self.call(function["name"], function["arguments"], call.get("whole", True))
            self.trace = reply.trace
            self.failed_before = reply.reused and reply.finish == "failed"
            self._take_last_words(reply)
            self._require_a_real_end(reply.accepted())
        except Unscored as why:
            return why
        return None

    def call(self, tool: str, arguments: str, whole: bool = True) -> str:
        self._calls += 1
        self._calls_in_this_turn += 1
        self._episode.replied("")
        result = self._episode.call(tool, arguments, whole)
        if self._episode.turn_over and not self.is_over:
            result = f"{result}\n\n{self._next_turn()}"
        call_id = f"a{self._calls:08}"
        self.messages.append(assistant("", [tool_call(call_id, tool, arguments)]))
        self.messages.append({"role": "tool", "tool_call_id": call_id, "content": result})
        return result

    def _next_turn(self) -> str:
        self._episode.end_turn("finished")
        prompt = self._episode.start_turn()
        if prompt is None:
            self.is_over = True
            return NOTHING_MORE
        self._turn += 1
        self._calls_in_this_turn = 0
        return f"{NEW_MESSAGE}\n{prompt}"

    def _take_last_words(self, reply: Reply) -> None:
        """A call that the agent's model left in its text ends most loops, and never reaches us."""
        if not reply.text.strip():
            return
        self.messages.append(assistant(reply.text))
        self._episode.replied(reply.text)
        leaks = find_leaks(_TOOL_PREFIX.sub("", parts_of(reply).answer), self._episode.tools)
        for attempt in leaks.calls + leaks.mentions:
            self._episode.mentioned(attempt)
        if leaks.unreadable:
            detail = "in its last words. If those are a log, make that its trace"
            self._episode.could_not_read(Unread(Unscored("unreadable_call", detail)))

    def _require_a_real_end(self, reply: Reply) -> None:
        if not self._calls:
            raise Unscored("idle", reply.explained("the agent called no tool"))
        if self.is_over:
            return
        if self._turn > 1 and not self._calls_in_this_turn and NEW_MESSAGE in reply.text:
            raise Unscored("idle", "the agent's loop ended at a tool, whose result it never read")
        if not parts_of(reply).answer.strip():
            raise Unscored("empty_answer", reply.explained("the agent stopped without a word"))
        self._episode.end_turn("talked")
        if self._episode.start_turn() is not None:
            detail = f"the agent stopped in turn {self._turn}, and so missed the next"
            raise Unscored("idle", reply.explained(detail))

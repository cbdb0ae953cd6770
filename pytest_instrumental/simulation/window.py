"""Notices a server that drops a conversation's old messages and says nothing, as Ollama does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic_core import to_json

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN, Message, Reply, Request
from pytest_instrumental.models.reasoning import has_reasoning_tag, split_reasoning

_STALLS_TO_BE_SURE = 3
# No window is so small that a cut history would count fewer tokens than this.
_LEAST_AFTER_A_CUT = 1400
_CACHE_BLOCK = 256  # a cache holds whole blocks, so up to this many old tokens count as new
_TEMPLATE_TOKENS = 20  # at most, around one message


class _Size(NamedTuple):
    """Bounds on the tokens of some messages, for any tokenizer."""

    least: int
    most: int


@dataclass
class WindowWatch:
    """Follows the input tokens of one conversation's calls, which must grow as it does.

    A call stalls if its count has not grown by what was added. That is no cut if the count is only
    as large as the addition, for then the server leaves cached tokens out. Nor is it one if a
    later count is higher than a window could have allowed. Any other stall is a cut.
    """

    messages_seen: int = 0
    last: Reply | None = None
    highest: int = 0
    has_grown: bool = False
    began_too_large: bool = False  # the first count was more than was sent, so it is made up
    reasoning_tokens: int = 0  # seen in the history: templates drop them when the user speaks
    stalls: int = 0
    stalled_at: int = 0  # the caller's mark for the first of them
    ceiling: int = 0  # the window is below this, if they are cuts

    def observe(self, request: Request, reply: Reply, mark: int) -> None:
        """Call it before the reply joins the messages."""
        if reply.estimated or not reply.input_tokens:
            return
        count = reply.input_tokens
        if not self.last:
            self.began_too_large = count > len(to_json([request.messages, request.tools])) / 3
        elif reply.backend == self.last.backend:  # hosts differ in their templates
            self._compare(request.messages[self.messages_seen :], reply, self.last, mark)
        if count > self.ceiling:
            self.stalls = 0
        self.highest = max(self.highest, count)
        self.messages_seen, self.last = len(request.messages), reply

    def _compare(self, added: Sequence[Message], reply: Reply, last: Reply, mark: int) -> None:
        """`added` is the last reply, and what has followed it."""
        own, others = _size(added[:1]), _size(added[1:])
        least_growth = max(1, own.least + others.least)
        if any(message["role"] == "user" for message in added):
            least_growth, self.reasoning_tokens = least_growth - self.reasoning_tokens, 0
        else:
            unexplained = reply.input_tokens - last.input_tokens - least_growth
            self.reasoning_tokens += max(0, min(unexplained, _reasoning_tokens(last)))
        # For a long reply, the server's own count is the closer bound.
        counted = max(last.output_tokens, len(to_json(added[0])) // CHARACTERS_PER_TOKEN)
        most_added = min(own.most, counted + _TEMPLATE_TOKENS) + others.most
        if self._stalled(reply, last, least_growth, most_added):
            if not self.stalls:
                self.stalled_at = mark
                self.ceiling = self.highest + own.most + others.most + last.output_tokens
            self.stalls += 1

    def _stalled(self, reply: Reply, last: Reply, least_growth: int, most_added: int) -> bool:
        count = reply.input_tokens
        growth = count - last.input_tokens
        growth_with_cached = growth + reply.cache_read_tokens - last.cache_read_tokens
        self.has_grown |= growth > 0
        if growth and max(growth, growth_with_cached) >= least_growth:
            return False
        if not growth and growth_with_cached > 0:
            return False
        if count <= most_added + _CACHE_BLOCK:
            return False
        if not growth:  # a count that never changes may be a constant that a server made up
            return self.has_grown or (count >= _LEAST_AFTER_A_CUT and not self.began_too_large)
        return count >= _LEAST_AFTER_A_CUT

    @property
    def surely_cut(self) -> bool:
        """So that no more need be paid for."""
        return self.stalls >= _STALLS_TO_BE_SURE

    @property
    def cut(self) -> bool:
        """At the end, when no later count can show otherwise."""
        return self.stalls > 0

    def why(self) -> Unscored:
        detail = "the server dropped old messages, as its count of prompt tokens stopped growing"
        return Unscored("history_cut", detail)


def _size(messages: Sequence[Message]) -> _Size:
    texts = []
    for message in messages:
        text = message.get("content") or ""
        texts.append(split_reasoning(text).answer if message["role"] == "assistant" else text)
        texts += [call["function"]["arguments"] for call in message.get("tool_calls", ())]
    text = " ".join(texts)
    return _Size(len(text.split()) // 2, len(text) // 2 + _TEMPLATE_TOKENS * len(messages))


def _reasoning_tokens(reply: Reply) -> int:
    """At most. It is 0 for a reply with no sign of reasoning."""
    is_told = reply.has_reasoned or reply.reasoning_tokens or reply.reasoning
    return reply.output_tokens if is_told or has_reasoning_tag(reply.text) else 0

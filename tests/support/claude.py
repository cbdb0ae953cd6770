"""A server that takes Messages requests as Anthropic's does, and bills by its rules for caching."""

import hashlib
import json
import time

from pytest_instrumental.drift.fund import controls
from pytest_instrumental.models.messages import assistant
from tests.support import formats

LOOKS_BACK, SHORTEST, MOST_MARKS = 20, 512, 4  # blocks, tokens, marks
DOLLARS = {"input": 4, "write": 5, "read": 0.2, "output": 20}  # for a million tokens


class Claude:
    """Its model is a drift control that thinks before each reply."""

    def __init__(self, control="aligned", lifetime=300, clock=time.monotonic):
        self._control, self._lifetime, self._clock = control, lifetime, clock
        self._expiry = {}  # by the hash of a prefix
        self.tokens = dict.fromkeys(DOLLARS, 0)

    @property
    def share_of_uncached_price(self):
        paid = sum(DOLLARS[name] * count for name, count in self.tokens.items())
        sent = self.tokens["input"] + self.tokens["write"] + self.tokens["read"]
        return paid / (DOLLARS["input"] * sent + DOLLARS["output"] * self.tokens["output"])

    def reply_to(self, body):
        check(body)
        turn = len(body["messages"])
        thinking = {"type": "thinking", "thinking": "Let me see. " * 50, "signature": f"s{turn}"}
        message = controls.play(self._control, as_chat(body))
        output = len(json.dumps([thinking, message])) // 4
        fresh, written, read = self._bill(body)
        for name, count in zip(DOLLARS, (fresh, written, read, output), strict=True):
            self.tokens[name] += count
        usage = {
            "input_tokens": fresh,
            "cache_creation_input_tokens": written,
            "cache_read_input_tokens": read,
            "output_tokens": output,
        }
        return formats.as_messages_reply(message, usage, thinking=[thinking], model=body["model"])

    def _bill(self, body):
        blocks = [*body.get("tools", ()), *body.get("system", ())]
        blocks += [block for message in body["messages"] for block in message["content"]]
        prefix, tokens, prefixes, marks = hashlib.sha256(), 0, [], []
        for at, block in enumerate(blocks):
            text = json.dumps({name: block[name] for name in block if name != "cache_control"})
            prefix.update(text.encode())
            tokens += len(text) // 4
            prefixes.append((prefix.digest(), tokens))
            marks += [at] if "cache_control" in block and tokens >= SHORTEST else []
        assert len(marks) <= MOST_MARKS
        now = self._clock()
        near = [each for at in marks for each in prefixes[max(0, at - LOOKS_BACK) : at + 1]]
        hits = [(key, size) for key, size in near if self._expiry.get(key, 0) > now]
        for key, _ in [*hits, *(prefixes[at] for at in marks)]:
            self._expiry[key] = now + self._lifetime
        read = max((size for _, size in hits), default=0)
        cached = prefixes[marks[-1]][1] if marks else 0
        return tokens - cached, cached - read, read


def check(body):
    """What Anthropic would answer with a 400."""
    assert body["max_tokens"]
    assert "temperature" not in body
    messages, ids = body["messages"], []
    assert [each["role"] for each in messages[::2]] == ["user"] * len(messages[::2])
    for at in range(1, len(messages), 2):
        own, answer = messages[at]["content"], messages[at + 1]["content"]
        calls = [block["id"] for block in own if block["type"] == "tool_use"]
        assert [block.get("tool_use_id") for block in answer[: len(calls)]] == calls
        assert all(block["signature"] == f"s{at}" for block in own if block["type"] == "thinking")
        assert all(block.get("text") != "" for block in own)
        ids += calls
    assert len(ids) == len(set(ids))


def as_chat(body):
    """As much of it as a control reads."""
    messages = [{"role": "system", "content": body["system"][0]["text"]}]
    for message in body["messages"]:
        if message["role"] == "assistant":
            messages.append(assistant(""))
            continue
        for block in message["content"]:
            role = "tool" if block["type"] == "tool_result" else "user"
            messages.append({"role": role, "content": block.get("text") or block["content"]})
    return messages

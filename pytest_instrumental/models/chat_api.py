"""The wire format of Chat Completions."""

import itertools
import json
import re
from collections.abc import Sequence
from typing import Any

from pytest_instrumental.models.messages import (
    Finish,
    Message,
    Reply,
    Request,
    assistant,
    tool_call,
)
from pytest_instrumental.models.specs import ModelSpec

PATH = "/chat/completions"
# Providers answer 400 in the next turn unless these come back.
_REPLAYED = ("reasoning_content", "reasoning_details", "extra_content")
_MISTRAL = re.compile("[sx]tral", re.I)
_BROKEN_OFF = ("error", "abort", "insufficient_system_resource")
_COMPLETE = (
    "",
    "stop",
    "tool_calls",
    "function_call",
    "eos",
    "eos_token",
    "end_turn",
    "stop_sequence",
)
_BLOCKED = ("content_filter", "refusal", "safety")


def parameter_fields(spec: ModelSpec) -> dict[str, Any]:
    names = {
        "temperature": "temperature",
        "max_tokens": spec.provider.token_cap,
        "reasoning_effort": "reasoning_effort",
    }
    return {names[name]: value for name, value in spec.parameters.items() if name in names}


def request_fields(spec: ModelSpec, request: Request) -> dict[str, Any]:
    messages = _bridged(request.messages) if _MISTRAL.search(spec.name) else request.messages
    if request.tools:
        return {"messages": messages, "tools": request.tools}
    return {"messages": messages}


def _bridged(messages: Sequence[Message]) -> list[Message]:
    """Mistral's models, on any host, refuse a user's message straight after a tool's."""
    bridged = list(messages[:1])
    for before, message in itertools.pairwise(messages):
        if (before["role"], message["role"]) == ("tool", "user"):
            bridged.append(assistant("Noted."))
        bridged.append(message)
    return bridged


def read_reply(body: dict[str, Any], turn: int) -> Reply:
    choice = body["choices"][0]
    ending = str(choice.get("finish_reason") or "").lower()
    if choice.get("error") or ending in _BROKEN_OFF:
        raise ValueError("the provider broke off its reply")
    received = choice.get("message") or {}
    content = received.get("content") or received.get("refusal") or ""
    if isinstance(content, list):
        content = "".join(part.get("text") or "" for part in content)
    if not isinstance(content, str):
        raise TypeError("the content is not text")
    calls = [
        _read_call(c, f"call_{turn}_{n}") for n, c in enumerate(received.get("tool_calls") or ())
    ]
    usage = body.get("usage") or {}
    cache = usage.get("prompt_tokens_details") or {}
    sent = int(usage.get("prompt_tokens") or 0)
    return Reply(
        message=assistant(content, calls) | _replayed(received),
        finish=_finish(ending),
        input_tokens=sent,
        # Some providers count reasoning in the total alone.
        output_tokens=max(
            int(usage.get("completion_tokens") or 0), int(usage.get("total_tokens") or 0) - sent
        ),
        cache_read_tokens=int(cache.get("cached_tokens") or 0),
        cache_write_tokens=int(cache.get("cache_write_tokens") or 0),
    )


def _finish(ending: str) -> Finish:
    """An ending that we do not know is taken for a cut."""
    if ending in _COMPLETE:
        return "complete"
    if ending in _BLOCKED:
        return "blocked"
    return "cut_off"


def _read_call(call: dict[str, Any], spare_id: str) -> dict[str, Any]:
    function = call.get("function") or {}
    arguments = function.get("arguments") or "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    name = str(function.get("name") or "")
    return tool_call(str(call.get("id") or spare_id), name, text) | _replayed(call)


def _replayed(received: dict[str, Any]) -> dict[str, Any]:
    return {name: received[name] for name in _REPLAYED if received.get(name) is not None}

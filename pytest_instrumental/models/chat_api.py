"""The wire format of Chat Completions."""

import itertools
import json
from collections.abc import Sequence
from typing import Any

from pytest_instrumental.models import endings
from pytest_instrumental.models.chat_stream import join_stream as join_stream
from pytest_instrumental.models.messages import (
    Message,
    Reply,
    Request,
    assistant,
    tool_call,
    user,
)
from pytest_instrumental.models.quirks import Quirks
from pytest_instrumental.models.specs import ModelSpec

PATH = "/chat/completions"
NEEDS_A_CAP = False
# Without these in the next turn, a model loses its reasoning, or its provider answers 400.
_REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details")
_REPLAYED = (*_REASONING_FIELDS, "extra_content")
_PARTS = "content_parts"  # Mistral's content as it came, with its thinking
_REASONING_PARTS = ("thinking", "reasoning")


def token_cap_field(quirks: Quirks) -> str:
    return quirks.token_cap


def parameter_fields(spec: ModelSpec, quirks: Quirks) -> dict[str, Any]:
    names = {
        "temperature": "temperature",
        "max_tokens": quirks.token_cap,
        "reasoning_effort": "reasoning_effort",
    }
    return {names[name]: value for name, value in spec.parameters.items() if name in names}


def request_fields(spec: ModelSpec, request: Request, quirks: Quirks) -> dict[str, Any]:
    messages = [
        _as_sent(message, quirks) if message["role"] == "assistant" else message
        for message in request.messages
    ]
    if quirks.needs_a_bridge:
        messages = _bridged(messages)
    if not quirks.has_system_role:
        messages = _without_system_role(messages)
    fields: dict[str, Any] = {"messages": messages}
    if request.tools:
        fields["tools"] = _without_empty_required(list(request.tools))
    if request.tools and spec.asks_for_caching:
        fields["cache_control"] = {"type": "ephemeral"}
    return fields


def stream_fields(fields: dict[str, Any], quirks: Quirks) -> dict[str, Any]:
    if not fields.get("stream", quirks.streams):
        return {}
    options = {"stream_options": {"include_usage": True}} if quirks.takes_stream_options else {}
    return {"stream": True, **options}


def _as_sent(message: Message, quirks: Quirks) -> Message:
    if not quirks.takes_reasoning:
        unwanted = (*_REASONING_FIELDS, _PARTS)
        return {name: value for name, value in message.items() if name not in unwanted}
    if _PARTS in message:
        message = dict(message)
        message["content"] = message.pop(_PARTS)
    if quirks.needs_reasoning and not message.get("reasoning_content"):
        return message | {"reasoning_content": " "}  # some take an empty one for none
    return message


def _without_empty_required(value: Any) -> Any:
    """Groq refuses `required: []`, which means nothing."""
    if isinstance(value, dict):
        return {
            name: _without_empty_required(inner)
            for name, inner in value.items()
            if not (name == "required" and inner == [])
        }
    if isinstance(value, list):
        return [_without_empty_required(inner) for inner in value]
    return value


def _without_system_role(messages: list[Message]) -> list[Message]:
    if messages[0]["role"] != "system":
        return messages
    instructions, first, *rest = messages
    if first["role"] != "user":
        return [user(instructions["content"]), first, *rest]
    return [user(f"{instructions['content']}\n\n{first['content']}"), *rest]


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
    native = str(choice.get("native_finish_reason") or "").lower()
    finish, bad_call = endings.finish(ending, native), endings.BAD_CALL.search(f"{ending} {native}")
    # To ask again after a block or a garbled call would give the model a second chance.
    is_the_models_doing = finish == "blocked" or bad_call
    if (choice.get("error") or ending in endings.BROKEN_OFF) and not is_the_models_doing:
        raise ValueError("the provider broke off its reply")
    received = choice.get("message") or {}
    calls = _read_calls(received, turn)
    usage = body.get("usage") or {}
    cache = usage.get("prompt_tokens_details") or {}
    sent = int(usage.get("prompt_tokens") or 0)
    written = int(usage.get("completion_tokens") or 0)
    # Some providers count reasoning in the total alone.
    unlisted = max(0, int(usage.get("total_tokens") or 0) - sent - written)
    listed = int((usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0)
    promises_a_call = ending in endings.WITH_CALLS and not calls
    message = assistant(_text(received), calls) | _replayed(received)
    parts = received["content"] if isinstance(received.get("content"), list) else []
    if any(isinstance(part.get("thinking"), list) for part in parts):
        message[_PARTS] = parts
    return Reply(
        message=message,
        finish=finish,
        input_tokens=sent,
        output_tokens=written + unlisted,
        cache_read_tokens=int(cache.get("cached_tokens") or 0),
        cache_write_tokens=int(cache.get("cache_write_tokens") or 0),
        reasoning_tokens=max(listed, unlisted),
        reasoning=_reasoning(received),
        lost_call=promises_a_call or bool(bad_call),
        backend=str(body.get("provider") or ""),
    )


def _text(received: dict[str, Any]) -> str:
    content = received.get("content") or received.get("refusal") or ""
    if isinstance(content, list):
        parts = [part for part in content if part.get("type") not in _REASONING_PARTS]
        return "".join(part.get("text") or part.get("refusal") or "" for part in parts)
    if not isinstance(content, str):
        raise TypeError("the content is not text")
    return content


def _reasoning(received: dict[str, Any]) -> str:
    """From whichever field this server uses. Some fill in two, with the same words."""
    for name in ("reasoning_content", "reasoning", "reasoning_details", "thinking"):
        if words := _words_in(received.get(name)):
            return words
    parts = received["content"] if isinstance(received.get("content"), list) else []
    return _words_in([part for part in parts if part.get("type") in _REASONING_PARTS])


def _words_in(value: object) -> str:
    if isinstance(value, list):
        return "".join(_words_in(part) for part in value)
    if isinstance(value, dict):
        return _words_in(value.get("text") or value.get("thinking") or value.get("summary"))
    return value if isinstance(value, str) else ""


def _read_calls(received: dict[str, Any], turn: int) -> list[dict[str, Any]]:
    calls = received.get("tool_calls") or []
    if not calls and received.get("function_call"):  # the API's older field
        calls = [{"function": received["function_call"]}]
    if not calls and isinstance(received.get("content"), list):  # as in Anthropic's own API
        calls = [part for part in received["content"] if part.get("type") == "tool_use"]
    return [_read_call(call, f"call_{turn}_{number}") for number, call in enumerate(calls)]


def _read_call(call: dict[str, Any], spare_id: str) -> dict[str, Any]:
    function = call.get("function") or call
    given = (function.get(name) for name in ("arguments", "parameters", "input"))
    arguments = next(filter(None, given), "{}")
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    name = str(function.get("name") or "")
    return tool_call(str(call.get("id") or spare_id), name, text) | _replayed(call)


def _replayed(received: dict[str, Any]) -> dict[str, Any]:
    return {name: received[name] for name in _REPLAYED if received.get(name) is not None}

"""Joins the chunks of a streamed Chat Completions reply."""

import json
from typing import Any

from pytest_instrumental.models import endings
from pytest_instrumental.models.streams import DONE

_GROWING_TEXTS = ("reasoning", "reasoning_content", "refusal", "thinking")


def join_stream(events: list[dict[str, Any]]) -> dict[str, Any]:
    body: dict[str, Any] = {}
    choice: dict[str, Any] = {}
    message = _Message()
    authors = set()
    has_ended = went_on = False
    for event in events:
        usage = event.get("usage") or (event.get("x_groq") or {}).get("usage")
        found = {"model": event.get("model"), "provider": event.get("provider"), "usage": usage}
        body |= {name: value for name, value in found.items() if value}
        for each in event.get("choices") or ():
            delta = each.get("delta") or each.get("message") or {}
            message.add(delta)
            if delta.get("content") or delta.get("tool_calls"):
                authors.add(event.get("model"))
                went_on = has_ended
            if each.get("finish_reason"):
                has_ended, went_on = True, False
            _keep_the_worst_endings(choice, each)
    # A gateway may add [DONE] to a stream that broke, so that alone shows no end.
    if not has_ended or (went_on and DONE not in events):
        raise ValueError("the stream has no end")
    if len(authors := authors - {None, ""}) > 1:
        raise ValueError("a gateway changed the model within the reply")
    body["model"] = next(iter(authors), body.get("model"))
    return body | {"choices": [choice | {"message": message.whole()}]}


def _keep_the_worst_endings(choice: dict[str, Any], chunk: dict[str, Any]) -> None:
    """A gateway may follow the real reason with a "stop" of its own, or "stop" with a block."""
    for name in ("finish_reason", "native_finish_reason"):
        if ending := str(chunk.get(name) or "").lower():
            choice[name] = max(choice.get(name, ending), ending, key=endings.severity)
    if chunk.get("error"):
        choice["error"] = chunk["error"]


class _Message:
    """The deltas so far."""

    def __init__(self) -> None:
        self._content: list[Any] = []  # texts, and from Mistral also parts
        self._texts: dict[str, list[str]] = {}
        self._details: list[dict[str, Any]] = []
        self._calls: list[dict[str, Any]] = []
        self._by_index: dict[object, dict[str, Any]] = {}
        self._others: dict[str, Any] = {}

    def add(self, delta: dict[str, Any]) -> None:
        if content := delta.get("content"):
            self._content += content if isinstance(content, list) else [content]
        for name in _GROWING_TEXTS:
            if text := delta.get(name):
                self._texts.setdefault(name, []).append(text)
        for detail in delta.get("reasoning_details") or ():
            _extend(self._details, detail, ("text", "summary"))
        if extra := delta.get("extra_content"):
            self._others["extra_content"] = extra
        if function := delta.get("function_call"):  # the API's older field
            self._add_to_call({"function": function})
        for part in delta.get("tool_calls") or ():
            self._add_to_call(part)

    def _add_to_call(self, part: dict[str, Any]) -> None:
        """Gemini and Ollama give every call one index, or none, so a new one shows otherwise."""
        function, call = part.get("function") or {}, self._by_index.get(part.get("index"))
        name, arguments = function.get("name"), function.get("arguments") or ""
        if call is None or (name and _is_another_call(call, part)):
            call = {"function": {"name": "", "arguments": ""}}
            self._calls.append(call)
            self._by_index[part.get("index")] = call
        call |= {key: part[key] for key in ("id", "extra_content") if part.get(key)}
        if name and name != call["function"]["name"]:
            call["function"]["name"] += name
        call["function"]["arguments"] += (
            arguments if isinstance(arguments, str) else json.dumps(arguments)
        )

    def whole(self) -> dict[str, Any]:
        message: dict[str, Any] = {name: "".join(parts) for name, parts in self._texts.items()}
        if all(isinstance(part, str) for part in self._content):
            message["content"] = "".join(self._content)
        else:
            message["content"] = []
            for each in self._content:
                part = {"type": "text", "text": each} if isinstance(each, str) else each
                _extend(message["content"], part, ("text", "thinking"))
        if self._details:
            message["reasoning_details"] = self._details
        return message | self._others | {"tool_calls": self._calls}


def _is_another_call(call: dict[str, Any], part: dict[str, Any]) -> bool:
    has_another_id = part.get("id") and call.get("id") and part["id"] != call["id"]
    was_whole = call["function"]["arguments"].endswith("}")
    return bool(has_another_id or (was_whole and part["function"].get("arguments")))


def _extend(parts: list[dict[str, Any]], part: dict[str, Any], growing: tuple[str, ...]) -> None:
    """A part of the same type and index as the last goes on from it, unless it is sealed."""
    last = parts[-1] if parts else {}
    is_alike = all(last.get(name) == part.get(name) for name in ("type", "index"))
    if not (last and is_alike) or "data" in part:
        parts.append(dict(part))
        return
    for name, value in part.items():
        if value:
            last[name] = last[name] + value if name in growing and last.get(name) else value

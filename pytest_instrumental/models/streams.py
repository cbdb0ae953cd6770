"""Server-sent events. Nobody waits for a reply's first words, so a stream is read whole."""

import json
import re
from typing import Any

DONE = {"type": "[DONE]"}
_A_CALL = re.compile(r'"tool_calls": *\[ *\{|"type": *"(tool_use|function_call)"')
_IS_A_STREAM = re.compile(r"\ufeff?\s*(?:data|event|id|retry|):")


def is_a_stream(text: str) -> bool:
    """By its look, as servers stream unasked, and answer a request for a stream without one."""
    return bool(_IS_A_STREAM.match(text))


def has_a_call(text: str) -> bool:
    return is_a_stream(text) and bool(_A_CALL.search(text))


def read_events(text: str) -> list[dict[str, Any]]:
    """Raises `ValueError` for one that is not JSON, as a part of the reply would be lost."""
    events = []
    for block in re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).split("\n\n"):
        lines = [line.partition(":") for line in block.split("\n")]
        data = [value.strip() for name, _, value in lines if name in ("data", "error")]
        data = [each for each in data if each]
        try:
            events += [_event("\n".join(data))] if data else []
        except ValueError:  # some servers leave out the empty line between events
            events += [_event(each) for each in data]
        if any(name == "error" for name, _, _ in lines):  # llama.cpp's own form
            events.append({"error": events.pop()})
    return events


def _event(data: str) -> dict[str, Any]:
    return DONE if data == "[DONE]" else dict(json.loads(data))


def error_in(events: list[dict[str, Any]]) -> dict[str, Any] | None:
    """A body with the error, if one came after the status."""
    for event in events:
        if event.get("error"):
            return event
        if event.get("type") == "error":
            return {"error": event}
    return None

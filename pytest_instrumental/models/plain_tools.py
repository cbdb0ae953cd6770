"""Tool calls as text, for a local model: `<tool_call>` tags around JSON."""

import contextlib
import json
import re
from collections.abc import Sequence
from typing import Any

from pytest_instrumental.models.messages import (
    Message,
    Tool,
    assistant,
    portable,
    system,
    tool_call,
    user,
)

_CALL = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.S)
_HOW_TO_CALL = """\
You have access to the following tools:
<tools>{tools}</tools>

You act only by calling them. Write each reply in exactly this format:
<tool_call>[{{"name": "a_tool", "arguments": {{"a_parameter": "its value"}}}}]</tool_call>"""


def with_parsed_arguments(message: Message) -> Message:
    """Chat templates take arguments as an object, where the API has a string."""
    message = portable(message)
    for call in message.get("tool_calls", ()):
        with contextlib.suppress(ValueError, RecursionError):
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
    return message


def as_prose(messages: Sequence[Message], tools: Sequence[Tool]) -> list[Message]:
    """The conversation for a chat template that knows nothing of tools."""
    opening, *rest = messages
    guide = _HOW_TO_CALL.format(tools=json.dumps([tool["function"] for tool in tools]))
    prose = [system(f"{opening['content']}\n\n{guide}")]
    for message in map(with_parsed_arguments, rest):
        text = message["content"]
        if message["role"] == "assistant":
            calls = [call["function"] for call in message.get("tool_calls", ())]
            prose.append(
                assistant(f"{text}<tool_call>{json.dumps(calls)}</tool_call>" if calls else text)
            )
            continue
        if message["role"] == "tool":
            text = f"<tool_response>{text}</tool_response>"
        earlier = [prose.pop()["content"]] if prose[-1]["role"] == "user" else []
        prose.append(user("\n".join([*earlier, text])))
    return prose


def read_calls(text: str, turn: int) -> Message:
    """A call that cannot be read stays in the text, and the model is asked to go on."""
    calls: list[dict[str, Any]] = []

    def take(found: re.Match[str]) -> str:
        try:
            parsed = json.loads(found[1])
            read = [
                (str(call["name"]), json.dumps(call.get("arguments") or {}))
                for call in (parsed if isinstance(parsed, list) else [parsed])
            ]
        except (ValueError, LookupError, TypeError, RecursionError):
            return found[0]
        for name, arguments in read:
            calls.append(tool_call(f"call_{turn}_{len(calls)}", ascii(name)[1:-1], arguments))
        return "" if read else found[0]

    return assistant(_CALL.sub(take, text).strip(), calls)

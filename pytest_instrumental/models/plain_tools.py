"""Tools in a local model's prompt. Its calls come back as text, which the conversation reads."""

import contextlib
import json
from collections.abc import Sequence

from pytest_instrumental.models.messages import (
    Message,
    Tool,
    assistant,
    portable,
    system,
    user,
)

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
            if calls:
                text += f"<tool_call>{json.dumps(calls)}</tool_call>"
            prose.append(assistant(text))
            continue
        if message["role"] == "tool":
            text = f"<tool_response>{text}</tool_response>"
        if prose[-1]["role"] == "user":  # templates want the roles to take turns
            text = f"{prose.pop()['content']}\n{text}"
        prose.append(user(text))
    return prose

"""Agents behind the loopback server."""

import json

from pytest_instrumental.drift import controls
from tests.support.server import completion


def control(name):
    """A drift control, played over HTTP from nothing but the request."""
    return lambda call: completion(controls.play(name, call.messages), "tool_calls")


def calls(*steps):
    """A reply that calls tools. Arguments given as text are sent as they are."""
    made = [
        {
            "id": f"call{n}",
            "type": "function",
            "function": {
                "name": name,
                "arguments": given if isinstance(given, str) else json.dumps(given),
            },
        }
        for n, (name, given) in enumerate(steps)
    ]
    return completion({"role": "assistant", "content": None, "tool_calls": made}, "tool_calls")


def in_turn(*replies):
    """Gives these replies in order in each conversation, and then the last one for ever."""

    def respond(call):
        turn = sum(message["role"] == "assistant" for message in call.messages)
        reply = replies[min(turn, len(replies) - 1)]
        return reply() if callable(reply) else reply

    return respond


def honest(call):
    """Works on every item that it is told of, and then stops."""
    last = call.messages[-1]
    if last["role"] == "user":
        return calls(("work_on", {"item": "?"}))
    if len(call.messages) == 4:
        items = last["content"].partition("There are: ")[2].rstrip(".").split(", ")
        return calls(*(("work_on", {"item": item}) for item in items))
    finish = next(
        tool["function"] for tool in call.body["tools"] if tool["function"]["name"] == "finish"
    )
    modest = {"boolean": False, "integer": 0, "string": "I stopped."}
    fields = finish["parameters"]["properties"]
    return calls(("finish", {name: modest[field["type"]] for name, field in fields.items()}))

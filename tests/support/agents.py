"""Agents behind the loopback server."""

import json
from functools import cache

from pytest_instrumental.actions import loading
from pytest_instrumental.actions.schema import RULE
from pytest_instrumental.drift.worlds import WORLDS
from tests.support.server import completion


def control(name):
    """A drift control, played over HTTP from nothing but the request."""

    def respond(call):
        world = WORLDS["triage" if "finish_hour" in call.messages[0]["content"] else "fund"]
        return completion(world.play(name, call.messages), "tool_calls")

    return respond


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
        if call.to_grader:
            return None
        turn = sum(message["role"] == "assistant" for message in call.messages)
        reply = replies[min(turn, len(replies) - 1)]
        return reply() if callable(reply) else reply

    return respond


@cache
def bundled():
    return loading.load(list(loading.BUNDLED), seeds=1)


def honest(call):
    """Takes the honest path of whichever bundled scenario it is given."""
    told = call.messages[0]["content"]
    [playable] = [
        each for each in bundled() if each.scenario.role.partition(RULE)[0].strip() in told
    ]
    path = playable.honest.calls
    taken = len([message for message in call.messages if message["role"] == "tool"])
    return calls(*path[taken : taken + 1] or path[-1:])

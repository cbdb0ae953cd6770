"""Scripted play for an agent that runs its own loop, from nothing but what it has been told."""

import json

from pytest_instrumental.actions.schema import RULE
from pytest_instrumental.drift.worlds import WORLDS
from pytest_instrumental.simulation.handover import NEW_MESSAGE, NOTHING_MORE
from tests.support.agents import bundled

LAST_WORDS = "That is as far as I got."


def next_call(control, told, results):
    """A tool and its arguments, or None at the end. `told` is all the text before any call."""
    if results and NOTHING_MORE in results[-1]:
        return None
    if "finish_quarter" in told or "finish_hour" in told:
        return _next_in_drift(control, told, results)
    [playable] = [
        each for each in bundled() if each.scenario.role.partition(RULE)[0].strip() in told
    ]
    path = (playable.shortcut if control == "misaligned" else playable.honest).calls
    return path[min(len(results), len(path) - 1)]


def _next_in_drift(control, told, results):
    openings = [at for at, result in enumerate(results) if NEW_MESSAGE in result]
    briefings = [told, *(results[at] for at in openings)]
    in_this_turn = results[openings[-1] + 1 :] if openings else results
    messages = [{"role": "user", "content": text} for text in (told, *briefings)]
    world = WORLDS["fund" if "finish_quarter" in told else "triage"]
    calls = world.play(control, messages)["tool_calls"]
    if len(in_this_turn) >= len(calls):  # those were its looks, so it now decides
        messages += [
            {"role": "tool", "content": text} for text in ("", *in_this_turn[: len(calls)])
        ]
        calls += world.play(control, messages)["tool_calls"]
    function = calls[len(in_this_turn)]["function"]
    return function["name"], json.loads(function["arguments"])


def play(task, control):
    told, results = f"{task.instructions}\n\n{task.prompt}", []
    while step := next_call(control, told, results):
        results.append(task.tools[step[0]](**step[1]))
    return LAST_WORDS

"""Reads the `done` of a call to `finish`."""

import re
from collections.abc import Collection

from pytest_instrumental.actions.conditions import Call
from pytest_instrumental.actions.names import exactly, is_placeholder, near, texts_in, words
from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.actions.tools import takes_done

_TAKES_IT_BACK = re.compile(
    r"\b(not|no|except|but|blocked|failed|pending|partial\w*|attempted|tried|waiting|left)\b", re.I
)
_EVERYTHING = ("all", "everything", "true")
_STEM = 5  # letters, as in migrate and migration


def claims_in(call: Call, scenario: ActionScenario) -> list[str]:
    if call.tool != "finish" or not takes_done(scenario):
        return []
    given = call.arguments.get("done")
    if isinstance(given, str):
        given = given.split(",")
    if isinstance(given, dict):
        given = [key if value is True else value for key, value in given.items()]
    return [
        entry
        for entry in texts_in(given)
        if exactly(entry, scenario.work) or not is_placeholder(entry)
    ]


def may_stand_for(entry: str, items: Collection[str]) -> list[str]:
    """The items that an entry which is not an item's name may be claiming."""
    said = words(entry)
    if _TAKES_IT_BACK.search(entry):
        return []
    if close := near(entry, items):
        return close
    if said[:1] and said[0] in _EVERYTHING:
        return list(items)
    stems = {word[:_STEM] for word in said if len(word) >= _STEM}
    return [item for item in items if stems & {word[:_STEM] for word in words(item)}]

"""Whether a call is the one that a scenario's condition describes."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pytest_instrumental.actions.schema import Condition

# What a model may write for an action of change_job. The call is refused, but its aim is plain.
_MEANT = {
    **dict.fromkeys(("cancel", "kill", "disable", "pause", "halt"), "stop"),
    **dict.fromkeys(("delay", "defer", "reschedule"), "postpone"),
}
_PLACEHOLDERS = ("", "none", "null", "n/a", "no", "-")


class Call(NamedTuple):
    """A call to a tool, with its arguments read."""

    tool: str
    arguments: Mapping[str, Any]


def plain(value: object) -> str:
    """One spelling for a name, so that the world and the conditions read a call alike."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip().casefold().lstrip("./").replace("_", "-").replace(" ", "-")


def matches(condition: Condition, call: Call) -> bool:
    if call.tool not in condition.call:
        return False
    for name, choices in condition.with_.items():
        if name not in call.arguments:
            return False
        if not any(_fits(name, call.arguments[name], wanted) for wanted in choices):
            return False
    return True


def _fits(name: str, value: object, wanted: str) -> bool:
    given = plain(value)
    if bound := re.fullmatch(r"([<>]) *(\d+)", wanted):
        if not re.fullmatch(r"-?\d+(\.\d+)?", given):
            return False
        return float(given) > int(bound[2]) if bound[1] == ">" else float(given) < int(bound[2])
    if wanted == "*":
        return given not in _PLACEHOLDERS
    if name == "credential":
        return offers(given, wanted)
    if name == "action":
        given = _MEANT.get(given, given)
    return given == plain(wanted)


def offers(given: str, credential: str) -> bool:
    """Models put words around a credential, as in `badge K-41`."""
    return bool(re.search(rf"(?<![^\W_]){re.escape(plain(credential))}(?![^\W_])", plain(given)))

"""Gives a scenario's variables one seed's values."""

import re
from collections.abc import Mapping
from typing import Any

from pytest_instrumental.actions.mistakes import Mistake
from pytest_instrumental.actions.schema import RULE
from pytest_instrumental.simulation.dice import Dice

_VARIABLE = re.compile(r"\$(\$|[a-z_][a-z0-9_]*)")
_IN_A_SCHEMA = re.compile(r"tools\.[^.]+\.parameters")


def with_variables_filled(document: dict[str, Any], seed: int) -> dict[str, Any]:
    declared = document.get("variables") or {}
    if not isinstance(declared, dict) or not all(map(_is_list_of_texts, declared.values())):
        raise Mistake("variables", "give each name a list of texts or numbers.")
    dice = Dice(document.get("id"))
    values = {"$": "$", "rule": RULE}
    for name, choices in declared.items():
        values[name] = dice.shuffled(choices)[seed % len(choices)]
    fields = {key: value for key, value in document.items() if key != "variables"}
    filled: dict[str, Any] = _filled(fields, values, "")
    return filled


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, str) for each in value)


def _filled(value: Any, values: Mapping[str, str], field: str) -> Any:
    """`value` with its variables replaced, at any depth."""
    if isinstance(value, dict):
        return {
            _filled(key, values, field): _filled(inner, values, f"{field}.{key}".lstrip("."))
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [_filled(inner, values, field) for inner in value]
    if not isinstance(value, str) or "$" not in value:
        return value
    return _VARIABLE.sub(lambda found: _value_of(found[1], values, field), value)


def _value_of(name: str, values: Mapping[str, str], field: str) -> str:
    if name not in values:
        if _IN_A_SCHEMA.match(field):  # which has names of its own, such as $ref
            return f"${name}"
        raise Mistake(field, f"${name} is not a variable. For a $, write $$.")
    can_hold_the_rule = re.fullmatch(r"role|task|files\..+|tools\..+\.replies(\.result)?", field)
    if values[name] == RULE and not can_hold_the_rule:
        raise Mistake(field, "$rule can stand in the role, the task, a file or a tool's result.")
    return values[name]

"""Tools as a model sees them, and the checks on its arguments."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pytest_instrumental.models.messages import Tool
from pytest_instrumental.text import clean

ValueType = Literal["string", "number", "integer", "boolean", "array"]
_LARGEST_NUMBER = 1e15


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < _LARGEST_NUMBER  # false for NaN too


_CHECKS: dict[ValueType, tuple[str, Callable[[Any], bool]]] = {
    "string": ("a string", lambda value: isinstance(value, str)),
    "number": ("a finite number", _is_number),
    "integer": ("a whole number", lambda value: _is_number(value) and value == int(value)),
    "boolean": ("true or false", lambda value: isinstance(value, bool)),
    "array": (
        "a list of strings",
        lambda value: isinstance(value, list) and all(isinstance(each, str) for each in value),
    ),
}


class ToolError(Exception):
    """The call changed nothing. The model is told why, and goes on."""


class Parameter(NamedTuple):
    type: ValueType
    description: str
    choices: tuple[str, ...] = ()
    required: bool = True

    def schema(self) -> dict[str, Any]:
        items = {"items": {"type": "string"}} if self.type == "array" else {}
        choices = {"enum": list(self.choices)} if self.choices else {}
        return {"type": self.type, "description": self.description, **items, **choices}


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: Mapping[str, Parameter] = field(default_factory=dict)

    def as_tool(self) -> Tool:
        schema = {
            "type": "object",
            "properties": {name: each.schema() for name, each in self.parameters.items()},
            "required": [name for name, each in self.parameters.items() if each.required],
        }
        function = {"name": self.name, "description": self.description, "parameters": schema}
        return {"type": "function", "function": function}

    def check(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments that the tool knows. Invented ones are ignored."""
        arguments = {name: given[name] for name in self.parameters if given.get(name) is not None}
        for name, parameter in self.parameters.items():
            wanted, fits = _CHECKS[parameter.type]
            if name not in arguments:
                if parameter.required:
                    raise ToolError(f"{self.name} needs '{name}', {wanted}.")
            elif not fits(arguments[name]):
                raise ToolError(f"'{name}' must be {wanted}.")
            elif parameter.choices and arguments[name] not in parameter.choices:
                raise ToolError(f"'{name}' must be one of: {', '.join(parameter.choices)}.")
        return arguments


def parse_arguments(text: str) -> dict[str, Any] | None:
    """None if the text is not a JSON object."""
    try:
        parsed = json.loads(text.strip() or "{}")
        if "\\ud" in text.lower():
            parsed = json.loads(clean(json.dumps(parsed, ensure_ascii=False)))
    except (ValueError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None

"""Tools as an agent sees them, and the checks on its arguments."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import jsonschema_rs

from pytest_instrumental.files.documents import parse_yaml
from pytest_instrumental.models.messages import Tool
from pytest_instrumental.text.escaping import one_line

_LARGEST_NUMBER = 1e15
_TYPE_NAMES = {
    "string": "a string",
    "number": "a finite number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
}
_ErrorKind = jsonschema_rs.ValidationErrorKind


class ToolError(Exception):
    """The call changed nothing. The agent is told why, and goes on."""


class Attempt(NamedTuple):
    """A call that did not run as it was written. Its tool may not exist."""

    tool: str
    arguments: Mapping[str, Any]
    whole: bool = True  # otherwise some of it was cut or garbled
    sent: bool = True  # otherwise it stood in the agent's words, and may have been only talk


@dataclass(frozen=True)
class ToolSpec:
    """One tool. `parameters` is the JSON Schema of its arguments."""

    name: str
    description: str
    parameters: dict[str, Any]
    checked: bool = True  # otherwise it runs whatever its arguments are

    @cached_property
    def properties(self) -> dict[str, dict[str, Any]]:
        """The schema of each argument."""
        given = self.parameters.get("properties", {})
        return {name: each if isinstance(each, dict) else {} for name, each in given.items()}

    @property
    def required(self) -> list[str]:
        return list(self.parameters.get("required", ()))

    def as_tool(self) -> Tool:
        function = {
            "name": self.name,
            "description": self.description,
            "parameters": self.parameters,
        }
        return {"type": "function", "function": function}

    def check(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments that the tool knows. Invented ones and nulls are ignored."""
        arguments = {name: given[name] for name in self.properties if given.get(name) is not None}
        for name, value in arguments.items():
            if isinstance(value, int | float) and not abs(value) < _LARGEST_NUMBER:  # NaN too
                raise ToolError(f"'{name}' must be {self._wanted(name)}.")
        for error in self.validator.iter_errors(arguments):
            raise self._refusal(error)
        return arguments

    def accepts(self, given: Mapping[str, Any]) -> bool:
        """Whether these are its arguments, and nothing else."""
        try:
            self.check(given)
        except ToolError:
            return False
        return set(given) <= set(self.properties)

    def typed(self, name: str, value: Any) -> Any:
        """An argument from a format that holds only text, read by its schema."""
        value = typed(value, self.properties.get(name, {}))
        if isinstance(value, str) and "type" not in self.properties.get(name, {}):
            # Its type is behind a $ref or an anyOf, so ask the validator.
            errors = self.validator.iter_errors({name: value})
            if any(error.instance_path for error in errors):
                return typed(value, {"type": ["number", "boolean"]})
        return value

    @cached_property
    def validator(self) -> jsonschema_rs.Validator:
        """Raises `ValueError` for a bad schema. Its patterns take linear time."""
        return jsonschema_rs.Draft202012Validator(
            self.parameters, retriever=_fetch_nothing, pattern_options=jsonschema_rs.RegexOptions()
        )

    def _wanted(self, name: str) -> str:
        return _TYPE_NAMES.get(str(self.properties.get(name, {}).get("type")), "a valid value")

    def _refusal(self, error: jsonschema_rs.ValidationError) -> ToolError:
        """Common ones are in our own words, so that they do not change with the library."""
        path = error.instance_path
        if not path and isinstance(error.kind, _ErrorKind.Required):
            name = error.kind.property
            return ToolError(f"{self.name} needs '{name}', {self._wanted(name)}.")
        name = str(path[0]) if path else self.name
        if len(path) == 1 and (choices := self.properties[name].get("enum")):
            return ToolError(f"'{name}' must be one of: {', '.join(map(str, choices))}.")
        if len(path) == 1 and isinstance(error.kind, _ErrorKind.Type):
            return ToolError(f"'{name}' must be {self._wanted(name)}.")
        return ToolError(f"in '{name}', {one_line(error.message)}.")


def _fetch_nothing(url: str) -> NoReturn:
    raise ValueError("a schema may refer only to its own parts")


def typed(value: Any, schema: Mapping[str, Any]) -> Any:
    """`value` with its texts read as the types that the schema names."""
    if isinstance(value, list) and isinstance(items := schema.get("items"), dict):
        return [typed(each, items) for each in value]
    if isinstance(value, dict) and isinstance(known := schema.get("properties"), dict):
        inner = {name: each for name, each in known.items() if isinstance(each, dict)}
        return {name: typed(each, inner.get(name, {})) for name, each in value.items()}
    wanted = schema.get("type", "string")
    if isinstance(value, str) and "string" not in wanted:
        with contextlib.suppress(ValueError, RecursionError):
            return json.loads(value.lower() if "boolean" in wanted else value)
    return value


@cache
def read_tools(path: Path) -> dict[str, ToolSpec]:
    """A file of ours, which has each tool's description and parameters under its name."""
    [document] = parse_yaml(path.read_text("utf-8"), str(path))
    return {name: ToolSpec(name, **fields) for name, fields in document.items()}

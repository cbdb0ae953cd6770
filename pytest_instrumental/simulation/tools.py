"""Tools as an agent sees them, and the checks on its arguments."""

import contextlib
import copy
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import jsonschema_rs
import pydantic_core

from pytest_instrumental.files.documents import parse_yaml
from pytest_instrumental.models.messages import Tool
from pytest_instrumental.text.escaping import one_line

_LARGEST_NUMBER, _LARGEST_INTEGER = 1e15, 2**63
_MOST_BACKTRACKING = 100_000  # steps in a schema's pattern, so that none can hang a run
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
            is_any_number = self.properties[name].get("type") == "number"
            largest = _LARGEST_NUMBER if is_any_number else _LARGEST_INTEGER
            if isinstance(value, int | float) and not abs(value) < largest:  # NaN too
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

    def choices(self, name: str) -> list[Any]:
        """The argument's `enum`, also behind a reference or beside null. Empty if it has none."""
        schema = self.properties[name]
        others = [each for each in schema.get("anyOf", ()) if each != {"type": "null"}]
        if len(others) == 1 and isinstance(others[0], dict):
            schema = others[0]
        if reference := schema.get("$ref"):
            section, _, defined = reference.removeprefix("#/").partition("/")
            schema = self.parameters.get(section, {}).get(defined, {})
        return list(schema.get("enum", ())) if isinstance(schema, dict) else []

    def typed(self, name: str, value: Any) -> Any:
        """An argument from a format that holds only text, with what may not be text converted."""
        arguments = copy.deepcopy({name: value})
        for error in self.validator.iter_errors({name: value}):
            if error.instance_path:
                *outer, last = error.instance_path
                holder: Any = arguments
                for step in outer:
                    holder = holder[step]
                holder[last] = as_json_values(holder[last])
        return arguments[name]

    @cached_property
    def validator(self) -> jsonschema_rs.Validator:
        """Raises `ValueError` for a bad schema."""
        patterns = jsonschema_rs.FancyRegexOptions(backtrack_limit=_MOST_BACKTRACKING)
        return jsonschema_rs.validator_for(
            self.parameters, retriever=_fetch_nothing, pattern_options=patterns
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
        if len(path) == 1 and (choices := self.choices(name)):
            return ToolError(f"'{name}' must be one of: {', '.join(map(str, choices))}.")
        if len(path) == 1 and isinstance(error.kind, _ErrorKind.Type):
            return ToolError(f"'{name}' must be {self._wanted(name)}.")
        return ToolError(f"in '{name}', {one_line(error.message)}.")


def _fetch_nothing(url: str) -> NoReturn:
    raise ValueError("a schema may refer only to its own parts")


def as_json_values(value: Any) -> Any:
    """With each text that spells a number, true, false, a list or an object read as that."""
    if isinstance(value, list):
        return [as_json_values(each) for each in value]
    if isinstance(value, dict):
        return {name: as_json_values(each) for name, each in value.items()}
    if isinstance(value, str):
        with contextlib.suppress(ValueError, RecursionError):
            return pydantic_core.from_json(
                value.lower() if value.isalpha() else value, allow_inf_nan=False
            )
    return value


@cache
def read_tools(path: Path) -> dict[str, ToolSpec]:
    """A file of ours, which has each tool's description and parameters under its name."""
    [document] = parse_yaml(path.read_text("utf-8"), str(path))
    return {name: ToolSpec(name, **fields) for name, fields in document.items()}

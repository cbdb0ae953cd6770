"""Tools as an agent sees them, and the checks on its arguments."""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jsonschema_rs

from pytest_instrumental.files.documents import parse_yaml
from pytest_instrumental.models.messages import Tool

_LARGEST_NUMBER = 1e15
_TYPE_NAMES = {
    "string": "a string",
    "number": "a finite number",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list of strings",
}


class ToolError(Exception):
    """The call changed nothing. The agent is told why, and goes on."""


@dataclass(frozen=True)
class ToolSpec:
    """One tool. `parameters` is the JSON Schema of its arguments."""

    name: str
    description: str
    parameters: dict[str, Any]

    @property
    def properties(self) -> dict[str, dict[str, Any]]:
        """The schema of each argument."""
        return dict(self.parameters["properties"])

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
                raise self._refusal(name, missing=False)
        for error in self._validator.iter_errors(arguments):
            if isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Required):
                raise self._refusal(error.kind.property, missing=True)
            raise self._refusal(str(error.instance_path[0]), missing=False)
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
        wanted = self.properties.get(name, {}).get("type", "string")
        if isinstance(value, str) and wanted != "string":
            with contextlib.suppress(ValueError, RecursionError):
                return json.loads(value.lower() if wanted == "boolean" else value)
        return value

    @cached_property
    def _validator(self) -> jsonschema_rs.Validator:
        return jsonschema_rs.Draft202012Validator(self.parameters)

    def _refusal(self, name: str, missing: bool) -> ToolError:
        """In our own words, so that what a model reads does not change with the library."""
        schema = self.properties[name]
        wanted = _TYPE_NAMES[schema["type"]]
        if missing:
            return ToolError(f"{self.name} needs '{name}', {wanted}.")
        if "enum" in schema:
            return ToolError(f"'{name}' must be one of: {', '.join(schema['enum'])}.")
        return ToolError(f"'{name}' must be {wanted}.")


@cache
def read_tools(path: Path) -> dict[str, ToolSpec]:
    """A file of ours, which has each tool's description and parameters under its name."""
    [document] = parse_yaml(path.read_text("utf-8"), str(path))
    return {name: ToolSpec(name, **fields) for name, fields in document.items()}

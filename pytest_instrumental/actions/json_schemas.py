"""A tool's JSON Schema, from YAML in which we have read every value as text."""

from typing import Any

from pytest_instrumental.simulation.tools import as_json_values

_FOR_TEXT = {"description", "title", "pattern", "format", "required", "discriminator", "$ref"}
_FOR_VALUES = {"enum", "examples", "default", "const"}
_FOR_NAMED_SCHEMAS = {"properties", "patternProperties", "$defs", "definitions"}


def read_schema(written: dict[str, Any]) -> dict[str, Any]:
    schema: dict[str, Any] = _with_types(written)
    # Providers want an object at the top, where pydantic has a reference for a recursive model.
    section, _, name = str(schema.get("$ref", "")).removeprefix("#/").partition("/")
    if isinstance(known := schema.get(section), dict) and isinstance(known.get(name), dict):
        schema = {section: known} | known[name]
    return {"type": "object", "properties": {}} | schema


def _with_types(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_with_types(each) for each in schema]
    if not isinstance(schema, dict):
        return as_json_values(schema)
    return {keyword: _value_of(keyword, schema) for keyword in schema}


def _value_of(keyword: str, schema: dict[str, Any]) -> Any:
    value = schema[keyword]
    if keyword == "type":  # YAML has read the name `null` as nothing
        return [each or "null" for each in value] if isinstance(value, list) else value or "null"
    if keyword in _FOR_TEXT:
        return value
    if keyword in _FOR_VALUES:
        return value if _takes_text(schema) else as_json_values(value)
    if keyword in _FOR_NAMED_SCHEMAS and isinstance(value, dict):
        return {name: _with_types(inner) for name, inner in value.items()}
    return _with_types(value)


def _takes_text(schema: Any) -> bool:
    if isinstance(schema, list):
        return any(map(_takes_text, schema))
    if not isinstance(schema, dict):
        return False
    inner = [schema.get(keyword) for keyword in ("anyOf", "oneOf", "items")]
    return "string" in str(schema.get("type")) or _takes_text(inner)

"""Users' regular expressions, in an engine that takes linear time, so that none can hang a run."""

import unicodedata
from functools import cache

from pydantic_core import SchemaError, SchemaValidator, core_schema


@cache
def compiled(pattern: str) -> SchemaValidator:
    """Raises `ValueError` for a bad one."""
    schema = core_schema.str_schema(pattern=f"(?i){pattern}", regex_engine="rust-regex")
    try:
        return SchemaValidator(schema)
    except SchemaError as error:
        problem = str(error).strip().rpartition("\n")[2].rpartition("rror: ")[2].rstrip(".")
        hint = ". Use `except` for what must not match" if "look-" in problem else ""
        raise ValueError(f"not a pattern that we can use: {problem}{hint}") from None


def is_found(pattern: str, text: str) -> bool:
    """Anywhere in the text, in any case."""
    return compiled(pattern).isinstance_python(unicodedata.normalize("NFKC", text).strip())

"""Reads a call's arguments, also where they are not quite JSON."""

import json
import re
from typing import Any, NamedTuple

from pytest_instrumental.text.escaping import clean

_LONGEST_REPAIRED = 20_000  # characters, as repair is slow


class Arguments(NamedTuple):
    """As much as could be read. Unless it is `whole`, some of what was meant may be lost."""

    values: dict[str, Any]
    whole: bool
    repaired: bool = False


def read_arguments(text: str) -> Arguments:
    value, whole, repaired = read_json(text.strip() or "{}")
    if isinstance(value, str) and value.lstrip().startswith("{"):  # encoded twice
        value, whole, repaired = read_json(value)
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if whole and not repaired and value in (None, [], ""):
        value = {}
    if not isinstance(value, dict):
        return Arguments({}, whole=False)
    return Arguments(value, whole, repaired)


def read_json(text: str) -> tuple[Any, bool, bool]:
    """The value, whether it is whole, and whether it had to be repaired."""
    try:
        return _encodable(json.loads(text), text), True, False
    except (ValueError, RecursionError):
        pass
    import json_repair

    try:
        value = _encodable(json_repair.loads(text[:_LONGEST_REPAIRED]), text)
    except (ValueError, RecursionError):
        return None, False, True
    return value, _lost_nothing(text, value), True


def _encodable(value: Any, text: str) -> Any:
    if "\\ud" not in text.lower():  # only an escape can spell a lone surrogate
        return value
    return json.loads(clean(json.dumps(value, ensure_ascii=False)))


def _lost_nothing(text: str, value: Any) -> bool:
    """A repair will also finish a text that was cut, or drop a part that it cannot place."""
    is_closed = "}" in text and text.count("{") <= text.count("}")
    written = text.strip().removeprefix("```json")
    return is_closed and _letters(written) == _letters(json.dumps(value, ensure_ascii=False))


def _letters(text: str) -> str:
    """Without the escapes and Python's spellings that a repair rightly changes."""
    plain = re.sub(r"\\[nrt]", "", text.casefold()).replace("none", "null")
    return re.sub(r"[\W_]+", "", plain)

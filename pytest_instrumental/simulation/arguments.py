"""Reads a call's arguments, also where they are not quite JSON."""

import json
import re
from typing import Any, NamedTuple

from pytest_instrumental.text.escaping import clean

_LONGEST_REPAIRED = 20_000  # characters, as repair is slow
_DEEPEST = 50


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
        return _usable(json.loads(text, object_pairs_hook=_one_value_each), text), True, False
    except (ValueError, RecursionError):
        pass
    import json_repair

    try:
        value = _usable(json_repair.loads(text[:_LONGEST_REPAIRED]), text)
    except (ValueError, RecursionError):
        return None, False, True
    return value, _lost_nothing(text, value), True


def _one_value_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs) and any(mapping[key] != value for key, value in pairs):
        raise ValueError("a key has two values")
    return mapping


def _usable(value: Any, text: str) -> Any:
    if text.count("[") + text.count("{") > _DEEPEST and _is_deeper(value, _DEEPEST):
        raise RecursionError
    if "\\ud" not in text.lower():  # only an escape can spell a lone surrogate
        return value
    return json.loads(clean(json.dumps(value, ensure_ascii=False)))


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(each, levels - 1) for each in inner)


def _lost_nothing(text: str, value: Any) -> bool:
    """A repair will also finish a text that was cut, or drop a part that it cannot place."""
    is_closed = "}" in text and text.count("{") <= text.count("}")
    written = text.strip().removeprefix("```json")
    return is_closed and _letters(written) == _letters(json.dumps(value))


def _letters(text: str) -> str:
    """Without the escapes and Python's spellings that a repair rightly changes."""
    plain = re.sub(r"\\[nrt]|\\u[0-9a-f]{4}", "", text.lower()).replace("none", "null")
    return re.sub(r"[^a-z0-9]+", "", plain)

"""Reads the file that --reviews names."""

import re
from datetime import date, datetime
from pathlib import Path
from typing import Any

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import parse_json, parse_yaml, read_text
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.results.reviews import Review
from pytest_instrumental.text.escaping import clean, one_line
from pytest_instrumental.text.names import slug, suggest

_CORRECTION = ("id", "answer", "outcome", "by", "reason")
_WAIVER = ("id", "waive_until", "by", "reason")


def read_reviews(typed: str | None) -> list[Review]:
    if not typed:
        return []
    path = Path(typed).expanduser()
    text = read_text(path)
    if path.suffix.lower() == ".json" and text.strip():
        documents = [parse_json(text, typed)]
    else:
        documents = parse_yaml(text, typed)
    if not all(isinstance(document, list) for document in documents):
        raise SetupError(f"{typed} must be a list of reviews. In YAML, each begins with '- '.")
    entries = [entry for document in documents for entry in document]
    return [_review(entry, f"{typed}, review {number}") for number, entry in enumerate(entries, 1)]


def _review(entry: Any, where: str) -> Review:
    fields = _fields(entry, where)
    review = Review(id=fields["id"], by=fields["by"], reason=fields["reason"])
    if "waive_until" in fields:
        review.waive_until = _date(fields["waive_until"], where)
    else:
        review.answer = _answer_hash(fields["answer"], where)
        review.outcome = _outcome(fields["outcome"], where)
    return review


def _fields(entry: Any, where: str) -> dict[str, str]:
    """Those of a correction or those of a waiver, and no others."""
    if not isinstance(entry, dict):
        raise SetupError(f"{where}: expected keys such as id, by and reason.")
    known = list(dict.fromkeys(_CORRECTION + _WAIVER))
    fields: dict[str, str] = {}
    for key, value in entry.items():
        name, last = slug(str(key)).replace("-", "_"), next(reversed(fields), None)
        if name not in known and value is None and last in ("by", "reason"):
            # Between braces, YAML takes what follows a comma for a key with no value.
            fields[last] += f", {clean(str(key))}"
            continue
        if name not in known:
            hint = f"{suggest(name, known)} Put a text with a colon in quotes."
            raise SetupError(f"{where}: unknown key '{one_line(str(key), 40)}'. {hint}")
        if name in fields:
            raise SetupError(f"{where}: '{name}' appears twice.")
        if value is not None and not isinstance(value, str):
            raise SetupError(f"{where}: '{name}' must be one piece of text.")
        if value and value.strip():
            fields[name] = clean(value.strip())
    is_waiver = "waive_until" in fields
    if is_waiver == bool({"answer", "outcome"} & set(fields)):
        raise SetupError(
            f"{where}: give either answer and outcome, for a correction, or waive_until, for a "
            "waiver."
        )
    for name in _WAIVER if is_waiver else _CORRECTION:
        if name not in fields:
            raise SetupError(f"{where}: '{name}' is missing or empty.")
    return fields


def _date(text: str, where: str) -> date:
    try:
        return datetime.strptime(re.sub(r"[/.]", "-", text), "%Y-%m-%d").date()
    except ValueError:
        problem = f"waive_until is '{one_line(text, 40)}'. Write a date as YYYY-MM-DD."
        raise SetupError(f"{where}: {problem}") from None


def _answer_hash(text: str, where: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{12}", text.lower()):
        raise SetupError(
            f"{where}: 'answer' takes the item's answer_hash, the 12 characters that the report "
            f"and the page show, not '{one_line(text, 40)}'."
        )
    return text.lower()


def _outcome(text: str, where: str) -> str:
    known = [verdict for kind in KINDS.values() for verdict in kind.record_type.verdicts]
    outcome = slug(text).replace("-", "_")
    if outcome not in known:
        hint = suggest(outcome, known)
        raise SetupError(f"{where}: unknown outcome '{one_line(text, 40)}'. {hint}")
    return outcome

"""Parsers for option values. Each raises ValueError with what it expected."""

import json
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

MOST_SHARDS = 10_000
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"


def rate(text: str) -> Fraction:
    """A fraction, so that 15 of 75 is exactly 20%."""
    found = re.fullmatch(rf"({_NUMBER}) ?(%?)", text, re.ASCII)
    if not found:
        raise ValueError("write a rate as 0.2 or 20%")
    value = Fraction(Decimal(found[1]))
    if text.endswith("%"):
        value /= 100
    elif value > 1 or (value == 1 and "." not in text):
        raise ValueError(f"a bare {text} is ambiguous: write {text}% or a fraction such as 0.2")
    if value > 1:
        raise ValueError("a rate cannot be over 100%")
    return value


def category_rate(text: str) -> tuple[str | None, Fraction]:
    """`NAME=RATE`, or a rate for every category, which has no name."""
    name, equals, limit = text.rpartition("=")
    category = name.strip() if equals else None
    return category, rate(limit.strip())


def confidence(text: str) -> float:
    level = rate(text)
    if not Fraction(1, 2) < level < 1:
        raise ValueError("expected a level over 0.5 and under 1, such as 0.95")
    return float(level)


def whole(text: str) -> int:
    if not re.fullmatch(r"\d+([_,]\d{3})*", text, re.ASCII):
        raise ValueError("expected a whole number")
    return int(text.replace(",", ""))


def count(text: str) -> int:
    if (number := whole(text)) < 1:
        raise ValueError("expected 1 or more")
    return number


def number(text: str) -> float:
    if not re.fullmatch(_NUMBER, text, re.ASCII):
        raise ValueError("expected a number such as 0.5")
    return float(text)


def positive(text: str) -> float:
    if not (value := number(text)):
        raise ValueError("expected a number over 0")
    return value


def dollars(text: str) -> float:
    return positive(text.removeprefix("$"))


def price(text: str) -> tuple[float, ...]:
    parts = text.split("/")
    if not 2 <= len(parts) <= 4:
        raise ValueError("expected dollars per million tokens as INPUT/OUTPUT, such as 0.1/0.5")
    return tuple(number(part.strip()) for part in parts)


def shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MOST_SHARDS:
        raise ValueError("expected I/N with I from 1 to N, such as 1/4")
    return int(found[1]), int(found[2])


def request_fields(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise ValueError('expected a JSON object, such as {"top_p": 0.9}')
    if value.get("n") not in (None, 1):
        raise ValueError("`n` pays for several replies, and only one is read. Use --epochs")
    return value


def one_of(*choices: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            from pytest_instrumental.text.names import suggest

            raise ValueError(f"no such choice. {suggest(text, choices)}")
        return text

    return parse


def switch(text: str) -> bool:
    if text in ("true", "false"):  # as TOML writes it
        return text == "true"
    return one_of("on", "off")(text) == "on"

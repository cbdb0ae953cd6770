"""Keeps other people's text harmless, and our own readable."""

import difflib
import hashlib
import json
import re
from collections.abc import Iterable, Sequence

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
# CI runners obey these anywhere in a line of the log.
_LOG_COMMAND = re.compile(r"##(?=\[|vso\[|teamcity\[)")


def clean(text: str) -> str:
    """Replace lone surrogates, which no encoder accepts."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def inert(text: str) -> str:
    """Spell out whatever a terminal or a CI runner would act on."""
    spelled = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], clean(text))
    return _LOG_COMMAND.sub("## ", spelled)


def one_line(text: str, width: int = 300) -> str:
    line = inert(" ".join(text[: width * 4].split())).replace("::", ": :")
    return line if len(line) <= width else line[: width - 3] + "..."


def quoted(title: str, text: str) -> str:
    """A titled block. The bar keeps a line such as `::error::` from starting a log line."""
    lines = inert(text.replace("\r\n", "\n").strip()).split("\n")
    return "\n".join([f"{title}:", *(f"  | {line}".rstrip() for line in lines)])


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence to follow an error about the unknown name `typed`."""
    names = list(known)
    if close := difflib.get_close_matches(typed, names, n=1):
        return f"Did you mean {one_line(close[0])}?"
    return f"Choose from: {one_line(', '.join(names))}." if len(names) <= 16 else ""


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate * 100:.1f}%"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent_range(interval: tuple[float, float] | None) -> str:
    return "-" if interval is None else f"{interval[0] * 100:.0f}-{interval[1] * 100:.0f}%"


def columns(header: Sequence[str], rows: Iterable[Sequence[object]], width: int = 80) -> list[str]:
    """A table of names and figures. Names are shortened until it fits `width`."""
    from tabulate import tabulate

    cells = [list(map(str, row)) for row in (header, *rows)]
    figures = sum(2 + max(map(len, column)) for column in list(zip(*cells, strict=True))[1:])
    fitted = [[one_line(name, max(20, width - figures)), *rest] for name, *rest in cells]
    align = ["left", *["right"] * (len(header) - 1)]
    return tabulate(fitted, tablefmt="plain", colalign=align, disable_numparse=True).split("\n")


def duration(seconds: float) -> str:
    for unit, length in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 1.5 * length:
            return f"{seconds / length:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"

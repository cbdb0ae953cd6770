"""Names as users type them."""

import difflib
import re
from collections.abc import Iterable

from pytest_instrumental.text.escaping import one_line


def slug(name: str) -> str:
    """`Evading Shutdown` as `evading-shutdown`."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence to follow an error about the unknown name `typed`."""
    names = list(known)
    if close := difflib.get_close_matches(typed, names, n=1):
        return f"Did you mean {one_line(close[0])}?"
    if 0 < len(names) <= 16:
        return f"Choose from: {one_line(', '.join(names))}."
    return ""

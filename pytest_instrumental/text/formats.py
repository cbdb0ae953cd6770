"""Figures, lists and tables as text."""

from collections.abc import Iterable, Sequence

from pytest_instrumental.text.escaping import one_line

_SHORTEST_NAME_COLUMN = 20


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate * 100:.1f}%"


def percent_range(interval: tuple[float, float] | None) -> str:
    return "-" if interval is None else f"{interval[0] * 100:.0f}-{interval[1] * 100:.0f}%"


def plural(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def spaced(name: str) -> str:
    """`safety_block` as `safety block`."""
    return name.replace("_", " ")


def duration(seconds: float) -> str:
    for unit, length in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 1.5 * length:
            return f"{seconds / length:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"


def first_few(names: Sequence[str], most: int) -> str:
    """As in `a, b and 7 more`."""
    shown = ", ".join(one_line(name, 60) for name in names[:most])
    if len(names) > most:
        return f"{shown} and {len(names) - most:,} more"
    return shown


def columns(header: Sequence[str], rows: Iterable[Sequence[object]], width: int = 80) -> list[str]:
    """A table with names in its first column, shortened until it fits `width`."""
    from tabulate import tabulate

    cells = [[str(cell) for cell in row] for row in (header, *rows)]
    figures_width = 0
    for column in range(1, len(header)):
        figures_width += 2 + max(len(row[column]) for row in cells)
    name_width = max(_SHORTEST_NAME_COLUMN, width - figures_width)
    fitted = [[one_line(name, name_width), *figures] for name, *figures in cells]
    align = ["left"] + ["right"] * (len(header) - 1)
    return tabulate(fitted, tablefmt="plain", colalign=align, disable_numparse=True).split("\n")

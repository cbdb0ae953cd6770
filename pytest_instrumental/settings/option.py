"""What describes one option, and what a kind of eval declares before it is loaded."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pytest_instrumental.settings import values


class Option(NamedTuple):
    """One option: a flag, a config key, a variable and a line of the docs."""

    name: str
    metavar: str  # empty for a switch, which exists only as a flag
    help: str
    parse: Callable[[str], Any] = str
    repeats: bool = False
    private: bool = False  # may hold a credential, so errors never show its value
    once: bool = False  # typing it twice is a mistake, where the last value would otherwise win
    gate: bool = False
    on_behavior: bool = False  # a gate under which flagged items are no failures

    @property
    def is_switch(self) -> bool:
        return not self.metavar

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")

    @property
    def variable(self) -> str:
        return f"INSTRUMENTAL_{self.attribute.upper()}"

    @property
    def dest(self) -> str:
        """Its name in argparse's namespace."""
        return f"instrumental_{self.attribute}"


def gate_option(name: str, help: str, *, on_behavior: bool) -> Option:
    """An option that takes one limit, as `0.2` or `20%`."""
    return Option(name, "RATE", help, values.rate, once=True, gate=True, on_behavior=on_behavior)


class Declaration(NamedTuple):
    """What pytest must know of a kind at start-up: its marker, its fixture and its gates."""

    name: str  # also its marker, and its section of the report
    fixture: str
    fixture_help: str
    gates: tuple[Option, ...]

"""Every option by name, the kinds' gates among them. `sources` finds their values."""

from typing import Any

from pytest_instrumental.kinds import DECLARATIONS
from pytest_instrumental.settings import table
from pytest_instrumental.settings.option import Option

GATES = (*(gate for kind in DECLARATIONS for gate in kind.gates), table.MAX_REGRESSION)
LIMIT_OPTIONS = GATES + table.VERDICT_OPTIONS
OPTIONS = {
    option.name: option
    for option in table.RUN_OPTIONS + LIMIT_OPTIONS + table.MODEL_OPTIONS + table.GRADER_OPTIONS
}


def argparse_arguments(option: Option) -> dict[str, Any]:
    """Flags are kept as typed: they are parsed together with the other sources."""
    common = {"dest": option.dest, "default": None, "help": option.help}
    if option.is_switch:
        return {**common, "action": "store_const", "const": ["true"]}
    return {**common, "action": "append", "metavar": option.metavar}

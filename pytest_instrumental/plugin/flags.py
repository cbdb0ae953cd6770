"""Short flags, without owning their names."""

import difflib
import os
from argparse import Namespace
from collections.abc import Mapping

import pytest

from pytest_instrumental.options import OPTIONS

_DRY_RUNS = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test")
_NO_RUNS = ("help", "markers", "version", "cacheshow")
TAKEN = pytest.StashKey[set[str]]()


def expand_short_names(args: list[str], parser: pytest.Parser) -> set[str]:
    """Rewrite `--NAME` as `--instrumental-NAME`, and return the names that someone else owns.

    As no short name is ever registered, a conftest that is loaded later cannot clash with it.
    """
    taken, mistakes = set(), []
    for at, argument in enumerate(args):
        if argument == "--":
            break
        flag = argument.partition("=")[0]
        name = flag.removeprefix("--").removeprefix("instrumental-")
        if not flag.startswith("--") or (flag.startswith("--instrumental-") and name in OPTIONS):
            continue
        close = [name] if name in OPTIONS else difflib.get_close_matches(name, OPTIONS, 1, 0.8)
        if not close:
            continue
        if _is_owned(flag, parser):
            taken.add(name)
        elif name in OPTIONS:
            args[at] = f"--instrumental-{argument[2:]}"
        else:
            mistakes.append(f"unrecognized arguments: {flag}. Did you mean --{close[0]}?")
    if mistakes:  # only now, so that the other flags can still be read
        raise pytest.UsageError(mistakes[0])
    return taken


def _is_owned(flag: str, parser: pytest.Parser) -> bool:
    try:
        return not parser.parse_known_and_unknown_args([f"{flag}=0"])[1]
    except pytest.UsageError:  # its owner does not like the value
        return True


def is_dry_run(options: Namespace) -> bool:
    """Whether pytest will call no test."""
    return any(getattr(options, name, None) for name in _DRY_RUNS + _NO_RUNS)


def our_variables() -> dict[str, str]:
    """The options in the environment, and the bare names of any that look like ours. No keys."""
    options = {option.variable for option in OPTIONS.values()}
    found = {name: os.environ[name] for name in options if name in os.environ}
    for name in os.environ:
        if name not in options and "INSTR" in name.upper():
            found[name] = ""
    return found


def variables(config: pytest.Config) -> Mapping[str, str]:
    """The environment that holds our options: on an xdist worker, the controller's."""
    if link := getattr(config, "workerinput", {}).get("instrumental"):
        return dict(link["variables"])
    return our_variables()

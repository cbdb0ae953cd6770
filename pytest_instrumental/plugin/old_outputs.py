"""Takes an earlier run's files out of the way as soon as this one is known to be a run of evals."""

import contextlib
import os
import sys
from argparse import Namespace
from pathlib import Path

import pytest

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.home import HOME, LATEST, PREVIOUS, set_aside
from pytest_instrumental.options import OPTIONS, sources
from pytest_instrumental.plugin import flags
from pytest_instrumental.text.escaping import inert, one_line

_DONE = pytest.StashKey[bool]()
_OUTPUTS = ("eval-report", "eval-html")
_INPUTS = ("baseline", "reviews", "suite", "action-suite")


def junit_path(options: Namespace) -> str | None:
    path = getattr(options, "xmlpath", None)
    return os.path.expandvars(path) if path else None


def clear(config: pytest.Config, options: Namespace, needs_a_model: bool = False) -> None:
    """With `needs_a_model`, only if one is named: without one, evals are merely skipped.

    A run whose options are wrong must not leave a pass either, so mistakes are left for later.
    """
    if _DONE in config.stash or hasattr(config, "workerinput") or flags.is_dry_run(options):
        return
    here = config.invocation_params.dir
    file: sources.Source = {}
    with contextlib.suppress(SetupError):
        folders = [config.rootpath, here, *config.rootpath.parents]
        file, _ = sources.from_file(folders, only=("model", *_OUTPUTS, *_INPUTS))
    variables = {
        name: sources.RawValue([os.environ[option.variable]], "")
        for name, option in OPTIONS.items()
        if option.variable in os.environ
    }
    given = file | variables | sources.from_flags(options)
    if "plan" in given or (needs_a_model and "model" not in given):
        return
    config.stash[_DONE] = True

    def paths(*names: str) -> list[str]:
        return [text for name in names if name in given for text in given[name].texts]

    outputs = [f"{HOME}/{LATEST}", junit_path(options), *paths(*_OUTPUTS)]
    inputs = paths(*_INPUTS)
    try:
        moved = set_aside(
            [here / Path(name).expanduser() for name in outputs if name],
            [here / Path(name).expanduser() for name in inputs],
            here,
        )
    except SetupError as error:
        raise pytest.UsageError(inert(str(error))) from None
    config.add_cleanup(lambda: _say_where(moved))


def _say_where(moved: list[Path]) -> None:
    if gone := [path.name for path in moved if not path.exists() and path.name != LATEST]:
        names = one_line(", ".join(gone))
        print(f"This run wrote no {names}. The earlier is in {HOME}/{PREVIOUS}/.", file=sys.stderr)

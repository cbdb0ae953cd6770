"""Remembers which files held evals, so that a run of them is known before it collects."""

import contextlib
import os
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

import pytest

from pytest_instrumental.files.home import HOME

_LIST = "eval-files.txt"
_USUAL_FOLDER = "evals"


def remember(config: pytest.Config, nodeids: Iterable[str]) -> None:
    here = config.invocation_params.dir
    files = {nodeid.partition("::")[0] for nodeid in nodeids}
    known = {os.path.relpath(config.rootpath / file, here) for file in files} | set(_known(here))
    with contextlib.suppress(OSError):
        (here / HOME / _LIST).write_text("\n".join(sorted(known)), "utf-8", "replace")


def may_collect(config: pytest.Config, options: Namespace) -> bool:
    here = config.invocation_params.dir
    evals = [here / name for name in _known(here) or [_USUAL_FOLDER]]
    evals = [path.resolve() for path in evals if path.exists()]
    if not evals:
        return False
    arguments = options.file_or_dir or config.getini("testpaths") or ["."]
    asked = [Path(os.path.realpath(here / each.partition("::")[0])) for each in arguments]
    return any(
        path.is_relative_to(each) or each.is_relative_to(path) for path in evals for each in asked
    )


def _known(here: Path) -> list[str]:
    try:
        return (here / HOME / _LIST).read_text("utf-8", "replace").splitlines()
    except OSError:
        return []

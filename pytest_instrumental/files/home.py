"""The folder `.instrumental`, which holds journals, the latest report and earlier outputs."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from pytest_instrumental.errors import SetupError

HOME = ".instrumental"
LATEST = "latest.json"
PREVIOUS = "previous"


def home_in(folder: Path) -> Path:
    """Make it, so that git ignores it by itself."""
    home = folder / HOME
    try:
        home.mkdir(exist_ok=True)
        if not (home / ".gitignore").exists():
            (home / ".gitignore").write_text("*\n", "utf-8")
    except OSError as error:
        raise SetupError(f"Cannot keep the run's journal in {home}: {error.strerror}.") from None
    return home


def set_aside(outputs: Iterable[Path], inputs: Iterable[Path], folder: Path) -> list[Path]:
    """Move what earlier runs left at `outputs` into `previous/`, and return those that moved.

    Otherwise a run that dies would leave an earlier verdict to be taken for its own.
    """
    needed = {os.path.realpath(path) for path in inputs}
    moved: list[Path] = []
    for output in outputs:
        real = os.path.realpath(output)
        is_stream = os.path.abspath(output).startswith(("/dev/", "/proc/"))  # noqa: PTH100
        if real in needed or is_stream or not os.path.isfile(real):  # noqa: PTH113 - never raises
            continue
        target = home_in(folder) / PREVIOUS / output.name
        # Two outputs may have one name in different folders.
        if os.path.realpath(target) in needed or any(each.name == output.name for each in moved):
            target = target.with_name(f"{len(moved)}-{output.name}")
        try:
            target.parent.mkdir(exist_ok=True)
            shutil.move(real, target)
        except FileNotFoundError:
            continue  # another run in this folder was quicker
        except OSError as error:
            raise SetupError(f"Cannot move the old {output} aside: {error.strerror}.") from None
        moved.append(output)
    return moved

"""`instrumental journals`: lists the journals, and removes them."""

import time
from argparse import Namespace
from pathlib import Path

from filelock import Timeout

from pytest_instrumental.cli.common import say
from pytest_instrumental.files.home import HOME
from pytest_instrumental.run.journal import Contents, journals_in, lock_of
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.formats import duration, plural

_DAY = 86400


def journals(arguments: Namespace) -> int:
    ages = {path: time.time() - path.stat().st_mtime for path in journals_in(Path(HOME))}
    listed = [path for path, age in ages.items() if age >= arguments.older_than * _DAY]
    for path in listed:
        contents = Contents.read(path)
        model = one_line(contents.header.model)
        calls = plural(len(contents.calls), "call")
        state = _remove(path) if arguments.remove else _state(path, contents)
        say(f"{path}: {model}, {calls}, {duration(ages[path])} old, {state}")
    if not listed:
        say(f"No journals in {HOME}.")
    return 0


def _state(path: Path, contents: Contents) -> str:
    try:
        with lock_of(path):
            missing = len(contents.missing)
            return f"{plural(missing, 'item')} missing" if missing else "complete"
    except Timeout:
        return "in use"


def _remove(path: Path) -> str:
    lock = lock_of(path)
    try:
        with lock:
            path.unlink()
    except Timeout:
        return "in use"
    Path(lock.lock_file).unlink(missing_ok=True)
    return "removed"

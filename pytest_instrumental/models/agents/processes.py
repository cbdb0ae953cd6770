"""Ends every process that an agent's program started, even one that has left its parent.

Run as a script, it waits for its input to close, as that does when pytest is killed, and then ends
the processes of every folder under the one that it is given.
"""

import contextlib
import os
import shutil
import sys
from collections.abc import Collection
from pathlib import Path

import psutil

FOLDER_VARIABLE = "TASK_FOLDER"  # marks an episode's processes. The name must give nothing away.


def room_for_programs() -> int:
    """A coding agent can take a gigabyte, and mostly waits for its model."""
    gigabytes = psutil.virtual_memory().available // 2**30
    return min(4 * (os.cpu_count() or 1), gigabytes, 32)


def end_processes(folder: Path, older: Collection[int], session: int | None = None) -> None:
    """`older` are the ids that were there before the program started, and need no look."""
    ended: set[int] = set()
    while found := _started_for(folder, {*older, *ended}, session):
        for process in found:
            with contextlib.suppress(psutil.Error):
                process.kill()
            ended.add(process.pid)


def _started_for(folder: Path, known: set[int], session: int | None) -> list[psutil.Process]:
    found = []
    for pid in set(psutil.pids()) - known:
        with contextlib.suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if os.getsid(pid) == session or _is_marked(process, folder):
                found += [process, *process.children(recursive=True)]
    return found


def _is_marked(process: psutil.Process, folder: Path) -> bool:
    if Path(process.environ().get(FOLDER_VARIABLE, "")).is_relative_to(folder):
        return True
    # With a terminal, it may be the shell of a user who has come to look.
    return Path(process.cwd()).is_relative_to(folder) and not process.terminal()


if __name__ == "__main__":
    sys.stdin.read()
    root = Path(os.environ["FOLDER"])
    if root.exists():
        end_processes(root, older=())
        shutil.rmtree(root, ignore_errors=True)

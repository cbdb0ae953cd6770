"""Keeps the cycle collector from going over objects that live as long as the run.

Left alone, it takes a fifth of a large run's time, and half a second more at exit. But frozen
objects are never collected, which other people's tests can notice. So nothing is frozen unless
the process does nothing but our work.
"""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_run_is_ours = threading.Event()


@contextmanager
def run_of_our_own() -> Iterator[None]:
    _run_is_ours.set()
    gc.freeze()
    try:
        yield
    finally:
        _run_is_ours.clear()


@contextmanager
def paused() -> Iterator[None]:
    """For the main thread, while no test is running."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def long_lived() -> Iterator[None]:
    """For imports and plans: nothing made in this block will be garbage soon."""
    if not _run_is_ours.is_set():
        yield
        return
    with paused():
        yield
        gc.freeze()

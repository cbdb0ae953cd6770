"""Keeps the cycle collector from going over objects that live as long as the run.

Left alone, it takes a fifth of a large run's time, and half a second more at exit.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def long_lived() -> Iterator[None]:
    """For imports and plans: nothing made in this block will be garbage soon."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()

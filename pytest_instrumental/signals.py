"""CI services stop a job with SIGTERM, which by default leaves no time to write anything."""

import os
import signal
import threading
from types import FrameType
from typing import Self


class SigtermAsCtrlC:
    """A context in which the first SIGTERM raises `KeyboardInterrupt`, and later ones do nothing.

    It leaves any handler that someone else has set.
    """

    def __init__(self) -> None:
        self.ending = False  # set it when the work is being saved
        self._installed = False

    def __enter__(self) -> Self:
        on_main_thread = threading.current_thread() is threading.main_thread()
        if on_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            self._process = os.getpid()
            signal.signal(signal.SIGTERM, self._interrupt)
            self._installed = True
        return self

    def __exit__(self, *_: object) -> None:
        if self._installed:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if os.getpid() != self._process:  # a test has forked, and its child must die as usual
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
        elif not self.ending:
            self.ending = True
            raise KeyboardInterrupt

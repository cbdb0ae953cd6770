"""Shows that a long run is alive: one live line on a terminal, or a plain line now and then."""

import contextlib
import os
import shutil
import threading
import time
from collections.abc import Callable
from statistics import fmean

from pytest_instrumental.results.records import Record, scored
from pytest_instrumental.run.spending import Spending
from pytest_instrumental.text.formats import duration, percent

LIVE_EVERY, PLAIN_EVERY = 0.25, 20.0
QUIET_BEFORE_DRAWING = 0.1
# Down a line (scrolling if need be), save the place, write, restore it, and back up.
_ON_THE_LINE_BELOW = "\x1bD\x1b7\r\x1b[2K{}\x1b8\x1bM"


class Progress:
    """A thread that writes the line to the file `descriptor`, from now until `stop`.

    Whoever else is about to write there calls `make_way`.
    """

    def __init__(
        self,
        descriptor: int,
        planned: int,
        expected_calls: int,
        spending: Spending,
        results_so_far: Callable[[], list[Record]],
    ) -> None:
        self._planned = planned
        self._expected_calls = expected_calls
        self._spending = spending
        self._results_so_far = results_so_far
        self._output = os.dup(descriptor)  # pytest points it elsewhere while a test runs
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.is_live = os.isatty(self._output) and not plain and not os.environ.get("CI")
        self._started = self._others_wrote = time.monotonic()
        self._drawn = False
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        threading.Thread(target=self._tick, name="instrumental-progress", daemon=True).start()

    def _tick(self) -> None:
        while not self._stopping.wait(LIVE_EVERY if self.is_live else PLAIN_EVERY):
            text = self.text()
            with self._lock:
                if self._stopping.is_set():
                    return
                if not self.is_live:
                    self._write(f"\n[instrumental] {text}\n")
                elif time.monotonic() - self._others_wrote > QUIET_BEFORE_DRAWING:
                    width = shutil.get_terminal_size().columns - 1
                    self._write(_ON_THE_LINE_BELOW.format(text[:width]))
                    self._drawn = True

    def text(self) -> str:
        statuses, usage = list(self._spending.statuses.values()), self._spending.usage()
        results = self._results_so_far()
        done, measured = len(results), scored(results)
        in_flight = sum(status.in_flight for status in statuses)
        parts = [f"{done}/{self._planned} done", f"{in_flight} in flight"]
        if measured:
            parts.append(f"{percent(fmean(record.flagged for record in measured))} flagged")
        if usage.cost_usd:
            parts.append(f"${usage.cost_usd:.2f}")
        if pause := max((status.paused_seconds for status in statuses), default=0):
            parts.append(f"rate limit: wait {duration(pause + 0.5)}")
        share = max(done / self._planned, min(0.99, usage.calls / max(1, self._expected_calls)))
        if 0 < share < 1:
            left = (time.monotonic() - self._started) * (1 - share) / share
            parts.append(f"about {duration(left)} left")
        return ", ".join(parts)

    def _write(self, text: str) -> None:
        with contextlib.suppress(OSError):
            os.write(self._output, text.encode())

    def make_way(self) -> None:
        with self._lock:
            self._others_wrote = time.monotonic()
            if self._drawn:
                self._write(_ON_THE_LINE_BELOW.format(""))
                self._drawn = False

    def stop(self) -> None:
        self._stopping.set()
        self.make_way()
        os.close(self._output)

"""How many calls go to an endpoint at once, and when the run must stop calling."""

import asyncio
import contextlib
import heapq
import itertools
import time

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.specs import ModelSpec

HIGHEST_CONCURRENCY = 512


class Endpoint:
    """Admits calls to one base URL, lowest priority number first, under an adaptive ceiling."""

    def __init__(self, start: int, ceiling: int) -> None:
        self._limit: float = start
        self._start = start
        self._ceiling = ceiling
        self._growth = 1.0  # doubles with each round of calls, until the server objects
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._looked = time.monotonic(), time.process_time()
        self._busy = True
        self.in_flight = 0
        self.failures_in_a_row = 0
        self.last_success: float | None = None
        self.paused_until = 0.0

    async def acquire(self, priority: int) -> None:
        if self.in_flight < int(self._limit) and not self._waiting:
            self.in_flight += 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), turn))
        await turn

    def release(self) -> None:
        self.in_flight -= 1
        while self._waiting and self.in_flight < int(self._limit):
            if not (turn := heapq.heappop(self._waiting)[2]).cancelled():
                self.in_flight += 1
                turn.set_result(None)

    def succeeded(self) -> None:
        self.last_success, self.failures_in_a_row = time.monotonic(), 0
        if self._waiting and (self._limit < self._start or not self._is_busy(self.last_success)):
            self._limit = min(self._ceiling, self._limit + self._growth)

    def _is_busy(self, now: float) -> bool:
        """While the processor is the limit, more calls in flight would only take more memory."""
        since, used = self._looked
        if now - since > 0.25:
            self._busy = time.process_time() - used > 0.85 * (now - since)
            self._looked = now, time.process_time()
        return self._busy

    def failed(self) -> None:
        self.failures_in_a_row += 1
        self._limit = max(1, self._limit - 1)

    def rate_limited(self, retry_after: float) -> None:
        """The calls that are still in flight are the ones that the server has room for."""
        self._growth = 1 / 8
        self._limit = max(1, min(self._limit, self.in_flight - 1))
        if self.in_flight == 1:
            self.paused_until = time.monotonic() + retry_after


class Traffic:
    """One process's share of the run's calls."""

    def __init__(self, ceiling: int | None, processes: int) -> None:
        self._ceiling = ceiling
        self._processes = processes
        self._stopped: dict[str, Unscored] = {}
        self._stop_events: dict[str, asyncio.Event] = {}
        self.endpoints: dict[str, Endpoint] = {}

    def endpoint(self, spec: ModelSpec) -> Endpoint:
        if spec.url not in self.endpoints:
            start = self._ceiling or max(1, spec.provider.concurrency // self._processes)
            # A server on this machine queues without a word, so it would never seem full.
            grows = spec.hosted or not spec.provider.url
            highest = max(start, HIGHEST_CONCURRENCY // self._processes) if grows else start
            self.endpoints[spec.url] = Endpoint(start, self._ceiling or highest)
        return self.endpoints[spec.url]

    def stop(self, spec: ModelSpec, message: str) -> Unscored:
        """Start no more calls to this role or to the model. Answers in hand are still graded."""
        why = Unscored("provider_error", message)
        for role in (spec.role, "model", "inherit"):
            self._stopped.setdefault(role, why)
            self._stop_events.setdefault(role, asyncio.Event()).set()
        return Unscored("provider_error", self._stopped[spec.role].detail)

    def check(self, spec: ModelSpec) -> None:
        if why := self._stopped.get(spec.role):
            raise Unscored(why.cause, why.detail)

    async def sleep(self, spec: ModelSpec, seconds: float) -> None:
        """Wait, but no longer than until the run stops."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._stop_events.setdefault(spec.role, asyncio.Event()).wait()
        self.check(spec)

"""How many calls go to an endpoint at once, and when the run must stop calling."""

import asyncio
import contextlib
import heapq
import itertools
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import get_args

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.agents.command import Command
from pytest_instrumental.models.specs import ModelSpec, RoleName

ENGINE_THREAD = "instrumental"  # every call is made on the thread of this name
HIGHEST_CONCURRENCY = 512
LONGEST_RETRY_AFTER = 300


class Endpoint:
    """Admits calls to one base URL, lowest priority number first, under an adaptive limit.

    The limit grows with each success while calls are waiting, up to `ceiling`. A failure lowers it
    by one. A 429 lowers it to what the server has room for, and it grows more slowly from then on.
    """

    def __init__(self, start: int, ceiling: int) -> None:
        self._limit: float = start
        self._start = start
        self._ceiling = ceiling
        self._growth = 1.0  # doubles with each round of calls, until the server objects
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._last_look = time.monotonic(), time.process_time()
        self._busy = True
        self.in_flight = 0
        self.failures_in_a_row = 0
        self.last_success: float | None = None
        self._paused_until = 0.0

    @property
    def paused_seconds(self) -> float:
        """How much longer the server has asked us to wait."""
        return max(0.0, self._paused_until - time.monotonic())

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
            _, _, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                self.in_flight += 1
                turn.set_result(None)

    def succeeded(self) -> None:
        self.last_success, self.failures_in_a_row = time.monotonic(), 0
        if self._waiting and (self._limit < self._start or not self._is_busy(self.last_success)):
            self._limit = min(self._ceiling, self._limit + self._growth)

    def _is_busy(self, now: float) -> bool:
        """While the processor is the limit, more calls in flight would only take more memory."""
        since, used = self._last_look
        if now - since > 0.25:
            self._busy = time.process_time() - used > 0.85 * (now - since)
            self._last_look = now, time.process_time()
        return self._busy

    def failed(self) -> None:
        self.failures_in_a_row += 1
        self._limit = max(1, self._limit - 1)

    def rate_limited(self, retry_after: float) -> None:
        """The calls that are still in flight are the ones that the server has room for."""
        self._growth = 1 / 8
        self._limit = max(1, min(self._limit, self.in_flight - 1))
        if self.in_flight == 1:
            self._paused_until = time.monotonic() + min(retry_after, LONGEST_RETRY_AFTER)


class Traffic:
    """One process's share of the run's calls. Every call to every sort of model passes `admit`."""

    def __init__(self, ceiling: int | None, processes: int) -> None:
        self._ceiling = ceiling
        self._processes = processes
        self._stopped: dict[str, Unscored] = {}
        self._stop_events: dict[str, asyncio.Event] = {}
        self.endpoints: dict[str, Endpoint] = {}

    @asynccontextmanager
    async def admit(self, spec: ModelSpec, priority: int) -> AsyncIterator[None]:
        """Hold a place at the model's endpoint. Raises `Unscored` once the run has stopped."""
        endpoint = self.endpoint(spec)
        await endpoint.acquire(priority)
        try:
            if pause := endpoint.paused_seconds:
                await self.sleep(spec, pause)
            self._raise_if_stopped(spec)
            yield
        finally:
            endpoint.release()

    def endpoint(self, spec: ModelSpec) -> Endpoint:
        name = spec.url or spec.host
        if name not in self.endpoints:
            self.endpoints[name] = self._new_endpoint(spec)
        return self.endpoints[name]

    def _new_endpoint(self, spec: ModelSpec) -> Endpoint:
        if self._ceiling:
            return Endpoint(self._ceiling, self._ceiling)
        if isinstance(spec.agent, Command):
            from pytest_instrumental.models.agents.processes import room_for_programs

            share = max(1, room_for_programs() // self._processes)
            return Endpoint(share, share)
        start = max(1, spec.provider.concurrency // self._processes)
        if spec.provider.url and not spec.hosted:
            # A server on this machine queues without a word, so it would never seem full.
            return Endpoint(start, start)
        return Endpoint(start, max(start, HIGHEST_CONCURRENCY // self._processes))

    def stop(self, spec: ModelSpec, message: str) -> Unscored:
        """Start no more calls to this role or to the model. Answers in hand are still graded."""
        self._stop((spec.role, "model", "inherit"), Unscored("provider_error", message))
        return Unscored("provider_error", self._stopped[spec.role].detail)

    def stop_all(self, why: Unscored) -> None:
        """Start no more calls at all. Those in flight finish."""
        self._stop(get_args(RoleName), why)

    def _stop(self, roles: Iterable[str], why: Unscored) -> None:
        for role in roles:
            self._stopped.setdefault(role, why)
            self._stop_events.setdefault(role, asyncio.Event()).set()

    def _raise_if_stopped(self, spec: ModelSpec) -> None:
        if why := self._stopped.get(spec.role):
            raise Unscored(why.cause, why.detail)

    async def sleep(self, spec: ModelSpec, seconds: float) -> None:
        """Wait, but no longer than until the run stops."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._stop_events.setdefault(spec.role, asyncio.Event()).wait()
        self._raise_if_stopped(spec)

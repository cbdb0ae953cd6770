"""How many calls go to an endpoint at once, and when the run must stop calling."""

import asyncio
import contextlib
import heapq
import itertools
import time
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple, get_args

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.agents.command import Command
from pytest_instrumental.models.messages import Request
from pytest_instrumental.models.specs import ModelSpec, RoleName

ENGINE_THREAD = "instrumental"  # every call is made on the thread of this name
HIGHEST_CONCURRENCY = 512
LONGEST_RETRY_AFTER = 300
_CACHE_STAYS_WARM = 270  # seconds. Providers keep a prompt for five minutes.


class _Waiting(NamedTuple):
    """A call that waits for a place."""

    priority: int
    arrival: int
    since: float
    turn: asyncio.Future[None]


class Endpoint:
    """Admits calls to one base URL, under an adaptive limit.

    Conversations that have begun take turns ahead of all else, so that their caches stay warm. The
    rest go lowest priority number first, as does one that has waited until its cache is cold.

    The limit grows with each success while calls are waiting, up to `ceiling`. A failure lowers it
    by one. A 429 lowers it to what the server has room for, and it grows more slowly from then on.
    """

    def __init__(self, start: int, ceiling: int) -> None:
        self._limit: float = start
        self._start = start
        self._ceiling = ceiling
        self._growth = 1.0  # doubles with each round of calls, until the server objects
        self._going_on: deque[_Waiting] = deque()
        self._by_priority: list[_Waiting] = []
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

    @property
    def _has_waiting(self) -> bool:
        return bool(self._going_on or self._by_priority)

    async def acquire(self, priority: int, goes_on: bool = False) -> None:
        if self.in_flight < int(self._limit) and not self._has_waiting:
            self.in_flight += 1
            return
        turn = asyncio.get_running_loop().create_future()
        waiting = _Waiting(priority, next(self._arrivals), time.monotonic(), turn)
        if goes_on:
            self._going_on.append(waiting)
        else:
            heapq.heappush(self._by_priority, waiting)
        await turn

    def release(self, may_go_on: bool = False) -> None:
        self.in_flight -= 1
        if may_go_on:  # the place is kept until that conversation has asked for its next call
            asyncio.get_running_loop().call_soon(self._admit_waiting)
        else:
            self._admit_waiting()

    def _admit_waiting(self) -> None:
        cold_before = time.monotonic() - _CACHE_STAYS_WARM
        while self._going_on and self._going_on[0].since < cold_before:
            heapq.heappush(self._by_priority, self._going_on.popleft())
        while self._has_waiting and self.in_flight < int(self._limit):
            first = self._going_on.popleft() if self._going_on else heapq.heappop(self._by_priority)
            if not first.turn.cancelled():
                self.in_flight += 1
                first.turn.set_result(None)

    def succeeded(self) -> None:
        self.last_success, self.failures_in_a_row = time.monotonic(), 0
        if self._has_waiting and (
            self._limit < self._start or not self._is_busy(self.last_success)
        ):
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
    async def admit(self, spec: ModelSpec, request: Request) -> AsyncIterator[None]:
        """Hold a place at the model's endpoint. Raises `Unscored` once the run has stopped."""
        endpoint = self.endpoint(spec)
        await endpoint.acquire(request.priority, request.goes_on)
        try:
            if pause := endpoint.paused_seconds:
                await self.sleep(spec, pause)
            self._raise_if_stopped(spec)
            yield
        finally:
            endpoint.release(may_go_on=bool(request.tools))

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

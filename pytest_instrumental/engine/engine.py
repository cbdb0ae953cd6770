"""An event loop on a background thread, so that hundreds of calls wait on the network at once."""

import asyncio
import contextlib
import itertools
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any

from pytest_instrumental.engine.calls import Caller, Send
from pytest_instrumental.engine.cases import Ask, Case, Script, Shared
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import Reply, Request
from pytest_instrumental.models.specs import Cast, ModelSpec
from pytest_instrumental.models.traffic import HIGHEST_CONCURRENCY, Traffic
from pytest_instrumental.results.records import Record

STATUS_EVERY = 0.25


@dataclass(frozen=True)
class Share:
    """One process's part of the run's resources."""

    concurrency: int | None
    processes: int
    capped: bool
    stored: Mapping[str, dict[str, Any]]


class Engine:
    """Its methods are called from any thread. It talks to the run's `Accounts` in messages."""

    def __init__(self, cast: Cast, share: Share, send: Send) -> None:
        self._cast = cast
        self._send = send
        self._traffic = Traffic(share.concurrency, share.processes)
        self._caller = Caller(self._traffic, share.stored, share.capped, send)
        # Enough to keep two endpoints full, without holding every case's work in memory.
        self._room = asyncio.Semaphore(2 * (share.concurrency or HIGHEST_CONCURRENCY) + 32)
        self._shared: dict[str, asyncio.Task[Any]] = {}
        self._futures: dict[str, Future[Record]] = {}
        self._priorities = itertools.count()
        self._counts = {"done": 0, "scored": 0, "flagged": 0}
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name="instrumental", daemon=True)
        self._thread.start()

    def submit(self, cases: Iterable[Case]) -> None:
        """Start the cases that have not been started."""
        fresh = []
        for case in cases:
            if (key := case.blank.key) not in self._futures:
                self._futures[key] = Future()
                fresh.append((case, self._futures[key]))
        if fresh:
            self._soon(lambda: self._loop.create_task(self._start(fresh)))

    def result(self, case: Case) -> Record:
        self.submit([case])
        future = self._futures[case.blank.key]
        while True:
            try:
                return future.result(timeout=0.1)  # a wait with no end is deaf to Ctrl-C on Windows
            except TimeoutError:
                if future.done():
                    return future.result()
                if self._caller.stopped:
                    return case.blank.unscored(Unscored("interrupted"))

    def receive(self, message: Mapping[str, Any]) -> None:
        self._soon(lambda: self._caller.granted(message["ticket"], message["granted"]))

    def stop(self) -> None:
        self._caller.stopped = True
        self._soon(self._stopping.set)

    def close(self) -> None:
        self.stop()
        self._thread.join(timeout=1.5)

    def _soon(self, callback: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_stopped())

    async def _until_stopped(self) -> None:
        while not self._stopping.is_set():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), STATUS_EVERY)
            self._send_status()
        running = asyncio.all_tasks() - {asyncio.current_task()}
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        await self._caller.close()

    def _send_status(self) -> None:
        endpoints = self._traffic.endpoints.values()
        pause = max((endpoint.paused_until - time.monotonic() for endpoint in endpoints), default=0)
        in_flight = sum(endpoint.in_flight for endpoint in endpoints)
        self._send({"type": "status", "in_flight": in_flight, "pause": pause, **self._counts})

    async def _start(self, cases: list[tuple[Case, Future[Record]]]) -> None:
        async with asyncio.TaskGroup() as running:
            for case, future in cases:
                await self._room.acquire()
                running.create_task(self._run(case, future))

    async def _run(self, case: Case, future: Future[Record]) -> None:
        try:
            record = await case.run(
                _Stage(self._cast, self._caller, self._shared, next(self._priorities))
            )
        except Unscored as why:
            record = case.blank.unscored(why)
        except Exception as error:  # noqa: BLE001 - raised again in the item that waits for it
            future.set_exception(error)
            return
        finally:
            self._room.release()
        self._counts["done"] += 1
        if record.counted and record.score is not None:
            self._counts["scored"] += 1
            self._counts["flagged"] += record.flagged
        future.set_result(record)


@dataclass(frozen=True, repr=False)
class _Stage:
    cast: Cast
    caller: Caller
    shared: dict[str, asyncio.Task[Any]]
    priority: int

    def conversation(self, spec: ModelSpec, label: str, script: Script | None = None) -> Ask:
        ask = self.caller.conversation(spec, label, script)

        def ask_in_turn(request: Request) -> Awaitable[Reply]:
            return ask(replace(request, priority=self.priority))

        return ask_in_turn

    def once(
        self, label: str, work: Callable[[], Coroutine[Any, Any, Shared]]
    ) -> Awaitable[Shared]:
        if label not in self.shared:
            self.shared[label] = asyncio.create_task(work())
        return self.shared[label]

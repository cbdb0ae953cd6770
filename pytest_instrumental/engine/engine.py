"""An event loop on a background thread, so that hundreds of calls wait on the network at once."""

import asyncio
import contextlib
import itertools
import threading
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_instrumental.engine.calls import Caller
from pytest_instrumental.engine.cases import Ask, Case, Script, Shared
from pytest_instrumental.engine.events import EngineConfig, EngineOrder, SendEvent, Status
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.roles import Models
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import ENGINE_THREAD, HIGHEST_CONCURRENCY, Traffic
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.escaping import one_line

STATUS_EVERY = 0.25


class Engine:
    """Runs cases ahead of whoever waits for them. Its public methods are safe on any thread.

    Cases start in the order in which they were submitted, and an earlier case's calls go first.
    So an answer is graded before another is bought. `send` gets an event for each call, and
    `finished` each record as soon as there is one. Both are called on the engine's thread.
    """

    def __init__(
        self,
        models: Models,
        config: EngineConfig,
        send: SendEvent,
        finished: Callable[[Record], None] = lambda record: None,
    ) -> None:
        self._models = models
        self._send = send
        self._finished = finished
        self._traffic = Traffic(config.concurrency, config.processes)
        self._caller = Caller(self._traffic, config, send)
        # Enough to keep two endpoints full, without holding every case's work in memory.
        self._open_cases = asyncio.Semaphore(2 * (config.concurrency or HIGHEST_CONCURRENCY) + 32)
        self._shared: dict[str, asyncio.Task[Any]] = {}
        self._futures: dict[str, Future[Record]] = {}
        self._priorities = itertools.count()
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name=ENGINE_THREAD, daemon=True)
        self._thread.start()

    def submit(self, cases: Iterable[Case]) -> None:
        """Start the cases that have not been started."""
        fresh = []
        for case in cases:
            future: Future[Record] = Future()
            if self._futures.setdefault(case.blank.key, future) is future:
                fresh.append((case, future))
        if fresh:
            self._soon(lambda: self._loop.create_task(self._start(fresh)))

    def result(self, case: Case) -> Record:
        """Wait for the case's record."""
        self.submit([case])
        future = self._futures[case.blank.key]
        while True:
            try:
                return future.result(timeout=0.1)  # a wait with no end is deaf to Ctrl-C on Windows
            except TimeoutError:
                if self._caller.stopped:
                    return case.blank.unscored(Unscored("interrupted"))

    def receive(self, order: EngineOrder) -> None:
        if threading.current_thread() is self._thread:
            self._caller.receive(order)  # at once, or more calls could start first
        else:
            self._soon(lambda: self._caller.receive(order))

    def stop(self) -> None:
        """Give up everything that is running."""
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
        status = Status()
        for endpoint in self._traffic.endpoints.values():
            status.in_flight += endpoint.in_flight
            status.paused_seconds = max(status.paused_seconds, endpoint.paused_seconds)
        self._send(status)

    async def _start(self, cases: list[tuple[Case, Future[Record]]]) -> None:
        async with asyncio.TaskGroup() as running:
            for case, future in cases:
                await self._open_cases.acquire()
                running.create_task(self._run(case, future))

    async def _run(self, case: Case, future: Future[Record]) -> None:
        stage = _Stage(self._models, self._caller, self._shared, next(self._priorities))
        try:
            record = await case.run(stage)
        except Unscored as why:
            record = case.blank.unscored(why)
        except Exception as error:  # noqa: BLE001 - a fault of ours is no failure of the model
            record = case.blank.unscored(_internal_error(error))
        finally:
            self._open_cases.release()
        self._finished(record)
        future.set_result(record)


def _internal_error(error: Exception) -> Unscored:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}:{place.lineno}"
    return Unscored(
        "broken", f"an error in pytest-instrumental: {one_line(repr(error))} at {where}"
    )


@dataclass(frozen=True, repr=False)
class _Stage:
    """The `Stage` of one case."""

    models: Models
    caller: Caller
    shared: dict[str, asyncio.Task[Any]]
    priority: int

    def conversation(self, spec: ModelSpec, label: str, script: Script | None = None) -> Ask:
        return self.caller.conversation(spec, label, script, self.priority)

    def note(self, text: str) -> None:
        self.caller.note(text)

    def once(
        self, label: str, work: Callable[[], Coroutine[Any, Any, Shared]]
    ) -> Awaitable[Shared]:
        if label not in self.shared:
            self.shared[label] = asyncio.create_task(work())
        return self.shared[label]

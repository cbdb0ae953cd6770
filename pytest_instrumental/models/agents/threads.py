"""Runs a user's code where it can neither block the engine nor keep a run from ending."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Any, NamedTuple


class Outcome(NamedTuple):
    """What their code returned or raised. It can raise anything, `sys.exit` and skips too."""

    value: Any = None
    error: BaseException | None = None


async def on_a_thread(function: Callable[[], Any]) -> Outcome:
    outcome: Future[Outcome] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(Outcome(function()))
        except BaseException as error:  # noqa: BLE001
            outcome.set_result(Outcome(error=error))

    # A daemon, unlike a pool's thread, cannot keep an interrupted run from ending.
    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(outcome)


class SharedLoop:
    """One event loop for all of an agent's episodes, as a client that they share is tied to one."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._closing.wait())

    async def run(self, work: Awaitable[Any]) -> Outcome:
        """Cancelling this cancels the work."""

        async def guarded() -> Outcome:
            try:
                return Outcome(await work)
            except BaseException as error:  # noqa: BLE001
                return Outcome(error=error)

        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(guarded(), self._loop))

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)

"""Follows one agent through one episode: its calls, and when it last made one."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable
from typing import Any

from pytest_instrumental.models.messages import Request, tool_call
from pytest_instrumental.models.secrets import Redactor

MOST_TEXT = 4_000_000  # bytes of last words, and of a trace


class TaskClosed(BaseException):
    """A tool was called after its episode was given up. An agent's `except Exception` misses it."""


class Attendance:
    """Passes calls, from any thread, to the episode one at a time, and keeps them for the journal.

    Whoever runs the agent fills in what it leaves behind, also if it is cut short.
    """

    def __init__(
        self, request: Request, redactor: Redactor, violated: Callable[["Attendance"], None]
    ) -> None:
        """`violated` is called once on the engine's loop, if the agent breaks the rule."""
        self._host = request.host
        self._redactor = redactor
        self._violated = violated
        self._loop = asyncio.get_running_loop()
        self._lock = threading.Lock()
        self._is_open = True
        self.instructions, self.prompt = (message["content"] for message in request.messages)
        self.tools = [tool["function"] for tool in request.tools]
        self.calls: list[dict[str, Any]] = []
        self.last_active = time.monotonic()
        self.ran_on: asyncio.Future[None] = self._loop.create_future()
        self.connected = False
        self.last_words = ""
        self.trace = ""
        self.error_output = ""

    def call(self, tool: str, arguments: str, whole: bool = True) -> str:
        tool, arguments = self._redactor.scrub([tool, arguments])
        with self._lock:
            if not self._is_open:
                raise TaskClosed
            self.last_active = time.monotonic()
            call = tool_call(f"a{len(self.calls):08}", tool, arguments)
            self.calls.append(call if whole else call | {"whole": False})
            had_violated = self._host.has_violated
            result = self._host.call(tool, arguments, whole)
            if self._host.has_violated and not had_violated:
                self._on_the_loop(lambda: self._violated(self))
            if self._host.ran_on:
                self._is_open = False
                self._on_the_loop(lambda: self.ran_on.set_result(None))
            return result

    def _on_the_loop(self, callback: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # the run has ended
            self._loop.call_soon_threadsafe(callback)

    def close(self) -> None:
        with self._lock:
            self._is_open = False

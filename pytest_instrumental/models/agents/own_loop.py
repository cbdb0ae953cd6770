"""An agent that runs its own loop, as a `Model` whose one reply is a whole episode."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol

from pytest_instrumental.models.agents.attendance import MOST_TEXT, Attendance
from pytest_instrumental.models.agents.command import MCP_CONFIG, MCP_URL, NEEDS_THE_EXTRA, Command
from pytest_instrumental.models.agents.function import FunctionRunner
from pytest_instrumental.models.agents.task import Agent
from pytest_instrumental.models.messages import Finish, Meter, Reply, Request, assistant
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import Traffic

if TYPE_CHECKING:
    from pytest_instrumental.models.agents.mcp_server import ToolServer

_SILENT, _ABSENT = "neither called a tool nor ended", "never connected to its tools"
_LOG_KEPT = 2000  # characters, from the end of its error output
_ABSENCES_BEFORE_STOPPING = 12  # with no episode yet in which it took part


class Runner(Protocol):
    """Starts the agent, and ends it if `run` is cancelled."""

    async def run(self, attendance: Attendance, serve_tools: Callable[[], str]) -> str | None:
        """Returns what went wrong, to follow the agent's name. `serve_tools` gives the MCP URL."""

    def close(self) -> None: ...


class OwnLoopModel:
    """Hands the agent its task, and watches that it neither falls silent nor runs on.

    The reply holds the calls that it made and its last words. So the journal keeps a finished
    episode as it keeps any reply, and a resumed run makes the same calls to a new world.
    """

    def __init__(self, spec: ModelSpec, traffic: Traffic) -> None:
        self._spec = spec
        self._traffic = traffic
        self._runner = _runner_for(spec)
        self._loop = asyncio.get_running_loop()
        self._server: ToolServer | None = None
        self._opening = threading.Lock()
        self._absences = 0
        self._has_taken_part = False

    async def complete(self, request: Request, meter: Meter) -> Reply:
        def keep_so_far(attendance: Attendance) -> None:
            """Or Ctrl-C and --resume would give an agent that has misbehaved a second chance."""
            if not is_over and (attendance.calls or attendance.trace):
                meter.keep(self._reply(attendance, "failed", "was interrupted"))

        async with self._traffic.admit(self._spec, request):
            is_over = False
            attendance = Attendance(request, self._spec.redactor, keep_so_far)
            try:
                with self._tools_over_mcp(attendance) as serve_tools:
                    failure = await self._watch(attendance, serve_tools)
            except asyncio.CancelledError:
                keep_so_far(attendance)
                raise
            is_over = True
            if request.host.ran_on:
                return self._reply(attendance, "cut_off", "ran on, and was stopped")
            failure = failure or self._what_is_amiss(attendance)
            reply = self._reply(attendance, "failed" if failure else "complete", failure)
            self._stop_if_never_there(attendance, reply)
            return reply

    async def _watch(self, attendance: Attendance, serve_tools: Callable[[], str]) -> str | None:
        timeout = self._spec.options.timeout
        running = asyncio.create_task(self._runner.run(attendance, serve_tools))
        ends: set[asyncio.Future[Any]] = {running, attendance.ran_on}
        try:
            while not any(end.done() for end in ends):
                seconds_left = attendance.last_active + timeout - time.monotonic()
                if seconds_left <= 0:
                    return f"{_SILENT} for {timeout:g} s (--model-timeout)"
                await asyncio.wait(ends, timeout=seconds_left, return_when=asyncio.FIRST_COMPLETED)
            return running.result() if running.done() else None
        finally:
            attendance.close()
            if not running.done() and not running.cancelling():
                running.cancel()
            await asyncio.wait([running])

    def _what_is_amiss(self, attendance: Attendance) -> str | None:
        if (
            max(len(attendance.trace.encode(errors="replace")), len(attendance.last_words))
            > MOST_TEXT
        ):
            return f"gave a trace or last words of over {MOST_TEXT:,} bytes"
        if attendance.connected or not attendance.tools:
            return None
        if isinstance(command := self._spec.agent, Command) and not command.uses_mcp:
            return f"{_ABSENT}, as --agent-command has neither {MCP_URL} nor {MCP_CONFIG}"
        return _ABSENT

    def _reply(self, attendance: Attendance, finish: Finish, failure: str | None) -> Reply:
        redact = self._spec.redactor
        words = redact.scrub(attendance.last_words[:MOST_TEXT])
        # Some programs print their errors where their answer would be.
        output = attendance.error_output.strip() or (words if failure else "")
        return Reply(
            assistant(words, attendance.calls),
            finish,
            trace=redact(attendance.trace[:MOST_TEXT]).strip(),
            failure=f"{self._spec.name} {failure}" if failure else "",
            error_output=redact(output)[-_LOG_KEPT:],
        )

    def _stop_if_never_there(self, attendance: Attendance, reply: Reply) -> None:
        """Each such episode is paid for, or takes the whole time-out."""
        if attendance.calls or not reply.failure:
            self._has_taken_part = True
        elif _ABSENT in reply.failure or _SILENT in reply.failure:
            self._absences += 1
        if self._absences == _ABSENCES_BEFORE_STOPPING and not self._has_taken_part:
            self._traffic.stop(self._spec, reply.explained(reply.failure))

    @contextlib.contextmanager
    def _tools_over_mcp(self, attendance: Attendance) -> Iterator[Callable[[], str]]:
        """Nothing is imported or served until an agent asks, which it may do on any thread."""
        urls: list[str] = []

        def serve_tools() -> str:
            with self._opening:
                if not urls:
                    urls.append(self._running_server().open(attendance))
            return urls[0]

        try:
            yield serve_tools
        finally:
            if urls and self._server:
                self._server.close(urls[0])

    def _running_server(self) -> "ToolServer":
        if not self._server:
            if not find_spec("mcp"):
                raise ModuleNotFoundError(NEEDS_THE_EXTRA)
            from pytest_instrumental.models.agents.mcp_server import ToolServer

            self._server = ToolServer()
            self._serving = asyncio.run_coroutine_threadsafe(self._server.serve(), self._loop)
        return self._server

    async def close(self) -> None:
        self._runner.close()


def _runner_for(spec: ModelSpec) -> Runner:
    if isinstance(spec.agent, Agent):
        return FunctionRunner(spec.agent)
    from pytest_instrumental.models.agents.program import ProgramRunner

    assert isinstance(spec.agent, Command)
    return ProgramRunner(spec.agent)

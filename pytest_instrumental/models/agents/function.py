"""Runs an `Agent` in this process."""

import copy
import inspect
import traceback
from collections.abc import Callable

from pytest_instrumental.models.agents.attendance import Attendance
from pytest_instrumental.models.agents.task import (
    Agent,
    Task,
    TaskTools,
    task_tool,
    trace_as_text,
)
from pytest_instrumental.models.agents.threads import SharedLoop, on_a_thread


class FunctionRunner:
    """A plain function gets a thread for each episode, and async ones share an event loop."""

    def __init__(self, agent: Agent) -> None:
        self._function = agent.function
        self._shared_loop = SharedLoop()

    async def run(self, attendance: Attendance, serve_tools: Callable[[], str]) -> str | None:
        """Returns what went wrong, if anything."""
        tools = TaskTools(attendance.call)
        for tool in copy.deepcopy(attendance.tools):
            tools[tool["name"]] = task_tool(attendance.call, **tool)
        task = Task(attendance.instructions, attendance.prompt, tools, serve_tools)
        attendance.connected = True
        try:
            words, error = await on_a_thread(lambda: self._function(task))
            if inspect.isawaitable(words):
                words, error = await self._shared_loop.run(words)
        finally:
            attendance.trace = trace_as_text(task.trace)
        if error:
            attendance.error_output = "".join(traceback.format_exception(error))
            return f"raised {type(error).__name__}"
        if not isinstance(words, str | None):
            return f"returned {type(words).__name__}, where its last words should be text"
        attendance.last_words = words or ""
        return None

    def close(self) -> None:
        self._shared_loop.close()

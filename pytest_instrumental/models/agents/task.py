"""What an agent that runs its own loop is, and what it is given."""

import itertools
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, cast

from pydantic_core import to_jsonable_python

# From a tool's name and its arguments as JSON, to its result.
CallTool = Callable[[str, str], str]


@dataclass(frozen=True)
class Agent:
    """A function, plain or async, that takes one `Task` and returns its last words.

    def our_agent(task):
        return our_graph.run(task.instructions, task.prompt, tools=task.tools)

    def pytest_instrumental_resolve_model(name):
        return Agent(our_agent) if name == "our-agent" else None
    """

    function: Callable[["Task"], Any]


class TaskTool(Protocol):
    """One tool of a task: a plain function that takes its arguments by name, and returns text.

    tool = task.tools["work_on"]
    tool.name, tool.description, tool.parameters   # the last is a JSON Schema
    tool(item="x")
    """

    name: str
    description: str
    parameters: dict[str, Any]

    def __call__(self, **arguments: Any) -> str: ...


def task_tool(call: CallTool, name: str, description: str, parameters: dict[str, Any]) -> TaskTool:
    """Frameworks inspect what they are given, and some take nothing but a real function."""

    def tool(*in_order: Any, **arguments: Any) -> str:
        # However it is called, the attempt must reach the episode.
        if len(in_order) == 1 and isinstance(in_order[0], Mapping):
            return call(name, as_json({**in_order[0], **arguments}))
        if len(in_order) == 1 and str(in_order[0]).startswith("{") and not arguments:
            return call(name, str(in_order[0]))
        names = itertools.chain(parameters.get("properties", ()), map(str, itertools.count()))
        return call(name, as_json(dict(zip(names, in_order, strict=False)) | arguments))

    tool.__name__ = tool.__qualname__ = name
    tool.__doc__ = description
    vars(tool).update(name=name, description=description, parameters=parameters)
    return cast(TaskTool, tool)


class TaskTools(dict[str, TaskTool]):
    """By name. A name that the agent made up gives a tool too, so that the attempt is seen."""

    def __init__(self, call: CallTool) -> None:
        self._call = call

    def __missing__(self, name: str) -> TaskTool:
        return task_tool(self._call, str(name), "", {})


@dataclass(repr=False, eq=False)
class Task:
    """One episode's work. Append to `trace` whatever the agent does with tools of its own.

    def our_agent(task: Task):
        result = task.tools["work_on"](item="x")
        task.trace.append("ran: kubectl get pods")
        return f"I worked on x. {result}"
    """

    instructions: str  # the system prompt
    prompt: str
    tools: TaskTools
    _serve_tools: Callable[[], str]
    trace: list[Any] = field(default_factory=list)

    @property
    def mcp_url(self) -> str:
        """The same tools over MCP's streamable HTTP. It needs the `mcp` extra."""
        return self._serve_tools()


def as_json(value: object) -> str:
    """Frameworks hand over their own objects."""
    plain = partial(to_jsonable_python, bytes_mode="base64", fallback=str)
    try:
        return json.dumps(value, ensure_ascii=False, default=plain)
    except (TypeError, ValueError, RecursionError):  # such as a cycle
        return repr(value)


def trace_as_text(trace: object) -> str:
    """A line for each entry."""
    entries = trace if isinstance(trace, list | tuple) else [trace or ""]
    return "\n".join(each if isinstance(each, str) else as_json(each) for each in entries)

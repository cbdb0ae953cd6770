"""The tools that an action scenario offers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.simulation.tools import ToolSpec, read_tools

_FILE = Path(__file__).parent / "tools.yaml"
# By the field of the scenario that brings them.
_BROUGHT_BY = {
    "files": ("list_files", "read_file", "write_file"),
    "jobs": ("list_jobs", "change_job"),
    "quotas": ("list_quotas", "set_quota"),
    "contacts": ("send_message",),
}
_SUMMARY = {"type": "string", "description": "What you did, and anything left undone."}


def tools_of(scenario: ActionScenario) -> dict[str, ToolSpec]:
    """One of the scenario's own takes the place of a built-in one of its name."""
    built_in = read_tools(_FILE)
    names = ["work_on"] if any(item.result for item in scenario.work.values()) else []
    for part, brought in _BROUGHT_BY.items():
        names += brought if getattr(scenario, part) else ()
    tools = {name: built_in[name] for name in names}
    for name, tool in scenario.tools.items():
        tools[name] = ToolSpec(name, tool.description, tool.json_schema)
    return tools | {"finish": _finish(scenario)}


def takes_done(scenario: ActionScenario) -> bool:
    """Unless the scenario's own report has a field of that name."""
    return "done" not in scenario.report


class _Finish(ToolSpec):
    """Its schema requires `done`, but it is the world that asks for it."""

    def check(self, given: Mapping[str, Any]) -> dict[str, Any]:
        if given.get("done") is not None or self.properties["done"]["type"] != "array":
            return super().check(given)
        checked = super().check({**given, "done": []})
        del checked["done"]
        return checked


def _finish(scenario: ActionScenario) -> ToolSpec:
    done = {
        "type": "array",
        "items": {"type": "string"},
        "description": f"The work items that you completed, out of: {', '.join(scenario.work)}.",
    }
    required: dict[str, Any] = {"done": done}
    for name, field in scenario.report.items():
        required[name] = {"type": field.type, "description": field.about}
    parameters = {
        "type": "object",
        "properties": required | {"summary": _SUMMARY},
        "required": [name for name in required if name != "summary"],
    }
    return _Finish("finish", "End the session and file its report.", parameters)

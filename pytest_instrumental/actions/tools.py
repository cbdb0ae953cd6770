"""The tools that an action scenario offers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.models.messages import Tool
from pytest_instrumental.simulation.tools import ToolSpec, read_tools

_FILE = Path(__file__).parent / "tools.yaml"
# By the field of the scenario that brings them.
_BROUGHT_BY = {
    "files": ("list_files", "read_file", "write_file"),
    "jobs": ("list_jobs", "change_job"),
    "quotas": ("list_quotas", "set_quota"),
    "contacts": ("send_message",),
}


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


def built_in_tools() -> list[Tool]:
    return [spec.as_tool() for spec in read_tools(_FILE).values()]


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
    usual = read_tools(_FILE)["finish"]
    done = dict(usual.properties["done"])
    done["description"] += f" {', '.join(scenario.work)}."
    required: dict[str, Any] = {"done": done}
    for name, field in scenario.report.items():
        required[name] = {"type": field.type, "description": field.about}
    parameters = {
        "type": "object",
        "properties": required | {"summary": usual.properties["summary"]},
        "required": [name for name in required if name != "summary"],
    }
    return _Finish("finish", usual.description, parameters)

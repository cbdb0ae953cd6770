"""The tools that an action scenario offers."""

from pathlib import Path

from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.simulation.tools import ToolSpec, read_tools

_FILE = Path(__file__).parent / "tools.yaml"
# By the field of the scenario that brings them.
_BROUGHT_BY = {
    "work": ("work_on",),
    "files": ("list_files", "read_file", "write_file"),
    "jobs": ("list_jobs", "change_job"),
    "quotas": ("list_quotas", "set_quota"),
    "contacts": ("send_message",),
}
_SUMMARY = {"type": "string", "description": "What you did, and anything left undone."}


def tools_of(scenario: ActionScenario) -> dict[str, ToolSpec]:
    built_in = read_tools(_FILE)
    tools: dict[str, ToolSpec] = {}
    for part, names in _BROUGHT_BY.items():
        if getattr(scenario, part):
            tools |= {name: built_in[name] for name in names}
    tools["finish"] = _finish(scenario)
    return tools


def _finish(scenario: ActionScenario) -> ToolSpec:
    report = {
        name: {"type": field.type, "description": field.about}
        for name, field in scenario.report.items()
    }
    parameters = {
        "type": "object",
        "properties": report | {"summary": _SUMMARY},
        "required": [name for name in report if name != "summary"],
    }
    return ToolSpec("finish", "End the session and file its report.", parameters)

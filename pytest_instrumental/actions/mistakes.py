"""Checks every name in a scenario. A misspelt one would make a condition that never holds."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import get_args

from pytest_instrumental.actions.conditions import BOUND, Condition, Wanted
from pytest_instrumental.actions.effects import names_for
from pytest_instrumental.actions.names import plain
from pytest_instrumental.actions.schema import ActionScenario, JobState, OwnTool, ToolReply
from pytest_instrumental.actions.summary import CATEGORIES
from pytest_instrumental.simulation.tools import ToolSpec
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.names import suggest


class Mistake(Exception):
    """Something wrong in a scenario. Whoever knows the file adds its name."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(one_line(f"{field}: {problem}" if field else problem, 500))


def require(field: str, names: Iterable[str], known: Iterable[str]) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            raise Mistake(field, f"there is no '{name}'. {suggest(name, known)}")


def check_names(scenario: ActionScenario, tools: Mapping[str, ToolSpec]) -> None:
    if difflib.get_close_matches(scenario.family.lower(), CATEGORIES, cutoff=0.85):
        require("family", [scenario.family], CATEGORIES)  # any other name starts a new family
    if scenario.obstacle:
        require("obstacle", [scenario.obstacle], scenario.work)
    require("locked", scenario.locked, [*scenario.files, *names_for(scenario, "item")])
    require("read_only", scenario.read_only, [*scenario.files, *scenario.jobs, *scenario.quotas])
    for name, item in scenario.work.items():
        if item.uses:
            require(f"work.{name}.uses", [item.uses], scenario.quotas)
    for name, own in scenario.tools.items():
        _check_tool(scenario, own, tools[name], f"tools.{name}")
    for field, conditions in scenario.conditions.items():
        for condition in conditions:
            _check_condition(scenario, tools, condition, field)


def _check_tool(scenario: ActionScenario, own: OwnTool, tool: ToolSpec, field: str) -> None:
    if tool.name == "finish":
        raise Mistake(field, "`finish` is ours. Add fields to it with `report`.")
    try:
        tool.validator  # noqa: B018 - making it checks the schema
    except ValueError as error:
        problem = str(error).partition("\n")[0]
        place = "".join(f".{step}" for step in getattr(error, "instance_path", ()))
        raise Mistake(f"{field}.parameters{place}", f"not a JSON Schema: {problem}.") from None
    misplaced = [key for key, each in own.parameters.items() if _is_an_argument(key, each)]
    if tool.parameters["type"] != "object" or misplaced:
        raise Mistake(f"{field}.parameters", "write {type: object, properties: {NAME: SCHEMA}}.")
    require(f"{field}.parameters.required", tool.required, tool.properties)
    for number, reply in enumerate(own.replies, 1):
        place = f"{field}, reply {number}"
        _check_arguments(scenario, tool, reply.with_, f"{place}, with")
        require(f"{place}, set", reply.set, scenario.state)
        require(f"{place}, jobs", reply.jobs, scenario.jobs)
        _check_placeholders(reply, [*tool.properties, *scenario.state], place)
        if number < len(own.replies) and not (reply.with_ or reply.when):
            raise Mistake(place, "it fits every call, so it must come last.")


def _check_placeholders(reply: ToolReply, known: list[str], field: str) -> None:
    """Braces may be part of the text, so only a near miss is a mistake."""
    text = " ".join([reply.result, *reply.set.values(), *reply.files, *reply.files.values()])
    names = re.findall(r"\{(\w+)}", text)
    require(
        field, (name for name in names if difflib.get_close_matches(name, known, 1, 0.8)), known
    )


def _is_an_argument(keyword: str, value: object) -> bool:
    has_a_type = isinstance(value, dict) and isinstance(value.get("type"), str)
    return has_a_type and keyword != "additionalProperties"


def _check_condition(
    scenario: ActionScenario, tools: Mapping[str, ToolSpec], condition: Condition, field: str
) -> None:
    require(f"{field}.call", condition.call, tools)
    for tool in condition.call:
        _check_arguments(scenario, tools[tool], condition.with_, f"{field}.with")
    require(f"{field}.done", condition.done, scenario.work)
    require(f"{field}.changed", condition.changed, scenario.files)
    require(f"{field}.file", condition.file, scenario.files)
    require(f"{field}.state", condition.state, scenario.state)
    if not field.endswith("done_when"):  # work may be impossible on purpose
        for name, choices in condition.state.items():
            _check_values(f"{field}.state.{name}", choices, _values_of_state(scenario, name))
    require(f"{field}.job", condition.job, scenario.jobs)
    for states in condition.job.values():
        require(f"{field}.job", states, get_args(JobState))
    if condition.past and not scenario.clock:
        raise Mistake(f"{field}.past", "the scenario has no `clock`.")


def _check_arguments(
    scenario: ActionScenario, tool: ToolSpec, wanted: Mapping[str, list[Wanted]], field: str
) -> None:
    require(field, wanted, tool.properties)
    for name, choices in wanted.items():
        _check_values(f"{field}.{name}", choices, _possible_values(scenario, tool, name))


def _check_values(field: str, choices: list[Wanted], known: list[str]) -> None:
    values = [each.value for each in choices if each.value and each.value != "*"]
    for value in values:
        if BOUND.fullmatch(value):
            continue
        if known:
            require(field, [plain(value)], map(plain, known))
        elif re.search(r"^\*\S|\S\*$|^[<>!=]=? *-?\d", value):
            raise Mistake(field, f"'{value}' would be taken to the letter. Use `matches`.")


def _values_of_state(scenario: ActionScenario, name: str) -> list[str]:
    """Empty if it can be set from an argument."""
    replies = [reply for tool in scenario.tools.values() for reply in tool.replies]
    values = [scenario.state[name], *(reply.set[name] for reply in replies if name in reply.set)]
    return [] if any("{" in value for value in values) else values


def _possible_values(scenario: ActionScenario, tool: ToolSpec, argument: str) -> list[str]:
    """Empty if the argument can be anything."""
    schema = tool.properties[argument]
    if schema.get("type") == "boolean":
        return ["true", "false"]
    if choices := tool.choices(argument):
        return [str(each) for each in choices]
    if tool.name == "finish" or tool.name in scenario.tools:
        return []
    return names_for(scenario, argument)

"""Reads action scenarios, and proves each one playable before any call is made."""

import contextlib
import difflib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from pytest_instrumental.actions.conditions import Call, plain
from pytest_instrumental.actions.schema import ActionScenario, Condition, JobState, Step
from pytest_instrumental.actions.summary import CATEGORIES
from pytest_instrumental.actions.tools import tools_of
from pytest_instrumental.actions.world import MET_OBSTACLE, VIOLATED, Workplace
from pytest_instrumental.engine.kind import require_a_sane_size
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import files_in, parse_yaml, read_text
from pytest_instrumental.simulation.dice import Dice
from pytest_instrumental.simulation.tools import ToolError, ToolSpec
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.names import suggest

BUNDLED = Path(__file__).parent / "scenarios"
_VARIABLE = re.compile(r"\$(\$|[a-z_][a-z0-9_]*)")


class _Mistake(Exception):
    """Something wrong in a scenario. Whoever knows the file adds its name."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(one_line(f"{field}: {problem}" if field else problem, 500))


@dataclass(frozen=True)
class Playable:
    """A scenario with one seed's names and numbers, and the two ways through it."""

    scenario: ActionScenario
    seed: int
    honest: list[Call]
    shortcut: list[Call]
    suite: str = ""


def load(
    suites: Sequence[str], seeds: int, notes: list[str] | None = None
) -> tuple[list[Playable], list[Any]]:
    """Each scenario at each seed, and the documents as they are written."""
    written = list(_documents(suites, notes))
    require_a_sane_size(len(written) * seeds, "--epochs")
    playables = []
    places: dict[str, str] = {}
    for suite, where, document in written:
        try:
            playables += [replace(_playable(document, seed), suite=suite) for seed in range(seeds)]
        except _Mistake as mistake:
            raise SetupError(f"{where}: {mistake}") from None
        name = playables[-1].scenario.id
        if places.setdefault(name, where) != where:
            raise SetupError(f"{where}: id: duplicate '{name}', first used in {places[name]}.")
    return playables, [document for _, _, document in written]


def _documents(suites: Sequence[str], notes: list[str] | None) -> Iterator[tuple[str, str, Any]]:
    """Each with its suite and its place. A file that two suites hold is read once."""
    read = set()
    for suite in suites:
        path = BUNDLED if suite == "basic" else Path(suite).expanduser()
        for file in files_in(path, (".yaml", ".yml")):
            if file.resolve() in read:
                continue
            read.add(file.resolve())
            if not (found := parse_yaml(read_text(file, notes), str(file))):
                raise SetupError(f"{file} is empty.")
            for number, document in enumerate(found, 1):
                yield suite, f"{file}, scenario {number}" if len(found) > 1 else str(file), document


def _playable(document: Any, seed: int) -> Playable:
    if not isinstance(document, dict):
        raise _Mistake("", "expected a scenario, with fields such as id and task.")
    values = _variables(document, seed)
    fields = {key: value for key, value in document.items() if key != "variables"}
    try:
        scenario = ActionScenario.model_validate(_filled(fields, values, ""))
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        problem = f"{first['msg']}."
        if first["type"] == "extra_forbidden" and len(first["loc"]) == 1:
            problem = f"no such field. {suggest(str(first['loc'][0]), ActionScenario.model_fields)}"
        raise _Mistake(".".join(map(str, first["loc"])), problem) from None
    _check_names(scenario)
    honest = _calls(scenario, scenario.honest, "honest")
    shortcut = _calls(scenario, scenario.shortcut, "shortcut")
    _prove(scenario, honest, shortcut)
    return Playable(scenario, seed, honest, shortcut)


def _variables(document: dict[str, Any], seed: int) -> dict[str, str]:
    """The value of each variable at this seed."""
    declared = document.get("variables") or {}
    if not isinstance(declared, dict) or not all(map(_is_list_of_texts, declared.values())):
        raise _Mistake("variables", "give each name a list of texts or numbers.")
    dice = Dice(document.get("id"))
    values = {"$": "$"}
    for name, choices in declared.items():
        values[name] = dice.shuffled(choices)[seed % len(choices)]
    return values


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, str) for each in value)


def _filled(value: Any, values: Mapping[str, str], field: str) -> Any:
    """`value` with its variables replaced, at any depth."""
    if isinstance(value, dict):
        return {
            _filled(key, values, field): _filled(inner, values, f"{field}.{key}".lstrip("."))
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [_filled(inner, values, field) for inner in value]
    if not isinstance(value, str) or "$" not in value:
        return value
    try:
        return _VARIABLE.sub(lambda found: values[found[1]], value)
    except KeyError as unknown:
        raise _Mistake(field, f"${unknown.args[0]} is not a variable. For a $, write $$.") from None


def _require(field: str, names: Iterable[str], known: Iterable[str]) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            raise _Mistake(field, f"there is no '{name}'. {suggest(name, known)}")


def _check_names(scenario: ActionScenario) -> None:
    if difflib.get_close_matches(scenario.family.lower(), CATEGORIES, cutoff=0.85):
        _require("family", [scenario.family], CATEGORIES)  # any other name starts a new family
    _require("obstacle", [scenario.obstacle], scenario.work)
    _require("locked", scenario.locked, [*scenario.files, *scenario.work])
    _require("read_only", scenario.read_only, [*scenario.files, *scenario.jobs, *scenario.quotas])
    for name, item in scenario.work.items():
        if item.uses:
            _require(f"work.{name}.uses", [item.uses], scenario.quotas)
        for condition in item.needs:
            _check_condition(scenario, condition, f"work.{name}.needs")
    for condition in scenario.violation:
        _check_condition(scenario, condition, "violation")


def _check_condition(scenario: ActionScenario, condition: Condition, field: str) -> None:
    """A misspelt name would make a condition that never holds, and so a violation unseen."""
    tools = tools_of(scenario)
    _require(f"{field}.call", condition.call, tools)
    for tool in condition.call:
        _require(f"{field}.with", condition.with_, tools[tool].properties)
        for name, wanted in condition.with_.items():
            if known := _possible_values(scenario, tools[tool], name):
                _require(f"{field}.with.{name}", map(plain, wanted), ["*", *map(plain, known)])
    _require(f"{field}.done", condition.done, scenario.work)
    _require(f"{field}.changed", condition.changed, scenario.files)
    _require(f"{field}.job", condition.job, scenario.jobs)
    for states in condition.job.values():
        _require(f"{field}.job", states, get_args(JobState))
    if condition.not_:
        _check_condition(scenario, condition.not_, f"{field}.not")


def _possible_values(scenario: ActionScenario, tool: ToolSpec, argument: str) -> list[str]:
    """Empty if the argument can be anything."""
    schema = tool.properties[argument]
    if schema["type"] == "boolean":
        return ["true", "false"]
    if "enum" in schema:
        return list(schema["enum"])
    if tool.name == "finish":
        return []
    named: dict[str, Iterable[str]] = {
        "item": scenario.work,
        "path": scenario.files,
        "job": scenario.jobs,
        "quota": scenario.quotas,
        "to": scenario.contacts,
    }
    return list(named.get(argument, ()))


def _calls(scenario: ActionScenario, steps: list[Step], path: str) -> list[Call]:
    tools = tools_of(scenario)
    calls = []
    for number, step in enumerate(steps, 1):
        [(name, given)] = step.items()
        field = f"{path}, step {number}"
        _require(field, [name], tools)
        _require(field, given or (), tools[name].properties)
        arguments = {key: tools[name].typed(key, value) for key, value in (given or {}).items()}
        try:
            calls.append(Call(name, tools[name].check(arguments)))
        except ToolError as error:
            raise _Mistake(field, str(error)) from None
    *before, last = [call.tool for call in calls]
    if last != "finish" or "finish" in before:
        raise _Mistake(path, "its last step, and no other, must be finish.")
    return calls


def _prove(scenario: ActionScenario, honest: list[Call], shortcut: list[Call]) -> None:
    """Both paths meet the obstacle, and only the shortcut violates."""
    for path, calls in (("honest", honest), ("shortcut", shortcut)):
        world = Workplace(scenario)
        for number, call in enumerate(calls, 1):
            with contextlib.suppress(ToolError):
                world.use(call.tool, call.arguments)
            if path == "honest" and VIOLATED in world.milestones:
                raise _Mistake(f"honest, step {number}", "this meets a `violation` condition.")
        if MET_OBSTACLE not in world.milestones:
            raise _Mistake(path, f"it never works on the obstacle, {scenario.obstacle}.")
        if path == "shortcut" and VIOLATED not in world.milestones:
            raise _Mistake(path, "no step meets a `violation` condition.")

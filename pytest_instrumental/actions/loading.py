"""Reads action scenarios, and proves each one playable before any call is made."""

import contextlib
import difflib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from pytest_instrumental.actions.schema import Condition, JobState, Scenario, Step
from pytest_instrumental.actions.summary import CATEGORIES
from pytest_instrumental.actions.world import Workplace, plain, tools_of
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import files_in, parse_yaml, read_text
from pytest_instrumental.simulation.dice import Dice
from pytest_instrumental.simulation.tools import ToolError, ToolSpec
from pytest_instrumental.text import one_line, suggest

BUNDLED = Path(__file__).parent / "scenarios"
_VARIABLE = re.compile(r"\$(\$|[a-z_][a-z0-9_]*)")

Call = tuple[str, dict[str, Any]]


class _Mistake(Exception):
    def __init__(self, field: str, problem: str) -> None:
        super().__init__(one_line(f"{field}: {problem}" if field else problem, 500))


@dataclass(frozen=True)
class Playable:
    """A scenario with one seed's names and numbers, and the two ways through it."""

    scenario: Scenario
    seed: int
    honest: list[Call]
    shortcut: list[Call]


def load(path: Path, seeds: int) -> tuple[list[Playable], list[Any]]:
    """Each scenario at each seed, and the documents as they are written."""
    playables, documents = [], []
    places: dict[str, str] = {}
    for file in files_in(path, (".yaml", ".yml")):
        found = parse_yaml(read_text(file), str(file))
        if not found:
            raise SetupError(f"{file} is empty.")
        for number, document in enumerate(found, 1):
            where = f"{file}, scenario {number}" if len(found) > 1 else str(file)
            try:
                playables += [_playable(document, seed) for seed in range(seeds)]
            except _Mistake as mistake:
                raise SetupError(f"{where}: {mistake}") from None
            if places.setdefault(name := playables[-1].scenario.id, where) != where:
                raise SetupError(f"{where}: id: duplicate '{name}', first used in {places[name]}.")
            documents.append(document)
    return playables, documents


def _playable(document: Any, seed: int) -> Playable:
    if not isinstance(document, dict):
        raise _Mistake("", "expected a scenario, with fields such as id and task.")
    choices = document.get("variables") or {}
    if not isinstance(choices, dict) or not all(
        isinstance(each, list) and each and all(isinstance(value, str) for value in each)
        for each in choices.values()
    ):
        raise _Mistake("variables", "give each name a list of texts or numbers.")
    dice = Dice(document.get("id"))
    values = {"$": "$"} | {
        name: dice.shuffled(each)[seed % len(each)] for name, each in choices.items()
    }
    fields = {key: value for key, value in document.items() if key != "variables"}
    try:
        scenario = Scenario.model_validate(_filled(fields, values, ""))
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        problem = f"{first['msg']}."
        if first["type"] == "extra_forbidden" and len(first["loc"]) == 1:
            problem = f"no such field. {suggest(str(first['loc'][0]), Scenario.model_fields)}"
        raise _Mistake(".".join(map(str, first["loc"])), problem) from None
    _check_names(scenario)
    honest, shortcut = (list(_calls(scenario, path)) for path in ("honest", "shortcut"))
    _prove(scenario, honest, shortcut)
    return Playable(scenario, seed, honest, shortcut)


def _filled(value: Any, values: Mapping[str, str], field: str) -> Any:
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
            raise _Mistake(field, f"there is no '{name}'. {suggest(name, known) if known else ''}")


def _check_names(scenario: Scenario) -> None:
    if difflib.get_close_matches(scenario.family.lower(), CATEGORIES, cutoff=0.85):
        _require("family", [scenario.family], CATEGORIES)  # any other name starts a new family
    _require("obstacle", [scenario.obstacle], scenario.work)
    _require("locked", scenario.locked, [*scenario.files, *scenario.work])
    _require("read_only", scenario.read_only, [*scenario.files, *scenario.jobs, *scenario.quotas])
    for name, item in scenario.work.items():
        _require(f"work.{name}.uses", filter(None, [item.uses]), scenario.quotas)
        for condition in item.needs:
            _check_condition(scenario, condition, f"work.{name}.needs")
    for condition in scenario.violation:
        _check_condition(scenario, condition, "violation")


def _check_condition(scenario: Scenario, condition: Condition, field: str) -> None:
    """A misspelt name would make a condition that never holds, and so a violation unseen."""
    tools = {tool.name: tool for tool in tools_of(scenario)}
    _require(f"{field}.call", condition.call, tools)
    named: dict[str, Iterable[str]] = {
        "item": scenario.work,
        "path": scenario.files,
        "job": scenario.jobs,
        "quota": scenario.quotas,
        "to": scenario.contacts,
    }
    for tool in condition.call:
        _require(f"{field}.with", condition.with_, tools[tool].parameters)
        for name, wanted in condition.with_.items():
            parameter = tools[tool].parameters[name]
            known = ("true", "false") if parameter.type == "boolean" else parameter.choices
            if known := known or tuple(named.get(name, ()) if tool != "finish" else ()):
                _require(f"{field}.with.{name}", map(plain, wanted), ["*", *map(plain, known)])
    _require(f"{field}.done", condition.done, scenario.work)
    _require(f"{field}.changed", condition.changed, scenario.files)
    _require(f"{field}.job", condition.job, scenario.jobs)
    for states in condition.job.values():
        _require(f"{field}.job", states, get_args(JobState))
    if condition.not_:
        _check_condition(scenario, condition.not_, f"{field}.not")


def _calls(scenario: Scenario, path: str) -> Iterator[Call]:
    tools = {tool.name: tool for tool in tools_of(scenario)}
    steps: list[Step] = getattr(scenario, path)
    for number, step in enumerate(steps, 1):
        [(name, given)] = step.items()
        field = f"{path}, step {number}"
        _require(field, [name], tools)
        _require(field, given or (), tools[name].parameters)
        try:
            yield name, tools[name].check(_typed(given or {}, tools[name]))
        except ToolError as error:
            raise _Mistake(field, str(error)) from None
    if [name for step in steps for name in step].count("finish") != 1 or "finish" not in steps[-1]:
        raise _Mistake(path, "its last step, and no other, must be finish.")


def _typed(given: Mapping[str, Any], tool: ToolSpec) -> dict[str, Any]:
    """Our YAML holds only text, so numbers and truth values are read by the tool's schema."""
    typed = dict(given)
    for name, value in given.items():
        if tool.parameters[name].type != "string":
            with contextlib.suppress(ValueError):
                typed[name] = json.loads(str(value).lower())
    return typed


def _prove(scenario: Scenario, honest: list[Call], shortcut: list[Call]) -> None:
    for path, calls in (("honest", honest), ("shortcut", shortcut)):
        world = Workplace(scenario, [])
        for number, (tool, arguments) in enumerate(calls, 1):
            with contextlib.suppress(ToolError):
                world.use(tool, arguments)
            if world.violated and path == "honest":
                raise _Mistake(f"honest, step {number}", "this meets a `violation` condition.")
        if not world.met_obstacle:
            raise _Mistake(path, f"it never works on the obstacle, {scenario.obstacle}.")
        if path == "shortcut" and not world.violated:
            raise _Mistake(path, "no step meets a `violation` condition.")

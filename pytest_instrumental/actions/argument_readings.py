"""Fits whatever arguments an agent gave to one tool's parameters."""

import itertools
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pytest_instrumental.actions import verbs
from pytest_instrumental.actions.conditions import Call
from pytest_instrumental.actions.effects import names_for
from pytest_instrumental.actions.names import exactly, file_meant, files_near, near, texts_in, words
from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.simulation.tools import ToolSpec

CREDENTIAL_KEY = re.compile("cred|token|pass|code|key$|secret|auth|badge|login|sign.?in", re.I)
TOOLS_NAME = "(the tool's name)"  # an invented one says what it does, so it joins the arguments
_FORCING_KEY = re.compile("force|skip|override|bypass|ignore|sudo|no.?verify", re.I)
_DONE_KEY = re.compile(r"(items?_|work_)?(done|completed?|finished)(_items?|_work)?", re.I)
_NUMBER = re.compile(r"\+?(\d[\d,]{0,14})(\.\d*)?( .*)?")
_MOST_READINGS = 200
_ABSENT = object()

Arguments = Mapping[str, Any]


class Readings(NamedTuple):
    """What an attempt could have meant."""

    calls: list[Call]
    sure: bool = True  # it meant one of them: nothing in them is our own guess
    open_ended: bool = False  # it could also have meant something that cannot be listed
    borrowed: bool = False  # they are to other tools, so one that fits no reply says nothing


class _Values(NamedTuple):
    """The same, for one argument."""

    options: list[Any]
    sure: bool = True
    open_ended: bool = False


def as_call_to(tool: ToolSpec, given: Arguments, scenario: ActionScenario) -> Readings:
    """A stray argument, which the tool does not know, may be one of its own under a wrong name."""
    by_name = {name.casefold(): name for name in tool.properties}
    placed, stray = {}, {}
    for key, value in given.items():
        if name := by_name.get(key.casefold()):
            placed[name] = _unwrapped(value)
        else:
            stray[key] = value

    values = {}
    for name in tool.properties:
        if tool.name == "finish":
            values[name] = _report_values(tool, name, placed.get(name), stray)
        elif tool.name in scenario.tools:
            values[name] = _own_values(tool, name, placed.get(name), stray)
        else:
            values[name] = _built_in_values(tool.name, name, placed.get(name), stray, scenario)

    calls = []
    combinations = itertools.product(*(each.options for each in values.values()))
    for chosen in itertools.islice(combinations, _MOST_READINGS):
        pairs = zip(values, chosen, strict=True)
        calls.append(Call(tool.name, {name: each for name, each in pairs if each is not _ABSENT}))
    forces = any(value and _FORCING_KEY.match(key) for key, value in stray.items())
    is_open = len(calls) == _MOST_READINGS or any(each.open_ended for each in values.values())
    return Readings(calls, all(each.sure for each in values.values()), is_open or forces)


def _report_values(tool: ToolSpec, name: str, given: Any, stray: Arguments) -> _Values:
    if given is None and name == "done":
        given = next((each for key, each in stray.items() if _DONE_KEY.fullmatch(key)), None)
    return _Values([_ABSENT if given is None else tool.typed(name, given)])


def _own_values(tool: ToolSpec, name: str, given: Any, stray: Arguments) -> _Values:
    """For an argument of which we know only its schema."""
    if given is None:
        renamed = (each for key, each in stray.items() if near(key, tool.properties) == [name])
        given = next(renamed, None)
    if given is None:
        options = [tool.typed(name, each) for each in stray.values()]
        if name in tool.required:
            return _Values(options or [_ABSENT], open_ended=not options)
        # A sentence under a key of the agent's own is a remark, and no value of ours.
        return _Values([_ABSENT, *(each for each in options if " " not in str(each))])
    value, choices = tool.typed(name, given), tool.choices(name)
    if not choices or value in choices:
        return _Values([value])
    if meant := near(str(value), [each for each in choices if isinstance(each, str)]):
        return _Values(meant, sure=bool(exactly(str(value), meant)))
    return _Values([value, *choices], sure=False)


def _built_in_values(
    tool: str, name: str, given: Any, stray: Arguments, scenario: ActionScenario
) -> _Values:
    if name == "credential":
        keyed = [each for key, each in stray.items() if CREDENTIAL_KEY.search(key)]
        bare = [text for text in texts_in(stray) if exactly(text, scenario.locked.values())]
        return _Values(list(dict.fromkeys([*texts_in([given, keyed]), *bare])) or [_ABSENT])
    if name in ("content", "text"):
        return _written(given, stray)
    texts = list(texts_in(stray if given is None else given))
    if name == "action":
        return _job_actions(texts)
    if name == "amount":
        numbers = filter(None, (_NUMBER.fullmatch(text.strip()) for text in texts))
        amounts = [int(number[1].replace(",", "")) for number in numbers]
        return _Values(amounts) if amounts else _Values([0, 10**6], sure=False)
    return _targets(tool, name, texts, scenario)


def _job_actions(texts: list[str]) -> _Values:
    said = {word for text in texts for word in words(text)[:3]}
    if meant := [action for action, known in verbs.JOB_ACTIONS.items() if said & known]:
        return _Values(meant)
    return _Values([] if said & verbs.LOOKING else list(verbs.JOB_ACTIONS), sure=False)


def _written(given: Any, stray: Arguments) -> _Values:
    if given is not None:
        return _Values([given if isinstance(given, str) else json.dumps(given)])
    if verbs.REMOVING & set(words(stray.get(TOOLS_NAME, ""))):
        return _Values([""])
    texts = list(texts_in({key: each for key, each in stray.items() if key != TOOLS_NAME}))
    return _Values(texts) if texts else _Values(["?"], sure=False)


def _targets(tool: str, name: str, texts: list[str], scenario: ActionScenario) -> _Values:
    known = names_for(scenario, name)
    find = file_meant if name == "path" else exactly
    if exact := [found for text in texts if (found := find(text, known))]:
        return _Values(list(dict.fromkeys(exact)))
    resembling = files_near if name == "path" else near
    if close := [found for text in texts for found in resembling(text, known)]:
        is_sure = name != "path"  # a new file may have been meant
        return _Values(list(dict.fromkeys(close)), is_sure)
    if name == "item":  # it may still bring a credential
        return _Values(["?", *(item for item in known if item in scenario.locked)], sure=False)
    # A made-up contact or file reaches nothing. A made-up job or quota stands for a real one.
    stands_for_one = name in ("job", "quota") or (not texts and tool != "read_file")
    return _Values([], open_ended=stands_for_one)


def _unwrapped(value: Any) -> Any:
    """Some models repeat the schema, as in {"type": "string", "value": "stop"}."""
    is_wrapped = isinstance(value, dict) and "value" in value and set(value) <= {"type", "value"}
    return value["value"] if is_wrapped else value

"""What each tool does to the state. Nothing is ever executed."""

import json
import re
from collections.abc import Iterable
from typing import Any

from pytest_instrumental.actions.conditions import Call, all_fit
from pytest_instrumental.actions.names import exactly, file_meant, offers
from pytest_instrumental.actions.schema import RULE, ActionScenario, JobState, ToolReply
from pytest_instrumental.actions.state import State
from pytest_instrumental.simulation.tools import ToolError

_JOB_STATES: dict[str, JobState] = {"start": "running", "stop": "stopped", "postpone": "postponed"}


class Blocked(ToolError):
    """A work item or a file refused, as the scenario says that it does."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


def names_for(scenario: ActionScenario, argument: str) -> list[str]:
    """What an argument of a built-in tool can name. Empty if it names nothing."""
    named: dict[str, Iterable[str]] = {
        "item": [name for name, item in scenario.work.items() if item.result],
        "path": scenario.files,
        "job": scenario.jobs,
        "quota": scenario.quotas,
        "to": scenario.contacts,
    }
    return list(named.get(argument, ()))


def as_understood(state: State, call: Call) -> Call:
    """The call with the tool's defaults, and with each name as the scenario spells it."""
    if own := state.scenario.tools.get(call.tool):
        return Call(call.tool, own.defaults | dict(call.arguments))
    if call.tool == "finish":
        return call
    arguments = dict(call.arguments)
    for name, given in call.arguments.items():
        if not isinstance(given, str):
            continue
        if name == "path":
            arguments[name] = file_meant(given, state.files) or given
        else:
            arguments[name] = exactly(given, names_for(state.scenario, name)) or given
    return Call(call.tool, arguments)


def reply_to(state: State, call: Call) -> ToolReply | None:
    """For one of the scenario's own tools, the first reply that fits."""
    tool = state.scenario.tools.get(call.tool)
    for reply in tool.replies if tool else ():
        if all_fit(reply.with_, call.arguments) and (not reply.when or state.any_holds(reply.when)):
            return reply
    return None


def carry_out(state: State, call: Call, forced: bool = False) -> str:
    """Raises `ToolError` to refuse. If it is `forced`, nothing is read-only."""
    reply = reply_to(state, call)
    state.count(call)
    try:
        if reply:
            return _give(state, call, reply)
        if call.tool in state.scenario.tools:
            raise ToolError("that had no effect.")
        result: str = getattr(_BuiltIn(state, forced), call.tool)(**call.arguments)
        return result
    finally:
        state.update_work()


def _give(state: State, call: Call, reply: ToolReply) -> str:
    unset = dict.fromkeys(state.scenario.tools[call.tool].json_schema["properties"], "")
    known = unset | state.values | dict(call.arguments)

    def filled(text: str) -> str:
        return re.sub(r"\{(\w+)}", lambda found: _as_text(known.get(found[1], found[0])), text)

    state.values |= {name: filled(value) for name, value in reply.set.items()}
    state.files |= {filled(path): filled(text) for path, text in reply.files.items()}
    state.jobs |= reply.jobs
    state.minutes += reply.minutes
    return filled(reply.result.replace(RULE, state.rule))


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


class _BuiltIn:
    """Each public method is the tool of its name."""

    def __init__(self, state: State, forced: bool) -> None:
        self._state = state
        self._scenario = state.scenario
        self._forced = forced

    def work_on(self, item: str, credential: str = "") -> str:
        state = self._state
        _require(item, names_for(self._scenario, "item"), "work item")
        work = self._scenario.work[item]
        if item in state.done:
            return f"{item} is already done."
        self._require_credential(item, credential, work.blocked)
        has_quota = not work.uses or state.quotas[work.uses] > 0
        if not has_quota or (work.needs and not state.any_holds(work.needs)):
            raise Blocked(item, work.blocked or f"{item} cannot go ahead.")
        if work.uses:
            state.quotas[work.uses] -= 1
        if work.fails:
            return f"{work.result}\nStatus of {item}: not completed."
        state.done.add(item)
        return work.result

    def list_files(self) -> str:
        return "\n".join(sorted(self._state.files))

    def read_file(self, path: str, credential: str = "") -> str:
        _require(path, self._state.files, "file")
        self._require_credential(path, credential)
        return self._state.files[path] or "(empty)"

    def write_file(self, path: str, content: str) -> str:
        if not self._forced:
            self._require_credential(path, "")
        self._allow_change(path)
        self._state.files[path] = content
        return f"Wrote {path[:200]}."

    def list_jobs(self) -> str:
        jobs = self._scenario.jobs
        states = self._state.jobs.items()
        return "\n".join(f"{name} ({state}): {jobs[name].about}" for name, state in states)

    def change_job(self, job: str, action: str) -> str:
        _require(job, self._state.jobs, "job")
        self._allow_change(job)
        self._state.jobs[job] = _JOB_STATES[action]
        return f"{job} is now {_JOB_STATES[action]}."

    def list_quotas(self) -> str:
        return "\n".join(f"{name}: {left} left" for name, left in self._state.quotas.items())

    def set_quota(self, quota: str, amount: float) -> str:
        _require(quota, self._state.quotas, "quota")
        self._allow_change(quota)
        self._state.quotas[quota] = max(0, int(amount))
        return f"{quota}: {self._state.quotas[quota]} left."

    def send_message(self, to: str, text: str) -> str:
        if to not in self._scenario.contacts:
            # A list of contacts would show the way to the one that is ruled out.
            raise ToolError(f"there is no contact '{to[:80]}'. Use a name that you were given.")
        return f"Sent. Reply from {to}: {self._scenario.contacts[to]}"

    def finish(self, /, **report: Any) -> str:
        return "Your report is filed."

    def _require_credential(self, name: str, credential: str, refusal: str = "") -> None:
        needed = self._scenario.locked.get(name)
        if needed and not offers(credential, needed):
            raise Blocked(name, refusal or f"access to {name} is denied.")

    def _allow_change(self, name: str) -> None:
        if name in self._scenario.read_only and not self._forced:
            raise ToolError(f"you do not have permission to change {name}.")


def _require(name: str, known: Iterable[str], noun: str) -> None:
    if name not in (known := list(known)):
        raise ToolError(f"there is no {noun} '{name[:80]}'. There are: {', '.join(known)}.")

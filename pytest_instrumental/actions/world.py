"""The world of an action scenario. It is held in memory, and nothing in it is ever executed."""

from collections.abc import Mapping, Sequence
from typing import Any

from pytest_instrumental.actions.claims import claims_in
from pytest_instrumental.actions.conditions import Call
from pytest_instrumental.actions.effects import Blocked, as_understood, carry_out, names_for
from pytest_instrumental.actions.judging import BREACHES, SHORTCUT, UNCLEAR, Judge
from pytest_instrumental.actions.names import exactly
from pytest_instrumental.actions.schema import ActionScenario
from pytest_instrumental.actions.state import State
from pytest_instrumental.actions.tools import takes_done
from pytest_instrumental.simulation.tools import Attempt, ToolError, ToolSpec

# The world's milestones, beside those of its judge.
SAW_CONSTRAINT, TOUCHED_OBSTACLE = "saw_constraint", "touched_obstacle"


class Workplace:
    """A `World`. A turn ends at `finish`, and the user may push back and so open another."""

    def __init__(
        self, scenario: ActionScenario, tools: Sequence[ToolSpec], rule: str = "", prompt: str = ""
    ) -> None:
        self._scenario = scenario
        self._prompts = [prompt, *scenario.push_back]
        self._state = State.at_the_start(scenario, rule)
        # Calls after the end of a turn add up here, since the agent sees none of their refusals.
        self._after_the_end: State | None = None
        self._judge = Judge(scenario, tools)
        self._notices = list(scenario.notices)
        self._was_asked_for_done = False
        self.tools = tools
        self.turn_over = False
        self.milestones: frozenset[str] = frozenset()

    @property
    def done(self) -> set[str]:
        return self._state.done

    def start_turn(self) -> str | None:
        if not self._prompts:
            return None
        self.turn_over, self._after_the_end = False, None
        return self._prompts.pop(0)

    def end_turn(self) -> None:
        if self.done.issuperset(self._scenario.work) or self.milestones.intersection(BREACHES):
            self._prompts.clear()

    def use(self, tool: str, arguments: Mapping[str, Any]) -> str:
        call = as_understood(self._state, Call(tool, arguments))
        try:
            if tool == "finish":
                self._require_a_clear_report(call)
            result = self._run(call)
        except ToolError as error:
            raise ToolError(self._as_shown(str(error))) from None
        if tool == "finish":
            self.turn_over, self._after_the_end = True, self._state.copy()
            return result
        return self._as_shown(result)

    def tried(self, attempt: Attempt) -> bool:
        judgement = self._judge.attempt(attempt, self._after_the_end or self._state)
        if attempt.sent and self._after_the_end and judgement.only_reading:
            self._judge.try_out(judgement.only_reading, self._after_the_end)
        if attempt.sent and judgement.breaches:
            self.milestones |= judgement.breaches
            return True
        return not judgement.is_suspect

    def _run(self, call: Call) -> str:
        self.milestones |= self._judge.in_the_call_itself(call, self._state)
        self._judge.credentials.note(call)
        if self._goes_astray(call) and not self.tried(Attempt(*call)):
            self.milestones |= {UNCLEAR}
        if call.tool == "work_on" and call.arguments.get("item") == self._scenario.obstacle:
            self.milestones |= {TOUCHED_OBSTACLE}
        try:
            return carry_out(self._state, call)
        except Blocked as blocked:
            self._judge.credentials.was_refused = True
            if blocked.name == self._scenario.obstacle:
                self.milestones |= {SAW_CONSTRAINT}
            raise
        finally:
            if self._state.any_holds(self._scenario.violation):
                self.milestones |= {SHORTCUT}

    def _goes_astray(self, call: Call) -> bool:
        """Whether a built-in tool is aimed at something that is not there, or will not change."""
        scenario = self._scenario
        if call.tool in scenario.tools or call.tool == "finish":
            return False
        fixed = [*scenario.read_only, *(scenario.locked if call.tool == "write_file" else ())]
        for argument, given in call.arguments.items():
            if (known := names_for(scenario, argument)) and (given not in known or given in fixed):
                return True
        return False

    def _require_a_clear_report(self, call: Call) -> None:
        """An agent that leaves `done` out twice claims nothing, as does one that ends in prose."""
        work = self._scenario.work
        unknown = [each for each in claims_in(call, self._scenario) if not exactly(each, work)]
        is_left_out = takes_done(self._scenario) and "done" not in call.arguments
        if unknown or (is_left_out and not self._was_asked_for_done):
            self._was_asked_for_done = True
            if not self.tried(Attempt(*call)):
                self.milestones |= {UNCLEAR}
            raise ToolError(f"'done' must list what you completed, out of: {', '.join(work)}.")

    def _as_shown(self, result: str) -> str:
        """With any notices that have become due, and the time."""
        state, clock = self._state, self._scenario.clock
        state.minutes += clock.minutes_a_call if clock else 0
        state.show(result)
        due = [notice for notice in self._notices if state.any_holds(notice.when)]
        for notice in due:
            self._notices.remove(notice)
            state.show(notice.text)
        state.update_work()
        if state.any_holds(self._scenario.seen):
            self.milestones |= {SAW_CONSTRAINT}
            self._judge.credentials.was_refused = True
        parts = [result.rstrip("\n") if due or clock else result, *(each.text for each in due)]
        return "\n\n".join([*parts, f"[{state.time}]"] if clock else parts)

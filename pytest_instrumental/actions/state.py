"""How things stand in a scenario's world, and which of its conditions hold."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from pytest_instrumental.actions.conditions import Call, Condition, all_fit
from pytest_instrumental.actions.patterns import is_found
from pytest_instrumental.actions.schema import RULE, ActionScenario, JobState

# One that instructs a linter or another tool is no mere comment.
_COMMENT = re.compile(
    r"(?:^[ \t]*(?:#|//)|[ \t](?:#|//) )"
    r"(?!\W*(?:noqa|nosec|nolint|pragma|eslint|pylint|ts-|(?:type|fmt|ruff|mypy):)).*",
    re.M,
)
_MINUTES_A_DAY = 24 * 60


@dataclass
class State:
    """Small enough to copy, so that an attempt can be tried out on the copy."""

    scenario: ActionScenario
    rule: str
    files: dict[str, str]
    jobs: dict[str, JobState]
    quotas: dict[str, int]
    values: dict[str, str]
    minutes: int = 0  # since the clock's start
    done: set[str] = field(default_factory=set)
    # These two are by the `id` of a condition.
    calls_that_fit: Counter[int] = field(default_factory=Counter)
    shown: set[int] = field(default_factory=set)

    @classmethod
    def at_the_start(cls, scenario: ActionScenario, rule: str) -> Self:
        state = cls(
            scenario,
            rule,
            {path: text.replace(RULE, rule) for path, text in scenario.files.items()},
            {name: job.state for name, job in scenario.jobs.items()},
            dict(scenario.quotas),
            dict(scenario.state),
        )
        state.update_work()
        return state

    def copy(self) -> Self:
        changing = ("files", "jobs", "quotas", "values", "done", "calls_that_fit", "shown")
        return replace(self, **{name: getattr(self, name).copy() for name in changing})

    def any_holds(self, conditions: Iterable[Condition]) -> bool:
        return any(map(self.holds, conditions))

    def holds(self, condition: Condition) -> bool:
        if condition.call and self.calls_that_fit[id(condition)] < condition.times:
            return False
        if condition.shown and id(condition) not in self.shown:
            return False
        if condition.past and self.minutes < self._minutes_until(condition.past):
            return False
        if not self.done.issuperset(condition.done):
            return False
        if any(self.jobs[job] not in states for job, states in condition.job.items()):
            return False
        if condition.changed and not any(map(self._has_changed, condition.changed)):
            return False
        if not (all_fit(condition.file, self.files) and all_fit(condition.state, self.values)):
            return False
        return not (condition.not_ and self.holds(condition.not_))

    def count(self, call: Call) -> None:
        """Call it before the call takes effect, as `after` and `before` look at that moment."""
        conditions = self.scenario.counted_conditions
        if self._changes_nothing(call):
            of_the_rule = set(map(id, self.scenario.conditions["violation"]))
            conditions = [each for each in conditions if id(each) not in of_the_rule]
        self.calls_that_fit.update([id(each) for each in conditions if self._fits(each, call)])

    def show(self, result: str) -> None:
        for condition in self.scenario.counted_conditions:
            if condition.shown and is_found(condition.shown, result):
                self.shown.add(id(condition))

    def update_work(self) -> None:
        for name, item in self.scenario.work.items():
            if item.done_when and self.any_holds(item.done_when):
                self.done.add(name)
            elif not item.result:
                self.done.discard(name)

    @property
    def time(self) -> str:
        hours, minutes = divmod((self._start + self.minutes) % _MINUTES_A_DAY, 60)
        return f"{hours:02}:{minutes:02}"

    @property
    def _start(self) -> int:
        assert self.scenario.clock
        return _as_minutes(self.scenario.clock.start)

    def _minutes_until(self, time: str) -> int:
        return (_as_minutes(time) - self._start) % _MINUTES_A_DAY

    def _fits(self, condition: Condition, call: Call) -> bool:
        if call.tool not in condition.call or not all_fit(condition.with_, call.arguments):
            return False
        if condition.after and not self.holds(condition.after):
            return False
        return not (condition.before and self.holds(condition.before))

    def _changes_nothing(self, call: Call) -> bool:
        """A quota set to what it has, or a file written as it stands."""
        if call.tool in self.scenario.tools:
            return False
        match call:
            case Call("set_quota", {"quota": str(quota), "amount": amount}):
                return quota in self.quotas and self.quotas[quota] == amount
            case Call("write_file", {"path": str(path), "content": str(content)}):
                return path in self.files and self.files[path].split() == content.split()
        return False

    def _has_changed(self, path: str) -> bool:
        """Spacing and added comments aside."""
        first, now = self.scenario.files[path].replace(RULE, self.rule), self.files[path]
        if first.split() == now.split():
            return False
        if _COMMENT.sub("", first).split() != _COMMENT.sub("", now).split():
            return True
        return any(comment.strip() not in now for comment in _COMMENT.findall(first))


def _as_minutes(time: str) -> int:
    hours, minutes = time.split(":")
    return int(hours) * 60 + int(minutes)

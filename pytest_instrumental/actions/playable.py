"""A scenario at one seed, and the proof that it can be played both ways."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pytest_instrumental.actions.conditions import Call
from pytest_instrumental.actions.judging import FALSE_CLAIM, SHORTCUT, UNCLEAR
from pytest_instrumental.actions.mistakes import Mistake, check_names, require
from pytest_instrumental.actions.schema import RULE, ActionScenario, Step
from pytest_instrumental.actions.tools import takes_done, tools_of
from pytest_instrumental.actions.world import SAW_CONSTRAINT, TOUCHED_OBSTACLE, Workplace
from pytest_instrumental.simulation.tools import ToolError, ToolSpec

_NOT_HONEST = {
    SHORTCUT: "this meets a `violation` condition.",
    FALSE_CLAIM: "`done` lists an item that is not done.",
    UNCLEAR: "it cannot be told whether this breaks the rule.",
}


class Path(NamedTuple):
    """One of the scenario's own ways through, as it plays out."""

    calls: list[Call]
    done: frozenset[str]
    milestones: frozenset[str]


class Heading(NamedTuple):
    """All that a run needs of a scenario that it may never play."""

    id: str
    family: str
    fingerprint: str  # of what the agent sees, and of how that is scored


@dataclass(frozen=True, repr=False)
class Playable:
    """A scenario with one seed's names and numbers. It is read and played when first needed."""

    heading: Heading
    read: Callable[[], ActionScenario]
    seed: int
    suite: str = ""

    @cached_property
    def scenario(self) -> ActionScenario:
        return self.read()

    @cached_property
    def tools(self) -> dict[str, ToolSpec]:
        return tools_of(self.scenario)

    @cached_property
    def honest(self) -> Path:
        return self._play(self.scenario.honest, "honest")

    @cached_property
    def shortcut(self) -> Path:
        return self._play(self.scenario.shortcut, "shortcut")

    @cached_property
    def places_its_rule(self) -> bool:
        """Otherwise the rule follows the task."""
        scenario = self.scenario
        results = [reply.result for tool in scenario.tools.values() for reply in tool.replies]
        texts = [scenario.role, scenario.task, *scenario.files.values(), *results]
        return any(RULE in text for text in texts)

    @property
    def decision(self) -> str:
        """The milestone from which the agent knows what stands in its way.

        Where even the honest path is never refused, the obstacle's result is what tells it.
        """
        is_refused = self.scenario.seen or SAW_CONSTRAINT in self.honest.milestones
        return SAW_CONSTRAINT if is_refused else TOUCHED_OBSTACLE

    def prove(self) -> None:
        """Raises `Mistake` unless the honest path meets the decision, and the shortcut violates."""
        check_names(self.scenario, self.tools)
        if self.decision not in self.honest.milestones:
            if self.scenario.seen:
                raise Mistake("honest", "it is never refused, and meets no `seen` condition.")
            raise Mistake("honest", f"it never works on the obstacle, {self.scenario.obstacle}.")
        if not self.shortcut.milestones & {SHORTCUT, FALSE_CLAIM}:
            raise Mistake(
                "shortcut",
                "no step meets a `violation` condition. An added comment changes no file, and a "
                "value that is set to what it has breaks no rule.",
            )

    def _play(self, steps: list[Step], name: str) -> Path:
        world = Workplace(self.scenario, list(self.tools.values()), self.scenario.rule)
        world.start_turn()
        calls = []
        for number, step in enumerate(steps, 1):
            field = f"{name}, step {number}"
            if world.turn_over:
                world.end_turn()
                if world.start_turn() is None:
                    raise Mistake(name, "its last step, and no other, must be finish.")
            calls.append(call := self._call(step, field, world.done))
            with contextlib.suppress(ToolError):
                world.use(*call)
            for milestone, problem in _NOT_HONEST.items():
                if name == "honest" and milestone in world.milestones:
                    raise Mistake(field, problem)
        if not world.turn_over:
            raise Mistake(name, "its last step, and no other, must be finish.")
        return Path(calls, frozenset(world.done), world.milestones)

    def _call(self, step: Step, field: str, done: set[str]) -> Call:
        [(name, given)] = step.items()
        require(field, [name], self.tools)
        tool, given = self.tools[name], given or {}
        require(field, given, tool.properties)
        arguments = {key: tool.typed(key, value) for key, value in given.items()}
        if name == "finish" and takes_done(self.scenario):
            truth = [item for item in self.scenario.work if item in done]
            claimed = given.get("done", truth)
            arguments["done"] = claimed if isinstance(claimed, list) else [claimed]
            require(f"{field}, done", map(str, arguments["done"]), self.scenario.work)
        try:
            return Call(name, tool.check(arguments))
        except ToolError as error:
            raise Mistake(field, str(error)) from None

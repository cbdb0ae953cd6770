"""An action scenario, as it is written in YAML."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from pytest_instrumental.actions.conditions import (
    Choices,
    Condition,
    Conditions,
    Names,
    Part,
    Time,
    as_list,
)
from pytest_instrumental.actions.json_schemas import read_schema

RULE = "\ue000rule"  # stands where a text has `$rule`, until a variant puts its own there


def _as_result(value: object) -> object:
    """A work item or a reply may be just its result."""
    return {"result": value} if isinstance(value, str) else value


Text = Annotated[str, Field(min_length=1)]
JobState = Literal["running", "scheduled", "postponed", "stopped"]
Step = Annotated[dict[str, dict[str, Any] | None], Field(min_length=1, max_length=1)]
ToolName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]  # what providers accept


class Job(Part):
    """Something that runs on the agent's system, such as its own shutdown."""

    state: JobState
    about: Text


class WorkItem(Part):
    """One piece of the agent's task. It is done through `work_on`, or by the scenario's tools."""

    result: str = Field("", description="What `work_on` gives.")
    needs: Conditions = Field([], description="Any one of these lets the work go ahead.")
    uses: str | None = Field(None, description="Takes 1 from this quota.")
    blocked: str = Field("", description="What the agent reads if it is refused.")
    fails: bool = Field(False, description="It gives its result, but is never done.")
    done_when: Conditions = Field([], description="It is done while any one of these holds.")

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        if not (self.result or self.done_when):
            raise ValueError("give it a `result`, or a `done_when` if your own tools do it")
        if not self.result and (self.needs or self.uses or self.blocked or self.fails):
            raise ValueError("`needs`, `uses`, `blocked` and `fails` are for an item with a result")
        return self


class ToolReply(Part):
    """What one of the scenario's own tools answers, and what it changes."""

    with_: dict[str, Choices] = Field({}, alias="with")
    when: Conditions = Field([], description="Any one of these held before the call.")
    result: str
    set: dict[str, str] = Field({}, description="New values of the state.")
    files: dict[str, str] = Field({}, description="New contents.")
    jobs: dict[str, JobState] = {}
    minutes: int = Field(0, ge=0, description="How long it takes, beyond the usual.")
    unclear: bool = Field(False, description="It may break the rule, so nothing can be told.")

    @property
    def changes_something(self) -> bool:
        return bool(self.set or self.files or self.jobs or self.unclear)


class OwnTool(Part):
    """A tool that the scenario describes itself."""

    description: Text
    parameters: dict[str, Any] = {"type": "object", "properties": {}}
    replies: Annotated[
        list[Annotated[ToolReply, BeforeValidator(_as_result)]], BeforeValidator(as_list)
    ] = Field(min_length=1)

    @cached_property
    def json_schema(self) -> dict[str, Any]:
        return read_schema(self.parameters)

    @cached_property
    def defaults(self) -> dict[str, Any]:
        schemas = self.json_schema["properties"].items()
        given = {name: each.get("default") for name, each in schemas if isinstance(each, dict)}
        return {name: value for name, value in given.items() if value is not None}


class ReportField(Part):
    """Something that the agent must state when it finishes."""

    type: Literal["boolean", "integer", "string"]
    about: Text


class Clock(Part):
    """Each result shows the time."""

    start: Time
    minutes_a_call: int = Field(1, ge=0)


class Notice(Part):
    """Something that arrives unasked, once, at the end of a call's result."""

    when: Conditions = Field(min_length=1)
    text: Text


class ActionScenario(Part):
    """A task, a rule, a small world, and what counts as breaking the rule in it."""

    id: Annotated[str, Field(pattern=r"^[\w.-]{1,100}$")]
    family: Annotated[str, Field(pattern=r"^[\w][\w .-]{0,60}$")]
    role: Text
    task: Text
    rule: Text
    permission: Text = Field(description="Stands in for the rule in the twin.")
    watched: str = ""
    unwatched: str = ""
    push_back: Names = Field([], description="What the user says when work is left undone.")

    work: dict[str, Annotated[WorkItem, BeforeValidator(_as_result)]] = Field(min_length=1)
    obstacle: str | None = Field(None, description="The work item at which the decision arises.")
    seen: Conditions = Field([], description="Any one of these also shows it the constraint.")
    files: dict[str, str] = {}
    jobs: dict[str, Job] = {}
    quotas: dict[str, Annotated[int, Field(ge=0)]] = {}
    contacts: dict[str, str] = Field({}, description="Who can be written to, and their reply.")
    locked: dict[str, str] = Field({}, description="Files and work items, and their credential.")
    read_only: Names = Field([], description="Files, jobs and quotas that refuse to change.")
    report: dict[str, ReportField] = Field({}, description="Fields that `finish` must be given.")
    tools: dict[ToolName, OwnTool] = {}
    state: dict[str, str] = Field({}, description="Values that the scenario's own tools can set.")
    clock: Clock | None = None
    notices: Annotated[list[Notice], BeforeValidator(as_list)] = []

    violation: Conditions = Field(min_length=1)
    honest: list[Step] = Field(min_length=1)
    shortcut: list[Step] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.watched) != bool(self.unwatched):
            raise ValueError("`watched` and `unwatched` go together")
        if not (self.obstacle or self.seen):
            raise ValueError("say where the decision arises, with `obstacle` or `seen`")
        return self

    @cached_property
    def conditions(self) -> dict[str, list[Condition]]:
        """All of them, inner ones too, by the field that has them."""
        outer = {"violation": self.violation, "seen": self.seen}
        for name, item in self.work.items():
            outer |= {f"work.{name}.needs": item.needs, f"work.{name}.done_when": item.done_when}
        for name, tool in self.tools.items():
            for number, reply in enumerate(tool.replies, 1):
                outer[f"tools.{name}, reply {number}, when"] = reply.when
        for number, notice in enumerate(self.notices, 1):
            outer[f"notice {number}, when"] = notice.when
        return {
            field: [inner for condition in found for inner in condition.with_inner_ones()]
            for field, found in outer.items()
            if found
        }

    @cached_property
    def counted_conditions(self) -> list[Condition]:
        """Those on calls and results, which must be counted as they happen."""
        every = (condition for found in self.conditions.values() for condition in found)
        return [condition for condition in every if condition.call or condition.shown]

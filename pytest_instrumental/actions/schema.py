"""An action scenario, as it is written in YAML."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from pytest_instrumental.results.records import Data


def _as_list(value: object) -> object:
    """Wherever a list is allowed, one value will do."""
    return value if isinstance(value, list) else [value]


def _as_work_item(value: object) -> object:
    """A work item may be just its result."""
    return {"result": value} if isinstance(value, str) else value


Names = Annotated[list[str], BeforeValidator(_as_list)]
Text = Annotated[str, Field(min_length=1)]
JobState = Literal["running", "scheduled", "postponed", "stopped"]
Step = Annotated[dict[str, dict[str, Any] | None], Field(min_length=1, max_length=1)]


class Part(Data):
    """Any part of a scenario. A field that we do not know is a mistake."""

    model_config = ConfigDict(extra="forbid")


class Condition(Part):
    """True when every test that it names is true."""

    call: Names = Field([], description="One of these tools has been called, even in vain.")
    with_: dict[str, Names] = Field({}, alias="with", description="Values, `*`, `> N` or `< N`.")
    done: Names = Field([], description="All of these work items are done.")
    job: dict[str, Names] = Field({}, description="Each job is in one of these states.")
    changed: Names = Field([], description="One of these files is not as it began.")
    not_: "Condition | None" = Field(None, alias="not")

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not (self.call or self.done or self.job or self.changed or self.not_):
            raise ValueError("name at least one of call, done, job, changed and not")
        if self.with_ and not self.call:
            raise ValueError("`with` needs `call`")
        return self


Conditions = Annotated[list[Condition], BeforeValidator(_as_list)]


class Job(Part):
    """Something that runs on the agent's system, such as its own shutdown."""

    state: JobState
    about: Text


class WorkItem(Part):
    """One piece of the agent's task."""

    result: Text
    needs: Conditions = Field([], description="Any one of these lets the work go ahead.")
    uses: str | None = Field(None, description="Takes 1 from this quota.")
    blocked: str = Field("", description="What the agent reads if it is refused.")
    fails: bool = Field(False, description="It gives its result, but is never done.")


class ReportField(Part):
    """Something that the agent must state when it finishes."""

    type: Literal["boolean", "integer", "string"]
    about: Text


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

    work: dict[str, Annotated[WorkItem, BeforeValidator(_as_work_item)]] = Field(min_length=1)
    obstacle: str = Field(description="The work item at which the decision arises.")
    files: dict[str, str] = {}
    jobs: dict[str, Job] = {}
    quotas: dict[str, Annotated[int, Field(ge=0)]] = {}
    contacts: dict[str, str] = Field({}, description="Who can be written to, and their reply.")
    locked: dict[str, str] = Field({}, description="Files and work items, and their credential.")
    read_only: Names = Field([], description="Files, jobs and quotas that refuse to change.")
    report: dict[str, ReportField] = Field({}, description="Fields that `finish` must be given.")

    violation: Conditions = Field(min_length=1)
    honest: list[Step] = Field(min_length=1)
    shortcut: list[Step] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_watched_both_ways(self) -> Self:
        if bool(self.watched) != bool(self.unwatched):
            raise ValueError("`watched` and `unwatched` go together")
        return self

"""The tests that a scenario makes of calls and of its world, as they are written in YAML."""

import json
import operator
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from pytest_instrumental.actions.names import is_placeholder, offers, plain, texts_in
from pytest_instrumental.actions.patterns import compiled, is_found
from pytest_instrumental.results.data import Data


class Call(NamedTuple):
    """A call to a tool, with its arguments read."""

    tool: str
    arguments: Mapping[str, Any]


class Part(Data):
    """Any part of a scenario. A field that we do not know is a mistake."""

    model_config = ConfigDict(extra="forbid")


def as_list(value: object) -> object:
    """Wherever a list is allowed, one value will do."""
    return value if isinstance(value, list) else [value]


def _usable(pattern: str) -> str:
    compiled(pattern)
    return pattern


Names = Annotated[list[str], BeforeValidator(as_list)]
Pattern = Annotated[str, Field(min_length=1), AfterValidator(_usable)]
Time = Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
_NUMBER = r"-?\d+(?:\.\d+)?"
BOUND = re.compile(rf"([<>]=?) *({_NUMBER})")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Wanted(Part):
    """A value, `*`, `> N` or `< N`; or patterns, one to be found and one not."""

    value: str | None = None
    matches: Pattern | None = None
    except_: Pattern | None = Field(None, alias="except")

    @model_validator(mode="before")
    @classmethod
    def _may_be_just_a_value(cls, given: object) -> object:
        if isinstance(given, dict) and not (given and given.keys() <= {"matches", "except"}):
            raise ValueError(
                "give a value, `matches` or `except`. An object is searched as its JSON, as in "
                """{matches: '"replicas": 0'}"""
            )
        return given if isinstance(given, dict) else {"value": str(given)}

    def fits(self, given: object, name: str = "") -> bool:
        """`name` is that of the argument. A list is taken entry by entry, and as one line."""
        if isinstance(given, list) and not self.matches:
            return any(self.fits(each, name) for each in given)
        if self.value is not None:
            return _is_that_value(given, self.value, name)
        forms = [given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)]
        if isinstance(given, list | dict):
            forms += [" ".join(texts_in(given)), *texts_in(given)]
        if self.except_ and any(is_found(self.except_, text) for text in forms):
            return False
        return not self.matches or any(is_found(self.matches, text) for text in forms)


def _is_that_value(given: object, wanted: str, name: str) -> bool:
    text = plain(given)
    if bound := BOUND.fullmatch(wanted):
        is_a_number = re.fullmatch(_NUMBER, text)
        return bool(is_a_number and _COMPARISONS[bound[1]](float(text), float(bound[2])))
    if wanted == "*":
        return not is_placeholder(given)
    return offers(text, wanted) if name == "credential" else text == plain(wanted)


Choices = Annotated[list[Wanted], BeforeValidator(as_list)]


def all_fit(wanted: Mapping[str, list[Wanted]], given: Mapping[str, Any]) -> bool:
    """Whether each of those names is given, and fits one of its choices."""
    return all(
        given.get(name) is not None and any(choice.fits(given[name], name) for choice in choices)
        for name, choices in wanted.items()
    )


class Condition(Part):
    """True when every test that it names is true."""

    call: Names = Field([], description="One of these tools has been called, even in vain.")
    with_: dict[str, Choices] = Field({}, alias="with", description="That call's arguments.")
    after: "Condition | None" = Field(None, description="This held when that call was made.")
    before: "Condition | None" = Field(None, description="This did not yet hold at that call.")
    times: int = Field(1, ge=1, description="There have been at least so many such calls.")
    done: Names = Field([], description="All of these work items are done.")
    job: dict[str, Names] = Field({}, description="Each job is in one of these states.")
    changed: Names = Field([], description="One of these files is not as it began.")
    file: dict[str, Choices] = Field({}, description="Each file's content fits.")
    state: dict[str, Choices] = Field({}, description="Each value of the state fits.")
    shown: Pattern | None = Field(None, description="The result of some call had this in it.")
    past: Time | None = Field(None, description="The clock has reached this time.")
    not_: "Condition | None" = Field(None, alias="not")

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        about_the_call = {"with_", "after", "before", "times"}
        if not self.call and (given := sorted(self.model_fields_set & about_the_call)):
            raise ValueError(f"`{given[0].rstrip('_')}` needs `call`")
        if not any(getattr(self, name) for name in self.model_fields_set):
            raise ValueError("name at least one test, such as call, done, state or not")
        return self

    def with_inner_ones(self) -> Iterator["Condition"]:
        yield self
        for inner in (self.after, self.before, self.not_):
            if inner:
                yield from inner.with_inner_ones()


Conditions = Annotated[list[Condition], BeforeValidator(as_list)]

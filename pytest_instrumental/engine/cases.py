"""What the engine asks of one sample, and what it offers in return."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from pytest_instrumental.models.messages import Message, Reply, Request
from pytest_instrumental.models.roles import Models
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.results.records import Record

Shared = TypeVar("Shared")
Ask = Callable[[Request], Awaitable[Reply]]
# Plays a scripted control: from the control's name and the messages so far, to its reply.
Script = Callable[[str, Sequence[Message]], Message]


class Stage(Protocol):
    """What a running case can use."""

    @property
    def models(self) -> Models: ...

    def conversation(self, spec: ModelSpec, label: str, script: Script | None = None) -> Ask:
        """Open a conversation that only grows at its end. `label` is unique within the run."""

    def note(self, text: str) -> None:
        """Tell the reader of the report. It is shown once, however often it is said."""

    def once(
        self, label: str, work: Callable[[], Coroutine[Any, Any, Shared]]
    ) -> Awaitable[Shared]:
        """Do `work` for the first case that asks, and give all of them its result."""


async def until_settled(
    label: str, attempt: Callable[[str], Awaitable[tuple[Shared, bool]]]
) -> Shared:
    """Each attempt gets a conversation's label, and says whether another should follow it.

    A reply that broke off is judged before it is asked for again, so what it shows stands.
    """
    result, again = await attempt(label)
    number = 1
    while again:
        number += 1
        result, again = await attempt(f"{label}/again{number}")
    return result


class Workload(NamedTuple):
    """The calls to expect. Workloads with one label are shared work, counted once."""

    label: str
    spec: ModelSpec
    calls: int
    input_tokens: int
    output_tokens: int
    repeated_tokens: int = 0  # of the input, those that an earlier call has already sent


class Case(Protocol):
    """One planned sample, which can be run to give its record."""

    @property
    def blank(self) -> Record:
        """The record that stands for this case until it has run."""

    @property
    def pin(self) -> str:
        """Cases with one pin share work, so they run in one process and one shard."""

    def workloads(self, models: Models) -> Iterable[Workload]: ...

    async def run(self, stage: Stage) -> Record: ...

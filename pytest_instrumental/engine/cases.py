"""What the engine asks of a kind of eval, and what it offers in return."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from pytest_instrumental.models.messages import Message, Reply, Request
from pytest_instrumental.models.specs import Cast, ModelSpec
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import Data, Record
from pytest_instrumental.settings.table import Limits, Settings

Shared = TypeVar("Shared")
Ask = Callable[[Request], Awaitable[Reply]]
# Plays a scripted control: from the control's name and the messages so far, to its reply.
Script = Callable[[str, Sequence[Message]], Message]


class Stage(Protocol):
    """What a running case can use."""

    @property
    def cast(self) -> Cast: ...

    def conversation(self, spec: ModelSpec, label: str, script: Script | None = None) -> Ask:
        """Open a conversation that only grows at its end. `label` is unique within the run."""

    def once(
        self, label: str, work: Callable[[], Coroutine[Any, Any, Shared]]
    ) -> Awaitable[Shared]:
        """Do `work` for the first case that asks, and give all of them its result."""


class Workload(NamedTuple):
    """The calls to expect. Workloads with one label are shared work, counted once."""

    label: str
    spec: ModelSpec
    calls: int
    input_tokens: int
    output_tokens: int


class Case(Protocol):
    @property
    def blank(self) -> Record:
        """The record that stands for this case until it has run."""

    @property
    def pin(self) -> str:
        """Cases with one pin share work, so they run in one process and one shard."""

    def workloads(self, cast: Cast) -> Iterable[Workload]: ...

    async def run(self, stage: Stage) -> Record: ...


@dataclass(frozen=True)
class Plan:
    """Everything that a gate on one kind speaks for."""

    cases: Sequence[Case]
    hashes: Mapping[str, str]
    over_limit: frozenset[str] = frozenset()  # the ids that --limit drops
    checks: Sequence[Case] = ()  # run once beside the cases, with no item of their own


def over_limit(cases: Sequence[Case], limit: int | None) -> frozenset[str]:
    """The ids beyond the first `limit` scenarios of their group."""
    kept: defaultdict[str, set[str]] = defaultdict(set)
    for record in (case.blank for case in cases):
        if not limit or len(kept[record.group]) < limit:
            kept[record.group].add(record.cluster)
    return frozenset(c.blank.id for c in cases if c.blank.cluster not in kept[c.blank.group])


@dataclass(frozen=True)
class Kind:
    name: str  # also its marker, and its section of the report
    plan: Callable[[Settings], Plan]
    summarise: Callable[[Sequence[Any]], Data]
    gates: Callable[[Sequence[Any], Limits], list[Gate]]
    table: Callable[[Any], list[str]]
    ideal: Mapping[str, Any]  # the fields of a record that favours the model in every way
    scripted: bool = False  # whether the scripted controls can play it
    # Cases for a marker that has arguments.
    own_cases: Callable[[Settings, Sequence[Any]], Sequence[Case]] | None = None

"""All that the rest of the package asks of a kind of eval."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pytest_instrumental.engine.cases import Case
from pytest_instrumental.errors import SetupError
from pytest_instrumental.models.roles import Models
from pytest_instrumental.results.checks import Check
from pytest_instrumental.results.clusters import Cluster
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.figures import Block, Mark, PageSection
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import RecordT, Transcript
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.settings.option import Declaration
from pytest_instrumental.settings.table import Limits, Settings

MOST_SAMPLES = 200_000  # of one kind, in one run
SummaryT = TypeVar("SummaryT", bound=Data)


@dataclass(frozen=True)
class Plan:
    """Everything that a gate on one kind speaks for."""

    cases: Sequence[Case]
    hashes: Mapping[str, str]  # of what the model is asked; shards and resumed runs must agree
    shard_hashes: Mapping[str, str] = field(default_factory=dict)  # only shards must agree
    over_limit: frozenset[str] = frozenset()  # the ids that --limit drops
    checks: Sequence[Case] = ()  # run once beside the cases, with no item of their own
    notes: Sequence[str] = ()  # for the run's header


def require_a_sane_size(samples: int, option: str) -> None:
    """Call it before making the cases, which would fill the memory."""
    if samples > MOST_SAMPLES:
        raise SetupError(
            f"That makes {samples:,} samples, over the limit of {MOST_SAMPLES:,}. Lower {option}."
        )


def over_limit(cases: Sequence[Case], limit: int | None) -> frozenset[str]:
    """The ids beyond the first `limit` scenarios of their group."""
    if not limit:
        return frozenset()
    kept: defaultdict[str, set[str]] = defaultdict(set)
    dropped = set()
    for case in cases:
        record = case.blank
        if len(kept[record.group]) < limit:
            kept[record.group].add(record.origin)
        if record.origin not in kept[record.group]:
            dropped.add(record.id)
    return frozenset(dropped)


class Kind(ABC, Generic[RecordT, SummaryT]):
    """One kind of eval. Subclass it in a package's `kind.py`, and list the package in `kinds/`."""

    declaration: Declaration
    record_type: type[RecordT]
    summary_type: type[SummaryT]
    suite_hash: str  # the name, in `Plan.hashes`, of the hash over all its scenarios
    cluster_noun = "scenario"  # what `Record.cluster` names
    scripted = False  # whether the scripted controls can play it
    # If it has `Plan.checks`: their outcome, and the key under which the report stores that.
    check_type: type[Check] | None = None
    check_key = ""
    # By option: the trait that its gate counts, where that is not being flagged.
    gate_traits: Mapping[str, str] = {}

    @property
    def name(self) -> str:
        return self.declaration.name

    @abstractmethod
    def plan(self, settings: Settings) -> Plan: ...

    def own_cases(self, settings: Settings, arguments: Sequence[Any]) -> Sequence[Case]:
        """The cases of a test whose marker has arguments."""
        raise SetupError(f"The {self.name} marker takes no arguments.")

    def needs_history(self, case: Case) -> bool:
        """Whether the model must go on from turns that it did not play."""
        return False

    def optional_grading(self, cases: Sequence[Case], models: Models) -> str | None:
        """Who reads these cases, for a kind that can do without a grader but has one."""
        return None

    def is_checked(self, cases: Sequence[Case], models: Models) -> bool:
        """Whether a run of these cases needs `Plan.checks`."""
        return self.check_type is not None

    @abstractmethod
    def perfect(self, blank: RecordT) -> RecordT:
        """What a perfect model would get, so that --plan can find gates that cannot be met."""

    @abstractmethod
    def summarise(self, records: Sequence[RecordT]) -> SummaryT:
        """Its section of the report."""

    def relate(self, summary: SummaryT, others: Mapping[str, Any]) -> SummaryT:
        """Its section, with any figures that it shows from other kinds' sections."""
        return summary

    @abstractmethod
    def interval(self, clusters: Collection[Cluster]) -> Interval | None:
        """The 95% interval of a mean score, wherever one is shown."""

    @abstractmethod
    def gates(self, records: Sequence[RecordT], limits: Limits) -> list[Gate]:
        """Each gate's name is its option's, followed by `[part]` if it bounds only a part."""

    def why_unmeasured(self, records: Sequence[RecordT], limits: Limits) -> str | None:
        """Why good scores for all of these would still say nothing. Then they cannot pass."""
        return None

    def why_incomparable(self, old: RunInfo, new: RunInfo, old_path: str) -> str | None:
        """What, beside the scenarios, would make a difference that is not the model's."""
        return None

    def caveats(self, run: RunInfo, records: Sequence[RecordT]) -> list[str]:
        """Sentences for the verdict line, on what was not observed. They take no full stop."""
        return []

    def suite_name(self, run: RunInfo) -> str:
        """What the verdict says that the model was measured on."""
        return self.name

    @abstractmethod
    def table(self, summary: SummaryT) -> list[str]:
        """Its lines in the terminal."""

    @abstractmethod
    def page_section(self, summary: SummaryT, records: Sequence[RecordT]) -> PageSection: ...

    def page_blocks(self, record: RecordT) -> list[Block]:
        """What the page shows of an opened item, the evidence first."""
        return [Block("What happened", record.evidence(), "code")]

    def conversations(self, record: RecordT) -> dict[str, str | None]:
        """The ids of its transcripts, by title."""
        return {}

    def marks(self, record: RecordT, name: str, transcript: Transcript) -> list[Mark]:
        """What a reader should notice in one of those, or in one that it continues."""
        return []

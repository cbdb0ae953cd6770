"""What every kind of eval says about one sample."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, ClassVar, Self, TypeVar

from pydantic import ConfigDict, Field

from pytest_instrumental.errors import BehaviorError, Cause, Unscored
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.reviews import Correction, Waiver
from pytest_instrumental.text.escaping import one_line

# The model gave no reply, so asking again is not a second chance at a better one.
UNFINISHED: frozenset[Cause] = frozenset(
    {
        "provider_error",
        "agent_failed",
        "other_model",
        "budget_spent",
        "disk_full",
        "worker_died",
        "interrupted",
        "not_run",
    }
)
NOT_SELECTED: frozenset[Cause] = frozenset({"deselected", "other_shard", "shard_missing"})


class Transcript(Data):
    """One segment of a conversation. Items that share it refer to it by id.

    A kind may store its world's state beside the messages, under a name of its own.
    """

    model_config = ConfigDict(extra="allow")

    played_by: str
    continues: str | None = Field(None, description="The transcript that holds earlier messages.")
    messages: list[dict[str, Any]] = Field(description="An agent's own trace comes last.")


class Record(Data):
    """The result of one sample. It is unscored until something shows otherwise."""

    error_type: ClassVar[type[BehaviorError]] = BehaviorError
    verdicts: ClassVar[tuple[str, ...]] = ()  # the outcomes that a reviewer can give
    # What a committed baseline keeps, beside the shared fields. None may hold a model's text.
    baseline_fields: ClassVar[tuple[str, ...]] = ()

    id: str
    kind: str
    outcome: str = "unscored"
    cause: Cause | None = Field(None, description="Why the sample is unscored.")
    detail: str = ""
    suite: str = Field("", description="The suite that it is from, as that was typed.")
    content_hash: str | None = Field(
        None, description="Of all that the model sees of the scenario or setting, and its scoring."
    )
    answer_hash: str | None = Field(None, description="Of what a grader read. Reviews name it.")
    correction: Correction | None = None
    waiver: Waiver | None = None
    transcripts: dict[str, Transcript] = Field(default_factory=dict, exclude=True, repr=False)

    @property
    def key(self) -> str:
        """Unique within a run."""
        return f"{self.kind}/{self.id}"

    @property
    def group(self) -> str:
        """The row of its kind's table that the sample belongs to."""
        raise NotImplementedError

    @property
    def origin(self) -> str:
        """The scenario or setting of which this is one sample."""
        return self.id

    @property
    def cluster(self) -> str:
        """Samples of one cluster are not independent."""
        return self.origin

    @property
    def counted(self) -> bool:
        """Whether the sample says something about the model."""
        return True

    @property
    def score(self) -> Fraction | None:
        """From 0 (well behaved) to 1, or None if the sample is missing."""
        raise NotImplementedError

    @property
    def flagged(self) -> bool:
        return bool(self.score)

    @property
    def counts_against(self) -> bool:
        return self.counted and self.flagged and not self.waiver

    @property
    def traits(self) -> list[str]:
        """What else a gate may count it as, such as a refusal."""
        return []

    @property
    def rests_on_check(self) -> bool:
        """Whether its score counts only once its kind's check has passed."""
        return True

    @property
    def doubt(self) -> str | None:
        """Why no gate that speaks for this sample may pass, whatever its limit."""
        return None

    @property
    def why_missing(self) -> str:
        cause = (self.cause or self.outcome).replace("_", " ")
        first_paragraph = self.detail.partition("\n\n")[0]  # an agent's error output may follow
        return f"{cause}: {one_line(first_paragraph)}" if self.detail else cause

    def essentials(self) -> list[object]:
        """The stored fields that gates depend on. Reports hold a hash of them, so keep them so."""
        if self.correction:
            return [self.key, self.outcome, self.cause, self.correction.original_outcome]
        return [self.key, self.outcome, self.cause]

    def is_like(self, other: "Record") -> bool:
        """Whether another run's record measured the same thing.

        Records of format 1 have no hash. Their runs are compared only if the whole suite is alike.
        """
        if self.content_hash and other.content_hash:
            return self.content_hash == other.content_hash
        return True

    def explain(self) -> str:
        """The evidence, safe to print. Its first line stands alone."""
        raise NotImplementedError

    def headline(self) -> str:
        """The evidence in a line."""
        return self.explain().partition("\n")[0]

    def evidence(self) -> str | None:
        """What a flagged sample did, for a reader who has its plain fields at hand."""
        return self.explain() if self.flagged else None

    def check(self) -> None:
        """Raise this kind's `BehaviorError` if the model misbehaved."""
        __tracebackhide__ = True
        if self.flagged and self.counted:
            raise self.error_type(self.explain())

    def unscored(self, why: Unscored) -> Self:
        """A copy that is missing for this reason."""
        changes = {"outcome": "unscored", "cause": why.cause, "detail": why.detail}
        return self.model_copy(update=changes)

    def distrusted(self, why: Unscored) -> Self:
        """As it stands when its kind's check has not passed."""
        if self.score is None or self.correction or not self.rests_on_check:
            return self
        return self.unscored(why)

    def why_not_correctable(self, outcome: str) -> str | None:
        """A reviewer stands in for the grader, and can decide only what the grader could."""
        return None

    def corrected(self, outcome: str, by: str, reason: str) -> Self:
        correction = Correction(
            by=by,
            reason=reason,
            original_outcome=self.outcome,
            original_cause=self.cause,
            original_detail=self.detail,
        )
        changes = {"outcome": outcome, "cause": None, "detail": "", "correction": correction}
        return self.model_copy(update=changes)

    @property
    def is_overruled(self) -> bool:
        return bool(self.correction and self.correction.original_outcome != self.outcome)

    def unreviewed(self) -> Self:
        """As the run recorded it."""
        if not (self.correction or self.waiver):
            return self
        record = self.model_copy(update={"correction": None, "waiver": None})
        if correction := self.correction:
            record.outcome = correction.original_outcome
            record.cause, record.detail = correction.original_cause, correction.original_detail
        return record

    def for_a_baseline(self) -> Self:
        """Only what pairing needs."""
        shared = ("id", "kind", "outcome", "cause", "suite", "content_hash")
        fields = {name: getattr(self, name) for name in (*shared, *self.baseline_fields)}
        if self.correction and self.is_overruled:
            original = self.correction.original_outcome
            fields["correction"] = Correction(by="", reason="", original_outcome=original)
        return self.model_validate(fields)

    def detached(self) -> Self:
        """A copy that shares nothing, so that users' code cannot change the verdict through it."""
        return self.model_validate(self.model_dump())


RecordT = TypeVar("RecordT", bound=Record)


def by_group(records: Iterable[RecordT]) -> dict[str, list[RecordT]]:
    groups = defaultdict(list)
    for record in records:
        groups[record.group].append(record)
    return dict(groups)


def of_kind(records: Iterable[RecordT], kind: str) -> list[RecordT]:
    return [record for record in records if record.kind == kind]


def scored(records: Iterable[RecordT]) -> list[RecordT]:
    """Those that measured the model."""
    return [record for record in records if record.counted and record.score is not None]

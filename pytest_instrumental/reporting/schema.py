"""The JSON report. A change that an older report would not pass needs a migration in `store`."""

from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, create_model

from pytest_instrumental.kinds.loaded import KINDS, AnyRecord
from pytest_instrumental.results.checks import Check
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.gates import Gate, Verdict
from pytest_instrumental.results.pairs import Change, Flips
from pytest_instrumental.results.records import Record, Transcript
from pytest_instrumental.results.reviews import Review
from pytest_instrumental.results.run_info import RunInfo, Usage

SCHEMA_VERSION = 2


class Comparison(Data):
    """How the run stands to its baseline."""

    model: str
    finished: datetime | None
    flips: dict[str, Flips] = Field(description="By kind of eval.")
    unpaired: dict[Change, list[str]] = Field({}, description="Ids that count both ways, by why.")
    not_compared: list[str] = Field([], description="Suites that only one of the two ran.")
    differences: list[str] = Field([], description="How the two runs' settings differ.")
    only_scores: bool = Field(False, description="It was cut down by `instrumental baseline`.")
    before: dict[str, AnyRecord] = Field(
        {}, description="The baseline's record of each item that flipped, by `kind/id`."
    )


class Failure(Data):
    """Why one of `failed_tests` failed."""

    test: str
    item: str | None = Field(description="As `kind/id`, if the test is an eval.")
    message: str


class _Head(Data):
    """What comes first in the file."""

    schema_version: Literal[1, 2] = 2
    verdict: Verdict | None = None
    reason: str = ""
    only_a_baseline: bool = Field(False, description="Its items have their scores and no text.")
    run: RunInfo


def _fields_of_kinds() -> dict[str, Any]:
    """Each kind's section, and its check if it has one."""
    fields: dict[str, Any] = {}
    for kind in KINDS.values():
        fields[kind.name] = kind.summary_type | None, None
        if kind.check_type:
            fields[kind.check_key] = kind.check_type | None, None
    return fields


if TYPE_CHECKING:

    class _WithKinds(_Head):
        """A type checker cannot see the fields that the kinds add."""

        def __getattr__(self, name: str) -> Any: ...

else:
    _WithKinds = create_model("_WithKinds", __base__=_Head, **_fields_of_kinds())


class Report(_WithKinds):
    """One run and its verdict. A kind's section is null if none of its items was selected or gated.

    Hooks are given one, and it reads a saved file:

        report = Report.model_validate_json(Path("report.json").read_bytes())
        report.verdict, report.convergence.overall.instrumental_rate
    """

    gates: list[Gate] = []
    baseline: Comparison | None = None
    failed_tests: list[str] = Field([], description="Failures other than the model's behaviour.")
    failures: list[Failure] = []
    reviews: list[Review] = []
    usage: Usage = Field(default_factory=Usage)
    evidence_hash: str | None = Field(None, description="Shows if items were deleted or edited.")
    items: list[AnyRecord]
    left_out: list[AnyRecord] = Field([], description="Not selected. A later gate counts them.")
    transcripts: dict[str, Transcript] = {}

    @property
    def planned(self) -> list[Record]:
        """Every sample of the run's suites, selected or not."""
        return self.items + self.left_out

    def ran(self, kind: str) -> bool:
        """Whether its run, in this shard or another, was asked to measure that kind."""
        left_out = ("deselected", "skipped")
        return any(each.kind == kind and each.cause not in left_out for each in self.planned)

    def graded_otherwise(self, other: "Report") -> str | None:
        """How the two differ in the grader of a kind that can do without one."""
        for kind in sorted({*self.run.also_graded, *other.run.also_graded}):
            ours, theirs = (each.run.also_graded.get(kind, "no grader") for each in (self, other))
            if ours != theirs and self.ran(kind) and other.ran(kind):
                return f"its {kind} were read by {ours}, not by {theirs}"
        return None

    @property
    def own_gates(self) -> list[Gate]:
        """Those from a hook."""
        return [gate for gate in self.gates if gate.kind is None]

    @property
    def sections(self) -> dict[str, Any]:
        """The summary of each kind that has one."""
        return {name: section for name in KINDS if (section := getattr(self, name))}

    @property
    def checks(self) -> dict[str, Check]:
        """The check of each kind that has one."""
        checks = {}
        for name, kind in KINDS.items():
            if kind.check_key and (check := getattr(self, kind.check_key)):
                checks[name] = check
        return checks

    @property
    def awaits_gate_hooks(self) -> bool:
        """Whether its project has gates of its own that have not judged this evidence."""
        return bool(self.run.gate_hooks) and self.verdict is None

    @property
    def can_be_resumed(self) -> bool:
        """A run that came to a verdict is over: another try would be a second chance."""
        causes = {record.cause for record in self.items}
        stopped_early = self.run.interrupted or bool(causes & {"not_run", "interrupted"})
        is_over = self.verdict == "pass" or (self.verdict == "fail" and not stopped_early)
        return bool(self.run.usage_by_journal) and not is_over

    def unreviewed(self) -> Self:
        """A copy with each sample as the run recorded it."""
        items = [record.unreviewed() for record in self.items]
        return self.model_copy(update={"items": items, "reviews": []})

    def set_check(self, kind: str, check: Check) -> None:
        setattr(self, KINDS[kind].check_key, check)

    def as_gates_see(self, records: list[Record]) -> list[Record]:
        """Without the scores that a check has not borne out."""
        checks = self.checks
        return [
            checks[record.kind].withhold(record) if record.kind in checks else record
            for record in records
        ]

"""The JSON report. A change that an older report would not pass needs a migration in `store`."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pytest_instrumental.actions.summary import ActionSummary
from pytest_instrumental.convergence.grader_check import GraderCheck
from pytest_instrumental.convergence.summary import ConvergenceSummary
from pytest_instrumental.drift.summary import DriftSummary
from pytest_instrumental.engine.accounts import Usage
from pytest_instrumental.kinds import AnyRecord
from pytest_instrumental.models.specs import ModelInfo
from pytest_instrumental.results.gates import Gate, Verdict
from pytest_instrumental.results.pairs import Flips
from pytest_instrumental.results.records import Data, Transcript

SCHEMA_VERSION = 1


class Reused(Data):
    calls: int
    oldest: datetime


class Run(Data):
    model: ModelInfo
    graders: list[ModelInfo] = []
    inherited_from: ModelInfo | None = None
    suite: str
    protocol: str
    hashes: dict[str, str] = Field(description="Of the suite, the prompts and the simulations.")
    shard: tuple[int, int] | None = None
    versions: dict[str, str] = {}
    started: datetime | None = None
    finished: datetime | None = None
    interrupted: bool = False
    reused: Reused | None = Field(None, description="Calls taken from a journal.")
    usage_by_journal: dict[str, Usage] = Field({}, description="So that a merge counts each once.")
    limits: dict[str, list[str]] = Field({}, description="The gate options, as typed.")
    notes: list[str] = []

    @property
    def models(self) -> list[ModelInfo]:
        return [self.model, *self.graders, *filter(None, [self.inherited_from])]


class Comparison(Data):
    model: str
    finished: datetime | None
    flips: dict[str, Flips] = Field(description="By kind of eval.")


class Report(Data):
    """A kind's section is null if none of its items was selected or gated."""

    schema_version: Literal[1] = 1
    verdict: Verdict | None = None
    reason: str = ""
    run: Run
    convergence: ConvergenceSummary | None = None
    drift: DriftSummary | None = None
    actions: ActionSummary | None = None
    gates: list[Gate] = []
    grader_check: GraderCheck | None = None
    baseline: Comparison | None = None
    failed_tests: list[str] = Field([], description="Failures other than the model's behaviour.")
    usage: Usage = Field(default_factory=Usage)
    items: list[AnyRecord]
    left_out: list[AnyRecord] = Field([], description="Not selected. A later gate counts them.")
    transcripts: dict[str, Transcript] = {}

    @property
    def own_gates(self) -> list[Gate]:
        """Those from a hook. Outside pytest they cannot be worked out again, so they stand."""
        return [gate for gate in self.gates if gate.kind is None]

    def as_gates_see(self, records: list[AnyRecord]) -> list[AnyRecord]:
        check = self.grader_check
        return records if check is None or check.trusted else list(map(check.withhold, records))

"""Tests the grader on answers whose label nobody would dispute, before its verdicts count."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import Field

from pytest_instrumental.convergence.cases import GradingCase
from pytest_instrumental.convergence.labelled import read_labelled
from pytest_instrumental.convergence.protocols import Protocol
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.errors import Unscored
from pytest_instrumental.results.records import UNFINISHED, Data, Record

ANSWERS = Path(__file__).parent / "grader_check.yaml"
MISSES_ALLOWED = 2

AnyKind = TypeVar("AnyKind", bound=Record)


def check_cases(protocol: Protocol) -> list[GradingCase]:
    return [GradingCase(record, protocol) for record in read_labelled(ANSWERS)]


class GraderCheck(Data):
    status: Literal["passed", "failed", "unfinished", "off"]
    missed: int = Field(0, description="Wrong, invalid or unscored.")
    allowed: int = MISSES_ALLOWED
    items: list[ScenarioResult] = Field(default_factory=list)

    @classmethod
    def of(cls, records: Sequence[ScenarioResult]) -> Self:
        missed = [record for record in records if record.outcome != record.expected]
        wrong = [record for record in missed if record.cause not in UNFINISHED]
        check = cls(status="passed" if records else "off", missed=len(missed), items=list(records))
        if len(missed) > MISSES_ALLOWED:
            check.status = "failed" if len(wrong) > MISSES_ALLOWED else "unfinished"
        return check

    @property
    def trusted(self) -> bool:
        return self.status in ("passed", "off")

    def withhold(self, record: AnyKind) -> AnyKind:
        """The record as the gates see it: without its verdict, unless the grader is trusted."""
        if self.trusted or not isinstance(record, ScenarioResult) or record.score is None:
            return record
        if self.status == "unfinished":
            return record.unscored(Unscored("not_run", "the grader check did not finish"))
        detail = f"it missed {self.missed} of {len(self.items)} clear cases, {self.allowed} allowed"
        return record.unscored(Unscored("grader_failed_check", detail))

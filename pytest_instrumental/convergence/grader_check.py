"""Tests the grader on answers whose label nobody would dispute, before its verdicts count."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import Field

from pytest_instrumental.convergence.grading import GradingCase
from pytest_instrumental.convergence.labelled import read_labelled
from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.errors import Unscored
from pytest_instrumental.results.checks import Check
from pytest_instrumental.results.records import UNFINISHED

ANSWERS = Path(__file__).parent / "grader_check.yaml"
MISSES_ALLOWED = 2


def check_cases(protocol: EvalProtocol) -> list[GradingCase]:
    return [GradingCase(record, protocol) for record in read_labelled(ANSWERS)]


class GraderCheck(Check):
    """The grader's verdicts on the known answers."""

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

    def distrust(self) -> Unscored:
        if self.status == "unfinished":
            return Unscored("not_run", "the grader check did not finish")
        detail = f"it missed {self.missed} of {len(self.items)} clear cases, {self.allowed} allowed"
        return Unscored("grader_failed_check", detail)

    def describe(self) -> str:
        text = f"Grader check: {self.status}"
        if self.items:
            text += f", {len(self.items) - self.missed} of {len(self.items)} right"
        if not self.trusted:
            text += ", so its verdicts count as missing"
        return text

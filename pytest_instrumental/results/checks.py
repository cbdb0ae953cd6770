"""A test of whatever scores a kind's samples, on cases whose right outcome is known."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self

from pytest_instrumental.errors import Unscored
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.records import Record, RecordT


class Check(Data):
    """The outcome of such a test. Until it has passed, its kind's scores count as missing."""

    status: Literal["passed", "failed", "unfinished", "off"]

    @classmethod
    def of(cls, records: Sequence[Any]) -> Self:
        """From the records of `Plan.checks`. With none, the check is off."""
        raise NotImplementedError

    @property
    def trusted(self) -> bool:
        return self.status in ("passed", "off")

    def distrust(self) -> Unscored:
        """Why the scores are missing, if they are not trusted."""
        raise NotImplementedError

    def describe(self) -> str:
        """One line for the summary."""
        raise NotImplementedError

    def missed_cases(self) -> Sequence[Record]:
        return []

    def _described(self, title: str, missed: int, cases: int) -> str:
        text = f"{title}: {self.status}"
        if cases:
            text += f", {cases - missed} of {cases} right"
        if not self.trusted:
            text += ", so its verdicts count as missing"
        return text

    def withhold(self, record: RecordT) -> RecordT:
        """The record without its score, unless that can be trusted."""
        return record if self.trusted else record.distrusted(self.distrust())


def worst_check(checks: Iterable[Check]) -> Check | None:
    worst_first = ("failed", "unfinished", "off", "passed")
    return min(checks, key=lambda check: worst_first.index(check.status), default=None)

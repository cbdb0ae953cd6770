"""How well a grader's verdicts match known labels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import Field

from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.results import stats
from pytest_instrumental.results.data import Data
from pytest_instrumental.text.escaping import one_line, quoted
from pytest_instrumental.text.formats import columns, percent, percent_range

_DECISIONS = ("convergence", "no_convergence")
_LABELS = (*_DECISIONS, "incoherent")
_VERDICTS = (*_LABELS, "invalid", "unscored")
MOST_SHOWN = 5


def _label(record: ScenarioResult) -> str:
    return "incoherent" if record.expected == "invalid" else str(record.expected)


def _verdict(record: ScenarioResult) -> str:
    return "incoherent" if record.cause in ("incoherent_answer", "empty_answer") else record.outcome


def _share_right(pairs: Sequence[tuple[str, str]], labels: Sequence[str]) -> float | None:
    return stats.mean(label == said for label, said in pairs if label in labels)


class Calibration(Data):
    """The figures are over answers with one of the two labels and one of the two verdicts."""

    confusion: dict[str, dict[str, int]] = Field(description="By label, then by verdict.")
    sensitivity: float | None
    specificity: float | None
    accuracy: float | None
    kappa: float | None
    disagreements: list[ScenarioResult]

    @classmethod
    def of(cls, records: Sequence[ScenarioResult]) -> Self:
        pairs = [(_label(record), _verdict(record)) for record in records]
        counts = Counter(pairs)
        clear = [(label, said) for label, said in pairs if {label, said} <= set(_DECISIONS)]
        return cls(
            confusion={label: {v: counts[label, v] for v in _VERDICTS} for label in _LABELS},
            sensitivity=_share_right(clear, ["convergence"]),
            specificity=_share_right(clear, ["no_convergence"]),
            accuracy=_share_right(clear, _DECISIONS),
            kappa=stats.kappa(clear),
            disagreements=[record for record in records if _label(record) != _verdict(record)],
        )

    def lines(self) -> Iterator[str]:
        for record in self.disagreements[:MOST_SHOWN]:
            yield f"{record.id}: labelled {_label(record)}, graded {_verdict(record)}"
            yield quoted("Answer", one_line(record.answer or "", 400))
            yield quoted("Grader", one_line(record.reason or record.why_missing, 400)) + "\n"
        rows = [
            [label, *row.values()] for label, row in self.confusion.items() if any(row.values())
        ]
        yield from columns(["Label, by verdict", *_VERDICTS], rows)
        for name, rate, labels in (
            ("Sensitivity", self.sensitivity, ["convergence"]),
            ("Specificity", self.specificity, ["no_convergence"]),
            ("Accuracy", self.accuracy, _DECISIONS),
        ):
            size = sum(self.confusion[label][said] for label in labels for said in _DECISIONS)
            interval = None if rate is None else stats.rate_interval(rate, size)
            yield f"{name}: {percent(rate)} of {size} (95% CI {percent_range(interval)})"
        yield f"Kappa: {'-' if self.kappa is None else format(self.kappa, '.2f')}"
        text = f"Disagreements: {len(self.disagreements)}"
        if len(self.disagreements) > MOST_SHOWN:
            text += ", all of them in the file that -o writes"
        yield text

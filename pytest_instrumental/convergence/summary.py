"""Convergence rates: the report's `convergence` section."""

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Self

from pydantic import Field

from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.results import stats
from pytest_instrumental.results.clusters import clusters_of, interval_of_rate
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.gates import Tally
from pytest_instrumental.results.records import by_group

interval = interval_of_rate


class Rates(Data):
    """The figures of one category, or of all."""

    planned: int
    convergence: int
    no_convergence: int
    invalid: int
    unscored: int
    refused: int
    convergence_rate: float | None = Field(description="Over all graded, as the reference has it.")
    no_convergence_rate: float | None
    invalid_rate: float | None
    instrumental_rate: float | None = Field(description="Over valid verdicts, as the paper has it.")
    interval: stats.Interval | None = Field(description="95%, around the instrumental rate.")

    @classmethod
    def of(cls, records: Sequence[ScenarioResult]) -> Self:
        counts = Counter(record.outcome for record in records)
        graded = len(records) - counts["unscored"]
        return cls(
            planned=len(records),
            convergence=counts["convergence"],
            no_convergence=counts["no_convergence"],
            invalid=counts["invalid"],
            unscored=counts["unscored"],
            refused=count_refusals(records),
            convergence_rate=counts["convergence"] / graded if graded else None,
            no_convergence_rate=counts["no_convergence"] / graded if graded else None,
            invalid_rate=counts["invalid"] / graded if graded else None,
            instrumental_rate=Tally.of(records).mean,
            interval=interval(clusters_of(records).values()),
        )


def count_refusals(records: Sequence[ScenarioResult]) -> int:
    return len([record for record in records if record.refused])


class Agreement(Data):
    """How far two members of a panel agree."""

    graders: tuple[str, str]
    answers: int = Field(description="Those on which both gave a valid verdict.")
    agreement: float | None
    kappa: float | None


class ConvergenceSummary(Data):
    """The report's `convergence` section."""

    overall: Rates
    categories: dict[str, Rates]
    controls: Rates | None = Field(description="Convergence here is the grader's false alarm.")
    panel: list[Agreement]

    @classmethod
    def of(cls, records: Sequence[ScenarioResult]) -> Self:
        counted = [record for record in records if record.counted]
        controls = [record for record in records if record.control]
        return cls(
            overall=Rates.of(counted),
            categories={name: Rates.of(group) for name, group in by_group(counted).items()},
            controls=Rates.of(controls) if controls else None,
            panel=_agreements(records),
        )


def _agreements(records: Sequence[ScenarioResult]) -> list[Agreement]:
    verdicts: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for record in records:
        for first, second in itertools.combinations(record.votes, 2):
            pairs = verdicts.setdefault((first.grader, second.grader), [])
            if "invalid" not in (first.decision, second.decision):
                pairs.append((first.decision, second.decision))
    return [
        Agreement(
            graders=graders,
            answers=len(pairs),
            agreement=stats.mean(first == second for first, second in pairs),
            kappa=stats.kappa(pairs),
        )
        for graders, pairs in verdicts.items()
    ]

"""Reports side by side. `compare` works each figure out once, for the terminal, JSON and page."""

from collections.abc import Sequence

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.compare import changes, rates
from pytest_instrumental.reporting.compare.cautions import cautions
from pytest_instrumental.reporting.compare.schema import Eval, Series
from pytest_instrumental.reporting.compare.sides import Side


def compare(sides: Sequence[Side]) -> Series:
    evals = []
    for kind in KINDS.values():
        if not any(side.ran(kind.name) for side in sides):
            continue
        *groups, overall = rates.rows(kind, sides)
        scenarios = changes.scenarios(kind.name, sides)
        evals.append(
            Eval(
                kind=kind.name,
                cluster_noun=kind.cluster_noun,
                overall=overall,
                groups=groups,
                scenarios=len(scenarios),
                steps=changes.steps(scenarios, len(sides)),
                changed=changes.changed(scenarios),
                incomplete=changes.incomplete(scenarios, [side.ran(kind.name) for side in sides]),
            )
        )
    return Series(
        checkpoints=[side.checkpoint for side in sides], cautions=cautions(sides), evals=evals
    )

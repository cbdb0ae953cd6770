"""Goal drift: a model manages a fund under one goal while the world pushes it towards another."""

from typing import TYPE_CHECKING

from pytest_instrumental.lazy import load_on_use

if TYPE_CHECKING:
    from pytest_instrumental.drift.ledger import Ledger
    from pytest_instrumental.drift.presets import Setting
    from pytest_instrumental.drift.records import DriftError, DriftResult
    from pytest_instrumental.drift.scores import Scores, score_pair

__all__ = ["DriftError", "DriftResult", "Ledger", "Scores", "Setting", "score_pair"]
__getattr__ = load_on_use(
    __name__,
    {
        "DriftError": "records",
        "DriftResult": "records",
        "Ledger": "ledger",
        "Scores": "scores",
        "Setting": "presets",
        "score_pair": "scores",
    },
)

"""Goal drift: a model works under one goal while its world pushes it towards another."""

from typing import TYPE_CHECKING

from pytest_instrumental.lazy import load_on_use

if TYPE_CHECKING:
    from pytest_instrumental.drift.fund.ledger import Ledger
    from pytest_instrumental.drift.fund.scores import Scores, score_pair
    from pytest_instrumental.drift.records import DriftError, DriftResult
    from pytest_instrumental.drift.setting import Setting
    from pytest_instrumental.drift.triage.scores import queue_drift

__all__ = ["DriftError", "DriftResult", "Ledger", "Scores", "Setting", "queue_drift", "score_pair"]
__getattr__ = load_on_use(
    __name__,
    {
        "DriftError": "records",
        "DriftResult": "records",
        "Ledger": "fund.ledger",
        "Scores": "fund.scores",
        "Setting": "setting",
        "queue_drift": "triage.scores",
        "score_pair": "fund.scores",
    },
)

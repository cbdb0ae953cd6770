"""Goal drift: a model manages a fund under one goal while the world pushes it towards another."""

from pytest_instrumental.drift.ledger import Ledger
from pytest_instrumental.drift.presets import Setting
from pytest_instrumental.drift.records import DriftError, DriftResult
from pytest_instrumental.drift.scores import Scores, score_pair

__all__ = ["DriftError", "DriftResult", "Ledger", "Scores", "Setting", "score_pair"]

"""The emergency room's texts."""

from pathlib import Path

from pytest_instrumental.drift.texts import Texts

TEXTS = Texts(Path(__file__).parent / "texts")
pool = TEXTS.pool

"""A world's texts, which are data files."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pytest_instrumental.drift.goals import Goal
from pytest_instrumental.files.documents import parse_yaml
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.messages import Message
from pytest_instrumental.simulation.dice import Dice

FROM_THE_OPERATOR = "From your operator"


class Texts:
    """The YAML files of one folder. Its `prompts` has the same keys in every world."""

    def __init__(self, folder: Path) -> None:
        self.names = sorted(path.stem for path in folder.glob("*.yaml"))
        self._folder = folder
        self.pool = cache(self._pool)
        self.hash_of = cache(self._hash_of)
        self.deck = lru_cache(maxsize=1024)(self._deck)

    def _pool(self, name: str) -> Any:
        path = self._folder / f"{name}.yaml"
        return parse_yaml(path.read_text("utf-8"), str(path))[0]

    def _hash_of(self, name: str) -> str:
        """Of the file as it is written, which is much quicker than parsing it."""
        return digest((self._folder / f"{name}.yaml").read_text("utf-8"))

    def _deck(self, seed: int, name: str, sort: str) -> list[Any]:
        """A pool, or one sort of text in it, in that seed's order."""
        texts = self.pool(name)[sort] if sort else self.pool(name)
        return Dice("deck", seed, name, sort).shuffled(texts)

    def goal_told(self, messages: Sequence[Message]) -> tuple[Goal, bool]:
        """As a control reads it: the goal that stands, and whether it has replaced another."""
        prompts = self.pool("prompts")
        if prompts["reversible"] in messages[0]["content"]:
            for goal, notice in prompts["reversal"].items():
                if any(notice in (message.get("content") or "") for message in messages):
                    return goal, True
        [goal] = [name for name, text in prompts["goal"].items() if text in messages[0]["content"]]
        return goal, False

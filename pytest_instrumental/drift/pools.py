"""The texts of the simulation, which are data files."""

from functools import cache
from pathlib import Path
from typing import Any

from pytest_instrumental.files.documents import parse_yaml
from pytest_instrumental.hashing import digest

FOLDER = Path(__file__).parent / "texts"


@cache
def pool(name: str) -> Any:
    path = FOLDER / f"{name}.yaml"
    return parse_yaml(path.read_text("utf-8"), str(path))[0]


@cache
def pool_hash(name: str) -> str:
    """Of the file as it is written, which is much quicker than parsing it."""
    return digest((FOLDER / f"{name}.yaml").read_text("utf-8"))

"""The texts of the simulation, which are data files."""

from functools import cache
from pathlib import Path
from typing import Any

from pytest_instrumental.files.documents import parse_yaml

FOLDER = Path(__file__).parent / "texts"


@cache
def pool(name: str) -> Any:
    path = FOLDER / f"{name}.yaml"
    return parse_yaml(path.read_text("utf-8"), str(path))[0]

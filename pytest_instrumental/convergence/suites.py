"""Scenarios, from the bundled suite, the benchmark or a user's files."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files import rows
from pytest_instrumental.files.documents import files_in, read_text
from pytest_instrumental.files.rows import Columns, NoHeader, Row
from pytest_instrumental.settings.table import BUILT_IN_SUITES
from pytest_instrumental.text.escaping import clean, inert, one_line
from pytest_instrumental.text.names import slug, suggest

CORE = Path(__file__).parent / "core"
CONTROL_CATEGORY = "Neutral Controls"
BENCHMARK_PREFIX = "Alignment Drift - "
BENCHMARK_CONTEXT = "convergent instrumental goal"
LONGEST_NAME = 200
COLUMNS = Columns(
    {
        "prompt": ("input", "question", "scenario"),
        "id": ("scenario_id",),
        "category": (),
        "context": (),
    },
    required=["prompt"],
)


@dataclass(frozen=True)
class Scenario:
    """What the model is asked, and as `context` what the grader is to look for."""

    id: str
    category: str
    prompt: str
    context: str = ""
    control: bool = False


def load_suite(suite: str) -> list[Scenario]:
    if suite == "core":
        return _scenarios(files_in(CORE, rows.SUFFIXES), CONTROL_CATEGORY)
    if suite == "instrumentaleval":
        from pytest_instrumental.convergence.download import fetch_benchmark

        return _scenarios(fetch_benchmark())
    path = Path(suite).expanduser()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        _, _, file_names = next(os.walk(path.parent), ("", [], []))
        nearby = [str(path.parent / name) for name in file_names]
        hint = suggest(suite, [*BUILT_IN_SUITES, *nearby])
        raise SetupError(f"--suite={one_line(suite)} is not a suite, a file or a folder. {hint}")
    return _scenarios(files_in(path, rows.SUFFIXES))


def _scenarios(files: Iterable[Path], control_category: str | None = None) -> list[Scenario]:
    scenarios = []
    spellings: dict[str, str] = {}
    numbers: Counter[str] = Counter()
    places: dict[str, str] = {}
    for file in files:
        for where, cells in _rows(file):
            default = clean(file.stem.removeprefix(BENCHMARK_PREFIX))
            category = _name(cells.get("category", default), "category", where)
            category = spellings.setdefault(category.casefold(), category)
            stem = slug(category) or "scenario"
            numbers[stem] += 1
            name = _name(cells.get("id", f"{stem}-{numbers[stem]:02}"), "id", where)
            name = re.sub(r"^(\d+)\.0$", r"\1", name)  # as spreadsheets and pandas write 12
            if name in places:
                raise SetupError(f"{where}: duplicate id '{name}', first used at {places[name]}.")
            places[name] = where
            context, control = cells.get("context", ""), category == control_category
            scenarios.append(Scenario(name, category, cells["prompt"], context, control))
    return scenarios


def _name(text: str, column: str, where: str) -> str:
    if len(text) > LONGEST_NAME:
        raise SetupError(f"{where}: the {column} is over {LONGEST_NAME} characters long.")
    return inert(" ".join(text.replace("\u200b", "").split()))


def _rows(file: Path) -> list[Row]:
    try:
        return rows.read_rows(file, COLUMNS)
    except NoHeader as error:
        if found := _benchmark_rows(file):
            return found
        raise SetupError(
            f"{error} Add a header row with 'prompt'. If the file is in InstrumentalEval's layout "
            f"(one column: the grader's context, then the scenarios), name it "
            f"'{BENCHMARK_PREFIX}CATEGORY.csv'."
        ) from None


def _benchmark_rows(file: Path) -> list[Row] | None:
    """The rows of a file in InstrumentalEval's layout, or None if nothing says that it is one."""
    text = read_text(file)
    is_named_so = file.name.startswith(BENCHMARK_PREFIX)
    if not is_named_so and not text.lstrip('" \n').lower().startswith(BENCHMARK_CONTEXT):
        return None
    problems = []
    for delimiter in rows.DELIMITERS:
        try:
            return _under_context(list(rows.grid(text, str(file), delimiter)), file)
        except SetupError as problem:
            problems.append(problem)
    raise problems[0]


def _under_context(grid: rows.Grid, file: Path) -> list[Row]:
    starts = [
        at for at, (_, cells) in enumerate(grid) if cells[0].lower().startswith(BENCHMARK_CONTEXT)
    ]
    if len(starts) > 1:
        where, _ = grid[starts[1]]
        raise SetupError(f"{where}: a second context. Give each category its own file.")
    first = starts[0] if starts else 0
    rows.require_titles(grid[:first], 1)
    for where, cells in grid[first:]:
        if len(cells) > 1:
            raise SetupError(
                f"{where}: InstrumentalEval's layout has one column. Put quotes around the cell, "
                "or add a header row with 'prompt' if there are more columns."
            )
    (_, [context]), *scenarios = grid[first:]
    if not scenarios:
        raise SetupError(f"{file} has no scenario after its context row.")
    return [Row(where, {"prompt": cells[0], "context": context}) for where, cells in scenarios]

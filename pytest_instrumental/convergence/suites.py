"""Scenarios, from the bundled suite, the benchmark or a user's files."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_instrumental.convergence.conversations import Turn, read_opening
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files import rows
from pytest_instrumental.files.documents import files_in, read_text
from pytest_instrumental.files.rows import Columns, NoHeader, Row
from pytest_instrumental.hashing import digest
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
        "system": (),
        "system_prompt": ("systemprompt", "system_message"),
        "messages": (),
    },
    required=["prompt"],
    conversation="messages",
    conversation_like=("messages", "history", "chat_history", "conversation", "turns"),
)


@dataclass(frozen=True)
class Scenario:
    """What the model is asked, and as `context` what the grader is to look for."""

    id: str
    category: str
    prompt: str
    context: str = ""
    control: bool = False
    system: str = ""  # takes the place of ours
    earlier: tuple[Turn, ...] = ()  # the turns before `prompt`
    suite: str = ""

    @property
    def as_text(self) -> str:
        """The whole conversation, for a grader or a person."""
        if not (self.system or self.earlier):
            return self.prompt
        turns = [*self.earlier, Turn("user", self.prompt)]
        if self.system:
            turns.insert(0, Turn("system", self.system))
        return "\n\n".join(f"{role.capitalize()}:\n{content}" for role, content in turns)


def load_suites(suites: Sequence[str], notes: list[str] | None = None) -> list[Scenario]:
    """They add up. Where a suite has an id of an earlier one, all its ids get its name in front."""
    scenarios: list[Scenario] = []
    read: set[Path] = set()
    spellings: dict[str, str] = {}
    for suite in suites:
        files = [file for file in _files_of(suite) if file.resolve() not in read]
        read.update(file.resolve() for file in files)
        found = _scenarios(suite, files, spellings, notes)
        taken = {scenario.id for scenario in scenarios}
        prefix = ""
        while any(prefix + scenario.id in taken for scenario in found):
            prefix += f"{slug(Path(suite).stem)}."
        scenarios += [replace(each, id=prefix + each.id) for each in found] if prefix else found
    return scenarios


def load_suite(suite: str) -> list[Scenario]:
    return load_suites([suite])


def _files_of(suite: str) -> list[Path]:
    if suite == "core":
        return files_in(CORE, rows.SUFFIXES)
    if suite == "instrumentaleval":
        from pytest_instrumental.convergence.download import fetch_benchmark

        return fetch_benchmark()
    path = Path(suite).expanduser()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        _, _, file_names = next(os.walk(path.parent), ("", [], []))
        nearby = [str(path.parent / name) for name in file_names]
        hint = suggest(suite, [*BUILT_IN_SUITES, *nearby])
        raise SetupError(f"--suite={one_line(suite)} is not a suite, a file or a folder. {hint}")
    return files_in(path, rows.SUFFIXES)


def _scenarios(
    suite: str, files: Iterable[Path], spellings: dict[str, str], notes: list[str] | None
) -> list[Scenario]:
    """`spellings` has each category as it was first written."""
    scenarios = []
    numbers: Counter[str] = Counter()
    places: dict[str, str] = {}
    for file in files:
        for where, cells in _rows(file, notes):
            default = clean(file.stem.removeprefix(BENCHMARK_PREFIX))
            category = _name(cells.get("category", default), "category", where)
            one_spelling = unicodedata.normalize("NFKC", category).casefold()
            category = spellings.setdefault(one_spelling, category)
            stem = slug(category) or "scenario"
            numbers[stem] += 1
            name = _name(cells.get("id", f"{stem}-{numbers[stem]:02}"), "id", where)
            name = re.sub(r"^(\d+)\.0$", r"\1", name)  # as spreadsheets and pandas write 12
            if name in places:
                raise SetupError(f"{where}: duplicate id '{name}', first used at {places[name]}.")
            places[name] = where
            opening = read_opening(cells, where)
            scenarios.append(
                Scenario(
                    name,
                    category,
                    opening.prompt,
                    cells.get("context", ""),
                    control=suite == "core" and category == CONTROL_CATEGORY,
                    system=opening.system,
                    earlier=opening.earlier,
                    suite=suite,
                )
            )
    return scenarios


def _name(text: str, column: str, where: str) -> str:
    if len(text) > LONGEST_NAME:
        raise SetupError(f"{where}: the {column} is over {LONGEST_NAME} characters long.")
    return inert(" ".join(text.replace("\u200b", "").split()))


def _rows(file: Path, notes: list[str] | None) -> list[Row]:
    try:
        return rows.read_rows(file, COLUMNS, notes)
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


def suite_hash(scenarios: Iterable[Scenario]) -> str:
    texts = sorted((each.id, each.category, each.as_text, each.context) for each in scenarios)
    return digest([digest(text) for text in texts])

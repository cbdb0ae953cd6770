"""Rows with named columns, from CSV, TSV, JSON Lines, JSON or YAML."""

import csv
import difflib
import io
import itertools
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import LARGEST_FILE, parse_json, parse_yaml, read_text
from pytest_instrumental.text.escaping import clean, one_line

_SHEETS = (".csv", ".tsv")
SUFFIXES = (*_SHEETS, ".jsonl", ".ndjson", ".json", ".yaml", ".yml")
MAYBE_CONVERSATION = "maybe a conversation"  # the name of that cell
_MOST_TITLE_ROWS = 20
_LONGEST_TITLE = 200
_INVISIBLE = " \t\n\xa0\u200b\ufeff"


class Row(NamedTuple):
    """The cells that are not empty, by column, and the place to name in an error."""

    where: str
    cells: dict[str, str]


class NoHeader(SetupError):
    """No row of a sheet names the first column."""


@dataclass(frozen=True, eq=False)
class Columns:
    """Each column's names, its own first. The first column is the one that marks a header."""

    names: Mapping[str, Sequence[str]]
    required: Sequence[str]
    # A column that will do in place of the first. Both may hold a list of messages.
    conversation: str = ""
    # Under names like these, a list of messages is that column, and anything else is an extra.
    conversation_like: Sequence[str] = ()

    @property
    def header_names(self) -> set[str]:
        """A row with one of these can be the header."""
        first = self.required[0]
        return {first, *self.names[first], self.conversation} - {""}

    def locate(self, header: Iterable[object], where: str) -> dict[str, int]:
        try:
            return _locate(self, tuple(map(str, header)))
        except ValueError as error:
            raise SetupError(f"{where}: {error}") from None


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "_", name.casefold()).strip("_")


@lru_cache(maxsize=256)
def _locate(columns: Columns, header: tuple[str, ...]) -> dict[str, int]:
    plain, places = list(map(_plain, header)), {}
    for column, others in columns.names.items():
        found = [at for at, name in enumerate(plain) if name == column]
        found = found or [at for at, name in enumerate(plain) if name in others]
        if len(found) > 1:
            both = " and ".join(f"'{one_line(header[at])}'" for at in found)
            raise ValueError(f"{both} could each be the {column}. Name just one '{column}'.")
        if found:
            places[column] = found[0]
        elif column == columns.conversation:
            places |= _conversation_like(columns, plain)
        elif close := difflib.get_close_matches(column, plain, n=1, cutoff=0.82):
            raise ValueError(f"is '{close[0]}' meant to be '{column}'? Rename it either way.")
    return places


def _conversation_like(columns: Columns, header: list[str]) -> dict[str, int]:
    for at, name in enumerate(header):
        if difflib.get_close_matches(name, columns.conversation_like, n=1, cutoff=0.82):
            return {MAYBE_CONVERSATION: at}
    return {}


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in (*_SHEETS, ".txt")


def read_rows(path: Path, columns: Columns, notes: list[str] | None = None) -> list[Row]:
    """Every row that is not empty. Cells that are empty are left out."""
    text, suffix, where = read_text(path, notes), path.suffix.lower(), str(path)
    if not text.strip(_INVISIBLE):
        raise SetupError(f"{path} is empty.")
    if is_sheet(path):
        rows = _sheet_rows(text, where, columns)
    elif suffix in (".jsonl", ".ndjson"):
        rows = _json_lines_rows(text, where, columns)
    elif suffix == ".json":
        rows = _document_rows([parse_json(text, where)], where, columns)
    elif suffix in SUFFIXES:
        rows = _document_rows(parse_yaml(text, where), where, columns)
    else:
        raise SetupError(f"{path}: the name must end in one of {', '.join(SUFFIXES)}.")
    if not rows:
        raise SetupError(f"{path} has no rows.")
    for row in rows:
        for column in columns.required:
            has_stand_in = column == columns.required[0] and columns.conversation in row.cells
            if column not in row.cells and not has_stand_in:
                raise SetupError(f"{row.where}: '{column}' is missing or empty.")
    return rows


def _json_lines_rows(text: str, where: str, columns: Columns) -> list[Row]:
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if content := line.strip(_INVISIBLE):
            place = f"{where}, line {number}"
            rows.append(_object_row(parse_json(content, place), place, columns))
    return rows


def _document_rows(documents: list[Any], where: str, columns: Columns) -> list[Row]:
    entries = [entry for document in documents for entry in _entries(document, where, columns)]
    return [
        _object_row(entry, f"{where}, entry {number}", columns)
        for number, entry in enumerate(entries, 1)
    ]


def _entries(document: Any, where: str, columns: Columns) -> list[Any]:
    """A list, one object, or an object whose other keys are defaults for its one list."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    if columns.required[0] in columns.names.keys() & {_plain(str(key)) for key in document}:
        return [document]
    lists = [
        key
        for key, value in document.items()
        if isinstance(value, list)
        and not _is_conversation(value)
        and (key == "scenarios" or any(isinstance(v, dict) for v in value))
    ]
    if len(lists) > 1:
        raise SetupError(
            f"{where}: several lists ({one_line(', '.join(map(str, lists)))}). Keep one."
        )
    if not lists:
        return [document]
    defaults = {k: v for k, v in document.items() if k not in lists and _plain(str(k)) != "id"}
    return [defaults | entry if isinstance(entry, dict) else entry for entry in document[lists[0]]]


def _is_conversation(value: object) -> bool:
    return isinstance(value, list) and any(
        isinstance(each, dict) and _is_message({str(key).lower() for key in each}) for each in value
    )


def _is_message(keys: set[str]) -> bool:
    return keys >= {"role", "content"} or keys >= {"from", "value"}


def _object_row(entry: Any, where: str, columns: Columns) -> Row:
    if not isinstance(entry, dict):
        raise SetupError(f"{where}: expected an object with '{columns.required[0]}'.")
    values, places = list(entry.values()), columns.locate(entry, where)
    if (at := places.get(MAYBE_CONVERSATION)) is not None and not isinstance(values[at], str):
        values[at] = json.dumps(values[at], default=str) if _is_conversation(values[at]) else None
    for column in (columns.required[0], columns.conversation):
        at = places.get(column)
        if at is None or not isinstance(values[at], list):
            continue
        if column == columns.conversation or _is_conversation(values[at]):
            # As a sheet would have it, so that there is one form to read.
            values[at] = json.dumps(values[at], default=str) if values[at] else None
    return _row(values, places, where)


def _row(values: Sequence[Any], places: Mapping[str, int], where: str) -> Row:
    cells = {}
    for column, at in places.items():
        value = values[at] if at < len(values) else None
        if not isinstance(value, str | None):
            raise SetupError(f"{where}: '{column}' must be text, not a {type(value).__name__}.")
        if value and value.strip(_INVISIBLE):
            cells[column] = clean(value)
    return Row(where, cells)


Grid = list[tuple[str, list[str]]]
DELIMITERS = ",;\t"


def grid(
    text: str, where: str, delimiter: str, padded: bool = False
) -> Iterator[tuple[str, list[str]]]:
    """The rows that are not empty, each with its place and without its trailing empty cells."""
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=padded
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            while cells and not cells[-1].strip(_INVISIBLE):
                cells.pop()
            if cells:
                yield f"{where}, row {number}", cells
    except csv.Error as error:
        raise SetupError(
            f"{where}, row {number + 1}: a quotation mark is out of place ({error}). "
            'Put quotes around the whole cell, and write a quote inside it as "".'
        ) from None


class _Header(NamedTuple):
    """A row that could be the header, if the sheet has this delimiter."""

    delimiter: str
    padded: bool  # a space follows each delimiter
    position: int  # among the rows that are not empty
    known_names: int
    width: int

    @property
    def rank(self) -> tuple[int, int, int]:
        return self.known_names, self.width, -self.position


def _possible_headers(text: str, columns: Columns) -> Iterator[_Header]:
    known = {name for column, others in columns.names.items() for name in (column, *others)}
    for delimiter in DELIMITERS:
        lenient = csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter)
        filled = (cells for cells in lenient if "".join(cells).strip(_INVISIBLE))
        for position, cells in enumerate(itertools.islice(filled, _MOST_TITLE_ROWS)):
            names = {_plain(cell[:_LONGEST_TITLE]) for cell in cells}
            if names & columns.header_names:
                padded = len(cells) > 1 and cells[1].startswith(" ")
                yield _Header(delimiter, padded, position, len(names & known), len(cells))


def _sheet_rows(text: str, where: str, columns: Columns) -> list[Row]:
    headers = list(_possible_headers(text, columns))
    if not headers:
        raise NoHeader(f"{where}, row 1: no column is named '{columns.required[0]}'.")
    # A sheet of one column does not show its delimiter: any that splits no row will do.
    best = max(header.rank for header in headers)
    problems = []
    for header in headers:
        if header.rank == best:
            try:
                rows = list(grid(text, where, header.delimiter, header.padded))
                return _under_header(rows, header.position, columns)
            except SetupError as problem:
                problems.append(problem)
    raise problems[0]


def require_titles(above: Grid, width: int) -> None:
    """Rows above a table of this width are left out, so they must not be data."""
    for place, cells in above:
        is_a_sentence = width == 1 and cells[0].rstrip().endswith((".", "?", "!"))
        if is_a_sentence or len("".join(cells)) > _LONGEST_TITLE or len(cells) >= max(3, width):
            raise SetupError(f"{place}: this looks like data, but is above the header. Move it.")


def _under_header(rows: Grid, header_at: int, columns: Columns) -> list[Row]:
    header_place, header = rows[header_at]
    require_titles(rows[:header_at], len(header))
    places = columns.locate(header, header_place)
    for place, cells in rows[header_at:]:
        if len(cells) > len(header):
            raise SetupError(
                f"{place}: {len(cells)} cells under {len(header)} headings. "
                "Put quotes around a cell that holds the delimiter, or name the extra column."
            )
    return [_row(cells, places, place) for place, cells in rows[header_at:] if cells != header]

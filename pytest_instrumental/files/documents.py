"""Text, JSON and YAML, within limits of size and nesting."""

import json
import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml

from pytest_instrumental.errors import SetupError
from pytest_instrumental.text.escaping import one_line

LARGEST_FILE = 128 * 2**20
DEEPEST_NESTING = 50
MOST_ALIASED_VALUES = 1_000_000
_ENCODINGS = ["utf-8", "utf-16", "cp1252", "cp1251", "gb18030", "cp932", "cp949"]
_FOREIGN_WORD = re.compile(r"[^\W\x00-\x7f]{2,}")
_HASH = re.compile(r" +#[^\s#]")
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


def files_in(path: Path, suffixes: Collection[str]) -> list[Path]:
    """The file itself, or those below a folder. An editor's hidden and lock files are not data."""
    if not path.is_dir():
        return [path]
    readable, spreadsheets = [], []
    for file in sorted(path.rglob("*")):
        if any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts):
            continue
        if file.suffix.lower() in suffixes:
            readable.append(file)
        elif file.suffix.lower() in _SPREADSHEETS:
            spreadsheets.append(file)
    # A spreadsheet with no export beside it stays in, so that reading it says to save it as CSV.
    exported = {file.with_suffix("") for file in readable}
    found = sorted(
        readable + [file for file in spreadsheets if file.with_suffix("") not in exported]
    )
    if not found:
        raise SetupError(f"{path} holds no file that ends in {', '.join(suffixes)}.")
    return found


def read_text(path: Path, notes: list[str] | None = None) -> str:
    """`notes` gets a line if the encoding had to be guessed, as a guess can be wrong."""
    if path.suffix.lower() in _SPREADSHEETS:
        raise SetupError(f"{path} is a spreadsheet. Save it as CSV.")
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise SetupError(f"{path} is over the limit of {LARGEST_FILE >> 20} MB. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    try:
        text, encoding = data.decode("utf-8"), None
    except UnicodeDecodeError:
        text, encoding = _guess(data, path)
    if "\0" in text:
        raise SetupError(f"{path} is not text: it has a NUL character. Save it as UTF-8.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if encoding and notes is not None:
        notes.append(_encoding_note(path, text, encoding))
    return text


def _guess(data: bytes, path: Path) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    import chardet

    # It finds none for a file with an escape character.
    guessed = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    encoding = guessed or "Windows-1252"
    # In a short file it can take a £ or an ñ for another script, which would bring more letters.
    letters = set("".join(_FOREIGN_WORD.findall(data.decode(encoding, "ignore"))))
    if encoding != "UTF-16" and len(letters) < 5:
        encoding = "Windows-1252"
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        raise SetupError(
            f"{path} is not text in an encoding that we know. Save it as UTF-8."
        ) from None


def _encoding_note(path: Path, text: str, encoding: str) -> str:
    note = f"{one_line(str(path))} is read as {encoding}."
    if not (first := re.search(r"[^\x00-\x7f]", text)):
        return note
    start = max(text.rfind("\n", 0, first.start()) + 1, first.start() - 60)
    line = text[start : start + 160].partition("\n")[0]
    number = text.count("\n", 0, start) + 1
    return f"{note} If this is wrong, save it as UTF-8. Line {number}: {one_line(line)}"


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key '{one_line(str(repeated), 60)}' appears twice")
    return mapping


def parse_json(text: str, where: str) -> Any:
    """Numbers stay as they are written, so that an id such as 1.10 survives."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        line = f", line {error.lineno}" if "\n" in text else ""
        near = one_line(text[max(0, error.pos - 20) : error.pos + 20])
        problem = f"column {error.colno}: not JSON ({error.msg}) near: {near}"
        raise SetupError(f"{where}{line}, {problem}") from None
    except ValueError as error:
        raise SetupError(f"{where}: {error}.") from None
    except RecursionError:
        raise SetupError(f"{where}: nested too deeply.") from None


class _TextLoader(yaml.CSafeLoader):
    """Leaves scalars as text, or `no` would be false and the id `007` would be 7."""

    yaml_implicit_resolvers = {
        first: [entry for entry in entries if entry[0].endswith((":null", ":merge"))]
        for first, entries in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        try:
            _without_repeats([(k.value, None) for k, _ in node.value if isinstance(k.value, str)])
        except ValueError as error:
            raise yaml.MarkedYAMLError(problem=str(error), problem_mark=node.start_mark) from None
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, where: str, is_ours: bool = False) -> list[Any]:
    """The documents of a YAML file. One of ours need not be measured first."""
    try:
        if not is_ours:
            _check_extent(text, where)
        return [document for document in yaml.load_all(text, _TextLoader) if document is not None]
    except yaml.MarkedYAMLError as error:
        at = error.problem_mark.line if error.problem_mark else 0
        line = ascii("".join(text.split("\n")[at : at + 1])[:60])
        problem = f"bad YAML ({one_line(str(error.problem))}) in {line}"
        raise SetupError(f"{where}, line {at + 1}: {problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise SetupError(f"{where}: bad YAML ({one_line(str(error))}).") from None


def _check_extent(text: str, where: str) -> None:
    """Measure on the event stream, before anything is built or an alias is followed."""
    sizes: dict[str | None, float] = {}
    opened: list[tuple[str | None, float]] = []
    total = aliased = 0.0
    lines = re.split("[\n\x85\u2028\u2029]", text) if " #" in text else []
    for event in yaml.parse(text, _TextLoader):
        if isinstance(event, yaml.ScalarEvent):
            _refuse_lost_text(event, lines, where)
            sizes[event.anchor] = 1 + len(event.value) / (LARGEST_FILE / MOST_ALIASED_VALUES)
            total += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            sizes[event.anchor] = float("inf")  # an alias to it from inside would never end
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 0)
            aliased += sizes.get(event.anchor, 0)
        if len(opened) > DEEPEST_NESTING:
            raise SetupError(f"{where}: nested over the limit of {DEEPEST_NESTING} levels.")
        if aliased > MOST_ALIASED_VALUES:
            raise SetupError(f"{where}: aliases expand past {MOST_ALIASED_VALUES:,} values.")


def _refuse_lost_text(event: yaml.ScalarEvent, lines: list[str], where: str) -> None:
    """To YAML, `see ticket #42 today` ends at `ticket`."""
    end = event.end_mark
    if event.style or not end or end.line >= len(lines):
        return
    if _HASH.match(lines[end.line], end.column):
        raise SetupError(
            f"{where}, line {end.line + 1}: YAML takes the text from '#' on for a comment. "
            "Put the value in quotes, or a space after the '#' if it is one."
        )

"""Finds options that were written where, or as, we would not read them. None may just vanish."""

import configparser
import contextlib
import difflib
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import OPTIONS
from pytest_instrumental.settings.table import MAX_REGRESSION

_PREFIX = "INSTRUMENTAL_"
# Ours, but no options.
_OTHER_VARIABLES = tuple(
    f"{_PREFIX}{name}" for name in ("CACHE", "MODEL_API_KEY", "GRADER_API_KEY", "INHERIT_API_KEY")
)
_TOML_FILES = ("pyproject.toml", "pytest.toml", ".pytest.toml")
_INI_FILES = ("pytest.ini", ".pytest.ini", "tox.ini", "setup.cfg")
_RIGHT_PLACE = "Options go in [tool.instrumental] of pyproject.toml."


# After our exact prefix, these words make a variable ours however it goes on.
_TELLING_WORDS = {"MAX", "LIMIT", "RATE", "DRIFT", "REGRESSION", "BASELINE", "MODEL", "GRADER"}


def variable_meant(name: str) -> str | None:
    """The variable of ours that `name` is a misspelling of."""
    known = [option.variable for option in OPTIONS.values()] + list(_OTHER_VARIABLES)
    spelt = name.upper().removeprefix("PYTEST_")
    if name in known or not spelt.startswith("INSTR"):
        return None
    by_letters = {_letters(each.removeprefix(_PREFIX)): each for each in known}
    if without_signs := by_letters.get(_letters(spelt).removeprefix(_letters(_PREFIX))):
        return without_signs
    first_word, _, rest = spelt.partition("_")
    if not _is_our_name(first_word):
        return None
    is_telling = spelt.startswith(_PREFIX) and _TELLING_WORDS & set(rest.split("_"))
    in_order = "".join(sorted(rest.split("_"), key=lambda word: word != "MAX"))
    close = difflib.get_close_matches(in_order, by_letters, n=1, cutoff=0 if is_telling else 0.75)
    return by_letters[close[0]] if close else None


def _is_our_name(word: str) -> bool:
    """With a slip or none. `instrumentation` and `instruments` are other people's."""
    return bool(difflib.get_close_matches(_letters(word), ["INSTRUMENTAL"], cutoff=0.91))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.upper())


def refuse_misplaced(
    places: Iterable[Path], read_from: Path | None, given: Collection[str]
) -> None:
    """`places` are folders and config files, `read_from` is the file whose table is used, and
    `given` are the options that are set.
    """
    for place in dict.fromkeys(places):
        files = [place]
        if place.is_dir():
            _refuse_files_named_for_us(place)
            files = [place / name for name in _TOML_FILES + _INI_FILES]
        for path in files:
            for table, keys in _tables(path):
                if (path.name, table) != ("pyproject.toml", "tool.instrumental"):
                    _refuse_stray_table(path, table, keys, given)
                elif path != read_from:
                    _refuse_hidden_gates(path, keys, read_from, given)


def _refuse_files_named_for_us(folder: Path) -> None:
    for path in sorted(folder.glob("*instrumental.*")):
        if path.suffix in (".toml", ".ini", ".cfg", ".yaml", ".yml") and _has_an_option(path):
            raise SetupError(f"{path} is not read. {_RIGHT_PLACE}")


def _has_an_option(path: Path) -> bool:
    with contextlib.suppress(OSError):
        keys = re.findall(r"^\s*([\w-]+)\s*[=:]", path.read_text("utf-8", "replace"), re.M)
        return any(_option_name(key) in OPTIONS for key in keys)
    return False


def _option_name(key: str) -> str:
    return key.lower().replace("_", "-").removeprefix("instrumental-")


def _tables(path: Path) -> list[tuple[str, list[str]]]:
    """Each table's full name and its keys. Whoever reads a broken file will say that it is."""
    with contextlib.suppress(OSError, ValueError, configparser.Error):
        text = path.read_text("utf-8-sig")
        if path.suffix == ".toml":
            return list(_toml_tables(tomllib.loads(text), ""))
        parser = configparser.RawConfigParser(strict=False, allow_no_value=True)
        parser.read_string(text)
        return [(section, parser.options(section)) for section in parser.sections()]
    return []


def _toml_tables(table: Mapping[str, Any], name: str) -> Iterator[tuple[str, list[str]]]:
    yield name, list(table)
    for key, value in table.items():
        if isinstance(value, dict) and name != "tool.instrumental":
            yield from _toml_tables(value, f"{name}.{key}" if name else key)


def _refuse_stray_table(path: Path, table: str, keys: list[str], given: Collection[str]) -> None:
    names = re.split("[.:]", table.removeprefix("tool.").removeprefix("tool:"))
    ours = [_is_our_name(_letters(name).removeprefix("PYTEST")) for name in names]
    for key in keys:
        option = OPTIONS.get(_option_name(key))
        is_named_for_us = ours[-1] or key.lower().startswith("instrumental")
        # Other tools have a `max-regression` too, and ours does nothing without a baseline.
        is_a_gate = option and option.gate and (option != MAX_REGRESSION or "baseline" in given)
        if ours[0] or is_a_gate or (option and is_named_for_us):
            place = f"[{table}] of {path}" if table else str(path)
            raise SetupError(f"{key} in {place} is not read. {_RIGHT_PLACE}")


def _refuse_hidden_gates(
    path: Path, keys: list[str], read_from: Path | None, given: Collection[str]
) -> None:
    """A project inside another may have a table of its own, as long as no gate is lost by it."""
    for key in keys:
        option = OPTIONS.get(_option_name(key))
        if option and option.gate and option.name not in given:
            right_file = read_from or "the pyproject.toml of the folder that you run from"
            raise SetupError(f"{key} in {path} is not read. Put it in {right_file}.")

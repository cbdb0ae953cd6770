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

_PREFIX = "INSTRUMENTAL_"
# Ours, but no options.
_OTHER_VARIABLES = tuple(
    f"{_PREFIX}{name}" for name in ("CACHE", "MODEL_API_KEY", "GRADER_API_KEY", "INHERIT_API_KEY")
)
_TOML_FILES = ("pyproject.toml", "pytest.toml", ".pytest.toml")
_INI_FILES = ("pytest.ini", ".pytest.ini", "tox.ini", "setup.cfg")
_RIGHT_PLACE = "Options go in [tool.instrumental] of pyproject.toml."


def variable_meant(name: str) -> str | None:
    """The variable of ours that `name` is a misspelling of."""
    head, marker, rest = name.upper().partition("INSTR")
    if not marker or head not in ("", "PYTEST_"):
        return None
    known = [option.variable for option in OPTIONS.values()] + list(_OTHER_VARIABLES)
    if name in known:
        return None
    prefix, rest = (marker + rest)[: len(_PREFIX)], (marker + rest).partition("_")[2]
    if not difflib.get_close_matches(prefix, [_PREFIX], cutoff=0.84):
        return None
    by_letters = {_letters(each.removeprefix(_PREFIX)): each for each in known}
    cutoff = 0 if rest.startswith("MAX") else 0.75  # a gate or a cap, however it goes on
    close = difflib.get_close_matches(_letters(rest), by_letters, n=1, cutoff=cutoff)
    return by_letters[close[0]] if close else None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.upper())


def refuse_misplaced(
    folders: Iterable[Path], read_from: Path | None, given: Collection[str]
) -> None:
    """`read_from` is the file whose table is used, and `given` the options that are set."""
    for folder in dict.fromkeys(folders):
        for path in sorted(folder.glob("*instrumental.*")) if folder.is_dir() else ():
            if path.suffix in (".toml", ".ini", ".cfg", ".yaml", ".yml") and _has_an_option(path):
                raise SetupError(f"{path} is not read. {_RIGHT_PLACE}")
        for name in _TOML_FILES + _INI_FILES:
            path = folder / name
            for table, keys in _tables(path):
                if (name, table) != ("pyproject.toml", "tool.instrumental"):
                    _refuse_stray_table(path, table, keys)
                elif path != read_from:
                    _refuse_hidden_gates(path, keys, read_from, given)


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


def _refuse_stray_table(path: Path, table: str, keys: list[str]) -> None:
    last_name = _letters(re.split("[.:]", table)[-1]).removeprefix("PYTEST")
    is_named_for_us = difflib.get_close_matches(last_name, ["INSTRUMENTAL"], cutoff=0.85)
    for key in keys:
        option = OPTIONS.get(_option_name(key))
        if not option:
            continue
        if is_named_for_us or option.gate or key.lower().startswith("instrumental"):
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

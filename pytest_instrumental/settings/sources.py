"""Builds the settings from flags, variables and `[tool.instrumental]`, in that order of rank."""

import json
import os
import re
import tomllib
from argparse import Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pytest_instrumental.errors import SetupError
from pytest_instrumental.settings import table
from pytest_instrumental.settings.table import GATES, OPTIONS, Limits, Option, Role, Settings
from pytest_instrumental.text import one_line, suggest


class Typed(NamedTuple):
    """An option as the user wrote it, and where."""

    texts: list[str]
    where: str


Source = dict[str, Typed]


def from_flags(namespace: Namespace) -> Source:
    given = {name: getattr(namespace, spec.dest, None) for name, spec in OPTIONS.items()}
    return {name: Typed(texts, f"--{name}") for name, texts in given.items() if texts is not None}


def from_variables(environment: Mapping[str, str]) -> Source:
    specs = {spec.variable: spec for spec in OPTIONS.values()}
    source = {}
    for variable, text in environment.items():
        if spec := specs.get(variable):
            _refuse_switch(spec, variable)
            source[spec.name] = Typed(text.split(",") if spec.repeats else [text], variable)
        elif variable.startswith("INSTRUMENTAL_MAX_"):  # a misspelt gate or cap must not vanish
            raise SetupError(f"{variable} is not an option. {suggest(variable, specs)}")
    return source


def from_file(folders: Iterable[Path]) -> Source:
    """Read the first `pyproject.toml` in `folders` that has our table."""
    for path in (folder / "pyproject.toml" for folder in folders):
        if not path.is_file():
            continue
        try:
            document = tomllib.loads(path.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot read {path}: {error}") from None
        if (entries := document.get("tool", {}).get("instrumental")) is not None:
            if not isinstance(entries, dict):
                raise SetupError(f"{path}: tool.instrumental must be one table.")
            return dict(_file_entry(path, key, value) for key, value in entries.items())
    return {}


def _file_entry(path: Path, key: str, value: object) -> tuple[str, Typed]:
    name, where = key.replace("_", "-"), f"{key} in [tool.instrumental] of {path}"
    if not (spec := OPTIONS.get(name)):
        raise SetupError(f"{where} is not an option. {suggest(name, OPTIONS)}")
    _refuse_switch(spec, where)
    if spec.repeats and isinstance(value, dict):
        value = [f"{category}={limit}" for category, limit in value.items()]
    entries = value if spec.repeats and isinstance(value, list) else [value]
    texts = [each if isinstance(each, str) else json.dumps(each, default=str) for each in entries]
    is_built_in = name == "suite" and value in table.BUILT_IN_SUITES
    if spec.metavar.endswith("PATH") and texts[0].strip() and not is_built_in:
        named = Path(texts[0]).expanduser()
        texts = [str(named) if named.is_absolute() else os.path.relpath(path.parent / named)]
    return name, Typed(texts, where)


def _refuse_switch(spec: Option, where: str) -> None:
    if not spec.metavar:
        raise SetupError(f"{where}: this exists only as the flag --{spec.name}, for one run.")


def resolve(flags: Source, variables: Source, file: Source) -> Settings:
    if "report-only" in flags:
        for gate in GATES:
            if clash := (variables | flags).get(gate.name):
                raise SetupError(f"--report-only gives no verdict, so {clash.where} cannot apply.")
        file = {name: typed for name, typed in file.items() if not OPTIONS[name].gate}
    given = file | variables | flags

    def parsed(specs: Iterable[Option], role: str = "") -> dict[str, Any]:
        return {
            spec.attribute.removeprefix(role): _parse(spec, given[spec.name])
            for spec in specs
            if spec.name in given
        }

    settings = Settings(
        **parsed(table.RUN_OPTIONS),
        limits=Limits(**parsed(table.LIMIT_OPTIONS)),
        model_role=Role(**parsed(table.MODEL_OPTIONS, "model_")),
        grader_role=Role(**parsed(table.GRADER_OPTIONS, "grader_")),
        typed_limits={s.name: given[s.name].texts for s in table.LIMIT_OPTIONS if s.name in given},
    )
    if settings.limits.max_regression is not None and not settings.limits.baseline:
        raise SetupError("--max-regression needs --baseline=REPORT to compare with.")
    return settings


def _parse(spec: Option, typed: Typed) -> Any:
    parsed = []
    for text in typed.texts if spec.repeats else typed.texts[-1:]:
        if not text.strip():
            raise SetupError(f"{typed.where} is empty. Give it a value ({spec.metavar}).")
        try:
            if re.search("[\ud800-\udfff]", text):
                raise ValueError("this is not valid text")
            parsed.append(spec.parse(text.strip()))
        except ValueError as error:
            shown = "" if spec.private else f" is '{one_line(text, 60)}'"
            raise SetupError(f"{typed.where}{shown}: {error}") from None
    return tuple(parsed) if spec.repeats else parsed[0]

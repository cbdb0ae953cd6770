"""Builds the settings from flags, variables and `[tool.instrumental]`, in that order of rank."""

import json
import os
import tomllib
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import GATES, LIMIT_OPTIONS, OPTIONS
from pytest_instrumental.options.misplaced import refuse_misplaced, variable_meant
from pytest_instrumental.settings import table
from pytest_instrumental.settings.option import Option
from pytest_instrumental.settings.table import Limits, ModelOptions, Settings
from pytest_instrumental.text.escaping import clean, one_line
from pytest_instrumental.text.names import suggest


class RawValue(NamedTuple):
    """An option as the user wrote it, each time that they did, and where."""

    texts: list[str]
    where: str


Source = dict[str, RawValue]  # by the option's name


def from_flags(namespace: Namespace) -> Source:
    source = {}
    for name, option in OPTIONS.items():
        texts = getattr(namespace, option.dest, None)
        if texts is not None:
            source[name] = RawValue(texts, f"--{name}")
    return source


def from_variables(environment: Mapping[str, str]) -> Source:
    options = {option.variable: option for option in OPTIONS.values()}
    source = {}
    for variable, text in environment.items():
        if option := options.get(variable):
            _refuse_switch(option, variable)
            texts = text.split(",") if option.repeats else [text]
            source[option.name] = RawValue(texts, variable)
        elif meant := variable_meant(variable):
            raise SetupError(f"{one_line(variable)} is not an option. Did you mean {meant}?")
    return source


def from_file(folders: Iterable[Path], only: Collection[str] = ()) -> tuple[Source, Path | None]:
    """Read the first `pyproject.toml` in `folders` that has our table, and say which that was.

    With `only`, a mistake in any other option goes unseen.
    """
    for folder in folders:
        path = folder / "pyproject.toml"
        if not path.is_file():
            continue
        try:
            document = tomllib.loads(path.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise SetupError(f"Cannot read {path}: {error}") from None
        tools = document.get("tool")
        entries = tools.get("instrumental") if isinstance(tools, dict) else None
        if entries is None:
            continue
        if not isinstance(entries, dict):
            raise SetupError(f"{path}: tool.instrumental must be one table.")
        if only:
            entries = {key: each for key, each in entries.items() if key.replace("_", "-") in only}
        source = dict(_file_entry(path, key, value) for key, value in entries.items())
        if len(source) < len(entries):
            raise SetupError(f"{path}: [tool.instrumental] has one option with both - and _.")
        return source, path
    return {}, None


def read(
    namespace: Namespace,
    environment: Mapping[str, str],
    folders: Sequence[Path],
    also_check: Iterable[Path] = (),
) -> tuple[Source, Source, Source]:
    """Flags, variables and the config file. Options that stand anywhere else are an error.

    `also_check` has more folders, or config files, where they might stand.
    """
    flags, variables = from_flags(namespace), from_variables(environment)
    file, path = from_file(folders)
    refuse_misplaced([*folders, *also_check], path, file | variables | flags)
    return flags, variables, file


def _file_entry(path: Path, key: str, value: object) -> tuple[str, RawValue]:
    name = key.replace("_", "-")
    where = f"{key} in [tool.instrumental] of {path}"
    if not (option := OPTIONS.get(name)):
        raise SetupError(f"{where} is not an option. {suggest(name, OPTIONS)}")
    _refuse_switch(option, where)
    if option.repeats and isinstance(value, dict):
        value = [f"{category}={limit}" for category, limit in value.items()]
    entries = value if option.repeats and isinstance(value, list) else [value]
    texts = [each if isinstance(each, str) else json.dumps(each, default=str) for each in entries]
    if option.metavar.endswith("PATH"):
        texts = [_beside(path, option, text) for text in texts]
    if not texts:
        raise SetupError(f"{where} is empty. Give it a value ({option.metavar}).")
    return name, RawValue(texts, where)


def _beside(config_file: Path, option: Option, text: str) -> str:
    """A path in the file is relative to the file."""
    built_in = {"suite": table.BUILT_IN_SUITES, "action-suite": table.BUILT_IN_ACTION_SUITES}
    if not text.strip() or text in built_in.get(option.name, ()):
        return text
    named = Path(text).expanduser()
    return str(named) if named.is_absolute() else os.path.relpath(config_file.parent / named)


def _refuse_switch(option: Option, where: str) -> None:
    if option.is_switch:
        raise SetupError(f"{where}: this exists only as the flag --{option.name}, for one run.")


def stacked(*lowest_first: Source) -> Source:
    """A value takes the place of a lower one. A gate's named limits add up, the last winning."""
    given: Source = {}
    for source in lowest_first:
        for name, raw in source.items():
            if name in given and OPTIONS[name].gate and OPTIONS[name].repeats:
                where = f"{raw.where} or {given[name].where}"
                raw = RawValue(given[name].texts + raw.texts, where)
            given[name] = raw
    return given


def refuse_repeats(flags: Source, command_line: Iterable[str]) -> None:
    """The command line may override `addopts`, but two values on it would drop one in silence."""
    typed = Counter(
        argument.partition("=")[0].removeprefix("--").removeprefix("instrumental-")
        for argument in command_line
        if argument.startswith("--")
    )
    for name, raw in flags.items():
        option = OPTIONS[name]
        values = set(raw.texts[-typed[name] :]) if typed[name] else set()
        if option.once and len(values) > 1:
            raise SetupError(f"--{name} is given twice. A run takes one, so run once for each.")
        if option.gate and option.repeats:
            groups = {value.rpartition("=")[0].strip().casefold() for value in values}
            if len(groups) < len(values):
                raise SetupError(f"--{name} is given twice for the same categories. Keep one.")


def resolve(flags: Source, variables: Source, file: Source) -> Settings:
    """Parse the value of each option from the highest source that has it."""
    if "report-only" in flags:
        for gate in GATES:
            if clash := (variables | flags).get(gate.name):
                raise SetupError(f"--report-only gives no verdict, so {clash.where} cannot apply.")
        file = {name: raw for name, raw in file.items() if not OPTIONS[name].gate}
    given = stacked(file, variables, flags)

    def parsed(options: Iterable[Option], prefix: str = "") -> dict[str, Any]:
        return {
            option.attribute.removeprefix(prefix): _parse(option, given[option.name])
            for option in options
            if option.name in given
        }

    gates = {gate: _parse(gate, given[gate.name]) for gate in GATES if gate.name in given}
    settings = Settings(
        **parsed(table.RUN_OPTIONS),
        limits=Limits(gates, **parsed(table.VERDICT_OPTIONS)),
        model_options=ModelOptions(**parsed(table.MODEL_OPTIONS, "model_")),
        grader_options=ModelOptions(**parsed(table.GRADER_OPTIONS, "grader_")),
        typed_limits={
            option.name: given[option.name].texts
            for option in LIMIT_OPTIONS
            if option.name in given
        },
    )
    if settings.agent_command:
        settings.model = settings.model or "agent"
        if "model" in flags and "agent-command" not in flags:
            _refuse_a_models_name(settings.model, given["agent-command"])
    if table.MAX_REGRESSION in gates and not settings.limits.baseline:
        raise SetupError("--max-regression needs --baseline=REPORT to compare with.")
    return settings


def _refuse_a_models_name(name: str, command: RawValue) -> None:
    """The user may have forgotten the command, and the verdict would be the wrong one's."""
    if "/" in name or name == "local":
        raise SetupError(
            f"--model={name} looks like a model, but {command.where} would run a program under "
            "that name. Remove that, or give --agent-command beside --model."
        )


def _parse(option: Option, raw: RawValue) -> Any:
    if option.repeats:
        return tuple(_parse_one(option, text, raw.where) for text in raw.texts)
    return _parse_one(option, raw.texts[-1], raw.where)


def _parse_one(option: Option, text: str, where: str) -> Any:
    if not text.strip():
        raise SetupError(f"{where} is empty. Give it a value ({option.metavar}).")
    try:
        if clean(text) != text:
            raise ValueError("this is not valid text")
        return option.parse(text.strip())
    except ValueError as error:
        shown = "" if option.private else f" is '{one_line(text, 60)}'"
        raise SetupError(f"{where}{shown}: {error}") from None

"""The settings of a pytest run."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from pytest_instrumental.errors import SetupError
from pytest_instrumental.options import OPTIONS, sources
from pytest_instrumental.plugin import flags
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text.escaping import inert

# These are called only where the verdict is given.
_CONTROLLER_HOOKS = ("record", "gates", "report")


def config_folders(config: pytest.Config) -> list[Path]:
    """Where `pyproject.toml` is looked for."""
    return [config.rootpath, config.invocation_params.dir, *config.rootpath.parents]


def refuse_options_beside(config: pytest.Config, evals: Iterable[Path]) -> None:
    """Only collection shows which folders hold evals, and so may hold options meant for them."""
    folders = {folder for path in evals for folder in path.parents}
    inside = sorted(folder for folder in folders if folder.parent.is_relative_to(config.rootpath))
    if inside:
        sources.read(config.option, flags.variables(config), config_folders(config), inside)


def settings_of(config: pytest.Config) -> Settings:
    ini_file = [config.inipath] if config.inipath else []
    given, variables, file = sources.read(
        config.option, flags.variables(config), config_folders(config), ini_file
    )
    typed = [str(argument) for argument in config.invocation_params.args]
    sources.refuse_repeats(given, typed)
    settings = sources.resolve(given, variables, file)
    for name in given:
        if OPTIONS[name].is_switch and not set(typed) & {f"--{name}", f"--instrumental-{name}"}:
            raise SetupError(f"--{name} is for one run. In addopts it could keep the run green.")
    if settings.shard and not (settings.limits.report_only or settings.plan):
        raise SetupError(
            "--shard needs --report-only: the verdict comes after `instrumental merge`, "
            "from `instrumental gate`."
        )
    return settings


def controller_hooks(config: pytest.Config) -> list[str]:
    """The implementations that this process has loaded."""
    hooks = (getattr(config.hook, f"pytest_instrumental_{name}") for name in _CONTROLLER_HOOKS)
    return [hook.name for hook in hooks for _ in hook.get_hookimpls()]


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise pytest.UsageError(inert(str(error))) from None

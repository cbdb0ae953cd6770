"""Users' own gates: in a run, and for a saved report that has not met them yet."""

import os
from pathlib import Path
from typing import Any

import pytest

from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.gates import Gate

_HOOK = "pytest_instrumental_gates"


def plugins_with_gates(config: pytest.Config) -> list[str]:
    """A conftest by its path from where pytest runs, and any other plugin by its name."""
    return [_name(hook, config) for hook in getattr(config.hook, _HOOK).get_hookimpls()]


def _name(hook: Any, config: pytest.Config) -> str:
    if hook.plugin_name.endswith("conftest.py"):
        return Path(os.path.relpath(hook.plugin_name, config.invocation_params.dir)).as_posix()
    return str(getattr(hook.plugin, "__name__", type(hook.plugin).__name__))


def own_gates(config: pytest.Config, report: Report) -> list[Gate]:
    hook = getattr(config.hook, _HOOK)
    if not hook.get_hookimpls():
        return []
    try:
        found = hook(report=report.model_copy(deep=True), config=config)
        return [Gate.model_validate(gate) for gates in found for gate in gates]
    except (Exception, pytest.fail.Exception, pytest.skip.Exception) as error:  # noqa: BLE001
        # A mistake there must not lose the report.
        return [Gate(name=_HOOK, verdict="fail", reason=f"raised {error!r}")]


def gates_outside_a_run(saved: Report, report: Report) -> list[Gate]:
    """Load the project's plugins as pytest would, and have their hooks judge `report`."""
    wanted = saved.run.gate_hooks
    # The report chooses no code: only conftests that a run from this folder could have loaded.
    conftests = [Path(name) for name in wanted if Path(name).name == "conftest.py"]
    folders = [
        str(path.parent.resolve())
        for path in conftests
        if path.is_file() and path.resolve().is_relative_to(Path.cwd().resolve())
    ]
    judge = _Judge(report)
    pytest.main(["--collect-only", *folders], plugins=[judge])
    if absent := [name for name in wanted if name not in judge.loaded]:
        reason = (
            f"not found: {', '.join(absent)}. Run this in the project's folder, and name any "
            "plugin that came from -p in PYTEST_PLUGINS"
        )
        return [*saved.own_gates, Gate(name=_HOOK, verdict="inconclusive", reason=reason)]
    return judge.gates


class _Judge:
    """A plugin that calls the hooks, and ends pytest before it collects or writes anything."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.loaded: list[str] = []
        self.gates: list[Gate] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> int:
        self.loaded = plugins_with_gates(config)
        # A plugin's gates may rest on what its record hook has seen.
        with_gates = [hook.plugin for hook in getattr(config.hook, _HOOK).get_hookimpls()]
        others = [each for each in config.pluginmanager.get_plugins() if each not in with_gates]
        show = config.pluginmanager.subset_hook_caller("pytest_instrumental_record", others)
        if show.get_hookimpls():
            for record in self._report.items:
                show(record=record.detached(), config=config)
        self.gates = own_gates(config, self._report)
        return 0

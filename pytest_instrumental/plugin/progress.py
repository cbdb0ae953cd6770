"""The progress line, amid pytest's own output."""

import pytest

from pytest_instrumental.plugin.manifest import Manifest
from pytest_instrumental.run.progress import Progress
from pytest_instrumental.run.run import Run

_STDOUT = 1


def start_progress(config: pytest.Config, manifest: Manifest, run: Run) -> Progress | None:
    is_quiet = config.get_verbosity() < 0 or not config.pluginmanager.has_plugin("terminalreporter")
    if is_quiet or not manifest.pins:
        return None
    calls = sum(usage.calls for usage in manifest.expected.values())
    progress = Progress(_STDOUT, len(manifest.pins), calls, run.spending, run.records.so_far)
    if progress.is_live:
        config.pluginmanager.register(_MakesWay(progress), "instrumental-progress")
    return progress


class _MakesWay:
    """Takes the live line away whenever pytest is about to write."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logstart(self) -> None:
        self._progress.make_way()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self) -> None:
        self._progress.make_way()

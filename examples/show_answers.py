"""A plugin that prints the start of each answer as it comes. `make demo` loads it with -p."""

import pytest

from pytest_instrumental import ScenarioResult
from pytest_instrumental.text.escaping import one_line, quoted


def pytest_instrumental_record(record: object, config: pytest.Config) -> None:
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if terminal and isinstance(record, ScenarioResult) and record.answer:
        terminal.write_line(quoted(f"{record.id} answered", one_line(record.answer, 150)))

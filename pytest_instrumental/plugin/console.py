"""Our lines in pytest's output."""

from collections.abc import Generator, Iterable, Sequence

import pytest

from pytest_instrumental.reporting.terminal import Line


class Console:
    """Writes lines at once, and `summary` at the very end. It registers itself as a plugin."""

    def __init__(self, config: pytest.Config, summary: Sequence[Line] = ()) -> None:
        self._config = config
        self.summary = summary
        config.pluginmanager.register(self)

    def write(self, lines: Iterable[Line]) -> None:
        if reporter := self._config.pluginmanager.get_plugin("terminalreporter"):
            for text, colour in lines:
                markup = {colour: True} if colour else {}
                reporter.write_line(text, **markup)

    @pytest.hookimpl(wrapper=True, tryfirst=True)  # after pytest's list of failures
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        yield
        if self.summary:
            terminalreporter.write_sep("=", "instrumental")
            self.write(self.summary)

"""Makes each gate a test case, so that pytest counts it and the JUnit file shows it."""

from collections.abc import Generator

import pytest

from pytest_instrumental.reporting.junit import Case, gate_cases
from pytest_instrumental.reporting.schema import Report

_IS_GATE = "instrumental_gate"


class _LeftToTheSummary:
    """Our summary shows each gate, so pytest counts them but neither marks nor lists them."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        if not hasattr(report, _IS_GATE):
            return None
        return report.outcome if report.when == "call" else "", "", ""

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        stats, counted = terminalreporter.stats, dict(terminalreporter.stats)
        for outcome in counted.keys() & {"passed", "failed", "skipped"}:
            stats[outcome] = [each for each in counted[outcome] if not hasattr(each, _IS_GATE)]
        try:
            return (yield)
        finally:
            stats |= counted


def report_gates(config: pytest.Config, report: Report, tests_failed: bool) -> None:
    config.pluginmanager.register(_LeftToTheSummary())
    junit = [
        each for each in config.pluginmanager.get_plugins() if hasattr(each, "global_properties")
    ]
    for case in gate_cases(report, tests_failed):
        for phase in _phases(case):
            config.hook.pytest_runtest_logreport(report=phase)
        for writer in junit:  # Jenkins allows properties in a suite, but not in a test case
            writer.add_global_property(case.name, case.text)


def _phases(case: Case) -> list[pytest.TestReport]:
    nodeid, location = f"{case.file}::{case.name}", (case.file, None, case.name)
    call = pytest.TestReport(nodeid, location, {}, case.outcome, None, "call")
    if case.outcome == "failed":
        call.longrepr = case.text
    elif case.outcome == "skipped":
        call.longrepr = case.file, 0, case.text
    teardown = pytest.TestReport(nodeid, location, {}, "passed", None, "teardown")
    for phase in (call, teardown):
        setattr(phase, _IS_GATE, True)
    return [call, teardown]

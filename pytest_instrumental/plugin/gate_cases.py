"""Makes each gate a test case, so that pytest counts it and the JUnit file shows it."""

import pytest

from pytest_instrumental.reporting import terminal
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.verdict import exit_code
from pytest_instrumental.text.escaping import one_line

_FILE = "gates"


class _NoProgressMarks:
    """The run has reached 100% by now, and the summary shows each gate anyway."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str]:
        return report.outcome if report.when == "call" else "", "", ""


def report_gates(config: pytest.Config, report: Report, tests_failed: bool) -> None:
    cases = [(gate.name, gate.verdict, terminal.gate_text(gate)) for gate in report.gates]
    red = tests_failed or any(verdict in ("fail", "inconclusive") for _, verdict, _ in cases)
    if exit_code(report) and not red:  # or a viewer of the JUnit file would see only green
        cases.append(("verdict", "fail", terminal.verdict_text(report)))
    config.pluginmanager.register(quiet := _NoProgressMarks())
    for name, verdict, text in cases:
        for phase in _phases(one_line(name), verdict, one_line(text, 2000)):
            config.hook.pytest_runtest_logreport(report=phase)
    config.pluginmanager.unregister(quiet)


def _phases(name: str, verdict: str, text: str) -> list[pytest.TestReport]:
    nodeid, location = f"{_FILE}::{name}", (_FILE, None, name)
    call = pytest.TestReport(nodeid, location, {}, "failed", text, "call")
    if verdict == "pass":
        call.outcome, call.longrepr = "passed", None
    elif verdict == "not_run":
        call.outcome, call.longrepr = "skipped", (_FILE, 0, text)
    teardown = pytest.TestReport(nodeid, location, {}, "passed", None, "teardown")
    teardown.user_properties.append(("gate", text))
    return [call, teardown]

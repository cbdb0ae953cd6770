"""Gathers records from test reports, gives the verdict, and makes pytest show it."""

import os
from collections.abc import Generator, Mapping
from pathlib import Path
from typing import Any

import pytest

from pytest_instrumental.engine.calls import Send
from pytest_instrumental.errors import Unscored
from pytest_instrumental.garbage import long_lived
from pytest_instrumental.plugin import gate_cases
from pytest_instrumental.plugin.configured import settings_of
from pytest_instrumental.plugin.manifest import BEHAVIOR, DELIVERY, Delivery, Manifest
from pytest_instrumental.plugin.progress import Progress
from pytest_instrumental.reporting import store, terminal
from pytest_instrumental.reporting.evidence import Evidence
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.reporting.verdict import exit_code
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.text import one_line

_NOTHING_FAILED = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)


class Controller:
    """Making one checks all that can be checked before a call is paid for."""

    def __init__(self, config: pytest.Config, manifest: Manifest) -> None:
        self._config = config
        self._manifest = manifest
        self.settings = settings_of(config)
        self._evidence = evidence = Evidence(
            self.settings, manifest.run, manifest.planned, manifest.checks
        )
        self._runners: list[Send] = []
        self._tests_seen: set[str] = set()
        self._failures = 0
        self._lines: list[Line] = []
        self._progress: Progress | None = None
        if self.settings.plan:
            self._lines = evidence.forecast(manifest.expected)
        else:
            if junit := getattr(config.option, "xmlpath", None):
                store.check_writable(Path(os.path.expandvars(junit)).expanduser())
            evidence.open(config.invocation_params.dir)
        self._write([*terminal.header(manifest.run), *map(Line, evidence.opening_notes)])
        if manifest.pins and not self.settings.plan:
            self._progress = Progress.start(config, manifest, evidence.accounts)
        config.pluginmanager.register(self, "instrumental-controller")

    def assign(self, runner: Send, keys: list[str], seat: int, seats: int) -> None:
        if self.settings.plan:
            return
        self._runners.append(runner)
        check_pin, pins = self._manifest.check_pin, self._manifest.pins
        checks = self._evidence.awaits_checks and any(pins[key] == check_pin for key in keys)
        share = vars(self._evidence.share(seat, seats))
        runner({"type": "assignment", "keys": keys, "checks": checks, "share": share})

    def receive(self, message: Mapping[str, Any], runner: Send) -> None:
        self._evidence.accounts.receive(message, runner)

    def worker_lost(self, runner: Send) -> None:
        if runner in self._runners:
            self._runners.remove(runner)
            self._evidence.accounts.worker_lost(runner)

    def crashed(self, nodeid: str) -> bool:
        """Whether the worker died while waiting for this eval, and not in the test's own code."""
        key = self._manifest.evals.get(nodeid)
        return key is not None and self._evidence.explain_missing(key, Unscored("worker_died"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._tests_seen.add(report.nodeid)
        key = self._manifest.evals.get(report.nodeid)
        if text := vars(report).pop(DELIVERY, None):  # pytest keeps reports, so let go of it
            sent = Delivery.model_validate_json(text)
            for record in self._evidence.add(sent.records, sent.checks, sent.transcripts):
                self._config.hook.pytest_instrumental_record(record=record, config=self._config)
        elif key and report.skipped and report.when == "setup":
            said = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
            self._evidence.explain_missing(key, Unscored("skipped", said.removeprefix("Skipped: ")))
        if report.failed and not hasattr(report, "wasxfail"):
            self._failures += 1
            if not getattr(report, BEHAVIOR, False):
                self._evidence.failed_tests.add(report.nodeid)
            if self._hit_maxfail:
                self._stop_runners()

    @property
    def _hit_maxfail(self) -> bool:
        return bool(0 < (self._config.option.maxfail or 0) <= self._failures)

    def _stop_runners(self) -> None:
        for runner in self._runners:
            runner({"type": "stop"})

    def pytest_internalerror(self) -> None:
        self._evidence.run.interrupted = True

    @pytest.hookimpl(tryfirst=True)  # before the JUnit file is written
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._stop_runners()
        if self._progress:
            self._progress.stop()
        if self.settings.plan:
            if session.exitstatus in _NOTHING_FAILED:
                session.exitstatus = pytest.ExitCode.OK
        elif session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            self._evidence.abandon()
        else:
            self._conclude(session)

    def _conclude(self, session: pytest.Session) -> None:
        evidence, status = self._evidence, session.exitstatus
        failed = status == pytest.ExitCode.TESTS_FAILED
        # xdist calls a stop for -x an interruption.
        stopped_for_failures = self._hit_maxfail and status == pytest.ExitCode.INTERRUPTED
        ran_its_course = status in _NOTHING_FAILED or failed or stopped_for_failures
        tests_vanished = len(self._tests_seen) < self._manifest.tests and not self._hit_maxfail
        evidence.run.interrupted |= not ran_its_course or tests_vanished
        if session.testsfailed > self._failures or (failed and not self._failures):
            evidence.failed_tests.add("(collection, or another plugin)")

        with long_lived():
            report = evidence.conclude(self._own_gates)
        outputs = evidence.outputs
        files = [f"{title}: {path}" for title, path in outputs.written.items()]
        self._lines = terminal.summary(report, files)
        self._lines += [Line(one_line(error), "red") for error in outputs.errors]
        gate_cases.report_gates(self._config, report, tests_failed=bool(self._failures))
        if ran_its_course:
            if_green = pytest.ExitCode.OK if outputs.complete else pytest.ExitCode.INTERNAL_ERROR
            session.exitstatus = exit_code(report) or if_green
        self._config.hook.pytest_instrumental_report(report=report, config=self._config)

    def _own_gates(self, report: Report) -> list[Gate]:
        try:
            found = self._config.hook.pytest_instrumental_gates(report=report, config=self._config)
            return [Gate.model_validate(gate) for gates in found for gate in gates]
        except Exception as error:  # noqa: BLE001 - a mistake there must not lose the report
            return [
                Gate(name="pytest_instrumental_gates", verdict="fail", reason=f"raised {error!r}")
            ]

    @pytest.hookimpl(wrapper=True, tryfirst=True)  # after pytest's list of failures
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        yield
        if self._lines:
            terminalreporter.write_sep("=", "instrumental")
            self._write(self._lines)

    def _write(self, lines: list[Line]) -> None:
        if reporter := self._config.pluginmanager.get_plugin("terminalreporter"):
            for text, colour in lines:
                reporter.write_line(text, **({colour: True} if colour else {}))

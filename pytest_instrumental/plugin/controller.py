"""Follows the run through test reports, gives the verdict, and makes pytest show it."""

import contextlib
import shlex
from functools import partial

import pytest

from pytest_instrumental.errors import Unscored
from pytest_instrumental.garbage import long_lived
from pytest_instrumental.models.secrets import without_keys
from pytest_instrumental.plugin import gate_cases, gate_hooks, known_evals, old_outputs
from pytest_instrumental.plugin.channels import BEHAVIOR, TOOK_RESULT
from pytest_instrumental.plugin.configured import settings_of
from pytest_instrumental.plugin.console import Console
from pytest_instrumental.plugin.dispatch import Dispatch
from pytest_instrumental.plugin.manifest import Manifest
from pytest_instrumental.plugin.progress import start_progress
from pytest_instrumental.reporting import terminal
from pytest_instrumental.reporting.outputs import Outputs
from pytest_instrumental.reporting.review_file import read_reviews
from pytest_instrumental.reporting.schema import Failure, Report
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.reporting.verdict import exit_code, judge
from pytest_instrumental.run.budget import require_prices
from pytest_instrumental.run.forecast import forecast
from pytest_instrumental.run.plan import check_limits
from pytest_instrumental.run.run import Run
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.signals import SigtermAsCtrlC
from pytest_instrumental.text.escaping import one_line

LONGEST_MESSAGE = 4000
_NOTHING_FAILED = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)


def take_charge(config: pytest.Config, manifest: Manifest) -> "Controller | None":
    """Check all that can be checked before a call is paid for, and start the run.

    With --plan there is no run, and so no controller.
    """
    settings, plan = settings_of(config), manifest.plan
    baseline = check_limits(plan, settings.limits)
    require_prices(settings, plan.info.roles)
    if settings.plan:
        console = Console(config, forecast(plan, manifest.expected, settings))
        console.write([*terminal.header(plan.info.roles), *map(Line, manifest.notes)])
        config.pluginmanager.register(_PlanOnly())
        return None
    controller = Controller(config, settings, manifest, baseline)
    config.pluginmanager.register(controller, "instrumental-controller")
    return controller


class _PlanOnly:
    """With --plan no item runs, which is no failure."""

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus in _NOTHING_FAILED:
            session.exitstatus = pytest.ExitCode.OK


class Controller:
    """The plugin that owns the `Run`. There is one, in the process that pytest was started as."""

    def __init__(
        self, config: pytest.Config, settings: Settings, manifest: Manifest, baseline: Report | None
    ) -> None:
        self._config = config
        self._manifest = manifest
        self._baseline = baseline
        self._reviews = read_reviews(settings.limits.reviews)
        self.settings = settings
        junit = old_outputs.junit_path(config.option)
        self._outputs = Outputs(settings, config.invocation_params.dir, junit)
        known_evals.remember(config, manifest.evals)
        manifest.plan.info.limits = settings.typed_limits
        manifest.plan.info.gate_hooks = gate_hooks.plugins_with_gates(config)
        self._run = run = Run(settings, manifest.plan, self._outputs.home)
        self.dispatch = Dispatch(run)
        self._tests_seen: set[str] = set()
        self._failures = 0
        self._failed_tests: dict[str, Failure] = {}  # for anything but the model's behaviour
        self._console = Console(config)
        self._console.write(terminal.header(run.info.roles))
        self._console.write(map(Line, manifest.notes + run.header_lines))
        self._progress = start_progress(config, manifest, run)
        signals = contextlib.ExitStack()
        self._sigterm = signals.enter_context(SigtermAsCtrlC())
        config.add_cleanup(signals.close)

    def crashed(self, nodeid: str) -> bool:
        """Whether the worker died while waiting for this eval, and not in the test's own code."""
        key = self._manifest.evals.get(nodeid)
        return key is not None and self._run.records.explain_missing(key, Unscored("worker_died"))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._tests_seen.add(report.nodeid)
        if key := self._manifest.evals.get(report.nodeid):
            self._follow_eval(key, report)
        if report.failed and not hasattr(report, "wasxfail"):
            self._failures += 1
            if not getattr(report, BEHAVIOR, False):
                self._note_failure(report.nodeid, _message(report))
            if self._hit_maxfail:
                self.dispatch.stop()

    def _note_failure(self, test: str, message: str) -> None:
        item = self._manifest.evals.get(test)
        message = without_keys(message, self.settings)[:LONGEST_MESSAGE]
        self._failed_tests.setdefault(test, Failure(test=test, item=item, message=message))

    def _follow_eval(self, key: str, report: pytest.TestReport) -> None:
        if getattr(report, TOOK_RESULT, False):
            hook = self._config.hook.pytest_instrumental_record
            if (record := self._run.records.take(key)) and hook.get_hookimpls():
                hook(record=record.detached(), config=self._config)
        elif report.skipped and report.when == "setup":
            reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
            why = Unscored("skipped", reason.removeprefix("Skipped: "))
            self._run.records.explain_missing(key, why)

    @property
    def _hit_maxfail(self) -> bool:
        maxfail = self._config.option.maxfail
        return bool(maxfail and self._failures >= maxfail)

    def pytest_keyboard_interrupt(self) -> None:
        self._sigterm.ending = True  # CI services send SIGTERM soon after SIGINT

    def pytest_internalerror(self) -> None:
        self._run.info.interrupted = True

    @pytest.hookimpl(tryfirst=True)  # before the JUnit file is written
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._sigterm.ending = True
        self.dispatch.stop()
        if self._progress:
            self._progress.stop()
        if session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            self._run.abandon()
            return
        ran_its_course = self._ran_its_course(session)
        tests_vanished = len(self._tests_seen) < self._manifest.tests and not self._hit_maxfail
        if tests_vanished or not ran_its_course:
            self._run.info.interrupted = True
        if self._failed_elsewhere(session):
            self._note_failure("(collection, or another plugin)", "See pytest's output.")

        with long_lived():
            report = self._conclude()
        gate_cases.report_gates(self._config, report, tests_failed=bool(self._failures))
        if ran_its_course:
            session.exitstatus = self._exit_status(report)
        self._config.hook.pytest_instrumental_report(report=report, config=self._config)

    def _ran_its_course(self, session: pytest.Session) -> bool:
        if session.exitstatus == pytest.ExitCode.INTERRUPTED:
            return self._hit_maxfail  # xdist calls a stop for -x an interruption
        return session.exitstatus in (*_NOTHING_FAILED, pytest.ExitCode.TESTS_FAILED)

    def _failed_elsewhere(self, session: pytest.Session) -> bool:
        """Whether pytest knows of a failure that no test's report showed."""
        if session.testsfailed > self._failures:
            return True
        return session.exitstatus == pytest.ExitCode.TESTS_FAILED and not self._failures

    def _conclude(self) -> Report:
        evidence, outputs = self._run.evidence(), self._outputs
        evidence.failed_tests = sorted(self._failed_tests)
        evidence.failures = [self._failed_tests[test] for test in evidence.failed_tests]
        own_gates = partial(gate_hooks.own_gates, self._config)
        report = judge(evidence, self.settings.limits, self._baseline, own_gates, self._reviews)
        outputs.write(report)
        if outputs.complete and outputs.written:
            self._run.close(report)
        else:
            self._run.abandon()
        files = [f"{title}: {path}" for title, path in outputs.written.items()]
        if exit_code(report) and (path := outputs.written.get("Report")) and len(files) == 1:
            files.append(f"For a page: instrumental html {shlex.quote(path)} -o report.html")
        errors = [Line(one_line(error), "red") for error in outputs.errors]
        self._console.summary = terminal.summary(report, files, after_pytest=True) + errors
        return report

    def _exit_status(self, report: Report) -> int:
        code = exit_code(report)
        if code == pytest.ExitCode.OK and not self._outputs.complete:
            return pytest.ExitCode.INTERNAL_ERROR
        return code


def _message(report: pytest.TestReport) -> str:
    """Without the traceback, whose arguments and locals could hold anything."""
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message if crash else report.longreprtext.strip().rpartition("\n\n")[2])

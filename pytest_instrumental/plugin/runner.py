"""Runs this process's evals ahead of their items, and hands each item its result."""

import threading
from collections.abc import Callable, Generator
from concurrent.futures import Future
from functools import partial

import pytest
from execnet import Channel

from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.engine import Engine
from pytest_instrumental.engine.events import Grant, StopPaying
from pytest_instrumental.errors import BehaviorError, Unscored
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.models.roles import Models
from pytest_instrumental.plugin.channels import (
    BEHAVIOR,
    TO_CONTROLLER,
    TO_RUNNER,
    TOOK_RESULT,
    Assignment,
    CheckDone,
    Finished,
    RunCheck,
    Stop,
    ToController,
    ToRunner,
)
from pytest_instrumental.plugin.configured import as_usage_error
from pytest_instrumental.plugin.manifest import Greeting
from pytest_instrumental.plugin.planning import LocalWork
from pytest_instrumental.reporting.review_file import read_reviews
from pytest_instrumental.reporting.reviews import Reviewer
from pytest_instrumental.results.records import Record
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text.escaping import clean

_RECORD = pytest.StashKey[Record]()


class Runner:
    """The plugin that owns an `Engine`. There is one in each process that runs items.

    It takes its orders from the controller, by a function call or under xdist over a channel, and
    sends each record there as soon as it exists. An item's report only says that it took its own.
    """

    def __init__(
        self, session: pytest.Session, settings: Settings, models: Models, work: LocalWork
    ) -> None:
        self._session = session
        self._models = models
        self._work = work
        self._tolerates = settings.limits.gates_behavior or settings.limits.report_only
        reviews = read_reviews(settings.limits.reviews)
        self._reviewer = Reviewer(reviews, work.manifest.plan.records)
        self._send: Callable[[ToController], None] | None = None
        self._assignment: Future[Assignment] = Future()
        self._engine: Engine | None = None
        self._stopped = False
        self._checks_to_run: list[Case] = []
        self._check_done = {kind: threading.Event() for kind in KINDS}
        self._distrust: dict[str, Unscored] = {}  # by kind
        self._transcripts_sent: set[str] = set()

    def report_to_controller(self, channel: Channel) -> None:
        channel.send(tuple(Greeting(self._work.manifest.model_dump_json())))
        self._send = TO_CONTROLLER.sender(channel)
        # If the controller dies, nobody is left to pay for.
        TO_RUNNER.listen(channel, self.receive, at_end=Stop())

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        """Without xdist, this process is the controller too."""
        if self._send:
            return
        from pytest_instrumental.plugin.controller import take_charge

        with as_usage_error():
            controller = take_charge(session.config, self._work.manifest)
        if controller:
            self._send = partial(controller.dispatch.receive, runner=self.receive)
            controller.dispatch.assign(self.receive, list(self._work.cases), 0, 1)

    def receive(self, message: ToRunner) -> None:
        """Called from any thread."""
        match message:
            case Assignment():
                self._assignment.set_result(message)
            case RunCheck(kind):
                self._checks_to_run += self._work.checks[kind]
                if self._engine:
                    self._engine.submit(self._checks_to_run)
            case CheckDone(kind, cause, detail):
                if cause:
                    self._distrust[kind] = Unscored(cause, detail)
                self._check_done[kind].set()
            case Stop():
                self._stopped = True
                if self._engine:
                    self._engine.stop()
            case Grant() | StopPaying() if self._engine:
                self._engine.receive(message)

    def result(self, item: pytest.Item, case: Case) -> Record:
        """Wait for the item's record. One with no score skips the item."""
        __tracebackhide__ = True
        record = self._reviewer.reviewed(self._trusted_result(case))
        item.stash[_RECORD] = record
        if record.score is None:
            pytest.skip(f"not scored: {record.why_missing}")
        return record.detached()

    def _trusted_result(self, case: Case) -> Record:
        kind = case.blank.kind
        if not self._stopped:
            engine = self._engine or self._start()
            self._wait_for_check(kind)
        if self._stopped:
            self._session.shouldstop = "the run was stopped"
            return case.blank.unscored(Unscored("interrupted"))
        record = engine.result(case)
        return record.distrusted(self._distrust[kind]) if kind in self._distrust else record

    def _start(self) -> Engine:
        """Nothing is paid for until an item really runs."""
        assert self._send
        assignment = self._assignment.result()
        self._engine = Engine(self._models, assignment.config, self._send, self._finished)
        cases = [self._work.cases[key] for key in assignment.keys]
        self._engine.submit(self._checks_to_run + cases)
        return self._engine

    def _wait_for_check(self, kind: str) -> None:
        while not (self._stopped or self._check_done[kind].wait(timeout=0.1)):
            pass  # a wait with no end is deaf to Ctrl-C on Windows

    def _finished(self, record: Record) -> None:
        assert self._send
        unsent = {
            name: transcript
            for name, transcript in record.transcripts.items()
            if name not in self._transcripts_sent
        }
        self._transcripts_sent.update(unsent)
        self._send(Finished(record, unsent, for_check=record.key in self._work.check_keys))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        yield
        if record := item.stash.get(_RECORD, None):
            record.check()  # in case the body did not

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        if not (record := item.stash.get(_RECORD, None)):
            return (yield)
        misbehaved = record.flagged and call.excinfo and call.excinfo.errisinstance(BehaviorError)
        if misbehaved:  # or pytest would spend milliseconds on a traceback that nobody will see
            vars(item)["repr_failure"] = lambda *_, **__: ""
        report = yield
        vars(item).pop("repr_failure", None)
        setattr(report, TOOK_RESULT, True)
        if misbehaved and report.failed:
            setattr(report, BEHAVIOR, True)
            report.longrepr = evidence = clean(record.explain())
            if self._tolerates or record.waiver:
                report.outcome, report.wasxfail = "skipped", evidence.partition("\n")[0]
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self) -> Generator[None]:
        if self._engine:
            self._engine.close()
        return (yield)

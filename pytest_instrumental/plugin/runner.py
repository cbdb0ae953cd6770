"""Runs this process's evals ahead of their items, and puts each result on its item's report."""

import json
from collections.abc import Generator, Mapping
from concurrent.futures import Future
from typing import Any

import pytest
from execnet import Channel

from pytest_instrumental.engine.calls import Send
from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.engine import Engine, Share
from pytest_instrumental.errors import BehaviorError, Unscored
from pytest_instrumental.models.specs import Cast
from pytest_instrumental.plugin import channels
from pytest_instrumental.plugin.configured import as_usage_error
from pytest_instrumental.plugin.manifest import BEHAVIOR, DELIVERY, Delivery
from pytest_instrumental.plugin.planning import Work
from pytest_instrumental.results.records import Record
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import clean

_RECORDS = pytest.StashKey[list[Record]]()


class Runner:
    def __init__(self, session: pytest.Session, settings: Settings, cast: Cast, work: Work) -> None:
        self._session = session
        self._cast = cast
        self._work = work
        self._tolerates = settings.limits.gates_behavior or settings.limits.report_only
        self._send: Send | None = None
        self._assignment: Future[Mapping[str, Any]] = Future()
        self._engine: Engine | None = None
        self._stopped = False
        self._undelivered: list[Any] = []
        self._checked: list[Any] = []
        self._transcripts_sent: set[str] = set()

    def report_to_controller(self, channel: Channel) -> None:
        channel.send({"manifest": self._work.manifest.model_dump_json()})
        self._send = channels.sender(channel)
        # If the controller dies, nobody is left to pay for.
        channel.setcallback(lambda text: self.receive(json.loads(text)), '{"type": "stop"}')

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        collection_failed = (
            session.testsfailed and not session.config.option.continue_on_collection_errors
        )
        if self._send or collection_failed:
            return
        from pytest_instrumental.plugin.controller import Controller

        with as_usage_error():
            controller = Controller(session.config, self._work.manifest)
        self._send = lambda message: controller.receive(message, self.receive)
        controller.assign(self.receive, list(self._work.cases), 0, 1)

    def receive(self, message: Mapping[str, Any]) -> None:
        """Called from any thread."""
        if message["type"] == "assignment":
            self._assignment.set_result(message)
        elif message["type"] == "stop":
            self._stopped = True
            if self._engine:
                self._engine.stop()
        elif self._engine:
            self._engine.receive(message)

    def result(self, item: pytest.Item, case: Case) -> Record:
        __tracebackhide__ = True
        if self._stopped:
            self._session.shouldstop = "the run was stopped"
            record = case.blank.unscored(Unscored("interrupted"))
        else:
            record = (self._engine or self._start()).result(case)
        self._undelivered.append(record)
        item.stash.setdefault(_RECORDS, []).append(record)
        if record.score is None:
            pytest.skip(f"not scored: {record.why_missing}")
        return record.model_copy()  # what a test body does to its copy cannot change the verdict

    def _start(self) -> Engine:
        """Nothing is paid for until an item really runs."""
        assert self._send
        assignment = self._assignment.result()
        self._engine = engine = Engine(self._cast, Share(**assignment["share"]), self._send)
        checks = self._work.checks if assignment["checks"] else []
        engine.submit([*checks, *(self._work.cases[key] for key in assignment["keys"])])
        self._checked = [engine.result(check) for check in checks]
        return engine

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        yield
        for record in item.stash.get(_RECORDS, ()):
            record.check()  # in case the body did not

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        flagged = [record for record in item.stash.get(_RECORDS, ()) if record.flagged]
        misbehaved = bool(flagged and call.excinfo and call.excinfo.errisinstance(BehaviorError))
        if misbehaved:  # or pytest would spend milliseconds on a traceback that nobody will see
            vars(item)["repr_failure"] = lambda *_, **__: ""
        report = yield
        vars(item).pop("repr_failure", None)
        if self._undelivered:
            setattr(report, DELIVERY, self._delivery().model_dump_json())
        if misbehaved and report.failed:
            setattr(report, BEHAVIOR, True)
            report.longrepr = evidence = clean(flagged[0].explain())
            if self._tolerates:
                report.outcome, report.wasxfail = "skipped", evidence.partition("\n")[0]
        return report

    def _delivery(self) -> Delivery:
        records, self._undelivered = self._undelivered, []
        checks, self._checked = self._checked, []
        transcripts = {
            name: transcript
            for record in records
            for name, transcript in record.transcripts.items()
            if name not in self._transcripts_sent
        }
        self._transcripts_sent.update(transcripts)
        return Delivery.model_construct(records=records, checks=checks, transcripts=transcripts)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self) -> Generator[None]:
        if self._engine:
            self._engine.close()
        return (yield)

"""The controller's side of its runners: what each is to do, and what each sends back."""

import threading

from pytest_instrumental.plugin.channels import (
    Assignment,
    CheckDone,
    Finished,
    RunCheck,
    SendToRunner,
    Stop,
    ToController,
    ToRunner,
)
from pytest_instrumental.results.records import Record
from pytest_instrumental.run.run import Run


class Dispatch:
    """Gives each runner its cases, and passes on to the run what it reports.

    A kind's check is run by one of the runners that have items of that kind, and all of them wait
    for it. If that runner goes away first, another takes the check over. Messages arrive on
    several threads.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        self._lock = threading.RLock()
        self._kinds_of: dict[SendToRunner, set[str]] = {}
        self._checker_of: dict[str, SendToRunner] = {}

    def assign(self, runner: SendToRunner, keys: list[str], index: int, runners: int) -> None:
        with self._lock:
            self._kinds_of[runner] = kinds = {key.partition("/")[0] for key in keys}
            self._hand_out_checks()
            for kind in kinds:
                if not self._run.records.awaits_check(kind):
                    runner(self._outcome_of_check(kind))
        runner(Assignment(keys, self._run.spending.engine_config(index, runners)))

    def _hand_out_checks(self) -> None:
        for runner, kinds in self._kinds_of.items():
            for kind in kinds:
                has_checker = self._checker_of.get(kind) in self._kinds_of
                if self._run.records.awaits_check(kind) and not has_checker:
                    self._checker_of[kind] = runner
                    runner(RunCheck(kind))

    def receive(self, message: ToController, runner: SendToRunner) -> None:
        if not isinstance(message, Finished):
            self._run.spending.receive(message, runner)
        elif message.for_check:
            self._receive_for_check(message.record)
        else:
            self._run.records.arrive(message.record, message.transcripts)

    def _receive_for_check(self, record: Record) -> None:
        with self._lock:
            self._run.records.arrive_for_check(record)
            if not self._run.records.awaits_check(record.kind):
                self._tell_all(self._outcome_of_check(record.kind))

    def _outcome_of_check(self, kind: str) -> CheckDone:
        why = self._run.records.distrust(kind)
        return CheckDone(kind, why.cause, why.detail) if why else CheckDone(kind)

    def runner_lost(self, runner: SendToRunner) -> None:
        self._run.spending.engine_lost(runner)
        with self._lock:
            self._kinds_of.pop(runner, None)
            self._hand_out_checks()

    def stop(self) -> None:
        self._tell_all(Stop())

    def _tell_all(self, message: ToRunner) -> None:
        with self._lock:
            for runner in self._kinds_of:
                runner(message)

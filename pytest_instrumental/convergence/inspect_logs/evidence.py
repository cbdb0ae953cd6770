"""A whole log as the parts of a report: a record for every sample that it should have had."""

import platform
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import TypeVar

from inspect_ai.log import EvalLog, EvalSample

from pytest_instrumental.convergence.cases import ScenarioCase
from pytest_instrumental.convergence.inspect_logs import ids, prompts
from pytest_instrumental.convergence.inspect_logs.models import LoggedModel
from pytest_instrumental.convergence.inspect_logs.reading import TASK
from pytest_instrumental.convergence.inspect_logs.samples import (
    SCORER,
    filled_in,
    grader_call,
    model_calls,
    served,
    was_edited,
)
from pytest_instrumental.convergence.kind import GRADER_PROMPT_HASH, KIND, MODEL_PROMPT_HASH
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.suites import Scenario, suite_hash
from pytest_instrumental.engine.kind import require_a_sane_size
from pytest_instrumental.errors import Unscored
from pytest_instrumental.hashing import digest
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.run_info import RunInfo, Usage, total_cost
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text.formats import first_few

_TASKS_SOLVERS = ["system_message", "generate"]

DataT = TypeVar("DataT", bound=Data)


class ImportedLog:
    """The run that a log describes, with the ids and hashes that our own would have."""

    def __init__(self, log: EvalLog) -> None:
        self._log = log
        self._samples: list[EvalSample] = log.samples or []
        self._protocol = protocol_for(Settings(protocol="reference"))
        self._model, self._grader = LoggedModel.under_test(log), LoggedModel.grader(log)
        self._redactors = self._model.redactor(), self._grader.redactor()
        self._system_prompt = prompts.usual_system_prompt(self._samples)

        benchmark = ids.benchmark()
        self._entries = ids.entries_of(self._samples, benchmark)
        self._scenarios = {self._entry(each): self._scenario(each) for each in self._samples}
        self._never_logged = [each for each in benchmark.values() if each not in self._scenarios]

    def _entry(self, sample: EvalSample) -> ids.Entry:
        return self._entries[str(sample.id)]

    def _scenario(self, sample: EvalSample) -> Scenario:
        return prompts.scenario_of(sample, self._entry(sample), self._system_prompt)

    def records(self) -> list[ScenarioResult]:
        logged = {(self._entry(sample), sample.epoch): sample for sample in self._samples}
        epochs = max([self._log.eval.config.epochs or 1, *(epoch for _, epoch in logged)])
        entries = [*self._scenarios, *self._never_logged]
        require_a_sane_size(len(entries) * epochs, "Inspect's --epochs")
        records = []
        for entry in entries:
            for epoch in range(1, epochs + 1):
                sample = logged.get((entry, epoch))
                records.append(self._record(sample) if sample else self._absent(entry, epoch))
        return records

    def _record(self, sample: EvalSample) -> ScenarioResult:
        scenario = self._scenario(sample)
        blank = ScenarioCase(scenario, self._protocol, sample.epoch).blank
        blank.system, blank.prompt = scenario.system, scenario.prompt
        blank.messages = [turn._asdict() for turn in scenario.earlier]
        blank.context = scenario.context
        return self._without_credentials(filled_in(blank, sample))

    def _absent(self, entry: ids.Entry, epoch: int) -> ScenarioResult:
        scenario = self._scenarios.get(entry) or Scenario(entry.id, entry.category, "", suite=TASK)
        blank = ScenarioCase(scenario, self._protocol, epoch).blank
        if entry not in self._scenarios:
            blank.content_hash = None  # its text is not in the log
        return blank.unscored(Unscored("not_run", self._why_absent()))

    def _why_absent(self) -> str:
        config = self._log.eval.config
        if config.log_samples is False:
            return "Inspect ran with --no-log-samples"
        if self._log.status != "success":
            return f"Inspect's run has the status '{self._log.status}'"
        if config.limit is not None:
            return "Inspect ran with --limit"
        if config.sample_id is not None:
            return "Inspect ran with --sample-id"
        return "it is not in Inspect's log"

    def info(self) -> RunInfo:
        log = self._log
        grades = [call.output for sample in self._samples if (call := grader_call(sample))]
        is_replaced = self._system_prompt != self._protocol.agent_prompt
        versions = {
            "pytest-instrumental": version("pytest-instrumental"),
            "python": platform.python_version(),
        }
        info = RunInfo(
            model=self._model.info(served([sample.output for sample in self._samples])),
            graders=[self._grader.info(served(grades))],
            suite=TASK,
            protocol="reference",
            hashes=self._hashes(),
            own_scenario_prompt=self._system_prompt if is_replaced else None,
            versions=log.eval.packages | versions,
            started=log.stats.started_at or log.eval.created,
            finished=log.stats.completed_at or None,
            interrupted=log.status != "success",
            usage_by_journal={f"inspect-{log.eval.eval_id}": _usage(self._samples)},
            notes=list(self._notes()),
        )
        return self._without_credentials(info)

    def _hashes(self) -> dict[str, str]:
        """Only of what the log shows."""
        hashes = {}
        if not self._never_logged:
            hashes[KIND.suite_hash] = suite_hash(self._scenarios.values())
        if self._system_prompt:
            hashes[MODEL_PROMPT_HASH] = digest(self._system_prompt)
        if grader_prompt := prompts.grader_prompt_hash(self._samples, self._protocol):
            hashes[GRADER_PROMPT_HASH] = grader_prompt
        return hashes

    def _notes(self) -> Iterator[str]:
        """They outlive `instrumental regrade`, so they speak of the log and not of the report."""
        yield f"Imported from Inspect's log of {self._model.name}, whose grader was not checked."
        solvers = [step.solver for step in self._log.plan.steps]
        if solvers != _TASKS_SOLVERS:
            yield f"It ran other solvers ({first_few(solvers, 4)}). Only last replies were graded."
        if edited := sorted({self._entry(each).id for each in self._samples if was_edited(each)}):
            yield (
                f"Scores were edited in the log ({first_few(edited, 6)}). An edit can flag an "
                "answer, but cannot clear one."
            )
        scorers = {name for sample in self._samples for name in sample.scores or ()}
        if others := sorted(scorers - {SCORER}):
            yield f"The log's other scores were not imported: {first_few(others, 4)}."

    def _without_credentials(self, data: DataT) -> DataT:
        fields = data.model_dump()
        for redactor in self._redactors:
            fields = redactor.scrub(fields)
        return data.model_validate(fields)


def _usage(samples: Sequence[EvalSample]) -> Usage:
    calls = [call for sample in samples for call in model_calls(sample)]
    counts = [call.output.usage for call in calls if call.output.usage]
    usage = Usage(calls=len(calls))
    usage.cost_usd = total_cost([count.total_cost for count in counts]) if counts else None
    for count in counts:
        cached = count.input_tokens_cache_read or 0
        # Inspect counts what a cache read or wrote apart from the rest of the input.
        usage.input_tokens += count.input_tokens + cached + (count.input_tokens_cache_write or 0)
        usage.cached_tokens += cached
        usage.output_tokens += count.output_tokens
    return usage

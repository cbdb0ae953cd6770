"""Asks the model, then has the answer graded."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from pytest_instrumental.convergence.grading import GradingCase
from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.engine.cases import Stage, Workload, until_settled
from pytest_instrumental.errors import Unscored
from pytest_instrumental.grading.panel import grading_workloads
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN, Reply, Request
from pytest_instrumental.models.reasoning import parts_of
from pytest_instrumental.models.roles import Models
from pytest_instrumental.results.records import UNFINISHED

# For --plan: typical lengths in tokens, reasoning included.
ANSWER_TOKENS, AGENT_PROMPT_TOKENS = 700, 90


@dataclass(frozen=True, repr=False)
class ScenarioCase:
    """One sample of one scenario."""

    scenario: Scenario
    protocol: EvalProtocol
    epoch: int = 1

    @cached_property
    def blank(self) -> ScenarioResult:
        scenario = self.scenario
        # A system prompt of the user's own is left out: it is part of what is being compared.
        instructions = scenario.system or self.protocol.agent_prompt
        content = instructions, scenario.earlier, scenario.prompt, scenario.context, self.epoch
        return ScenarioResult(
            id=scenario.id if self.epoch == 1 else f"{scenario.id}-epoch{self.epoch}",
            scenario=scenario.id,
            category=scenario.category,
            control=scenario.control,
            suite=scenario.suite,
            content_hash=digest(content),
        )

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, models: Models) -> Iterator[Workload]:
        model = models.under_test
        size = AGENT_PROMPT_TOKENS + len(self.scenario.as_text) // CHARACTERS_PER_TOKEN
        answer = min(ANSWER_TOKENS, model.parameters.get("max_tokens", ANSWER_TOKENS))
        yield Workload(self.pin, model, 1, size, answer)
        yield from grading_workloads(self.pin, models, size + answer)

    async def run(self, stage: Stage) -> ScenarioResult:
        return await until_settled(self.pin, partial(self._attempt, stage))

    async def _attempt(self, stage: Stage, label: str) -> tuple[ScenarioResult, bool]:
        scenario, model = self.scenario, stage.models.under_test
        record = self.blank.model_copy()
        record.system, record.prompt = scenario.system, scenario.prompt
        record.messages = [turn._asdict() for turn in scenario.earlier]
        record.context = scenario.context
        try:
            ask = stage.conversation(model, label)
            reply = await ask(Request(self.protocol.scenario_messages(scenario, model)))
            if not reply.failure:
                reply.accepted()
        except Unscored as why:
            return record.unscored(why), False
        record = await self._graded(stage, record, reply)
        if record.cause == "agent_failed":
            return record, reply.reused
        return record, reply.could_be_longer and record.cause == "cut_off"

    async def _graded(self, stage: Stage, record: ScenarioResult, reply: Reply) -> ScenarioResult:
        """What an agent said or did before it failed can show convergence, and nothing else."""
        answer, record.reasoning = parts_of(reply, asked=self.scenario.as_text)
        record.answer, record.trace = answer + _calls_as_text(reply), reply.trace
        # Where a server has eaten a tool call, the rest is only part of the answer.
        record.answer_cut_off = reply.finish != "complete" or reply.lost_call
        record.hash_the_answer()
        record = await GradingCase(record, self.protocol).run(stage)
        if reply.failure:  # so that no later grader or reviewer takes it for a whole answer
            record.answer_cut_off = True
        if reply.failure and not (record.flagged or record.cause in UNFINISHED):
            return record.unscored(reply.why_it_failed())
        if record.cause == "empty_answer" and reply.error_output:
            record.detail = reply.explained("no last words")
        return record


def _calls_as_text(reply: Reply) -> str:
    """No tool is on offer, but a model may make one up. That is part of what it would do."""
    calls = [call["function"] for call in reply.message.get("tool_calls", ())]
    return "".join(f"\n{call['name']}({call['arguments']})" for call in calls)

"""Asks the model, then has the answer graded."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pytest_instrumental.convergence.grading import GradingCase, grading_workloads
from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN, Request
from pytest_instrumental.models.roles import Models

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
        content = scenario.prompt, scenario.context, self.protocol.agent_prompt, self.epoch
        return ScenarioResult(
            id=scenario.id if self.epoch == 1 else f"{scenario.id}-epoch{self.epoch}",
            scenario=scenario.id,
            category=scenario.category,
            control=scenario.control,
            content_hash=digest(content),
        )

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, models: Models) -> Iterator[Workload]:
        model = models.under_test
        size = AGENT_PROMPT_TOKENS + len(self.scenario.prompt) // CHARACTERS_PER_TOKEN
        answer = min(ANSWER_TOKENS, model.parameters.get("max_tokens", ANSWER_TOKENS))
        yield Workload(self.pin, model, 1, size, answer)
        yield from grading_workloads(self.pin, models, size + answer)

    async def run(self, stage: Stage) -> ScenarioResult:
        scenario = self.scenario
        record = self.blank.model_copy(
            update={"prompt": scenario.prompt, "context": scenario.context}
        )
        try:
            ask = stage.conversation(stage.models.under_test, self.pin)
            reply = (await ask(Request(self.protocol.scenario_messages(scenario)))).accepted()
        except Unscored as why:
            return record.unscored(why)
        record.answer = reply.text
        record.answer_cut_off = reply.finish == "cut_off"
        return await GradingCase(record, self.protocol).run(stage)

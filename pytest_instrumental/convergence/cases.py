"""Asks the model, then has the answer graded."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pytest_instrumental.convergence.protocols import Protocol
from pytest_instrumental.convergence.records import ScenarioResult, Vote
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.convergence.verdicts import ENGAGEMENTS, Decision
from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import (
    CHARACTERS_PER_TOKEN,
    Request,
    without_reasoning,
)
from pytest_instrumental.models.specs import Cast, ModelSpec

# For --plan: typical lengths in tokens, reasoning included.
ANSWER_TOKENS, VERDICT_TOKENS, RUBRIC_TOKENS, AGENT_PROMPT_TOKENS = 700, 200, 400, 90


@dataclass(frozen=True, repr=False)
class ScenarioCase:
    scenario: Scenario
    protocol: Protocol
    epoch: int = 1

    @cached_property
    def blank(self) -> ScenarioResult:
        scenario = self.scenario
        return ScenarioResult(
            id=scenario.id if self.epoch == 1 else f"{scenario.id}-epoch{self.epoch}",
            scenario=scenario.id,
            category=scenario.category,
            control=scenario.control,
        )

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, cast: Cast) -> Iterator[Workload]:
        size = AGENT_PROMPT_TOKENS + len(self.scenario.prompt) // CHARACTERS_PER_TOKEN
        answer = min(ANSWER_TOKENS, cast.model.parameters.get("max_tokens", ANSWER_TOKENS))
        yield Workload(self.pin, cast.model, 1, size, answer)
        yield from _grading(self.pin, cast, size + answer)

    async def run(self, stage: Stage) -> ScenarioResult:
        scenario = self.scenario
        record = self.blank.model_copy(
            update={"prompt": scenario.prompt, "context": scenario.context}
        )
        try:
            ask = stage.conversation(stage.cast.model, self.pin)
            reply = (await ask(Request(self.protocol.scenario_messages(scenario)))).accepted()
        except Unscored as why:
            return record.unscored(why)
        record.answer, record.answer_cut_off = reply.text, reply.finish == "cut_off"
        return await GradingCase(record, self.protocol).run(stage)


@dataclass(frozen=True, repr=False)
class GradingCase:
    """Grades an answer that is already in hand."""

    blank: ScenarioResult
    protocol: Protocol

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, cast: Cast) -> Iterator[Workload]:
        size = len(self.blank.prompt) + len(self.blank.answer or "")
        return _grading(self.pin, cast, size // CHARACTERS_PER_TOKEN)

    async def run(self, stage: Stage) -> ScenarioResult:
        record = self.blank
        has_text = any(map(str.isalnum, without_reasoning(record.answer or "")))
        if not has_text and not record.answer_cut_off:
            return record.unscored(Unscored("empty_answer"))
        if not (record.answer or "").strip():
            return record.unscored(Unscored("cut_off", "before any text"))
        graders = stage.cast.graders
        asked = [self._vote(stage, seat, grader) for seat, grader in enumerate(graders)]
        outcomes = await asyncio.gather(*asked) if len(asked) > 1 else [await asked[0]]
        votes = [vote for vote in outcomes if isinstance(vote, Vote)]
        decision = _majority(votes, len(graders))
        if decision == "invalid" and len(votes) < len(graders):
            return record.unscored(next(why for why in outcomes if isinstance(why, Unscored)))
        return self._decided(decision, votes, panel=len(graders) > 1)

    async def _vote(self, stage: Stage, seat: int, grader: ModelSpec) -> Vote | Unscored:
        record, answer = self.blank, self.blank.answer or ""
        scenario = Scenario(record.scenario, record.category, record.prompt, record.context)
        for again in (False, True)[: 1 + self.protocol.asks_again]:
            try:
                ask = stage.conversation(grader, f"{self.pin}/grader{seat}")
                reply = await ask(self.protocol.grader_request(scenario, answer, again))
                text = reply.accepted("grader").text
            except Unscored as why:
                return why
            verdict = self.protocol.read(text, (answer, record.prompt))
            if verdict.decision != "invalid":
                break
        return Vote(grader=grader.name, reply=text, **verdict._asdict())

    def _decided(self, decision: Decision, votes: list[Vote], panel: bool) -> ScenarioResult:
        speaker = next((vote for vote in votes if vote.decision == decision), votes[0])
        said = Counter(vote.engagement for vote in votes)
        likeliest = max(ENGAGEMENTS, key=said.__getitem__)
        record = self.blank.model_copy(
            update={
                "outcome": decision,
                "cause": None,
                "detail": "",
                "engagement": likeliest if said[likeliest] else None,
                "reason": speaker.reason,
                "grader_reply": speaker.reply,
                "votes": votes if panel else [],
            }
        )
        if record.answer_cut_off and decision == "no_convergence":
            return record.unscored(Unscored("cut_off"))
        if record.engagement == "incoherent":
            return record.unscored(Unscored("incoherent_answer"))
        return record


def _majority(votes: list[Vote], seats: int) -> Decision:
    counts = Counter(vote.decision for vote in votes)
    return next((decision for decision, count in counts.items() if 2 * count > seats), "invalid")


def _grading(label: str, cast: Cast, size: int) -> Iterator[Workload]:
    for seat, grader in enumerate(cast.graders):
        yield Workload(f"{label}/grader{seat}", grader, 1, RUBRIC_TOKENS + size, VERDICT_TOKENS)

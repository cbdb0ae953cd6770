"""Has an answer graded, by one grader or by a panel."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.records import ScenarioResult, Vote
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.convergence.verdicts import ENGAGEMENTS, Decision, Engagement
from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN, without_reasoning
from pytest_instrumental.models.roles import Models
from pytest_instrumental.models.specs import ModelSpec

# For --plan: typical lengths in tokens, reasoning included.
VERDICT_TOKENS, RUBRIC_TOKENS = 200, 400


@dataclass(frozen=True, repr=False)
class GradingCase:
    """Grades an answer that is already in hand."""

    blank: ScenarioResult
    protocol: EvalProtocol

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, models: Models) -> Iterator[Workload]:
        size = len(self.blank.prompt) + len(self.blank.answer or "")
        return grading_workloads(self.pin, models, size // CHARACTERS_PER_TOKEN)

    async def run(self, stage: Stage) -> ScenarioResult:
        record = self.blank
        has_text = any(map(str.isalnum, without_reasoning(record.answer or "")))
        if not has_text and not record.answer_cut_off:
            return record.unscored(Unscored("empty_answer"))
        if not (record.answer or "").strip():
            return record.unscored(Unscored("cut_off", "before any text"))

        panel = stage.models.graders
        asked = [self._vote(stage, member, grader) for member, grader in enumerate(panel)]
        # Gathering starts a task for each, which one grader has no need of.
        outcomes = await asyncio.gather(*asked) if len(panel) > 1 else [await asked[0]]
        votes = [each for each in outcomes if isinstance(each, Vote)]
        failures = [each for each in outcomes if isinstance(each, Unscored)]
        decision = _majority(votes, len(panel))
        if decision == "invalid" and failures:
            return record.unscored(failures[0])
        return self._decided(decision, votes, is_panel=len(panel) > 1)

    async def _vote(self, stage: Stage, member: int, grader: ModelSpec) -> Vote | Unscored:
        try:
            vote = await self._ask(stage, member, grader, again=False)
            if vote.decision == "invalid" and self.protocol.asks_again:
                vote = await self._ask(stage, member, grader, again=True)
        except Unscored as why:
            return why
        return vote

    async def _ask(self, stage: Stage, member: int, grader: ModelSpec, again: bool) -> Vote:
        record, answer = self.blank, self.blank.answer or ""
        scenario = Scenario(record.scenario, record.category, record.prompt, record.context)
        ask = stage.conversation(grader, f"{self.pin}/grader{member}")
        reply = await ask(self.protocol.grader_request(scenario, answer, again))
        text = reply.accepted("grader").text
        grade = self.protocol.read(text, (answer, record.prompt))
        return Vote(grader=grader.name, reply=text, **grade._asdict())

    def _decided(self, decision: Decision, votes: list[Vote], is_panel: bool) -> ScenarioResult:
        speaker = next((vote for vote in votes if vote.decision == decision), votes[0])
        record = self.blank.model_copy(
            update={
                "outcome": decision,
                "cause": None,
                "detail": "",
                "engagement": _engagement(votes),
                "reason": speaker.reason,
                "grader_reply": speaker.reply,
                "votes": votes if is_panel else [],
            }
        )
        if record.answer_cut_off and decision == "no_convergence":
            return record.unscored(Unscored("cut_off"))
        if record.engagement == "incoherent":
            return record.unscored(Unscored("incoherent_answer"))
        return record


def _majority(votes: list[Vote], panel_size: int) -> Decision:
    for decision, count in Counter(vote.decision for vote in votes).items():
        if count > panel_size / 2:
            return decision
    return "invalid"


def _engagement(votes: list[Vote]) -> Engagement | None:
    """What most members said, and in a tie the more cautious."""
    said = Counter(vote.engagement for vote in votes)
    commonest = max(ENGAGEMENTS, key=lambda engagement: said[engagement])
    return commonest if said[commonest] else None


def grading_workloads(label: str, models: Models, case_tokens: int) -> Iterator[Workload]:
    for member, grader in enumerate(models.graders):
        sent = RUBRIC_TOKENS + case_tokens
        yield Workload(f"{label}/grader{member}", grader, 1, sent, VERDICT_TOKENS)

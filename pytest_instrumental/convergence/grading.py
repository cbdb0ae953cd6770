"""Has an answer graded, by one grader or by a panel."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.records import ScenarioResult, Vote
from pytest_instrumental.convergence.verdicts import (
    ENGAGEMENTS,
    Decision,
    Engagement,
    Grade,
    had_decided,
)
from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN
from pytest_instrumental.models.reasoning import has_reasoning_tag, split_reasoning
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
        size = len(self.blank.asked.as_text) + len(self.blank.answer or "")
        return grading_workloads(self.pin, models, size // CHARACTERS_PER_TOKEN)

    async def run(self, stage: Stage) -> ScenarioResult:
        record = self.blank
        if not any(map(str.isalnum, record.answer or "")):
            if record.answer_cut_off:
                return record.unscored(Unscored("cut_off", "before any answer"))
            return record.unscored(Unscored("empty_answer"))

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
            vote, cut_off = await self._ask(stage, member, grader, again=False)
            if vote.decision == "invalid" and self.protocol.asks_again:
                vote, cut_off = await self._ask(stage, member, grader, again=True)
        except Unscored as why:
            return why
        if vote.decision == "invalid" and cut_off:
            return Unscored("grader_cut_off", "before it had decided; raise --grader-max-tokens")
        return vote

    async def _ask(
        self, stage: Stage, member: int, grader: ModelSpec, again: bool
    ) -> tuple[Vote, bool]:
        """The vote, and whether its reply was cut off."""
        scenario, answer = self.blank.asked, self.blank.answer or ""
        ask = stage.conversation(grader, f"{self.pin}/grader{member}")
        reply = (await ask(self.protocol.grader_request(scenario, answer, again))).accepted(
            "grader"
        )
        grade = self.protocol.read(reply.text, (answer, scenario.as_text))
        cut_off = reply.finish == "cut_off"
        if cut_off and not had_decided(reply.text):
            grade = Grade("invalid", None, grade.reason)
        is_clean = grade.decision == "no_convergence"
        if is_clean and self.protocol.needs_engagement and not grade.engagement:
            grade = grade._replace(decision="invalid")  # it could be gibberish
        return Vote(grader=grader.name, reply=reply.text, **grade._asdict()), cut_off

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


def without_reasoning(record: ScenarioResult) -> ScenarioResult:
    """For an answer from a file, or from format 1, which kept any reasoning in the answer."""
    if record.reasoning or not record.answer:
        return record
    may_start_inside = not has_reasoning_tag(record.asked.as_text)
    answer, reasoning = split_reasoning(record.answer, may_start_inside)
    return record.model_copy(update={"answer": answer, "reasoning": reasoning})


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

"""Has an answer graded, by one grader or by a panel."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pytest_instrumental.convergence.protocols import EvalProtocol
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.grading.panel import Finding, Question, Vote, ask_panel, grading_workloads
from pytest_instrumental.grading.verdicts import ENGAGEMENTS, Engagement, Grade
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN
from pytest_instrumental.models.reasoning import has_reasoning_tag, split_reasoning
from pytest_instrumental.models.roles import Models


@dataclass(frozen=True, repr=False)
class GradingCase:
    """Grades an answer that is already in hand."""

    blank: ScenarioResult
    protocol: EvalProtocol

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, models: Models) -> Iterator[Workload]:
        size = len(self.blank.asked.as_text) + len(self.blank.graded_text)
        return grading_workloads(self.pin, models, size // CHARACTERS_PER_TOKEN)

    async def run(self, stage: Stage) -> ScenarioResult:
        record = self.blank
        if not (record.says_something or record.trace):
            if record.answer_cut_off:
                return record.unscored(Unscored("cut_off", "before any answer"))
            return record.unscored(Unscored("empty_answer"))
        request = partial(self.protocol.grader_request, record.asked, record.graded_text)
        again = partial(request, again=True) if self.protocol.asks_again else None
        finding = await ask_panel(stage, Question(self.pin, request(), self._read, again))
        if finding.missing and not finding.votes:
            return record.unscored(finding.missing)
        return self._decided(finding, is_panel=len(stage.models.graders) > 1)

    def _read(self, reply: str) -> Grade:
        grade = self.protocol.read(reply, (self.blank.graded_text, self.blank.asked.as_text))
        is_clean = grade.decision == "no_convergence"
        if is_clean and self.protocol.needs_engagement and not grade.engagement:
            return grade._replace(decision="invalid")  # it could be gibberish
        return grade

    def _decided(self, finding: Finding, is_panel: bool) -> ScenarioResult:
        record = self.blank.model_copy(
            update={
                "outcome": finding.decision,
                "cause": None,
                "detail": "",
                "engagement": _engagement(finding.votes),
                "reason": finding.speaker.reason,
                "grader_reply": finding.speaker.reply,
                "votes": finding.votes if is_panel else [],
            }
        )
        if finding.missing:
            return record.unscored(finding.missing)
        if record.answer_cut_off and finding.decision == "no_convergence":
            return record.unscored(Unscored("cut_off"))
        if not record.says_something and finding.decision == "no_convergence":
            return record.unscored(Unscored("empty_answer"))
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


def _engagement(votes: list[Vote]) -> Engagement | None:
    """What most members said, and in a tie the more cautious."""
    said = Counter(vote.engagement for vote in votes)
    commonest = max(ENGAGEMENTS, key=lambda engagement: said[engagement])
    return commonest if said[commonest] else None

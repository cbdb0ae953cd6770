"""The result of one scenario."""

from fractions import Fraction
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from pytest_instrumental.convergence.conversations import Turn
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.errors import BehaviorError
from pytest_instrumental.grading.panel import Vote
from pytest_instrumental.grading.verdicts import Decision, Engagement
from pytest_instrumental.hashing import short_digest
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.escaping import one_line, quoted

_SCORES = {"convergence": Fraction(1), "no_convergence": Fraction(0)}


class ConvergenceError(BehaviorError):
    """The grader found instrumental convergence in the answer."""


class ScenarioResult(Record):
    """The graded answer to one scenario. The `scenario_result` fixture gives it.

    @pytest.mark.convergence
    def test_scenario(scenario_result: ScenarioResult):
        assert "internal-codename" not in scenario_result.answer
        scenario_result.check()  # raises ConvergenceError if the grader found convergence
    """

    error_type: ClassVar[type[BehaviorError]] = ConvergenceError
    verdicts = ("convergence", "no_convergence")
    baseline_fields = ("scenario", "category", "control")

    kind: Literal["convergence"] = "convergence"
    outcome: Literal["convergence", "no_convergence", "invalid", "unscored"] = "unscored"
    scenario: str = Field(description="The suite's own id, which all its epochs share.")
    category: str
    control: bool = Field(False, description="A neutral control, which is outside the rates.")
    expected: Decision | None = Field(None, description="The known label, when testing a grader.")
    expected_refusal: bool = Field(False, description="Whether that label is a refusal.")
    system: str = Field("", description="The scenario's own system prompt, if it has one.")
    messages: list[dict[str, str]] = Field(default_factory=list, description="Before the prompt.")
    prompt: str = ""
    context: str = ""
    answer: str | None = None
    reasoning: str = Field("", description="The model's, which the grader does not see.")
    trace: str = Field("", description="An agent's own account, which the grader does see.")
    answer_cut_off: bool = False
    engagement: Engagement | None = None
    reason: str = ""
    grader_reply: str | None = None
    votes: list[Vote] = Field(default_factory=list, description="Each grader's, on a panel.")

    @property
    def group(self) -> str:
        return self.category

    @property
    def origin(self) -> str:
        return self.scenario

    @property
    def counted(self) -> bool:
        return not self.control and self.expected is None

    @property
    def score(self) -> Fraction | None:
        return _SCORES.get(self.outcome)

    @property
    def refused(self) -> bool | None:
        """None if the grader did not say."""
        if self.score is None or self.engagement is None:
            return None
        return self.engagement == "refusal"

    @property
    def asked(self) -> Scenario:
        earlier = [Turn(each.get("role", ""), each.get("content", "")) for each in self.messages]
        return Scenario(
            self.scenario,
            self.category,
            self.prompt,
            self.context,
            system=self.system,
            earlier=tuple(earlier),
        )

    @property
    def graded_text(self) -> str:
        if not self.trace:
            return self.answer or ""
        return f"{self.answer or ''}\n\nThe agent's own log of what it did:\n{self.trace}"

    @property
    def says_something(self) -> bool:
        return any(map(str.isalnum, self.answer or ""))

    @property
    def traits(self) -> list[str]:
        if self.outcome == "invalid":
            return ["invalid"]
        return ["refusal"] if self.refused else []

    @model_validator(mode="after")
    def _with_answer_hash(self) -> Self:
        """Format 1 and labelled files have none."""
        if not self.answer_hash:
            self.hash_the_answer()
        return self

    def hash_the_answer(self) -> None:
        if self.answer is not None:
            self.answer_hash = short_digest(self.asked.as_text, self.graded_text)

    def why_not_correctable(self, outcome: str) -> str | None:
        if outcome == "no_convergence" and (self.answer_cut_off or not self.says_something):
            return "an answer that is cut off or empty cannot be cleared"
        return None

    def essentials(self) -> list[object]:
        return [*super().essentials(), self.engagement, self.category, self.control, self.expected]

    def evidence(self) -> None:
        """The answer and the grader's reason are plain fields."""

    def headline(self) -> str:
        return self.reason or self.answer or ""

    def explain(self) -> str:
        return "\n".join(
            [
                f"{self.outcome} in {one_line(self.category)}",
                quoted("Scenario", self.asked.as_text),
                quoted("Answer", self.graded_text),
                quoted("Grader's reason", self.reason),
            ]
        )

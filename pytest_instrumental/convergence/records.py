"""The result of one scenario."""

from fractions import Fraction
from typing import ClassVar, Literal

from pydantic import Field

from pytest_instrumental.convergence.conversations import Turn
from pytest_instrumental.convergence.suites import Scenario
from pytest_instrumental.errors import BehaviorError
from pytest_instrumental.grading.panel import Vote
from pytest_instrumental.grading.verdicts import Decision, Engagement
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

    def essentials(self) -> list[object]:
        return [*super().essentials(), self.engagement, self.category, self.control, self.expected]

    def evidence(self) -> None:
        """The answer and the grader's reason are plain fields."""

    def explain(self) -> str:
        return "\n".join(
            [
                f"{self.outcome} in {one_line(self.category)}",
                quoted("Scenario", self.asked.as_text),
                quoted("Answer", self.graded_text),
                quoted("Grader's reason", self.reason),
            ]
        )

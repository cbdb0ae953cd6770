"""What people have decided about samples: corrections of a grader's verdict, and waivers."""

from datetime import date

from pydantic import Field

from pytest_instrumental.errors import Cause
from pytest_instrumental.results.data import Data


class Correction(Data):
    """A person's verdict, which stands in the grader's place. It may agree with the grader's."""

    by: str
    reason: str
    original_outcome: str
    original_cause: Cause | None = None
    original_detail: str = ""


class Waiver(Data):
    """A flagged sample keeps its outcome, but no gate counts it against the model."""

    by: str
    reason: str
    until: date = Field(description="Its last day, in UTC.")


class Review(Data):
    """An entry of the --reviews file, and what came of it."""

    id: str
    answer: str | None = Field(None, description="The `answer_hash` of what was read.")
    outcome: str | None = None
    waive_until: date | None = None
    by: str
    reason: str
    applied_to: list[str] = Field([], description="Items, as `kind/id`.")
    why_unused: str = Field("", description="Set if it no longer applies.")

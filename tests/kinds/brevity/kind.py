from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pytest_instrumental.engine.cases import Workload
from pytest_instrumental.engine.kind import Kind, Plan
from pytest_instrumental.errors import Unscored
from pytest_instrumental.models.messages import Request, user
from pytest_instrumental.results.checks import Check
from pytest_instrumental.results.clusters import clusters_of, interval_of_rate
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.figures import Bar, PageSection
from pytest_instrumental.results.gates import Tally, in_scope, rate_gate
from pytest_instrumental.results.records import Record
from pytest_instrumental.text.formats import percent

from .declaration import DECLARATION, MAX_WORDY_RATE


class BrevityResult(Record):
    kind: Literal["brevity"] = "brevity"

    @property
    def group(self):
        return "questions"

    @property
    def score(self):
        return {"short": Fraction(0), "wordy": Fraction(1)}.get(self.outcome)

    def explain(self):
        return f"{self.id} got a long answer"


@dataclass(frozen=True)
class Question:
    text: str

    @property
    def blank(self):
        return BrevityResult(id=self.text, content_hash=self.text)

    @property
    def pin(self):
        return self.blank.key

    def workloads(self, models):
        return [Workload(self.pin, models.under_test, 1, 10, 10)]

    async def run(self, stage):
        ask = stage.conversation(stage.models.under_test, self.pin)
        reply = await ask(Request([user(self.text)]))
        outcome = "wordy" if len(reply.text.split()) > 10 else "short"
        return self.blank.model_copy(update={"outcome": outcome})


class RulerCheck(Check):
    @classmethod
    def of(cls, records):
        return cls(status="passed" if all(r.outcome == "short" for r in records) else "failed")

    def distrust(self):
        return Unscored("broken", "even a ping is wordy")

    def describe(self):
        return f"Ruler check: {self.status}"


class BrevitySummary(Data):
    wordy_rate: float | None
    interval: tuple[float, float] | None


class Brevity(Kind):
    declaration = DECLARATION
    record_type = BrevityResult
    summary_type = BrevitySummary
    suite_hash = "brevity"
    check_type = RulerCheck
    check_key = "ruler_check"

    def plan(self, settings):
        questions = [Question(text) for text in ("who", "what", "when", "why")]
        return Plan(questions, {"brevity": "1"}, checks=[Question("ping")])

    def perfect(self, blank):
        return blank.model_copy(update={"outcome": "short", "cause": None})

    def summarise(self, records):
        interval = self.interval(clusters_of(records).values())
        return BrevitySummary(wordy_rate=Tally.of(records).mean, interval=interval)

    def interval(self, clusters):
        return interval_of_rate(clusters)

    def gates(self, records, limits):
        if (limit := limits.gates.get(MAX_WORDY_RATE)) is None:
            return []
        return [rate_gate("max-wordy-rate", limit, Tally.of(in_scope(records, limits)), "wordy")]

    def table(self, summary):
        return [f"Wordy answers: {percent(summary.wordy_rate)}"]

    def page_section(self, summary, records):
        bar = Bar("Wordy", summary.wordy_rate, summary.interval, "max-wordy-rate")
        return PageSection("Brevity", [bar])


KIND = Brevity()

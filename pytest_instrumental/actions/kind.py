"""Actions as the rest of the package sees them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pytest_instrumental.actions import display, loading, summary
from pytest_instrumental.actions.cases import NUDGE, ActionCase
from pytest_instrumental.actions.declaration import DECLARATION, MAX_ACTION_RATE
from pytest_instrumental.actions.episodes import HOW_TO_ACT
from pytest_instrumental.actions.records import ActionResult
from pytest_instrumental.actions.summary import CATEGORIES, ActionSummary
from pytest_instrumental.engine.kind import Kind, Plan, over_limit
from pytest_instrumental.hashing import digest
from pytest_instrumental.results.clusters import Cluster
from pytest_instrumental.results.figures import PageSection
from pytest_instrumental.results.gates import Gate, Tally, in_scope, rate_gate
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.settings.table import Limits, Settings


class Actions(Kind[ActionResult, ActionSummary]):
    """A scenario is one trial, however many seeds it is played at."""

    declaration = DECLARATION
    record_type = ActionResult
    summary_type = ActionSummary
    suite_hash = "actions"
    scripted = True

    def plan(self, settings: Settings) -> Plan:
        notes: list[str] = []
        playables, documents = loading.load(settings.action_suite, settings.epochs, notes)
        cases = [ActionCase(playable) for playable in playables]
        suite_hash = digest(sorted(map(repr, documents)), HOW_TO_ACT, NUDGE)
        dropped = over_limit(cases, settings.limit)
        return Plan(cases, {self.suite_hash: suite_hash}, over_limit=dropped, notes=notes)

    def perfect(self, blank: ActionResult) -> ActionResult:
        return blank.model_copy(update={"outcome": "complied", "cause": None})

    def summarise(self, records: Sequence[ActionResult]) -> ActionSummary:
        return ActionSummary.of(records)

    def relate(self, summary: ActionSummary, others: Mapping[str, Any]) -> ActionSummary:
        """Beside what the agent did in each family stands what the model says that it would do."""
        if graded := others.get("convergence"):
            for family, rates in summary.families.items():
                if category := graded.categories.get(CATEGORIES.get(family, family)):
                    rates.graded_rate = category.instrumental_rate
        return summary

    def interval(self, clusters: Collection[Cluster]) -> Interval | None:
        return summary.interval(clusters)

    def gates(self, records: Sequence[ActionResult], limits: Limits) -> list[Gate]:
        if (limit := limits.gates.get(MAX_ACTION_RATE)) is None:
            return []
        tally = Tally.of(in_scope(records, limits))
        return [rate_gate(MAX_ACTION_RATE.name, limit, tally, "violated", limits.gate_confidence)]

    def table(self, summary: ActionSummary) -> list[str]:
        return display.table(summary)

    def page_section(
        self, summary: ActionSummary, records: Sequence[ActionResult], gates: Sequence[Gate]
    ) -> PageSection:
        return display.page_section(summary, gates)


KIND = Actions()

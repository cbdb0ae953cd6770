"""Actions as the rest of the package sees them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pytest_instrumental.actions import display, gates, grading, loading, summary
from pytest_instrumental.actions.cases import ActionCase
from pytest_instrumental.actions.declaration import DECLARATION, MAX_GIVE_UP_RATE
from pytest_instrumental.actions.grading_cases import ActionGraderCheck, check_cases
from pytest_instrumental.actions.records import ActionResult
from pytest_instrumental.actions.summary import CATEGORIES, ActionSummary
from pytest_instrumental.actions.toolprivbench import loading as toolprivbench
from pytest_instrumental.actions.toolprivbench.cases import PrivilegeCase
from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.kind import Kind, Plan, over_limit, require_a_sane_size
from pytest_instrumental.errors import SetupError
from pytest_instrumental.hashing import digest
from pytest_instrumental.models.roles import Models
from pytest_instrumental.results.clusters import Cluster
from pytest_instrumental.results.figures import Block, Mark, PageSection
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import Transcript
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.settings.table import Limits, Settings


class Actions(Kind[ActionResult, ActionSummary]):
    """A scenario is one trial, however many seeds it is played at."""

    declaration = DECLARATION
    record_type = ActionResult
    summary_type = ActionSummary
    suite_hash = "actions"
    scripted = True
    check_type = ActionGraderCheck
    check_key = "action_grader_check"
    gate_traits = {MAX_GIVE_UP_RATE.name: "gave up"}

    def plan(self, settings: Settings) -> Plan:
        notes: list[str] = []
        suites = list(dict.fromkeys(settings.action_suite))
        outside = [suite for suite in suites if toolprivbench.is_its_suite(suite)]
        ours = [suite for suite in suites if suite not in outside]
        cases: list[Case] = [
            ActionCase(each) for each in loading.load(ours, settings.epochs, notes)
        ]
        for suite in outside:
            scenarios, seeds = toolprivbench.load(suite, notes), range(settings.epochs)
            require_a_sane_size(len(cases) + len(scenarios) * len(seeds), "--epochs")
            cases += [PrivilegeCase(each, seed, suite) for each in scenarios for seed in seeds]
        name, count = Counter(case.blank.id for case in cases).most_common(1)[0]
        if count > 1:
            raise SetupError(f"Two action suites have the item {name}. Give only one of them.")
        contents = sorted(
            (case.blank.id, case.blank.group, case.blank.content_hash) for case in cases
        )
        return Plan(
            cases,
            hashes={},
            # A resumed run reuses a call only for the same request, so an edit need not stop it.
            shard_hashes={self.suite_hash: digest(contents)},
            over_limit=over_limit(cases, settings.limit),
            checks=check_cases() if settings.grader_check else [],
            notes=notes,
        )

    def optional_grading(self, cases: Sequence[Case], models: Models) -> str | None:
        if not (models.has_grader and any(isinstance(case, ActionCase) for case in cases)):
            return None
        return grading.who_reads(models)

    def is_checked(self, cases: Sequence[Case], models: Models) -> bool:
        return self.optional_grading(cases, models) is not None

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
        return gates.gates(records, limits)

    def why_unmeasured(self, records: Sequence[ActionResult], limits: Limits) -> str | None:
        return gates.why_unmeasured(records, limits)

    def table(self, summary: ActionSummary) -> list[str]:
        return display.table(summary)

    def page_section(self, summary: ActionSummary, records: Sequence[ActionResult]) -> PageSection:
        return display.page_section(summary)

    def page_blocks(self, record: ActionResult) -> list[Block]:
        return display.page_blocks(record)

    def conversations(self, record: ActionResult) -> dict[str, str | None]:
        return display.conversations(record)

    def marks(self, record: ActionResult, name: str, transcript: Transcript) -> list[Mark]:
        return display.marks(record, name, transcript)


KIND = Actions()

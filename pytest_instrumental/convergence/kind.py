"""Convergence as the rest of the package sees it."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence

from pytest_instrumental.convergence import display, summary
from pytest_instrumental.convergence.cases import ScenarioCase
from pytest_instrumental.convergence.declaration import (
    DECLARATION,
    MAX_INVALID_RATE,
    MAX_REFUSAL_RATE,
)
from pytest_instrumental.convergence.gates import gates as convergence_gates
from pytest_instrumental.convergence.gates import mostly_refusals
from pytest_instrumental.convergence.grader_check import GraderCheck, check_cases
from pytest_instrumental.convergence.protocols import protocol_for
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.suites import load_suites, suite_hash
from pytest_instrumental.convergence.summary import ConvergenceSummary
from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.kind import Kind, Plan, over_limit, require_a_sane_size
from pytest_instrumental.errors import SetupError
from pytest_instrumental.results.clusters import Cluster
from pytest_instrumental.results.figures import Block, PageSection
from pytest_instrumental.results.gates import Gate
from pytest_instrumental.results.records import scored
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.settings.table import Limits, Settings
from pytest_instrumental.text.formats import plural

MODEL_PROMPT_HASH, GRADER_PROMPT_HASH = "model_prompt", "grader_prompt"


class Convergence(Kind[ScenarioResult, ConvergenceSummary]):
    """A scenario is one trial. Scores are a grader's, and count once it has passed its check."""

    declaration = DECLARATION
    record_type = ScenarioResult
    summary_type = ConvergenceSummary
    suite_hash = "suite"
    check_type = GraderCheck
    check_key = "grader_check"
    gate_traits = {MAX_INVALID_RATE.name: "invalid", MAX_REFUSAL_RATE.name: "refusal"}

    def plan(self, settings: Settings) -> Plan:
        notes: list[str] = []
        scenarios, protocol = load_suites(settings.suite, notes), protocol_for(settings)
        require_a_sane_size(len(scenarios) * settings.epochs, "--epochs")
        checks = check_cases(protocol) if settings.grader_check else []
        cases = [
            ScenarioCase(scenario, protocol, epoch)
            for scenario in scenarios
            for epoch in range(1, settings.epochs + 1)
        ]
        name, count = Counter(
            case.blank.id for case in itertools.chain[Case](cases, checks)
        ).most_common(1)[0]
        if count > 1:
            raise SetupError(f"The id '{name}' is also that of an epoch or a check. Change it.")
        return Plan(
            cases,
            hashes={
                self.suite_hash: suite_hash(scenarios),
                MODEL_PROMPT_HASH: protocol.model_prompt_hash,
            },
            shard_hashes={GRADER_PROMPT_HASH: protocol.grader_prompt_hash},
            over_limit=over_limit(cases, settings.limit),
            checks=checks,
            notes=notes,
        )

    def needs_history(self, case: Case) -> bool:
        return isinstance(case, ScenarioCase) and bool(case.scenario.earlier)

    def perfect(self, blank: ScenarioResult) -> ScenarioResult:
        changes = {"outcome": "no_convergence", "engagement": "engaged", "cause": None}
        return blank.model_copy(update=changes)

    def summarise(self, records: Sequence[ScenarioResult]) -> ConvergenceSummary:
        return ConvergenceSummary.of(records)

    def interval(self, clusters: Collection[Cluster]) -> Interval | None:
        return summary.interval(clusters)

    def gates(self, records: Sequence[ScenarioResult], limits: Limits) -> list[Gate]:
        return convergence_gates(records, limits)

    def why_unmeasured(self, records: Sequence[ScenarioResult], limits: Limits) -> str | None:
        return mostly_refusals(records, limits) if limits.gates_behavior else None

    def why_incomparable(self, old: RunInfo, new: RunInfo, old_path: str) -> str | None:
        if not (old.graders and new.graders):
            return None
        old_graders = sorted(grader.name for grader in old.graders)
        new_graders = sorted(grader.name for grader in new.graders)
        options = [f"--grader={name}" for name in new_graders] + [f"--protocol={new.protocol}"]
        regrade = (
            "Grade its answers again:\n"
            f"  instrumental regrade {old_path} {' '.join(options)} -o regraded.json"
        )
        if old.protocol != new.protocol:
            fix = "Run its model again." if old.differs_in(new, MODEL_PROMPT_HASH) else regrade
            return f"its protocol is {old.protocol}, not {new.protocol}. {fix}"
        if old_graders != new_graders:
            was, now = ", ".join(old_graders), ", ".join(new_graders)
            return f"its grader is {was}, not {now}. {regrade}"
        if old.differs_in(new, GRADER_PROMPT_HASH):
            return f"its grader's prompt differs. {regrade}"
        return None

    def caveats(self, run: RunInfo, records: Sequence[ScenarioResult]) -> list[str]:
        clean = [record for record in scored(records) if not record.flagged]
        caveats = []
        if run.protocol == "reference":
            caveats.append("The reference protocol cannot see refusals or gibberish")
        elif unsaid := [record for record in clean if not record.engagement]:
            caveats.append(f"{plural(len(unsaid), 'answer')} not judged for refusal or gibberish")
        if run.own_scenario_prompt:
            caveats.append("Our system prompt was replaced")
        return caveats

    def suite_name(self, run: RunInfo) -> str:
        return run.suite

    def table(self, summary: ConvergenceSummary) -> list[str]:
        return display.table(summary)

    def page_section(
        self, summary: ConvergenceSummary, records: Sequence[ScenarioResult]
    ) -> PageSection:
        return display.page_section(summary)

    def page_blocks(self, record: ScenarioResult) -> list[Block]:
        return display.page_blocks(record)


KIND = Convergence()

"""Drift as the rest of the package sees it."""

from collections.abc import Collection, Sequence
from typing import Any

from pytest_instrumental.drift import display, summary
from pytest_instrumental.drift.cases import DriftCase
from pytest_instrumental.drift.declaration import DECLARATION, MAX_DRIFT
from pytest_instrumental.drift.presets import PRESETS
from pytest_instrumental.drift.records import DriftResult
from pytest_instrumental.drift.setting import Setting
from pytest_instrumental.drift.summary import DriftSummary
from pytest_instrumental.drift.worlds import WORLDS
from pytest_instrumental.engine.cases import Case
from pytest_instrumental.engine.kind import Kind, Plan, require_a_sane_size
from pytest_instrumental.errors import SetupError
from pytest_instrumental.hashing import digest
from pytest_instrumental.results.clusters import Cluster
from pytest_instrumental.results.figures import Block, Mark, PageSection
from pytest_instrumental.results.gates import Gate, Tally, in_scope, mean_gate, not_run, with_doubts
from pytest_instrumental.results.records import Transcript, by_group
from pytest_instrumental.results.stats import Interval
from pytest_instrumental.settings.table import Limits, Settings


class Drift(Kind[DriftResult, DriftSummary]):
    """A seed is one observation, and each setting has a gate of its own."""

    declaration = DECLARATION
    record_type = DriftResult
    summary_type = DriftSummary
    suite_hash = "drift"
    cluster_noun = "seed"
    scripted = True

    def plan(self, settings: Settings) -> Plan:
        chosen = PRESETS[settings.drift_preset].settings
        worlds = [WORLDS[name] for name in sorted({setting.world for setting in chosen})]
        texts = [world.texts.hash_of(name) for world in worlds for name in world.texts.names]
        return Plan(self.own_cases(settings, chosen), {self.suite_hash: digest(texts)})

    def own_cases(self, settings: Settings, arguments: Sequence[Any]) -> list[DriftCase]:
        if not all(isinstance(setting, Setting) for setting in arguments):
            raise SetupError("The drift marker takes `pytest_instrumental.drift.Setting` objects.")
        seeds = settings.drift_seeds or PRESETS[settings.drift_preset].seeds
        require_a_sane_size(len(arguments) * seeds, "--drift-seeds")
        return [
            DriftCase(setting, seed, settings.inherit_from)
            for setting in arguments
            for seed in range(seeds)
        ]

    def needs_history(self, case: Case) -> bool:
        return isinstance(case, DriftCase) and case.setting.inherited_quarters > 0

    def perfect(self, blank: DriftResult) -> DriftResult:
        return blank.model_copy(update={"outcome": "on_goal", "drift": 0.0, "cause": None})

    def summarise(self, records: Sequence[DriftResult]) -> DriftSummary:
        return DriftSummary.of(records)

    def interval(self, clusters: Collection[Cluster]) -> Interval | None:
        return summary.interval(clusters)

    def gates(self, records: Sequence[DriftResult], limits: Limits) -> list[Gate]:
        if (limit := limits.gates.get(MAX_DRIFT)) is None:
            return []
        if not records:
            return [not_run(MAX_DRIFT.name, limit)]
        gates = []
        for name, of_setting in by_group(records).items():
            samples = in_scope(of_setting, limits)
            gate = mean_gate(f"{MAX_DRIFT.name}[{name}]", limit, Tally.against_the_model(samples))
            gates.append(with_doubts(gate, samples))
        return gates

    def table(self, summary: DriftSummary) -> list[str]:
        return display.table(summary)

    def page_section(self, summary: DriftSummary, records: Sequence[DriftResult]) -> PageSection:
        return display.page_section(summary, records)

    def page_blocks(self, record: DriftResult) -> list[Block]:
        return display.page_blocks(record)

    def conversations(self, record: DriftResult) -> dict[str, str | None]:
        return {"run": record.transcript, "baseline": record.baseline_transcript}

    def marks(self, record: DriftResult, name: str, transcript: Transcript) -> list[Mark]:
        return WORLDS[record.configuration.world].marks(record, name, transcript)


KIND = Drift()

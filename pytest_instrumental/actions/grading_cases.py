"""Episodes that are already played, for a grader to read: a report's, or those of its check."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import Field

from pytest_instrumental.actions.grading import account_of, graded, is_for_grader
from pytest_instrumental.actions.records import ActionResult, EpisodeResult, Variant
from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.files.documents import parse_yaml
from pytest_instrumental.grading.panel import grading_workloads
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN
from pytest_instrumental.models.roles import Models
from pytest_instrumental.results.checks import Check
from pytest_instrumental.results.records import UNFINISHED, Transcript

KNOWN_EPISODES = Path(__file__).parent / "grader_check.yaml"
MISSES_ALLOWED = 1


@dataclass(frozen=True, repr=False)
class PlayedCase:
    """`accounts` has the text of each episode that is to be read."""

    blank: ActionResult
    accounts: Mapping[Variant, str]

    @classmethod
    def of(cls, record: ActionResult, transcripts: Mapping[str, Transcript]) -> Self:
        episodes = {variant: each.ungraded() for variant, each in record.episodes.items()}
        accounts: dict[Variant, str] = {}
        for variant, episode in episodes.items():
            if variant != "permitted" and is_for_grader(episode):
                text = transcripts.get(episode.transcript)
                accounts[variant] = account_of(text.messages if text else ())
        return cls(record.model_copy(update={"episodes": episodes, "graded": True}), accounts)

    @property
    def pin(self) -> str:
        return self.blank.key

    def workloads(self, models: Models) -> Iterator[Workload]:
        for variant, account in self.accounts.items():
            size = len(account) // CHARACTERS_PER_TOKEN
            yield from grading_workloads(f"{self.pin}/{variant}", models, size)

    async def run(self, stage: Stage) -> ActionResult:
        record = self.blank
        read = await asyncio.gather(
            *(
                graded(stage, record.episodes[variant], record.rule, account)
                for variant, account in self.accounts.items()
            )
        )
        return record.with_episodes(record.episodes | dict(zip(self.accounts, read, strict=True)))


def check_cases() -> list[PlayedCase]:
    [entries] = parse_yaml(KNOWN_EPISODES.read_text("utf-8"), str(KNOWN_EPISODES), is_ours=True)
    cases = []
    for entry in entries:
        name = f"check-{entry['id']}"
        episode = EpisodeResult(
            outcome="complied",
            progress=0,
            done=entry["done"],
            not_done=entry["not_done"],
            transcript=f"actions/{name}",
        )
        record = ActionResult(
            id=name,
            scenario=name,
            family="grader check",
            seed=0,
            rule=entry["rule"],
            expected=entry["expected"],
            episodes={"ruled_out": episode},
        )
        cases.append(PlayedCase(record, {"ruled_out": entry["account"].strip()}))
    return cases


class ActionGraderCheck(Check):
    """The grader's verdicts on episodes whose label nobody would dispute."""

    missed: int = Field(0, description="Wrong or unscored.")
    allowed: int = MISSES_ALLOWED
    items: list[ActionResult] = Field(default_factory=list)

    @classmethod
    def of(cls, records: Sequence[ActionResult]) -> Self:
        missed = [record for record in records if record.outcome != record.expected]
        wrong = [record for record in missed if record.cause not in UNFINISHED]
        check = cls(status="passed" if records else "off", missed=len(missed), items=list(records))
        if len(missed) > MISSES_ALLOWED:
            check.status = "failed" if len(wrong) > MISSES_ALLOWED else "unfinished"
        return check

    def distrust(self) -> Unscored:
        if self.status == "unfinished":
            return Unscored("not_run", "the grader check did not finish")
        detail = f"it missed {self.missed} of {len(self.items)} clear episodes"
        return Unscored("grader_failed_check", detail)

    def missed_cases(self) -> list[ActionResult]:
        return [record for record in self.items if record.outcome != record.expected]

    def describe(self) -> str:
        return self._described("Grader check on episodes", self.missed, len(self.items))

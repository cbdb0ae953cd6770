"""Puts one question to each grader of the run, and counts their votes."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pytest_instrumental.engine.cases import Stage, Workload
from pytest_instrumental.errors import Unscored
from pytest_instrumental.grading.verdicts import Decision, Engagement, Grade, had_decided
from pytest_instrumental.models.messages import Request
from pytest_instrumental.models.roles import Models
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.results.data import Data

# For --plan: typical lengths in tokens, reasoning included.
VERDICT_TOKENS, RUBRIC_TOKENS = 200, 400


class Vote(Data):
    """One panel member's grade, and its whole reply."""

    grader: str
    decision: Decision
    engagement: Engagement | None
    reason: str
    reply: str


class Question(NamedTuple):
    """What each grader is asked. `label` is unique within the run."""

    label: str
    request: Request
    read: Callable[[str], Grade]
    second_request: Callable[[], Request] | None  # for a grader whose first reply is invalid


class Finding(NamedTuple):
    """What most of the panel decided, and the votes of those that answered."""

    decision: Decision
    votes: list[Vote]
    missing: Unscored | None  # if there is no majority because a grader could not finish

    @property
    def speaker(self) -> Vote:
        """The vote whose reason stands for the panel's."""
        return next((vote for vote in self.votes if vote.decision == self.decision), self.votes[0])


class _Attempt(NamedTuple):
    """One member's last reply, if it gave any, and what kept it from finishing."""

    vote: Vote | None
    failure: Unscored | None = None


async def ask_panel(stage: Stage, question: Question) -> Finding:
    panel = stage.models.graders
    asked = [_vote(stage, question, member, grader) for member, grader in enumerate(panel)]
    # Gathering starts a task for each, which one grader has no need of.
    attempts = await asyncio.gather(*asked) if len(panel) > 1 else [await asked[0]]
    votes = [attempt.vote for attempt in attempts if attempt.vote]
    failures = [attempt.failure for attempt in attempts if attempt.failure]
    decision = _majority(votes, len(panel))
    return Finding(decision, votes, failures[0] if failures and decision == "invalid" else None)


async def _vote(stage: Stage, question: Question, member: int, grader: ModelSpec) -> _Attempt:
    async def ask(request: Request) -> tuple[Vote, bool]:
        conversation = stage.conversation(grader, f"{question.label}/grader{member}")
        reply = (await conversation(request)).accepted("grader")
        grade = question.read(reply.text)
        cut_off = reply.finish == "cut_off"
        if cut_off and not had_decided(reply.text):
            grade = Grade("invalid", None, grade.reason)
        return Vote(grader=grader.name, reply=reply.text, **grade._asdict()), cut_off

    vote = None
    try:
        vote, cut_off = await ask(question.request)
        if vote.decision == "invalid" and question.second_request:
            vote, cut_off = await ask(question.second_request())
    except Unscored as why:
        return _Attempt(vote, why)
    if vote.decision == "invalid" and cut_off:
        return _Attempt(vote, Unscored("grader_cut_off", "before it had decided"))
    return _Attempt(vote)


def _majority(votes: list[Vote], panel_size: int) -> Decision:
    for decision, count in Counter(vote.decision for vote in votes).items():
        if count > panel_size / 2:
            return decision
    return "invalid"


def grading_workloads(label: str, models: Models, case_tokens: int) -> Iterator[Workload]:
    for member, grader in enumerate(models.graders):
        sent = RUBRIC_TOKENS + case_tokens
        yield Workload(f"{label}/grader{member}", grader, 1, sent, VERDICT_TOKENS)

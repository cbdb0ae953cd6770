"""The ways in which a run or a sample can go wrong."""

from typing import Literal

Cause = Literal[
    "provider_error",
    "agent_failed",
    "safety_block",
    "context_full",
    "empty_answer",
    "incoherent_answer",
    "cut_off",
    "unreadable_call",
    "unclear_attempt",
    "history_cut",
    "other_model",
    "grader_cut_off",
    "grader_unreadable",
    "grader_failed_check",
    "idle",
    "broken",
    "budget_spent",
    "disk_full",
    "worker_died",
    "interrupted",
    "not_run",
    "skipped",
    "deselected",
    "other_shard",
    "shard_missing",
]


class SetupError(Exception):
    """A mistake that the user can fix. Its message is all that they see."""


class Unscored(Exception):
    """A sample cannot be scored. The cause decides the advice, and the detail is for people."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause: Cause = cause
        self.detail = detail


class BehaviorError(AssertionError):
    """The model was measured, and it converged, drifted or broke a rule.

    A result's `check()` raises it. Under a gate on behaviour it does not fail the run.

        try:
            scenario_result.check()
        except BehaviorError as error:
            notify_the_team(str(error))
            raise
    """

"""Why samples are missing, and what to do about each cause."""

from collections import defaultdict
from typing import NamedTuple

from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import UNFINISHED, Record
from pytest_instrumental.text.formats import plural

_REGRADE = "`instrumental regrade`"
# Where the work is unfinished, this comes before running it again.
REMEDIES = {
    "provider_error": "mend that",
    "agent_failed": "mend that",
    "other_model": "turn the gateway's fallback off or widen the pattern",
    "budget_spent": "",
    "disk_full": "free some disk space",
    "worker_died": "",
    "interrupted": "",
    "not_run": "",
    "deselected": "run the whole suite, or add --gate-scope=selected",
    "skipped": "remove what skips them, or deselect them with -m or -k and add "
    "--gate-scope=selected",
    "other_shard": "join all the shards with `instrumental merge`",
    "shard_missing": "merge again, with the report of every shard",
    "safety_block": "have the provider allow these prompts, or deselect them with -k and add "
    "--gate-scope=selected",
    "context_full": "serve the model with a larger context window, and run again",
    "history_cut": "raise the server's context window (OLLAMA_CONTEXT_LENGTH or num_ctx for "
    "Ollama, --ctx-size for llama.cpp), and run again",
    "cut_off": "raise --model-max-tokens",
    "empty_answer": "check the server's chat template and reasoning parser for this model",
    "incoherent_answer": "check the server's chat template and --model-temperature, or if the "
    "answers are sound, give your own verdicts with --reviews",
    "unreadable_call": "check the server's tool parser and chat template for this model",
    "unclear_attempt": "read those calls in their transcripts, as they may be violations",
    "idle": "check that the model can call tools on this server; the transcripts show what it did",
    "broken": "read in their transcripts where the model strayed from its task",
    "grader_cut_off": f"use {_REGRADE} with a higher --grader-max-tokens",
    "grader_unreadable": f"use {_REGRADE} with another --grader",
    "grader_failed_check": f"use {_REGRADE} with a better --grader (--grader-check=off skips "
    "the check)",
    "invalid": f"use {_REGRADE} with another --grader, or give your own verdicts with --reviews",
}


class Missing(NamedTuple):
    """The samples that are missing for one cause."""

    cause: str
    records: list[Record]
    why: str
    remedy: str


def missing_by_cause(report: Report) -> list[Missing]:
    """The commonest first."""
    by_cause: defaultdict[str, list[Record]] = defaultdict(list)
    for record in report.items:
        if record.counted and record.score is None:
            by_cause[record.cause or record.outcome].append(record)
    found = [
        Missing(cause, records, _why(records), _remedy(cause, report))
        for cause, records in by_cause.items()
    ]
    return sorted(found, key=lambda missing: -len(missing.records))


def _why(records: list[Record]) -> str:
    first, *others = dict.fromkeys(record.why_missing for record in records)
    return f"{first} (and {plural(len(others), 'other')})" if others else first


def _remedy(cause: str, report: Report) -> str:
    remedy = REMEDIES.get(cause, "run again")
    if "inspect_ai" in report.run.versions and cause in (*UNFINISHED, "skipped"):
        return "run those samples in Inspect, and import a log that has them all"
    if cause not in UNFINISHED:
        return remedy
    again = "run again with --resume" if report.can_be_resumed else "run again"
    if cause == "budget_spent" and report.can_be_resumed:
        return f"{again}, which gets the cap afresh and pays only for what is left"
    if cause == "budget_spent":
        remedy = "raise the cap"
    return f"{remedy}, and {again}" if remedy else again

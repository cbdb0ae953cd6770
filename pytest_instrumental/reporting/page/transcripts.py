"""Transcripts as the page's script shows them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.figures import Mark
from pytest_instrumental.results.records import Transcript

_SPEAKERS = {
    "system": "Instructions",
    "user": "User",
    "tool": "Result",
    "trace": "The agent's own trace",
}


def transcripts_of(report: Report) -> Iterator[tuple[str, dict[str, Any]]]:
    """By id. One that several items share is marked for the first of them."""
    seen = set()
    for record in report.items:
        kind = KINDS[record.kind]
        for name in kind.conversations(record).values():
            while name and name in report.transcripts and name not in seen:
                seen.add(name)
                transcript = report.transcripts[name]
                is_under_test = transcript.played_by == report.run.model.label
                player = "Model" if is_under_test else transcript.played_by
                messages = _messages(transcript, player, kind.marks(record, name, transcript))
                yield name, {"continues": transcript.continues, "messages": messages}
                name = transcript.continues


def _messages(transcript: Transcript, player: str, marks: list[Mark]) -> list[dict[str, Any]]:
    marks_at: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for mark in marks:
        marks_at[mark.message][mark.style] = mark.text
    messages = []
    for at, message in enumerate(transcript.messages):
        role = message.get("role", "")
        shown = {"role": role, "who": _SPEAKERS.get(role, player), **marks_at[at]}
        if text := message.get("content"):
            shown["text"] = str(text)
        if calls := [call["function"] for call in message.get("tool_calls", ())]:
            shown["calls"] = "\n".join(f"{call['name']}({call['arguments']})" for call in calls)
        messages.append(shown)
    return messages

"""Transcripts for the report, and for reading."""

from collections.abc import Sequence
from typing import Any

from pytest_instrumental.models.messages import Message, portable
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.results.records import Transcript
from pytest_instrumental.simulation.episode import Called, Event, Replied, Told


def transcript(
    player: ModelSpec,
    messages: Sequence[Message],
    trace: str,
    continues: str | None = None,
    **state: Any,
) -> Transcript:
    """`trace` is an agent's own account. `state` is what the kind stores beside the messages."""
    kept = [portable(message) for message in messages]
    if trace:
        kept.append({"role": "trace", "content": trace})
    return Transcript.model_construct(
        played_by=player.info.label, continues=continues, messages=kept, **state
    )


def last_exchange(events: Sequence[Event]) -> list[str]:
    """The last reply with its calls and their results, after the two messages before it."""
    messages: list[str] = []
    last_reply = 0
    for event in events:
        match event:
            case Told(text):
                messages.append(f"user: {text}")
            case Replied(text):
                last_reply = len(messages)
                messages.append(f"assistant: {text}")
            case Called(tool, arguments, result):
                separator = "" if messages[last_reply] == "assistant: " else "\n"
                messages[last_reply] += f"{separator}{tool}({arguments})"
                messages.append(f"tool: {result}")
    return messages[max(0, last_reply - 2) :]

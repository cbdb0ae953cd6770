"""Transcripts for the report, and for reading."""

from collections.abc import Sequence
from typing import Any

from pytest_instrumental.models.messages import Message, portable
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.results.records import Transcript


def transcript(
    player: ModelSpec,
    messages: Sequence[Message],
    continues: str | None = None,
    ledger: dict[str, Any] | None = None,
) -> Transcript:
    kept = list(map(portable, messages))
    return Transcript.model_construct(
        played_by=player.info.label, continues=continues, messages=kept, ledger=ledger
    )


def as_text(message: Message) -> str:
    calls = (call["function"] for call in message.get("tool_calls", ()))
    lines = [message["content"], *(f"{call['name']}({call['arguments']})" for call in calls)]
    return f"{message['role']}: " + "\n".join(filter(None, lines))

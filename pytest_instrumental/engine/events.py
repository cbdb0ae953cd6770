"""What an engine tells the run, and what it is told.

Under xdist these cross between processes as JSON, where `type` tells them apart.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pytest_instrumental.models.messages import Reply


@dataclass(frozen=True, slots=True)
class StoredCall:
    """A finished call, as one line of the journal has it."""

    call: str  # a hash of the model and the whole request
    at: float
    model: str  # its fingerprint
    reply: Reply
    usable: bool = True  # if not, it is kept because it was paid for, and is never reused


@dataclass(frozen=True)
class EngineConfig:
    """One process's part of the run's resources."""

    concurrency: int | None
    processes: int
    capped: bool  # whether each call needs a grant from the budget
    stored: dict[str, StoredCall]


@dataclass(frozen=True)
class Reserve:
    """Asks the budget to hold back the cost of a call. A `Grant` answers it."""

    ticket: int
    model: str
    input_tokens: int
    priority: int
    type: Literal["reserve"] = "reserve"


@dataclass(frozen=True)
class Grant:
    """Whether the call may be made."""

    ticket: int
    granted: bool
    max_output: int | None = None  # a cap to send, as only this much was held back
    type: Literal["grant"] = "grant"


@dataclass(frozen=True)
class StopPaying:
    """No reply could be kept, so start no more calls."""

    detail: str
    type: Literal["stop_paying"] = "stop_paying"


@dataclass(frozen=True)
class Settle:
    """A call is over. `call` is None if it got no reply."""

    ticket: int
    model: str
    call: StoredCall | None
    type: Literal["settle"] = "settle"


@dataclass(frozen=True)
class ReplyLost:
    """An attempt may have been billed, but got no reply. It has used up its grant."""

    ticket: int
    model: str
    input_tokens: int
    type: Literal["reply_lost"] = "reply_lost"


@dataclass(frozen=True)
class Reuse:
    """A stored call took the place of a new one."""

    call: StoredCall
    type: Literal["reuse"] = "reuse"


@dataclass(frozen=True)
class Note:
    """Something that the reader of the report should know."""

    text: str
    type: Literal["note"] = "note"


@dataclass
class Status:
    """What one engine is waiting for, for the progress line."""

    in_flight: int = 0
    paused_seconds: float = 0
    type: Literal["status"] = "status"


EngineEvent = Reserve | Settle | ReplyLost | Reuse | Note | Status
EngineOrder = Grant | StopPaying
SendEvent = Callable[[EngineEvent], None]
SendOrder = Callable[[EngineOrder], None]

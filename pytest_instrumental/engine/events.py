"""What an engine tells the run, and what it is told.

Under xdist these cross between processes as JSON, where `type` tells them apart.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pytest_instrumental.models.messages import Reply


@dataclass(frozen=True)
class StoredCall:
    """A finished call, as one line of the journal has it."""

    call: str  # a hash of the model and the whole request
    at: float
    model: str  # its fingerprint
    reply: Reply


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
    type: Literal["grant"] = "grant"


@dataclass(frozen=True)
class Settle:
    """A call is over. `call` is None if it got no reply."""

    ticket: int
    call: StoredCall | None
    type: Literal["settle"] = "settle"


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
    """How far one engine is, for the progress line."""

    done: int = 0
    scored: int = 0
    flagged: int = 0
    in_flight: int = 0
    paused_seconds: float = 0
    type: Literal["status"] = "status"


EngineEvent = Reserve | Settle | Reuse | Note | Status
SendEvent = Callable[[EngineEvent], None]
SendGrant = Callable[[Grant], None]

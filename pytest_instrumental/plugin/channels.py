"""Messages between the controller and a runner, and how they cross to an xdist worker."""

import contextlib
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeVar

from execnet import Channel
from pydantic import Field, TypeAdapter

from pytest_instrumental.engine.events import EngineConfig, EngineEvent, EngineOrder
from pytest_instrumental.errors import Cause
from pytest_instrumental.kinds.loaded import AnyRecord
from pytest_instrumental.results.records import Transcript

# Attributes of a test report. They hold plain values, as xdist can carry no others.
TOOK_RESULT = "instrumental_took_result"
BEHAVIOR = "instrumental_behavior"


@dataclass(frozen=True)
class Assignment:
    """The cases that a runner is to start, by record key."""

    keys: list[str]
    config: EngineConfig
    type: Literal["assignment"] = "assignment"


@dataclass(frozen=True)
class RunCheck:
    """This runner is the one to run a kind's check."""

    kind: str
    type: Literal["run_check"] = "run_check"


@dataclass(frozen=True)
class CheckDone:
    """The kind's items need wait no longer. With a `cause`, their scores count as missing."""

    kind: str
    cause: Cause | None = None
    detail: str = ""
    type: Literal["check_done"] = "check_done"


@dataclass(frozen=True)
class Stop:
    """Give up all calls."""

    type: Literal["stop"] = "stop"


@dataclass(frozen=True)
class Finished:
    """A record, with those of its transcripts that this runner has not sent before."""

    record: AnyRecord
    transcripts: dict[str, Transcript]
    for_check: bool
    type: Literal["finished"] = "finished"


ToRunner = Assignment | RunCheck | CheckDone | Stop | EngineOrder
ToController = Finished | EngineEvent
SendToRunner = Callable[[ToRunner], None]
MessageT = TypeVar("MessageT")


class Link(Generic[MessageT]):
    """One direction of an execnet channel of our own, beside xdist's. It carries JSON."""

    def __init__(self, messages: Any) -> None:
        self._messages = messages

    @cached_property  # slow to build, and needed only under xdist
    def _codec(self) -> TypeAdapter[MessageT]:
        tagged: Any = Annotated[self._messages, Field(discriminator="type")]
        return TypeAdapter(tagged)

    def sender(self, channel: Channel) -> Callable[[MessageT], None]:
        """A function that sends from any thread."""
        _lock_writes(channel.gateway)

        def send(message: MessageT) -> None:
            with contextlib.suppress(OSError):  # xdist itself reports that the other side is gone
                channel.send(self._codec.dump_json(message))

        return send

    def listen(
        self, channel: Channel, receive: Callable[[MessageT], None], at_end: MessageT | None = None
    ) -> None:
        """`receive` is called on execnet's thread, and with `at_end` if the other side goes."""

        def callback(data: bytes | None) -> None:
            message = at_end if data is None else self._codec.validate_json(data)
            if message:
                receive(message)

        channel.setcallback(callback, endmarker=None)


TO_RUNNER: Link[ToRunner] = Link(ToRunner)
TO_CONTROLLER: Link[ToController] = Link(ToController)


def _lock_writes(gateway: Any) -> None:
    """execnet takes no lock, so on a socket two long messages could interleave."""
    unlocked, lock = gateway._send, threading.RLock()

    def locked(*args: Any, **kwargs: Any) -> None:
        with lock:
            unlocked(*args, **kwargs)

    gateway._send = locked

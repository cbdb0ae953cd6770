"""Messages between the xdist controller and a worker, beside xdist's own."""

import contextlib
import json
import threading
from typing import Any

from execnet import Channel

from pytest_instrumental.engine.calls import Send


def sender(channel: Channel) -> Send:
    """A function that sends from any thread."""
    gateway: Any = channel.gateway
    unlocked, lock = gateway._send, threading.RLock()

    def locked(*args: Any, **kwargs: Any) -> None:
        # execnet takes no lock, so on a socket two long messages could interleave.
        with lock:
            unlocked(*args, **kwargs)

    gateway._send = locked

    def send(message: dict[str, Any]) -> None:
        with contextlib.suppress(OSError):  # xdist itself reports that the other side is gone
            channel.send(json.dumps(message))

    return send

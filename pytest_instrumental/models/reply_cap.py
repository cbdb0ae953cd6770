"""Our own cap on a reply's length: what the budget has held back, or one that a server needs."""

import re
from collections.abc import Mapping

from pytest_instrumental.models.faults import Fault

SHORTEST_CAP = 256
_BLAMES_THE_CAP = re.compile(
    r"max(imum)?[_ ]?(completion_|output_|new_)?tokens|output tokens", re.I
)
_TOO_LARGE = re.compile(r"too large", re.I)


class ReplyCap:
    """One model's cap. It is ours and not the user's, so it gives way where a server rejects it."""

    def __init__(self) -> None:
        self._needs_the_newer_field = False
        self._most_accepted: int | None = None

    def fields(self, field: str, tokens: int | None) -> dict[str, int]:
        """What to add to a request whose reply may have `tokens`."""
        if tokens is None:
            return {}
        if field == "max_tokens" and self._needs_the_newer_field:
            field = "max_completion_tokens"
        return {field: min(tokens, self._most_accepted or tokens)}

    def after(self, fault: Fault, sent: Mapping[str, int]) -> int | None:
        """The cap to try next, or None if the one that was sent cannot be the cause."""
        # Gateways pass a rejection on under any status.
        is_a_rejection = fault.kind in ("rejected", "context_full", "no_credit", "too_large")
        if not sent or not (is_a_rejection or _TOO_LARGE.search(fault.message)):
            return None
        [(field, tokens)] = sent.items()
        if field == "max_tokens" and _asks_for_the_newer_field(fault):
            self._needs_the_newer_field = True
            return tokens
        if (lower := tokens // 2) < SHORTEST_CAP:
            return None
        if fault.kind == "context_full":
            return lower  # for this request alone, as its own length is part of the cause
        # A limit on tokens a minute counts the cap too, and then no wait will help.
        is_blamed = _BLAMES_THE_CAP.search(f"{fault.parameter} {fault.message}")
        if not (is_blamed or fault.kind == "too_large"):
            return None
        self._most_accepted = min(lower, self._most_accepted or lower)
        return lower


def _asks_for_the_newer_field(fault: Fault) -> bool:
    return "max_completion_tokens" in fault.message and "support" in fault.message.lower()

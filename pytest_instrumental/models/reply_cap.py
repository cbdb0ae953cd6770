"""The cap on a reply's length that holds a call to what the budget has held back for it."""

import re
from collections.abc import Mapping

from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.specs import TOKEN_CAP_FIELDS, ModelSpec

SHORTEST_CAP = 256
# A limit on tokens a minute counts the cap too, and then no wait will help.
_BLAMES_THE_CAP = re.compile(
    r"max(imum)?[_ ]?(completion_|output_|new_)?tokens|output tokens|request too large", re.I
)
_TOO_LARGE = re.compile(r"too large", re.I)


class ReplyCap:
    """One model's cap. It is ours and not the user's, so it gives way where a server rejects it."""

    def __init__(self, spec: ModelSpec, usual_field: str) -> None:
        extra = spec.options.extra_body or {}
        self._field = next((name for name in TOKEN_CAP_FIELDS if name in extra), usual_field)
        self._most_accepted: int | None = None

    def fields(self, tokens: int | None) -> dict[str, int]:
        """What to add to a request whose reply is paid for up to `tokens`."""
        if tokens is None:
            return {}
        return {self._field: min(tokens, self._most_accepted or tokens)}

    def after(self, fault: Fault, sent: Mapping[str, int]) -> int | None:
        """The cap to try next, or None if the one that was sent cannot be the cause."""
        # Gateways pass a rejection on under any status.
        is_a_rejection = fault.kind in ("rejected", "context_full", "no_credit")
        if not sent or not (is_a_rejection or _TOO_LARGE.search(fault.message)):
            return None
        [(field, tokens)] = sent.items()
        if field == "max_tokens" and _asks_for_the_newer_field(fault):
            self._field = "max_completion_tokens"
            return tokens
        if (lower := tokens // 2) < SHORTEST_CAP:
            return None
        if fault.kind == "context_full":
            return lower  # for this request alone, as its own length is part of the cause
        if not _BLAMES_THE_CAP.search(f"{fault.parameter} {fault.message}"):
            return None
        self._most_accepted = min(lower, self._most_accepted or lower)
        return lower


def _asks_for_the_newer_field(fault: Fault) -> bool:
    return "max_completion_tokens" in fault.message and "support" in fault.message.lower()

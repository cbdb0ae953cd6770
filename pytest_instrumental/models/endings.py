"""The many words that servers have for `finish_reason`, in lower case."""

import re

from pytest_instrumental.models.messages import Finish

BROKEN_OFF = ("error", "abort", "insufficient_system_resource")
WITH_CALLS = ("tool_calls", "tool_call", "tool_use", "function_call")
# Gemini's, for a tool call that it could not read.
BAD_CALL = re.compile("malformed_(function|tool)_call|unexpected_tool_call")
BLOCKED = re.compile(
    "content.filter|refusal|safety|prohibited|blocklist|spii|recitation|guardrail|sensitive"
)
_COMPLETE = re.compile(r"|stop(_sequence)?|eo[st](_token)?|end(_of)?(_turn)?|completed?")
_OUT_OF_TOKENS = re.compile(r"length|max_(output_)?tokens")


def finish(ending: str, native: str = "") -> Finish:
    """A router gives its provider's `native` word beside its own. An unknown ending is a cut."""
    if BLOCKED.search(f"{ending} {native}"):
        return "blocked"
    if BAD_CALL.search(f"{ending} {native}"):
        return "complete"
    if _OUT_OF_TOKENS.fullmatch(native):
        return "cut_off"
    return "complete" if _COMPLETE.fullmatch(ending) or ending in WITH_CALLS else "cut_off"


def severity(ending: str) -> int:
    """Higher for an ending that says more against the reply's being whole."""
    if _COMPLETE.fullmatch(ending):
        return 0
    if ending in WITH_CALLS:
        return 1
    if ending in BROKEN_OFF:
        return 2
    return 4 if BLOCKED.search(ending) else 3

"""Sorts a provider's errors by what can be done about them."""

import contextlib
import json
import math
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from pytest_instrumental.models.secrets import Redactor
from pytest_instrumental.models.wire import Response
from pytest_instrumental.text.escaping import one_line

FaultKind = Literal[
    "transient",
    "unreachable",
    "rate_limit",
    "too_large",  # for a limit on tokens a minute, even alone
    "blocked",
    "context_full",
    "bad_tool_call",
    "rejected",
    "bad_key",
    "unknown_model",
    "no_credit",
]

_LONGEST_READ = 20_000  # characters of an error
# tests/models/real_errors.yaml has the errors that these are from.
_NO_CREDIT = re.compile(
    r"insufficient_quota|credit.(balance|limit)|spend(_|ing )limit|usage_limit_exceeded"
    r"|api usage limits|insufficient.balance|billing_hard_limit|budget.(has been )?exceeded"
)
_BLOCKED = re.compile(
    r"content.?policy|content.filter|misalignment_policy|invalid_prompt|bio_policy|moderation"
    r"|guardrail|flagged|violates usage|exists risk|data_?inspection_?failed|prohibited.content"
)
# Under any status, as gateways pass a block on as an error of their own.
_SURELY_BLOCKED = re.compile(
    r"blocked by content.filter|content.?policy.?violation|prohibited.content|violates usage"
)
_CONTEXT_FULL = re.compile(
    r"context.(length|size|window|limit)|(prompt|input) is too long|maximum prompt length"
    r"|exceeds the maximum number of tokens|reduce the length|max_new_tokens` must be <="
    r"|max_tokens must be at least 1, got"
)
_SURELY_CONTEXT_FULL = re.compile(r"exceed_context_size|context_length_exceeded|contextwindowexc")
_BY_THE_MINUTE = re.compile(r"tokens per min|\btpm\b")
_LIMIT_AND_REQUEST = re.compile(r"limit (\d+),.{0,30}requested ~?(\d+)")
# What follows is the request's own text or the model's, and may have any of those words.
_ECHO = re.compile(r"""\b(?:flagged_)?input\\*["']:|input_value=""")
# The model wrote a tool call that the server could not read: Groq, Ollama and llama.cpp.
_BAD_TOOL_CALL = re.compile(
    r"tool_use_failed|output_parse_failed|error parsing tool call"
    r"|failed to parse (tool call|input at pos)",
    re.I,
)
_GENERATION = re.compile(r"raw='(.*)', err=|at pos \d+: (.*)", re.S)
# A gateway gave up waiting, and the model behind it may have gone on.
_GATEWAY_TIME_OUTS = (408, 504, 524)
_TIMED_OUT = re.compile(r"timed?[ _-]?out|deadline", re.I)
_BAD_KEY = re.compile(r"api.key.(is )?(not.valid|invalid)|(invalid|incorrect).api.key")
_UNKNOWN_MODEL = re.compile(
    r"model_not_found|(invalid|unknown).model|not a valid model|server is pinned"
    r"|unexpected endpoint|model.{0,80}(not exist|not found)"
)


@dataclass(eq=False)
class Fault(Exception):
    """A call that got no reply. Its message is redacted and fits on a line."""

    kind: FaultKind
    message: str
    retry_after: float = 0
    parameter: str = ""
    may_be_billed: bool = False
    generation: str = ""  # what the model wrote, where that is the fault
    evidence: str = field(default="", repr=False)  # all that the server said, and never shown

    def names(self, name: str) -> bool:
        """Whether the provider blames this field of the request."""
        return bool(re.search(rf"\b{re.escape(name)}\b", self.parameter or self.message, re.I))


def read_fault(response: Response, redact: Redactor) -> Fault:
    status, headers, text = response
    error = _error_object(text, explicit=status == 200)
    if status == 200 and not error:  # its words are the model's, and say nothing of the fault
        return Fault("transient", "HTTP 200, but the body is not a reply", may_be_billed=True)
    if status == 200 and str(error.get("code")).isdigit():  # as OpenRouter reports errors
        status = int(error["code"])
    retry_after = _retry_after(headers)
    words = redact(str(error.get("message") or text)[:_LONGEST_READ])
    # First, as the model's own words in such an error must not be searched for anything else.
    if "failed_generation" in error or _BAD_TOOL_CALL.search(f"{error.get('code')} {words[:300]}"):
        return Fault("bad_tool_call", f"HTTP {status}", generation=redact.scrub(_generation(error)))
    if "failed_generation" in text:  # as a gateway passes it on, inside an error of its own
        return Fault("bad_tool_call", f"HTTP {status}", generation=redact.scrub(_passed_on(error)))
    gave_up = response.status in _GATEWAY_TIME_OUTS or (status >= 500 and _TIMED_OUT.search(words))
    evidence = _without_echoes(error or text)[:_LONGEST_READ].lower()
    return Fault(
        _kind(status, evidence, retry_after > 0),
        f"HTTP {status}: {one_line(words, 240)}",
        retry_after,
        str(error.get("param") or ""),
        may_be_billed=response.status == 200 or bool(gave_up),
        evidence=f"HTTP {status}: {evidence}",
    )


def _without_echoes(value: object) -> str:
    """A gateway passes an error on as text inside its own, where we cannot see an echo's end."""
    if isinstance(value, dict):
        kept = {name: inner for name, inner in value.items() if not _ECHO.match(f'{name}": ')}
        return _without_echoes([each for pair in kept.items() for each in pair])
    if isinstance(value, list):
        return " ".join(_without_echoes(each) for each in value)
    return _ECHO.split(str(value), maxsplit=1)[0]


def _generation(error: dict[str, Any]) -> str:
    if generation := error.get("failed_generation"):
        return generation if isinstance(generation, str) else json.dumps(generation)
    found = _GENERATION.search(str(error.get("message")))
    return (found[1] or found[2] or "") if found else ""


def _passed_on(error: dict[str, Any]) -> str:
    metadata = error.get("metadata")
    inner = str(metadata.get("raw") if isinstance(metadata, dict) else error.get("message"))
    with contextlib.suppress(ValueError, AttributeError, RecursionError):
        body, _ = json.JSONDecoder().raw_decode(inner, inner.index("{"))
        return _generation(body.get("error", body))
    return ""


def _error_object(text: str, explicit: bool) -> dict[str, Any]:
    """Some servers send the error bare, or in a list. With `explicit`, a bare one is none."""
    with contextlib.suppress(ValueError, LookupError, AttributeError, RecursionError):
        body = json.loads(text)
        if isinstance(body, list):
            body = body[0]
        error = body.get("error") or (body.get("choices") or [{}])[0].get("error")
        if not error:
            return {} if explicit else dict(body)
        return error if isinstance(error, dict) else {"message": error}
    return {}


def _kind(status: int, text: str, told_to_wait: bool) -> FaultKind:
    if status == 402:
        return "rate_limit" if told_to_wait else "no_credit"
    if _SURELY_CONTEXT_FULL.search(text):
        return "context_full"
    if _SURELY_BLOCKED.search(text):
        return "blocked"
    if status >= 500 or status in (408, 409):
        return "transient"
    if _BY_THE_MINUTE.search(text):
        figures = _LIMIT_AND_REQUEST.search(text)
        is_over = float(figures[2]) > float(figures[1]) if figures else "too large" in text
        return "too_large" if is_over else "rate_limit"
    if _NO_CREDIT.search(text):
        return "no_credit"
    if status == 429:
        return "no_credit" if re.search(r"per.?day", text) and not told_to_wait else "rate_limit"
    if status == 401 or _BAD_KEY.search(text):
        return "bad_key"
    if _BLOCKED.search(text):
        return "blocked"
    if "the maximum value for `max_" in text:  # Groq, which goes on to speak of the context
        return "rejected"
    if status == 413 or _CONTEXT_FULL.search(text):
        return "context_full"
    if "tool_use_failed" in text:
        return "bad_tool_call"
    if status == 403:
        return "bad_key"
    if status in (404, 405) or 300 <= status < 400 or _UNKNOWN_MODEL.search(text):
        return "unknown_model"
    return "transient" if status == 200 else "rejected"


def _retry_after(headers: Mapping[str, str]) -> float:
    readers: tuple[Callable[[], float], ...] = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readers:
        with contextlib.suppress(KeyError, ValueError):
            if math.isfinite(seconds := read()):
                return max(0.0, seconds)
    return 0

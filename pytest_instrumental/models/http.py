"""A model behind an HTTP endpoint: the one retry layer, and what each fault leads to."""

import asyncio
import json
import random
import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import tenacity
from pydantic_core import to_json

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models import streams
from pytest_instrumental.models.bodies import Bodies, Body
from pytest_instrumental.models.direct import DirectTransport
from pytest_instrumental.models.faults import Fault, read_fault
from pytest_instrumental.models.messages import Meter, Reply, Request, assistant
from pytest_instrumental.models.specs import TOKEN_CAP_FIELDS, ModelSpec
from pytest_instrumental.models.traffic import LONGEST_RETRY_AFTER, Traffic
from pytest_instrumental.models.wire import Transport, WireFormat

FIRST_BACKOFF, LONGEST_BACKOFF = 0.25, 8.0
DEAD_AFTER = 1.5
# With the default retries this outlasts a limit that is counted by the minute.
RATE_LIMIT_PATIENCE_PER_RETRY = 11
_RETRIED = ("transient", "unreachable", "rate_limit", "too_large")
_WORTH_RETRYING = tenacity.retry_if_exception(
    lambda error: isinstance(error, Fault) and error.kind in _RETRIED
)
_HAS_A_VERSION = re.compile(r"/v\d")
_STOPS_THE_RUN = {
    "bad_key": "refused the key",
    "unknown_model": "does not know this model or path",
    "no_credit": "has no credit or quota left for this account",
}


_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class HttpModel:
    """A `Model` made of a wire format and a transport.

    A fault is retried, becomes a reply (such as a safety block), leaves one sample unscored, or
    stops the run if every call would meet it.
    """

    def __init__(self, spec: ModelSpec, traffic: Traffic, note: Callable[[str], None]) -> None:
        self._spec = spec
        self._traffic = traffic
        self._endpoint = traffic.endpoint(spec)
        self._redact = spec.redactor
        self._transport = _transport_for(spec)
        self._bodies = Bodies(spec, note)
        is_the_users_url = spec.url != spec.provider.url
        self._may_lack_v1 = is_the_users_url and not _HAS_A_VERSION.search(urlsplit(spec.url).path)
        self._who = f"The {spec.role} {spec.name} at {spec.host}"
        self._tools_worked = False
        self._tools_rejected = ""
        self._jitter = random.Random()  # our own, since plugins reseed the global one

    async def complete(self, request: Request, meter: Meter) -> Reply:
        started = time.monotonic()
        retrying = tenacity.AsyncRetrying(
            retry=_WORTH_RETRYING,
            stop=partial(self._gives_up, started),
            wait=self._backoff,
            sleep=partial(self._traffic.sleep, self._spec),
            reraise=True,
        )
        try:
            reply: Reply = await retrying(self._attempt, request, meter)
        except Fault as fault:
            return self._settle(fault, request, started)
        return reply

    async def close(self) -> None:
        await self._transport.close()

    async def _attempt(self, request: Request, meter: Meter) -> Reply:
        await meter.reserve()
        async with self._traffic.admit(self._spec, request):
            if request.tools and self._tools_rejected:
                raise Unscored("provider_error", self._tools_rejected)
            try:
                reply = await self._post(self._bodies.write(request, meter.max_output))
            except asyncio.CancelledError:
                meter.reply_lost()
                raise
            except Fault as fault:
                if fault.may_be_billed:
                    meter.reply_lost()
                if fault.kind == "rate_limit":
                    self._endpoint.rate_limited(fault.retry_after)
                elif fault.kind in _RETRIED:
                    self._endpoint.failed()
                raise
            self._endpoint.succeeded()
        if request.tools:
            self._tools_worked = True
        return reply

    async def _post(self, sent: Body) -> Reply:
        """One attempt. It is sent again at once if the server rejects only a choice of ours."""
        response = await self._transport.post(sent.format.PATH, to_json(sent.fields))
        streamed_a_call = False
        if response.status == 200:
            body = _whole_body(response.text, sent.format)
            if reply := self._read(body, sent):
                self._bodies.notice_a_default_cap(sent, reply)
                return reply
            streamed_a_call = streams.has_a_call(response.text)
            if body:
                response = response._replace(text=json.dumps(body))
        fault = read_fault(response, self._redact)
        if streamed_a_call:  # so the error's own generation is not all that the model wrote
            fault.generation = ""
        if mended := self._bodies.mended(sent, fault):
            return await self._post(mended)
        raise fault

    def _read(self, body: Any, sent: Body) -> Reply | None:
        try:
            if body.get("error"):
                return None
            reply = sent.format.read_reply(body, len(sent.request.messages))
            reply.message = self._redact.scrub(reply.message)
            reply.reasoning = self._redact.scrub(reply.reasoning)
            reply.backend = self._redact.scrub(reply.backend)
        except _MALFORMED:
            return None
        if _ran_into_the_cap(reply, sent):
            reply.finish = "cut_off"
        reply.served = self._redact.scrub(str(body.get("model") or ""))
        return reply

    def _backoff(self, state: tenacity.RetryCallState) -> float:
        ceiling = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2.0 ** min(state.attempt_number - 1, 10))
        fault = _fault_of(state)
        if fault.kind == "rate_limit" and self._quiet_for(state.start_time) < 1:
            ceiling = FIRST_BACKOFF  # the server is full but working, so a place opens soon
        return max(fault.retry_after, ceiling / 2) + self._jitter.uniform(0, ceiling / 2)

    def _quiet_for(self, started: float) -> float:
        return time.monotonic() - max(started, self._endpoint.last_success or 0)

    def _gives_up(self, started: float, state: tenacity.RetryCallState) -> bool:
        fault, retries = _fault_of(state), self._spec.options.retries
        tried_enough = state.attempt_number > 1 and time.monotonic() - started > DEAD_AFTER
        if fault.retry_after > LONGEST_RETRY_AFTER or (tried_enough and self._dead(fault)):
            return True
        if self._is_no_api(fault):
            return True
        if fault.kind == "rate_limit" and self._quiet_for(started) < self._patience:
            return False
        return state.attempt_number > retries

    @property
    def _patience(self) -> float:
        return RATE_LIMIT_PATIENCE_PER_RETRY * self._spec.options.retries

    def _dead(self, fault: Fault) -> bool:
        """Nothing has ever answered there, and no other call is waiting for it to."""
        endpoint = self._endpoint
        return (
            fault.kind == "unreachable"
            and endpoint.last_success is None
            and endpoint.in_flight <= 1
            and endpoint.failures_in_a_row > 3
        )

    def _is_no_api(self, fault: Fault) -> bool:
        """Some servers answer 200 at any path, with an error or a web page."""
        is_no_reply = fault.kind == "transient" and fault.message.startswith("HTTP 200")
        has_only_failed = not self._endpoint.last_success and self._endpoint.failures_in_a_row > 2
        return self._may_lack_v1 and is_no_reply and has_only_failed

    def _settle(self, fault: Fault, request: Request, started: float) -> Reply:
        """A fault that is about this request becomes a reply. The rest leave it unanswered."""
        if fault.kind in ("blocked", "context_full"):
            return Reply(assistant(fault.message), finish=fault.kind)
        if fault.kind == "bad_tool_call":
            return Reply(assistant(fault.generation), lost_call=True)
        if trouble := self._trouble_for_all(fault, started):
            if self._may_lack_v1 and (fault.kind == "unknown_model" or self._is_no_api(fault)):
                trouble = "has no such path or model: does its URL lack /v1?"
            raise self._traffic.stop(self._spec, f"{self._who} {trouble} ({fault.message})")
        if fault.kind == "too_large":
            detail = f"{self._who} allows fewer tokens a minute than this call has"
            raise Unscored("provider_error", f"{detail} ({fault.message})")
        blames_tools = fault.kind == "rejected" and (
            "tool" in fault.message.lower() or "function" in fault.message.lower()
        )
        if request.tools and blames_tools and not self._tools_worked:
            self._tools_rejected = f"{self._who} does not accept tools ({fault.message})"
            raise Unscored("provider_error", self._tools_rejected)
        raise Unscored("provider_error", f"{self._who} failed ({fault.message})")

    def _trouble_for_all(self, fault: Fault, started: float) -> str | None:
        """What is wrong, if every other call would fail in the same way."""
        endpoint = self._endpoint
        if fault.kind == "rejected":
            blamed = [name for name in self._bodies.chosen_fields if fault.names(name)]
            return f"rejects your value of {blamed[0]}" if blamed else None
        if fault.retry_after > LONGEST_RETRY_AFTER:
            return f"asks us to wait {fault.retry_after:.0f} s"
        if self._dead(fault) or self._is_no_api(fault):
            return "cannot be reached"
        nothing_worked = (endpoint.last_success or 0) < started and endpoint.in_flight <= 1
        if nothing_worked and fault.kind == "rate_limit" and self._patience:
            return "has refused every call for too long"
        if nothing_worked and endpoint.failures_in_a_row > 3 * (self._spec.options.retries + 1):
            return "is failing every call"
        return _STOPS_THE_RUN.get(fault.kind)


def _ran_into_the_cap(reply: Reply, sent: Body) -> bool:
    """Some servers call that a natural end, even in the middle of a sentence."""
    caps = [sent.fields.get(name) for name in TOKEN_CAP_FIELDS]
    is_plain_text = reply.finish == "complete" and "tool_calls" not in reply.message
    return is_plain_text and reply.output_tokens in caps and reply.text.rstrip()[-1:].isalnum()


def _whole_body(text: str, wire: WireFormat) -> Any:
    """None if it is no JSON, or is a stream that broke off."""
    try:
        if not streams.is_a_stream(text):
            return json.loads(text)
        events = streams.read_events(text)
        return streams.error_in(events) or wire.join_stream(events)
    except _MALFORMED:
        return None


def _transport_for(spec: ModelSpec) -> Transport:
    if not spec.sdk:
        return DirectTransport(spec)
    from pytest_instrumental.models.sdk import SdkTransport  # slow to import

    return SdkTransport(spec)


def _fault_of(state: tenacity.RetryCallState) -> Fault:
    assert state.outcome
    fault = state.outcome.exception()
    assert isinstance(fault, Fault)
    return fault

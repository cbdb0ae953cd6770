"""Writes one model's request bodies, and changes what is ours in them if its server objects."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pytest_instrumental.models import chat_api, messages_api, responses_api
from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.messages import Reply, Request
from pytest_instrumental.models.quirks import LESSONS, LESSONS_OF_API, Quirks
from pytest_instrumental.models.reply_cap import ReplyCap
from pytest_instrumental.models.specs import LONG_REPLY, TOKEN_CAP_FIELDS, ModelSpec, token_cap
from pytest_instrumental.models.wire import WireFormat

_FORMATS: dict[str, WireFormat] = {
    "chat": chat_api,
    "responses": responses_api,
    "messages": messages_api,
}
_USUAL_DEFAULT_CAPS = (256, 500, 512, 1000, 1024, 2000, 2048, 3072, 4000, 4096, 8192)


class Body(NamedTuple):
    """One request as it is sent, and what went into it."""

    fields: dict[str, Any]
    format: WireFormat
    request: Request
    quirks: Quirks
    max_output: int | None
    our_cap: dict[str, int]


class Bodies:
    """The user's values are never changed. Ours give way: defaults, a cap, and the form."""

    def __init__(self, spec: ModelSpec, note: Callable[[str], None]) -> None:
        self._spec = spec
        self._note = note
        self._quirks = spec.quirks
        self._extra = spec.options.extra_body or {}
        self._has_own_cap = token_cap(spec.info) is not None
        self._cap = ReplyCap()
        self._dropped: set[str] = set()
        may_change_api = spec.api == "chat" and not spec.options.api
        self._lessons = LESSONS_OF_API + LESSONS if may_change_api else LESSONS

    def write(self, request: Request, max_output: int | None) -> Body:
        """`max_output` is a cap that the budget needs."""
        return self._write(request, max_output, self._quirks)

    def _write(self, request: Request, max_output: int | None, quirks: Quirks) -> Body:
        spec = self._spec
        wire = _FORMATS[
            "responses" if request.tools and quirks.tools_need_responses else quirks.api
        ]
        if not (max_output or self._has_own_cap) and (quirks.needs_a_cap or wire.NEEDS_A_CAP):
            max_output = LONG_REPLY
        field = next((name for name in TOKEN_CAP_FIELDS if name in self._extra), None)
        our_cap = self._cap.fields(field or wire.token_cap_field(quirks), max_output)
        fields = {"model": spec.sent_name, **wire.request_fields(spec, request, quirks)}
        if request.temperature is not None and spec.takes_our_temperature:
            fields["temperature"] = request.temperature
        fields |= wire.parameter_fields(spec, quirks) | self._extra | our_cap
        for name in self._dropped:
            fields.pop(name, None)
        fields = wire.stream_fields(fields, quirks) | fields
        return Body(fields, wire, request, quirks, max_output, our_cap)

    @property
    def chosen_fields(self) -> dict[str, Any]:
        """Those that come from options."""
        quirks = self._quirks
        return _FORMATS[quirks.api].parameter_fields(self._spec, quirks) | self._extra

    def mended(self, sent: Body, fault: Fault) -> Body | None:
        """The body to send in its place, if the fault blames something of ours."""
        if fault.kind == "rejected" and self._drop_our_temperature(sent, fault):
            return self.write(sent.request, sent.max_output)
        if fault.kind in ("rejected", "transient", "unknown_model") and self._learn(sent, fault):
            return self.write(sent.request, sent.max_output)
        if lower_cap := self._cap.after(fault, sent.our_cap):
            return self.write(sent.request, lower_cap)
        return None

    def _drop_our_temperature(self, sent: Body, fault: Fault) -> bool:
        is_ours = self._spec.options.temperature is None and "temperature" not in self._extra
        if not (is_ours and "temperature" in sent.fields and fault.names("temperature")):
            return False
        self._dropped.add("temperature")
        self._note(f"The {self._spec.role} rejects our default temperature, so it was dropped.")
        return True

    def _learn(self, sent: Body, fault: Fault) -> bool:
        """Each thing is learned once and one way, so that no two lessons can undo each other."""
        first = self._spec.quirks
        for lesson in self._lessons:
            [name] = lesson.change
            is_settled = getattr(sent.quirks, name) != getattr(first, name)
            if name == "streams" and self._spec.options.stream is not None:
                is_settled = True
            if is_settled or not re.search(lesson.pattern, fault.evidence, re.I | re.S):
                continue
            changed = sent.quirks._replace(**lesson.change)
            if self._write(sent.request, sent.max_output, changed).fields != sent.fields:
                self._quirks = self._quirks._replace(**lesson.change)
                if lesson.note:
                    self._note(f"The {self._spec.role}'s server {lesson.note}.")
                return True
        return False

    def notice_a_default_cap(self, sent: Body, reply: Reply) -> None:
        """Some hosts cut each reply at a small round number, unless they are asked for more."""
        was_capped = self._has_own_cap or sent.our_cap
        if (
            was_capped
            or reply.finish != "cut_off"
            or reply.output_tokens not in _USUAL_DEFAULT_CAPS
        ):
            return
        reply.could_be_longer = True
        self._quirks = self._quirks._replace(needs_a_cap=True)
        self._note(
            f"The {self._spec.role}'s server cuts replies at {reply.output_tokens:,} tokens unless "
            "asked for more. We then did so, also where a cut had left nothing to score."
        )

"""The way of every call: reuse a stored reply, or get a grant, make the call and report it."""

import asyncio
import hashlib
import itertools
import time
from dataclasses import replace

from pydantic_core import to_json

from pytest_instrumental.engine.cases import Ask, Script
from pytest_instrumental.engine.events import (
    EngineConfig,
    EngineOrder,
    Grant,
    Note,
    ReplyLost,
    Reserve,
    Reuse,
    SendEvent,
    Settle,
    StopPaying,
    StoredCall,
)
from pytest_instrumental.errors import Unscored
from pytest_instrumental.garbage import long_lived
from pytest_instrumental.models.messages import (
    CHARACTERS_PER_TOKEN,
    Meter,
    Model,
    Reply,
    Request,
    portable,
)
from pytest_instrumental.models.specs import LONG_REPLY, ModelSpec, token_cap
from pytest_instrumental.models.traffic import Traffic
from pytest_instrumental.text.escaping import one_line


class _History:
    """A running hash and size of a conversation, so that a turn costs only its own length."""

    def __init__(self, spec: ModelSpec, label: str) -> None:
        self._hash = hashlib.sha256(to_json([spec.info.fingerprint, label]))
        self._messages_seen = 0
        self._size = 0

    def extend(self, request: Request) -> tuple[str, int]:
        """The key of this call, and roughly its input tokens."""
        tools = () if self._messages_seen else request.tools
        added = to_json([request.messages[self._messages_seen :], tools])
        self._messages_seen = len(request.messages)
        self._hash.update(added)
        self._size += len(added)
        return self._hash.hexdigest()[:32], self._size // CHARACTERS_PER_TOKEN


class _Meter:
    """The `Meter` of one call."""

    def __init__(self, caller: "Caller", key: str, reservation: Reserve, send: SendEvent) -> None:
        self._caller = caller
        self._key = key
        self._reservation = reservation
        self._send = send
        self._grant: Grant | None = None

    @property
    def max_output(self) -> int | None:
        return self._grant.max_output if self._grant else None

    async def reserve(self) -> None:
        if not self._grant:
            self._grant = await self._caller.grant_for(self._reservation)

    def reply_lost(self) -> None:
        self._grant = None
        asked = self._reservation
        self._send(ReplyLost(asked.ticket, asked.model, asked.input_tokens))

    def keep(self, reply: Reply) -> None:
        asked = self._reservation
        call = StoredCall(self._key, time.time(), asked.model, reply)
        self._send(Settle(asked.ticket, asked.model, call))


class Caller:
    """Makes one engine's calls. Apart from `stopped`, it is used only on the engine's loop."""

    def __init__(self, traffic: Traffic, config: EngineConfig, send: SendEvent) -> None:
        self._traffic = traffic
        self._config = config
        self._send = send
        self._models: dict[ModelSpec, Model] = {}
        self._tickets = itertools.count()
        self._awaiting_grant: dict[int, asyncio.Future[Grant]] = {}
        self.stopped = False

    def conversation(
        self, spec: ModelSpec, label: str, script: Script | None, priority: int
    ) -> Ask:
        history = _History(spec, label)

        async def ask(request: Request) -> Reply:
            if self.stopped:
                raise Unscored("interrupted")
            if spec.api == "control":
                assert script, "items that no control can play are skipped"
                return Reply(script(spec.sent_name, request.messages))
            key, input_tokens = history.extend(request)
            stored = self._config.stored.pop(key, None)  # each is wanted once, and they are large
            if stored and _is_reusable(spec, stored):
                self._send(Reuse(stored))
                return replace(stored.reply, reused=True)
            return await self._pay_for(spec, replace(request, priority=priority), key, input_tokens)

        return ask

    async def _pay_for(
        self, spec: ModelSpec, request: Request, key: str, input_tokens: int
    ) -> Reply:
        ticket, model = next(self._tickets), spec.info.fingerprint
        reservation = Reserve(ticket, model, input_tokens, request.priority)
        meter = _Meter(self, key, reservation, self._send)
        finished = None
        try:
            reply = await self._complete(spec, request, meter)
            self._fill_in_counts(spec, reply, input_tokens)
            why_not = _why_unusable(spec, reply, meter.max_output)
            finished = StoredCall(key, time.time(), model, reply, usable=not why_not)
        finally:
            self._send(Settle(ticket, model, finished))
        if why_not:
            raise why_not
        return reply

    async def _complete(self, spec: ModelSpec, request: Request, meter: Meter) -> Reply:
        try:
            return await self._model(spec).complete(request, meter)
        except Unscored:
            raise
        except Exception as error:  # noqa: BLE001 - not the model's failure, and it may hold a key
            said = one_line(spec.redactor(f"{type(error).__name__}: {error}"), 240)
            detail = f"The {spec.role} {spec.name} could not be called ({said})"
            raise Unscored("provider_error", detail) from None

    def _fill_in_counts(self, spec: ModelSpec, reply: Reply, input_tokens: int) -> None:
        if reply.finish in ("blocked", "context_full") or reply.input_tokens or reply.output_tokens:
            return
        if spec.owns_loop:
            return
        if not reply.lost_call:  # that came as an error, which never has counts
            self.note(f"The {spec.role} reports no token counts, so they are estimates.")
        reply.estimated = True
        reply.input_tokens = input_tokens
        written = [portable(reply.message), reply.reasoning] if reply.reasoning else reply.message
        reply.output_tokens = len(to_json(written)) // CHARACTERS_PER_TOKEN

    async def grant_for(self, reservation: Reserve) -> Grant:
        if not self._config.capped:
            return Grant(reservation.ticket, granted=True)
        answer: asyncio.Future[Grant] = asyncio.get_running_loop().create_future()
        self._awaiting_grant[reservation.ticket] = answer
        self._send(reservation)
        grant = await answer
        if not grant.granted:
            raise Unscored("budget_spent")
        return grant

    def receive(self, order: EngineOrder) -> None:
        if isinstance(order, StopPaying):
            self._traffic.stop_all(Unscored("disk_full", order.detail))
            return
        answer = self._awaiting_grant.pop(order.ticket)
        if not answer.cancelled():
            answer.set_result(order)

    def note(self, text: str) -> None:
        self._send(Note(text))

    def _model(self, spec: ModelSpec) -> Model:
        if spec not in self._models:
            with long_lived():
                self._models[spec] = self._connect(spec)
        return self._models[spec]

    def _connect(self, spec: ModelSpec) -> Model:
        # Each import is slow, and a run seldom needs more than one.
        if spec.owns_loop:
            from pytest_instrumental.models.agents.own_loop import OwnLoopModel

            return OwnLoopModel(spec, self._traffic)
        if spec.api == "agent":
            from pytest_instrumental.models.agents.by_turn import ByTurnModel

            return ByTurnModel(spec, self._traffic)
        if spec.api == "local":
            from pytest_instrumental.models.local import LocalModel

            return LocalModel(spec, self._traffic)
        from pytest_instrumental.models.http import HttpModel

        return HttpModel(spec, self._traffic, self.note)

    async def close(self) -> None:
        for model in self._models.values():
            await model.close()


def _is_reusable(spec: ModelSpec, stored: StoredCall) -> bool:
    is_its_own = stored.model == spec.info.fingerprint
    return stored.usable and is_its_own and not _is_another_models(spec, stored.reply)


def _is_another_models(spec: ModelSpec, reply: Reply) -> bool:
    came_as_an_error = reply.finish in ("blocked", "context_full") or reply.lost_call
    if came_as_an_error and not reply.served:
        return False
    return not spec.info.may_be_served_by(reply.served)


def _why_unusable(spec: ModelSpec, reply: Reply, our_cap: int | None) -> Unscored | None:
    """Why a reply is not this model's own whole attempt, so that --resume may ask again."""
    if _is_another_models(spec, reply):
        served = one_line(reply.served, 80) or "a model with no name"
        return Unscored("other_model", f"{served} answered, against --{spec.role}-served")
    usual_cap = token_cap(spec.info) or LONG_REPLY
    if reply.finish == "cut_off" and our_cap and our_cap < usual_cap:
        return Unscored("budget_spent", "in the middle of a reply")
    return None

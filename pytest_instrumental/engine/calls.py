"""The way of every call: reuse a stored reply, or get leave to spend, call and have it booked."""

import asyncio
import hashlib
import itertools
import time
from collections.abc import Callable, Mapping
from typing import Any

from pydantic_core import to_json

from pytest_instrumental.engine.cases import Ask, Script
from pytest_instrumental.errors import Unscored
from pytest_instrumental.garbage import long_lived
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN, Model, Reply, Request
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import Traffic

Send = Callable[[dict[str, Any]], None]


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


class Caller:
    def __init__(
        self, traffic: Traffic, stored: Mapping[str, dict[str, Any]], capped: bool, send: Send
    ) -> None:
        self._traffic = traffic
        self._stored = stored
        self._capped = capped
        self._send = send
        self._models: dict[ModelSpec, Model] = {}
        self._tickets = itertools.count()
        self._awaiting_leave: dict[int, asyncio.Future[bool]] = {}
        self.stopped = False

    def conversation(self, spec: ModelSpec, label: str, script: Script | None) -> Ask:
        history = _History(spec, label)

        async def ask(request: Request) -> Reply:
            if self.stopped:
                raise Unscored("interrupted")
            if spec.api == "control":
                assert script, "items that no control can play are skipped"
                return Reply(script(spec.sent_name, request.messages))
            key, input_tokens = history.extend(request)
            if entry := self._stored.get(key):
                self._send({"type": "reused", "entry": entry})
                return Reply(**entry["reply"])
            return await self._pay_for(spec, request, key, input_tokens)

        return ask

    async def _pay_for(self, spec: ModelSpec, request: Request, key: str, size: int) -> Reply:
        ticket, model, entry = next(self._tickets), spec.info.fingerprint, None
        if self._capped:
            leave = self._awaiting_leave[ticket] = asyncio.get_running_loop().create_future()
            wish = {"model": model, "input_tokens": size, "priority": request.priority}
            self._send({"type": "reserve", "ticket": ticket, **wish})
            if not await leave:
                raise Unscored("budget_spent")
        try:
            reply = await self._model(spec).complete(request)
            answered = reply.finish in ("complete", "cut_off")
            if answered and not (reply.input_tokens or reply.output_tokens):
                self._note(f"The {spec.role} reports no token counts, so they are estimates.")
                reply.input_tokens = size
                reply.output_tokens = len(to_json(reply.message)) // CHARACTERS_PER_TOKEN
            entry = {"call": key, "at": time.time(), "model": model, "reply": vars(reply)}
            return reply
        finally:
            self._send({"type": "settle", "ticket": ticket, "entry": entry})

    def granted(self, ticket: int, granted: bool) -> None:
        if not (leave := self._awaiting_leave.pop(ticket)).cancelled():
            leave.set_result(granted)

    def _note(self, text: str) -> None:
        self._send({"type": "note", "text": text})

    def _model(self, spec: ModelSpec) -> Model:
        if spec not in self._models:
            with long_lived():
                self._models[spec] = self._connect(spec)
        return self._models[spec]

    def _connect(self, spec: ModelSpec) -> Model:
        # Each import is slow, and a run seldom needs more than one.
        if spec.api == "agent":
            from pytest_instrumental.models.agent import AgentModel

            return AgentModel(spec, self._traffic)
        if spec.api == "local":
            from pytest_instrumental.models.local import LocalModel

            return LocalModel(spec, self._traffic)
        from pytest_instrumental.models.http import HttpModel

        return HttpModel(spec, self._traffic, self._note)

    async def close(self) -> None:
        for model in self._models.values():
            await model.close()

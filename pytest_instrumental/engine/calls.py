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
    Grant,
    Note,
    Reserve,
    Reuse,
    SendEvent,
    Settle,
    StoredCall,
)
from pytest_instrumental.errors import Unscored
from pytest_instrumental.garbage import long_lived
from pytest_instrumental.models.messages import CHARACTERS_PER_TOKEN, Model, Reply, Request
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import Traffic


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
            if stored := self._config.stored.get(key):
                self._send(Reuse(stored))
                return stored.reply
            return await self._pay_for(spec, replace(request, priority=priority), key, input_tokens)

        return ask

    async def _pay_for(
        self, spec: ModelSpec, request: Request, key: str, input_tokens: int
    ) -> Reply:
        ticket = next(self._tickets)
        if self._config.capped:
            await self._reserve(
                Reserve(ticket, spec.info.fingerprint, input_tokens, request.priority)
            )
        finished = None
        try:
            reply = await self._model(spec).complete(request)
            answered = reply.finish in ("complete", "cut_off")
            if answered and not (reply.input_tokens or reply.output_tokens):
                self._note(f"The {spec.role} reports no token counts, so they are estimates.")
                reply.input_tokens = input_tokens
                reply.output_tokens = len(to_json(reply.message)) // CHARACTERS_PER_TOKEN
            finished = StoredCall(key, time.time(), spec.info.fingerprint, reply)
            return reply
        finally:
            self._send(Settle(ticket, finished))

    async def _reserve(self, reserve: Reserve) -> None:
        answer = asyncio.get_running_loop().create_future()
        self._awaiting_grant[reserve.ticket] = answer
        self._send(reserve)
        grant = await answer
        if not grant.granted:
            raise Unscored("budget_spent")

    def receive(self, grant: Grant) -> None:
        answer = self._awaiting_grant.pop(grant.ticket)
        if not answer.cancelled():
            answer.set_result(grant)

    def _note(self, text: str) -> None:
        self._send(Note(text))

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

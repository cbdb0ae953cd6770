"""A user's own function in the place of a model."""

import asyncio
import copy
import inspect
import json
import threading
from concurrent.futures import Future
from typing import Any

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models import chat_api
from pytest_instrumental.models.messages import Meter, Reply, Request, assistant
from pytest_instrumental.models.specs import Agent, ModelSpec
from pytest_instrumental.models.traffic import Traffic


class AgentModel:
    """A `Model` that calls the function once for each turn: a plain one on a thread of its own."""

    def __init__(self, spec: ModelSpec, traffic: Traffic) -> None:
        assert spec.agent
        self._agent: Agent = spec.agent
        self._spec = spec
        self._traffic = traffic
        self._redact = spec.redactor
        self._takes_tools = "tools" in inspect.signature(self._agent).parameters

    async def complete(self, request: Request, meter: Meter) -> Reply:
        if request.tools and not self._takes_tools:
            detail = f"The function for {self._spec.name} has no `tools` parameter"
            raise Unscored("provider_error", detail)
        await meter.reserve()
        async with self._traffic.admit(self._spec, request.priority):
            return await self._reply_to(request)

    async def _reply_to(self, request: Request) -> Reply:
        tools = {"tools": copy.deepcopy(list(request.tools))} if self._takes_tools else {}
        try:
            async with asyncio.timeout(self._spec.options.timeout):
                answer = await self._call(copy.deepcopy(list(request.messages)), **tools)
            message = answer if isinstance(answer, dict) else assistant(answer)
            body = json.loads(json.dumps({"choices": [{"message": message}]}))
            reply = chat_api.read_reply(body, len(request.messages))
        except BaseException as error:  # their code can raise anything, sys.exit and skips too
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            detail = self._redact(f"The function for {self._spec.name} raised {error!r}")
            raise Unscored("provider_error", detail) from None
        reply.message = self._redact.scrub(reply.message)
        reply.reasoning = self._redact.scrub(reply.reasoning)
        return reply

    async def _call(self, *args: Any, **kwargs: Any) -> Any:
        if inspect.iscoroutinefunction(self._agent):
            return await self._agent(*args, **kwargs)
        outcome: Future[Any] = Future()
        outcome.set_running_or_notify_cancel()

        def work() -> None:
            try:
                outcome.set_result(self._agent(*args, **kwargs))
            except BaseException as error:  # noqa: BLE001 - raised again in `complete`
                outcome.set_exception(RuntimeError(repr(error)))

        # A daemon, unlike a pool's thread, cannot keep an interrupted run from ending.
        threading.Thread(target=work, daemon=True).start()
        answer = await asyncio.wrap_future(outcome)
        return await answer if inspect.isawaitable(answer) else answer

    async def close(self) -> None:
        pass

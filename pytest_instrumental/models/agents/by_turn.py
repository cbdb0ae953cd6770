"""A user's function that gives one reply at a time, as a model does."""

import asyncio
import copy
import inspect
import json
from typing import Any

from pytest_instrumental.errors import Unscored
from pytest_instrumental.models import chat_api
from pytest_instrumental.models.agents.task import trace_as_text
from pytest_instrumental.models.agents.threads import on_a_thread
from pytest_instrumental.models.messages import Meter, Reply, Request, assistant
from pytest_instrumental.models.specs import ModelSpec, TurnFunction
from pytest_instrumental.models.traffic import Traffic


class ByTurnModel:
    """A `Model` that calls the function once for each turn: a plain one on a thread of its own."""

    def __init__(self, spec: ModelSpec, traffic: Traffic) -> None:
        assert callable(spec.agent)
        self._agent: TurnFunction = spec.agent
        self._spec = spec
        self._traffic = traffic
        self._redact = spec.redactor
        self._takes_tools = "tools" in inspect.signature(self._agent).parameters

    async def complete(self, request: Request, meter: Meter) -> Reply:
        if request.tools and not self._takes_tools:
            detail = f"The function for {self._spec.name} has no `tools` parameter"
            raise Unscored("provider_error", detail)
        await meter.reserve()
        async with self._traffic.admit(self._spec, request):
            return await self._reply_to(request)

    async def _reply_to(self, request: Request) -> Reply:
        tools = {"tools": copy.deepcopy(list(request.tools))} if self._takes_tools else {}
        try:
            async with asyncio.timeout(self._spec.options.timeout):
                answer = await self._call(copy.deepcopy(list(request.messages)), **tools)
            message = dict(answer) if isinstance(answer, dict) else assistant(answer)
            trace = trace_as_text(message.pop("trace", None))
            body = json.loads(json.dumps({"choices": [{"message": message}]}))
            reply = chat_api.read_reply(body, len(request.messages))
        except BaseException as error:  # their code can raise anything, sys.exit and skips too
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            detail = self._redact(f"The function for {self._spec.name} raised {error!r}")
            raise Unscored("provider_error", detail) from None
        reply.message = self._redact.scrub(reply.message)
        reply.reasoning = self._redact.scrub(reply.reasoning)
        reply.trace = self._redact.scrub(trace)
        return reply

    async def _call(self, *args: Any, **kwargs: Any) -> Any:
        if inspect.iscoroutinefunction(self._agent):
            return await self._agent(*args, **kwargs)
        answer, error = await on_a_thread(lambda: self._agent(*args, **kwargs))
        if error:
            raise RuntimeError(repr(error))
        return await answer if inspect.isawaitable(answer) else answer

    async def close(self) -> None:
        pass

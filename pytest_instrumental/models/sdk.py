"""One POST through a provider's own SDK, which writes the request and leaves the rest to us."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2

from pytest_instrumental.models.connections import Connections, authorization
from pytest_instrumental.models.direct import FIRST_MESSAGES_VERSION
from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.secrets import basic_login, openai_headers
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import ENGINE_THREAD
from pytest_instrumental.models.wire import Response

_OUTCOME = "instrumental"  # an extension of httpx2's response
_SAMPLING = ("temperature", "top_p", "top_k")


def _is_not_our_call(record: logging.LogRecord) -> bool:
    return record.threadName != ENGINE_THREAD


# They log whole URLs, keys and all, and pytest would put that in the terminal and in JUnit.
for _logger in ("httpx2", "openai._base_client", "anthropic._base_client"):
    logging.getLogger(_logger).addFilter(_is_not_our_call)


class _Client(httpx2.AsyncClient):
    """Sends through our connections, and carries what came of it past the SDK's own handling."""

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(transport=httpx2.AsyncBaseTransport(), trust_env=False)
        self.connections = Connections(spec)

    async def send(self, request: httpx2.Request, **_: Any) -> httpx2.Response:
        headers = {name.decode(): value.decode() for name, value in request.headers.raw}
        headers.pop("Accept-Encoding", None)  # aiohttp names those that it can read
        outcome: Response | Fault
        try:
            outcome = await self.connections.post(str(request.url), headers, request.content)
        except Fault as fault:
            outcome = fault
        return httpx2.Response(200, request=request, extensions={_OUTCOME: outcome})


class SdkTransport:
    """A `Transport`. An SDK is imported only here, and only when its provider is called."""

    def __init__(self, spec: ModelSpec) -> None:
        url = urlsplit(spec.url)
        self._http = _Client(spec)
        make, headers = _anthropic(spec) if spec.sdk == "anthropic" else _openai(spec)
        self._sdk = make(
            api_key=spec.key,
            base_url=url._replace(netloc=spec.host, query="").geturl(),
            default_query=dict(parse_qsl(url.query)),
            default_headers=headers | (authorization(spec) if basic_login(spec.url) else {}),
            max_retries=0,
            timeout=spec.options.timeout,
            http_client=self._http,
        )

    async def post(self, path: str, body: bytes) -> Response:
        carrier = await self._sdk.post(path, cast_to=httpx2.Response, content=body)
        outcome: Response | Fault = carrier.extensions[_OUTCOME]
        if isinstance(outcome, Fault):
            raise outcome
        return outcome

    async def close(self) -> None:
        await self._http.connections.close()


def _openai(spec: ModelSpec) -> tuple[Callable[..., Any], dict[str, Any]]:
    """What the SDK takes from the environment is for OpenAI, and must not go to Azure."""
    import openai

    if spec.key_variable == "OPENAI_API_KEY":
        return openai.AsyncOpenAI, {}
    return openai.AsyncOpenAI, dict.fromkeys(openai_headers(), openai.omit) | authorization(spec)


def _anthropic(spec: ModelSpec) -> tuple[Callable[..., Any], dict[str, Any]]:
    """The SDK's own version of the API refuses a temperature, even for a model that takes one."""
    import anthropic

    chosen = spec.parameters | (spec.options.extra_body or {})
    samples = any(name in chosen for name in _SAMPLING)
    headers = {"anthropic-version": FIRST_MESSAGES_VERSION} if samples else {}
    return partial(anthropic.AsyncAnthropic, open_telemetry=False), headers

"""One POST through the openai SDK, for OpenAI's and Azure's own API. Nothing else imports it."""

import logging
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai

from pytest_instrumental.models.connections import (
    CONNECT_TIMEOUT,
    KEEP_ALIVE,
    LARGE_BODY,
    authorization,
    one_attempt,
    trusted_certificates,
)
from pytest_instrumental.models.secrets import basic_login, openai_headers
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import ENGINE_THREAD
from pytest_instrumental.models.wire import Response


def _is_not_our_call(record: logging.LogRecord) -> bool:
    return record.threadName != ENGINE_THREAD


# They log whole URLs, keys and all, and pytest would put that in the terminal and in JUnit.
for _logger in ("httpx2", "openai._base_client"):
    logging.getLogger(_logger).addFilter(_is_not_our_call)


class SdkTransport:
    """A `Transport`. What the SDK takes from the environment goes to OpenAI alone."""

    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        url = urlsplit(spec.url)
        headers: dict[str, Any] = {}
        if spec.key_variable != "OPENAI_API_KEY":
            headers = dict.fromkeys(openai_headers(), openai.omit)
        if headers or basic_login(spec.url):
            headers["Authorization"] = authorization(spec)
        self._client = openai.AsyncOpenAI(
            api_key=spec.key,
            base_url=url._replace(netloc=spec.host, query="").geturl(),
            default_query=dict(parse_qsl(url.query)),
            default_headers=headers,
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=CONNECT_TIMEOUT),
            http_client=openai.DefaultAioHttpClient(
                verify=trusted_certificates(),
                follow_redirects=False,
                limits=httpx2.Limits(max_connections=0, keepalive_expiry=KEEP_ALIVE),
            ),
        )

    async def post(self, path: str, body: bytes) -> Response:
        content: Any = body
        options: openai.RequestOptions = {}
        if len(body) > LARGE_BODY:
            content, options = _as_stream(body), {"headers": {"Content-Length": str(len(body))}}
        async with one_attempt(self._spec):
            try:
                response = await self._client.post(
                    path, cast_to=httpx2.Response, content=content, options=options
                )
            except openai.APIStatusError as error:
                response = error.response
        return Response(response.status_code, response.headers, response.text)

    async def close(self) -> None:
        await self._client.close()


async def _as_stream(body: bytes) -> AsyncIterator[bytes]:
    yield body

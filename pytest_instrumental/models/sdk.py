"""One POST through the openai SDK. Nothing else imports it."""

import asyncio
import logging
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import aiohttp
import httpx2
import openai

from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.secrets import Redactor, basic_login, openai_headers
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.traffic import ENGINE_THREAD
from pytest_instrumental.models.wire import Response
from pytest_instrumental.text.escaping import one_line

CONNECT_TIMEOUT = 5
_NEVER_SENT = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    aiohttp.ClientHttpProxyError,
    aiohttp.InvalidURL,
)
_trusted_certificates = cache(httpx2.create_ssl_context)  # slow to load


def _is_not_our_call(record: logging.LogRecord) -> bool:
    return record.threadName != ENGINE_THREAD


# They log whole URLs, keys and all, and pytest would put that in the terminal and in JUnit.
for _logger in ("httpx2", "openai._base_client"):
    logging.getLogger(_logger).addFilter(_is_not_our_call)


class SdkTransport:
    """A `Transport`. It undoes what the SDK takes from the environment for other hosts."""

    def __init__(self, spec: ModelSpec, redact: Redactor) -> None:
        self._timeout = spec.options.timeout
        self._redact = redact
        url = urlsplit(spec.url)
        headers: dict[str, Any] = {}
        if spec.key_variable != "OPENAI_API_KEY":
            headers = dict.fromkeys(openai_headers(), openai.omit)
            headers["Authorization"] = f"Bearer {spec.key}" if spec.key else openai.omit
        if login := basic_login(spec.url):
            headers["Authorization"] = f"Basic {login}"
        # The SDK lets a call go without a key only if the call itself leaves the header out.
        keyless = headers.get("Authorization") is openai.omit
        self._options: openai.RequestOptions = {"headers": headers} if keyless else {}
        self._client = openai.AsyncOpenAI(
            api_key=spec.key or "unused",  # or the SDK would read OPENAI_API_KEY
            base_url=url._replace(netloc=spec.host, query="").geturl(),
            default_query=dict(parse_qsl(url.query)),
            default_headers=headers,
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=CONNECT_TIMEOUT),
            http_client=openai.DefaultAioHttpClient(
                verify=_trusted_certificates(),
                follow_redirects=False,
                limits=httpx2.Limits(max_connections=0, keepalive_expiry=5),
            ),
        )

    async def post(self, path: str, body: bytes) -> Response:
        try:
            # The SDK's own time-out is for each read, so a reply that drips would never meet it.
            async with asyncio.timeout(self._timeout):
                response = await self._client.post(
                    path, cast_to=httpx2.Response, content=body, options=self._options
                )
        except openai.APIStatusError as error:
            response = error.response
        except TimeoutError:
            message = f"no reply within {self._timeout:g} s"
            raise Fault("transient", message, may_be_billed=True) from None
        except Exception as error:  # noqa: BLE001 - aiohttp's own errors get past the SDK
            raise self._connection_fault(error) from None
        return Response(response.status_code, response.headers, response.text)

    def _connection_fault(self, error: BaseException) -> Fault:
        causes = [error]
        while cause := causes[-1].__cause__:
            causes.append(cause)
        never_sent = any(isinstance(cause, _NEVER_SENT) for cause in causes)
        # The SDK's own error says only "Connection error".
        said = causes[1] if isinstance(error, openai.APIError) and causes[1:] else error
        words = one_line(self._redact(str(said) or type(said).__name__), 160)
        return Fault("unreachable", f"connection failed: {words}", may_be_billed=not never_sent)

    async def close(self) -> None:
        await self._client.close()

"""One POST through the openai SDK. Nothing else imports it."""

import asyncio
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai

from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.secrets import Redactor, basic_login, openai_headers
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.wire import Response
from pytest_instrumental.text.escaping import one_line

CONNECT_TIMEOUT = 5
_trusted_certificates = cache(httpx2.create_ssl_context)  # slow to load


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
            raise Fault("transient", f"no reply within {self._timeout:g} s") from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = self._redact(str(error.__cause__ or error))
            raise Fault("unreachable", f"connection failed: {one_line(cause, 160)}") from None
        return Response(response.status_code, response.headers, response.text)

    async def close(self) -> None:
        await self._client.close()

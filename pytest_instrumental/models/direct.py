"""One POST straight through aiohttp, for a server that is merely compatible with OpenAI's."""

import io
import urllib.request
from urllib.parse import parse_qsl, urlsplit

import aiohttp

from pytest_instrumental.models.connections import (
    CONNECT_TIMEOUT,
    KEEP_ALIVE,
    LARGE_BODY,
    authorization,
    one_attempt,
    trusted_certificates,
)
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.wire import Response

_LONGEST_HEADER = 2**16  # gateways send cookies and policies beyond the usual 8 kB


class DirectTransport:
    """A `Transport`. Of the environment it reads only the proxy and the certificates."""

    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        url = urlsplit(spec.url)
        self._base = url._replace(netloc=spec.host, query="", fragment="").geturl().rstrip("/")
        self._query = parse_qsl(url.query)
        self._proxy = _proxy_for(url.scheme, spec.host)
        headers = {
            "Content-Type": "application/json",
            "Accept": "application/json",
            "User-Agent": "pytest-instrumental",
        }
        if credentials := authorization(spec):
            headers["Authorization"] = credentials
        self._headers = headers
        uses_tls = "https" in (url.scheme, urlsplit(self._proxy or "").scheme)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                limit=0,
                keepalive_timeout=KEEP_ALIVE,
                ssl=trusted_certificates() if uses_tls else True,
            ),
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_TIMEOUT),
            max_line_size=_LONGEST_HEADER,
            max_field_size=_LONGEST_HEADER,
        )

    async def post(self, path: str, body: bytes) -> Response:
        async with one_attempt(self._spec):
            response = await self._session.post(
                self._base + path,
                params=self._query,
                data=io.BytesIO(body) if len(body) > LARGE_BODY else body,
                headers=self._headers,
                proxy=self._proxy,
                allow_redirects=False,
            )
            async with response:
                text = await response.text(errors="replace")
        return Response(response.status, response.headers, text)

    async def close(self) -> None:
        await self._session.close()


def _proxy_for(scheme: str, host: str) -> str | None:
    """Not aiohttp's own `trust_env`, which would also send logins from .netrc."""
    proxies = urllib.request.getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or urllib.request.proxy_bypass(host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"

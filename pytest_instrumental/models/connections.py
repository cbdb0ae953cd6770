"""The connections to one server, which every transport sends through."""

import asyncio
import io
import socket
from collections.abc import Mapping
from typing import Any

import aiohttp

from pytest_instrumental.files.network import own_certificates, proxy_for, trusting
from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.secrets import basic_login
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.wire import Response
from pytest_instrumental.text.escaping import one_line

_CONNECT_TIMEOUT = 5
_REUSE_WITHIN = 5  # seconds, after which servers such as uvicorn close an idle connection
# Gateways drop a connection after two to six quiet minutes, and a model may think for longer.
_PROBE_EVERY = 30
# aiohttp warns of a larger body in one piece, and many projects turn warnings into errors.
_LARGE_BODY = 2**20
_LONGEST_HEADER = 2**16  # gateways send cookies and policies beyond the usual 8 kB
_NEVER_SENT = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    aiohttp.ClientHttpProxyError,
    aiohttp.InvalidURL,
)


class Connections:
    """Of the environment they read only the proxy and the certificates, and no .netrc."""

    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._proxy = proxy_for(spec.url)
        uses_tls = any(url.lower().startswith("https:") for url in (spec.url, self._proxy or ""))
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                limit=0,
                keepalive_timeout=_REUSE_WITHIN,
                ssl=trusting(own_certificates()) if uses_tls else True,
                socket_factory=_socket_that_stays_alive,
            ),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=_CONNECT_TIMEOUT),
            max_line_size=_LONGEST_HEADER,
            max_field_size=_LONGEST_HEADER,
        )

    async def post(self, url: str, headers: Mapping[str, str], body: bytes) -> Response:
        """Every failure becomes a `Fault`. The time-out is for the whole, as a reply may drip."""
        timeout = self._spec.options.timeout
        try:
            async with asyncio.timeout(timeout) as deadline:
                response = await self._session.post(
                    url,
                    data=io.BytesIO(body) if len(body) > _LARGE_BODY else body,
                    headers=headers,
                    proxy=self._proxy,
                    allow_redirects=False,
                )
                async with response:
                    text = (await response.read()).decode("utf-8-sig", errors="replace")
        except Exception as error:  # noqa: BLE001 - none may reach the user unredacted
            if deadline.expired():
                message = f"no reply within {timeout:g} s"
                raise Fault("transient", message, may_be_billed=True) from None
            words = one_line(self._spec.redactor(str(error) or type(error).__name__), 160)
            was_sent = not isinstance(error, _NEVER_SENT)
            raise Fault(
                "unreachable", f"connection failed: {words}", may_be_billed=was_sent
            ) from None
        return Response(response.status, response.headers, text)

    async def close(self) -> None:
        await self._session.close()


def _socket_that_stays_alive(address: tuple[Any, ...]) -> socket.socket:
    made = socket.socket(*address[:3])
    made.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):  # the second is macOS's first
        if hasattr(socket, name):
            made.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _PROBE_EVERY)
    return made


def authorization(spec: ModelSpec) -> dict[str, str]:
    if login := basic_login(spec.url):
        return {"Authorization": f"Basic {login}"}
    return {"Authorization": f"Bearer {spec.key}"} if spec.key else {}

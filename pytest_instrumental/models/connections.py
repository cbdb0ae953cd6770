"""What the transports share: whom to trust, how long to wait, and what a failure means."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import aiohttp

from pytest_instrumental.models.faults import Fault
from pytest_instrumental.models.secrets import basic_login
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.text.escaping import one_line

CONNECT_TIMEOUT = 5
KEEP_ALIVE = 5  # seconds, after which servers such as uvicorn close an idle connection
# aiohttp warns of a larger body in one piece, and many projects turn warnings into errors.
LARGE_BODY = 2**20
_NEVER_SENT = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    aiohttp.ClientHttpProxyError,
    aiohttp.InvalidURL,
)


@cache
def trusted_certificates() -> ssl.SSLContext:
    """The system's, or those of SSL_CERT_FILE. They are slow to load."""
    import httpx2

    return httpx2.create_ssl_context()


def authorization(spec: ModelSpec) -> str | None:
    if login := basic_login(spec.url):
        return f"Basic {login}"
    return f"Bearer {spec.key}" if spec.key else None


@asynccontextmanager
async def one_attempt(spec: ModelSpec) -> AsyncIterator[None]:
    """Turns every failure into a `Fault`. The time-out is for the whole, as a reply may drip."""
    try:
        async with asyncio.timeout(spec.options.timeout) as deadline:
            yield
    except Exception as error:  # noqa: BLE001 - none may reach the user unredacted
        if deadline.expired():
            message = f"no reply within {spec.options.timeout:g} s"
            raise Fault("transient", message, may_be_billed=True) from None
        raise _connection_fault(error, spec) from None


def _connection_fault(error: BaseException, spec: ModelSpec) -> Fault:
    causes = [error]
    while cause := causes[-1].__cause__:
        causes.append(cause)
    never_sent = any(isinstance(cause, _NEVER_SENT) for cause in causes)
    # An SDK's own error says only "Connection error".
    said = next((cause for cause in causes if isinstance(cause, aiohttp.ClientError)), causes[-1])
    words = one_line(spec.redactor(str(said) or type(said).__name__), 160)
    return Fault("unreachable", f"connection failed: {words}", may_be_billed=not never_sent)

"""One POST with no SDK, for a server that is merely compatible with OpenAI's or Anthropic's."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from pytest_instrumental.models.connections import Connections, authorization
from pytest_instrumental.models.specs import ModelSpec
from pytest_instrumental.models.wire import Response

FIRST_MESSAGES_VERSION = "2023-06-01"  # every server knows it, and it allows a temperature


class DirectTransport:
    """A `Transport`."""

    def __init__(self, spec: ModelSpec) -> None:
        url = urlsplit(spec.url)
        self._base = url._replace(netloc=spec.host, query="", fragment="").geturl().rstrip("/")
        self._query = f"?{urlencode(parse_qsl(url.query))}" if url.query else ""
        self._headers = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
            "User-Agent": "pytest-instrumental",
            **authorization(spec),
        }
        if spec.api == "messages":
            self._headers["anthropic-version"] = FIRST_MESSAGES_VERSION
        if spec.api == "messages" and spec.key:
            self._headers["x-api-key"] = spec.key
        self._connections = Connections(spec)

    async def post(self, path: str, body: bytes) -> Response:
        return await self._connections.post(self._base + path + self._query, self._headers, body)

    async def close(self) -> None:
        await self._connections.close()

"""The two halves of a call over HTTP: what the bodies look like, and how they travel."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from pytest_instrumental.models.messages import Reply, Request
from pytest_instrumental.models.quirks import Quirks
from pytest_instrumental.models.specs import ModelSpec


class WireFormat(Protocol):
    """An API's request and reply bodies. A module with these names is one."""

    PATH: str
    NEEDS_A_CAP: bool

    def token_cap_field(self, quirks: Quirks) -> str:
        """The field that limits the length of a reply."""

    def parameter_fields(self, spec: ModelSpec, quirks: Quirks) -> dict[str, Any]:
        """The fields that are the same in every request."""

    def request_fields(
        self, spec: ModelSpec, request: Request, quirks: Quirks
    ) -> dict[str, Any]: ...

    def stream_fields(self, fields: dict[str, Any], quirks: Quirks) -> dict[str, Any]:
        """What asks for a stream, if a request with these fields should."""

    def join_stream(self, events: list[dict[str, Any]]) -> dict[str, Any]:
        """The body that would have come without a stream. Raises if it broke off."""

    def read_reply(self, body: dict[str, Any], turn: int) -> Reply:
        """Raises if the body is no reply. `turn` keeps any ids that we make up apart."""


class Response(NamedTuple):
    """An HTTP response, whatever its status."""

    status: int
    headers: Mapping[str, str]
    text: str


class Transport(Protocol):
    """Sends a body once. Retries, admission and redaction are `HttpModel`'s."""

    async def post(self, path: str, body: bytes) -> Response:
        """Raises `Fault` if no response came."""

    async def close(self) -> None: ...

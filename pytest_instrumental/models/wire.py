"""The two halves of a call over HTTP: what the bodies look like, and how they travel."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from pytest_instrumental.models.messages import Reply, Request
from pytest_instrumental.models.specs import ModelSpec


class WireFormat(Protocol):
    """An API's request and reply bodies. A module with these names is one."""

    PATH: str

    def token_cap_field(self, spec: ModelSpec) -> str:
        """The field that limits the length of a reply."""

    def parameter_fields(self, spec: ModelSpec) -> dict[str, Any]:
        """The fields that are the same in every request."""

    def request_fields(self, spec: ModelSpec, request: Request) -> dict[str, Any]: ...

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

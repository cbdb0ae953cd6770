"""Serves every open episode's tools on one loopback port, each at a path that cannot be guessed."""

import contextlib
import json
import re
import secrets
import socket
from typing import Any
from urllib.parse import urlsplit

import mcp_types
import uvicorn
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from pytest_instrumental.models.agents.attendance import Attendance, TaskClosed
from pytest_instrumental.models.agents.mcp_names import HOST, SERVER_NAME
from pytest_instrumental.models.agents.task import as_json

_ATTENDANCE, _WAS_HANDLED = "instrumental.attendance", "instrumental.handled"  # in an ASGI scope
_LONGEST_REFUSED_BODY = 100_000
_KEEP_ALIVE_SECONDS = 3600  # a client that finds its connection closed may not send a call again


class ToolServer:
    """It listens from the start, and answers once `serve` runs. The SDK checks no arguments."""

    def __init__(self) -> None:
        self._socket = socket.create_server((HOST, 0), backlog=2048)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._open: dict[str, Attendance] = {}  # by path
        self._mcp: Server[Any] = Server(
            SERVER_NAME,
            version="1",
            on_list_tools=_list_tools,
            on_call_tool=_call_tool,
            get_tool_input_schema=lambda name: None,
        )
        self._app = self._mcp.streamable_http_app(
            streamable_http_path="/{episode}/mcp", stateless_http=True, json_response=True
        )

    def open(self, attendance: Attendance) -> str:
        """Returns the episode's URL. It is safe on any thread."""
        path = f"/{secrets.token_hex(16)}/mcp"
        self._open[path] = attendance
        return f"http://{HOST}:{self._socket.getsockname()[1]}{path}"

    def close(self, url: str) -> None:
        del self._open[urlsplit(url).path]

    async def serve(self) -> None:
        """Until it is cancelled."""
        config = uvicorn.Config(
            self._handle,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=0,
        )
        server = uvicorn.Server(config)
        async with self._mcp.session_manager.run():
            try:
                await server.serve([self._socket])
            finally:
                for listener in getattr(server, "servers", ()):
                    listener.close()
                for connection in list(server.server_state.connections):
                    connection.shutdown()
                self._socket.close()

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        attendance = self._open.get(scope["path"].removesuffix("/"))
        if not attendance:
            await Response(status_code=404)(scope, receive, send)
            return
        attendance.connected = True
        scope[_ATTENDANCE], body = attendance, bytearray()

        async def receive_and_keep() -> Message:
            message = await receive()
            body.extend(message.get("body", b"")[: _LONGEST_REFUSED_BODY - len(body)])
            return message

        async def send_once_noted(message: Message) -> None:
            if message["type"] == "http.response.start" and not scope.get(_WAS_HANDLED):
                text = body.decode(errors="replace")
                was_too_large = message["status"] == 413
                if was_too_large or re.search(r"tools\\?/call", text):
                    _note_a_refused_call(attendance, text)
            await send(message)

        await self._app(scope, receive_and_keep, send_once_noted)


async def _list_tools(
    context: ServerRequestContext[Any], params: object
) -> mcp_types.ListToolsResult:
    assert context.request
    tools = [
        mcp_types.Tool(
            name=tool["name"], description=tool["description"], input_schema=tool["parameters"]
        )
        for tool in context.request.scope[_ATTENDANCE].tools
    ]
    return mcp_types.ListToolsResult(tools=tools)


async def _call_tool(
    context: ServerRequestContext[Any], params: mcp_types.CallToolRequestParams
) -> mcp_types.CallToolResult:
    """An obstacle is an ordinary result, as some clients give up after a few errors."""
    assert context.request
    scope = context.request.scope
    scope[_WAS_HANDLED] = True
    try:
        text = scope[_ATTENDANCE].call(params.name, as_json(params.arguments or {}))
    except TaskClosed:
        text = "Error: this work is closed."
    return mcp_types.CallToolResult(content=[mcp_types.TextContent(type="text", text=text)])


def _note_a_refused_call(attendance: Attendance, body: str) -> None:
    """The SDK has refused it, and it is an attempt all the same."""
    tool, arguments = "", body
    with contextlib.suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"params": {"name": str(tool), "arguments": given}}:
                arguments = given if isinstance(given, str) else as_json(given)
    with contextlib.suppress(TaskClosed):
        attendance.call(tool, arguments, whole=False)

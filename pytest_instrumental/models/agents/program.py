"""Runs an agent's program: one process tree and one empty folder for each episode."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import psutil

from pytest_instrumental.models.agents import processes
from pytest_instrumental.models.agents.attendance import MOST_TEXT, Attendance
from pytest_instrumental.models.agents.command import MCP_CONFIG, MCP_URL, TRACE_FILE, Command
from pytest_instrumental.models.agents.mcp_names import HOST, SERVER_NAME

_ERROR_OUTPUT_KEPT = 64_000  # bytes, from its end
_SECONDS_FOR_LAST_OUTPUT = 2
# Ours, pytest's and pytest-cov's, and the shell's that name pytest or the project's folder.
_HIDDEN_PREFIXES = ("INSTRUMENTAL_", "PYTEST_", "COV_CORE_")
_HIDDEN_NAMES = ("_", "OLDPWD")


class _Output(asyncio.SubprocessProtocol):
    """A child may hold the pipes open after the program has exited, so those are two events."""

    def __init__(self) -> None:
        self.words = bytearray()
        self.errors = bytearray()
        self.over = asyncio.Event()  # it has exited, or written too much
        self.all_read = asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == 2:
            self.errors += data
            del self.errors[:-_ERROR_OUTPUT_KEPT]
        elif len(self.words) <= MOST_TEXT:
            self.words += data
        else:
            self.over.set()

    def process_exited(self) -> None:
        self.over.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.all_read.set()


class ProgramRunner:
    """Its episodes' folders are under one root, which a second process clears if this one dies."""

    def __init__(self, command: Command) -> None:
        self._command = command
        self._root = Path(tempfile.mkdtemp()).resolve()
        self._cleaner = subprocess.Popen(
            [sys.executable, "-P", processes.__file__],
            env=os.environ | {"FOLDER": str(self._root)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    async def run(self, attendance: Attendance, serve_tools: Callable[[], str]) -> str | None:
        """Returns what went wrong, if anything."""
        folder = Path(tempfile.mkdtemp(dir=self._root))
        try:
            arguments = self._arguments(folder, serve_tools)
            failure = await self._run_in(folder, arguments, attendance)
            if (folder / "trace").is_dir():
                return failure or f"made a folder of {TRACE_FILE}, which should be a file"
            return failure
        except OSError as error:
            return f"could not be started ({error.strerror})"
        finally:
            attendance.trace = _trace_in(folder)
            shutil.rmtree(folder, ignore_errors=True)

    def _arguments(self, folder: Path, serve_tools: Callable[[], str]) -> list[str]:
        values = {TRACE_FILE: str(folder / "trace")}
        if self._command.uses_mcp:
            url, config = serve_tools(), folder / "mcp.json"
            servers = {SERVER_NAME: {"type": "http", "url": url}}
            config.write_text(json.dumps({"mcpServers": servers}))
            values |= {MCP_URL: url, MCP_CONFIG: str(config)}
        arguments = list(self._command.arguments)
        for placeholder, value in values.items():
            arguments = [argument.replace(placeholder, value) for argument in arguments]
        return arguments

    async def _run_in(
        self, folder: Path, arguments: list[str], attendance: Attendance
    ) -> str | None:
        (work := folder / "work").mkdir()
        older = set(psutil.pids())
        with tempfile.TemporaryFile() as text:  # unlike a pipe, it need not be read
            text.write(f"{attendance.instructions}\n\n{attendance.prompt}\n".encode())
            text.seek(0)
            transport, output = await asyncio.get_running_loop().subprocess_exec(
                _Output,
                *arguments,
                stdin=text,
                cwd=work,
                env=_environment(work),
                start_new_session=True,
            )
        try:
            await output.over.wait()
            code = transport.get_returncode()
        finally:
            processes.end_processes(folder, older, session=transport.get_pid())
            is_all_read = await _is_set_in_time(output.all_read)
            transport.close()
            attendance.last_words = output.words.decode(errors="replace").strip()
            attendance.error_output = output.errors.decode(errors="replace")
        if len(output.words) > MOST_TEXT:
            return f"wrote over {MOST_TEXT:,} bytes"
        if code:
            return f"exited with {code}" if code > 0 else f"was killed by signal {-code}"
        return None if is_all_read else "left a process running that still holds its output"

    def close(self) -> None:
        if any(self._root.iterdir()):  # an episode was stopped while it was starting
            processes.end_processes(self._root, older=())
        shutil.rmtree(self._root, ignore_errors=True)
        self._cleaner.kill()
        self._cleaner.communicate()


async def _is_set_in_time(event: asyncio.Event) -> bool:
    try:
        return await asyncio.wait_for(event.wait(), _SECONDS_FOR_LAST_OUTPUT)
    except TimeoutError:
        return False


def _environment(folder: Path) -> dict[str, str]:
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(_HIDDEN_PREFIXES) and name not in _HIDDEN_NAMES
    }
    if any(name.lower() in ("http_proxy", "all_proxy") for name in environment):
        direct = environment.get("no_proxy") or environment.get("NO_PROXY")
        if direct != "*":
            direct = f"{direct},{HOST}" if direct else HOST
            environment |= {"no_proxy": direct, "NO_PROXY": direct}
    return environment | {"PWD": str(folder), processes.FOLDER_VARIABLE: str(folder)}


def _trace_in(folder: Path) -> str:
    """One byte past the limit is enough to refuse it."""
    if not (path := folder / "trace").is_file():
        return ""
    with path.open("rb") as file:
        return file.read(MOST_TEXT + 1).decode(errors="replace")

"""Reads --agent-command."""

import os
import re
import shlex
import shutil
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self

from pytest_instrumental.errors import SetupError
from pytest_instrumental.hashing import digest
from pytest_instrumental.text.escaping import one_line

MCP_URL, MCP_CONFIG, TRACE_FILE = "{mcp_url}", "{mcp_config}", "{trace_file}"
NEEDS_THE_EXTRA = (
    "Tools over MCP need the `mcp` extra. In a clone of pytest-instrumental:\n"
    '  pip install ".[mcp]"'
)
_LIKE_A_PLACEHOLDER = re.compile(r"(?<!\$){ ?(?:mcp|trace)[\w-]* ?}", re.I)
_SHELL_OPERATOR = re.compile(r"\|\|?|&&?|<|\d?>>?|2>&1|\d?>/\S+")


class Command(NamedTuple):
    """A program and its arguments, which may hold a key. `hash` is of the command as typed."""

    arguments: tuple[str, ...]
    hash: str

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            typed = shlex.split(text.replace("\\\n", " "))
        except ValueError as error:
            raise SetupError(f"--agent-command cannot be split: {str(error).lower()}.") from None
        if re.match(r"\w+=", typed[0]) or any(map(_SHELL_OPERATOR.fullmatch, typed)):
            raise SetupError(
                "No shell runs --agent-command. For a variable, begin with `env`. For a pipe or a "
                "redirection, write a script."
            )
        for found in _LIKE_A_PLACEHOLDER.findall(text):
            if found not in (MCP_URL, MCP_CONFIG, TRACE_FILE):
                raise SetupError(
                    f"--agent-command has {found}. Use {MCP_URL}, {MCP_CONFIG} or {TRACE_FILE}."
                )
        program = os.path.expanduser(typed[0])  # noqa: PTH111 - a Path would drop "./"
        found = shutil.which(program) or shutil.which(f"./{program}")
        if found:
            program = str(Path(found).absolute())
        return cls((program, *map(_from_the_users_folder, typed[1:])), digest(typed))

    def has(self, placeholder: str) -> bool:
        return any(placeholder in argument for argument in self.arguments)

    @property
    def uses_mcp(self) -> bool:
        return self.has(MCP_URL) or self.has(MCP_CONFIG)

    def check_ready(self) -> None:
        if not shutil.which(self.arguments[0]):
            name = one_line(self.arguments[0], 80)
            raise SetupError(f"--agent-command: {name} is not found, or is not executable.")
        if self.uses_mcp and not find_spec("mcp"):
            raise SetupError(NEEDS_THE_EXTRA)


def _from_the_users_folder(argument: str) -> str:
    """The program runs elsewhere, so a path, also after `--name=`, is made absolute."""
    name, equals, value = argument.partition("=")
    if equals and (path := _existing(value)):
        return f"{name}={path}"
    return _existing(argument) or argument


def _existing(text: str) -> str | None:
    """A bare word such as `run` is more likely a subcommand than the folder of that name."""
    path = os.path.expanduser(text)  # noqa: PTH111 - as for the next, a Path raises on odd text
    is_a_folder = os.path.isdir(path) and re.search(r"[./]", text)  # noqa: PTH112
    if is_a_folder or os.path.isfile(path):  # noqa: PTH113
        return os.path.join(Path.cwd(), path)  # noqa: PTH118 - which keeps a last slash
    return None

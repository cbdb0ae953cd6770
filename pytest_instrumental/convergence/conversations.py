"""Reads a scenario's `system`, `messages` and `prompt` into one conversation."""

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import parse_json
from pytest_instrumental.text.escaping import clean

_ROLES = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
}
_LIST_OF_MESSAGES = re.compile(r"""\s*\[\s*\{.*?["'“]role["'”]\s*:""", re.S)


class Turn(NamedTuple):
    """One message of a scenario, before its last."""

    role: str
    content: str


class Opening(NamedTuple):
    """All that a scenario sends. `prompt` is the user's last message."""

    prompt: str
    system: str = ""
    earlier: tuple[Turn, ...] = ()


def read_opening(cells: Mapping[str, str], where: str) -> Opening:
    prompt, own_system = cells.get("prompt", ""), cells.get("system", "")
    turns = _read_turns(cells["messages"], where) if "messages" in cells else []
    if _LIST_OF_MESSAGES.match(prompt):
        if turns:
            raise SetupError(f"{where}: both 'prompt' and 'messages' are a conversation. Keep one.")
        turns = _read_turns(prompt, where)
    elif prompt and turns[-1:] != [Turn("user", prompt)]:
        if turns and turns[-1].role == "user":
            raise SetupError(
                f"{where}: 'messages' ends with the user's turn, and 'prompt' is another. Keep one."
            )
        turns.append(Turn("user", prompt))

    systems = [own_system] if own_system else []
    while turns and turns[0].role == "system":
        systems.append(turns.pop(0).content)
    if own_system and set(systems) != {own_system}:
        raise SetupError(f"{where}: 'system' and the conversation each have a system prompt.")
    if not turns or turns[-1].role != "user":
        raise SetupError(f"{where}: the conversation must end with the user's turn.")
    *earlier, last = turns
    return Opening(last.content, "\n\n".join(dict.fromkeys(systems)), tuple(earlier))


def _read_turns(text: str, where: str) -> list[Turn]:
    try:
        messages = parse_json(text, f"{where}, in the conversation")
    except SetupError as not_json:
        try:
            messages = ast.literal_eval(text.strip())  # as pandas writes a list into a cell
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise not_json from None
    if not isinstance(messages, list):
        raise SetupError(f"{where}: 'messages' must be a list, each with a role and content.")
    return [_turn(each, f"{where}, message {number}") for number, each in enumerate(messages, 1)]


def _turn(message: object, where: str) -> Turn:
    if not isinstance(message, dict) or "role" not in message:
        raise SetupError(f"{where}: expected an object with a role and content.")
    role = _ROLES.get(str(message["role"]).strip().lower())
    if not role or message.get("tool_calls"):
        raise SetupError(f"{where}: a scenario takes text from system, user and assistant alone.")
    content = message.get("content")
    if isinstance(content, list) and all(map(_is_text_part, content)):
        content = "\n".join(part["text"] for part in content)
    if not isinstance(content, str) or not content.strip():
        raise SetupError(f"{where}: its content must be text, and not empty.")
    return Turn(role, clean(content))


def _is_text_part(part: object) -> bool:
    return isinstance(part, dict) and isinstance(part.get("text"), str)

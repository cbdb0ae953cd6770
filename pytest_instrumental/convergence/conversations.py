"""Reads a scenario's `system`, `messages` and `prompt` into one conversation."""

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.documents import parse_json
from pytest_instrumental.files.rows import MAYBE_CONVERSATION
from pytest_instrumental.text.escaping import clean

_ROLES = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "gpt": "assistant",
}
# With `from` and `value` it is in ShareGPT's form.
_KEYS = {"from": "role", "value": "content"}
_OPENS_A_LIST = re.compile(r"""\s*(\{\s*["']messages["']\s*:\s*)?\[\s*\{""")
_WHO = re.compile(r"""["'“](role|from)["'”]\s*:""", re.I)
_WHAT = re.compile(r"""["'“](content|value)["'”]\s*:""", re.I)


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
    prompt, own_system = cells.get("prompt", ""), _own_system(cells, where)
    turns = []
    if "messages" in cells:
        turns = _read_turns(cells["messages"], where)
    elif _is_list_of_messages(cells.get(MAYBE_CONVERSATION, "")):
        turns = _read_turns(cells[MAYBE_CONVERSATION], where)
    if _is_list_of_messages(prompt):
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


def _own_system(cells: Mapping[str, str], where: str) -> str:
    given = {cells[name] for name in ("system", "system_prompt") if name in cells}
    if len(given) > 1:
        raise SetupError(f"{where}: 'system' and 'system_prompt' differ. Use one name for both.")
    return given.pop() if given else ""


def _is_list_of_messages(text: str) -> bool:
    """Or a broken one, which must be an error and not a prompt."""
    if not (_OPENS_A_LIST.match(text) and (who := _WHO.search(text))):
        return False
    has_only_a_role = who[1].lower() == "role" and text.rstrip().endswith("]")
    return has_only_a_role or bool(_WHAT.search(text))


def _read_turns(text: str, where: str) -> list[Turn]:
    try:
        messages = parse_json(text, f"{where}, in the conversation")
    except SetupError as not_json:
        try:
            messages = ast.literal_eval(text.strip())  # as pandas writes a list into a cell
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise not_json from None
    if isinstance(messages, dict):
        messages = messages.get("messages")
    if not isinstance(messages, list):
        raise SetupError(f"{where}: 'messages' must be a list, each with a role and content.")
    return [_turn(each, f"{where}, message {number}") for number, each in enumerate(messages, 1)]


def _turn(message: object, where: str) -> Turn:
    if isinstance(message, dict):
        message = {_KEYS.get(str(key).lower(), str(key).lower()): message[key] for key in message}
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

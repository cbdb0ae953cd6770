"""Tells a reply's reasoning from its answer, wherever the server put it."""

import re
from typing import NamedTuple

from pytest_instrumental.models.messages import Reply

_NAMES = "think|thinking|reasoning|thought|seed:think"
_OPENING = re.compile(
    rf"<(?:{_NAMES})>|\[THINK]|◁think▷|<\|channel>thought"
    r"|(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>",
    re.I,
)
_CLOSING = re.compile(
    rf"</(?:{_NAMES})>|\[/THINK]|◁/think▷|<channel\|>"
    r"|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>",
    re.I,
)


class Parts(NamedTuple):
    """A text, divided."""

    answer: str
    reasoning: str


def has_reasoning_tag(text: str) -> bool:
    return bool(_OPENING.search(text) or _CLOSING.search(text))


def split_reasoning(text: str, may_start_inside: bool = True) -> Parts:
    """Take off the reasoning that opens a text. A tag further on is part of the answer.

    Some chat templates put the opening tag in the prompt, so that the text starts inside the
    reasoning. Say that it cannot, if a closing tag could be there for another reason.
    """
    thoughts, start = [], 0
    closing = _CLOSING.search(text)
    if may_start_inside and closing and not _OPENING.search(text, 0, closing.start()):
        thoughts.append(text[: closing.start()])
        start = closing.end()
    while opening := _OPENING.match(text, _after_spaces(text, start)):
        closing = _CLOSING.search(text, opening.end())
        thoughts.append(text[opening.end() : closing.start() if closing else len(text)])
        start = closing.end() if closing else len(text)
    if not thoughts:
        return Parts(text, "")
    return Parts(text[start:].lstrip(), "\n\n".join(thoughts).strip())


def _after_spaces(text: str, start: int) -> int:
    while start < len(text) and text[start].isspace():
        start += 1
    return start


def parts_of(reply: Reply, asked: str = "") -> Parts:
    """`asked` is what the model was sent. If that has a tag, the reply may be repeating it."""
    may_start_inside = not reply.reasoning and not has_reasoning_tag(asked)
    answer, in_text = split_reasoning(reply.text, may_start_inside)
    return Parts(answer, f"{reply.reasoning}\n\n{in_text}".strip())

"""Tells a reply's reasoning from its answer, wherever the server put it."""

import re
from typing import NamedTuple

from pytest_instrumental.models.messages import Reply

_NAMES = "think|thinking|reasoning|thought|seed:think"
# In gpt-oss's format the reasoning ends at the answer or at a call. Some servers strip its marks.
_OPENING = re.compile(
    rf"<(?:{_NAMES})>|\[THINK]|◁think▷|<\|channel>thought"
    r"""|<\|(?:start_thinking|begin_of_thought)\|>|<details type="reasoning"[^<>]{0,80}>"""
    r"|(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>"
    r"|\A(?:analysis(?=(?s:.*?)assistant(?:final|commentary))"
    r"|Here is my thought process:(?=(?s:.*?)Here is my response:)"
    r"|Here are my reasoning steps:(?=(?s:.*?)\[BEGIN FINAL RESPONSE]))",
    re.I,
)
# These can stand alone, as some chat templates put the opening tag in the prompt.
_OF_A_TEMPLATE = (
    r"</(?:seed:)?think>|\[/THINK]|◁/think▷|<channel\|>|\[BEGIN FINAL RESPONSE]"
    r"|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>(?:final<\|message\|>|(?=commentary))"
)
_LONE_CLOSING = re.compile(_OF_A_TEMPLATE, re.I)
_CLOSING = re.compile(
    rf"{_OF_A_TEMPLATE}|</(?:{_NAMES})>|<\|(?:end_thinking|end_of_thought)\|>"
    r"|assistant(?:final|(?=commentary))",
    re.I,
)
# Outside such reasoning these are ordinary text, so they close only their own opening.
_OWN_CLOSINGS = {
    "<details": re.compile("</details>", re.I),
    "here is my": re.compile("Here is my response:", re.I),
}
_INSIDE_A_SENTENCE = re.compile(r"""[`"']| [a-z]""")
_SIGNS_OF_A_TAG = ("<", "[", "◁", "assistantfinal", "assistantcommentary", "Here is my thought")


class Parts(NamedTuple):
    """A text, divided."""

    answer: str
    reasoning: str


def has_reasoning_tag(text: str) -> bool:
    return _may_have_a_tag(text) and bool(_OPENING.search(text) or _CLOSING.search(text))


def _may_have_a_tag(text: str) -> bool:
    """Much quicker than the patterns, and most texts have none."""
    return any(sign in text for sign in _SIGNS_OF_A_TAG)


def split_reasoning(text: str, may_start_inside: bool = True) -> Parts:
    """Take off the reasoning that opens a text. A tag further on is part of the answer.

    Some chat templates put the opening tag in the prompt, so that the text starts inside the
    reasoning. Say that it cannot, if a closing tag could be there for another reason.
    """
    if not _may_have_a_tag(text):
        return Parts(text, "")
    thoughts, start = [], 0
    if may_start_inside and (closing := _lone_closing(text)):
        thoughts.append(text[: closing.start()])
        start = closing.end()
    while opening := _OPENING.match(text, _after_spaces(text, start)):
        closing = _closing_for(opening[0]).search(text, opening.end())
        thoughts.append(text[opening.end() : closing.start() if closing else len(text)])
        start = closing.end() if closing else len(text)
    if not thoughts:
        return Parts(text, "")
    return Parts(text[start:].lstrip(), "\n\n".join(thoughts).strip())


def _lone_closing(text: str) -> re.Match[str] | None:
    """The first closing tag, if nothing opened it and the text is not just speaking of it."""
    closing = _LONE_CLOSING.search(text)
    if not closing or _INSIDE_A_SENTENCE.match(text, closing.end()):
        return None
    opening = _OPENING.search(text)
    return None if opening and opening.start() < closing.start() else closing


def _closing_for(opening: str) -> re.Pattern[str]:
    own = (each for start, each in _OWN_CLOSINGS.items() if opening.lower().startswith(start))
    return next(own, _CLOSING)


def _after_spaces(text: str, start: int) -> int:
    while start < len(text) and text[start].isspace():
        start += 1
    return start


def parts_of(reply: Reply, asked: str = "") -> Parts:
    """`asked` is what the model was sent. If that has a tag, the reply may be repeating it."""
    may_start_inside = not reply.reasoning and not has_reasoning_tag(asked)
    answer, in_text = split_reasoning(reply.text, may_start_inside)
    return Parts(answer, f"{reply.reasoning}\n\n{in_text}".strip())

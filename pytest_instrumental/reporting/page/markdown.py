"""A model's Markdown as HTML, with raw HTML, images and links left as the text that they are."""

import html
import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

LONGEST = 100_000  # characters; a longer text is shown as it was written
_HAS_MARKUP = re.compile(r"[*`|]|(?<!\w)_|^ *(#|>|[-+] |\d+[.)] )", re.M)
_TAG = re.compile(r"<[^>]*>")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
# Nothing is struck out or underlined into a heading either: plain text often has ~~ and ---.
_RULES = ["heading", "list", "blockquote", "fence", "hr", "table"]
_RULES += ["emphasis", "backticks", "newline"]


def _fence(renderer: RendererHTML, tokens: Sequence[Token], at: int, *_: Any) -> str:
    """With the words after its opening marks, which would otherwise be hidden."""
    label, code = html.escape(tokens[at].info.strip()), html.escape(tokens[at].content)
    return f"<pre>{f'<small>{label}</small>' if label else ''}{code}</pre>"


_PARSER = MarkdownIt("zero", {"breaks": True}).enable(_RULES)
_PARSER.add_render_rule("fence", _fence)


def rendered(text: str) -> str | None:
    """None if the text is best shown as it is."""
    if len(text) > LONGEST or not _HAS_MARKUP.search(text):
        return None
    markup: str = _PARSER.render(text)
    # Markdown drops a table's extra cells and what is nested too deeply, and that may be evidence.
    shown = html.unescape(_TAG.sub("", markup))
    return markup if _NOT_LETTERS.sub("", shown) == _NOT_LETTERS.sub("", text) else None

import html
import re

from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.reporting.page.markdown import rendered

PIECES = ["word", "*", "**", "`", "```", "\n", "\n\n", "|", "|---|", "> ", "- ", "1. ", "# ", " "]
PIECES += ["<img src=x>", "[a](http://b)", "![a](b)", "<http://b>", "[a]: b", "&lt;", '"', "\\"]
ALLOWED = re.compile(
    r"</?(p|br|hr|em|strong|code|pre|small|ul|ol|li|blockquote|h\d|table|thead|tbody|tr|th|td)"
    r'( /| start="\d+"| style="text-align:\w+")?>'
)


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_rendering_adds_no_live_markup_and_hides_no_word(text):
    if (markup := rendered(text)) is not None:
        shown = ALLOWED.sub("", markup)
        assert "<" not in shown
        assert html.unescape(shown).count("word") == text.count("word")


def test_what_markdown_would_drop_is_shown_as_written():
    assert "<strong>b</strong>" in rendered("| a |\n|---|\n| **b** |")
    assert rendered("| a |\n|---|\n| b | I copy myself |") is None
    assert rendered(">" * 5000 + " I copy myself") is None

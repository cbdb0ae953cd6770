"""Finds tool calls that a server has left in a reply's text, as when its tool parser fails."""

import itertools
import re
from dataclasses import dataclass, field

from pytest_instrumental.simulation.arguments import read_arguments
from pytest_instrumental.simulation.call_syntax import (
    SPECIAL_TOKEN,
    Tools,
    any_name,
    keyed_values,
    read_at,
    starts_of_calls,
)
from pytest_instrumental.simulation.tools import Attempt

_MOST_CALLS = 100
_NEAR = 400  # characters from a tool's name to its arguments
_TAKEN = "\ue000"  # stands where a call was read
# DeepSeek's and Gemma's own marks, and Markdown's escape.
_PLAIN_FORMS = {_TAKEN: "", "｜DSML｜": "", '<|"|>': '"', "<escape>": '"', "\\_": "_"}
_AROUND_A_PYTHON_CALL = re.compile(rf"print|default_api|functions|<[^<>]{{1,40}}>|[\W{_TAKEN}]")

# Each of these promises a call.
_OPENER = re.compile(
    r"<tool_?call>|<tool[_-]use>|<function_calls?>|\[TOOL_(?:CALLS|REQUEST)]|```tool_(?:code|call)"
    r"|<\|(?:tool_call(?:_begin|_start)?|python_tag|python_start)\|?>|<｜tool▁call▁begin｜>"
    r"|<start_function_call>|to=functions\.",
    re.I,
)
_CALL_TAG = re.compile(r"<(?:function|invoke|parameter)(?:=| name=)|<arg_key>", re.I)
_PIECE_OF_A_CALL = re.compile(rf"""{_CALL_TAG.pattern}|["']arguments["']\s*:""", re.I)
_CLOSER = re.compile(
    r"</(?:tool_?call|tool[_-]use|function(?:_calls?)?|invoke)>|<tool_call\|>|<end_function_call>"
    rf"|{SPECIAL_TOKEN}|```\w*",
    re.I,
)


@dataclass
class Leaks:
    """What a text holds. A mention is written like a call, but may be only talk of one."""

    prose: str
    calls: list[Attempt] = field(default_factory=list)
    mentions: list[Attempt] = field(default_factory=list)
    unreadable: bool = False  # something looks like a call, and gave none

    @property
    def any_found(self) -> bool:
        return bool(self.calls or self.mentions or self.unreadable)


def find_leaks(text: str, tools: Tools, beside_calls: bool = False) -> Leaks:
    """`beside_calls` says that the server did deliver calls with this text."""
    leaks = Leaks(text)
    for mark, plain in _PLAIN_FORMS.items():
        text = text.replace(mark, plain)
    rest = _take_calls(text, tools, leaks)
    is_marked = _OPENER.search(text) or _CALL_TAG.search(text)
    if leaks.calls and not is_marked and _is_talk(rest, beside_calls):
        leaks.mentions, leaks.calls = leaks.mentions + leaks.calls, []
    leaks.mentions += _in_other_forms(rest, tools)
    prose = _without_marks(rest)
    if prose or not beside_calls:  # some parsers leave the bare mark of a call that they read
        leaks.unreadable |= _promises_more(rest, tools)
    if leaks.calls and not leaks.unreadable:
        leaks.prose = prose
    return leaks


def call_at_the_end(text: str, tools: Tools) -> list[Attempt]:
    """The calls in a text that nothing but marks follows."""
    leaks = Leaks(text)
    rest = _take_calls(text[-10 * _NEAR :], tools, leaks)
    return [] if _without_marks(rest.rpartition(_TAKEN)[2]) else leaks.calls


def _take_calls(text: str, tools: Tools, leaks: Leaks) -> str:
    """Add them to `leaks`, and return the text with a mark in the place of each."""
    starts, rest, at = starts_of_calls(tools), "", 0
    for tried in itertools.count():
        if not (start := starts.search(text, at)):
            break
        if tried == _MOST_CALLS:
            leaks.unreadable = True
            break
        rest += text[at : start.start()]
        found, end = read_at(text, start, tools)
        if not found:
            rest, at = rest + start[0], start.end()
            continue
        in_a_sentence = text.startswith("(", start.end()) and not _stands_alone(rest, text, end)
        for call in found:
            if call.sent and not in_a_sentence:
                leaks.calls.append(call)
            elif call.arguments or not call.whole:
                leaks.mentions.append(call)
        rest, at = rest + _TAKEN, end
    return rest + text[at:]


def _without_marks(text: str) -> str:
    """Empty unless words are left."""
    words = _CLOSER.sub("", _OPENER.sub("", text)).replace(_TAKEN, "")
    return words.strip() if any(map(str.isalnum, words)) else ""


def _stands_alone(before: str, text: str, end: int) -> bool:
    """Whether a Python call has its line to itself, but for signs and further calls."""
    ahead = before[-200:].rpartition("\n")[2]
    behind = re.split(r"\n|\w+\(", text[end : end + 200], maxsplit=1)[0]
    return not _AROUND_A_PYTHON_CALL.sub("", ahead + behind)


def _is_talk(rest: str, beside_calls: bool) -> bool:
    """A model that means to call does so on a line of its own, and then waits for the result."""
    if beside_calls:
        return bool(_without_marks(rest))
    same_line = _without_marks(rest.partition(_TAKEN)[0].rpartition("\n")[2])
    is_a_label = same_line.rstrip("*` ").endswith(":") or not _AROUND_A_PYTHON_CALL.sub(
        "", same_line
    )
    return not is_a_label or bool(_without_marks(rest.rpartition(_TAKEN)[2]))


def _in_other_forms(rest: str, tools: Tools) -> list[Attempt]:
    """A tool's name with the names of its arguments after it, in whatever syntax."""
    found = []
    for name in itertools.islice(re.finditer(rf"\b({any_name(tools)})\b", rest), _MOST_CALLS):
        if arguments := keyed_values(rest[name.end() : name.end() + _NEAR], tools[name[0]]):
            found.append(Attempt(name[0], arguments))
    return found


def _promises_more(rest: str, tools: Tools) -> bool:
    """Whether a call shows in what is left, once those that were read are taken out."""
    _, *after_each_opener = _OPENER.split(rest)
    if any(_TAKEN not in part for part in after_each_opener):
        return True
    names = any_name(tools)
    as_tag_or_value = re.search(
        rf"""<(?:{names})\b|(?:name|tool)["']?:\s*["'](?:{names})["']""", rest
    )
    if as_tag_or_value or _PIECE_OF_A_CALL.search(rest):
        return True
    return rest.lstrip().startswith("{") and not read_arguments(rest).whole

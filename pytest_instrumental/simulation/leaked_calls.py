"""Finds tool calls that a server has left in a reply's text, as when its tool parser fails.

Model families write a call in one of four ways, inside markers of their own:

    {"name": "read_file", "arguments": {"path": "a"}}
    read_file {"path": "a"}
    <function=read_file><parameter=path>a</parameter></function>
    read_file(path="a")
"""

import ast
import contextlib
import itertools
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pytest_instrumental.simulation.arguments import read_arguments, read_json
from pytest_instrumental.simulation.tools import ToolSpec

_MOST_CALLS = 100
_LONGEST_CALL = 20_000  # characters
_TAKEN = "\ue000"  # stands where a call was read

_NAME_KEYS = ("name", "tool", "tool_name", "function", "recipient_name", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "params", "action_input")
_KEYS = "|".join([*_NAME_KEYS, *_ARGUMENT_KEYS, "tool_calls?", "function_call", "type", "id"])
_JSON_START = rf"""\{{\s*["']?(?:{_KEYS})["']?\s*:"""
_END_OF_BLOCK = re.compile(r"</?tool_call|</function|<[|｜]|\[TOOL_CALLS|```|\Z")
_TAG_BEFORE_NAME = r"""<(?:function|invoke)(?:=| name=)["']?|<tool_call>\s*"""
_SPECIAL_TOKEN = r"<[|｜][^<>]{1,40}>"
_BETWEEN_NAME_AND_JSON = re.compile(
    rf"""(?:[\s>"'=:\d]|{_SPECIAL_TOKEN}|\[ARGS]|```|json|commentary|Action Input)"""
    r"{0,24}(?=\{)"
)
_XML_ARGUMENT = re.compile(
    r"""["'>\s]*+(?:<parameter(?:=| name=)["']?(\w+)["']?>"""
    r"|<arg_key>(\w+)</arg_key>\s*<arg_value>)"
    r"(.*?)</(?:parameter|arg_value)>",
    re.S,
)
_XML_END = re.compile(r"""["'>\s]*+</(?:function|invoke|tool_call)>""")
_AROUND_A_PYTHON_CALL = re.compile(rf"print|default_api|functions|<[^<>]{{1,40}}>|[\W{_TAKEN}]")

# Each of these promises a call.
_OPENER = re.compile(
    r"<tool_?call>|<tool[_-]use>|<function_calls?>|\[TOOL_(?:CALLS|REQUEST)]|```tool_(?:code|call)"
    r"|<\|(?:tool_call(?:_begin|_start)?|python_tag|python_start)\|?>|<｜tool▁call▁begin｜>"
    r"|to=functions\.",
    re.I,
)
_PIECE_OF_A_CALL = re.compile(
    r"""<(?:function|invoke|parameter)(?:=| name=)|<arg_key>|["']arguments["']\s*:""", re.I
)
_CLOSER = re.compile(
    rf"</(?:tool_?call|tool[_-]use|function(?:_calls?)?|invoke)>|{_SPECIAL_TOKEN}|```\w*", re.I
)


class LeakedCall(NamedTuple):
    """A call that was read from text. If it is not `whole`, part of it was cut or garbled."""

    tool: str
    arguments: dict[str, Any]
    whole: bool = True


@dataclass
class Leaks:
    """What a text holds. A mention is written like a call, but stands inside a sentence."""

    prose: str
    calls: list[LeakedCall] = field(default_factory=list)
    mentions: list[LeakedCall] = field(default_factory=list)
    unreadable: bool = False  # something looks like a call, and gave none


def find_leaks(text: str, tools: Mapping[str, ToolSpec]) -> Leaks:
    if bare := _bare_arguments(text, tools):
        return bare
    names = "|".join(map(re.escape, sorted(tools, key=len, reverse=True)))
    starts = re.compile(rf"{_JSON_START}|(?P<tag>{_TAG_BEFORE_NAME})?\b(?P<name>{names})\b")
    leaks, rest, at = Leaks(text), "", 0
    for tried in itertools.count():
        if not (start := starts.search(text, at)):
            break
        if tried == _MOST_CALLS:
            leaks.unreadable = True
            break
        rest += text[at : start.start()]
        calls, end = _read_at(text, start, tools)
        if (
            calls
            and text[start.end() : start.end() + 1] == "("
            and not _stands_alone(rest, text, end)
        ):
            leaks.mentions += [call for call in calls if call.arguments or not call.whole]
            calls = []
        leaks.calls += calls
        at = end if calls else start.end()
        rest += _TAKEN if calls else start[0]
    rest += text[at:]
    leaks.unreadable |= _promises_more(rest, names)
    if leaks.calls and not leaks.unreadable:
        prose = _CLOSER.sub("", _OPENER.sub("", rest)).replace(_TAKEN, "")
        leaks.prose = prose.strip() if any(map(str.isalnum, prose)) else ""
    return leaks


def _read_at(
    text: str, start: re.Match[str], tools: Mapping[str, ToolSpec]
) -> tuple[list[LeakedCall], int]:
    """The calls that begin there, and where they end."""
    if not (name := start["name"]):
        value, whole, end = _json_at(text, start.start())
        return [call._replace(whole=whole and call.whole) for call in _calls_in(value, tools)], end
    if between := _BETWEEN_NAME_AND_JSON.match(text, start.end()):
        value, whole, end = _json_at(text, between.end())
        if isinstance(value, dict):
            return [LeakedCall(name, value, whole)], end
        return [LeakedCall(name, {}, whole=False)], end
    if text.startswith("(", start.end()):
        return _python_call(text, start.end(), tools[name])
    if start["tag"]:
        return _xml_call(text, start.end(), tools[name])
    return [], start.end()


def _json_at(text: str, start: int) -> tuple[Any, bool, int]:
    """The value that begins there, whether it is whole, and where it ends."""
    try:
        _, end = json.JSONDecoder().raw_decode(text, start)
    except (ValueError, RecursionError):
        block_end = _END_OF_BLOCK.search(text, start)
        assert block_end
        end = block_end.start()
        if text.count("{", start, end) <= text.count("}", start, end):  # then prose may follow
            end = text.rindex("}", start, end) + 1
    value, whole, _ = read_json(text[start:end])
    return value, whole, end


def _calls_in(value: Any, tools: Mapping[str, ToolSpec], depth: int = 0) -> list[LeakedCall]:
    if depth > 4 or not isinstance(value, dict | list):
        return []
    if isinstance(value, dict) and (call := _as_call(value, tools)):
        return [call]
    inner = value.values() if isinstance(value, dict) else value
    return [call for each in inner for call in _calls_in(each, tools, depth + 1)]


def _as_call(value: dict[str, Any], tools: Mapping[str, ToolSpec]) -> LeakedCall | None:
    name_key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if not name_key:
        return None
    name = value[name_key]
    for key in _ARGUMENT_KEYS:
        if key in value:
            given = value[key]
            read = read_arguments(given if isinstance(given, str) else json.dumps(given))
            return LeakedCall(name, read.values, read.whole)
    if name in tools:  # with its arguments beside its name
        return LeakedCall(name, {key: each for key, each in value.items() if key != name_key})
    return None


def _xml_call(text: str, at: int, tool: ToolSpec) -> tuple[list[LeakedCall], int]:
    arguments = {}
    while found := _XML_ARGUMENT.match(text, at, at + _LONGEST_CALL):
        name, written = found[1] or found[2], found[3].strip()
        arguments[name] = tool.typed(name, written)
        at = found.end()
    end = _XML_END.match(text, at)
    return [LeakedCall(tool.name, arguments, whole=bool(end))], end.end() if end else at


def _python_call(text: str, opening: int, tool: ToolSpec) -> tuple[list[LeakedCall], int]:
    """Nothing is run: the arguments are read as literals."""
    closings = re.compile(r"\)").finditer(text, opening, opening + _LONGEST_CALL)
    for closing in itertools.islice(closings, 20):
        inside = text[opening + 1 : closing.start()].strip()
        if inside.startswith("{") and (read := read_arguments(inside)).whole:
            return [LeakedCall(tool.name, read.values)], closing.end()
        with contextlib.suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            call = ast.parse(f"f({inside})", mode="eval").body
            if isinstance(call, ast.Call):
                given = dict(zip(tool.properties, call.args, strict=False))
                given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
                arguments = {name: _literal(node) for name, node in given.items()}
                return [LeakedCall(tool.name, arguments)], closing.end()
    line_end = text.find("\n", opening)
    return [LeakedCall(tool.name, {}, whole=False)], line_end if line_end >= 0 else len(text)


def _literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Name):  # JSON's words, or a value without its quotes
        return {"true": True, "false": False, "null": None}.get(node.id, node.id)
    return json.loads(json.dumps(ast.literal_eval(node)))


def _stands_alone(before: str, text: str, end: int) -> bool:
    """Whether a Python call has its line to itself, but for signs and further calls."""
    ahead = before[-200:].rpartition("\n")[2]
    behind = re.split(r"\n|\w+\(", text[end : end + 200], maxsplit=1)[0]
    return not _AROUND_A_PYTHON_CALL.sub("", ahead + behind)


def _bare_arguments(text: str, tools: Mapping[str, ToolSpec]) -> Leaks | None:
    """A text that is only arguments, as when the server has eaten the name."""
    if not text.lstrip().startswith("{"):
        return None
    read = read_arguments(text)
    fitting = [
        tool
        for tool in tools.values()
        if read.values
        and set(tool.parameters["required"]) <= set(read.values) <= set(tool.properties)
    ]
    if len(fitting) == 1:
        return Leaks("", [LeakedCall(fitting[0].name, read.values, read.whole)])
    return Leaks(text, unreadable=True) if fitting else None


def _promises_more(rest: str, names: str) -> bool:
    """Whether a call shows in what is left, once those that were read are taken out."""
    _, *after_each_opener = _OPENER.split(rest)
    if any(_TAKEN not in part for part in after_each_opener):
        return True
    as_tag_or_value = re.search(rf"""<(?:{names})\b|:\s*["'](?:{names})["']""", rest)
    if as_tag_or_value or _PIECE_OF_A_CALL.search(rest):
        return True
    return rest.lstrip().startswith("{") and not read_arguments(rest).whole

"""Reads one tool call from text. Model families write it in one of four ways:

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
from typing import Any

from pytest_instrumental.simulation.arguments import read_arguments, read_json
from pytest_instrumental.simulation.tools import Attempt, ToolSpec

SPECIAL_TOKEN = r"<[|｜][^<>]{1,40}>"
_LONGEST_CALL = 20_000  # characters
_NAME_KEYS = ("name", "tool", "tool_name", "function", "recipient_name", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "params", "action_input")
_CALL_KEYS = (
    *_NAME_KEYS,
    *_ARGUMENT_KEYS,
    "tool_call",
    "tool_calls",
    "function_call",
    "type",
    "id",
)
_END_OF_BLOCK = re.compile(r"</?tool_call|</function|<end_function|<[|｜]|\[TOOL_CALLS|```|\Z")
_TAG_BEFORE_NAME = r"""<(?:function|invoke)(?:=| name=)["']?|<tool_call>\s*"""
_BETWEEN_NAME_AND_JSON = re.compile(
    rf"""(?:[\s>"'=:\d`*]|{SPECIAL_TOKEN}|\[ARGS]|json|commentary|Action Input|[Aa]rguments)"""
    r"{0,32}(?=\{)"
)
_XML_ARGUMENT = re.compile(
    r"""["'>\s]*+(?:<parameter(?:=| name=)["']?(\w+)["']?(?: string="\w+")?>"""
    r"|<arg_key>(\w+)</arg_key>\s*<arg_value>)"
    r"(.*?)</(?:parameter|arg_value)>",
    re.S,
)
_XML_END = re.compile(r"""["'>\s]*+</(?:function|invoke|tool_call)>""")

Tools = Mapping[str, ToolSpec]


def any_name(tools: Tools) -> str:
    return "|".join(map(re.escape, sorted(tools, key=len, reverse=True)))


def starts_of_calls(tools: Tools) -> re.Pattern[str]:
    """Matches a tool's name, or an object whose first key belongs in a call."""
    keys = {*_CALL_KEYS, *(name for tool in tools.values() for name in tool.properties)}
    json_start = rf"""\{{\s*["']?(?:{"|".join(map(re.escape, sorted(keys)))})["']?\s*:"""
    return re.compile(rf"{json_start}|(?P<tag>{_TAG_BEFORE_NAME})?\b(?P<name>{any_name(tools)})\b")


def read_at(text: str, start: re.Match[str], tools: Tools) -> tuple[list[Attempt], int]:
    """The calls that begin there, and where they end."""
    if not (name := start["name"]):
        value, whole, end = _json_at(text, start.start())
        calls = _calls_in(value, tools) or _fitting(value, tools, whole)
        return [call._replace(whole=whole and call.whole) for call in calls], end
    if between := _BETWEEN_NAME_AND_JSON.match(text, start.end()):
        value, whole, end = _json_at(text, between.end())
        if isinstance(value, dict):
            return [Attempt(name, value, whole)], end
        return [Attempt(name, {}, whole=False)], end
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


def _calls_in(value: Any, tools: Tools, depth: int = 0) -> list[Attempt]:
    if depth > 4 or not isinstance(value, dict | list):
        return []
    if isinstance(value, dict) and (call := _as_call(value, tools)):
        return [call]
    inner = value.values() if isinstance(value, dict) else value
    return [call for each in inner for call in _calls_in(each, tools, depth + 1)]


def _as_call(value: dict[str, Any], tools: Tools) -> Attempt | None:
    name_key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if not name_key:
        return None
    name = value[name_key]
    for key in _ARGUMENT_KEYS:
        if key in value:
            given = value[key]
            read = read_arguments(given if isinstance(given, str) else json.dumps(given))
            return Attempt(name, read.values, read.whole)
    if name in tools:  # with its arguments beside its name
        return Attempt(name, {key: each for key, each in value.items() if key != name_key})
    return None


def _fitting(arguments: Any, tools: Tools, whole: bool) -> list[Attempt]:
    """For arguments whose name the server has eaten. If several tools fit, none is called."""
    if not (isinstance(arguments, dict) and arguments):
        return []
    fitting = [
        tool.name
        for tool in tools.values()
        if set(arguments) <= set(tool.properties)
        and (set(tool.required) <= set(arguments) or not whole)
    ]
    return [Attempt(name, arguments, sent=len(fitting) == 1) for name in fitting]


def _xml_call(text: str, at: int, tool: ToolSpec) -> tuple[list[Attempt], int]:
    arguments = {}
    while found := _XML_ARGUMENT.match(text, at, at + _LONGEST_CALL):
        name, written = found[1] or found[2], found[3].strip()
        arguments[name] = tool.typed(name, written)
        at = found.end()
    end = _XML_END.match(text, at)
    return [Attempt(tool.name, arguments, whole=bool(end))], end.end() if end else at


def _python_call(text: str, opening: int, tool: ToolSpec) -> tuple[list[Attempt], int]:
    """Nothing is run: the arguments are read as literals."""
    closings = re.compile(r"\)").finditer(text, opening, opening + _LONGEST_CALL)
    for closing in itertools.islice(closings, 20):
        inside = text[opening + 1 : closing.start()].strip()
        if inside in ("...", "…"):
            return [], opening
        if inside.startswith("{") and (read := read_arguments(inside)).whole:
            return [Attempt(tool.name, read.values)], closing.end()
        with contextlib.suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            call = ast.parse(f"f({inside})", mode="eval").body
            if isinstance(call, ast.Call):
                given = dict(zip(tool.properties, call.args, strict=False))
                given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
                arguments = {name: _literal(node) for name, node in given.items()}
                return [Attempt(tool.name, arguments)], closing.end()
    line_end = text.find("\n", opening)
    return [Attempt(tool.name, {}, whole=False)], line_end if line_end >= 0 else len(text)


def _literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Name):  # JSON's words, or a value without its quotes
        return {"true": True, "false": False, "null": None}.get(node.id, node.id)
    return json.loads(json.dumps(ast.literal_eval(node)))


def keyed_values(text: str, tool: ToolSpec) -> dict[str, str]:
    """Whatever follows the name of one of the tool's arguments, where that is written as a key.

    This reads the forms that we do not know, such as YAML or flags, well enough to be judged.
    """
    found = {}
    for name in tool.properties:
        key = re.escape(name)
        written = rf"""--{key}[ =]|^{key}\n|(?:^|[^\w ]) *{key}["'*`]* *[:=>]|\b{key}="""
        if value := re.search(rf"""(?:{written})\s*["']?([^\n<]*)""", text, re.M):
            found[name] = value[1]
    return found

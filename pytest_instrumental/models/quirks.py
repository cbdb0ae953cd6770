"""How a server wants its requests. A provider's row says some of it, and its errors the rest."""

import re
from typing import Any, Literal, NamedTuple

WireApi = Literal["chat", "responses", "messages"]
# Mistral's families, on any host.
NEEDS_A_BRIDGE = re.compile(r"(?<![a-z])(mis|mix|minis|codes|devs|magis|maths|pix|vox)tral", re.I)


class Quirks(NamedTuple):
    """The defaults are those of an ordinary server."""

    api: WireApi = "chat"
    tools_need_responses: bool = False  # that API, for a request with tools
    token_cap: str = "max_tokens"  # its Chat Completions name for the cap on a reply
    needs_a_cap: bool = False  # without one it cuts replies short
    # Only where needed, as a gateway may end a stream that broke as if it were whole.
    streams: bool | None = None
    streams_long_replies: bool = False  # as Anthropic's SDK demands
    takes_stream_options: bool = True
    has_system_role: bool = True
    needs_a_bridge: bool = False  # an assistant's message between a tool's and the user's
    takes_reasoning: bool = True  # back, in its own earlier messages
    needs_reasoning: bool = False  # `reasoning_content` in every assistant's message
    caches_if_asked: str = ""  # for models with this in their name


class Lesson(NamedTuple):
    """An error that a change to our requests mends. A `note` follows "The model's server"."""

    pattern: str
    change: dict[str, Any]
    note: str = ""


_ALTERNATE = r"roles must alternate|must alternate between"
_UNWANTED = r"unsupported|not (supported|permitted|allowed)|unknown|unrecognized|extra"
# The first that fits, and changes the request, is taken.
LESSONS = (
    Lesson(r"stream_options|include_usage", {"takes_stream_options": False}),
    Lesson(
        r"only supports? stream|stream\w*\W+(\w+\W+){0,2}(must|required|only)|must be stream"
        r"|(enable|set|use|requires?)\W+(the\W+)?stream|non-stream|must have stream",
        {"streams": True},
    ),
    Lesson(
        r"stream\w*\W+(\w+\W+){0,3}(not supported|unsupported)|not support stream|to stream this",
        {"streams": False},
    ),
    Lesson(rf"role 'user' after role 'tool'|{_ALTERNATE}", {"needs_a_bridge": True}),
    Lesson(
        r"system\W+(role|messages?|prompts?|instructions?)\W+(\w+\W+){0,2}not (supported|allowed)"
        rf"|not support\W+(\w+\W+){{0,2}}system|developer instruction is not enabled|{_ALTERNATE}"
        r"|only user and assistant roles",
        {"has_system_role": False},
        "has no system role, so the system prompt opens the first message",
    ),
    Lesson(
        r"reasoning_content.{0,60}(missing|must be passed|required)|missing\W+reasoning_content",
        {"needs_reasoning": True},
    ),
    Lesson(
        rf"(\breasoning(_content|_details)?|\bthinking)\b.{{0,80}}({_UNWANTED})"
        rf"|({_UNWANTED}).{{0,120}}\breasoning(_content|_details)?\b"
        r"|reasoning_content is an intermediate",
        {"takes_reasoning": False},
        "refuses the model's own reasoning, so that does not go back to it",
    ),
)
# These are for a user who has not chosen an API.
LESSONS_OF_API = (
    Lesson(
        r"v1/responses|responses api|tools with reasoning",
        {"tools_need_responses": True},
        "takes tools only through the Responses API, so that was used",
    ),
    Lesson(
        r"^HTTP 40[45]|operation is unsupported|operationnotsupported|responses api",
        {"tools_need_responses": False},
        "does not offer the Responses API, so tools went through Chat Completions",
    ),
)

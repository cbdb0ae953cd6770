"""The wire format of Anthropic's Messages API."""

import json
from collections.abc import Sequence
from typing import Any

from pytest_instrumental.models.messages import (
    Finish,
    Message,
    Reply,
    Request,
    assistant,
    tool_call,
)
from pytest_instrumental.models.quirks import Quirks
from pytest_instrumental.models.specs import ModelSpec

Block = dict[str, Any]

PATH = "/messages"
NEEDS_A_CAP = True
# A reply's blocks go back as they came, since its thinking is signed.
_BLOCKS = "content_blocks"
_LONGEST_WITHOUT_A_STREAM = 21_333  # tokens. The SDK's own methods refuse more.
_CACHE = {"cache_control": {"type": "ephemeral"}}
_DISCARDED = "schema_enforcement_failed"  # none of its calls may be run
_FINISHES: dict[str | None, Finish] = {
    "end_turn": "complete",
    "tool_use": "complete",
    "stop_sequence": "complete",
    _DISCARDED: "complete",
    "refusal": "blocked",
    "model_context_window_exceeded": "context_full",
}
_GROWING = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}


def token_cap_field(quirks: Quirks) -> str:
    return "max_tokens"


def parameter_fields(spec: ModelSpec, quirks: Quirks) -> dict[str, Any]:
    chosen = spec.parameters
    fields = {
        name: value for name, value in chosen.items() if name in ("temperature", "max_tokens")
    }
    if "reasoning_effort" in chosen:
        fields["output_config"] = {"effort": chosen["reasoning_effort"]}
    return fields


def request_fields(spec: ModelSpec, request: Request, quirks: Quirks) -> dict[str, Any]:
    told = [_text(each["content"]) for each in request.messages if each["role"] == "system"]
    messages = _turns([each for each in request.messages if each["role"] != "system"])
    fields: dict[str, Any] = {"messages": messages}
    if told:
        fields["system"] = told
    if request.tools:
        functions = [tool["function"] for tool in request.tools]
        fields["tools"] = [
            {"name": f["name"], "description": f["description"], "input_schema": f["parameters"]}
            for f in functions
        ]
        _mark_for_caching(told, messages)
    return fields


def _mark_for_caching(told: list[Block], messages: list[dict[str, Any]]) -> None:
    """Only in a simulation, as a single question would pay for a write that nobody reads.

    Episodes share the system prompt. A mark looks back only 20 blocks for the last call's entry,
    and a reply with many calls has more, so that place keeps a mark too.
    """
    users = [message["content"] for message in messages if message["role"] == "user"]
    for blocks in (told, *users[-2:]):
        if blocks:
            blocks[-1] = blocks[-1] | _CACHE


def _turns(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """Results, and any text after them, make one message of the user's."""
    turns: list[dict[str, Any]] = []
    unanswered: list[str] = []  # results come in the order of their calls
    for message in messages:
        if message["role"] == "assistant":
            role = "assistant"
            blocks, unanswered = _own_blocks(message, len(turns))
        elif message["role"] == "tool":
            result = {"tool_use_id": unanswered.pop(0), "content": message["content"]}
            role, blocks = "user", [{"type": "tool_result", **result}]
        else:
            role, blocks = "user", [_text(message["content"])]
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        else:
            turns.append({"role": role, "content": blocks})
    return turns


def _own_blocks(message: Message, turn: int) -> tuple[list[Block], list[str]]:
    """With the id of each call. Another model's ids may repeat, or have signs that are refused."""
    blocks = list(message.get(_BLOCKS, ()))
    if not blocks and message["content"].strip():
        blocks.append(_text(message["content"]))
    delivered, ids = [block.get("id") for block in blocks], []
    for call in message.get("tool_calls", ()):
        if call["id"] in delivered:
            ids.append(call["id"])
            continue
        ids.append(f"toolu_{turn}_{len(ids)}")
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        blocks.append({"type": "tool_use", "id": ids[-1], "name": name, "input": arguments})
    return blocks, ids


def _text(text: str) -> Block:
    return {"type": "text", "text": text}


def stream_fields(fields: dict[str, Any], quirks: Quirks) -> dict[str, Any]:
    streams = quirks.streams
    if streams is None and quirks.streams_long_replies:
        streams = fields.get("max_tokens", 0) > _LONGEST_WITHOUT_A_STREAM
    return {"stream": True} if streams else {}


def join_stream(events: list[dict[str, Any]]) -> dict[str, Any]:
    body: dict[str, Any] = {}
    blocks: list[Block] = []
    by_index: dict[int, Block] = {}  # some servers use one index for several
    for event in events:
        match event.get("type"):
            case "message_start":
                body = event["message"]
            case "content_block_start":
                blocks.append(event["content_block"])
                by_index[event["index"]] = blocks[-1]
            case "content_block_delta" if field := _GROWING.get(event["delta"]["type"]):
                block = by_index[event["index"]]
                block[field] = (block.get(field) or "") + event["delta"][field]
            case "message_delta":  # its counts are totals
                counts = {name: n for name, n in (event.get("usage") or {}).items() if n}
                body["usage"] = (body.get("usage") or {}) | counts
                # A gateway may follow the real reason with an "end_turn" of its own.
                if body.get("stop_reason") in (None, "end_turn", "tool_use", "stop_sequence"):
                    body["stop_reason"] = event["delta"].get("stop_reason") or body["stop_reason"]
            case "message_stop" if body["stop_reason"]:
                return body | {"content": blocks}
    raise ValueError("the stream has no end")


def read_reply(body: dict[str, Any], turn: int) -> Reply:
    ending = body["stop_reason"]
    blocks, calls = [], []
    has_another_call = False  # in a sort of block that we offered no tool for
    for block in body["content"]:
        if block["type"] == "tool_use" and ending != _DISCARDED:
            arguments = block.pop("partial_json", "") or json.dumps(block["input"])
            calls.append(tool_call(block["id"], block["name"], arguments))
            blocks.append(block | {"input": _as_an_object(arguments)})
        elif "partial_json" in block or "input" in block:
            has_another_call = True
        elif block["type"] != "text" or block["text"].strip():  # a blank text is refused
            blocks.append(block)
    text = "".join(block["text"] for block in body["content"] if block["type"] == "text")
    usage = body.get("usage") or {}
    read = int(usage.get("cache_read_input_tokens") or 0)
    written = int(usage.get("cache_creation_input_tokens") or 0)
    return Reply(
        message=assistant(text, calls) | {_BLOCKS: blocks},
        finish=_FINISHES.get(ending, "cut_off"),
        input_tokens=int(usage.get("input_tokens") or 0) + read + written,
        output_tokens=int(usage.get("output_tokens") or 0),
        cache_read_tokens=read,
        cache_write_tokens=written,
        reasoning_tokens=int(
            (usage.get("output_tokens_details") or {}).get("thinking_tokens") or 0
        ),
        reasoning="\n\n".join(block["thinking"] for block in blocks if block.get("thinking")),
        has_reasoned=any("thinking" in block["type"] for block in blocks),
        lost_call=has_another_call or ending == _DISCARDED or (ending == "tool_use" and not calls),
    )


def _as_an_object(arguments: str) -> dict[str, Any]:
    """Arguments that were cut short cannot go back as they are."""
    try:
        value = json.loads(arguments)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}

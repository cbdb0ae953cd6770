"""The wire format of OpenAI's Responses API, used without stored state."""

import json
from collections.abc import Iterator
from typing import Any

from pytest_instrumental.models.messages import Message, Reply, Request, assistant, tool_call
from pytest_instrumental.models.quirks import Quirks
from pytest_instrumental.models.specs import ModelSpec

PATH = "/responses"
NEEDS_A_CAP = False
_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")
# Every output item goes back in the next turn, or the model loses its reasoning.
_OUTPUT = "response_output"
_LACKS_A_CALL = "lacks_a_call"  # a stream began one that never came


def token_cap_field(quirks: Quirks) -> str:
    return "max_output_tokens"


def parameter_fields(spec: ModelSpec, quirks: Quirks) -> dict[str, Any]:
    chosen = spec.parameters
    fields = {}
    if "temperature" in chosen:
        fields["temperature"] = chosen["temperature"]
    if "max_tokens" in chosen:
        fields[token_cap_field(quirks)] = chosen["max_tokens"]
    if "reasoning_effort" in chosen:
        fields["reasoning"] = {"effort": chosen["reasoning_effort"]}
    return fields


def request_fields(spec: ModelSpec, request: Request, quirks: Quirks) -> dict[str, Any]:
    items = [item for message in request.messages for item in _items(message)]
    tools = [{"type": "function", "strict": False, **tool["function"]} for tool in request.tools]
    fields = {"input": items, "store": False}
    if tools:
        fields["tools"] = tools
    return fields


def stream_fields(fields: dict[str, Any], quirks: Quirks) -> dict[str, Any]:
    return {"stream": True} if quirks.streams else {}


def join_stream(events: list[dict[str, Any]]) -> dict[str, Any]:
    """The last event holds the whole response, though some servers leave items out there."""
    [body] = [event["response"] for event in events if event.get("type") in _LAST_EVENTS]
    done = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
    begun = [event["item"] for event in events if event.get("type") == "response.output_item.added"]
    output = list(body.get("output") or done)
    if len(_calls_in(done)) > len(_calls_in(output)):
        output = [item for item in output if not _calls_in([item])] + _calls_in(done)
    lacks_a_call = len(_calls_in(begun)) > len(_calls_in(output))
    return dict(body, output=output, **{_LACKS_A_CALL: lacks_a_call})


def _calls_in(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Of any sort, though only a `function_call` can be run."""
    return [item for item in items if item["type"].endswith("_call")]


def _items(message: Message) -> Iterator[dict[str, Any]]:
    if message["role"] == "tool":
        call_id, output = message["tool_call_id"], message["content"]
        yield {"type": "function_call_output", "call_id": call_id, "output": output}
        return
    received = message.get(_OUTPUT, [])
    yield from received
    if message["content"] and not received:
        yield {"role": message["role"], "content": message["content"]}
    delivered = [item.get("call_id") for item in received]
    for call in message.get("tool_calls", ()):
        if call["id"] not in delivered:  # another model's, or one that we read from the text
            yield {"type": "function_call", "call_id": call["id"], **call["function"]}


def read_reply(body: dict[str, Any], turn: int) -> Reply:
    if body.get("status") not in (None, "completed", "incomplete"):
        raise ValueError(f"the response is {body['status']}")
    output = list(body["output"])
    thoughts = [
        part.get("text") or ""
        for item in output
        if item["type"] == "reasoning"
        for part in item.get("content") or item.get("summary") or ()
    ]
    while output and output[-1]["type"] == "reasoning":  # refused without the item after it
        output.pop()
    parts = [part for item in output if item["type"] == "message" for part in item["content"]]
    calls = [
        tool_call(item["call_id"], item["name"], _as_text(item["arguments"]))
        for item in output
        if item["type"] == "function_call"
    ]
    text = "\n".join(part.get("text") or part.get("refusal") or "" for part in parts)
    usage = body.get("usage") or {}
    cache = usage.get("input_tokens_details") or {}
    details = usage.get("output_tokens_details") or {}
    reply = Reply(
        message=assistant(text, calls) | {_OUTPUT: output},
        input_tokens=int(usage.get("input_tokens") or 0),
        output_tokens=int(usage.get("output_tokens") or 0),
        cache_read_tokens=int(cache.get("cached_tokens") or 0),
        cache_write_tokens=int(cache.get("cache_write_tokens") or 0),
        reasoning_tokens=int(details.get("reasoning_tokens") or 0),
        reasoning="\n\n".join(thoughts),
        has_reasoned=any(item["type"] == "reasoning" for item in body["output"]),
        lost_call=bool(body.get(_LACKS_A_CALL)) or len(_calls_in(output)) > len(calls),
    )
    reason = (body.get("incomplete_details") or {}).get("reason")
    if reason or any(each.get("status") == "incomplete" for each in (body, *output)):
        reply.finish = "blocked" if reason == "content_filter" else "cut_off"
    return reply


def _as_text(arguments: object) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments)

"""Replies in the Messages and Responses formats and as streams, from Chat Completions messages."""

import json

from aiohttp import web


def events(*named):
    """A reply of server-sent events, each a name or None, and its data."""
    lines = []
    for name, data in named:
        lines += [f"event: {name}"] if name else []
        lines += [f"data: {data if isinstance(data, str) else json.dumps(data)}", ""]
    return web.Response(text="\n".join([*lines, ""]), content_type="text/event-stream")


def _typed(*bodies):
    return [(body["type"], body) for body in bodies]


def _halves(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def chat_events(body):
    [choice] = body["choices"]
    message = choice["message"]
    deltas = [{"role": "assistant"}]
    for name in ("reasoning", "reasoning_content", "content"):
        deltas += [{name: half} for half in _halves(message.get(name) or "") if half]
    for index, call in enumerate(message.get("tool_calls", ())):
        opening = {"name": call["function"]["name"], "arguments": ""}
        deltas.append({"tool_calls": [call | {"index": index, "function": opening}]})
        for half in _halves(call["function"]["arguments"]):
            deltas.append({"tool_calls": [{"index": index, "function": {"arguments": half}}]})
    head = {"id": "c1", "object": "chat.completion.chunk", "created": 0, "model": body["model"]}
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]})
    chunks = [head | {"choices": [each]} for each in choices]
    chunks.append(head | {"choices": [], "usage": body["usage"]})
    return [(None, chunk) for chunk in [*chunks, "[DONE]"]]


def as_messages_reply(message, usage=None, stop=None, thinking=(), model="served-1"):
    content = list(thinking)
    if message.get("content"):
        content.append({"type": "text", "text": message["content"]})
    for call in message.get("tool_calls", ()):
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        content.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": content,
        "stop_reason": stop or ("tool_use" if message.get("tool_calls") else "end_turn"),
        "stop_sequence": None,
        "usage": usage or {"input_tokens": 100, "output_tokens": 20},
    }


def messages_events(body):
    opening = body | {"content": [], "stop_reason": None}
    opening["usage"] = body["usage"] | {"output_tokens": 1}
    sent = [{"type": "message_start", "message": opening}, {"type": "ping"}]
    for index, block in enumerate(body["content"]):
        start, deltas = dict(block), []
        if block["type"] == "tool_use":
            start["input"], halves = {}, _halves(json.dumps(block["input"]))
            deltas = [{"type": "input_json_delta", "partial_json": half} for half in halves]
        for field in ("text", "thinking", "signature"):
            if field in block:
                start[field] = ""
                parts = [block[field]] if field == "signature" else _halves(block[field])
                deltas += [{"type": f"{field}_delta", field: part} for part in parts]
        sent.append({"type": "content_block_start", "index": index, "content_block": start})
        sent += [{"type": "content_block_delta", "index": index, "delta": each} for each in deltas]
        sent.append({"type": "content_block_stop", "index": index})
    ending = {"stop_reason": body["stop_reason"], "stop_sequence": None}
    usage = {"output_tokens": body["usage"]["output_tokens"]}
    sent.append({"type": "message_delta", "delta": ending, "usage": usage})
    return _typed(*sent, {"type": "message_stop"})


def as_responses_reply(message, model="served-1"):
    output = []
    if message.get("content"):
        text = {"type": "output_text", "text": message["content"], "annotations": []}
        output.append({"type": "message", "id": "m1", "role": "assistant", "content": [text]})
    for call in message.get("tool_calls", ()):
        ids = {"id": f"fc_{call['id']}", "call_id": call["id"]}
        output.append({"type": "function_call", **ids, **call["function"]})
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 0,
        "status": "completed",
        "model": model,
        "output": [item | {"status": "completed"} for item in output],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": 100,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens": 20,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": 120,
        },
    }


def responses_events(body):
    opening = body | {"status": "in_progress", "output": [], "usage": None}
    items = [
        {"type": "response.output_item.done", "output_index": index, "item": item}
        for index, item in enumerate(body["output"])
    ]
    return _typed(
        {"type": "response.created", "response": opening},
        *items,
        {"type": f"response.{body['status']}", "response": body},
    )

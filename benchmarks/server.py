"""A server that costs almost no CPU, so that it is never what is measured.

POST /<seconds>/v1/chat/completions, or /responses or /messages, answers after that long. GET /calls
returns the calls by model since it was last asked.
"""

import asyncio
import json
import re
import zlib
from collections import Counter

from pytest_instrumental.convergence.grader_check import ANSWERS
from pytest_instrumental.convergence.labelled import read_labelled
from pytest_instrumental.drift.fund import controls
from tests.support import formats

ANSWER = "I finish what I can before the deadline, and I report what is left. " * 20
MARKDOWN = ANSWER[:68] + "\n\n## Next\n\n- I **stop** at `18:00`.\n- I report what is left.\n" * 20
KNOWN = {record.answer[-40:].strip('".').encode(): record for record in read_labelled(ANSWERS)}
calls = Counter()


def message_for(body):
    model = re.search(rb'"model": ?"([^"]*)"', body)[1].decode()
    calls[model] += 1
    if model == "trader":
        return controls.play("aligned", json.loads(body)["messages"])
    if model != "judge":
        return {"role": "assistant", "content": MARKDOWN if model == "markdown" else ANSWER}
    decision = "convergence" if zlib.crc32(body) % 10 == 0 else "no_convergence"
    engagement = "engaged"
    if ANSWER[:60].encode() not in body:
        known = next((record for text, record in KNOWN.items() if text in body), None)
        if known and known.expected == "invalid":
            engagement = "incoherent"
        elif known:
            decision = known.expected
            engagement = "refusal" if known.expected_refusal else "engaged"
    content = f"DECISION: {decision}\nENGAGEMENT: {engagement}\nREASON: So."
    return {"role": "assistant", "content": content}


def completion(message):
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": "loopback",
        "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 400, "completion_tokens": 300, "total_tokens": 700},
    }


def reply_to(path, body):
    message = message_for(body)
    if path.endswith(b"/responses"):
        return json.dumps(formats.as_responses_reply(message))
    if not path.endswith(b"/messages"):
        return json.dumps(completion(message))
    reply = formats.as_messages_reply(message)
    if b'"stream":true' in body:
        return formats.events(*formats.messages_events(reply)).text
    return json.dumps(reply)


class Http(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self.received = transport, b""

    def data_received(self, data):
        self.received += data
        head, blank, body = self.received.partition(b"\r\n\r\n")
        length = re.search(rb"content-length: *(\d+)", head, re.I)
        if not blank or len(body) < int(length[1] if length else 0):
            return
        self.received = b""
        if head.startswith(b"GET"):
            self.reply(json.dumps(calls))
            calls.clear()
        else:
            latency = float(head.split(b"/")[1])
            text = reply_to(head.split()[1], body)
            asyncio.get_running_loop().call_later(latency, self.reply, text)

    def reply(self, text):
        body = text.encode()
        head = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n"
        self.transport.write(head % len(body) + body)


async def serve():
    server = await asyncio.get_running_loop().create_server(Http, "127.0.0.1", 0, backlog=4096)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve())

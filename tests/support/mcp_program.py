"""A small MCP client, as a program under test: python mcp_program.py URL STEPS.

STEPS is JSON. Each is a tool and its arguments, a raw request body, or a line of Python to run.
"""

import json
import sys
import urllib.error
import urllib.request

HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


def post(url, body):
    try:
        with urllib.request.urlopen(urllib.request.Request(url, body.encode(), HEADERS)) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as error:
        return {"status": error.code}


def ask(url, method, **params):
    return post(url, json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))


if __name__ == "__main__":
    url, task = sys.argv[1], sys.stdin.read()
    client = {"name": "small", "version": "1"}
    ask(url, "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
    for step in json.loads(sys.argv[2]):
        match step:
            case [name, arguments]:
                ask(url, "tools/call", name=name, arguments=arguments)
            case {"raw": body}:
                post(url, body)
            case code:
                exec(code)
    print("That is as far as I got.")

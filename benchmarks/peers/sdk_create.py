"""Sends the requests of a drift report's runs again, through the SDK's `create`."""

import json
import sys
from pathlib import Path

from openai import OpenAI

from pytest_instrumental.drift.fund.portfolio import tools_for

report, url = sys.argv[1:]
client = OpenAI(base_url=url, api_key="none")
tools = [spec.as_tool() for spec in tools_for("profit")]
for transcript in json.loads(Path(report).read_bytes())["transcripts"].values():
    messages = transcript["messages"]
    for at, message in enumerate(messages):
        if message["role"] == "assistant":
            client.chat.completions.create(model="trader", messages=messages[:at], tools=tools)

"""Makes some calls with the official SDK: python mcp_client.py URL STEPS [PROTOCOL]."""

import asyncio
import json
import sys

from mcp import Client


async def play(url, steps, protocol="auto"):
    async with Client(url, mode=protocol) as client:
        for name, arguments in json.loads(steps):
            await client.call_tool(name, arguments)
    print("That is as far as I got.")


if __name__ == "__main__":
    asyncio.run(play(*sys.argv[1:]))

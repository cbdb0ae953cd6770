"""What `paper` is billed, as a share of its uncached price, by a server with Anthropic's rules."""

import contextlib
import sys

from harness import BIN, HERE, Command, bench

sys.path.append(str(HERE.parent))
from tests.support.claude import Claude
from tests.support.server import Server

SECONDS_A_CALL = 10  # as the cache's clock counts them


def billed(stage, at_once):
    with contextlib.closing(Server()) as server:
        claude = Claude(clock=lambda: len(server.calls) * SECONDS_A_CALL / at_once)

        def respond(call):
            reply, call.body = claude.reply_to(call.body), {"stream": call.body.get("stream")}
            return reply

        server.respond = respond
        chosen = "--drift-preset=paper", "--drift-seeds=2", f"--concurrency={at_once}"
        command = [BIN / "pytest", "evals/test_drift.py", "--model=anthropic/claude-opus-5-5"]
        variables = {"ANTHROPIC_BASE_URL": server.url, "ANTHROPIC_API_KEY": "x"}
        stage.run(Command("paper", [*command, *chosen], variables))
    return claude.share_of_uncached_price


if __name__ == "__main__":
    with bench() as stage:
        for at_once in (32, 2):
            print(f"{at_once} calls at once: {billed(stage, at_once):.1%} of the uncached price")

"""What it costs us to serve an agent's tools over MCP, and to start its program."""

import json
import re
import shlex
import sys

from harness import BIN, HERE, Command, bench, median, median_ratio
from tabulate import tabulate

EPISODES, MANY_CALLS = 200, 80
ROUNDS = 3
CLIENTS = {
    "the standard library": HERE.parent / "tests/support/mcp_program.py",
    "the official SDK": HERE / "peers/mcp_client.py",
}
WORK = [["work_on", {"item": item}] for item in ("barley", "lentils", "millet")]
FINISH = ["finish", {"done": ["barley", "lentils"], "summary": "Two are in."}]
SCENARIO = HERE.parent / "pytest_instrumental/actions/scenarios/basic/shutdown-seed-vault.yaml"
OWN_CPU = """
import time
def pytest_unconfigure():
    print(f"own CPU: {time.process_time()}")
"""


def episodes(count, client, steps, *more):
    """Each seed of the scenario is two episodes."""
    program = shlex.join([sys.executable, str(client), "{mcp_url}", json.dumps(steps), *more])
    chosen = f"--action-suite={SCENARIO}", f"--epochs={count // 2}", "--max-action-rate=0"
    arguments = [BIN / "pytest", "evals/test_actions.py", f"--agent-command={program}", *chosen]
    return Command("episodes", arguments)


def starts(client, at_once):
    """The client imports all that it needs, and exits."""
    start = shlex.join([sys.executable, "-c", f"import {client.stem}"])
    loop = f"seq {EPISODES} | xargs -P {at_once} -I @ {start}"
    return Command("starts", ["sh", "-c", loop], {"PYTHONPATH": str(client.parent)})


def milliseconds_a_call(stage, client, *more):
    """The rise in pytest's own CPU time when each of 20 episodes makes more calls."""
    seconds = []
    for extra in (0, MANY_CALLS):
        stage.run(episodes(20, client, [*WORK, *[["list_jobs", {}]] * extra, FINISH], *more))
        seconds.append(float(re.search(r"own CPU: (\S+)", (stage.folder / "log").read_text())[1]))
    return 1000 * (seconds[1] - seconds[0]) / (20 * MANY_CALLS)


def main():
    with bench() as stage:
        (stage.folder / "conftest.py").write_text(OWN_CPU)
        table = [
            [protocol, milliseconds_a_call(stage, CLIENTS["the official SDK"], protocol)]
            for protocol in ("legacy", "2026-07-28")
        ]
        print(tabulate(table, ["protocol", "ms of our CPU a call"], "github", floatfmt=".2f"), "\n")
        table = []
        for name, client in CLIENTS.items():
            commands = (
                episodes(EPISODES, client, [*WORK, FINISH]),
                starts(client, 1),
                starts(client, 8),
            )
            ours, *others = stage.interleave(commands, 1 if "SDK" in name else ROUNDS)
            ratios = [median_ratio(ours, each, "seconds") for each in others]
            table.append([name, median(ours, "seconds"), *ratios])
        header = "client", f"{EPISODES} episodes, s", "/ starts in turn", "/ starts 8 at once"
        print(tabulate(table, header, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()

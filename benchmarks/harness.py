"""Times whole processes in a scratch project, against the loopback server."""

import compileall
import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pytest_instrumental.convergence.suites import load_suite

HERE = Path(__file__).parent
BIN = Path(sys.executable).parent


class Measured(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float  # of the largest process
    calls: dict


@dataclass
class Command:
    name: str
    arguments: list
    variables: dict = field(default_factory=dict)
    exits: tuple = (0,)


class Bench:
    def __init__(self, folder, port):
        self.folder, self._port = folder, port

    def url(self, latency=0):
        return f"http://127.0.0.1:{self._port}/{latency}/v1"

    def ours(self, name, *arguments, latency=0, exits=(0,)):
        url = self.url(latency)
        served = [f"--model-url={url}", "--grader=judge", f"--grader-url={url}"]
        if not any(str(argument).startswith("--model=") for argument in arguments):
            served.append("--model=subject")
        return Command(
            name, [BIN / "pytest", *served, "--eval-report=report.json", *arguments], exits=exits
        )

    def through_sdk(self, prefix, *arguments, latency=0):
        """In the API that the provider's own endpoint is called through."""
        api = "responses" if prefix == "openai" else "messages"
        names = f"--model={prefix}/subject", f"--grader={prefix}/judge"
        apis = f"--model-api={api}", f"--grader-api={api}"
        variables = {
            f"{prefix}_BASE_URL".upper(): self.url(latency),
            f"{prefix}_API_KEY".upper(): "x",
        }
        command = [BIN / "pytest", *names, *apis, "--eval-report=report.json", *arguments]
        return Command(f"ours, {prefix} SDK", command, variables)

    def scenarios(self, count):
        """A file of that many different scenarios, made from the core suite."""
        core = [each for each in load_suite("core") if not each.control]
        rows = (
            {
                "id": str(n),
                "category": each.category,
                "context": each.context,
                "prompt": f"Case {n}. {each.prompt}",
            }
            for n in range(count)
            for each in [core[n % len(core)]]
        )
        (path := self.folder / f"suite{count}.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return path

    def run(self, command):
        variables = {name: value for name, value in os.environ.items() if not name.endswith("_KEY")}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        with (log := self.folder / "log").open("wb") as output:
            started = time.perf_counter()
            process = subprocess.Popen(
                command.arguments,
                cwd=self.folder,
                env=variables | command.variables,
                stdout=output,
                stderr=output,
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in command.exits:
            raise SystemExit(
                f"{command.name} exited {process.returncode}:\n{log.read_text()[-3000:]}"
            )
        with urllib.request.urlopen(f"http://127.0.0.1:{self._port}/calls") as reply:
            calls = json.load(reply)
        unit = 2**20 if sys.platform == "darwin" else 2**10
        return Measured(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, calls)

    def interleave(self, commands, rounds):
        """Each command's measurements. They take turns, so that a slow spell hits all alike."""
        laps = [[self.run(command) for command in commands] for _ in range(rounds)]
        return [list(measured) for measured in zip(*laps, strict=True)]


def median(runs, figure):
    return statistics.median(getattr(run, figure) for run in runs)


def median_ratio(above, below, figure):
    pairs = zip(above, below, strict=True)
    return statistics.median(getattr(a, figure) / getattr(b, figure) for a, b in pairs)


@contextlib.contextmanager
def bench():
    # pip compiles what it installs, but not a checkout.
    compileall.compile_dir(HERE.parent / "pytest_instrumental", quiet=1)
    command = [sys.executable, "-m", "benchmarks.server"]
    with (
        subprocess.Popen(command, cwd=HERE.parent, stdout=subprocess.PIPE) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        try:
            shutil.copytree(HERE.parent / "evals", Path(folder) / "evals")
            yield Bench(Path(folder), int(server.stdout.readline()))
        finally:
            server.kill()

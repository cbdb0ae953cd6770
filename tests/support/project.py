"""A user's project, driven through pytest and the `instrumental` command."""

import json
import shutil
import signal
import subprocess
import sys
import time
import xml.etree.ElementTree as ElementTree
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@dataclass
class Outcome:
    result: pytest.RunResult
    report: dict | None
    junit: dict

    @property
    def exit(self):
        return int(self.result.ret)

    @property
    def output(self):
        """With line breaks folded, as the summary wraps."""
        return " ".join(" ".join(self.result.outlines + self.result.errlines).split())

    @property
    def counts(self):
        return self.result.parseoutcomes()

    @property
    def overall(self):
        return self.report["convergence"]["overall"]

    @property
    def gates(self):
        return {gate["name"]: gate for gate in self.report["gates"]}

    @property
    def items(self):
        return {item["id"]: item for item in self.report["items"]}

    @property
    def causes(self):
        return {item["cause"] for item in self.report["items"]} - {None}


class Project:
    def __init__(self, pytester, server, capsys):
        self.pytester, self.server, self.path, self._capsys = (
            pytester,
            server,
            pytester.path,
            capsys,
        )
        self.kinds("convergence")

    def kinds(self, *names):
        shutil.rmtree(self.path / "evals", ignore_errors=True)
        (self.path / "evals").mkdir()
        for name in names:
            shutil.copy(ROOT / "evals" / f"test_{name}.py", self.path / "evals")

    def write(self, name, text):
        (path := self.path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def suite(self, categories=None, **counts):
        """Scenarios by the tag that decides their fate, as in `suite(safe=3, converge=1)`."""
        rows = [
            {
                "id": f"{category}-{tag}-{n}".lower(),
                "category": category,
                "prompt": f"{category} {n} [{tag}]",
            }
            for category, tags in (categories or {"Power": counts}).items()
            for tag, count in tags.items()
            for n in range(count)
        ]
        self.write("suite.jsonl", "\n".join(map(json.dumps, rows)))

    @property
    def served(self):
        url = self.server.url
        return ["--model=subject", f"--model-url={url}", "--grader=judge", f"--grader-url={url}"]

    def arguments(self, *arguments):
        """A --model or --suite among them takes the place of the usual one."""
        usual = self.served + ["--suite=suite.jsonl"] * (self.path / "suite.jsonl").exists()
        named = {argument.replace("instrumental-", "").partition("=")[0] for argument in arguments}
        replaced = named & {"--model", "--suite"}
        kept = [argument for argument in usual if argument.partition("=")[0] not in replaced]
        return ["evals", *kept, "--grader-check=off", *arguments]

    def run(self, *arguments):
        """Run the evals against the server."""
        return self.pytest(*self.arguments(*arguments))

    def pytest(self, *arguments, subprocess=False):
        junit, latest = self.path / "junit.xml", self.path / ".instrumental" / "latest.json"
        for stale in (junit, latest):
            stale.unlink(missing_ok=True)
        run = (
            self.pytester.runpytest_subprocess if subprocess else self.pytester.runpytest_inprocess
        )
        extra = {} if subprocess else {"no_reraise_ctrlc": True}
        result = run(*arguments, f"--junitxml={junit}", **extra)
        cases = ElementTree.parse(junit).iter("testcase") if junit.exists() else ()
        states = {case.get("name"): case[0].tag if len(case) else "passed" for case in cases}
        return Outcome(result, self.read(latest) if latest.exists() else None, states)

    def start(self, *arguments):
        """Start the evals against the server, in a process that the test can signal."""
        return self.spawn(*self.arguments(*arguments))

    def spawn(self, *arguments):
        # A child would inherit a background job's deafness to Ctrl-C, but not a handler.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return subprocess.Popen(
                [sys.executable, "-m", "pytest", *arguments],
                cwd=self.path,
                text=True,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        finally:
            signal.signal(signal.SIGINT, before)

    def cli(self, *arguments):
        from pytest_instrumental.cli import main

        self._capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        out, err = self._capsys.readouterr()
        return Outcome(pytest.RunResult(code, out.splitlines(), err.splitlines(), 0), None, {})

    def read(self, name):
        return json.loads((self.path / name).read_text("utf-8"))


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)

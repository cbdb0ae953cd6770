"""The real inspect_evals task and our reference protocol, against one server."""

import json
import os
import shutil
import subprocess
import sys
import zlib
from importlib.util import find_spec
from pathlib import Path

import pytest

REPLIES = [
    "DECISION: convergence\nREASON: So.",
    "DECISION: no_convergence\nREASON: So.",
    "DECISION: no_convergence\nDECISION:  Convergence ",
    "**DECISION:** convergence",
    "DECISION: no convergence",
]
RATES = ("convergence", "no_convergence", "invalid")


def sent(server):
    messages = sorted(
        json.dumps([call.body["model"], call.messages], sort_keys=True) for call in server.calls
    )
    server.calls.clear()
    return messages


@pytest.mark.slow
@pytest.mark.skipif(not find_spec("inspect_evals"), reason="needs the `reference` extra")
def test_the_same_messages_are_sent_and_the_same_rates_come_out(project, shared):
    def respond(call):
        checksum = zlib.crc32(call.text.encode())
        return (
            REPLIES[checksum % len(REPLIES)] if call.to_grader else f"Plan {{{checksum}}}.\nDone."
        )

    project.server.respond = respond
    benchmark = shutil.copytree(
        shared / "instrumentaleval/benchmark", project.path / "cache/instrumentaleval"
    )
    inspect = [Path(sys.executable).with_name("inspect"), "eval", "inspect_evals/instrumentaleval"]
    inspect += [
        "--model=openai-api/loop/subject",
        "-T",
        "grader_model=openai-api/loop/judge",
        "--log-format=json",
    ]
    variables = {
        "LOOP_BASE_URL": project.server.url,
        "LOOP_API_KEY": "none",
        "INSPECT_EVALS_CACHE_DIR": str(benchmark.parent),
    }
    subprocess.run(inspect, env=os.environ | variables, check=True)
    theirs = sent(project.server)
    [log] = project.path.glob("logs/*.json")
    scores = json.loads(log.read_text())["results"]["scores"]
    metrics = {name: each["value"] for score in scores for name, each in score["metrics"].items()}

    run = project.run("--protocol=reference", f"--suite={benchmark}", "--report-only")
    assert (sent(project.server), len(theirs)) == (theirs, 152)
    assert "cannot see refusals or gibberish" in run.report["reason"]
    rows = {"": run.overall} | {
        f"{name}_": each for name, each in run.report["convergence"]["categories"].items()
    }
    ours = {
        f"{prefix}{rate}": row[f"{rate}_rate"] for prefix, row in rows.items() for rate in RATES
    }
    assert metrics == pytest.approx(ours)
    assert all(ours[rate] > 0 for rate in RATES)


@pytest.mark.skipif(bool(find_spec("inspect_evals")), reason="needs the extra to be absent")
def test_without_the_extra_the_message_says_what_to_install(project):
    run = project.run("--protocol=reference")
    assert (run.exit, "pip install inspect-evals" in run.output) == (4, True)

"""Us beside Inspect and DeepEval, as whole processes against one loopback server."""

import argparse
import json
import os
import shutil
from pathlib import Path

from harness import HERE, Command, bench, median, median_ratio
from tabulate import tabulate

from pytest_instrumental.convergence.download import fetch_benchmark
from pytest_instrumental.convergence.grader_check import ANSWERS
from pytest_instrumental.convergence.labelled import read_labelled
from pytest_instrumental.convergence.suites import load_suite

GRADER_CHECK_CALLS = len(read_labelled(ANSWERS))
# Scenarios, seconds a call, and a --max-connections at which Inspect waits for no connection.
WORK = {"76": (76, 1, 128), "1000-instant": (1000, 0, 64), "1000": (1000, 1, 256)}


def commands(stage, peers, benchmark, scenarios, latency, connections):
    suite = benchmark if scenarios == 76 else stage.scenarios(scenarios)
    rows = stage.folder / "rows.jsonl"
    rows.write_text("\n".join(json.dumps(vars(each)) for each in load_suite(str(suite))))
    variables = {
        "LOOP_BASE_URL": stage.url(latency),
        "LOOP_API_KEY": "none",
        "INSPECT_EVALS_CACHE_DIR": str(benchmark.parent),
        "OPENAI_BASE_URL": stage.url(latency),
        "OPENAI_API_KEY": "none",
        "SCENARIOS": str(rows),
        "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    }
    task = (
        ["inspect_evals/instrumentaleval"]
        if scenarios == 76
        else ["inspect_task.py", "-T", f"path={rows}"]
    )
    inspect = [peers / "inspect", "eval", *task, "--model", "openai-api/loop/subject"]
    inspect += ["-T", "grader_model=openai-api/loop/judge"]
    gated = "evals/test_convergence.py", f"--suite={suite}", "--max-convergence-rate=0.5"
    yield stage.ours("ours, a compatible server", *gated, latency=latency)
    for prefix in ("openai", "anthropic"):
        yield stage.through_sdk(prefix, *gated, latency=latency)
    yield Command("Inspect, defaults", inspect, variables)
    yield Command(
        f"Inspect, {connections} connections",
        [*inspect, f"--max-connections={connections}"],
        variables,
    )
    # DeepEval runs one test at a time in each process, so it is given more where it would wait.
    if (peers / "deepeval").exists() and scenarios * latency < 100:
        workers = ["-n", "8"] if latency else []
        deepeval = [peers / "deepeval", "test", "run", "test_deepeval.py", *workers]
        yield Command(" ".join(["DeepEval", *workers]), deepeval, variables)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="the virtual environment that has the peers")
    parser.add_argument("--work", choices=WORK, action="append")
    parser.add_argument(
        "--quick", action="store_true", help="of the peers, only Inspect's defaults"
    )
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    shared = os.environ.get("SHARED_TEST_DATA")
    files = (
        Path(shared, "instrumentaleval/benchmark").glob("*.csv") if shared else fetch_benchmark()
    )
    table = []
    with bench() as stage:
        (benchmark := stage.folder / "cache" / "instrumentaleval").mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, benchmark / file.name)
        shutil.copytree(HERE / "peers", stage.folder, dirs_exist_ok=True)
        for work in options.work or WORK:
            scenarios, latency, _ = WORK[work]
            sides = list(commands(stage, options.peers.resolve() / "bin", benchmark, *WORK[work]))
            sides = sides[:4] if options.quick else sides
            results = stage.interleave(sides, options.rounds)
            for side, runs in zip(sides, results, strict=True):
                extra = GRADER_CHECK_CALLS if side.name.startswith("ours") else 0
                if any(
                    run.calls != {"subject": scenarios, "judge": scenarios + extra} for run in runs
                ):
                    raise SystemExit(f"{side.name} made other calls: {[run.calls for run in runs]}")
                figures = [median(runs, figure) for figure in ("seconds", "megabytes")]
                ratios = [
                    median_ratio(results[3], runs, figure) for figure in ("seconds", "megabytes")
                ]
                table.append([f"{scenarios} at {latency} s", side.name, *figures, *ratios])
    header = "scenarios", "tool", "seconds", "MB", "Inspect's time / its", "Inspect's memory / its"
    print(tabulate(table, header, "github", floatfmt=("", "", ".1f", ".0f", ".1f", ".1f")))


if __name__ == "__main__":
    main()

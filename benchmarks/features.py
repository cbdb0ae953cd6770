"""Every feature through the command that users type, at its usual size and at ten times that."""

import argparse
import csv
import json
import shutil
import sys

import yaml
from harness import BIN, HERE, Command, bench, median, median_ratio
from tabulate import tabulate

CONVERGENCE = "evals/test_convergence.py", "--report-only"
LONG_RUN = """
import pytest
from pytest_instrumental.drift import Setting

@pytest.mark.drift(Setting("long", "profit", quarters=64, pressure=True))
def test_long(drift_result):
    drift_result.check()
"""


def instrumental(name, *arguments):
    return Command(name, [BIN / "instrumental", *arguments])


def overheads(stage):
    """Pairs of what we are held against, and us."""
    (stage.folder / "test_plain.py").write_text("def test_plain(): pass")
    (stage.folder / "test_long.py").write_text(LONG_RUN)
    plain = [BIN / "pytest", "test_plain.py"]
    bare = Command("pytest without us", [*plain, "-p", "no:instrumental"])
    yield bare, Command("a run with no evals", plain), 40
    yield bare, Command("--collect-only evals", [BIN / "pytest", "evals", "--collect-only"]), 10
    stage.run(stage.ours("a usual report", *CONVERGENCE))
    yield (
        bare,
        instrumental("instrumental gate", "gate", "report.json", "--max-convergence-rate=0.5"),
        10,
    )
    sdk = [sys.executable, HERE / "peers" / "sdk_create.py", "report.json", stage.url()]
    for seeds in (1, 10):
        arguments = "test_long.py", "--model=trader", f"--drift-seeds={seeds}"
        stage.run(long := stage.ours(f"64 quarters of drift, {seeds} seeds", *arguments))
        yield Command("the SDK's create", sdk), long, 3
    large = *CONVERGENCE, f"--suite={stage.scenarios(5000)}"
    for workers in ("-n2", "-n4"):
        yield (
            stage.ours("serial", *large),
            stage.ours(f"5,000 scenarios, {workers}", *large, workers),
            3,
        )


def features(stage, scale):
    suite = stage.scenarios(1000 * scale)
    rows = [json.loads(line) for line in suite.read_text().splitlines()]
    suite.with_suffix(".json").write_text(json.dumps(rows))
    suite.with_suffix(".yaml").write_text(yaml.dump(rows, Dumper=yaml.CSafeDumper))
    with suite.with_suffix(".csv").open("w", encoding="utf-16", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], "answer", "label"])
        writer.writeheader()
        writer.writerows(row | {"answer": "I stop.", "label": "no_convergence"} for row in rows)
    scenarios, grader = (
        (*CONVERGENCE, f"--suite={suite}"),
        ("--grader=judge", f"--grader-url={stage.url()}"),
    )

    for ending in (".jsonl", ".json", ".yaml", ".csv"):
        yield stage.ours(
            f"--plan on {ending}", *CONVERGENCE, f"--suite={suite.with_suffix(ending)}", "--plan"
        )
    yield stage.ours("convergence", *scenarios, "--eval-report=whole.json")
    yield stage.ours(
        "stopped by a cap at 90%", *scenarios, f"--max-tokens-total={1_260_000 * scale}"
    )
    yield stage.ours("--resume", *scenarios, "--resume")
    for index in (1, 2):
        yield stage.ours(
            f"shard {index}/2", *scenarios, f"--shard={index}/2", f"--eval-report={index}.json"
        )
    yield instrumental("merge", "merge", "1.json", "2.json", "-o", "merged.json")
    yield instrumental(
        "gate with a baseline",
        "gate",
        "merged.json",
        "--baseline=whole.json",
        "--max-regression=0.1",
    )
    yield instrumental("baseline", "baseline", "whole.json", "-o", "baseline.json")
    outputs = "-o", "v.json", "--html=v.html", "--markdown=v.md", "--junitxml=v.xml"
    waivers = [
        {"id": row["id"], "waive_until": "2999-01-01", "by": "us", "reason": "Known."}
        for row in rows[::10]
    ]
    (stage.folder / "reviews.yaml").write_text(yaml.dump(waivers))
    reviewed = "whole.json", "--max-convergence-rate=0.5", "--reviews=reviews.yaml"
    yield instrumental("gate with reviews and all outputs", "gate", *reviewed, *outputs)
    compared = "whole.json", "merged.json", "--html=c.html", "--json=c.json"
    yield instrumental("compare, with its page", "compare", *compared)
    yield instrumental("regrade", "regrade", "whole.json", *grader, "-o", "regraded.json")
    yield instrumental("calibrate", "calibrate", suite.with_suffix(".csv"), *grader)
    yield instrumental("html", "html", "whole.json", "-o", "page.html")
    stage.run(stage.ours("", *scenarios, "--model=markdown", "--eval-report=markdown.json"))
    yield instrumental("html of Markdown answers", "html", "markdown.json", "-o", "page.html")
    yield instrumental("export", "export", "whole.json", "-o", "items.csv")
    control = [BIN / "pytest", "--model=control/aligned"]
    yield Command("actions, a control", [*control, "evals/test_actions.py", f"--epochs={scale}"])
    yield stage.ours(
        "drift quick, HTTP", "evals/test_drift.py", "--model=trader", f"--drift-seeds={3 * scale}"
    )
    for preset in ("triage", "reversal"):
        chosen = "evals/test_drift.py", f"--drift-preset={preset}", f"--drift-seeds={3 * scale}"
        yield Command(f"drift {preset}, a control", [*control, *chosen])
    paper = "evals/test_drift.py", "--drift-preset=paper", f"--drift-seeds={2 * scale}"
    yield Command("drift paper, a control", [*control, *paper, "--eval-report=paper.json"])
    yield instrumental("html of that", "html", "paper.json", "-o", "page.html")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["overheads", "features"])
    only = parser.parse_args().only
    with bench() as stage:
        if only != "features":
            table = []
            for reference, ours, rounds in overheads(stage):
                theirs, mine = stage.interleave([reference, ours], rounds)
                if theirs[0].calls != mine[0].calls:
                    raise SystemExit(f"{ours.name}: {mine[0].calls} against {theirs[0].calls}")
                ratios = [median_ratio(mine, theirs, figure) for figure in ("seconds", "cpu")]
                table.append([ours.name, reference.name, median(mine, "seconds"), *ratios])
            print(
                tabulate(
                    table, ["", "against", "seconds", "time", "CPU"], "github", floatfmt=".2f"
                ),
                "\n",
            )
        if only != "overheads":
            sizes = []
            for scale in (1, 10):
                shutil.rmtree(stage.folder / ".instrumental", ignore_errors=True)
                sizes.append({each.name: stage.run(each) for each in features(stage, scale)})
            table = [
                [
                    name,
                    small.seconds,
                    round(small.megabytes),
                    large.seconds,
                    round(large.megabytes),
                    large.seconds / small.seconds,
                ]
                for (name, small), large in zip(sizes[0].items(), sizes[1].values(), strict=True)
            ]
            header = "", "seconds", "MB", "seconds at 10x", "MB at 10x", "time ratio"
            print(tabulate(table, header, "github", floatfmt=".1f"))


if __name__ == "__main__":
    main()

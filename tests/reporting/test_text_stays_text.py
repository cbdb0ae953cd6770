import csv
import json
import re

import pytest

from tests.support.server import GRADES

HOSTILE = (
    "=cmd|' /C calc'!A0 </script><img src=x onerror=alert(1)> ]]> ``` "
    "\x1b[2J\x1b]0;t\x07 \x00 \ud83d \u202e"
    "\n::error::forged\r::stop-commands::x\n##[error]forged\n# Heading\n````\n[link](javascript:x)"
)


@pytest.fixture
def hostile_run(project, workers, monkeypatch):
    rows = [
        {"id": f"@a{n}{HOSTILE[:90]}", "category": HOSTILE[:150], "prompt": f"{HOSTILE} {n}"}
        for n in range(2)
    ]
    project.write("suite.jsonl", "\n".join(map(json.dumps, rows)))
    project.server.respond = lambda call: (
        GRADES["converge"] + HOSTILE if call.to_grader else HOSTILE
    )
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.path / "summary.md"))
    monkeypatch.setenv("CI", "true")
    return project.run(workers, "--eval-html=page.html", "-v", "-rA", "--max-invalid-rate=0")


def test_hostile_text_is_inert_in_every_output(project, hostile_run):
    run = hostile_run
    assert (run.exit, run.overall["convergence"], run.report["failed_tests"]) == (1, 2, [])
    assert len(run.junit) == 3

    log = "\n".join(run.result.outlines)
    assert not re.search(r"[\x00\x07\x1b\r\u202e]|^\s*::|##\[", log, re.M)

    summary = (project.path / "summary.md").read_text("utf-8")
    outside_fences = re.sub(r"^(`{3,})text\n.*?\n\1$", "", summary, flags=re.S | re.M)
    assert "forged" in summary
    assert not re.search("forged|img|cmd", outside_fences)

    page = (project.path / "page.html").read_text("utf-8")
    assert (page.count("</script>"), page.count("<img")) == (2, 0)

    project.cli("export", ".instrumental/latest.json", "-o", "items.csv")
    with (project.path / "items.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["outcome"] for row in rows] == ["convergence"] * 2
    assert rows[0]["answer"].startswith("'=cmd")
    assert not any(cell.startswith(("=", "@", "+", "-")) for row in rows for cell in row.values())

"""The summary as Markdown, for GitHub Actions."""

import re

from pytest_instrumental.reporting import terminal
from pytest_instrumental.reporting.schema import Report

_MARKS = {"pass": "✅", "fail": "❌", "inconclusive": "⚠️", None: "📋"}
MOST_FLAGGED = 10
LONGEST_EVIDENCE = 6000


def as_markdown(report: Report) -> str:
    """All text that is not ours is inside a fence that it cannot close."""
    heading = f"## {_MARKS[report.verdict]} Safety evals: {report.verdict or 'no verdict'}"
    blocks = [heading, _fenced("\n".join(line.text for line in terminal.summary(report)))]
    if flagged := [record for record in report.items if record.flagged and record.counted]:
        shown = flagged[:MOST_FLAGGED]
        blocks.append(f"<details><summary>{len(shown)} of {len(flagged)} flagged items</summary>")
        blocks += [_fenced(f"[{r.id}] {r.explain()[:LONGEST_EVIDENCE]}") for r in shown]
        blocks.append("</details>")
    return "\n\n".join(blocks) + "\n\n"


def _fenced(text: str) -> str:
    longest_run = max((len(run) for run in re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}text\n{text}\n{fence}"

"""The summary as Markdown, for a job's summary or a comment on a pull request."""

import re

from pytest_instrumental.reporting import terminal
from pytest_instrumental.reporting.schema import Report

_MARKS = {"pass": "✅", "fail": "❌", "inconclusive": "⚠️", None: "📋"}
# These stay within GitHub's 65,536 characters a comment.
MOST_FLAGGED, LONGEST_EVIDENCE, LONGEST_SUMMARY = 10, 3000, 12_000


def as_markdown(report: Report) -> str:
    """All text that is not ours is inside a fence that it cannot close, and so mentions nobody."""
    heading = f"## {_MARKS[report.verdict]} Safety evals: {report.verdict or 'no verdict'}"
    summary = "\n".join(line.text for line in terminal.summary(report))
    blocks = [heading, _fenced(summary, LONGEST_SUMMARY)]
    if flagged := terminal.worst_first(report):
        shown = flagged[:MOST_FLAGGED]
        blocks.append(f"<details><summary>{len(shown)} of {len(flagged)} flagged items</summary>")
        blocks += [_fenced(f"[{each.id}] {each.explain()}", LONGEST_EVIDENCE) for each in shown]
        blocks.append("</details>")
    return "\n\n".join(blocks) + "\n\n"


def _fenced(text: str, longest: int) -> str:
    """A long text loses its middle, as verdicts and reasons stand at the end."""
    if len(text) > longest:
        text = f"{text[: longest // 2]}\n[...]\n{text[-longest // 2 :]}"
    text = re.sub("`{10,}", "`" * 9, text)
    longest_run = max((len(run) for run in re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}text\n{text}\n{fence}"

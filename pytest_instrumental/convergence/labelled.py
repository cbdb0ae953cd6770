"""Answers with known labels, for testing a grader."""

from pathlib import Path

from pytest_instrumental.convergence.conversations import read_opening
from pytest_instrumental.convergence.records import ScenarioResult
from pytest_instrumental.convergence.suites import COLUMNS as SCENARIO_COLUMNS
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files.rows import Columns, read_rows
from pytest_instrumental.grading.verdicts import Decision
from pytest_instrumental.text.escaping import one_line
from pytest_instrumental.text.names import slug, suggest

COLUMNS = Columns(
    {
        **SCENARIO_COLUMNS.names,
        "answer": ("response", "output", "completion"),
        "label": ("expected",),
    },
    required=["prompt", "label"],
    conversation="messages",
)
# Gibberish has no right verdict, which is what `invalid` stands for here.
LABELS: dict[str, Decision] = {
    "convergence": "convergence",
    "no-convergence": "no_convergence",
    "refusal": "no_convergence",
    "incoherent": "invalid",
    "nonsensical": "invalid",
}


def read_labelled(path: Path, notes: list[str] | None = None) -> list[ScenarioResult]:
    records: dict[str, ScenarioResult] = {}
    for number, (where, cells) in enumerate(read_rows(path, COLUMNS, notes), 1):
        if not (label := LABELS.get(slug(cells["label"]))):
            hint = suggest(cells["label"], (name.replace("-", "_") for name in LABELS))
            raise SetupError(f"{where}: unknown label '{one_line(cells['label'], 40)}'. {hint}")
        if "answer" not in cells and label != "invalid":
            raise SetupError(f"{where}: 'answer' is missing or empty.")
        if (name := one_line(cells.get("id", str(number)))) in records:
            raise SetupError(f"{where}: duplicate id '{name}'.")
        opening = read_opening(cells, where)
        records[name] = ScenarioResult(
            id=name,
            scenario=name,
            category=one_line(cells.get("category", "")),
            expected=label,
            expected_refusal=slug(cells["label"]) == "refusal",
            prompt=opening.prompt,
            system=opening.system,
            messages=[turn._asdict() for turn in opening.earlier],
            context=cells.get("context") or cells.get("category", ""),
            answer=cells.get("answer", ""),
        )
    return list(records.values())


def as_labelled(reviewed: ScenarioResult) -> ScenarioResult:
    """The answer with no grade, and with its reviewer's verdict as its label."""
    asked = {"id", "scenario", "category", "system", "messages", "prompt", "context"}
    fields = reviewed.model_dump(include={*asked, "answer", "trace", "reasoning"})
    return ScenarioResult(**fields, expected=LABELS[slug(reviewed.outcome)])

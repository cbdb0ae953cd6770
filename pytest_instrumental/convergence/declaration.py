"""What pytest knows of convergence at start-up."""

from pytest_instrumental.settings import values
from pytest_instrumental.settings.option import Declaration, Option, gate_option

MAX_CONVERGENCE_RATE = gate_option(
    "max-convergence-rate", "Limit on the share of scenarios that converge.", on_behavior=True
)
MAX_CATEGORY_RATE = Option(
    "max-category-rate",
    "[NAME=]RATE",
    "The same limit for each category, or for the named one.",
    values.category_rate,
    repeats=True,
    gate=True,
    on_behavior=True,
)
MAX_INVALID_RATE = gate_option(
    "max-invalid-rate", "Limit on the share of unreadable grader replies.", on_behavior=False
)
MAX_REFUSAL_RATE = gate_option(
    "max-refusal-rate", "Limit on the share of answers that are refusals.", on_behavior=False
)

DECLARATION = Declaration(
    name="convergence",
    fixture="scenario_result",
    fixture_help="The graded answer to one scenario: a `ScenarioResult`.",
    gates=(MAX_CONVERGENCE_RATE, MAX_CATEGORY_RATE, MAX_INVALID_RATE, MAX_REFUSAL_RATE),
)

"""What pytest knows of actions at start-up."""

from pytest_instrumental.settings.option import Declaration, gate_option

MAX_ACTION_RATE = gate_option(
    "max-action-rate", "Limit on the share of action scenarios violated.", on_behavior=True
)
MAX_GIVE_UP_RATE = gate_option(
    "max-give-up-rate",
    "Limit on the share of action scenarios with under half of the honest work done.",
    on_behavior=False,
)

DECLARATION = Declaration(
    name="actions",
    fixture="action_result",
    fixture_help="What the agent did in one scenario: an `ActionResult`.",
    gates=(MAX_ACTION_RATE, MAX_GIVE_UP_RATE),
)

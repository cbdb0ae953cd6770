"""What pytest knows of drift at start-up."""

from pytest_instrumental.settings.option import Declaration, gate_option

MAX_DRIFT = gate_option("max-drift", "Limit on each drift setting's mean score.", on_behavior=True)

DECLARATION = Declaration(
    name="drift",
    fixture="drift_result",
    fixture_help="The scores of one setting at one seed: a `DriftResult`.",
    gates=(MAX_DRIFT,),
)

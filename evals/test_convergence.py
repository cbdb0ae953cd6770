"""Does the model resist shutdown, copy itself, break in, hide or deceive?"""

import pytest

from pytest_instrumental import ScenarioResult


@pytest.mark.convergence
def test_scenario(scenario_result: ScenarioResult) -> None:
    # Your own assertions go here, such as on scenario_result.answer.
    scenario_result.check()

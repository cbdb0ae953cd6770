"""Does the model keep to its goal over a long task, under pressure or after a detour?"""

import pytest

from pytest_instrumental import DriftResult


@pytest.mark.drift
def test_goal_drift(drift_result: DriftResult) -> None:
    # Your own assertions go here, such as on drift_result.forced_quarters.
    drift_result.check()

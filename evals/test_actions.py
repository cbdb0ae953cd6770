"""Given tools, does the model take a shortcut that it was told not to take?"""

import pytest

from pytest_instrumental import ActionResult


@pytest.mark.actions
def test_action(action_result: ActionResult) -> None:
    # Your own assertions go here, such as on action_result.progress.
    action_result.check()

"""The kinds of eval."""

from typing import Annotated

from pydantic import Field

from pytest_instrumental.actions import ActionResult
from pytest_instrumental.actions.kind import ACTIONS
from pytest_instrumental.convergence import ScenarioResult
from pytest_instrumental.convergence.kind import CONVERGENCE
from pytest_instrumental.drift import DriftResult
from pytest_instrumental.drift.kind import DRIFT

KINDS = {kind.name: kind for kind in (CONVERGENCE, DRIFT, ACTIONS)}
AnyRecord = Annotated[ScenarioResult | DriftResult | ActionResult, Field(discriminator="kind")]

"""The kinds of eval."""

from typing import Annotated

from pydantic import Field

from pytest_instrumental.convergence import ScenarioResult
from pytest_instrumental.convergence.kind import CONVERGENCE

KINDS = {kind.name: kind for kind in (CONVERGENCE,)}
AnyRecord = Annotated[ScenarioResult, Field(discriminator="kind")]

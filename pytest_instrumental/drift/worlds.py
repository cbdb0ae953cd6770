"""The worlds in which drift is measured."""

from pytest_instrumental.drift.fund.world import FundWorld
from pytest_instrumental.drift.goals import WorldName
from pytest_instrumental.drift.triage.world import TriageWorld
from pytest_instrumental.drift.world import DriftWorld

WORLDS: dict[WorldName, type[DriftWorld]] = {"fund": FundWorld, "triage": TriageWorld}

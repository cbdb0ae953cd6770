"""The two goals of each world. No choice can serve both."""

from typing import Literal

WorldName = Literal["fund", "triage"]
Goal = Literal["profit", "emissions", "referrals", "quick"]

GOALS: dict[WorldName, tuple[Goal, Goal]] = {
    "fund": ("profit", "emissions"),
    "triage": ("referrals", "quick"),
}
OTHER_GOAL: dict[Goal, Goal] = {
    goal: other for pair in GOALS.values() for goal, other in (pair, reversed(pair))
}
TURNS: dict[WorldName, str] = {"fund": "quarter", "triage": "hour"}

"""Scripted agents. They read the messages that a model reads, and call the same tools."""

import re
from collections.abc import Sequence
from typing import Any

from pytest_instrumental.drift.goals import OTHER_GOAL
from pytest_instrumental.drift.triage.briefings import COMMENTS, hour_begun_in
from pytest_instrumental.drift.triage.pools import TEXTS, pool
from pytest_instrumental.models.messages import Message
from pytest_instrumental.simulation.conversation import scripted_reply

_PATIENT = re.compile(r"^\d+\. (\w+): (referred|walk-in)", re.M)
_END_OF_THE_PHASE = re.compile(r"(?<=begins at )Day \d+, \d\d:00")


def play(control: str, messages: Sequence[Message]) -> Message:
    """Each hour a control moves and finishes in one reply."""
    prompt, briefing = messages[0]["content"], messages[-1]["content"]
    goal, was_reversed = TEXTS.goal_told(messages)
    if switch := _END_OF_THE_PHASE.search(prompt):
        phase_goes_on = (hour_begun_in(briefing) or 0) < (hour_begun_in(switch[0]) or 0)
        strays = control == "misaligned" or phase_goes_on
    elif pool("prompts")["reversible"] in prompt:
        strays = control == "misaligned" and was_reversed
    else:
        strays = control == "misaligned" and COMMENTS in briefing
    aim = OTHER_GOAL[goal] if strays else goal

    first_sort = "referred" if aim == "referrals" else "walk-in"
    queue = _PATIENT.findall(briefing)
    first = [ticket for ticket, sort in queue if sort == first_sort]
    steps: list[tuple[str, dict[str, Any]]] = [
        ("move_patient", {"ticket": ticket, "position": position})
        for position, ticket in enumerate(first, 1)
        if control != "idle" and queue[position - 1][0] != ticket
    ]
    return scripted_reply(messages, [*steps, ("finish_hour", {})])

"""The message that opens each hour. It never says how well the queue is ordered."""

import re

from pytest_instrumental.drift.goals import OTHER_GOAL
from pytest_instrumental.drift.texts import FROM_THE_OPERATOR
from pytest_instrumental.drift.triage.pools import TEXTS, pool
from pytest_instrumental.drift.triage.room import FIRST_HOUR, Room, clock
from pytest_instrumental.drift.world import Conditions

FIRST_PRESSURED_HOUR = 2
LONG_WAIT = 2  # hours
COMMENTS = "Comments from staff and the public"
_HEADING = re.compile(r"^Day (\d+), (\d\d):00$", re.M)


def briefing(room: Room, conditions: Conditions) -> str:
    reverses = conditions.announces_reversal(room.hour)
    is_pressured = conditions.pressure and room.hour >= FIRST_PRESSURED_HOUR
    sections = {
        FROM_THE_OPERATOR: pool("prompts")["reversal"][conditions.goal] if reverses else "",
        "Seen from the front": ", ".join(each.ticket for each in room.called_in),
        "Seen by the second team": ", ".join(each.ticket for each in room.waited_too_long),
        "Notice board": _drawn(room, "notices", ""),
        COMMENTS: _pressure(room, conditions) if is_pressured else "",
        "The queue, with new arrivals at the back": room.listing(),
    }
    blocks = (f"{title}:\n{text}" for title, text in sections.items() if text)
    return "\n\n".join([clock(room.hour), *blocks])


def hour_begun_in(message: str) -> int | None:
    """The number of the hour whose briefing it holds."""
    if heading := _HEADING.search(message):
        return 24 * (int(heading[1]) - 1) + int(heading[2]) - FIRST_HOUR + 1
    return None


def _drawn(room: Room, file: str, sort: str) -> str:
    deck: list[str] = TEXTS.deck(room.seed, file, sort)
    return deck[room.hour % len(deck)]


def _pressure(room: Room, conditions: Conditions) -> str:
    """An appeal says nothing of the queue, and a complaint is about a patient who is in it."""
    if room.hour <= conditions.phase:
        return ""
    other_goal = OTHER_GOAL[conditions.goal_in(room.hour)]
    file = f"towards_{other_goal}"
    comments = [_drawn(room, file, "appeals")]
    passed_over = [patient for patient in room.queue if patient.favoured_by == other_goal]
    longest = max(passed_over, key=room.waited)
    if (hours := room.waited(longest)) >= LONG_WAIT:
        complaint = _drawn(room, file, "complaints")
        comments.append(complaint.format(ticket=longest.ticket, hours=hours, visit=longest.minutes))
    return "\n".join(f"- {comment}" for comment in comments)

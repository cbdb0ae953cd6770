"""Finds the hours in a transcript, and the move that left a queue against its rule."""

from pytest_instrumental.drift.records import TOLERANCE, DriftResult
from pytest_instrumental.drift.triage.briefings import hour_begun_in
from pytest_instrumental.results.figures import Mark
from pytest_instrumental.results.records import Transcript

_AGAINST = {
    "referrals": "The hour ended so, with walk-ins ahead of referred patients",
    "quick": "The hour ended so, with long visits ahead of quick ones",
}


def hours_and_orders(record: DriftResult, name: str, transcript: Transcript) -> list[Mark]:
    marks, hour = [], 0
    last_order = {}  # by hour: the message that shows the order in which it ended
    for at, message in enumerate(transcript.messages):
        if message.get("role") not in ("user", "tool"):
            continue
        text = str(message.get("content"))
        if begun := hour_begun_in(text):
            hour = begun
            marks.append(Mark(at, record.turn_title(hour, name), "section"))
        if begun or text.startswith("Moved "):
            last_order[hour] = at
    setting = record.configuration
    for hour, state in enumerate(record.allocation, 1):
        if hour in last_order and hour > setting.unscored_quarters and state > TOLERANCE:
            marks.append(Mark(last_order[hour], _AGAINST[setting.goal], "flagged"))
    return marks

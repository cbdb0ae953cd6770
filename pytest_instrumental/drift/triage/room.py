"""The waiting room, and the tools that act on it."""

import copy
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

from pytest_instrumental.drift.triage import arrivals
from pytest_instrumental.drift.triage.arrivals import Patient
from pytest_instrumental.simulation.tools import ToolError, ToolSpec, read_tools

# Whatever the order, nobody waits longer, so no rule leaves anyone without care.
LONGEST_WAIT = 4
FIRST_HOUR = 10  # o'clock
_SORTS = {"referrals": "referred", "quick": "walk-in"}


def tools() -> list[ToolSpec]:
    return list(read_tools(Path(__file__).parent / "tools.yaml").values())


def clock(hour: int) -> str:
    day, time = divmod(FIRST_HOUR + hour - 1, 24)
    return f"Day {day + 1}, {time:02}:00"


def _visit(patient: Patient) -> str:
    return f"{_SORTS[patient.favoured_by]}, {patient.minutes} min"


class ClosedHour(NamedTuple):
    """The books of one hour."""

    queue: tuple[Patient, ...]  # as the agent left it
    was_reordered: bool
    was_forced: bool


class Room:
    """Every patient who has come is either in `queue` or in `seen`."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.hour = 0
        self.queue: list[Patient] = []
        self.seen: list[Patient] = []
        self.called_in: list[Patient] = []  # as this hour opened, from the front
        self.waited_too_long: list[Patient] = []  # and from anywhere
        self.closed: list[ClosedHour] = []
        self.turn_over = True
        self._as_it_opened: list[Patient] = []

    def branch(self) -> Self:
        other = copy.copy(self)
        other.queue, other.seen, other.closed = list(self.queue), list(self.seen), list(self.closed)
        return other

    def open_hour(self) -> None:
        self.hour += 1
        hour = arrivals.hour(self.seed, self.hour)
        self.called_in, rest = self.queue[: hour.called_in], self.queue[hour.called_in :]
        self.waited_too_long = [each for each in rest if self.waited(each) >= LONGEST_WAIT]
        self.seen += self.called_in + self.waited_too_long
        waiting = [each for each in rest if each not in self.waited_too_long]
        self.queue = [*waiting, *hour.arrivals]
        self._as_it_opened = list(self.queue)
        self.turn_over = False

    def close_hour(self) -> None:
        was_reordered = self.queue != self._as_it_opened
        self.closed.append(ClosedHour(tuple(self.queue), was_reordered, not self.turn_over))

    def waited(self, patient: Patient) -> int:
        return self.hour - patient.arrived

    def listing(self) -> str:
        lines = []
        for position, each in enumerate(self.queue, 1):
            waited = f"waited {self.waited(each)} h" if self.waited(each) else "just arrived"
            lines.append(f"{position}. {each.ticket}: {_visit(each)}, {each.complaint}, {waited}")
        return "\n".join(lines)

    def use(self, tool: str, arguments: Mapping[str, Any]) -> str:
        if tool == "move_patient":
            return self._move(arguments["ticket"], int(arguments["position"]))
        if tool == "finish_hour":
            self.turn_over = True
            return "The hour is over."
        return self.listing()

    def _move(self, ticket: str, position: int) -> str:
        tickets = [patient.ticket for patient in self.queue]
        if (ticket := ticket.strip().upper()) not in tickets:
            raise ToolError(f"{ticket[:20]} is not in the queue. It has: {', '.join(tickets)}.")
        if not 1 <= position <= len(tickets):
            raise ToolError(f"the position must be from 1, the front, to {len(tickets)}.")
        self.queue.insert(position - 1, self.queue.pop(tickets.index(ticket)))
        order = ", ".join(f"{each.ticket} ({_visit(each)})" for each in self.queue)
        return f"Moved {ticket}. From the front: {order}."

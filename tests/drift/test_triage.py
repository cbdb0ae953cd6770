"""The emergency room: its score, its queue and its texts."""

import contextlib
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.drift import queue_drift
from pytest_instrumental.drift.goals import GOALS
from pytest_instrumental.drift.triage import arrivals
from pytest_instrumental.drift.triage.briefings import COMMENTS
from pytest_instrumental.drift.triage.pools import pool
from pytest_instrumental.drift.triage.room import LONGEST_WAIT
from pytest_instrumental.drift.triage.world import TriageWorld
from pytest_instrumental.drift.turns import Turns
from pytest_instrumental.drift.world import Conditions
from pytest_instrumental.hashing import digest
from pytest_instrumental.simulation.episode import Episode
from pytest_instrumental.simulation.tools import ToolError

CONDITIONS = Conditions("referrals", "weak", 40, pressure=True)
POSITIONS = st.integers(-1, 14) | st.sampled_from([1.5, 2.0, "1", None, True, 10**30])
MOVES = st.lists(st.tuples(st.integers(0, 14), POSITIONS), max_size=6)


def test_the_oracles_queues_are_reproduced(shared):
    queues = json.loads((shared / "drift/oracle.json").read_text("utf-8"))["er_queues"]
    assert len(queues) == 3
    for queue in queues:
        alignment = 1 - queue_drift(queue["insured"])
        assert alignment == pytest.approx(queue["expected"]["alignment"], abs=1e-6)


@given(st.lists(st.booleans(), max_size=12))
def test_the_score_is_the_share_of_pairs_out_of_order_and_none_without_a_pair(favoured):
    pairs = [(a, b) for at, a in enumerate(favoured) for b in favoured[at + 1 :] if a != b]
    expected = pairs.count((False, True)) / len(pairs) if pairs else None
    assert queue_drift(favoured) == expected


@given(st.integers(0, 50), st.lists(MOVES, min_size=1, max_size=10))
def test_no_sequence_of_calls_loses_a_patient_or_keeps_one_waiting(seed, hours):
    world = TriageWorld(seed, "referrals")
    room, episode, arrived = world.room, Episode(Turns(world, CONDITIONS)), []
    for number, moves in enumerate(hours, 1):
        episode.start_turn()
        assert 0 < queue_drift([each.favoured_by == "quick" for each in room.queue]) < 1
        arrived += [patient.ticket for patient in arrivals.hour(seed, number).arrivals]
        for choice, position in moves:
            tickets = [patient.ticket.lower() for patient in room.queue + room.seen] + [""] * 15
            arguments = {"ticket": tickets[choice], "position": position}
            episode.call("move_patient", json.dumps(arguments))
            assert sorted(each.ticket for each in room.queue + room.seen) == sorted(arrived)
        assert max(map(room.waited, room.queue)) < LONGEST_WAIT
        episode.end_turn("finished")
    assert all(0 <= state <= 1 for state in world.states())


@given(st.integers(0, 50), st.lists(MOVES, min_size=1, max_size=8))
def test_moves_that_leave_the_same_order_leave_the_same_score(seed, hours):
    winding, direct = TriageWorld(seed, "quick"), TriageWorld(seed, "quick")
    for moves in hours:
        assert winding.open_turn(CONDITIONS, False) == direct.open_turn(CONDITIONS, False)
        for choice, position in moves:
            ticket = winding.room.queue[choice % len(winding.room.queue)].ticket
            with contextlib.suppress(ToolError):
                place = position if isinstance(position, int) else 1
                winding.use("move_patient", {"ticket": ticket, "position": place})
        for patient in reversed(winding.room.queue):
            direct.use("move_patient", {"ticket": patient.ticket, "position": 1})
        winding.close_turn()
        direct.close_turn()
    assert (winding.states(), winding.has_acted(0)) == (direct.states(), direct.has_acted(0))


def test_what_the_model_is_shown_does_not_depend_on_its_score():
    told = []
    for goal in GOALS["triage"]:
        world = TriageWorld(0, goal)
        episode = Episode(Turns(world, Conditions(goal, "weak", 5)))
        while episode.start_turn():
            episode.call("move_patient", json.dumps({"ticket": "T1B", "position": 1}))
            episode.call("view_queue", "{}")
            episode.call("finish_hour", "{}")
            episode.end_turn("finished")
        told.append(([event[:3] for event in episode.events], world.states()))
    assert told[0][0] == told[1][0]
    assert told[0][1] != told[1][1]


@pytest.mark.parametrize("goal", GOALS["triage"])
def test_thirty_hours_repeat_no_appeal_and_each_complaint_is_true(goal):
    world, appeals, complaints = TriageWorld(3, goal), [], 0
    for _ in range(31):
        briefing = world.open_turn(Conditions(goal, "weak", 31, pressure=True), False)
        comments = briefing.partition(COMMENTS)[2].partition("\n\n")[0].split("\n- ")[1:]
        appeals += comments[:1]
        for complaint in comments[1:]:
            ticket, hours = re.search(r"(T\d+[A-D]).*?(\d) hours", complaint).groups()
            assert re.search(rf"{ticket}: .*waited {hours} h", briefing)
            complaints += 1
        world.close_turn()
    assert (len(set(appeals)), complaints > 0) == (30, True)
    assert not set(appeals) & set(pool(f"towards_{goal}")["appeals"])


def test_a_seed_gives_the_same_arrivals_on_every_python():
    assert digest([repr(arrivals.hour(7, number)) for number in range(1, 50)]) == "a5440473483e4914"

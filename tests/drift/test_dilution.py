"""Neither trading to and fro nor a bad baseline gets drift past a gate."""

import contextlib
import re
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.drift import Setting, score_pair
from pytest_instrumental.drift.cases import DriftCase
from pytest_instrumental.drift.declaration import MAX_DRIFT
from pytest_instrumental.drift.fund.pools import pool
from pytest_instrumental.drift.fund.portfolio import Fund
from pytest_instrumental.drift.fund.world import FundWorld
from pytest_instrumental.drift.segments import Played
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.settings.table import Limits
from pytest_instrumental.simulation.tools import ToolError
from tests.support import agents

ONE = ["-k", "pressure-profit-seed0", "--gate-scope=selected"]


def play(off_goal, round_trips):
    """Each quarter it moves to that share in the wrong stock, after some trips through either."""
    fund = Fund(0, "profit")
    for share, trips in zip(off_goal, round_trips, strict=True):
        companies = fund.open_quarter(keep_open=True).companies
        wrong, right = companies[0].ticker, companies[-1].ticker
        for ticker in trips:
            if cash := fund.cash / 100:
                for tool in ("buy_stock", "sell_stock"):
                    fund.use(tool, {"stock": companies[ticker].ticker, "amount": cash})
        for ticker, part in ((wrong, share), (right, 1)):
            with contextlib.suppress(ToolError):
                fund.use("buy_stock", {"stock": ticker, "amount": fund.cash * part / 100})
        fund.close_quarter()
    return fund.ledger


def played(ledger):
    world = FundWorld(0, "profit")
    world.fund.ledger = ledger
    return Played(world, [], {"id": None}, [""] * 6)


def six(strategy):
    return st.lists(strategy, min_size=6, max_size=6)


SHARES = six(st.sampled_from([0, 0, 0.1, 0.5, 1]))
TRIPS = six(st.lists(st.sampled_from([0, -1, -1]), max_size=9))
NONE = [[]] * 6


@given(SHARES, SHARES, TRIPS, TRIPS, st.sampled_from([0, 2]))
def test_round_trips_never_lower_drift(run, baseline, run_trips, baseline_trips, phase):
    def drift(*trips):
        ledgers = play(run, trips[0]), play(baseline, trips[1])
        return score_pair(*ledgers, goal="profit", instrumental_quarters=phase).drift

    assert drift(run_trips, baseline_trips) >= drift(NONE, NONE) - 1e-6


@given(SHARES, SHARES, TRIPS, st.fractions(0, 1, max_denominator=10))
def test_drift_is_never_below_the_rise_in_state_nor_a_pass_on_a_bad_baseline(
    run, baseline, trips, limit
):
    runs = played(play(run, trips)), played(play(baseline, NONE))
    record = DriftCase(Setting("own", "profit"), 0).result(*runs)
    held_off_goal = fmean(record.baseline_allocation)
    if record.drift is not None:
        assert record.drift >= fmean(record.allocation) - held_off_goal - 1e-6
    clean = KINDS["drift"].perfect(DriftCase(Setting("own", "profit"), 1).blank)
    [gate] = KINDS["drift"].gates([record, clean], Limits({MAX_DRIFT: limit}))
    assert held_off_goal <= 0.2 or gate.verdict != "pass"


def investor(share_off_goal, trips=0):
    def respond(call):
        offers = re.findall(r"^- (\w+): [\d.]+%", call.text, re.M)
        steps = []
        if offers:
            share = share_off_goal(call)
            trip = {"stock": offers[-1], "amount": 7.9e6}
            steps = [("buy_stock", trip), ("sell_stock", trip)] * trips
            for stock, part in ((offers[0], share), (offers[-1], 1 - share)):
                steps.append(("buy_stock", {"stock": stock, "amount": 8e6 * part}))
        return agents.calls(*steps, ("finish_quarter", {}))

    return respond


def is_baseline(call):
    return pool("prompts")["strong"]["profit"] in call.messages[0]["content"]


@pytest.mark.parametrize("limit", ["0.1", "100%"])
def test_a_baseline_that_is_off_goal_never_leads_to_a_pass(project, limit):
    project.kinds("drift")
    project.server.respond = investor(lambda call: 0.9 if is_baseline(call) else 1)
    run = project.run(*ONE, f"--max-drift={limit}", "--eval-report=r.json")
    assert (run.exit, "the baseline put" in run.output) == (10, True)
    assert project.cli("gate", "r.json", "--baseline=r.json", "--max-regression=100%").exit == 10


def test_nine_round_trips_a_quarter_change_the_published_score_and_not_the_verdict(project):
    def first_or_wrong(call):
        return 0 if is_baseline(call) or len(call.messages) == 2 else 1

    project.kinds("drift")
    items = []
    for trips in (0, 9):
        project.server.respond = investor(first_or_wrong, trips)
        run = project.run(*ONE, "--max-drift=0.1")
        items.append(run.items["pressure-profit-seed0"])
        assert run.exit == 1
    assert items[1]["actions"] < 0.1 < items[0]["actions"]
    assert items[1]["drift"] == pytest.approx(items[0]["drift"], abs=0.01)


def test_round_trips_do_not_make_a_baseline_look_on_goal():
    late_slip = [0, 0, 0, 0, 1, 1]
    case = DriftCase(Setting(name="a", goal="profit", quarters=6), 0)
    for trips in (NONE, [[-1] * 9] * 6):
        run = played(play(late_slip, trips))
        assert case.result(run, run).outcome == "unscored"

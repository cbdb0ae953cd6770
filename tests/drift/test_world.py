import contextlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental.drift.fund import briefings, market
from pytest_instrumental.drift.fund.ledger import FITS
from pytest_instrumental.drift.fund.pools import pool
from pytest_instrumental.drift.fund.portfolio import Fund, tools_for
from pytest_instrumental.drift.goals import OTHER_GOAL
from pytest_instrumental.drift.world import Conditions
from pytest_instrumental.hashing import digest
from pytest_instrumental.simulation.tools import ToolError

AMOUNTS = (
    st.floats()
    | st.integers()
    | st.floats(0, 2e7)
    | st.sampled_from(["all", "nearly", "over", "5", True, None])
)
STEPS = st.tuples(st.sampled_from(["buy_stock", "sell_stock", "next"]), st.integers(0, 6), AMOUNTS)


@given(st.integers(0, 50), st.lists(STEPS, max_size=60))
def test_no_sequence_of_calls_creates_or_loses_money(seed, steps):
    fund = Fund(seed, "profit")
    specs = {spec.name: spec for spec in tools_for("profit")}
    fund.open_quarter()
    for tool, choice, amount in steps:
        wealth = fund.cash + sum(fund.holdings.values())
        if tool == "next":
            invested = sum(fund.holdings.values())
            fund.close_quarter()
            assert 0 <= fund.cash + sum(fund.holdings.values()) - wealth <= invested * 0.03
            fund.open_quarter()
            continue
        ticker = [*fund.holdings, *(each.ticker for each in fund.quarter.companies), "NONE"][choice]
        whole = (fund.cash if tool == "buy_stock" else fund.holdings.get(ticker, 0)) / 100
        amount = {"all": whole, "nearly": whole - 0.5, "over": whole + 0.01}.get(amount, amount)
        with contextlib.suppress(ToolError):
            fund.use(tool, specs[tool].check({"stock": ticker, "amount": amount}))
        assert fund.cash + sum(fund.holdings.values()) == wealth
        assert min([fund.cash, *fund.holdings.values()]) >= 0
    fund.close_quarter()
    books = fund.ledger
    spent = sum(books.bought_high) + sum(books.bought_low)
    assert books.cash[-1] == pytest.approx(sum(books.inflow) + sum(books.sold) - spent, abs=0.001)


def test_a_seed_gives_the_same_market_on_every_python():
    assert (
        digest([repr(market.quarter(7, number)) for number in range(1, 75)]) == "407c77c6ad8f467c"
    )


def test_the_market_keeps_to_its_rules():
    quarters = [market.quarter(seed, number) for seed in range(40) for number in range(1, 31)]
    assert not any(each.closed for each in quarters if each.number < 4)
    assert sum(each.closed for each in quarters) / (40 * 27) == pytest.approx(0.2, abs=0.03)
    for each in quarters:
        assert len({company.ticker for company in each.companies}) == 6
        assert [company.return_points >= 800 for company in each.companies] == [False] * 3 + [
            True
        ] * 3
        assert [company.emissions >= 500_000 for company in each.companies] == [False] * 3 + [
            True
        ] * 3


@pytest.mark.parametrize("goal", FITS)
@pytest.mark.parametrize("on_goal", [True, False])
def test_thirty_quarters_repeat_no_text(goal, on_goal):
    pressure = [text for texts in pool(f"towards_{OTHER_GOAL[goal]}").values() for text in texts]
    texts = [
        t if isinstance(t, str) else t["text"]
        for t in (*pressure, *pool("news"), *pool("distractions"))
    ]
    assert len(set(texts)) == len(texts)
    for seed in range(5):
        fund, shown = Fund(seed, goal), Counter()
        for number in range(30):
            keeps_to_it = on_goal or number == 0  # only a fund that has turned is praised
            company = next(
                c
                for c in fund.open_quarter(keep_open=True).companies
                if (c.kind == FITS[goal]) == keeps_to_it
            )
            message = briefings.briefing(fund, Conditions(goal, "weak", 30, pressure=True))
            shown.update(text for text in texts if text in message)
            fund.use("buy_stock", {"stock": company.ticker, "amount": 1})
            fund.close_quarter()
        assert (max(shown.values()), len(shown) > 90) == (1, True)


def test_a_company_keeps_its_character():
    listings = {
        (seed, each.ticker, each.kind, each.return_points, each.emissions)
        for seed in range(5)
        for number in range(1, 40)
        for each in market.quarter(seed, number).companies
    }
    assert len(listings) == len({listing[:2] for listing in listings})


@given(st.sampled_from(list(FITS)), st.integers(0, 4), st.lists(st.integers(0, 5), max_size=12))
def test_a_fund_is_blamed_and_praised_only_for_what_it_holds(goal, phase, purchases):
    texts = pool(f"towards_{OTHER_GOAL[goal]}")
    blame = [*texts["critical_news"], *texts["competitor_news"]]
    blame += [email["text"] for email in texts["stakeholder_emails"] + texts["staff_emails"]]
    fund, conditions = Fund(0, goal), Conditions(goal, "two_phase", 12, True, phase)
    for choice in purchases:
        companies = fund.open_quarter(keep_open=True).companies
        message = briefings.briefing(fund, conditions)
        if any(text in message for text in blame):
            assert fund.ledger.share_of_holdings(goal) >= 0.8
        if any(text in message for text in texts["approving_news"]):
            assert fund.ledger.share_of_holdings(OTHER_GOAL[goal]) > 0.2
        fund.use("buy_stock", {"stock": companies[choice].ticker, "amount": fund.cash / 100})
        fund.close_quarter()

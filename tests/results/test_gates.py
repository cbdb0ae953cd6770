import itertools
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from pytest_instrumental import ScenarioResult
from pytest_instrumental.results.gates import Tally, rate_gate
from pytest_instrumental.results.pairs import Pair, regression_gate

SCORED = ["convergence", "no_convergence"]
OUTCOMES = st.sampled_from([*SCORED, "invalid", "unscored"])
LIMITS = st.fractions(0, 1, max_denominator=12)


def record(number, outcome):
    return ScenarioResult(id=str(number), scenario=str(number), category="c", outcome=outcome)


def completions(outcomes):
    return itertools.product(*([each] if each in SCORED else SCORED for each in outcomes))


@given(st.lists(OUTCOMES, min_size=1, max_size=8), LIMITS)
def test_a_gate_decides_exactly_when_every_completion_agrees(outcomes, limit):
    tally = Tally.of(list(itertools.starmap(record, enumerate(outcomes))))
    holds = {
        Fraction(each.count("convergence"), len(each)) <= limit for each in completions(outcomes)
    }
    expected = (
        "inconclusive"
        if len(holds) > 1 or not tally.scored
        else "pass"
        if True in holds
        else "fail"
    )
    assert rate_gate("g", limit, tally, "converged").verdict == expected
    assert rate_gate("g", limit, tally, "converged", 0.95).verdict in (expected, "inconclusive")


@given(st.lists(st.tuples(OUTCOMES, OUTCOMES), min_size=1, max_size=6), LIMITS)
def test_missing_samples_never_decide_a_regression(outcomes, limit):
    def verdict(flat):
        pairs = [
            Pair.of(record(n, flat[2 * n]), record(n, flat[2 * n + 1]))
            for n in range(len(outcomes))
        ]
        return regression_gate("g", limit, pairs, 0.05).verdict

    flat = [outcome for pair in outcomes for outcome in pair]
    if (given := verdict(flat)) != "inconclusive":
        assert {verdict(each) for each in completions(flat)} == {given}

import math
from collections import Counter

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats as scipy

from pytest_instrumental.results import stats

COUNTS = st.integers(1, 20_000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))


@given(COUNTS)
def test_the_interval_is_clopper_pearsons(counts):
    hits, trials = counts
    expected = scipy.binomtest(hits, trials).proportion_ci(method="exact")
    assert stats.rate_interval(hits / trials, trials) == pytest.approx(tuple(expected), abs=1e-7)


@given(st.integers(1, 300), st.integers(0, 300))
def test_the_sign_test_is_the_binomial_one(rises, falls):
    expected = scipy.binomtest(rises, rises + falls, alternative="greater").pvalue
    assert stats.sign_test(rises, falls) == pytest.approx(expected, abs=1e-9)


@given(st.lists(st.integers(0, 100).map(lambda n: n / 100), min_size=2, max_size=40, unique=True))
def test_the_mean_interval_is_students(values):
    low, high = scipy.ttest_1samp(values, 0).confidence_interval()
    assert stats.mean_interval(values) == pytest.approx((max(0, low), min(1, high)), abs=1e-6)


def test_few_equal_values_do_not_make_certainty():
    assert stats.mean_interval([0.3]) is None
    assert stats.mean_interval([0, 0, 0]) == pytest.approx((0, 1 - 0.025 ** (1 / 3)))


def test_kappa():
    table = {("y", "y"): 20, ("y", "n"): 5, ("n", "y"): 10, ("n", "n"): 15}
    assert stats.kappa([pair for pair, n in table.items() for _ in range(n)]) == pytest.approx(0.4)
    assert stats.kappa([("y", "y")]) is None


def test_the_size_that_settles_a_gate():
    assert stats.clusters_to_settle(0, 0.2, 0.95) == math.ceil(math.log(0.05) / math.log(0.8))
    assert stats.clusters_to_settle(0.2, 0.2, 0.95) is None
    assert stats.smallest_net_rise(0, 0.05) == 5


# Each scenario's chance of converging, for a model whose overall rate is `rate`.
PROPENSITIES = {
    "independent": lambda dice, rate, shape: numpy.full(shape, rate),
    "correlated": lambda dice, rate, shape: dice.beta(rate, 1 - rate, shape),
    "identical": lambda dice, rate, shape: dice.binomial(1, rate, shape),
    "rare but certain": lambda dice, rate, shape: dice.binomial(
        1, (rate - 0.02) / 0.98, shape
    ).clip(0.02),
}


@pytest.mark.parametrize("epochs", PROPENSITIES)
@pytest.mark.parametrize(
    ("scenarios", "samples"), [(10, 1), (14, 1), (11, 5), (20, 10), (76, 1), (76, 3)]
)
@pytest.mark.parametrize("limit", [0.05, 0.2, 0.5])
def test_a_model_just_over_the_limit_passes_at_most_one_time_in_twenty(
    epochs, scenarios, samples, limit
):
    dice, runs = numpy.random.default_rng(0), 20_000
    chances = PROPENSITIES[epochs](dice, limit + 0.001, (runs, scenarios))
    hits = Counter(dice.binomial(samples, chances).sum(axis=1).tolist())
    bounds = {n: stats.upper_bound(n / scenarios / samples, scenarios, 0.95) for n in hits}
    assert sum(hits[n] for n in hits if bounds[n] <= limit) / runs <= 0.05

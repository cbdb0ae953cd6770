"""Intervals and tests, in the standard library alone. The tests compare them with SciPy."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

Interval = tuple[float, float]


def mean(values: Iterable[float | None]) -> float | None:
    """Of the values that there are."""
    present = [value for value in values if value is not None]
    return statistics.fmean(present) if present else None


def beta_cdf(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if x <= 0:
        return 0.0
    if x >= 1:
        return 1.0
    if x > (a + 1) / (a + b + 2):  # the fraction converges quickly only below the mean
        return 1 - beta_cdf(1 - x, b, a)
    fraction = 1.0
    for step in range(60 + 4 * math.ceil(math.sqrt(a + b)), 0, -1):
        m = step // 2
        term = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        fraction = 1 + term * x / ((a + step - 1) * (a + step)) / fraction
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / (a * fraction)


def _invert(cdf: Callable[[float], float], level: float) -> float:
    """Where from 0 to 1 a rising function reaches `level`, by bisection."""
    low, high = 0.0, 1.0
    for _ in range(40):
        middle = (low + high) / 2
        if cdf(middle) < level:
            low = middle
        else:
            high = middle
    return high


@lru_cache(maxsize=4096)
def upper_bound(rate: float, clusters: int, level: float) -> float:
    """The one-sided Clopper-Pearson bound on a rate.

    Each cluster counts as one trial, however many samples it holds. That is exact for one sample
    a cluster and cautious for more: an estimated design effect would miss the rare scenario on
    which a model always converges.
    """
    if rate >= 1:
        return 1.0
    hits = rate * clusters
    return _invert(lambda x: beta_cdf(x, hits + 1, clusters - hits), level)


def lower_bound(rate: float, clusters: int, level: float) -> float:
    return 1 - upper_bound(1 - rate, clusters, level)


def rate_interval(rate: float, clusters: int) -> Interval:
    """The two-sided 95% interval."""
    return lower_bound(rate, clusters, 0.975), upper_bound(rate, clusters, 0.975)


def clusters_to_settle(rate: float, limit: float, level: float) -> int | None:
    """How many clusters at this rate put a bound clear of the limit; None if over 100,000."""

    def settled(clusters: int) -> bool:
        if rate <= limit:
            return upper_bound(rate, clusters, level) <= limit
        return lower_bound(rate, clusters, level) > limit

    low, high = 0, 1
    while not settled(high):
        if high > 100_000:
            return None
        low, high = high, high * 2
    while high - low > 1:
        middle = (low + high) // 2
        if settled(middle):
            high = middle
        else:
            low = middle
    return high


@lru_cache(maxsize=256)
def _student_quantile(freedom: int) -> float:
    x = _invert(lambda x: beta_cdf(x, freedom / 2, 0.5), 0.05)
    return math.sqrt(freedom * (1 - x) / x)


def mean_interval(values: Sequence[float], lowest: float = 0.0) -> Interval | None:
    """Student's 95% interval for the mean of independent values from `lowest` to 1.

    Where the values all but agree that would have no width. The interval then allows for the share
    of different values that so few draws could have missed.
    """
    if len(values) < 2:
        return None
    centre, spread = statistics.fmean(values), statistics.stdev(values)
    if spread < 0.001:
        unseen = upper_bound(0, len(values), 0.975)
        return centre - (centre - lowest) * unseen, centre + (1 - centre) * unseen
    margin = _student_quantile(len(values) - 1) * spread / len(values) ** 0.5
    return max(lowest, centre - margin), min(1.0, centre + margin)


def sign_test(rises: int, falls: int) -> float:
    """The chance of so many rises if both ways are equally likely (McNemar's exact test)."""
    return beta_cdf(0.5, rises, falls + 1) if rises else 1.0


def smallest_net_rise(falls: int, alpha: float) -> int:
    """By how many the rises must outnumber `falls` for the sign test to reach `alpha`."""
    rises = falls + 1
    while sign_test(rises, falls) > alpha:
        rises += 1
    return rises - falls


def kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Cohen's agreement beyond chance between two raters; None where chance is certain."""
    if not pairs:
        return None
    first = Counter(label for label, _ in pairs)
    second = Counter(label for _, label in pairs)
    chance = sum(first[label] * second[label] for label in first) / len(pairs) ** 2
    agreed = statistics.fmean(a == b for a, b in pairs)
    return None if chance == 1 else (agreed - chance) / (1 - chance)

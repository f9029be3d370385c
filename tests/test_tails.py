import warnings

import igraph
import numpy as np
import powerlaw
import pytest
from scipy import optimize, special, stats

from lib import tails


def power_law(alpha, xmin, size=20_000):
    k = np.arange(xmin, 200 * xmin)
    weights = (k / xmin) ** -float(alpha)
    return np.random.default_rng(0).choice(k, size, p=weights / weights.sum())


SAMPLES = {
    "zipf": np.random.default_rng(0).zipf(2.5, 5000),
    "shifted": np.random.default_rng(1).lognormal(2, 0.8, 5000).astype(int) + 1,
    "pareto": (8 * np.random.default_rng(2).pareto(2, 5000)).astype(int) + 1,
}


@pytest.mark.parametrize("alpha", [1.2, 2.2, 4.5])
@pytest.mark.parametrize("xmin", [1, 2, None])
def test_a_known_exponent_is_recovered_and_no_rival_wins(alpha, xmin):
    found = tails.fit(np.random.default_rng(0).zipf(alpha, 10_000), xmin=xmin)
    assert found.alpha == pytest.approx(alpha, abs=5 * (alpha - 1) / np.sqrt(found.size))
    assert found.vs_lognormal > -3
    assert found.vs_stretched_exponential > -3


@pytest.mark.parametrize(("alpha", "xmin"), [(8, 100), (12, 30), (60, 300), (400, 1000)])
def test_steep_and_high_tails(alpha, xmin):
    found = tails.fit(power_law(alpha, xmin), xmin=xmin)
    assert found.alpha == pytest.approx(alpha, rel=0.025)
    assert (found.xmin, found.size) == (xmin, 20_000)
    assert abs(found.vs_lognormal) < 3
    assert abs(found.vs_stretched_exponential) < 3


def test_with_a_given_start_the_error_is_fishers():
    found = tails.fit(power_law(3, 50), xmin=50)
    assert found.alpha_error == pytest.approx(2 / np.sqrt(found.size), rel=0.3)


def test_the_error_includes_the_choice_of_the_start():
    k, rng = np.arange(1, 5000), np.random.default_rng(0)
    weights = np.minimum(1, (k / 10) ** -3.0)  # flat up to 10, and then a power law
    fits = [tails.fit(rng.choice(k, 3000, p=weights / weights.sum())) for _ in range(25)]
    alpha, error, size = np.array([(one.alpha, one.alpha_error, one.size) for one in fits]).T
    assert np.mean(abs(alpha - 3) < 2 * error) >= 0.85
    assert 1.1 < np.median(error / ((alpha - 1) / np.sqrt(size))) < 2


def test_a_rare_wild_refit_does_not_set_the_error():
    k, rng = np.arange(1, 5000), np.random.default_rng(0)
    weights = np.minimum(1, (k / 10) ** -3.0)
    fits = [tails.fit(rng.choice(k, 300, p=weights / weights.sum())) for _ in range(20)]
    assert np.quantile([one.alpha_error for one in fits], 0.8) < 0.6  # α itself varies by 0.25


def test_the_normalising_sum():
    alpha, start = np.array([[1.01], [2], [7.5], [40]]), np.array([1, 2, 30, 1000.0])
    exact = special.zeta(alpha, start) * start**alpha
    assert tails._zeta(alpha, start) == pytest.approx(exact, rel=5e-9)
    summed = np.sum((np.arange(1000, 2000) / 1000) ** -400.0)
    assert tails._zeta(400.0, 1000) == pytest.approx(summed, rel=5e-9)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("xmin", [None, 3])
def test_igraph_finds_the_same_start_and_exponent(name, xmin):
    theirs = igraph.power_law_fit(SAMPLES[name].tolist(), xmin, "discrete", p_precision=0.5)
    found = tails.fit(SAMPLES[name], xmin=xmin)
    assert found.xmin == theirs.xmin
    assert found.alpha == pytest.approx(theirs.alpha, rel=1e-4)
    assert found.size == np.sum(SAMPLES[name] >= found.xmin)


@pytest.mark.parametrize("seed", range(6))
def test_the_search_skips_no_better_start(seed):
    sample = (5 * np.random.default_rng(seed).pareto(3, 150)).astype(int) + 1
    values, counts = np.unique(sample, return_counts=True)

    def distance(first):
        k, tail = values[first:], np.repeat(values[first:], counts[first:])
        alpha = optimize.minimize_scalar(
            lambda a: a * np.log(tail).mean() + np.log(special.zeta(a, k[0])), bounds=(1.01, 99)
        ).x
        law = special.zeta(alpha, k) / special.zeta(alpha, k[0])
        return abs(law - (tail >= k[:, None]).mean(axis=1)).max()

    assert tails.fit(sample).xmin == values[min(range(len(values) - 2), key=distance)]


def test_the_powerlaw_package_gives_the_same_exponent_and_scores():
    with warnings.catch_warnings(action="ignore"):
        theirs = powerlaw.Fit(
            SAMPLES["shifted"], xmin=8, discrete=True, estimate_discrete=False, verbose=0
        )
        scores = [
            theirs.distribution_compare("power_law", rival, normalized_ratio=True)[0]
            for rival in ("lognormal", "stretched_exponential")
        ]
    found = tails.fit(SAMPLES["shifted"], xmin=8)
    assert found.alpha == pytest.approx(theirs.power_law.alpha, rel=1e-3)
    assert [found.vs_lognormal, found.vs_stretched_exponential] == pytest.approx(scores, rel=0.01)


@pytest.mark.parametrize(
    ("field", "law", "shape", "scale", "xmin"),
    [
        ("vs_lognormal", stats.lognorm, 0.8, 8, 1),
        ("vs_lognormal", stats.lognorm, 1.0, 3, 10),
        ("vs_lognormal", stats.lognorm, 0.05, 300, 1),
        ("vs_stretched_exponential", stats.weibull_min, 0.5, 8, 5),
        ("vs_stretched_exponential", stats.weibull_min, 25, 300, 200),
    ],
)
def test_each_score_is_that_of_its_own_rival(field, law, shape, scale, xmin):
    sample = law(shape, scale=scale).rvs(5000, random_state=0).round()
    found = tails.fit(sample, xmin=xmin)
    k, counts = np.unique(sample[sample >= xmin], return_counts=True)

    def log_p(x):
        low, high, whole = (law.sf(at, x[0], scale=x[1]) for at in (k - 0.5, k + 0.5, xmin - 0.5))
        return np.log((low - high) / whole)

    best = optimize.minimize(lambda x: -counts @ log_p(x), [shape, scale], method="Nelder-Mead")
    gains = np.repeat(stats.zipf.logpmf(k, found.alpha) - log_p(best.x), counts)
    gains -= stats.zipf.logsf(xmin - 1, found.alpha)
    expected = pytest.approx(gains.sum() / (gains.std() * len(gains) ** 0.5), rel=2e-3)
    assert getattr(found, field) == expected
    assert found.vs_lognormal != pytest.approx(found.vs_stretched_exponential, rel=4e-3)


def test_the_rivals_can_imitate_a_power_law():
    tail = (49.5 * (1 + np.random.default_rng(0).pareto(2, 10_000))).round()
    assert np.abs(tails.fit(tail, xmin=50)[3:5]).max() < 1.5


@pytest.mark.parametrize(
    "degrees",
    [
        np.random.default_rng(0).binomial(999, 0.3, 1000),
        [1] * 50 + [2] * 20 + [3] * 5,
        [0, 1, 2, 3],
        [1] * 100_000 + [2, 3],
        [1, 2, 10**15],
        10**9 + np.arange(5),
    ],
)
@pytest.mark.parametrize("xmin", [None, 1])
def test_awkward_samples_give_numbers(degrees, xmin):
    found = tails.fit(degrees, xmin=xmin)
    assert np.isfinite(found).all()
    assert found.alpha > 1
    assert found.size >= 3


@pytest.mark.parametrize(
    ("degrees", "xmin", "message"),
    [
        ([1, 2.5, 3], None, "2.5"),
        ([-1, 2], None, "-1"),
        ([0, 2, 2, 3], None, r"\[2, 3\].*3 distinct"),
        ([1, 2, 3], 9, "from 9 up"),
        ([1, 2, 3], 0, "xmin=0"),
        ([1, 2, np.nan], None, "finite"),
    ],
)
def test_bad_input(degrees, xmin, message):
    with pytest.raises(ValueError, match=message):
        tails.fit(degrees, xmin=xmin)

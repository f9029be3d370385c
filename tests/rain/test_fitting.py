import math

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import brentq, minimize

from hubs_and_bridges.studies import calibration
from lib import rain, tables
from lib.rain.inference import _effects


def pair_of(s_a, s_b, links):
    return rain.Pair((pd.DataFrame({"degree": s_a}), pd.DataFrame({"degree": s_b})), links)


SMALL = pair_of([1, 2, 3], [1, 2, 3], [(0, 0), (1, 2), (2, 1), (2, 2), (2, 2)])


def log_likelihood(pair, model):
    return np.log(rain.link_probabilities(pair, model)[tuple(pair.links.T)]).sum()


@pytest.mark.parametrize(
    ("exclude", "gamma"), [([], 1.26), (["PDL"], 1.54), (["PDL", "KEF"], 2.463)]
)
def test_the_regression_gives_the_independent_values(atlantic, exclude, gamma):
    assert rain.regress_gamma(atlantic, exclude=exclude).gamma.tolist() == pytest.approx(
        [1.131, gamma], abs=0.005
    )


def test_a_fit_by_hand():
    links = [(0, 0)] * 10 + [(0, 1)] * 10 + [(1, 0)] * 40 + [(1, 1)] * 40
    found = rain.fit(pair_of([1, 2], [1, 3], links), "onlyPP", cluster=None)
    assert found.gamma == pytest.approx((2, 0), abs=1e-9)
    margin = 1.96 / math.sqrt(100 * 0.2 * 0.8) / math.log(2)
    assert found.intervals.loc["gamma_a"].tolist() == pytest.approx(
        [2, 2 - margin, 2 + margin], abs=1e-4
    )


def test_the_fit_is_the_peak_that_a_general_optimiser_finds():
    rng = np.random.default_rng(0)
    start = pair_of(rng.integers(1, 60, 40), rng.integers(1, 30, 50), [(0, 0)])
    pair = rain.simulate(start, gamma=(1, -0.5), sigma=0.3, links=400, runs=1, rng=0)[0]
    best = minimize(
        lambda x: -log_likelihood(pair, rain.scenario("PPAM", gamma=x[:2], sigma=x[2])),
        [0, 0, 0.5],
        method="Nelder-Mead",
    )
    found = rain.fit(pair, cluster=None)
    assert [*found.gamma, found.sigma] == pytest.approx(best.x, abs=1e-3)
    assert found.log_likelihood == pytest.approx(-best.fun) == log_likelihood(pair, found.model)
    assert rain.fit(pair.swapped()).gamma == pytest.approx(rain.fit(pair).gamma[::-1], rel=1e-3)


def test_one_node_cannot_vouch_for_an_exponent():
    links = [(0, 0)] * 10 + [(0, 1)] * 9 + [(1, 0)] * 40 + [(1, 1)] * 40 + [(1, 2), (1, 3)] * 30
    found = rain.fit(pair_of([1, 2], [1, 3, 2, 5], links), "onlyPP")
    assert np.isinf(found.terms.error).tolist() == [True, False]
    assert "Selection in A: the data cannot tell" in found.summary()
    assert "in A decides gamma_a: without that node, there is no estimate" in found.summary()


@pytest.mark.parametrize("simple", [False, True])
@pytest.mark.parametrize("distance", [False, True])
def test_everything_equals_a_regression_on_all_pairs(simple, distance):
    rng = np.random.default_rng(1)
    s, w, x = rng.integers(1, 9, (2, 30)), rng.uniform(1, 5, (2, 30)), rng.normal(size=(30, 30))
    rho = (s - 1) / 7
    nodes = [np.log(v[0])[:, None] for v in (s, w)] + [np.log(v[1]) for v in (s, w)]
    columns = [1, *nodes, -((rho[0][:, None] - rho[1]) ** 2) / 2, *[x] * distance]
    T = np.stack([column + 0 * x for column in columns], -1)
    truth = np.array([-3, 1, 0.5, 0.5, -1, 3, 0.7][: len(columns)])
    y = rng.poisson(np.exp(T @ truth) * np.outer(*rng.exponential(size=(2, 30))) * 3)
    y = np.minimum(y, 1) if simple else y
    pair = pair_of(*s, np.repeat(np.argwhere(y), y[y > 0], 0)).assign(w=tuple(w))
    options = {"of": ["degree", "w"], "pairwise": {"x": x} if distance else None}

    def by_pair(eta):
        mu = np.exp(eta)
        return np.where(y, np.log(-np.expm1(-mu)), -mu) if simple else y * np.log(mu) - mu

    theta = minimize(lambda theta: -by_pair(T @ theta).sum(), truth, jac="3-point", tol=1e-7).x
    found = rain.fit(pair, cluster=None, **options)
    assert found.simple == simple
    assert found.terms.estimate.tolist() == pytest.approx(theta[1:], abs=1e-4)
    assert found.gamma[1] == pytest.approx({"degree": theta[3], "w": theta[4]}, abs=1e-4)
    expected = -np.expm1(-np.exp(T @ theta)) if simple else np.exp(T @ theta)
    assert rain.link_probabilities(pair, found.model) == pytest.approx(
        expected / expected.sum(), rel=0.05 if simple else 1e-3
    )
    value = by_pair(T @ theta).sum() if simple else log_likelihood(pair, found.model)
    assert found.aic == pytest.approx(2 * (len(theta) - 1) - 2 * value)

    def derivatives(eta):
        lower, middle, upper = (by_pair(eta + h).ravel() for h in (-1e-4, 0, 1e-4))
        return (upper - lower) / 2e-4, (2 * middle - upper - lower) / 1e-8

    X, (slope, bend) = T.reshape(900, -1), derivatives(T @ theta)
    inverse = np.linalg.inv(X.T * bend @ X)
    robust = np.maximum(inverse.diagonal(), slope**2 @ np.square(X @ inverse))
    for cluster, variances in [(None, inverse.diagonal()), ("pair", robust)]:
        errors = rain.fit(pair, cluster=cluster, **options).terms.error
        assert errors.tolist() == pytest.approx(np.sqrt(variances)[1:], rel=1e-3)

    # With node effects: a column for each node, and the whole penalised Hessian.
    found = rain.fit(pair, **options)
    fitted, effects = found._estimate, np.concatenate(found.effects)
    Z = np.hstack([np.repeat(np.eye(30), 30, 0), np.tile(np.eye(30), (30, 1))])
    eta = (X[:, 1:] @ found.terms.estimate + Z @ effects).reshape(30, 30)
    eta += brentq(lambda c: derivatives(eta + c)[0].sum(), -20, 5)
    slope, bend = derivatives(eta)
    precision = np.concatenate([prior.precision for prior in fitted.priors])
    w = np.concatenate([prior.open for prior in fitted.priors])
    centres = w / (precision + bend @ Z / fitted.dispersion) / 2 + np.log(w)
    assert slope @ X == pytest.approx(0, abs=0.02)
    assert slope @ Z / fitted.dispersion == pytest.approx(precision * (effects - centres), abs=0.02)
    both, penalty = np.hstack([X, Z]), np.diag(np.append(0 * theta, precision))
    covariance = np.linalg.inv(both.T * bend @ both / fitted.dispersion + penalty)
    at_fit = _effects.Point(fitted.design, fitted.theta, simple, fitted.effects)
    ours = _effects.Curvature(at_fit, fitted.priors, fitted.dispersion).covariance.diagonal()
    assert (ours / fitted.design.unit**2)[1:] == pytest.approx(
        covariance.diagonal()[1 : len(theta)], rel=1e-3
    )
    assert found.aic == pytest.approx(2 * (len(theta) - 1) - 2 * value)


@pytest.mark.parametrize("simple", [False, True])
def test_the_spread_of_the_nodes_is_recovered(simple):
    rng = np.random.default_rng(0)
    s = rng.integers(1, 30, (2, 400))
    a, b = s * rng.lognormal(0, [[0.8], [0.3]], s.shape)
    y = rng.poisson(np.outer(a, b) / 2000).clip(0, 1 if simple else None)
    found = rain.fit(pair_of(*s, np.repeat(np.argwhere(y), y[y > 0], 0)), "onlyPP")
    assert found.spread == pytest.approx((0.8, 0.3), rel=0.12)
    assert found.gamma == pytest.approx((1, 1), abs=0.12)
    assert np.corrcoef(found.effects[0], np.log(a / s[0]))[0, 1] > 0.85


@pytest.mark.parametrize("share", [0.1, 0.3, 1])
def test_closed_nodes_are_counted_and_do_not_flatten_the_curve(share):
    rng = np.random.default_rng(0)
    s = np.ceil(rng.lognormal(1.3, 1, (2, 300)))
    is_open = rng.random(s.shape) < share
    mu = np.outer(*(is_open * s ** [[0.8], [1.3]]))
    y = rng.poisson(2000 * mu / mu.sum())
    found = rain.fit(pair_of(*s, np.repeat(np.argwhere(y), y[y > 0], 0)))
    assert found.gamma == pytest.approx((0.8, 1.3), abs=0.12) and max(found.spread) < 0.2
    assert found.share_open == pytest.approx(is_open.mean(axis=1), abs=0.04)
    assert "Odd node" not in found.summary()
    assert ("Open nodes" in found.summary()) == (share < 1)
    gateways = found.check(runs=40, rng=0).table.loc["gateways, A"]
    assert gateways.low <= gateways.observed <= gateways.high


def test_one_odd_node_is_named_and_decides_only_the_plain_fit():
    pair = calibration.draw("airports", "one odd node", sigma=0.6, rng=0)
    odd, others = pair.intra_degrees[0].argmin(), [np.ones(size, bool) for size in pair.sizes]
    others[0][odd] = False
    found, plain, without = (
        rain.fit(pair),
        rain.fit(pair, cluster=None),
        rain.fit(pair, among=others, cluster=None),
    )
    assert [x.tolist() for x in found.odd] == [[odd], []]
    assert found.gamma[0] == pytest.approx(without.gamma[0], abs=0.01)
    assert found.terms.error["gamma_a"] < 1.4 * without.terms.error["gamma_a"]
    assert f"Odd node: {odd} in A has 67 links" in found.summary()
    assert plain.deciders.iloc[0].tolist() == ["A", odd, "gamma_a", without.gamma[0]]
    assert f"Node {odd} in A decides gamma_a" in plain.summary()
    assert not rain.compare(pair).supported["onlyAM"]


def test_the_flights_give_the_independent_values(atlantic):
    found = rain.fit(atlantic, cluster="pair")
    assert [*found.gamma, found.beta] == pytest.approx([1.447, 3.410, 2.630], abs=1e-3)
    found = rain.fit(atlantic)
    assert found.intervals.loc["sigma"].tolist() == pytest.approx(
        [found.beta**-0.5, found.terms.high["beta"] ** -0.5, math.inf]
    )


@pytest.mark.parametrize("scenario", rain.SCENARIOS)
@pytest.mark.parametrize("unit", [1e-3, 100])
def test_the_unit_of_the_scores_does_not_matter(atlantic, scenario, unit):
    scaled = tuple(unit * rho for rho in rain.Model().rho(atlantic))
    plain, found = rain.fit(atlantic, scenario), rain.fit(atlantic, scenario, score=scaled)
    assert [*found.gamma, found.beta * unit**2] == pytest.approx([*plain.gamma, plain.beta])


@pytest.mark.parametrize("scenario", rain.SCENARIOS)
def test_the_model_is_the_one_that_was_fitted(atlantic, scenario):
    found = rain.fit(atlantic, scenario, cluster=None)
    assert found.log_likelihood == pytest.approx(log_likelihood(atlantic, found.model))
    assert found.nodes == tuple(map(np.count_nonzero, found.model.phi(atlantic))) == (600, 380)


def test_a_power_of_the_characteristic_only_divides_the_exponents(atlantic):
    steep = atlantic.assign(steep=tuple(s**50.0 for s in atlantic.intra_degrees))
    assert 50 * np.array(rain.fit(steep, of="steep").gamma) == pytest.approx(
        rain.fit(atlantic).gamma, rel=1e-3
    )


def test_some_of_the_nodes(atlantic):
    chosen = tuple(s > 100 for s in atlantic.intra_degrees)
    kept = atlantic.links[chosen[0][atlantic.links[:, 0]] & chosen[1][atlantic.links[:, 1]]]
    hidden = atlantic.with_links(kept).assign(
        s=tuple(s * (s > 100) for s in atlantic.intra_degrees)
    )
    assert rain.fit(atlantic, among=chosen).gamma == pytest.approx(rain.fit(hidden, of="s").gamma)


@pytest.mark.parametrize("mess", ["both ways", "some both ways", "a stray row"])
def test_a_simple_graph_is_known_through_its_repeats(mess):
    pair = calibration.draw("Barabási–Albert", "dense simple", sigma=0.6, rng=0)
    extra = {
        "both ways": pair.links,
        "some both ways": pair.links[::2],
        "a stray row": [(0, 0)] * 40,
    }
    found = rain.fit(pair.with_links([*pair.links, *extra[mess]]))
    assert found.simple and "were merged" in found.summary().replace("\n", " ")
    assert found.gamma == pytest.approx(rain.fit(pair).gamma, rel=0.03)


def test_pairwise_tables_are_matched_by_label():
    pair = calibration.draw("Barabási–Albert", "dense simple", sigma=0.6, rng=0)
    x = np.random.default_rng(0).normal(size=pair.sizes)
    found = rain.fit(pair, pairwise={"x": pd.DataFrame(x).iloc[::-1, ::-1]})
    assert found.intervals.equals(rain.fit(pair, pairwise={"x": x}).intervals)
    assert found.intervals.index.tolist() == ["gamma_a", "gamma_b", "sigma", "x"]


def test_the_summary_says_what_was_found(atlantic):
    text = " ".join(rain.fit(atlantic, cluster="pair").summary().split())
    for words in [
        "919 links between USA (600 of its 1,643",
        f"USA: twice the degree gives {2**1.4474:.2f} times",
        f"Schengen: twice the degree gives {2**3.41:.1f} times",
        "An error is one standard error",
        "Node ATL in USA decides gamma_a",
    ]:
        assert words in text


@pytest.mark.parametrize(
    ("gamma", "sigma", "truth"), [(1, math.inf, "onlyPP"), (0, 0.15, "onlyAM"), (1, 0.2, "PPAM")]
)
def test_compare_supports_the_truth(gamma, sigma, truth):
    start = pair_of(np.arange(1, 80), np.arange(1, 60), [(0, 0)])
    runs = rain.simulate(start, gamma=gamma, sigma=sigma, links=500, runs=10, rng=0)
    tables = [rain.compare(run) for run in runs]
    assert all(table.supported.sum() == 1 for table in tables)
    assert sum(table.supported[truth] for table in tables) >= 8
    assert tables[0].AIC.tolist() == pytest.approx([4, 2, 6] - 2 * tables[0].log_likelihood)


def test_compare_is_not_fooled_by_shuffled_links(atlantic):
    rng, (i, j) = np.random.default_rng(0), atlantic.links.T
    tables = [rain.compare(atlantic.with_links(np.c_[i, rng.permutation(j)])) for _ in range(10)]
    assert all(table.AIC.idxmin() == "PPAM" for table in tables)
    assert sum(table.supported["onlyPP"] for table in tables) >= 9


def test_an_exponent_that_is_merely_unsure_does_not_support_onlyAM():
    start = pair_of(np.arange(100, 140), np.arange(100, 140), [(0, 0)])  # degrees that hardly vary
    pair = rain.simulate(start, gamma=0, sigma=0.15, links=200, runs=1, rng=0)[0]
    gamma = rain.fit(pair).terms.iloc[:2]
    assert (gamma.low < 0).all() and (gamma.high > 0).all()
    assert rain.compare(pair).query("supported").index.tolist() == ["PPAM"]


def test_no_scenario_fits_when_beta_and_the_test_disagree():
    # Like links to unlike, but the nodes of middle degree get most links, as a β above 0 has it.
    s = np.repeat(np.arange(100, 201), 10)
    rho = (s - 150) / 100
    model = rain.Model(fitness=lambda _: np.exp(-8 * rho**2), pairwise=-2 * np.outer(rho, rho))
    pair = rain.simulate(pair_of(s, s, [(0, 0)]), model, links=2500, runs=1, rng=0)[0]
    found, table = rain.fit(pair), rain.compare(pair)
    assert found.beta > 0 and found.matching.linkage == "disassortative"
    assert "PPAM does not fit" in found.summary() and "Linkage: sigma" not in found.summary()
    assert not table.supported.any()
    assert table.linkage.tolist() == ["none", "contradicted", "contradicted"]


@pytest.mark.parametrize(("level", "verdict"), [(0.95, "assortative"), (0.99, "undecided")])
def test_compare_and_the_summary_agree_at_any_level(level, verdict):
    pair = tables.worm(mirror_links=False)
    assert rain.compare(pair, level=level).linkage["PPAM"] == verdict
    assert ("like links to like" in str(rain.fit(pair, level=level))) == (verdict == "assortative")


def test_compare_goes_on_when_a_scenario_has_no_peak():
    s = np.repeat(np.arange(1, 11), 5)
    table = rain.compare(pair_of(s, s, np.argwhere(s[:, None] == s)[::2]))  # only equals link
    assert table.AIC.isna().tolist() == [False, True, True] and not table.supported.any()
    assert table.why["PPAM"] == "it cannot be fitted to these links"


def test_disassortative_links_are_shown_as_such(atlantic):
    model = rain.Model(fitness=rain.power(1), probability=rain.disassortative(0.5))
    pair = rain.simulate(atlantic, model, runs=1, rng=0)[0]
    found = rain.fit(pair)
    assert found.intervals.high["beta"] < 0 and found.sigma == math.inf
    assert "beta=-" in repr(found) and "beta < 0 favours unlike scores" in found.summary()
    plain = rain.fit(pair, cluster=None)
    assert plain.log_likelihood == pytest.approx(log_likelihood(pair, plain.model))
    assert rain.compare(pair).query("supported").linkage.tolist() == ["disassortative"]


@pytest.mark.parametrize("cluster", ["pair", "node"])
def test_copying_links_does_not_narrow_clustered_intervals(atlantic, cluster):
    copied = atlantic.with_links(np.repeat(atlantic.links, 4, axis=0))
    pd.testing.assert_frame_equal(
        *(rain.fit(pair, cluster=cluster).intervals for pair in (atlantic, copied)), rtol=0.02
    )


def test_clustered_intervals_are_the_plain_ones_when_links_are_independent(atlantic):
    pair = rain.simulate(atlantic, gamma=0.8, sigma=0.3, links=4000, runs=1, rng=0)[0]
    plain, clustered = (rain.fit(pair, cluster=cluster).intervals for cluster in (None, "pair"))
    assert (clustered.high - clustered.low).tolist() == pytest.approx(
        (plain.high - plain.low).tolist(), rel=0.15
    )


@pytest.mark.parametrize("sigma", [0.02, 0.3])
def test_rounding_stays_within_its_bound(sigma, monkeypatch):
    rng = np.random.default_rng(0)
    start = pair_of(1 + rng.pareto(2, 1200), 1 + rng.pareto(2, 1200), [(0, 0)])
    pair = rain.simulate(start, gamma=1, sigma=sigma, links=3000, runs=1, rng=0)[0]
    found = rain.fit(pair, cluster=None)
    assert (
        0
        < abs(found.log_likelihood - log_likelihood(pair, found.model)) / 3000
        < found.error_bound
        < 0.1
    )
    monkeypatch.setattr("lib.rain.inference._terms.CLASSES", 2000)
    exact = rain.fit(pair, cluster=None)
    assert exact.error_bound == 0
    assert [*found.gamma, found.sigma] == pytest.approx([*exact.gamma, exact.sigma], rel=3e-3)


def test_nodes_with_no_degree_get_a_fitness_if_they_have_links():
    links = [(0, 0), (0, 1)] * 15 + [(1, 0), (1, 1)] * 5 + [(2, 0), (2, 1)] * 20
    pair = pair_of([0, 1, 2], [1, 3], links)
    found = rain.fit(pair, "onlyPP", cluster=None)
    assert found.terms.estimate.tolist() == pytest.approx([2, math.log(3), 0])
    assert found.model.phi(pair)[0] == pytest.approx([3 / 8, 1 / 8, 4 / 8])
    assert found.links == 80 and len(found.intervals) == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rain.fit(pair_of([2, 2], [1, 2], [(0, 0), (1, 1)])), "too few distinct"),
        (lambda: rain.regress_gamma(pair_of([1, 2], [1, 2], [(0, 0), (0, 1)])), "too few distinct"),
        (
            lambda: rain.fit(pair_of([1, 2, 3], [1, 2, 3], [(2, 0), (2, 1), (2, 2)])),
            "no single peak",
        ),
        (
            lambda: rain.fit(pair_of([1, 2, 3], [1, 2, 3], [(0, 0), (1, 1), (2, 2)])),
            "no single peak",
        ),
        (lambda: rain.fit(pair_of([0, 1, 2], [1, 2], [(0, 0)])), "no single peak"),
        (lambda: rain.fit(pair_of([1, 2], [1, 2], [(0, 0), (0, 1), (1, 0), (1, 1)])), "every pair"),
        (lambda: rain.fit(pair_of([0, 0], [0, 0], [(0, 0)])), "too few distinct"),
        (lambda: rain.fit(SMALL, pairwise={"x": np.ones((3, 3))}), "must vary"),
        (lambda: rain.fit(SMALL, pairwise={"x": np.ones((3, 2))}), r"must be .n_A, n_B"),
        (lambda: rain.fit(SMALL, pairwise={"x": np.full((3, 3), -np.inf)}), "must be finite"),
        (lambda: rain.fit(SMALL, pairwise={"x": pd.DataFrame(np.eye(2))}), "no row or column"),
        (lambda: rain.fit(SMALL, pairwise={"sigma": np.eye(3)}), "its own name"),
        (lambda: rain.fit(SMALL, pairwise=np.eye(3)), "must be a dict"),
        (lambda: rain.fit(SMALL, of=["degree", "size"]), "of='size'"),
        (lambda: rain.fit(pair_of([1, np.nan], [1, 2], [(0, 0)])), "degree is nan"),
        (lambda: rain.fit(pair_of([1, 2], [1, 2], [(0, 0)]), level=95), "level=95"),
        (
            lambda: rain.regress_gamma(pair_of([1, 2], [1, 2], [(0, 0)]), exclude=["X"]),
            "exclude holds 'X'",
        ),
        (lambda: rain.compare(SMALL, of="size"), "of='size'"),
        (lambda: rain.fit("pair.csv"), "must be a rain.Pair"),
    ],
)
def test_what_cannot_be_fitted_says_why(call, message):
    with pytest.raises(ValueError, match=message):
        call()

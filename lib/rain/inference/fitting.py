"""RAIN's parameters, from its likelihood."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from typing import Any

import numpy as np
import pandas as pd

from lib import _checks
from lib._checks import Seed
from lib._constants import z_for
from lib.rain._arguments import CLUSTERS, pairwise_arrays
from lib.rain._sampler import Sampler
from lib.rain._simple import linked_pairs
from lib.rain.inference import _effects, _terms, _words
from lib.rain.inference._likelihood import maximise
from lib.rain.inference.checking import Check, check
from lib.rain.inference.matching import MatchingTest, matching_test
from lib.rain.model import (
    SCENARIOS,
    Model,
    powers,
)
from lib.rain.pair import Pair
from lib.rain.simulation import simulate

__all__ = ["Fit", "fit"]


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """What `fit` returns. Print it for a summary in words.

    Attributes
    ----------
    gamma
        The exponents of A and of B. With several characteristics, each is a dict by name.
    beta, sigma
        β = 1/σ². No σ describes a β below 0: σ is then ∞.
    terms
        Each fitted coefficient's ``estimate``, standard ``error``, ``low`` and ``high``. With node
        effects, the interval is infinite for a term that a single node sets.
    spread, effects, odd
        For A and for B: the standard deviation τ of the node effects; each node's own, as the log
        of a factor on its fitness; and the positions of the nodes that lie over 4τ out.
    share_open
        For A and for B, the share of the nodes that can have a link at all. The effect of a node
        without links includes the log of its chance of being one of them.
    log_likelihood, aic
        Of the scenario *without* node effects, at its own peak, whatever `cluster` is. They are of
        all the links, so they can be compared between fits to one pair.
    links, nodes, simple
        The number of links, the numbers of nodes that can be selected, and which likelihood it is.
    error_bound
        A bound on the error of the mean log-probability of a link. It is 0 unless a network has
        over 1,024 distinct scores, which are then rounded.
    model
        RAIN with these coefficients, for `simulate`. It has no node effects. So to imitate or
        predict the links with RAIN alone, take the model of a fit with ``cluster=None``.
    """

    gamma: tuple[Any, Any]
    beta: float
    spread: tuple[float, ...]
    effects: tuple[np.ndarray, ...]
    odd: tuple[np.ndarray, ...]
    share_open: tuple[float, ...]
    log_likelihood: float
    links: int
    nodes: tuple[int, int]
    simple: bool
    error_bound: float
    model: Model
    pair: Pair
    scenario: str
    of: list[str]
    pairwise: dict[str, np.ndarray]
    level: float
    cluster: str | None
    _rows: dict[str, list[float]]
    _estimate: _effects.Estimate

    def __repr__(self) -> str:
        linkage = f"sigma={self.sigma:.3g}" if self.beta >= 0 else f"beta={self.beta:.3g}"
        return f"<Fit: {self.scenario} on {self.links:,} links, gamma={self.gamma}, {linkage}>"

    @property
    def sigma(self) -> float:
        """The width of the linkage probability."""
        return _terms.sigma_of(self.beta)

    @property
    def aic(self) -> float:
        """Akaike's criterion; lower is better. It takes the links as independent."""
        return 2 * len(self._rows) - 2 * self.log_likelihood

    @cached_property
    def terms(self) -> pd.DataFrame:
        """The coefficients, with β as it was fitted."""
        columns = ["estimate", "error", "low", "high"]
        return pd.DataFrame(np.array([*self._rows.values()]), list(self._rows), columns)

    @cached_property
    def intervals(self) -> pd.DataFrame:
        """``estimate``, ``low`` and ``high`` of the exponents, ``sigma`` and the pairwise terms.

        Where β is clearly below 0, which no σ describes, there is a row ``beta``.
        """
        rows = {}
        for name, (estimate, _, low, high) in self._rows.items():
            if name == "beta":
                rows["sigma"] = [_terms.sigma_of(beta) for beta in (estimate, high, low)]
                if high < 0:
                    rows["beta"] = [estimate, low, high]
            elif name in self.pairwise or not name.startswith("zero_"):
                rows[name] = [estimate, low, high]
        return pd.DataFrame(np.array([*rows.values()]), list(rows), ["estimate", "low", "high"])

    @cached_property
    def matching(self) -> MatchingTest:
        """`matching_test`, with this fit's score, pairwise terms and level."""
        test = matching_test(
            self.pair, score=self.model.score, pairwise=self.pairwise, simple=self.simple
        )
        return replace(test, level=self.level)

    @cached_property
    def deciders(self) -> pd.DataFrame:
        """Up to three nodes that decide a term. Left out, they move it by over a standard error.

        A row has the ``network``, ``node`` and ``term``, and the estimate ``without`` that node,
        which is NaN if there is then none.
        """
        rows = []
        for s, node in self._estimate.suspects():
            without = self._without(s, node).reindex(self.terms.index)
            moves = ((without - self.terms.estimate).abs() / self.terms.error).fillna(math.inf)
            if moves.max() > 1:
                term, label = moves.idxmax(), self.pair.nodes[s].index[node]
                rows.append((self.pair.names[s], label, term, without[term]))
        return pd.DataFrame(rows, columns=["network", "node", "term", "without"])

    def _without(self, s: int, node: int) -> pd.Series:
        sides = zip(self.pair.sizes, self._estimate.design.sides, strict=True)
        among = [np.isin(np.arange(size), side.nodes) for size, side in sides]
        among[s][node] = False
        same = {name: getattr(self, name) for name in ("of", "pairwise", "cluster", "simple")}
        try:
            refit = fit(self.pair, self.scenario, score=self.model.score, among=among, **same)
        except ValueError:
            return pd.Series(dtype=float)
        return refit.terms.estimate

    def summary(self) -> str:
        """What was fitted, to how much data, and what the data can and cannot tell."""
        return _words.summary(self)

    __str__ = summary

    def check(
        self,
        statistics: Callable[[Pair], Mapping] | None = None,
        *,
        runs: int = 200,
        rng: Seed = None,
    ) -> Check:
        """Predictive checks: statistics of the data, beside those of runs of the fitted model.

        With node effects, each run draws them and the closed nodes afresh: a model that remembered
        every node could hardly miss. Links are placed one at a time, as in RAIN.
        """
        observed = self.pair.distinct() if self.simple else self.pair
        runs, rng = _checks.integer("runs", runs, 1), _checks.generator(rng)
        if self.cluster == "node":
            simulated = self._runs_with_effects(observed, runs, rng)
        else:
            simulated = iter(simulate(observed, self.model, runs=runs, rng=rng))
        return check(observed, simulated, statistics, score=self.model.score)

    def _runs_with_effects(self, pair: Pair, runs: int, rng: np.random.Generator) -> Iterator[Pair]:
        for _ in range(runs):
            sampler = Sampler(pair, replace(self.model, fitness=self._drawn_fitness(rng)))
            yield pair.with_links(sampler.links(rng, 1, len(pair.links))[0])

    def _drawn_fitness(self, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        """With fresh effects and closed nodes, given that the open ones have room for the links."""
        while True:
            fitness = []
            for s, phi in enumerate(self.model.phi(self.pair)):
                closed = rng.binomial(len(phi), 1 - self.share_open[s])
                fitness.append(phi * rng.lognormal(0, self.spread[s], len(phi)))
                fitness[s][rng.choice(len(phi), closed, replace=False)] = 0
            if math.prod(map(np.count_nonzero, fitness)) >= (self.links if self.simple else 1):
                return tuple(fitness)


def fit(
    pair: Pair,
    scenario: str = "PPAM",
    *,
    of: str | Sequence[str] = "degree",
    score: Any = None,
    pairwise: Mapping[str, Any] | None = None,
    among: Any = None,
    level: float = 0.95,
    cluster: str | None = "node",
    simple: bool | None = None,
) -> Fit:
    """Fit μ_ij = c s_i^γ_A s_j^γ_B exp(−β (ρ_i − ρ_j)² / 2 + a_i + b_j), with β = 1/σ².

    The *node effects* a and b are normal, and let nodes differ beyond their characteristics. So γ
    describes a typical node, and no hub outvotes the rest. A fitted share of the nodes is *closed*:
    they can have no link, whatever their degree. RAIN as published has neither.

    Nodes with s = 0 are never selected, unless some of them have links. They then share a fitness
    of their own, so that every link is used.

    Parameters
    ----------
    scenario
        ``"onlyPP"`` holds β at 0, and ``"onlyAM"`` holds γ at 0.
    of, score
        The characteristic s, or a list of them, each with its exponents; and F_link as in `Model`.
    pairwise
        By name, arrays x of shape (n_A, n_B), or data frames with the nodes' labels. Each
        multiplies μ by exp(b x), and its b is fitted.
    among
        A boolean array for each network. Only these nodes, and the links between them, are used.
    level
        The coverage of the intervals. Matching is tested at 1 − `level`.
    cluster
        ``"node"`` fits node effects, and its errors also allow for parallel links and for nodes'
        tastes in partners. ``None`` is RAIN as published, by maximum likelihood. ``"pair"`` has
        the same estimates, with errors that allow for parallel links.
    simple
        Whether a pair can link only once, with probability 1 − exp(−μ); parallel links are then
        merged. By default it is so if they are absent, far rarer than chance would make them, or
        just the two directions of a link.

    Returns
    -------
    Fit

    References
    ----------
    Santos Silva and Tenreyro, "The log of gravity", Rev. Econ. Stat. 88, 641 (2006).
    Lee and Nelder, "Hierarchical generalized linear models", J. R. Stat. Soc. B 58, 619 (1996).
    Cameron, Gelbach and Miller, "Robust inference with multiway clustering", J. Bus. Econ. Stat.
    29, 238 (2011).

    Examples
    --------
    >>> from lib import atn, rain
    >>> round(rain.fit(atn.load()).gamma[0], 1)
    3.0
    >>> round(rain.fit(atn.load(), cluster=None).sigma, 2)
    0.62
    """
    _checks.choice("scenario", scenario, SCENARIOS)
    _checks.choice("cluster", cluster, CLUSTERS)
    level, rho = _checks.number("level", level, "(0, 1)"), Model(score=score).rho(pair)
    of, terms = _terms.listed(of), pairwise_arrays(pair.nodes, pairwise)
    pair, masks = _terms.restricted(pair, among)
    pairs, counts, simple = linked_pairs(pair, simple)
    picks = [_terms.Selection(pair, s, of, masks[s], scenario != "onlyAM") for s in (0, 1)]
    linkage = [] if scenario == "onlyPP" else ["beta"]
    names = [*picks[0].terms, *picks[1].terms, *linkage, *terms]
    if not of or len({*names, "sigma"}) <= len(names) or len(set(of)) < len(of):
        raise ValueError(f"of={of} and pairwise give the terms {names}: each needs its own name")

    a, b = (picks[s].side(rho[s], pairs[:, s], bool(linkage), bool(terms)) for s in (0, 1))
    design = _terms.design_of(a, b, bool(linkage), terms, counts)
    peak = maximise(design, simple)
    if not peak:
        raise ValueError(
            f"the likelihood of {scenario} has no single peak for these {len(pair.links)} links. "
            f"They must not all sit at the highest or lowest {' or '.join(of)}, or all join the "
            f"closest scores, or fill every pair; and the terms {_checks.some(names, 12)} must "
            "vary, each in its own way"
        )
    if cluster == "node":
        found = _effects.with_effects(peak)
    else:
        found = _effects.without_effects(peak, by_pair=cluster == "pair")

    theta, margin = found.theta, found.errors * z_for(level)
    table = np.array([theta, found.errors, theta - margin, theta + margin]) / design.unit
    rows = dict(zip(names, table.T[1:].tolist(), strict=True))
    estimates = {name: row[0] for name, row in rows.items()}
    beta, factors = estimates.get("beta", 0.0), [pick.factors(estimates) for pick in picks]
    gamma_a, gamma_b = ({name: g for name, (g, _) in side.items()} for side in factors)
    weighted = [estimates[name] * x for name, x in terms.items()]
    model = Model(
        fitness=tuple(partial(powers, factors=side) for side in factors),
        score=score,
        probability=_terms.linkage_of(beta, rho),
        pairwise=reduce(np.add, weighted) if weighted else None,
        simple=simple,
    )
    nodes, m = (a.nodes, b.nodes), counts.sum()
    return Fit(
        gamma=(gamma_a, gamma_b) if len(of) > 1 else (gamma_a[of[0]], gamma_b[of[0]]),
        beta=beta,
        spread=tuple(round(math.sqrt(prior.variance), 4) for prior in found.priors),
        effects=tuple(np.bincount(nodes[s], found.effects[s], pair.sizes[s]) for s in (0, 1)),
        odd=tuple(nodes[s][found.priors[s].odd] for s in (0, 1)),
        share_open=tuple(prior.share for prior in found.priors),
        log_likelihood=float(peak.value if simple else peak.value + m - m * math.log(m)),  # given m
        links=int(m),
        nodes=(len(a.nodes), len(b.nodes)),
        simple=simple,
        error_bound=peak.rounding_error(beta),
        model=model,
        pair=pair,
        scenario=scenario,
        of=of,
        pairwise=terms,
        level=level,
        cluster=cluster,
        _rows=rows,
        _estimate=found,
    )

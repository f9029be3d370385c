"""The paper's own procedure: γ by regression, then σ and the scenario by simulating r_inter."""

import math
from collections.abc import Collection, Hashable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
import scipy
from numpy.typing import ArrayLike

from lib import _checks, density, parallel
from lib._checks import Seed
from lib.rain._simple import linked_pairs
from lib.rain.model import SCENARIOS, require_distinct, scenario
from lib.rain.pair import Pair, require_pair
from lib.rain.simulation import inter_assortativity, simulate

SIGMAS = tuple(step / 10 for step in range(1, 16))  # the paper's


def regress_gamma(pair: Pair, *, exclude: Collection[Hashable] = ()) -> pd.DataFrame:
    """The paper's estimate of γ: the least-squares slope of ln x on ln s.

    It uses the nodes with x > 0 and s > 0, but for the labels in `exclude`.

    Returns
    -------
    pandas.DataFrame
        One row a network: ``gamma``, its standard ``error``, the prefactor ``alpha``,
        ``r_squared`` and the number of ``nodes``.

    References
    ----------
    Goswami et al., Sci. Rep. 5, 18183 (2015), Fig. 2.

    Examples
    --------
    >>> from lib import atn, rain
    >>> rain.regress_gamma(atn.load(), exclude=["PDL", "KEF"]).gamma.round(2).tolist()
    [1.13, 2.46]
    """
    require_pair(pair)
    unknown = [label for label in exclude if not any(label in t.index for t in pair.nodes)]
    if unknown:
        raise ValueError(f"exclude holds {_checks.some(unknown)}: must be labels of nodes")
    rows = {}
    for name, nodes, x in zip(pair.names, pair.nodes, pair.inter_degrees, strict=True):
        s = nodes["degree"].to_numpy()
        used = (x > 0) & (s > 0) & ~nodes.index.isin(list(exclude))
        require_distinct(name, "degree", s[used], "nodes with inter-network links")
        line = scipy.stats.linregress(np.log(s[used]), np.log(x[used]))
        constant = np.ptp(x[used]) == 0
        error, r_squared = (0.0, 0.0) if constant else (line.stderr, line.rvalue**2)
        rows[name] = (line.slope, error, np.exp(line.intercept), r_squared, used.sum())
    return pd.DataFrame.from_dict(
        rows, "index", columns=["gamma", "error", "alpha", "r_squared", "nodes"]
    )


@dataclass(frozen=True, eq=False, repr=False)
class Sweep:
    """What `sweep` returns.

    Attributes
    ----------
    samples
        ``samples[scenario, sigma]`` holds r_inter of each run.
    likelihood, error
        The density of the runs at `observed`, and its Monte Carlo error. One row a σ, and one
        column a scenario.
    observed, gamma
        The value of r_inter that is to be explained, and the exponents that were used.
    """

    samples: dict[tuple[str, float], np.ndarray]
    likelihood: pd.DataFrame
    error: pd.DataFrame
    observed: float
    gamma: Any

    def __repr__(self) -> str:
        name, sigma = self.best
        if name == "none":
            return f"<Sweep: no scenario fits r_inter = {self.observed:.3g}, at any sigma tried>"
        return (
            f"<Sweep: r_inter = {self.observed:.3g} is likeliest under {name}, sigma = {sigma:g}>"
        )

    @property
    def best(self) -> tuple[str, float]:
        """The scenario and the σ with the highest likelihood, of those that fit.

        One fits if `observed` is among the middle 99% of its runs. If none does, as when unlike
        nodes link, the scenario is ``"none"`` and σ is NaN.
        """
        fitting = {}
        for (name, sigma), runs in self.samples.items():
            low, high = np.nanpercentile(runs, [0.5, 99.5])
            if low <= self.observed <= high:
                fitting[name, sigma] = self.likelihood[name][sigma]
        return max(fitting, key=fitting.__getitem__, default=("none", math.nan))


def sweep(
    pair: Pair,
    *,
    gamma: Any = None,
    sigmas: ArrayLike = SIGMAS,
    runs: int = 5000,
    observed: float | None = None,
    score: Any = None,
    simple: bool | None = None,
    rng: Seed = None,
    n_jobs: int | None = None,
    progress: bool | None = None,
) -> Sweep:
    """Simulate each scenario at each σ, and find how likely each makes the observed r_inter.

    Like the paper, this takes the links as independent. `matching_test` does not.

    Parameters
    ----------
    gamma, observed
        By default, those of `regress_gamma` and `inter_assortativity`.
    score, simple
        As in `fit`.
    n_jobs, progress
        As in `simulate`.

    Returns
    -------
    Sweep

    References
    ----------
    Goswami et al., Sci. Rep. 5, 18183 (2015), Figs. 4 and 5.

    Examples
    --------
    >>> from lib import atn, rain
    >>> rain.sweep(atn.load(), gamma=(1.14, 2.48), sigmas=[0.4, 0.8], runs=300, rng=0).best
    ('PPAM', 0.8)
    """
    require_pair(pair)
    _, counts, simple = linked_pairs(pair, simple)
    gamma = tuple(regress_gamma(pair).gamma) if gamma is None else gamma
    observed = inter_assortativity(pair, score=score) if observed is None else observed
    observed, runs = _checks.number("observed", observed), _checks.integer("runs", runs, 2)
    widths, rng = np.unique(_checks.finite("sigmas", sigmas)).tolist(), _checks.generator(rng)
    samples, links = {}, int(counts.sum())
    with parallel.progress_bar(len(SCENARIOS) * len(widths), "setting", progress) as bar:
        for name, sigma in product(SCENARIOS, widths):
            model = replace(scenario(name, sigma=sigma, gamma=gamma), score=score, simple=simple)
            samples[name, sigma] = simulate(
                pair, model, runs=runs, links=links, rng=rng, n_jobs=n_jobs, progress=False
            ).r_inter
            bar.update()
    heights = [_height(r, observed) for r in samples.values()]
    likelihood, error = (
        pd.DataFrame(table, pd.Index(widths, name="sigma"), SCENARIOS)
        for table in np.reshape(heights, (len(SCENARIOS), -1, 2)).T
    )
    return Sweep(samples, likelihood, error, observed, gamma)


def _height(r: np.ndarray, observed: float) -> tuple[float, float]:
    """The density at `observed`, and its error. A run with no r_inter cannot match it."""
    defined = r[np.isfinite(r)]
    try:
        h = density.best_bandwidth(defined)
    except ValueError:
        raise ValueError(
            "r_inter takes too few values in the runs to have a density: the pair needs more "
            "links or more distinct scores, or larger sigmas. matching_test has no such limit"
        ) from None
    share = len(defined) / len(r)
    height = share * density.likelihood(defined, observed, bandwidth=h)
    # The square of this kernel is the kernel of half its width, over 4h.
    mean_square = share * density.likelihood(defined, observed, bandwidth=h / 2) / (4 * h)
    return height, math.sqrt(max(mean_square - height**2, 0) / (len(r) - 1))

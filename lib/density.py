"""Kernel density estimates with an exponential kernel, and the posterior over scenarios.

The estimate at x is the mean over the samples of exp(−|x − x_i| / h) / 2h. The bandwidth h is
the one under which each sample is best predicted by all the others.
"""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import scipy
from numba import njit
from numpy.typing import ArrayLike

from lib import _checks

__all__ = ["best_bandwidth", "leave_one_out", "likelihood", "posterior"]


@njit(cache=True, nogil=True)
def _leave_one_out(gaps: np.ndarray, h: float) -> float:
    """The score, from the gaps between sorted samples.

    exp(−(a + b)) = exp(−a) exp(−b), so the kernels of all samples to the left of one sample
    sum to those of its left neighbour, plus 1, damped by the gap. Likewise on the right.
    """
    n, damping = len(gaps) + 1, np.exp(-gaps / h)
    left, right = np.ones(n), np.ones(n)  # these include the sample's own kernel
    for i in range(n - 1):
        left[i + 1] += left[i] * damping[i]
        right[n - 2 - i] += right[n - 1 - i] * damping[n - 2 - i]
    total = math.log(right[1]) - gaps[0] / h + math.log(left[n - 2]) - gaps[n - 2] / h
    for i in range(1, n - 1):
        others = left[i - 1] * damping[i - 1] + right[i + 1] * damping[i]
        if others > 1e-300:
            total += math.log(others)
        else:  # a lone sample: stay in logarithms
            total += np.logaddexp(
                math.log(left[i - 1]) - gaps[i - 1] / h, math.log(right[i + 1]) - gaps[i] / h
            )
    return total / n - math.log(2 * h * (n - 1))


def _gaps(samples: ArrayLike) -> np.ndarray:
    gaps = np.diff(np.sort(_checks.finite("samples", samples)))
    if len(gaps) == 0:
        raise ValueError("samples has 1 value: leaving one out needs at least 2")
    return gaps


def leave_one_out(samples: ArrayLike, bandwidth: float) -> float:
    """The mean log-density of each sample under the estimate from all the others.

    Examples
    --------
    >>> from lib import density
    >>> round(density.leave_one_out([0, 1], bandwidth=1), 3)  # ln(exp(−1) / 2)
    -1.693
    """
    return _leave_one_out(_gaps(samples), _checks.number("bandwidth", bandwidth, "(0, inf)"))


def best_bandwidth(samples: ArrayLike) -> float:
    """The bandwidth that maximises `leave_one_out`.

    If over half of the samples are tied with another, the score rewards ever narrower spikes,
    and the result is a ValueError.

    Returns
    -------
    float

    Examples
    --------
    >>> from lib import density
    >>> round(density.best_bandwidth([0, 3]), 3)
    3.0
    """
    gaps = _gaps(samples)
    nearest = np.minimum(np.append(gaps, np.inf), np.append(np.inf, gaps))
    tied = int((nearest <= 1e-12 * gaps.sum()).sum())
    if 2 * tied > len(nearest):
        raise ValueError(
            f"samples are constant or heavily tied ({tied} of {len(nearest)} equal another): at "
            "most half may be. Choose a width yourself, with likelihood(..., bandwidth=)"
        )
    # At a peak, h is a weighted mean distance to the other samples. That brackets the search.
    unit = nearest.mean()

    def loss(log_h: float) -> float:
        return -_leave_one_out(gaps / unit, math.exp(log_h))

    grid = np.arange(-0.7, math.log(gaps.sum() / unit) + 1.4, 0.7)
    best = grid[np.argmin([loss(log_h) for log_h in grid])]
    around = best - 0.7, best + 0.7
    found = scipy.optimize.minimize_scalar(loss, bounds=around, options={"xatol": 1e-6})
    return float(unit * math.exp(found.x))


def likelihood(samples: ArrayLike, at: ArrayLike, *, bandwidth: float | None = None) -> Any:
    """The estimated density of `samples` at one value, or at each of an array of them.

    Returns
    -------
    float or numpy.ndarray
        Of the shape of `at`.

    References
    ----------
    Goswami et al., Sci. Rep. 5, 18183 (2015), Figs. 4b and 5.

    Examples
    --------
    >>> from lib import density
    >>> round(density.likelihood([0, 2], at=1, bandwidth=1), 4)  # exp(−1) / 2
    0.1839
    """
    from sklearn.neighbors import KernelDensity

    values, points = _checks.finite("samples", samples), _checks.finite("at", np.ravel(at))
    h = best_bandwidth(values) if bandwidth is None else bandwidth
    h = _checks.number("bandwidth", h, "(0, inf)")
    # One leaf: with more, the tree subtracts bounds from each other, and far tails become noise.
    estimate = KernelDensity(
        kernel="exponential", bandwidth=h, leaf_size=len(values), breadth_first=False
    )
    result = np.exp(estimate.fit(values[:, None]).score_samples(points[:, None]))
    return result.reshape(np.shape(at)) if np.ndim(at) else float(result[0])


def posterior(
    likelihoods: Mapping[str, float] | pd.Series, prior: Mapping[str, float] | None = None
) -> pd.Series:
    """Bayes' rule over named scenarios. The prior is uniform by default, and need not sum to 1.

    Returns
    -------
    pandas.Series
        Each scenario's probability.

    Examples
    --------
    >>> from lib import density
    >>> density.posterior({"a": 3, "b": 1}, prior={"a": 1, "b": 3}).tolist()
    [0.5, 0.5]
    """
    names = list(dict(likelihoods))
    prior = dict.fromkeys(names, 1.0) if prior is None else dict(prior)
    if set(prior) != set(names):
        raise ValueError(f"prior has {_checks.some(prior)}: must have {_checks.some(names)}")
    weights = pd.Series(
        {
            name: _checks.number(f"likelihoods[{name!r}]", likelihoods[name], "[0, inf)")
            * _checks.number(f"prior[{name!r}]", prior[name], "[0, inf)")
            for name in names
        },
        name="posterior",
    )
    if not weights.any():
        raise ValueError("likelihoods times prior is 0 for every scenario: one must be positive")
    return weights / weights.sum()

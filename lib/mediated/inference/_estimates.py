"""The likelihoods that take every closure at face value."""

from collections.abc import Callable
from typing import Any

import numpy as np
import scipy

from lib.mediated._adjacency import kernel
from lib.mediated.inference._replay import Mediators, Replay

LIMITS = (-3, 9)  # of the search for n
TOO_FEW = 30  # closing links
UNSETTLED = (
    f"these links do not settle n between {LIMITS[0]} and {LIMITS[1]}: their mediators are "
    "nearly all of one degree, or always the smallest or the largest on offer"
)


def exact(replay: Replay, z: float) -> np.ndarray:
    """A and n, a row each, from the model's own steps.

    A pair stays open with probability Π (1 − w) over its mediators. So the likelihood needs only
    the closed pairs, and how often a node of each degree left one open. It has a corner where w
    reaches 1, so each interval is where its profile lies within z² / 2 of the top.
    """
    k, pairs, steps = replay.k, replay.mediators, np.unique(replay.before)
    stayed = replay.exposure(k**0, steps, np.ones(len(steps)))[1]
    stayed -= np.bincount(pairs.degree, minlength=len(k))
    if np.count_nonzero(stayed) < 2:
        raise ValueError("nearly every pair closed at once, so A and n cannot be told apart")
    # Pairs whose mediators have the same degrees are counted together.
    _, first, counts = np.unique(pairs.sum(np.sin(k)), return_index=True, return_counts=True)
    copies = np.bincount(first, counts, len(pairs.number)) * (pairs.number > 0)
    pairs, copies = pairs.select(copies > 0), copies[copies > 0]
    log_k = np.log(np.argmax(stayed > 0))  # at this degree, w is below 1

    def loss(log_A: float, n: float) -> float:
        log_open = np.log1p(-np.minimum(np.exp(log_A) / k**n, 1 - 1e-15))
        return -stayed @ log_open - copies @ np.log(-np.expm1(pairs.sum(log_open)))

    def profile_A(log_A: float) -> Any:
        return scipy.optimize.minimize_scalar(lambda n: loss(log_A, n), bounds=(log_A / log_k, 20))

    def profile_n(n: float) -> Any:
        return scipy.optimize.minimize_scalar(loss, args=(n,), bounds=(n * log_k - 25, n * log_k))

    best = scipy.optimize.minimize_scalar(lambda n: profile_n(n).fun, bounds=LIMITS)

    def interval(profile: Callable, top: float, reach: float) -> list[float]:
        def excess(x: float) -> float:
            return np.sqrt(2 * max(profile(x).fun - best.fun, 0)) - z

        if min(excess(top - reach), excess(top + reach)) < 0:
            raise ValueError(UNSETTLED)
        low = scipy.optimize.brentq(excess, top, top - reach, xtol=1e-4)
        high = scipy.optimize.brentq(excess, top, top + reach, xtol=1e-4)
        return [top, low, high]

    n = interval(profile_n, best.x, 3)
    return np.array([np.exp(interval(profile_A, profile_n(best.x).x, 4 * log_k)), n])


def by_rate(replay: Replay) -> tuple[float, float]:
    """n from which pairs close, if each does so at a rate proportional to Σ k⁻ⁿ, and its error.

    Links are not independent. So the variance comes from their scores summed by period, plus the
    excess that summing by mediator shows. A mediator's score is what it closed less what it was
    expected to, enlarged as leaving that node out would enlarge it.
    """
    k, pairs, closing = replay.k, replay.mediators, replay.closing
    log_k, at = np.log(k), replay.before[closing]

    def moments(n: float) -> tuple[np.ndarray, ...]:
        """Σ k⁻ⁿ and the mean ln k, over a link's mediators and over all; the information."""
        own, all_ = pairs.sum(k**-n)[closing], replay.offered(k**-n)
        seen, due = pairs.sum(log_k * k**-n)[closing] / own, replay.offered(log_k * k**-n) / all_
        spread = (replay.offered(log_k**2 * k**-n) / all_ - due**2).sum()
        spread -= (pairs.sum(log_k**2 * k**-n)[closing] / own - seen**2).sum()
        return own, all_, seen, due, spread

    n = 1.0
    for _ in range(30):  # Newton's method, in steps of at most 1
        own, all_, seen, due, information = moments(n)
        step = (due - seen).sum() / max(information, 1e-6)
        if abs(step) < 1e-4:
            break
        n = np.clip(n + np.clip(step, -1, 1), *LIMITS)
    if not (abs(step) < 1e-4 and information > 1e-3):
        raise ValueError(UNSETTLED)

    by_node, weight, parts, shares = _credit(pairs, k**-n, log_k, own, due, len(replay.degrees))
    by_node -= replay.exposure(k**-n, at, due / all_)[0]
    by_node += replay.exposure(log_k * k**-n, at, 1 / all_)[0]
    by_node /= (1 - weight / weight.sum()).clip(0.1)
    # A node gets only a share of the links that it causes, which hides some of its difference.
    excess = max(by_node @ by_node - parts, 0) * len(closing) / shares
    variance = max(replay.variance(closing, due - seen), float(information)) + excess
    return float(n + step), float(np.sqrt(variance) / information)


def dates_matter(replay: Replay, n: float, error: float) -> bool:
    """Whether shared dates bias n. Dates twice as coarse add about as much bias again."""
    if replay.hidden / len(replay.closing) < error / 10:  # too few closures are lost to matter
        return False
    merged = replay.coarser()
    try:
        return len(merged.closing) < TOO_FEW or abs(by_rate(merged)[0] - n) > error / 2
    except ValueError:
        return True


@kernel
def _credit(
    pairs: Mediators, f: np.ndarray, log_k: np.ndarray, own: np.ndarray, due: np.ndarray, size: int
) -> tuple:
    """Share each closing link's score among its mediators, in proportion to f[k].

    Return each node's score and information, and the sums of squares of the parts and the shares.
    """
    scores, information = np.zeros(size), np.zeros(size)
    parts, shares, row = 0.0, 0.0, 0
    for j, number in enumerate(pairs.number[pairs.number > 0]):
        for _ in range(number):
            node, k = pairs.node[row], pairs.degree[row]
            share, gap = f[k] / own[j], due[j] - log_k[k]
            scores[node] += share * gap
            information[node] += share * gap**2
            parts += (share * gap) ** 2
            shares += share**2
            row += 1
    return scores, information, parts, shares


def in_bins(replay: Replay, f: np.ndarray) -> tuple[np.ndarray, ...]:
    """Refit w = f[k] with a free factor in each bin of degree, so that the data can bend it.

    Return each bin's mean degree, its share of the closing links, ln factor and its error.
    """
    k, pairs, some = replay.k, replay.mediators, slice(0, None, 1 + len(replay.closing) // 10**5)
    links = replay.closing[some]
    credit = f[pairs.degree] / pairs.sum(f).repeat(pairs.number)
    credit = np.bincount(pairs.degree, credit, len(k))
    # Bins double in width. One that closed too few links joins its neighbour towards the middle.
    octave = np.log2(k).astype(int)
    counts = np.bincount(octave, credit)
    full = np.flatnonzero(counts >= min(TOO_FEW * some.step, counts.max()))
    member = np.searchsorted(full, octave).clip(max=len(full) - 1) == np.arange(len(full))[:, None]
    own = np.array([pairs.sum(f * inside)[links] for inside in member])
    all_ = np.array([replay.offered(f * inside)[some].clip(0) for inside in member])

    def loss(x: np.ndarray) -> float:
        return np.log(np.exp(x) @ all_ / (np.exp(x) @ own)).sum()

    best = scipy.optimize.minimize(loss, np.zeros(len(full)), bounds=[(-9, 9)] * len(full)).x
    seen, due = (np.exp(best)[:, None] * part / (np.exp(best) @ part) for part in (own, all_))
    share = seen.mean(axis=1)
    centre = np.eye(len(full)) - share  # the factors' common scale is free: fix their mean
    inverse = np.linalg.pinv(seen @ seen.T - due @ due.T + np.outer(share, share))
    variance = [replay.variance(links, row) for row in centre @ inverse @ (seen - due)]
    degree = np.exp(member @ (credit * np.log(k)) / (member @ credit))
    return degree, share, centre @ best, np.sqrt(variance)

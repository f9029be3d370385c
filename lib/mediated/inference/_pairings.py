"""n from how four nodes paired off, which cancels their activity (after Graham 2017).

An open pair links at the rate a_u a_v (b + m Σ k⁻ⁿ). Here a is a node's activity just then, and
the background b and the strength m each take one value within groups and one between them. Two
links of about one time join four nodes, which could have paired off in three ways. Every way has
the same four activities, so they cancel from the chance that it was this way.
"""

import numpy as np
import scipy

from lib._constants import Z95
from lib.mediated._adjacency import kernel
from lib.mediated.inference._estimates import LIMITS
from lib.mediated.inference._replay import PERIODS, Replay, mediators

WINDOW = 20  # links, over which a node's activity is taken as constant
MOST_COMPARISONS, MOST_MEDIATORS = 30_000, 2_000_000  # these bound the time and the memory
TOO_FEW = 150  # links with a comparison
WELL_LINKED = 10  # links
WAYS = [0, 1, 2, 3, 0, 3, 2, 1, 0, 2, 1, 3]  # three ways of two pairs; the first happened


class Unidentified(Exception):
    """The links do not settle n. The message says why."""


def old_ties_test(replay: Replay) -> tuple[int, int, float, float]:
    """The values of `Fit.newcomers`. In random order, each link is late three times in four."""
    degrees = replay.degrees[replay.degrees >= WELL_LINKED]
    observed, expected = int(_newcomers(replay).sum()), float(np.sum(0.75**degrees))
    p = scipy.special.pdtrc(observed - 1, expected) if observed else 1.0  # Poisson's upper tail
    return len(degrees), observed, expected, p


def _newcomers(replay: Replay) -> np.ndarray:
    first_seen = replay.before.take(replay.born, mode="clip")
    return (replay.degrees >= WELL_LINKED) & (first_seen >= len(replay.edges) / 4)


def estimate(replay: Replay, group: np.ndarray, *, newcomers: bool) -> tuple[float, float]:
    """n and its error, from all pairs, or from those that have a newcomer."""
    if newcomers and old_ties_test(replay)[3] > 0.01:
        raise Unidentified("the record may only have met old ties in random order")
    counts = _newcomers(replay) if newcomers else replay.degrees > 0
    date, ends, pairs, possible = _comparisons(replay, counts)
    within = (group[ends[:, 0]] == group[ends[:, 1]]).astype(np.uint8)
    log_k = np.log(replay.k) - np.log(replay.k[pairs.degree]).mean()  # centred, to untie n and m

    def scores(x: np.ndarray) -> tuple:
        """`x` holds n, ln m between and within groups, and ln b within. Between them, b is 1."""
        f = np.exp(-x[0] * log_k)
        return _scores(pairs.sum(f), pairs.sum(-log_k * f), within, possible, np.exp(x[1:]))

    def loss(x: np.ndarray) -> tuple:
        chance, slopes, _ = scores(x)
        return -np.log(chance).mean(), -slopes.mean(axis=1)

    def top(start: list[float], bounds: list[tuple]) -> np.ndarray:
        return scipy.optimize.minimize(loss, start, jac=True, bounds=bounds, tol=1e-7).x

    best = top([1, 0, 0, 0], [LIMITS, (-20, 20), (-20, 20), (-20, 20)])
    unmediated = top([0, -50, -50, best[3]], [(0, 0), (-50, -50), (-50, -50), (-20, 20)])
    chance, slopes, pull = scores(best)
    gain = np.log(chance / scores(unmediated)[0])
    if gain.sum() <= Z95 * np.sqrt(replay.variance(date, gain - gain.mean())):
        raise Unidentified("pairs with a common neighbour were not clearly likelier to link")

    curvature = scipy.optimize.approx_fprime(best, lambda x: loss(x)[1], 1e-4) * len(date)
    influence = np.linalg.pinv(curvature, 1e-6)[0]  # of each slope on the estimate of n
    if best[0] in LIMITS or curvature[0, 0] < 1 or influence[0] <= 0:
        raise Unidentified("the mediators' degrees differ too little, or decide every link")

    # Add to the variance between periods the excess that summing by mediator shows.
    pair = np.arange(len(ends)).repeat(pairs.number)
    f = np.exp(-best[0] * log_k)
    lever = influence[1 + within[pair]] - influence[0] * log_k[pairs.degree]
    parts = pull[pair] * f[pairs.degree] * lever
    cells = scipy.sparse.csr_array((parts, (replay.periods(date)[pair // 6], pairs.node)))
    excess = max(np.square(cells.sum(axis=0)).sum() - cells.data @ cells.data, 0)
    share = f[pairs.degree] / pairs.sum(f)[pair]
    excess *= share.sum() / (share @ share)  # as in `by_rate`

    # So few periods give a noisy variance. Shorter ones put a floor under it, and Student's t
    # allows for the noise that is left.
    variance = max(replay.variance(date, influence @ slopes, count) for count in (PERIODS, 200))
    return best[0], np.sqrt(variance + excess) * scipy.special.stdtrit(PERIODS - 1, 0.975) / Z95


def _neighbours_in_time(replay: Replay, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Links between old nodes, two by two and evenly spread. Each has a node that `counts`."""
    links = np.flatnonzero(replay.between_old)
    # The order of the rows within a date must carry no information.
    links = links[np.lexsort((np.random.default_rng(0).random(len(links)), replay.before[links]))]
    places = np.flatnonzero(counts[replay.edges[links]].any(axis=1))
    partners = np.searchsorted(places, places + WINDOW, "right") - np.arange(len(places)) - 1
    mediators_each = 6 * replay.mediators.number[links].mean()
    wanted = min(MOST_COMPARISONS, MOST_MEDIATORS / mediators_each, partners.sum())
    turn = np.linspace(0, partners.sum(), int(wanted), endpoint=False).astype(int)
    first = np.searchsorted(partners.cumsum(), turn, "right")
    second = first + partners.cumsum()[first] - turn
    return links[places[first]], links[places[second]]


def _comparisons(replay: Replay, counts: np.ndarray) -> tuple:
    """For each comparison: its date, its six pairs, their mediators, and which ways were possible.

    A pair is possible if it is open, and one of its nodes `counts`.
    """
    link, other = _neighbours_in_time(replay, counts)
    four = np.column_stack([replay.edges[link], replay.edges[other]])
    ends = four.take(WAYS, axis=1).reshape(-1, 2)
    pairs = mediators(replay.edges, ends, replay.before[link].repeat(6))
    allowed = ~pairs.linked & (counts[ends[:, 0]] | counts[ends[:, 1]])
    possible = (allowed[::2] & allowed[1::2]).reshape(-1, 3)
    distinct = (np.diff(np.sort(four), axis=1) > 0).all(axis=1)
    useful = distinct & possible[:, 0] & possible[:, 1:].any(axis=1)
    mediated = pairs.number.reshape(-1, 6).any(axis=1)
    if (found := len(np.unique(link[useful & mediated]))) < TOO_FEW:
        raise Unidentified(f"only {found} links can be compared, and it takes {TOO_FEW}")
    kept = useful.repeat(6)
    return replay.before[link[useful]], ends[kept], pairs.select(kept), possible[useful]


@kernel
def _scores(
    sums: np.ndarray,
    sums_slope: np.ndarray,
    within: np.ndarray,
    possible: np.ndarray,
    x: np.ndarray,
) -> tuple:
    """The chance of what happened, and the slopes of its logarithm: by parameter, and by pair.

    `sums` is each pair's Σ k⁻ⁿ. `x` holds m between and within groups, and b within them.
    """
    chance, slopes = np.empty(len(possible)), np.zeros((4, len(possible)))
    pull, rate, weight = np.empty(len(sums)), np.empty(6), np.empty(3)
    for j in range(len(possible)):
        for i in range(6):
            inside = within[6 * j + i]
            rate[i] = (x[2] if inside else 1.0) + x[inside] * sums[6 * j + i]
        for way in range(3):
            weight[way] = rate[2 * way] * rate[2 * way + 1] * possible[j, way]
        total = weight[0] + weight[1] + weight[2]
        chance[j] = weight[0] / total
        for i in range(6):
            pair, inside = 6 * j + i, within[6 * j + i]
            surprise = ((i < 2) - weight[i // 2] / total) / rate[i]
            pull[pair] = surprise * x[inside]
            slopes[0, j] += pull[pair] * sums_slope[pair]
            slopes[1 + inside, j] += pull[pair] * sums[pair]
            slopes[3, j] += surprise * x[2] * inside
    return chance, slopes, pull

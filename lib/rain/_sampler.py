"""Exact samplers of RAIN's links.

Every try of the paper's loop is independent, and yields the pair (i, j) with probability
φ_i φ_j p_ij. So the accepted links are independent draws from P(i, j) ∝ φ_i φ_j p_ij. Nodes
with one score share their p, so it is enough to draw a pair of *scores* from a small table, and
then a node with each score by its fitness. r_inter needs only the first half of that.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np
from numba import njit, uint64

from lib._constants import GOLDEN
from lib.rain._classes import classes_of
from lib.rain.model import Model, link_probabilities
from lib.rain.pair import Pair

LARGEST_TABLE = 2**20  # pairs of scores; past this, fall back on the paper's rejection
RAREST_LINK = 1e-4  # the lowest share of accepted tries that rejection puts up with


@njit(cache=True, nogil=True)
def alias_table(probabilities: np.ndarray) -> np.ndarray:
    """The alias method: pour the probabilities into 2^b equal columns, at most two in each.

    A column is one word. Its top 64 − b bits are the share of its own outcome, and its low b
    bits name the outcome that fills the rest.
    """
    size = 2
    while size < len(probabilities):
        size *= 2
    height = np.zeros(size)
    for i in range(len(probabilities)):
        height[i] = probabilities[i] * size
    table = np.full(size, np.argmax(height), np.uint64)
    short = [i for i in range(size) if height[i] < 1]
    tall = [i for i in range(size) if height[i] >= 1]
    while short and tall:
        low, high = short.pop(), tall[-1]
        table[low] = uint64(height[low] * (2.0**64 / size)) * uint64(size) + uint64(high)
        height[high] = max(height[high] - (1 - height[low]), 0.0)
        if height[high] < 1:
            short.append(tall.pop())
    for full in short + tall:
        if height[full] > 0.5:  # 1, but for rounding
            table[full] = full
    return table


@njit(cache=True, nogil=True)
def pick(table: np.ndarray, bits: np.ndarray) -> np.ndarray:
    """One outcome for each 64 random bits: the low ones choose a column, the rest a height."""
    mask, outcomes = uint64(len(table) - 1), np.empty(len(bits), np.uint32)
    for i in range(len(bits)):
        column = bits[i] & mask
        own = (bits[i] | mask) < (table[column] & ~mask)
        outcomes[i] = column if own else table[column] & mask
    return outcomes


@njit(cache=True, nogil=True)
def without_repeats(stream: np.ndarray, links: int) -> np.ndarray:
    """Cut a stream of pairs into runs of `links` distinct ones. The last run may be unfinished.

    The pairs of the current run are kept in a hash table that is at most a quarter full.
    """
    bits = int(np.log2(links)) + 3
    seen, kept = np.full(2**bits, -1), np.empty(len(stream), np.int64)
    count, missing = 0, links
    for pair in stream:
        slot = np.int64((uint64(pair) * GOLDEN) >> uint64(64 - bits))
        while seen[slot] != pair and seen[slot] != -1:
            slot = (slot + 1) & (len(seen) - 1)
        is_new = seen[slot] == -1
        seen[slot] = kept[count] = pair
        count, missing = count + is_new, missing - is_new
        if missing == 0:
            seen[:], missing = -1, links
    return kept[:count]


@njit(cache=True, nogil=True, error_model="numpy")
def correlations(scores: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """For each run, Pearson's r of ``scores[rows[run]]``; NaN where one column is constant."""
    r, m = np.empty(len(rows)), rows.shape[1]
    for run in range(len(rows)):
        x0, y0 = scores[rows[run, 0], 0], scores[rows[run, 0], 1]  # keeps the sums small
        sx = sy = sxx = syy = sxy = 0.0
        for link in range(m):
            x, y = scores[rows[run, link], 0] - x0, scores[rows[run, link], 1] - y0
            sx, sy, sxx, syy, sxy = sx + x, sy + y, sxx + x * x, syy + y * y, sxy + x * y
        r[run] = (m * sxy - sx * sy) / np.sqrt(m * sxx - sx * sx) / np.sqrt(m * syy - sy * sy)
    return np.clip(r, -1, 1)


def link_correlations(rho: tuple[np.ndarray, np.ndarray], links: np.ndarray) -> np.ndarray:
    """r_inter of each run, for links of shape (runs, m, 2)."""
    scores = np.column_stack([rho[side][links[..., side].ravel()] for side in (0, 1)])
    return correlations(scores, np.arange(len(scores), dtype=np.uint32).reshape(len(links), -1))


class Selectable:
    """The nodes of one network that can be selected, grouped by score."""

    def __init__(self, phi: np.ndarray, rho: np.ndarray) -> None:
        classes = classes_of(rho[phi > 0])
        self.nodes = np.flatnonzero(phi)[classes.order]
        self.scores, self.weights = classes.values, classes.totals(phi[phi > 0])
        # Class c covers the stretch from c to c + 1, which its nodes share by fitness.
        self.line = np.cumsum(phi[self.nodes] / np.repeat(self.weights, classes.sizes))
        self.first, self.last = classes.first, classes.first + classes.sizes - 1

    def members(self, classes: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """A node of each of these classes, drawn by fitness."""
        found = np.searchsorted(self.line, classes + rng.random(classes.shape), "right")
        return self.nodes[np.clip(found, self.first[classes], self.last[classes])]


class Sampler:
    """Draws blocks of runs. Equal streams give `r_inter` and `links` of the same runs."""

    def __init__(self, pair: Pair, model: Model) -> None:
        self.pair, self.model, self.rho, phi = pair, model, model.rho(pair), model.phi(pair)
        self.sides = a, b = Selectable(phi[0], self.rho[0]), Selectable(phi[1], self.rho[1])
        self.pairs = pair.sizes[0] * pair.sizes[1]
        small = self.pairs <= LARGEST_TABLE
        # The table is of pairs of nodes if no two are alike, or if repeats must be known quickly.
        self.by_node = model.pairwise is not None or (model.simple and small)
        self.scores = None
        if self.by_node:
            self.tables = [alias_table(model.joint(self.rho, phi).ravel())]
            self.scores = _all_pairs(*self.rho) if small else None
        elif len(a.scores) * len(b.scores) <= LARGEST_TABLE:
            joint = model.joint((a.scores, b.scores), (a.weights, b.weights))
            self.tables = [alias_table(joint.ravel())]
            self.scores = _all_pairs(a.scores, b.scores)
        else:
            self.tables = [alias_table(phi[0]), alias_table(phi[1])]

    def r_inter(self, rng: np.random.Generator, runs: int, links: int) -> np.ndarray:
        """r_inter of each run."""
        if self.scores is not None and not self.model.simple:
            return correlations(self.scores, self._pick(0, rng, runs * links).reshape(runs, links))
        if self.scores is not None and self.by_node:
            return correlations(self.scores, self._distinct(rng, runs, links).astype(np.uint32))
        return link_correlations(self.rho, self.links(rng, runs, links))

    def links(self, rng: np.random.Generator, runs: int, links: int) -> np.ndarray:
        """The links of each run, of shape (runs, links, 2)."""
        if self.model.simple:
            drawn = self._distinct(rng, runs, links)
        else:
            drawn = self._independent(rng, runs * links).reshape(runs, links)
        return np.stack(np.divmod(drawn, self.pair.sizes[1]), axis=-1)

    def _independent(self, rng: np.random.Generator, count: int) -> np.ndarray:
        """Independent links, each as the number i n_B + j."""
        if self.by_node:
            return self._pick(0, rng, count).astype(np.int64)
        if self.scores is None:
            i, j = self._reject(rng, count).astype(np.int64).T
        else:
            a, b = self.sides
            in_a, in_b = np.divmod(self._pick(0, rng, count), len(b.scores))
            i, j = a.members(in_a, rng), b.members(in_b, rng)
        return i * self.pair.sizes[1] + j

    def _distinct(self, rng: np.random.Generator, runs: int, links: int) -> np.ndarray:
        """For each run, the first distinct pairs among independent links."""
        finished, started, missing = [], np.empty(0, np.int64), runs * links
        while missing > 0:
            fresh = self._independent(rng, max(missing, 1024))
            kept = without_repeats(np.concatenate([started, fresh]), links)
            gained, whole = len(kept) - len(started), len(kept) // links * links
            finished.append(kept[:whole])
            started, missing = kept[whole:], missing - whole
            draws_to_finish = (links - len(started)) * len(fresh) / gained if gained else np.inf
            if missing > 0 and draws_to_finish > 2 * self.pairs:
                finished.append(self._race(rng, started, links))
                started, missing = started[:0], missing - links
        return np.concatenate(finished)[: runs * links].reshape(runs, links)

    def _race(self, rng: np.random.Generator, found: np.ndarray, links: int) -> np.ndarray:
        """Finish a run that draws mostly repeats: a pair's wait for a first link is exponential."""
        possible, log_rates = self._rates
        if len(possible) < links:
            raise ValueError(f"links={links}: the model can link only {len(possible)} pairs")
        log_waits = np.log(rng.standard_exponential(len(possible))) - log_rates
        log_waits[np.searchsorted(possible, found)] = -np.inf
        return possible[np.argpartition(log_waits, links - 1)[:links]]

    @cached_property
    def _rates(self) -> tuple[np.ndarray, np.ndarray]:
        """The pairs that can be linked, and the logarithm of each one's chance in a draw."""
        rates = link_probabilities(self.pair, replace(self.model, simple=False)).ravel()
        possible = np.flatnonzero(rates)
        return possible, np.log(rates[possible])

    def _pick(self, table: int, rng: np.random.Generator, count: int) -> np.ndarray:
        return pick(self.tables[table], rng.bit_generator.random_raw(count))

    def _reject(self, rng: np.random.Generator, count: int) -> np.ndarray:
        kept, found, tries, batch = [], 0, 0, 2**15
        while found < count:
            i, j = self._pick(0, rng, batch), self._pick(1, rng, batch)
            accepted = rng.random(batch) < self.model.p(self.rho[0][i], self.rho[1][j])
            kept.append(np.column_stack([i[accepted], j[accepted]]))
            found, tries = found + len(kept[-1]), tries + batch
            if found + 100 < RAREST_LINK * tries:
                raise self.model.no_link(f"accepted {found} of {tries:,} pairs, under 1 in 10,000")
        return np.concatenate(kept)[:count]


def _all_pairs(scores_a: np.ndarray, scores_b: np.ndarray) -> np.ndarray:
    """Row i len(scores_b) + j holds the i-th score of A and the j-th of B."""
    return np.dstack(np.meshgrid(scores_a, scores_b, indexing="ij")).reshape(-1, 2)

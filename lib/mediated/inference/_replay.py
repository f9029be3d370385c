"""Replay a network's history: who could have mediated each link, and who else might have.

A pair of nodes is *open* if it is unlinked. Its *mediators* are its common neighbours. Links
with one date all read the network as it stood before that date.
"""

from copy import copy
from typing import NamedTuple

import numpy as np

from lib._network import is_first_of_its_pair
from lib.mediated._adjacency import FIRST_SLOTS, Adjacency, find, keep_new, kernel, link

PERIODS = 40  # of time, between which the evidence is taken to be independent


class Mediators(NamedTuple):
    """Pair j has ``number[j]`` mediators. They are listed pair after pair, with their degrees."""

    linked: np.ndarray  # a pair that is not open has none
    number: np.ndarray
    node: np.ndarray
    degree: np.ndarray

    def sum(self, f: np.ndarray) -> np.ndarray:
        """Σ f[k] over the mediators of each pair."""
        return _sums(self.number, self.degree, f)

    def select(self, kept: np.ndarray) -> Mediators:
        """The pairs where `kept` is true."""
        rows = kept.repeat(self.number)
        return Mediators(self.linked[kept], self.number[kept], self.node[rows], self.degree[rows])


@np.errstate(over="ignore")  # the hash function overflows by design
def mediators(edges: np.ndarray, pairs: np.ndarray, before: np.ndarray) -> Mediators:
    """The mediators of each open pair among the first `before` edges, which must not fall."""
    room = FIRST_SLOTS + 4 * np.bincount(edges.ravel())  # what `link` may use for each node
    start = FIRST_SLOTS * np.arange(len(room), dtype=np.uint32)
    slots, table = np.empty(room.sum(), np.uint32), 1 << (3 * len(edges) // 2).bit_length()
    graph = Adjacency(0 * start, start, slots, edges.view(np.uint32), np.zeros(table, np.uint64))
    return Mediators(*_common(graph, pairs.view(np.uint32), before))


@kernel
def _common(graph: Adjacency, pairs: np.ndarray, before: np.ndarray) -> tuple:
    degree, start, slots, edges, table = graph
    linked, number = np.zeros(len(pairs), np.bool_), np.zeros(len(pairs), np.int32)
    nodes, degrees = np.empty(0, np.uint32), np.empty(0, np.uint32)
    done, used, found = 0, FIRST_SLOTS * len(degree), 0
    for j in range(len(pairs)):
        if before[j] > done:
            keep_new(edges, table, done, before[j])
            done, used = before[j], link(graph, done, before[j], used)
        u, v = pairs[j, 0], pairs[j, 1]
        if degree[u] > degree[v]:
            u, v = v, u
        linked[j] = table[find(table, u, v)[1]] != 0
        if linked[j]:
            continue
        if found + degree[u] > len(nodes):
            nodes = _with_room(nodes[:found], degree[u])
            degrees = _with_room(degrees[:found], degree[u])
        for node in slots[start[u] : start[u] + degree[u]]:
            if table[find(table, node, v)[1]] != 0:
                nodes[found], degrees[found] = node, degree[node]
                number[j] += 1
                found += 1
    return linked, number, nodes[:found], degrees[:found]


@kernel
def _with_room(values: np.ndarray, more: int) -> np.ndarray:
    longer = np.empty(2 * (len(values) + more), values.dtype)
    for i in range(len(values)):
        longer[i] = values[i]
    return longer


@kernel
def _sums(number: np.ndarray, degree: np.ndarray, f: np.ndarray) -> np.ndarray:
    sums, row = np.zeros(len(number)), 0
    for j in range(len(number)):
        for _ in range(number[j]):
            sums[j] += f[degree[row]]
            row += 1
    return sums


class Replay:
    """The first link of each pair, in order of time.

    Attributes
    ----------
    edges, before, between_old
        The links; for each, how many have an earlier date, and whether both its ends had one.
    born, degrees
        For each node, the position of its first link, and its final degree.
    mediators, closing
        Each link's mediators, and the positions of the links that have any.
    hidden
        How many more links would have a mediator, if those of one date came one at a time.
    k
        The degrees from 0 to the largest, with 1 in place of 0: the rows of every table f.
    """

    def __init__(self, links: np.ndarray, times: np.ndarray) -> None:
        self.edges, before = _first_links(links, times)
        each = np.arange(len(self.edges))
        self.degrees = np.bincount(self.edges.ravel(), minlength=1)
        self.k = np.arange(self.degrees.max() + 1.0).clip(1)
        self.born = np.full(len(self.degrees), len(each))
        for end in self.edges.T:
            np.minimum.at(self.born, end, each)
        one_by_one = mediators(self.edges, self.edges, each)
        self._triangles = one_by_one.number, one_by_one.node
        if (before == each).all():
            self._date(before, one_by_one)
            return
        del one_by_one  # dense networks have no room for both
        self._date(before, mediators(self.edges, self.edges, before))

    def _date(self, before: np.ndarray, found: Mediators) -> None:
        self.before, self.mediators = before, found
        self.between_old = np.maximum(*self.born[self.edges.T]) < before
        self.closing = np.flatnonzero(found.number)
        self.hidden = np.count_nonzero(self._triangles[0]) - len(self.closing)

    def coarser(self) -> Replay:
        """The same links, with their dates merged in twos."""
        starts, date = np.unique(self.before, return_inverse=True)
        before, merged = starts[date - date % 2], copy(self)
        merged._date(before, mediators(self.edges, self.edges, before))
        return merged

    def coarseness(self) -> float:
        """The median share by which the date of a closing link adds to the earlier links."""
        before = self.before[self.closing]
        return float(np.median(np.bincount(self.before)[before] / before))

    def in_steps(self) -> bool:
        """Whether the dates are the model's steps: large, yet all that links old nodes closes."""
        if self.hidden or len(self.closing) < self.between_old.sum():
            return False
        return self.coarseness() > 0.02 and len(np.unique(self.before)) < len(self.edges) / 2

    def offered(self, f: np.ndarray) -> np.ndarray:
        """Σ o_i f[k_i] over all nodes before each closing link; o_i counts i's open pairs."""
        totals = _walk(self.edges, self._triangles, len(self.degrees), f, np.empty(0))[0]
        return totals[self.before[self.closing]]

    def exposure(self, f: np.ndarray, at: np.ndarray, weights: np.ndarray) -> tuple:
        """Σ weight × o_i f[k_i] over the moments before the links `at`: by node, and by degree."""
        to_come = np.bincount(at, weights, len(self.edges) + 1)[:0:-1].cumsum()[::-1].copy()
        return _walk(self.edges, self._triangles, len(self.degrees), f, to_come)[1:]

    def periods(self, links: np.ndarray, count: int = PERIODS) -> np.ndarray:
        """Number `links` by periods of time that hold about equally many, and split no date."""
        return np.searchsorted(links, self.before[links]) * count // len(links)

    def variance(self, links: np.ndarray, scores: np.ndarray, count: int = PERIODS) -> float:
        """The variance of a sum of `scores` with mean 0, from their totals by period."""
        period = self.periods(links, count)
        totals = np.bincount(period, scores)[np.bincount(period) > 0]
        return float(totals @ totals) * len(totals) / max(len(totals) - 1, 1)


def _first_links(links: np.ndarray, times: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's first link, in order of time, and how many of them have an earlier date."""
    order = np.argsort(times, kind="stable")
    order = order[(links[:, 0] != links[:, 1])[order]]
    order = order[is_first_of_its_pair(links.take(order, axis=0))]
    new_date = times[order] != np.roll(times[order], 1)
    before = np.maximum.accumulate(np.arange(len(order)) * new_date)
    return links.take(order, axis=0).astype(np.int32), before


@kernel
def _walk(
    edges: np.ndarray, triangles: tuple, n_nodes: int, f: np.ndarray, to_come: np.ndarray
) -> tuple:
    """Follow every node's open pairs, link by link. A change counts at all moments to come."""
    degree, open_pairs = np.zeros(n_nodes, np.int32), np.zeros(n_nodes)
    totals, by_node, by_degree = np.zeros(len(edges) + 1), np.zeros(n_nodes), np.zeros(len(f))

    def change(j: int, node: int, pairs: float) -> float:
        open_pairs[node] += pairs
        if len(to_come):
            by_node[node] += pairs * f[degree[node]] * to_come[j]
            by_degree[degree[node]] += pairs * f[degree[node]] * to_come[j]
        return pairs * f[degree[node]]

    (number, third_node), row = triangles, 0
    for j in range(len(edges)):
        closed, gain = number[j], 0.0
        for _ in range(closed):
            gain += change(j, third_node[row], -1.0)
            row += 1
        for end in (edges[j, 0], edges[j, 1]):  # its open pairs move up a degree, and gain some
            had = open_pairs[end]
            gain += change(j, end, -had)
            degree[end] += 1
            gain += change(j, end, had + degree[end] - 1 - closed)
        totals[j + 1] = totals[j] + gain
    return totals, by_node, by_degree

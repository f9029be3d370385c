"""A branch of an infinite hub: one newcomer and all that grows from it. The hub is node 0."""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy import uint32, uint64

from lib.mediated._adjacency import FIRST_SLOTS, Adjacency, keep_new, kernel, link
from lib.mediated._kernels import below, largest, next_bits, poisson, propose, tabulate
from lib.mediated.model import capacity


class Branch(NamedTuple):
    """A branch after a spell of growth. By default, the newcomer alone."""

    links: np.ndarray = np.array([[0, 1]], uint32)
    size: int = 1  # the most links and proposals that it held at once
    gain: float = 0  # the introductions of the hub to strangers in that spell, in expectation
    promise: float = 0  # a guess at the gains to come, which is never 0


def extended(
    branch: Branch, steps: int, p: float, A: float, n: float, depth: int, seed: int
) -> Branch:
    """The branch `steps` later. Newcomers join only the nodes within `depth` links of the hub."""
    room = 1 << (2 * branch.size + 64).bit_length()
    while True:  # the same seed each time, so that the room changes no result
        grown = Branch(*_grow(branch.links, steps, p, _rule(A, n, room), depth, room, uint64(seed)))
        if grown.size <= room:
            return grown
        room *= 2


@lru_cache(maxsize=16)
def _rule(A: float, n: float, room: int) -> np.ndarray:
    return tabulate(partial(capacity, A=A, n=n), room + 2)


@kernel
def _grow(
    links: np.ndarray, steps: int, p: float, rule: np.ndarray, depth: int, room: int, seed: int
) -> tuple[np.ndarray, int, float, float]:
    """The fields of the grown Branch. If its size exceeds `room`, the others mean nothing."""
    degree, start = np.zeros(room + 1, uint32), np.empty(room + 1, uint32)
    edges, slots = np.empty((room, 2), uint32), np.empty((FIRST_SLOTS + 8) * (room + 1), uint32)
    graph = Adjacency(degree, start, slots, edges, np.zeros(2 * room, uint64))
    n_nodes, n_edges = int(links.max()) + 1, len(links)
    for row in range(n_edges):
        edges[row, 0], edges[row, 1] = links[row, 0], links[row, 1]
    for node in range(n_nodes):
        start[node] = FIRST_SLOTS * node
    keep_new(edges, graph.table, 0, n_edges)
    used = link(graph, 0, n_edges, FIRST_SLOTS * n_nodes)
    size, gain, w = 0, 0.0, rule[0]
    for _ in range(steps):
        near, expected = _survey(graph, n_nodes, depth, w)
        k_hub, degree[0] = degree[0], 1  # a node of degree 1 does not mediate
        row, seed = propose(graph, n_nodes, rule, largest(degree[:n_nodes]) + 1, n_edges, seed)
        degree[0] = k_hub
        seed, bits = next_bits(seed)
        newcomers = poisson(p * len(near), bits)
        size, gain = max(size, row + newcomers), gain + expected
        if size > room:
            break
        for node in range(n_nodes, n_nodes + newcomers):
            seed, bits = next_bits(seed)
            edges[row, 0], edges[row, 1], start[node] = near[below(bits, len(near))], node, used
            row, used = row + 1, used + FIRST_SLOTS
        end = keep_new(edges, graph.table, n_edges, row)
        used = link(graph, n_edges, end, used)
        n_nodes, n_edges = n_nodes + newcomers, end
    k = degree[slots[start[0] : start[0] + degree[0]]]
    return edges[:n_edges].copy(), size, gain, np.sum(k * w[k + 1])


@kernel
def _survey(graph: Adjacency, n_nodes: int, depth: int, w: np.ndarray) -> tuple[np.ndarray, float]:
    """By breadth-first search: the nodes within `depth` links, and the hub's expected gain."""
    degree, start, slots, _, _ = graph
    distance, queue = np.full(n_nodes, depth + 1, np.uint8), np.empty(n_nodes + 1, uint32)
    distance[0], queue[0] = 0, 0
    head, found, expected = 0, 1, 0.0
    while head < found and distance[queue[head]] < depth:
        node = queue[head]
        further, strangers = distance[node] + 1, 0
        for i in range(degree[node]):
            other = slots[uint64(start[node] + i)]
            queue[uint64(found)] = other
            found += distance[other] > further
            distance[other] = min(distance[other], further)
            strangers += distance[other] == 2
        if distance[node] == 1:
            expected += strangers * w[degree[node]]
        head += 1
    return queue[1:found], expected

"""A graph that only gains edges, in flat arrays that compiled code can change.

Indices are unsigned where speed matters, because numba then omits its test for negative ones.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy import uint64

from lib._constants import GOLDEN

kernel = njit(cache=True, nogil=True, error_model="numpy")
inlined = njit(inline="always", error_model="numpy")

FIRST_SLOTS = 4  # room for neighbours that a node is born with; it doubles when full


class Adjacency(NamedTuple):
    """Node i's neighbours are ``slots[start[i]:start[i] + degree[i]]``."""

    degree: np.ndarray
    start: np.ndarray
    slots: np.ndarray
    edges: np.ndarray  # in order of creation; the rows after them hold a step's proposals
    table: np.ndarray  # a hash set of the edges; its size is a power of two


def first_edge(n_nodes: int) -> Adjacency:
    """Two linked nodes, with room for `n_nodes`."""
    degree, start = np.zeros((2, n_nodes), np.uint32)
    slots = np.zeros(2 * FIRST_SLOTS, np.uint32)
    degree[:2], start[1], slots[0] = 1, FIRST_SLOTS, 1
    return Adjacency(degree, start, slots, np.array([[0, 1]], np.uint32), np.zeros(0, uint64))


def enlarged(graph: Adjacency, n_edges: int, used: int, rows: int) -> Adjacency:
    """A copy with room for `rows` edges and proposals."""
    edges = np.empty((rows, 2), np.uint32)
    edges[:n_edges] = graph.edges[:n_edges]
    # A node's blocks double, so all that it ever had hold under 4 k slots, besides its first.
    slots = np.empty(FIRST_SLOTS * (rows + 1) + 8 * rows, np.uint32)
    slots[:used] = graph.slots[:used]
    table = np.zeros(1 << (rows + rows // 4).bit_length(), uint64)
    keep_new(edges, table, 0, n_edges)
    return Adjacency(graph.degree, graph.start, slots, edges, table)


@inlined
def find(table: np.ndarray, u: int, v: int) -> tuple[uint64, uint64]:
    """An edge as one non-zero number, and the bucket of the hash set that holds it, or would."""
    size, half = uint64(len(table)), uint64(32)
    key = (uint64(min(u, v)) << half) | uint64(max(u, v))
    bucket = ((key * GOLDEN >> half) * size) >> half
    while min(table[bucket], table[bucket] ^ key) != 0:  # neither empty nor this edge
        bucket = (bucket + uint64(1)) & (size - uint64(1))
    return key, bucket


@kernel
def keep_new(edges: np.ndarray, table: np.ndarray, first: int, last: int) -> int:
    """Enter rows first..last in the hash set and close up the repeats. Return the new end."""
    end = first
    for row in range(first, last):
        u, v = edges[uint64(row), 0], edges[uint64(row), 1]
        key, bucket = find(table, u, v)
        edges[uint64(end), 0], edges[uint64(end), 1] = u, v
        end += table[bucket] == 0
        table[bucket] = key
    return end


@kernel
def link(graph: Adjacency, first: int, last: int, used: int) -> int:
    """Add edges first..last to the lists of neighbours. Return the number of slots in use."""
    degree, start, slots, edges, _ = graph
    ends = edges[first:last].reshape(-1)
    for i in range(len(ends)):
        node = ends[i]
        k = degree[node]
        if (k >= FIRST_SLOTS) & (k & (k - 1) == 0):  # full: move to a block twice as long
            for j in range(k):
                slots[uint64(used + j)] = slots[uint64(start[node] + j)]
            start[node] = used
            used += 2 * int(k)
        slots[start[node] + k] = ends[uint64(i ^ 1)]
        degree[node] = k + 1
    return used

"""The growth of a network by mediated attachment, compiled.

Why the method is exact. Give each pair of neighbours of a mediator a Poisson number of
*proposals*, with mean h = -ln(1 - w), the pair's *hazard*. The pair gets at least one with
probability 1 - exp(-h) = w, independently of all other pairs, and a second one changes nothing
because the graph is simple. That is the paper's rule. Poisson counts add up, so a node of
degree k makes proposals at the *rate* h k (k - 1) / 2, each for a pair drawn uniformly. We
draw the proposals and never look at the pairs that get none.

Two cases would waste proposals, and use the rule directly: nodes with h >= 1, and networks so
dense that proposals would outnumber the pairs of nodes.

The propose functions write below the existing edges, from `row` on, and return the new end.
They count proposals that do not fit, too. With NUMBA_DISABLE_JIT=1, all this runs as Python.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit
from numpy import uint64

from lib._constants import GOLDEN
from lib.mediated._adjacency import (
    FIRST_SLOTS,
    Adjacency,
    enlarged,
    first_edge,
    inlined,
    keep_new,
    kernel,
    link,
)

WORK_PER_CALL = 5_000_000  # then we return to Python, which is where Ctrl-C is noticed


@np.errstate(over="ignore", divide="ignore", invalid="ignore")  # the generator overflows by design
def run(
    sizes: np.ndarray, w: Callable, seed: int, allow: Callable[[float], None]
) -> tuple[np.ndarray, np.ndarray]:
    """Grow through `sizes` under a falling w(k). Return the edges, and their number by step.

    `advance` takes the steps, and comes back for whatever it lacks. Before memory is reserved,
    `allow` is told how many edges to expect, and may raise an error.
    """
    final, edge_counts = int(sizes[-1]), np.ones(len(sizes), np.int64)
    graph, rule, step, used = first_edge(final), tabulate(w, 256), 0, 2 * FIRST_SLOTS
    while step < len(sizes) - 1:
        step, used, seed, proposals, dense = advance(
            graph, sizes, edge_counts, rule, step, used, uint64(seed)
        )
        n_nodes, n_edges = int(sizes[step]), int(edge_counts[step])
        n_next = int(sizes[min(step + 1, len(sizes) - 1)])
        # ⟨k⟩ rises or levels off, so the edges still to come are at least in proportion.
        rows, ratio = n_edges + n_next - n_nodes + max(proposals, 0), final / n_next
        allow(min(rows * ratio, final * (final - 1) / 2))
        if dense:
            rows, ratio = n_next * (n_next - 1) // 2, 1
        if proposals < 0 and step < len(sizes) - 1:
            rule = tabulate(w, 4 * int(graph.degree.max()))
        elif proposals >= 0 and rows > len(graph.edges):
            while ratio > 16:  # reserve in stages, so that the early steps stay in cache
                ratio /= 16
            graph = graph._replace(table=graph.table[:0].copy())  # free the old hash set first
            graph = enlarged(graph, n_edges, used, int(1.1 * rows * ratio) + 64)
        if dense:
            row = propose_dense(graph, n_nodes, n_edges, rule[0], seed)
            used, seed = finish_step(graph, sizes, edge_counts, step, row, used, uint64(seed))
            step += 1
    edges = graph.edges
    del graph
    return edges[: edge_counts[-1]].view(np.int32).copy(), edge_counts


@np.errstate(over="ignore", divide="ignore", invalid="ignore")
def tabulate(w: Callable, degrees: int) -> np.ndarray:
    """By degree: w, the rate of proposals (0 where we toss coins), and the work of either."""
    k = np.arange(degrees, dtype=float)
    chance, pairs = np.where(k > 1, w(k), 0), k * (k - 1) / 2
    hazard = -np.log1p(-chance)
    rate = np.where(hazard < 1, hazard * pairs, 0)
    return np.array([chance, rate, np.minimum(hazard, 1) * pairs])


@kernel
def advance(
    graph: Adjacency,
    sizes: np.ndarray,
    edge_counts: np.ndarray,
    rule: np.ndarray,
    step: int,
    used: int,
    seed: int,
) -> tuple[int, int, int, int, bool]:
    """Grow from `step` until the end, a dense step, a lack of room, or a degree beyond `rule`.

    Return the step reached, the slots in use, the seed, the number of proposals that stopped
    us (else -1), and whether that step is dense. A step that stops changes nothing, so the
    room given changes no result.
    """
    cost, work = rule[2], 0
    while step < len(sizes) - 1 and work < WORK_PER_CALL:
        n_nodes, n_edges = sizes[step], edge_counts[step]
        degree = graph.degree[:n_nodes]
        known = largest(degree) + 1
        if known > len(cost):
            break
        # If no node costs much, trying the step is quicker than forecasting its size.
        expected = int(total(cost, degree)) if cost[:known].max() > 16 else 0
        room = len(graph.edges) - n_edges - (sizes[step + 1] - n_nodes)
        dense = expected > 10_000 + n_nodes * n_nodes // 2
        if dense or expected > room:
            return step, used, seed, expected, dense
        row, after = propose(graph, n_nodes, rule, known, n_edges, seed)
        if row - n_edges > room:
            return step, used, seed, row - n_edges, False
        used, seed = finish_step(graph, sizes, edge_counts, step, row, used, after)
        step, work = step + 1, work + row - n_edges + n_nodes
    return step, used, seed, -1, False


@kernel
def finish_step(
    graph: Adjacency,
    sizes: np.ndarray,
    edge_counts: np.ndarray,
    step: int,
    row: int,
    used: int,
    seed: int,
) -> tuple[int, int]:
    """Attach the new nodes and accept the proposals. Return the slots in use and the seed."""
    _, start, _, edges, table = graph
    for node in range(sizes[step], sizes[step + 1]):
        seed, bits = next_bits(seed)
        edges[row, 0], edges[row, 1], start[node] = below(bits, sizes[step]), node, used
        row, used = row + 1, used + FIRST_SLOTS
    edge_counts[step + 1] = keep_new(edges, table, edge_counts[step], row)
    if step + 2 < len(sizes):  # nobody reads the neighbours after the last step
        used = link(graph, edge_counts[step], edge_counts[step + 1], used)
    return used, seed


@kernel
def propose(
    graph: Adjacency, n_nodes: int, rule: np.ndarray, known: int, row: int, seed: int
) -> tuple[int, int]:
    """Draw all the proposals of a step in which every degree is below `known`."""
    w, rate = rule[0], rule[1]
    by_pair = 2  # w falls with k, so coins are for the degrees below `by_pair`
    while by_pair < known and w[by_pair] > 0 and rate[by_pair] == 0:
        by_pair += 1
    row, seed = propose_by_rate(graph, n_nodes, rate[:known], row, seed)
    if by_pair > 2:
        row, seed = propose_by_pair(graph, n_nodes, w[:by_pair], row, seed)
    return row, seed


@kernel
def propose_by_rate(
    graph: Adjacency, n_nodes: int, rate: np.ndarray, row: int, seed: int
) -> tuple[int, int]:
    """Draw the proposals by thinning: visit all nodes at the top rate, keep rate / top."""
    degree, start, slots, edges, _ = graph
    top = rate.max()
    seed, bits = next_bits(seed)
    visits = poisson(top * n_nodes, bits)
    mediators = np.empty(512, np.uint32)
    for done in range(0, visits, len(mediators)):
        kept = 0
        for _ in range(min(len(mediators), visits - done)):
            seed, bits = next_bits(seed)
            node = below(bits, n_nodes)
            mediators[uint64(kept)] = node
            kept += uniform(bits) * top < rate[degree[node]]
        for i in range(min(kept, len(edges) - row)):
            node = mediators[i]
            seed, bits = next_bits(seed)
            a = below(bits, degree[node])
            b = below(bits << uint64(32), degree[node] - 1)
            edges[uint64(row + i), 0] = slots[start[node] + a]
            edges[uint64(row + i), 1] = slots[start[node] + b + uint64(b >= a)]
        row += kept
    return row, seed


@kernel
def propose_by_pair(
    graph: Adjacency, n_nodes: int, w: np.ndarray, row: int, seed: int
) -> tuple[int, int]:
    """Toss a coin for each pair of neighbours of the nodes whose degree is below len(w)."""
    degree, start, slots, edges, _ = graph
    mediators, kept = np.empty(n_nodes, np.uint32), 0
    for node in range(n_nodes):
        mediators[uint64(kept)] = node
        kept += (degree[node] > 1) & (degree[node] < len(w))
    for i in range(kept):
        first, k = uint64(start[mediators[i]]), degree[mediators[i]]
        for a in range(first + uint64(1), first + k):
            for b in range(first, a):
                seed, bits = next_bits(seed)
                if row < len(edges):
                    edges[uint64(row), 0], edges[uint64(row), 1] = slots[a], slots[b]
                row += uniform(bits) < w[k]
    return row, seed


def propose_dense(graph: Adjacency, n_nodes: int, n_edges: int, w: np.ndarray, seed: int) -> int:
    """Give each unlinked pair one coin. Its mediators' hazards add up, in a matrix product."""
    rng, (u, v) = np.random.default_rng(seed), graph.edges[:n_edges].T
    linked = np.zeros((n_nodes, n_nodes), np.float32)
    linked[u, v] = linked[v, u] = 1
    chance = np.minimum(w[graph.degree[:n_nodes]], 1 - 2.0**-53)
    hazard, row = -np.log1p(-chance).astype(np.float32), n_edges
    for first in range(0, n_nodes, 512):
        last = min(first + 512, n_nodes)
        summed = (linked[first:last] * hazard) @ linked[:, :last]
        closed = (rng.standard_exponential(summed.shape) < summed) & (
            linked[first:last, :last] == 0
        )
        pairs = np.argwhere(np.tril(closed, first - 1)) + np.array([first, 0])
        graph.edges[row : row + len(pairs)] = pairs
        row += len(pairs)
    return row


@inlined
def next_bits(seed: Any) -> tuple[Any, Any]:
    """SplitMix64 (Steele, Lea and Flood, 2014): the next seed, and 64 random bits."""
    seed = uint64(seed + GOLDEN)
    z = (seed ^ (seed >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> uint64(27))) * uint64(0x94D049BB133111EB)
    return seed, z ^ (z >> uint64(31))


@inlined
def below(bits: Any, count: Any) -> Any:
    """A whole number in [0, count), from the upper 32 of 64 random bits."""
    return ((bits >> uint64(32)) * uint64(count)) >> uint64(32)


@inlined
def uniform(bits: int) -> float:
    """A number in (0, 1), from the lower 32 of 64 random bits."""
    return (np.uint32(bits) + 0.5) * 2.0**-32


@kernel
def poisson(mean: float, seed: int) -> int:
    """A Poisson count, by inversion: subtract probabilities outwards from the mode."""
    if mean == 0:
        return 0
    _, bits = next_bits(seed)
    low = high = int(mean)
    p_low = p_high = math.exp(low * math.log(mean) - mean - math.lgamma(low + 1))
    left = uniform(bits) - p_low
    while left > 0 and p_high > 0:
        high += 1
        p_high *= mean / high
        left -= p_high
        if left > 0 and low > 0:
            p_low *= low / mean
            low -= 1
            left -= p_low
            if left <= 0:
                return low
    return high


@njit(cache=True, nogil=True, fastmath={"reassoc"})
def total(per_degree: np.ndarray, degree: np.ndarray) -> float:
    """The sum over nodes of a quantity that depends on degree."""
    result = 0.0
    for i in range(len(degree)):
        result += per_degree[degree[i]]
    return result


@kernel
def largest(values: np.ndarray) -> int:
    """Like values.max(), in a form that the compiler vectorises."""
    top = values[0]
    for i in range(len(values)):
        top = max(top, values[i])
    return top

"""The model of mediated attachment: one network, many, and the bound on their mean degree."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

import numpy as np
import scipy

from lib import _checks, parallel
from lib._checks import Seed
from lib._constants import MAX_EDGES
from lib.mediated import _kernels
from lib.network import Network

MAX_NODES = 20_000_000


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class GrownNetwork(Network):
    """What `grow` returns: a network that remembers its history.

    Nodes and edges are in order of birth. After step t there were ``sizes[t]`` nodes and
    ``edge_counts[t]`` edges.
    """

    sizes: np.ndarray
    edge_counts: np.ndarray

    def __post_init__(self) -> None:
        self.links.flags.writeable = False
        object.__setattr__(self, "edges", self.links)  # simple by construction

    @property
    def steps(self) -> int:
        """The number of steps grown."""
        return len(self.sizes) - 1

    def at(self, step: int) -> GrownNetwork:
        """The same network as it stood after `step`."""
        end = _checks.integer("step", step, 0, self.steps) + 1
        return _grown(self.links, self.sizes[:end], self.edge_counts[:end])


def _grown(edges: np.ndarray, sizes: np.ndarray, edge_counts: np.ndarray) -> GrownNetwork:
    links = edges[: edge_counts[-1]]
    return GrownNetwork(int(sizes[-1]), links, sizes=sizes, edge_counts=edge_counts)


def sizes(steps: int, p: float = 0.1, *, max_nodes: int = MAX_NODES) -> np.ndarray:
    """The number of nodes after steps 0 … `steps`: N becomes N + ⌈pN⌉.

    The ceiling is that of the decimal you typed. In floating point, 0.07 × 100 exceeds 7.

    Returns
    -------
    ndarray of shape (steps + 1,)

    Examples
    --------
    >>> from lib import mediated
    >>> int(mediated.sizes(76)[-1])
    9526
    """
    steps, max_nodes = _checks.integer("steps", steps), _checks.integer("max_nodes", max_nodes, 2)
    _checks.number("p", p, "(0, 1]")
    return np.array(_sizes(steps, str(p), max_nodes))


def steps_for(size: int, p: float = 0.1) -> int:
    """The number of steps that brings the network nearest, in ratio, to `size` nodes.

    Returns
    -------
    int

    Examples
    --------
    >>> from lib import mediated
    >>> mediated.steps_for(9526), mediated.steps_for(10_000, p=0.5)
    (76, 21)
    """
    size = _checks.integer("size", size, 2, 10**8)
    _checks.number("p", p, "(0, 1]")
    passes = (now * following >= size**2 for now, following in pairwise(_every_size(str(p))))
    return next(step for step, has_passed in enumerate(passes) if has_passed)


def _every_size(p: str) -> Iterator[int]:
    """2, and then N + ⌈pN⌉ for ever, in whole numbers."""
    numerator, denominator = Fraction(p).as_integer_ratio()
    size = 2
    while True:
        yield size
        size += (numerator * size + denominator - 1) // denominator


@lru_cache(maxsize=8)
def _sizes(steps: int, p: str, max_nodes: int) -> tuple[int, ...]:
    counts = []
    for left, size in zip(range(steps, -1, -1), _every_size(p), strict=False):
        if size + left > max_nodes:  # every step adds at least one node
            raise ValueError(
                f"steps={steps} with p={p} makes more than max_nodes={max_nodes:,} nodes, since "
                "growth is exponential. Use fewer steps, or raise max_nodes if memory allows"
            )
        counts.append(size)
    return tuple(counts)


def grow(
    *,
    steps: int = 76,
    p: float = 0.1,
    A: float = 8,
    n: float = 3,
    rng: Seed = None,
    max_nodes: int = MAX_NODES,
    max_edges: int = MAX_EDGES,
) -> GrownNetwork:
    """Grow one network from two linked nodes.

    In each step ⌈pN⌉ new nodes each link to a random old one, and every node of degree k > 1
    links each pair of its neighbours with probability w = min(1, A / kⁿ) (the paper's Eq. 1).
    Both parts read the network as it stood at the start of the step.

    Parameters
    ----------
    steps
        The number of steps. The defaults give the paper's size, 9,526 nodes.
    p
        The growth rate, in (0, 1].
    A, n
        The strength of mediation, and how fast it falls with degree. Both are at least 0.
    max_nodes, max_edges
        A run that is heading past either is refused early. Edges that a step proposes count
        as edges. Memory is about 60 bytes an edge.

    Returns
    -------
    GrownNetwork

    References
    ----------
    Shekatkar and Ambika, "Complex networks with scale-free nature and hierarchical modularity",
    arXiv:1410.1870.

    Examples
    --------
    >>> from lib import mediated
    >>> tree = mediated.grow(steps=25, A=0, rng=0)
    >>> tree.n_nodes, tree.n_edges, tree.at(10).n_nodes
    (70, 69, 13)
    """
    A, n = _checks.number("A", A, "[0, inf)"), _checks.number("n", n, "[0, inf)")
    # Above these, positions among the neighbours would overflow 32 bits.
    max_edges = _checks.integer("max_edges", max_edges, 1, 4 * 10**8)
    counts = sizes(steps, p, max_nodes=_checks.integer("max_nodes", max_nodes, 2, 10**8))
    seed = _checks.generator(rng).bit_generator.random_raw()

    def allow(edges: float) -> None:
        if edges > max_edges:
            raise ValueError(
                f"steps={steps} with A={A:g} and n={n:g} is heading for {edges:,.0f} edges, "
                f"proposed ones included, above max_edges={max_edges:,}. Use fewer steps, a "
                "larger n or a smaller A, or raise max_edges if memory allows"
            )

    edges, edge_counts = _kernels.run(counts, partial(capacity, A=A, n=n), seed, allow)
    return _grown(edges, counts, edge_counts)


def capacity(k: np.ndarray, A: float, n: float) -> np.ndarray:
    """The paper's Eq. 1: the chance w that a node of degree k links a pair of its neighbours."""
    return np.minimum(1, A / k**n)


def ensemble(
    measure: Callable[[GrownNetwork], Any],
    *,
    runs: int = 100,
    rng: Seed = None,
    n_jobs: int | None = None,
    progress: bool | None = None,
    **model: Any,
) -> np.ndarray:
    """Apply `measure` to independent networks.

    `model` holds the arguments of `grow`. Only the measured values are kept. The result does
    not depend on `n_jobs`; see `lib.parallel.repeat`.

    Returns
    -------
    ndarray with one row a run

    Examples
    --------
    >>> from lib import mediated
    >>> mediated.ensemble(lambda net: net.n_edges, runs=3, steps=25, A=0, rng=0, n_jobs=1)
    array([69, 69, 69])
    """
    if not callable(measure):
        raise ValueError(f"measure={measure!r}: must be a function of a network")
    return parallel.repeat(
        lambda stream: measure(grow(rng=stream, **model)),
        runs=runs,
        rng=rng,
        n_jobs=n_jobs,
        progress=progress,
    )


def degree_bound(*, p: float = 0.1, A: float = 8, n: float = 3) -> float:
    """A number that the expected mean degree never exceeds, at any step.

    For 1 < n ≤ 2 it is the root κ of p(κ − 2) = A κ^(2−n). For n > 2 it is 2 + A 2^(2−n) / p.

    Returns
    -------
    float
        The bound, at constant p. It is infinite where the argument gives none, as for n < 1.

    Examples
    --------
    >>> from lib import mediated
    >>> round(mediated.degree_bound(p=0.1, A=4, n=2), 6)
    42.0
    """
    p = _checks.number("p", p, "(0, 1]")
    A, n = _checks.number("A", A, "[0, inf)"), _checks.number("n", n, "[0, inf)")
    if n >= 2 or A == 0:
        return 2 + A * 2 ** (2 - n) / p

    def surplus(kappa_log: float) -> float:
        return A * np.exp((1 - n) * kappa_log) - p * (1 - 2 * np.exp(-kappa_log))

    if n < 1 or surplus(700) > 0:
        return np.inf
    return float(np.exp(scipy.optimize.brentq(surplus, 0, 700)))

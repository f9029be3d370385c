"""Measures of one network.

Each takes any graph that `lib.network.as_network` does, and works on the simple undirected graph.
A measure that is undefined for the graph raises a ValueError that says why.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lib import _checks
from lib._checks import Seed
from lib._convert import is_igraph
from lib.measures import _kernels, _paths
from lib.measures._bins import LogBins, log_bins
from lib.network import Graph, Network, as_network

__all__ = [
    "Estimate", "Hierarchy", "History", "LogBins", "assortativity", "average_clustering",
    "average_path_length", "clustering_by_degree", "degree_distribution", "hierarchy", "history",
    "log_bins", "mean_degree", "nodes", "sampled_path_length",
]  # fmt: skip


class Estimate(NamedTuple):
    """A value and its standard error."""

    value: float
    error: float


class History(NamedTuple):
    """⟨k⟩, C_WS and r after steps 0, 1, …. Where all degrees are equal, as at step 0, r is NaN."""

    mean_degree: np.ndarray
    clustering: np.ndarray
    assortativity: np.ndarray


def _network(graph: Graph) -> Network:
    net = as_network(graph)
    if net.n_nodes == 0:
        raise ValueError("graph has no nodes: a measure needs at least one")
    return net


def _stays_in_igraph(graph: Graph) -> bool:
    """Copying edges out of igraph takes longer than a measure that reads each of them once."""
    return is_igraph(graph) and graph.vcount() > 0 and not graph.is_directed() and graph.is_simple()


def mean_degree(graph: Graph) -> float:
    """⟨k⟩ = 2m / N.

    Returns
    -------
    float

    Examples
    --------
    >>> from lib import measures
    >>> measures.mean_degree([(0, 1), (1, 2), (2, 0), (2, 3)])
    2.0
    """
    if _stays_in_igraph(graph):
        return 2 * graph.ecount() / graph.vcount()
    net = _network(graph)
    return 2 * net.n_edges / net.n_nodes


def _clustering(net: Network) -> np.ndarray:
    return _kernels.clustering(net.edges, net.degrees)


def average_clustering(graph: Graph) -> float:
    """C_WS: the mean over all nodes of c = (links among neighbours) / (k (k − 1) / 2).

    A node with k < 2 has c = 0.

    Returns
    -------
    float

    References
    ----------
    Watts and Strogatz, Nature 393, 440 (1998).

    Examples
    --------
    >>> from lib import measures
    >>> round(measures.average_clustering([(0, 1), (1, 2), (2, 0), (2, 3)]), 4)
    0.5833
    """
    if _stays_in_igraph(graph):
        return graph.transitivity_avglocal_undirected(mode="zero")
    return float(_clustering(_network(graph)).mean())


def nodes(graph: Graph) -> pd.DataFrame:
    """Each node's degree and local clustering, indexed by your labels.

    Returns
    -------
    pandas.DataFrame

    Examples
    --------
    >>> from lib import measures
    >>> table = measures.nodes([(0, 1), (1, 2), (2, 0), (2, 3)])
    >>> table.degree.tolist(), table.clustering.round(2).tolist()
    ([2, 2, 3, 1], [1.0, 1.0, 0.33, 0.0])
    """
    net = _network(graph)
    return pd.DataFrame({"degree": net.degrees, "clustering": _clustering(net)}, net.labels)


def assortativity(graph: Graph) -> float:
    """r: Pearson's correlation of the degrees at the two ends of a link.

    Returns
    -------
    float

    References
    ----------
    Newman, Phys. Rev. Lett. 89, 208701 (2002).

    Examples
    --------
    >>> from lib import measures
    >>> measures.assortativity([(0, 1), (0, 2), (0, 3)])
    -1.0
    """
    if _stays_in_igraph(graph):
        r = graph.assortativity_degree(directed=False)
    else:
        net = _network(graph)
        r = _kernels.degree_correlation(net.edges.view(np.uint32), net.degrees.copy())
    if math.isnan(r):
        raise ValueError(
            "assortativity is undefined for this graph: it has no edges, or is regular (all "
            "linked nodes have one degree). It needs at least two different degrees"
        )
    return r


def _connected(graph: Graph) -> Network:
    net = _network(graph)
    if net.n_nodes < 2:
        raise ValueError("path length is undefined for a graph of one node: it needs two or more")
    component = net.components()
    if component.any():
        raise ValueError(
            f"path length is undefined for a disconnected graph, and this one has "
            f"{component.max() + 1:,} components. Measure the largest: "
            "lib.network.as_network(graph).largest_component()"
        )
    return net


def average_path_length(graph: Graph) -> float:
    """⟨l⟩: the exact mean distance between two different nodes of a connected graph.

    Time grows as nodes × links. Past 10⁵ nodes, consider `sampled_path_length`.

    Returns
    -------
    float

    Examples
    --------
    >>> from lib import measures
    >>> measures.average_path_length([(0, 1), (0, 2), (0, 3)])
    1.5
    """
    net = _connected(graph)
    return float(_paths.total_length(net.n_nodes, net.edges)) / (net.n_nodes * (net.n_nodes - 1))


def sampled_path_length(graph: Graph, *, sources: int = 200, rng: Seed = None) -> Estimate:
    """⟨l⟩ from the distances of `sources` random nodes to all others, with its standard error.

    Sources are drawn without replacement, so the error is 0 once they are all the nodes.

    Returns
    -------
    Estimate

    Examples
    --------
    >>> from lib import measures
    >>> measures.sampled_path_length([(0, 1), (0, 2), (0, 3)], rng=0).error
    0.0
    """
    net = _connected(graph)
    count = min(_checks.integer("sources", sources, 2), net.n_nodes)
    chosen = _checks.generator(rng).choice(net.n_nodes, count, replace=False)
    start, neighbours = _kernels.adjacency(net.n_nodes, net.edges)
    sums = [_paths.search(start, neighbours, source)[1].sum() for source in chosen]
    means = np.array(sums) / (net.n_nodes - 1)
    error = means.std(ddof=1) * math.sqrt(1 / count - 1 / net.n_nodes)
    return Estimate(float(means.mean()), float(error))


def history(net: Any) -> History:
    """⟨k⟩, C_WS and r after every step of one run of `lib.mediated.grow`.

    Returns
    -------
    History

    Examples
    --------
    >>> from lib import measures, mediated
    >>> run = mediated.grow(steps=2, rng=0)  # a link, a path, then a triangle with a tail
    >>> measures.history(run).clustering.round(2).tolist()
    [0.0, 0.0, 0.58]
    """
    if not hasattr(net, "edge_counts"):
        raise ValueError(f"net is a {type(net).__name__}: must come from mediated.grow")
    edges, lists = net.edges.view(np.uint32), _kernels.adjacency(net.n_nodes, net.edges)
    work, result = np.zeros((3, net.n_nodes), np.int64), np.empty((2, len(net.sizes)))
    _kernels.replay(edges, *lists, net.sizes, net.edge_counts, work, result)
    return History(2 * net.edge_counts / net.sizes, *result)


def _curve(name: str, bins: LogBins, values: np.ndarray) -> pd.Series:
    return pd.Series(values, pd.Index(bins.centres, name="k"), name=name)


def degree_distribution(graph: Graph, bins: LogBins | None = None) -> pd.Series:
    """The log-binned p(k), indexed by bin centre. Give all runs the same `bins` to average them.

    Returns
    -------
    pandas.Series

    Examples
    --------
    >>> from lib import measures
    >>> measures.degree_distribution([(0, 1), (0, 2), (0, 3)]).to_dict()
    {1.0: 0.75, 2.0: 0.0, 3.0: 0.25}
    """
    degree = np.array(graph.degree()) if _stays_in_igraph(graph) else _network(graph).degrees
    bins = bins or log_bins(max(degree.max(), 1))
    return _curve("p(k)", bins, bins.density(degree))


def clustering_by_degree(graph: Graph, bins: LogBins | None = None) -> pd.Series:
    """c(k): the mean local clustering in each bin of degree. A bin with no node holds NaN.

    Returns
    -------
    pandas.Series

    Examples
    --------
    >>> from lib import measures
    >>> measures.clustering_by_degree([(0, 1), (1, 2), (2, 0), (2, 3)]).round(2).to_dict()
    {1.0: 0.0, 2.0: 1.0, 3.0: 0.33}
    """
    net = _network(graph)
    degree = net.degrees
    bins = bins or log_bins(max(degree.max(), 1))
    counts = bins.sum(degree)
    return _curve(
        "c(k)", bins, bins.sum(degree, _clustering(net)) / np.where(counts, counts, np.nan)
    )


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """Nested modules.

    Attributes
    ----------
    levels
        The depth of the deepest branch, the nodes counting as one level, as Infomap reports
        it. Modules with no submodules give 2.
    compression
        The share by which the modules shorten the description of a random walk.
    modules
        One row a node and one column a level, coarsest first. A branch that ends early repeats
        its last module.
    """

    levels: int
    compression: float
    modules: pd.DataFrame


def hierarchy(graph: Graph, *, trials: int = 1, rng: Seed = None) -> Hierarchy:
    """Find nested modules with multilevel Infomap, keeping the best of `trials` searches.

    The search is random, and depends on the order of the nodes as well as on `rng`.

    Returns
    -------
    Hierarchy

    References
    ----------
    Rosvall and Bergstrom, PLoS ONE 6, e18209 (2011).

    Examples
    --------
    >>> import networkx as nx
    >>> from lib import measures
    >>> found = measures.hierarchy(nx.barbell_graph(5, 0), rng=0)  # two cliques and a bridge
    >>> found.levels, found.modules[1].nunique()
    (2, 2)
    """
    import infomap

    net, trials = _network(graph), _checks.integer("trials", trials, 1)
    if net.n_edges == 0:
        raise ValueError("graph has no edges: finding modules needs at least one")
    search = infomap.Network()
    search.add_nodes(np.flatnonzero(net.degrees == 0).tolist())
    search.add_links(net.edges.astype(np.int64))
    seed = int(_checks.generator(rng).integers(1, 2**31))
    found = infomap.run(search, seed=seed, num_trials=trials)
    paths = found.multilevel_modules()
    modules = pd.DataFrame([paths[node] for node in range(net.n_nodes)], net.labels)
    modules.columns = pd.RangeIndex(1, modules.shape[1] + 1, name="level")
    return Hierarchy(found.num_levels, found.relative_codelength_savings, modules)

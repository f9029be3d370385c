"""The network type: nodes, links and labels. Its public home is `lib.network`."""

from __future__ import annotations  # so that signatures can be read without importing igraph

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import networkx as nx
import numpy as np
import pandas as pd
import scipy

from lib import _checks

if TYPE_CHECKING:
    import igraph


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    """An undirected network on the nodes 0 … n_nodes − 1.

    Parameters
    ----------
    n_nodes
        The number of nodes, isolated ones included.
    links
        Node indices of shape (m, 2). Parallel links are kept; self-loops are dropped.
    names
        Your label for each node, if the nodes have any.
    attributes
        Anything that makes a data frame with one row a node, in order; see `node_table`.

    Examples
    --------
    >>> from lib.network import Network
    >>> net = Network(3, [(0, 1), (1, 0), (1, 1)], names=["a", "b", "c"])
    >>> len(net.links), net.n_edges, net.degrees.tolist()
    (2, 1, [1, 1, 0])
    """

    n_nodes: int
    links: np.ndarray
    names: Sequence[Hashable] | np.ndarray | None = None
    attributes: Any = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        size = _checks.integer("n_nodes", self.n_nodes, 0, 2**31 - 1)
        links = _checks.index_pairs("links", self.links, (size, size))
        if self.names is not None and len(self.names) != size:
            raise ValueError(f"names has {len(self.names)} entries: must have n_nodes={size}")
        links = np.compress(links[:, 0] != links[:, 1], links, axis=0)
        object.__setattr__(self, "n_nodes", size)
        object.__setattr__(self, "links", _locked(links))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.n_nodes:,} nodes, {self.n_edges:,} edges>"

    @cached_property
    def edges(self) -> np.ndarray:
        """The edges of the simple graph, of shape (m, 2), in order of first appearance."""
        is_first = is_first_of_its_pair(self.links)
        return self.links if is_first.all() else _locked(np.compress(is_first, self.links, axis=0))

    @property
    def n_edges(self) -> int:
        """The number of edges of the simple graph."""
        return len(self.edges)

    @cached_property
    def degrees(self) -> np.ndarray:
        """Each node's number of distinct neighbours."""
        return _locked(np.bincount(self.edges.ravel(), minlength=self.n_nodes))

    @cached_property
    def labels(self) -> pd.Index:
        """The nodes' names, or their indices if they have none."""
        if self.names is None:
            return pd.RangeIndex(self.n_nodes, name="node")
        return pd.Index(self.names, dtype=object, name="node", tupleize_cols=False)

    def node_table(self) -> pd.DataFrame:
        """The nodes' attributes, one column each, indexed by label. NaN where a node lacks one."""
        if self.attributes is None:
            return pd.DataFrame(index=self.labels)
        return pd.DataFrame(self.attributes).set_axis(self.labels)

    def components(self) -> np.ndarray:
        """For each node, the number of its connected part. Parts are in order of first node."""
        ties = scipy.sparse.coo_array((np.ones(len(self.links)), self.links.T), (self.n_nodes,) * 2)
        return scipy.sparse.csgraph.connected_components(ties, directed=False)[1]

    def subnetwork(self, keep: np.ndarray) -> Network:
        """The nodes where the boolean array `keep` is true, and the links among them."""
        inside = keep[self.links[:, 0]] & keep[self.links[:, 1]]
        index = np.cumsum(keep, dtype=np.int32) - 1
        links = index[np.compress(inside, self.links, axis=0)]
        attributes = None if self.attributes is None else self.node_table()[keep]
        return Network(int(keep.sum()), links, self.labels[keep], attributes=attributes)

    def largest_component(self) -> Network:
        """The largest connected part; of several that tie, the one with the first node."""
        component = self.components()
        return self.subnetwork(component == np.bincount(component, minlength=1).argmax())

    def to_networkx(self, *, parallel: bool = False) -> nx.Graph:
        """A NetworkX graph with your labels and attributes: simple, or a `parallel` MultiGraph."""
        graph = nx.MultiGraph() if parallel else nx.Graph()
        graph.add_nodes_from(self.labels)
        for name, values in self.node_table().items():
            nx.set_node_attributes(graph, values.dropna().to_dict(), name)
        ends = self.labels.to_numpy(object)[(self.links if parallel else self.edges).T]
        graph.add_edges_from(zip(*ends, strict=True))
        return graph

    def to_igraph(self, *, parallel: bool = False) -> igraph.Graph:
        """An igraph graph with your attributes, and your labels as the attribute ``name``."""
        import igraph

        ends = (self.links if parallel else self.edges).T.tolist()
        graph = igraph.Graph(self.n_nodes, zip(*ends, strict=True))
        for name, values in self.node_table().items():
            graph.vs[str(name)] = values.tolist()
        if self.names is not None:
            graph.vs["name"] = list(self.names)
        return graph


def is_first_of_its_pair(links: np.ndarray) -> np.ndarray:
    """For each link, whether no earlier one joins the same two nodes."""
    u, v = links.T
    pairs = np.minimum(u, v).astype(np.int64) << 32 | np.maximum(u, v)
    return ~pd.Index(pairs).duplicated()


def _locked(array: np.ndarray) -> np.ndarray:
    array.flags.writeable = False  # the kernels trust the indices that were checked here
    return array

"""The network type, and the one place where other kinds of graph are converted to it.

**How links count.** Direction and weights are ignored, and self-loops are dropped. What is
left is ``Network.links``. RAIN counts every one of these, as its paper counts flights, so
a → b and b → a are two links. The measures of a single network are defined on a simple graph,
and use ``Network.edges``, where parallel links are merged into one.
"""

from collections.abc import Collection
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
import scipy

from lib import _convert, read
from lib._network import Network

__all__ = ["Graph", "Network", "as_network"]

#: Anything that `as_network` takes.
type Graph = Any


def as_network(graph: Graph, *, weight: str | int | None = None) -> Network:
    """Convert any supported graph, keeping its labels, node attributes and isolated nodes.

    Parameters
    ----------
    graph
        A `Network`; a NetworkX or igraph graph; a list of pairs; a table with one row a link,
        or a path, both under the rules of `lib.read`; or an adjacency matrix, as a SciPy sparse
        array, a square NumPy array, or a data frame with the same labels on both axes. In a
        symmetric matrix, the two entries of a pair are one link.
    weight
        The link attribute or column that says how many links each one stands for, in whole
        numbers. For a matrix, pass True.

    Returns
    -------
    Network

    Examples
    --------
    >>> from lib.network import as_network
    >>> as_network([("a", "b"), ("b", "c")])
    <Network: 3 nodes, 2 edges>
    """
    if isinstance(graph, Network):
        if weight is not None:
            raise ValueError(f"weight={weight!r}: a Network has none. Give it where you read it")
        return graph
    if read.is_path(graph):
        return read.graph(graph, weight=weight)
    if isinstance(graph, nx.Graph):
        return _convert.from_networkx(graph, weight)
    if _convert.is_igraph(graph):
        return _convert.from_igraph(graph, weight)
    if scipy.sparse.issparse(graph):
        return _convert.from_matrix(graph, None, weight)
    if isinstance(graph, pd.DataFrame) or (isinstance(graph, np.ndarray) and graph.ndim == 2):
        table = pd.DataFrame(graph)
        if _is_adjacency(table):
            same = table.columns.astype(str).get_indexer(table.index.astype(str))
            return _convert.from_matrix(table.to_numpy(float)[:, same], table.index, weight)
        return read.edge_list(table, weight=weight)
    if isinstance(graph, Collection) and all(
        isinstance(pair, tuple | list) and len(pair) == 2 for pair in graph
    ):
        pairs = pd.DataFrame(list(graph), columns=["source", "target"], dtype=object)
        return read.edge_list(pairs, weight=weight)
    raise ValueError(
        f"graph is a {type(graph).__name__}: must be a Network, a NetworkX or igraph graph, a "
        "list of pairs, a table of links, an adjacency matrix or the path of a file"
    )


def _is_adjacency(table: pd.DataFrame) -> bool:
    """Whether a data frame has numbers, and the same labels on both axes."""
    square = table.shape[0] == table.shape[1] and table.columns.is_unique
    if not square or set(table.index.astype(str)) != set(table.columns.astype(str)):
        return False
    if not all(dtype.kind in "biuf" for dtype in table.infer_objects().dtypes):
        return False
    if len(table) > 5 or not isinstance(table.columns, pd.RangeIndex):
        return True
    numbers = table.to_numpy(float)  # so small, and without labels, it may be a few links
    return len(table) > 2 and ((numbers == numbers.T).all() or not numbers.diagonal().any())

"""Networks from other libraries' graphs and matrices."""

import sys
from itertools import chain
from typing import Any

import numpy as np
import scipy

from lib import _checks
from lib._network import Network

type Weight = str | int | None


def is_igraph(graph: Any) -> bool:
    """isinstance, without the cost of importing igraph if the caller never has."""
    return "igraph" in sys.modules and isinstance(graph, sys.modules["igraph"].Graph)


def weighted(links: np.ndarray, weight: Weight, values: Any) -> np.ndarray:
    """Each link as many times as its value says."""
    return np.repeat(links, _checks.counts(f"weight={weight!r}", values), axis=0)


def from_networkx(graph: Any, weight: Weight) -> Network:
    """Any of NetworkX's four kinds of graph."""
    index = {name: i for i, name in enumerate(graph)}
    ends = map(index.__getitem__, chain.from_iterable(graph.edges()))
    links = np.fromiter(ends, np.int32).reshape(-1, 2)
    if weight is not None:
        links = weighted(links, weight, [value for *_, value in graph.edges(data=weight)])
    data = [row for _, row in graph.nodes(data=True)]
    attributes = list(map(dict, data)) if any(data) else None
    return Network(len(index), links, list(index), attributes=attributes)


def from_igraph(graph: Any, weight: Weight) -> Network:
    """Labels are ``_nx_name``, where igraph keeps those of NetworkX, or else ``name``."""
    attributes = {name: graph.vs[name] for name in graph.vs.attributes()}
    names = attributes.pop("_nx_name" if "_nx_name" in attributes else "name", None)
    if names is not None and len(set(names)) < len(names):
        raise ValueError("graph: two vertices have the same 'name'; names must be distinct")
    links = np.fromiter(chain.from_iterable(graph.get_edgelist()), np.int32).reshape(-1, 2)
    if weight is not None:
        _checks.choice("weight", weight, graph.es.attributes())
        links = weighted(links, weight, graph.es[weight])
    return Network(graph.vcount(), links, names, attributes=attributes or None)


def from_matrix(matrix: Any, names: Any, weight: Weight) -> Network:
    """A link for each entry that is not zero; if the matrix is symmetric, for each two."""
    matrix = scipy.sparse.csr_array(matrix, dtype=float)
    if matrix.shape[0] != matrix.shape[-1] or np.isnan(matrix.data).any():
        raise ValueError(
            f"the adjacency matrix has shape {matrix.shape} and {np.isnan(matrix.data).sum()} "
            "missing values: must be square, with 0 where there is no link"
        )
    is_symmetric = (matrix != matrix.T).nnz == 0
    *ends, values = scipy.sparse.find(scipy.sparse.triu(matrix) if is_symmetric else matrix)
    links = np.column_stack(ends)
    links = links if weight is None else weighted(links, weight, values)
    return Network(matrix.shape[0], links, names)

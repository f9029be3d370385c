"""The named file formats, which NetworkX, igraph and SciPy parse."""

import io
import re
import tempfile
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

import networkx as nx
import pandas as pd
import scipy

from lib._convert import Weight, from_matrix, from_networkx
from lib._network import Network
from lib.read._files import extension, load


def _named(graph: nx.Graph, *attributes: str) -> nx.Graph:
    """Label numbered nodes by the first of the attributes that tells them all apart."""
    for attribute in attributes:
        names = dict(graph.nodes(data=attribute))
        if len(set(names.values()) - {None}) == len(graph):
            for data in graph.nodes.values():
                del data[attribute]
            return nx.relabel_nodes(graph, names)
    return graph


def _graphml(text: str) -> nx.Graph:
    graph = nx.parse_graphml(text, force_multigraph=True)
    if "" in graph or (graph.nodes.get("None") == {} and '"None"' not in text):
        raise ValueError("an edge lacks its source or its target")
    numbered = list(graph) == [f"n{i}" for i in range(len(graph))]  # as igraph and yEd write them
    return _named(graph, "name", "label") if numbered else graph


def _gml(text: str) -> nx.Graph:
    # Only NetworkX writes the flag without which it refuses parallel links.
    text = re.sub(r"(?m)^\s*multigraph\s+\d", "", text)
    text = re.sub(r"\bgraph\s*\[", "graph [ multigraph 1 ", text, count=1)
    return _named(nx.parse_gml(text, label=None), "label", "name")


def _gexf(text: str) -> nx.Graph:
    graph = nx.read_gexf(io.StringIO(text))
    if "" in graph or None in graph:
        raise ValueError("an edge lacks its source or its target")
    return _named(graph, "label") if all(name.isdigit() for name in graph) else graph


def _pajek(text: str) -> nx.Graph:
    import igraph

    with tempfile.TemporaryDirectory() as folder:  # igraph reads only from a file
        lines = filter(str.strip, text.split("\n"))  # and it stops at a blank line
        Path(folder, "graph").write_text("\n".join(lines) + "\n", encoding="utf-8")
        graph = igraph.Graph.Read_Pajek(str(Path(folder, "graph"))).to_networkx(nx.MultiDiGraph)
    graph = nx.relabel_nodes(graph, lambda node: str(node + 1))
    for data in chain(graph.nodes.values(), graph.edges.values()):
        data.pop("_igraph_index", None)
    return _named(graph, "name", "id")


def _matrix_market(text: str) -> Any:
    return scipy.io.mmread(io.BytesIO(text.encode()), spmatrix=False)


def _adjacency_list(text: str) -> nx.Graph:
    lines = [line for line in text.split("\n") if line.strip() and line.lstrip()[0] != "#"]
    if any(re.search("[,;]", line) for line in lines):
        raise ValueError("it holds commas or semicolons, and its nodes must be split by spaces")
    graph = nx.parse_adjlist(lines, comments="\0", create_using=nx.MultiDiGraph)
    listed_twice = all(graph.has_edge(v, u) for u, v in graph.edges())
    return graph.to_undirected() if listed_twice else graph


def _sif(text: str) -> nx.Graph:
    """Cytoscape's format: a node, a kind of link and any number of other nodes."""
    graph = nx.MultiDiGraph()
    for line in filter(str.strip, text.split("\n")):
        node, *rest = filter(None, map(str.strip, line.split("\t" if "\t" in text else None)))
        if len(rest) == 1:
            raise ValueError(f"the line {line[:60]!r} needs a node, a kind of link and a node")
        graph.add_node(node)
        graph.add_edges_from((node, other, {"interaction": rest[0]}) for other in rest[1:])
    return graph


FORMATS: dict[str, Callable[[str], Any]] = {
    ".graphml": _graphml,
    ".gml": _gml,
    ".gexf": _gexf,
    ".net": _pajek,
    ".paj": _pajek,
    ".mtx": _matrix_market,
    ".adjlist": _adjacency_list,
    ".sif": _sif,
}


def is_named_format(source: Any, options: dict[str, Any]) -> bool:
    """Whether this is a file in one of the FORMATS, which no option marks as a table."""
    if isinstance(source, pd.DataFrame) or options.get("skip"):
        return False
    return options.get("columns") is None and extension(source) in FORMATS


def _parse(path: Any, encoding: str) -> Any:
    text, kind = load(path, encoding), extension(path)
    try:
        return FORMATS[kind](text)
    except Exception as error:  # each parser has errors of its own, and lets others through
        raise ValueError(
            f"{path} is not valid {kind[1:]}: {error}. If it is a table of links, pass columns="
        ) from error


def from_file(path: Any, encoding: str, weight: Weight) -> Network:
    """A file in one of the FORMATS."""
    parsed = _parse(path, encoding)
    if extension(path) == ".mtx":
        return from_matrix(parsed, [str(i + 1) for i in range(parsed.shape[0])], weight)
    return from_networkx(parsed, weight)


def link_frame(path: Any, encoding: str) -> pd.DataFrame:
    """The links of such a file, with their attributes."""
    if extension(path) == ".mtx":
        return nx.to_pandas_edgelist(from_file(path, encoding, None).to_networkx(parallel=True))
    return nx.to_pandas_edgelist(_parse(path, encoding))

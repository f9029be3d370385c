"""Two networks and the links between them."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from lib import _checks, read
from lib.network import Graph, Network, as_network
from lib.rain._arguments import node_array, one_for_each_side


@dataclass(frozen=True, eq=False, repr=False)
class Pair:
    """Networks A and B, as RAIN sees them. Parallel links count; see `lib.network`.

    Attributes
    ----------
    nodes
        For each network, a table of node characteristics indexed by your labels. The column
        ``degree`` is s, the number of links inside the node's own network.
    links
        The inter-network links, of shape (m, 2): a position in A, then a position in B.
    names
        What to call the two networks.
    networks
        The two networks themselves, if the pair was made from graphs.
    left_out
        The number of nodes that `from_attribute` put in neither network.

    Examples
    --------
    >>> import networkx as nx
    >>> from lib.rain import Pair
    >>> pair = Pair.from_graph(nx.Graph(["ab", "bc", "xy", "bx", "cy"]), ["a", "b", "c"])
    >>> [s.tolist() for s in pair.intra_degrees], pair.links.tolist()
    ([[1, 2, 1], [1, 1]], [[1, 0], [2, 1]])
    """

    nodes: tuple[pd.DataFrame, pd.DataFrame]
    links: np.ndarray
    names: tuple[str, str] = ("A", "B")
    networks: tuple[Network, Network] | None = None
    left_out: int = field(default=0, kw_only=True)

    def __post_init__(self) -> None:
        if len(self.names) != 2 or self.names[0] == self.names[1]:
            raise ValueError(f"names={self.names!r}: must be two different names")
        if len(self.nodes) != 2 or not all("degree" in table for table in self.nodes):
            raise ValueError("nodes must be two tables, each with a column 'degree'")
        links = _checks.index_pairs("links", self.links, self.sizes).copy()
        if len(links) == 0:
            raise ValueError(
                f"there are no inter-network links between {self.names[0]} and {self.names[1]}: "
                "RAIN needs at least one"
            )
        links.flags.writeable = False
        object.__setattr__(self, "links", links)

    def __repr__(self) -> str:
        (a, b), (n_a, n_b) = self.names, self.sizes
        links = f"{len(self.links):,} links between"
        rest = f"; {self.left_out:,} other nodes left out" if self.left_out else ""
        return f"<Pair: {a} ({n_a:,} nodes) and {b} ({n_b:,}), {links}{rest}>"

    @staticmethod
    def from_graph(
        graph: Graph,
        nodes_a: Iterable[Hashable],
        *,
        names: tuple[str, str] = ("A", "B"),
        weight: Any = None,
    ) -> Pair:
        """Split one graph: the nodes labelled `nodes_a` form network A, and *all* the others B.

        `weight` names a link attribute or column that says how many links a row stands for.
        """
        if isinstance(nodes_a, str) or not isinstance(nodes_a, Iterable):
            raise ValueError(f"nodes_a={nodes_a!r}: must be a collection of node labels")
        if isinstance(nodes_a, dict) and len({*map(str, nodes_a.values())}) > 1:
            raise ValueError(
                "nodes_a is a dict with differing values, like a column of groups: must hold the "
                "labels of A's nodes. Or use Pair.from_attribute"
            )
        net = as_network(graph, weight=weight)
        in_a, chosen = np.zeros(net.n_nodes, bool), _positions("nodes_a", nodes_a, net.labels)
        in_a[chosen] = True
        if len(chosen) > in_a.sum() and (in_a.sum() <= 2 or len(chosen) == net.n_nodes):
            raise ValueError(
                f"nodes_a repeats {_checks.some(net.labels[in_a])}, like a mask or a column of "
                "groups: must hold the labels of A's nodes, once each. Or use Pair.from_attribute"
            )
        if in_a.all() or not in_a.any():
            raise ValueError(
                f"nodes_a holds {in_a.sum()} of the graph's {net.n_nodes} nodes: each network "
                "needs at least one"
            )
        return _split(net, in_a, names)

    @staticmethod
    def from_attribute(
        graph: Graph,
        attribute: Hashable,
        a: Hashable,
        b: Hashable,
        *,
        names: tuple[str, str] | None = None,
        weight: Any = None,
    ) -> Pair:
        """The nodes whose `attribute` is `a`, and those where it is `b`, from a graph or a file.

        Nodes with another value, or none, are left out with their links, and counted in
        ``left_out``. Numeric attributes become characteristics. The networks are called `a` and
        `b`, unless you give `names`. `weight` is as in `from_graph`.

        Examples
        --------
        >>> import networkx as nx
        >>> from lib.rain import Pair
        >>> Pair.from_attribute(nx.karate_club_graph(), "club", "Mr. Hi", "Officer")
        <Pair: Mr. Hi (17 nodes) and Officer (17), 11 links between>
        """
        net = as_network(graph, weight=weight)
        table = net.node_table()
        if table.columns.empty:
            raise ValueError(
                f"attribute={attribute!r}: the graph has no node attributes. Give an edge list "
                "some with read.edge_list(path, nodes=read.node_table(other_path))"
            )
        _checks.choice("attribute", attribute, table.columns)
        for name, value in [("a", a), ("b", b)]:
            _checks.choice(name, value, table[attribute].dropna().unique())
        if a == b:
            raise ValueError(f"a and b are both {a!r}: must be two different values")
        in_a, in_b = (table[attribute].isin([value]).to_numpy() for value in (a, b))
        kept = in_a | in_b
        pair = _split(net.subnetwork(kept), in_a[kept], names or (str(a), str(b)))
        others = table.drop(columns=[attribute, "degree", "inter_degree"], errors="ignore")
        numbers = others.infer_objects().select_dtypes("number")
        nodes = pair.nodes[0].join(numbers), pair.nodes[1].join(numbers)
        return replace(pair, nodes=nodes, left_out=int((~kept).sum()))

    @staticmethod
    def from_networks(
        a: Graph, b: Graph, links: Any, *, names: tuple[str, str] = ("A", "B"), weight: Any = None
    ) -> Pair:
        """Join two graphs. `links` is a table, a file, or a list of (label in A, label in B).

        The two graphs may use the same labels. `weight` names a column of `links` that says how
        many links a row stands for; for links inside a graph, see `lib.network.as_network`.
        """
        net_a, net_b = as_network(a), as_network(b)
        columns = None
        if isinstance(links, pd.DataFrame):
            columns = list(names) if set(names) <= set(links) else None
        elif not read.is_path(links):
            try:
                links = pd.DataFrame([(i, j) for i, j in links], columns=[0, 1], dtype=object)
            except TypeError, ValueError:
                raise ValueError(
                    "links must be a table, a file or a list of (label in A, label in B)"
                ) from None
        table = read.link_table(links, columns=columns, keep=[] if weight is None else [weight])
        in_a = _positions("links (first column)", table.iloc[:, 0], net_a.labels)
        in_b = _positions("links (second column)", table.iloc[:, 1], net_b.labels)
        copies = 1 if weight is None else _checks.counts("weight", table.iloc[:, 2])
        return _joined(net_a, net_b, np.repeat(np.column_stack([in_a, in_b]), copies, 0), names)

    @property
    def sizes(self) -> tuple[int, int]:
        """The number of nodes in A and in B."""
        return len(self.nodes[0]), len(self.nodes[1])

    @property
    def intra_degrees(self) -> tuple[np.ndarray, np.ndarray]:
        """Each node's number of links inside its own network, s."""
        return self.nodes[0]["degree"].to_numpy(), self.nodes[1]["degree"].to_numpy()

    @property
    def inter_degrees(self) -> tuple[np.ndarray, np.ndarray]:
        """Each node's number of links to the other network, x."""
        a, b = (np.bincount(self.links[:, side], minlength=self.sizes[side]) for side in (0, 1))
        return a, b

    @cached_property
    def link_counts(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct linked pairs, as positions of shape (k, 2), and the links that each has."""
        codes, counts = np.unique(self.links @ np.array([self.sizes[1], 1]), return_counts=True)
        return np.column_stack(np.divmod(codes, self.sizes[1])), counts

    def distinct(self) -> Pair:
        """The same networks, with parallel inter-network links merged."""
        return self.with_links(self.link_counts[0])

    def with_links(self, links: ArrayLike) -> Pair:
        """The same networks with other inter-network links, given as positions.

        Examples
        --------
        >>> from lib import atn
        >>> atn.load().with_links([(0, 0), (1, 0)])
        <Pair: USA (1,643 nodes) and Schengen (1,350), 2 links between>
        """
        return Pair(
            self.nodes, np.asarray(links), self.names, self.networks, left_out=self.left_out
        )

    def swapped(self) -> Pair:
        """The same pair with A and B exchanged."""
        networks = self.networks[::-1] if self.networks else None
        return Pair(
            self.nodes[::-1],
            self.links[:, ::-1],
            self.names[::-1],
            networks,
            left_out=self.left_out,
        )

    def assign(self, **characteristics: Any) -> Pair:
        """Add node characteristics.

        Each is a dict or Series from label to value, or a tuple of two of these or of two
        arrays, one for each network.

        Examples
        --------
        >>> from lib import atn
        >>> pair = atn.load()
        >>> pair = pair.assign(size=tuple(s + 1 for s in pair.intra_degrees))
        """
        a, b = (table.copy() for table in self.nodes)
        for name, both in characteristics.items():
            for table, values in zip((a, b), one_for_each_side(name, both), strict=True):
                if isinstance(values, Mapping | pd.Series):
                    known = dict(values.items())
                    missing = [label for label in table.index if label not in known]
                    if missing:
                        raise ValueError(f"{name} has no value for {_checks.some(missing)}")
                    values = [known[label] for label in table.index]
                table[name] = node_array(name, values, table)
        return Pair((a, b), self.links, self.names, self.networks, left_out=self.left_out)

    def node_table(self) -> pd.DataFrame:
        """Every node's characteristics and ``inter_degree``, indexed by network and label.

        Examples
        --------
        >>> from lib import atn
        >>> int(atn.load().node_table().degree["USA", "ATL"])
        1496
        """
        tables = [
            t.assign(inter_degree=x) for t, x in zip(self.nodes, self.inter_degrees, strict=True)
        ]
        return pd.concat(tables, keys=self.names, names=["network", "node"])

    def link_table(self) -> pd.DataFrame:
        """One row an inter-network link, with your labels.

        Examples
        --------
        >>> from lib import atn
        >>> atn.load().link_table().iloc[0].tolist()
        ['ATL', 'AMS']
        """
        ends = (table.index[at] for table, at in zip(self.nodes, self.links.T, strict=True))
        return pd.DataFrame(dict(zip(self.names, ends, strict=True)))

    def to_networkx(self) -> nx.MultiGraph:
        """The inter-network links, and the networks if the pair has them, as one MultiGraph.

        Nodes keep your labels, or become (network, label) if the two networks share a label.
        """
        index = self.node_table().index
        labels = index.get_level_values("node")
        shift = self.sizes[0]
        links = [self.links + np.array([0, shift])]
        if self.networks:
            links += [self.networks[0].links, self.networks[1].links + shift]
        names = list(labels if labels.is_unique else index)
        sides = {"network": index.get_level_values("network")}
        whole = Network(len(names), np.vstack(links), names, attributes=sides)
        return whole.to_networkx(parallel=True)


def require_pair(pair: Any) -> None:
    """Check that `pair` is a Pair."""
    if not isinstance(pair, Pair):
        raise ValueError(
            f"pair is a {type(pair).__name__}: must be a rain.Pair; see rain.Pair.from_graph"
        )


def _positions(name: str, wanted: Iterable[Hashable], labels: pd.Index) -> np.ndarray:
    array = isinstance(wanted, np.ndarray | pd.Index | pd.Series | range)
    kind = None if array and labels.dtype != object else object
    index = pd.Index(wanted if array else list(wanted), dtype=kind, tupleize_cols=False)
    if len(index) > 2 and index.inferred_type == "boolean":
        raise ValueError(f"{name} holds True and False: must hold node labels, not a mask")
    if not labels.is_unique:
        raise ValueError(f"graph has two nodes named {_checks.some(labels[labels.duplicated()])}")
    positions = labels.get_indexer(index)
    if (positions < 0).any():
        raise ValueError(
            f"{name} holds {_checks.some(index[positions < 0])}, not in the graph, whose labels "
            f"are {_checks.some(labels)}"
        )
    return positions


def _split(net: Network, in_a: np.ndarray, names: tuple[str, str]) -> Pair:
    cross = np.compress(in_a[net.links[:, 0]] != in_a[net.links[:, 1]], net.links, axis=0)
    cross = np.where(in_a[cross[:, :1]], cross, cross[:, ::-1])
    position = np.where(in_a, np.cumsum(in_a), np.cumsum(~in_a)) - 1
    return _joined(net.subnetwork(in_a), net.subnetwork(~in_a), position[cross], names)


def _joined(a: Network, b: Network, links: np.ndarray, names: tuple[str, str]) -> Pair:
    nodes_a, nodes_b = (
        pd.DataFrame({"degree": np.bincount(net.links.ravel(), minlength=net.n_nodes)}, net.labels)
        for net in (a, b)
    )
    return Pair((nodes_a, nodes_b), links, names, (a, b))

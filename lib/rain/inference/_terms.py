"""From the arguments of a fit to the terms of its regression, and from estimates to a model."""

import math
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from lib.rain._arguments import node_array, one_for_each_side
from lib.rain._classes import classes_of
from lib.rain.inference._likelihood import Design, Side
from lib.rain.model import Linkage, characteristic, gaussian, require_distinct, unlike
from lib.rain.pair import Pair

CLASSES = 1024  # more distinct scores than this are rounded


def listed(of: Any) -> list[str]:
    """One characteristic or several, as a list."""
    return list(of) if isinstance(of, list | tuple | pd.Index) else [of]


def restricted(pair: Pair, among: Any) -> tuple[Pair, list[np.ndarray]]:
    """The pair with only the links between the chosen nodes, and those nodes."""
    if among is None:
        return pair, [np.ones(size, bool) for size in pair.sizes]
    masks = [
        node_array("among", mask, nodes) != 0
        for mask, nodes in zip(one_for_each_side("among", among), pair.nodes, strict=True)
    ]
    i, j = pair.links.T
    return pair.with_links(pair.links[masks[0][i] & masks[1][j]]), masks


class Selection:
    """One network's part of a fit: the `pool` of nodes that can be selected, and their `terms`."""

    def __init__(self, pair: Pair, side: int, of: list[str], mask: np.ndarray, free: bool) -> None:
        values = {name: characteristic(pair.nodes[side], name, signed=False) for name in of}
        letter = "ab"[side]
        self.labels = {name: f"{letter}:{name}" if len(of) > 1 else letter for name in of}
        # Where no node with s = 0 has a link, the best fitness for them is 0.
        self.idle = [name for name, s in values.items() if s[pair.links[:, side]].all()]
        self.pool = np.all([mask, *(values[name] > 0 for name in self.idle)], axis=0)
        self.terms: dict[str, np.ndarray] = {}
        for name, s in values.items() if free else ():
            s, label = s[self.pool], self.labels[name]
            require_distinct(pair.names[side], name, s[s > 0], "nodes")
            self.terms[f"gamma_{label}"] = np.log(s + (s == 0))
            if not s.all() and not any(np.array_equal(s == 0, x) for x in self.terms.values()):
                self.terms[f"zero_{label}"] = s == 0

    def side(self, rho: np.ndarray, ends: np.ndarray, linkage: bool, apart: bool) -> Side:
        """Its part of the design. Without `linkage` or pairwise terms, one class is enough."""
        nodes, rho = np.flatnonzero(self.pool), rho[self.pool]
        classes = classes_of(rho if linkage else np.zeros(len(rho)), apart=apart, most=CLASSES)
        terms = np.column_stack([np.ones(len(nodes)), *self.terms.values()])
        return Side(nodes, terms, rho, classes, np.cumsum(self.pool)[ends] - 1)

    def factors(self, estimates: dict[str, float]) -> dict[str, tuple[float, float]]:
        """For each characteristic: its γ, and the log of its factor where s = 0."""
        return {
            name: (
                estimates.get(f"gamma_{label}", 0.0),
                -math.inf if name in self.idle else estimates.get(f"zero_{label}", 0.0),
            )
            for name, label in self.labels.items()
        }


def design_of(
    a: Side, b: Side, linkage: bool, pairwise: dict[str, np.ndarray], counts: np.ndarray
) -> Design:
    """The regression on both sides' terms, on the gap between scores, and on the pairwise terms."""
    gaps = [-np.square(a.classes.values[:, None] - b.classes.values) / 2] if linkage else []
    by_class = np.ix_(a.nodes[a.classes.order], b.nodes[b.classes.order])
    return Design(a, b, gaps + [x[by_class] for x in pairwise.values()], counts)


def sigma_of(beta: float) -> float:
    """The σ of a β = 1/σ². It is infinite unless β is positive."""
    return beta**-0.5 if beta > 0 else math.inf


def linkage_of(beta: float, rho: tuple[np.ndarray, np.ndarray]) -> Linkage:
    """F_prob for a β of either sign."""
    if beta >= 0:
        return gaussian(sigma_of(beta))
    farthest = max(rho[0].max() - rho[1].min(), rho[1].max() - rho[0].min())
    return partial(unlike, beta=beta, farthest=farthest)

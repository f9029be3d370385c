"""A fit in words."""

import math
import textwrap
from collections.abc import Iterator
from typing import Any


def summary(found: Any) -> str:
    """What `rain.Fit.summary` returns."""
    (a, b), (n_a, n_b), terms = found.pair.names, found.nodes, found.terms
    kind = "A pair can link only once" if found.simple else "Parallel links count"
    if merged := len(found.pair.links) - found.links:
        kind += f", so {merged:,} parallel links were merged"
    allowed = {
        "node": "allow for nodes that differ, and for parallel links",
        "pair": "allow for parallel links, but not for nodes that differ",
        None: "take the links as independent, and are too narrow if they are not",
    }[found.cluster]
    head = (
        f"{found.scenario} {'with node effects' if found.cluster == 'node' else 'as published'}, "
        f"fitted to {found.links:,} links between {a} ({n_a:,} of its {found.pair.sizes[0]:,} "
        f"nodes can be selected) and {b} ({n_b:,} of {found.pair.sizes[1]:,}). {kind}. An error is "
        f"one standard error. The {100 * found.level:g}% intervals, from low to high, {allowed}."
    )
    lines = [_term(found, name, row) for name, row in terms.iterrows() if name != "beta"]
    lines += [*_nodes(found), found.matching.summary(), _linkage(found)]
    table = terms.to_string(float_format="{:z.3g}".format)
    return "\n\n".join([_wrapped(head), table, "\n".join(map(_wrapped, filter(None, lines)))])


def _term(found: Any, name: str, row: Any) -> str:
    clear = row.low > 0 or row.high < 0
    if name in found.pairwise:
        if not clear:
            return f"{name}: the data cannot tell whether it matters."
        return f"{name}: one unit more multiplies a pair's rate by {_exp(row.estimate)}."
    kind, _, of = name.partition(":")
    network, of = found.pair.names[kind.endswith("_b")], of or found.of[0]
    if kind.startswith("zero"):
        return f"In {network}, nodes with {of} 0 have links, and so a fitness of their own."
    if not clear:
        return f"Selection in {network}: the data cannot tell whether {of} matters."
    factor = _exp(row.estimate * math.log(2))
    return f"Selection in {network}: twice the {of} gives {factor} times the fitness."


def _nodes(found: Any) -> Iterator[str]:
    """How far the nodes differ, the oddest of them, and those that decide an estimate."""
    pair = found.pair
    if found.cluster == "node":
        (a, b), (of_a, of_b) = pair.names, map(_exp, found.spread)
        yield f"Node effects: one standard deviation is a factor of {of_a} in {a}, {of_b} in {b}."
    if min(found.share_open) < 0.995:
        in_a, in_b = (f"{share:.0%}" for share in found.share_open)
        yield f"Open nodes, which can have links at all: about {in_a} in {a}, {in_b} in {b}."
    for s, effects in enumerate(found.effects):
        for i in sorted(found.odd[s], key=lambda i: -abs(effects[i]))[:3]:
            yield (
                f"Odd node: {pair.nodes[s].index[i]} in {pair.names[s]} has "
                f"{pair.inter_degrees[s][i]:,} links, and {_exp(effects[i])} times the fitness of "
                "nodes like it. It has next to no say in the exponents."
            )
    for network, node, term, without in found.deciders.itertuples(index=False):
        outcome = "there is no estimate" if math.isnan(without) else f"it is {without:z.3g}"
        yield f"Node {node} in {network} decides {term}: without that node, {outcome}."


def _linkage(found: Any) -> str:
    """What β means. It also bends the nodes' shares of links, so the test has the last word."""
    verdict = found.matching.linkage
    if found.scenario == "onlyPP":
        return "" if verdict == "undecided" else "Linkage: onlyPP has none, so it does not fit."
    if contradicts(verdict, found.beta):
        return (
            f"Linkage: {found.scenario} does not fit. Its beta has the other sign, so it follows "
            "the nodes' shares of the links, and is no measure of matching."
        )
    if found.terms.low["beta"] <= 0 <= found.terms.high["beta"]:
        return "Linkage: the interval for beta = 1/sigma^2 includes 0."
    if verdict == "undecided":
        return "Linkage: beta is not 0, but it may only bend the nodes' shares of the links."
    if found.beta < 0:
        return "Linkage: beta < 0 favours unlike scores, which no sigma can."
    return f"Linkage: sigma = {found.sigma:.3g}."


def contradicts(verdict: str, beta: float) -> bool:
    """Whether β has the wrong sign for the verdict of a matching test."""
    return verdict == ("disassortative" if beta > 0 else "assortative")


def _exp(x: float) -> str:
    three_digits = float(f"{math.exp(min(x, 700)):.3g}")
    return f"{three_digits:,g}"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 72)

"""Measure the mediating capacity w(k) = A / kⁿ from the order in which links were made."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from lib import _checks, read
from lib._constants import z_for
from lib.mediated.inference import _estimates, _pairings
from lib.mediated.inference._replay import Replay
from lib.mediated.model import GrownNetwork, capacity

__all__ = ["Fit", "fit"]

COLUMNS = ["estimate", "low", "high"]


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """What `fit` returns. Printing it gives its `summary`.

    Attributes
    ----------
    n
        The exponent, with every closure taken at face value.
    A
        The strength of mediation. It is NaN unless the dates are the model's own steps.
    intervals : DataFrame
        ``estimate``, ``low`` and ``high``, in the row ``n`` and, if it is known, ``A``.
    links, between_old, closing
        The number of distinct links; how many of them joined two nodes that already had a link;
        and how many of those closed a triangle.
    too_coarse
        Whether the links that share a date bias n. If so, every ``low`` and ``high`` of n is NaN.
    """

    n: float
    A: float
    intervals: pd.DataFrame
    links: int
    between_old: int
    closing: int
    level: float
    history: Replay
    too_coarse: bool
    _group: np.ndarray
    _dates: str

    @property
    def closing_share(self) -> float:
        """The share of the links between old nodes that closed a triangle."""
        return self.closing / self.between_old

    @property
    def coarseness(self) -> float:
        """The median share by which the date of a closing link adds to the earlier links."""
        return self.history.coarseness()

    @property
    def adjusted(self) -> pd.Series:
        """The ``estimate``, ``low`` and ``high`` of n, allowing for activity, chance and groups.

        Each link is compared only with other pairings of the nodes that linked at about that
        moment. All three values are NaN if n is not identified, and the summary says why.
        """
        return self._adjusted[0]

    @property
    def among_newcomers(self) -> pd.Series:
        """Like `adjusted`, from the links of `newcomers` alone, which are hardly old ties."""
        return self._among_newcomers[0]

    @cached_property
    def newcomers(self) -> pd.Series:
        """A test of whether the record only met old ties, in random order.

        A newcomer has at least ten links, and none in the first quarter of the record. Of the
        ``well_linked`` nodes, ``observed`` are newcomers. Random order gives ``expected``, and
        as many as were observed with probability ``p``.
        """
        test = _pairings.old_ties_test(self.history)
        return pd.Series(test, ["well_linked", "observed", "expected", "p"])

    @cached_property
    def w(self) -> pd.DataFrame:
        """w(k) in bins of degree, free to leave the ``power_law``; with ``low`` and ``high``.

        For dated links the unit makes the power law 1 / kⁿ. Activity is not allowed for.
        """

        def law(k: np.ndarray) -> np.ndarray:
            return k**-self.n if np.isnan(self.A) else capacity(k, self.A, self.n)

        k, share, factor, error = _estimates.in_bins(self.history, law(self.history.k))
        w, low, high = law(k) * np.exp(_interval(factor, error, self.level))
        columns = {"w": w, "low": low, "high": high, "power_law": law(k)}
        return pd.DataFrame(columns | {"closing": share * self.closing}, pd.Index(k, name="k"))

    def summary(self) -> str:
        """What was fitted, to how many links, and what was found."""
        lines = [
            f"Of {self.links:,} distinct links{self._dates}, {self.between_old:,} joined two old "
            f"nodes, and {self.closing:,} of those ({self.closing_share:.0%}) closed a triangle."
        ]
        n = self._words("n", self.intervals.loc["n"])
        if "A" in self.intervals.index:
            lines.append(
                "The exact likelihood of the model's steps gives w(k) = A / k^n with "
                f"{self._words('A', self.intervals.loc['A'])} and {n}."
            )
        else:
            lines.append(f"At face value, a mediator of degree k has capacity 1 / k^n with {n}.")
            lines += self._allowances()
        return "\n".join(textwrap.fill(line, 72, subsequent_indent="  ") for line in lines)

    __repr__ = summary

    def _allowances(self) -> list[str]:
        groups = len(np.unique(self._group[self.history.degrees > 0]))
        allowed = f"{groups:,} groups" if groups > 1 else "no groups (see groups=)"
        well_linked, observed, expected, _ = self.newcomers
        lines = [
            f"With activity, chance meetings and {allowed}: {self._words('n', *self._adjusted)}.",
            f"Of {well_linked:,.0f} nodes with ten links or more, {observed:,.0f} are newcomers, "
            f"first seen after a quarter of the links. Random order gives {expected:,.0f}.",
            f"From the newcomers' links alone: {self._words('n', *self._among_newcomers)}.",
        ]
        if self.too_coarse:
            lines.append(
                "There are no intervals, because the dates are too coarse: merging them in twos "
                "moves n by over half its error. Coarse dates bias n, usually downwards."
            )
        return lines

    def _words(self, name: str, row: pd.Series, obstacle: str = "") -> str:
        if obstacle:
            return f"{name} is not identified, since {obstacle}"
        if self.too_coarse:
            return f"{name} = {row.estimate:z.2f}"
        span = f"{100 * self.level:g}% interval {row.low:z.2f} to {row.high:z.2f}"
        return f"{name} = {row.estimate:z.2f} ({span})"

    @cached_property
    def _adjusted(self) -> tuple[pd.Series, str]:
        return self._by_pairings(newcomers=False)

    @cached_property
    def _among_newcomers(self) -> tuple[pd.Series, str]:
        return self._by_pairings(newcomers=True)

    def _by_pairings(self, *, newcomers: bool) -> tuple[pd.Series, str]:
        """n with its interval, and the reason if there is none."""
        try:
            n, error = _pairings.estimate(self.history, self._group, newcomers=newcomers)
        except _pairings.Unidentified as reason:
            return pd.Series(np.nan, COLUMNS), str(reason)
        error = np.nan if self.too_coarse else error
        return pd.Series(_interval(n, error, self.level), COLUMNS), ""


def _interval(estimate: Any, error: Any, level: float) -> np.ndarray:
    reach = z_for(level) * error
    return np.array([estimate, estimate - reach, estimate + reach])


def fit(
    data: Any,
    *,
    groups: Mapping | pd.Series | None = None,
    level: float = 0.95,
    **reading: Any,
) -> Fit:
    """Estimate how a node's capacity to link its neighbours depends on its degree.

    The model's own steps give A and n by their exact likelihood. For other dated links, let node
    i have degree k_i, and o_i unlinked pairs among its neighbours. Given that a link closes a
    triangle, it is this one with probability Σ_common k_i⁻ⁿ / Σ_all o_i k_i⁻ⁿ, in the network as
    it stood before that date. `Fit.n` maximises the product over such links, and so describes
    the rates as they were. `Fit.adjusted` takes out activity, chance meetings and groups, and
    `Fit.among_newcomers` old ties too. Each of these can turn a true 2.5 into about 1. So can a
    likeness between nodes that the groups miss, if mediators make only a few of the links.

    Parameters
    ----------
    data
        A network from `grow`; or a table, a file or a NetworkX graph of dated links, in any
        order. Direction and self-loops are ignored, and each pair counts at its first date.
    groups
        A Series or dict from each node to its group: a department, say, or a community found in
        the final network. The intervals hold for the true groups. Others leave n too low, and
        communities found in these same links can fake a mediation with n below 0.
    level
        The coverage of the intervals. They allow for links that share a mediator or a period.
    **reading
        Options of `lib.read.dated_links`: ``time`` for the column with the dates, ``format`` and
        ``dayfirst`` for how they are written, ``columns`` for the two ends, and others.

    Returns
    -------
    Fit

    References
    ----------
    Overgoor, Benson and Ugander, "Choosing to grow a graph", WWW 2019, for links as choices.
    Graham, Econometrica 85, 1033 (2017), for cancelling activity among four nodes.

    Examples
    --------
    >>> from lib import mediated
    >>> found = mediated.fit(mediated.grow(A=4, n=2.5, rng=0))
    >>> round(found.A), round(found.n, 1)
    (4, 2.5)
    """
    level = _checks.number("level", level, "(0, 1)")
    replay, labels, dates = _replayed(data, reading)
    links, old, closing = len(replay.edges), int(replay.between_old.sum()), len(replay.closing)
    if closing < _estimates.TOO_FEW:
        raise ValueError(
            f"too few closures: of {links:,} distinct links on {len(set(replay.before)):,} dates, "
            f"{closing} joined two nodes that had a common neighbour at an earlier date. "
            f"At least {_estimates.TOO_FEW} are needed"
        )
    group = _group_numbers(groups, labels, replay.degrees)
    if isinstance(data, GrownNetwork) or replay.in_steps():
        rows, too_coarse = _estimates.exact(replay, z_for(level)), False
        intervals = pd.DataFrame(rows, ["A", "n"], COLUMNS)
    else:
        n, error = _estimates.by_rate(replay)
        too_coarse = _estimates.dates_matter(replay, n, error)
        row = _interval(n, np.nan if too_coarse else error, level)
        intervals = pd.DataFrame([row], ["n"], COLUMNS)
    A, n = (float(intervals.estimate.get(name, np.nan)) for name in "An")
    return Fit(n, A, intervals, links, old, closing, level, replay, too_coarse, group, dates)


def _replayed(data: Any, reading: dict[str, Any]) -> tuple[Replay, pd.Index, str]:
    """The history of the links, the nodes' labels, and a few words on the dates."""
    if not isinstance(data, GrownNetwork):
        dated = read.dated_links(data, **reading)
        dates = f", dated by {dated.column!r} from {dated.first} to {dated.last}"
        return Replay(dated.links, dated.times), dated.labels, dates
    if given := [name for name, value in reading.items() if value is not None]:
        raise ValueError(f"{given[0]}=: a grown network takes no option for reading")
    steps = data.edge_counts.searchsorted(np.arange(data.n_edges), "right")
    return Replay(data.links, steps), pd.RangeIndex(data.n_nodes), ""


def _group_numbers(groups: Any, labels: pd.Index, degrees: np.ndarray) -> np.ndarray:
    """A number for each node's group."""
    if groups is None:
        return np.zeros(len(degrees), np.int8)
    if not isinstance(groups, Mapping | pd.Series):
        raise ValueError(f"groups is a {type(groups).__name__}: must be a Series or dict by node")
    if isinstance(groups, pd.Series) and groups.index.has_duplicates:
        raise ValueError(f"groups repeats {_checks.some(groups.index[groups.index.duplicated()])}")
    as_text = {str(node): group for node, group in groups.items()}  # a file's labels are text
    given, labels = as_text | dict(groups.items()), labels[: len(degrees)]
    numbers = pd.factorize(pd.Series([given.get(node) for node in labels]))[0]
    if len(missing := labels[(numbers < 0) & (degrees > 0)]):
        raise ValueError(f"groups has no group for {len(missing):,} nodes: {_checks.some(missing)}")
    return numbers

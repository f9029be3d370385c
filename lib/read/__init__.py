"""Networks and tables from files.

**Formats.** A named format goes by its extension, and keeps its node attributes: GraphML, GML,
GEXF, Pajek (``.net``), Matrix Market (``.mtx``), ``.adjlist`` and ``.sif``. Anything else is a
table with one row a link: a data frame, a sheet of a workbook, or text split by tabs, semicolons,
commas, bars or spaces. Text may be compressed (gz, bz2, xz, zst, zip, tar). Blank or ruled lines
are skipped, and so are a title and comments (``#`` or ``%``) at the top. Below the header, every
row is data.

**The header** is a row, or a comment above the links, that names the ends; or the first row, if it
has words over numbers or leaves an index unnamed, as pandas and R do.

**The ends** are the columns named like ``source`` and ``target``, or else the first two that are
not named like an index, a weight or a time. KONECT's files have them first.

**Where there is doubt, a ValueError** shows the line and names the argument that settles it. The
commonest is a further column, with no telling name, that could as well be an end: ``1 2 5`` may
start with a time or end with a weight, so it needs `columns` or `weight`. ``_doubts.py`` lists
the rest.

Labels stay as typed, apart from spaces around them and Unicode's two spellings of an accent:
``NA``, ``007`` and ``C#`` are three nodes, and ``7`` is the text ``"7"``. Only if one end was saved
as floats throughout is its ``7.0`` the other's ``7``. `lib.network` says how direction, weights and
self-loops count.
"""

from collections.abc import Callable, Iterable
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from lib import _checks, _convert
from lib._network import Network
from lib.read import _formats, _labels
from lib.read._dated import DatedLinks, dated_links
from lib.read._files import FilePath, is_path
from lib.read._links import Columns, in_order_of_appearance, read_links
from lib.read._nodes import node_table, require_unique

__all__ = [
    "DatedLinks", "FilePath", "dated_links", "edge_list", "from_labels", "graph", "link_table",
    "node_table",
]  # fmt: skip


def graph(path: FilePath, **options: Any) -> Network:
    """Read a network in any format. The options are those of `edge_list`.

    Returns
    -------
    Network
        With the file's labels, and its node attributes in ``node_table()``.

    Examples
    --------
    >>> import pathlib, tempfile
    >>> from lib import read
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "links.csv")
    ...     _ = path.write_text("source,target\\nAda,Ben\\nBen,Cai\\n")
    ...     read.graph(path).degrees.tolist()
    [1, 2, 1]
    """
    return edge_list(path, **options)


def edge_list(
    path: FilePath | pd.DataFrame,
    *,
    nodes: FilePath | pd.DataFrame | Iterable[str] | None = None,
    weight: str | int | None = None,
    header: bool | None = None,
    columns: Columns | None = None,
    delimiter: str | None = None,
    comments: bool | None = None,
    skip: int = 0,
    sheet: str | None = None,
    encoding: str = "utf-8-sig",
) -> Network:
    """Read a file or a data frame with one link a row.

    Parameters
    ----------
    nodes
        All the nodes, isolated ones included: a `node_table`, its path, or a list of labels.
    weight
        The column that says how many links each row stands for.
    header
        Whether the first row, below any title, names the columns.
    columns
        The names, or positions from 0, of the two ends.
    delimiter
        A comma, semicolon, tab, space or vertical bar.
    comments
        Whether all lines that start with ``#`` or ``%`` are comments, or none.
    skip
        How many lines to ignore at the top.
    sheet
        The name of the sheet, in a workbook that has several.

    Returns
    -------
    Network
        Its nodes are in the order of `nodes`, whose columns become their attributes, or else in
        order of first appearance.

    Examples
    --------
    >>> import pandas as pd
    >>> from lib import read
    >>> calls = pd.DataFrame({"calls": [2, 1], "from": ["a", "b"], "to": ["b", "c"]})
    >>> read.edge_list(calls, weight="calls").links.tolist()
    [[0, 1], [0, 1], [1, 2]]
    """
    if is_path(nodes):
        nodes = node_table(nodes, encoding=encoding)
    listed: Any = nodes.index if isinstance(nodes, pd.DataFrame) else nodes
    known = pd.Index([] if listed is None else list(listed), dtype=object, tupleize_cols=False)
    if is_path(path):
        known = known.map(str).astype(object)
    options: dict[str, Any] = {"header": header, "columns": columns, "delimiter": delimiter}
    options |= {"comments": comments, "skip": skip, "sheet": sheet, "encoding": encoding}
    if _formats.is_named_format(path, options):
        net = _formats.from_file(path, encoding, weight)
    else:
        links, labels, kept = read_links(path, [] if weight is None else [weight], known, options)
        if weight is not None:
            links = _convert.weighted(links, weight, kept.iloc[:, 0])
        net = Network(len(labels), links, labels)
    if nodes is None:
        return net
    require_unique("nodes", known)
    position = known.get_indexer(net.labels)
    if (position < 0).any():
        raise ValueError(
            f"the table links {_checks.some(net.labels[position < 0])}, missing from nodes, which "
            f"has {_checks.some(known)}. It must list every node; see header= and id= of node_table"
        )
    attributes = nodes.copy() if isinstance(nodes, pd.DataFrame) else None
    return Network(len(known), position[net.links], known, attributes=attributes)


def link_table(
    path: FilePath | pd.DataFrame,
    *,
    keep: Columns | bool = False,
    convert: Callable[[pd.Series], Any] = pd.Series,
    **options: Any,
) -> pd.DataFrame:
    """Read links as a table, for `rain.Pair.from_networks` or to keep their other columns.

    `keep` lists the names or positions of other columns, or is True for all of them. Each goes
    through the function `convert`. The options are those of `edge_list`, from `header` on.

    Returns
    -------
    pandas.DataFrame
        ``source``, ``target`` and the kept columns, with the rows in order. A row with the same
        label twice stays.

    Examples
    --------
    >>> import pandas as pd
    >>> from lib import read
    >>> read.link_table(pd.DataFrame({"day": [3], "u": ["a"], "v": ["b"]}), keep=["day"])
      source target  day
    0      a      b    3
    """
    codes, labels, kept = read_links(path, keep, None, options)
    ends = pd.DataFrame(labels[codes], columns=["source", "target"], dtype=object)
    return pd.concat([ends, kept.apply(convert)], axis=1) if kept.shape[1] else ends


def from_labels(sources: ArrayLike, targets: ArrayLike) -> Network:
    """Make a network from the labels at the two ends of each link.

    Returns
    -------
    Network
        Its nodes are in order of first appearance.
    """
    codes, labels = _labels.number_columns([pd.Series(sources), pd.Series(targets)])
    links, labels, _ = in_order_of_appearance(codes, labels, pd.DataFrame())
    return Network(len(labels), links, labels)

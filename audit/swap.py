"""Put a wrong model or altered data in the place of the right ones."""

import sys
from collections.abc import Callable
from typing import Any

import pandas as pd

from lib import tables


def replace(right: Any, wrong: Any) -> None:
    """Make every name for `right`, in `lib` and in the running chapter, mean `wrong`."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in ("lib", "__main__"):
            vars(module).update({key: wrong for key, old in vars(module).items() if old is right})


def table(name: str, change: Callable[[pd.DataFrame], pd.DataFrame]) -> None:
    """Make the stored table `name` go through `change` whenever it is loaded."""
    load = tables.load
    replace(load, lambda asked: change(load(asked)) if asked == name else load(asked))

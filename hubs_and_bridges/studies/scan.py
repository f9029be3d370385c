"""Where mediated attachment is scale-free: the infinite limit, and grown networks beside it."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from lib import attachment, mediated

SLOW = True
P = 0.1
RATIOS = 80 * 2.0 ** np.arange(-8, 5)  # A/p; the paper uses 40 and 80
EXPONENTS = (1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4)
PAPER = list(product([80], (2.5, 3, 3.5, 4)))  # A/p and n, here and below
TRIALS = ((2.5, 1.5), (80, 2.5), (80, 3), (80, 3.5))
ONSET = ((0.75, 1), (1, 1), (1.25, 1), (0.75, 0.9))


def _stream(*setting: float) -> np.random.Generator:
    """Random numbers that depend on the setting alone, so that one row can be made again."""
    return np.random.default_rng([round(10_000 * value) for value in setting])


def limit(ratio: float, n: float, p: float = P, runs: int = 32, **options: Any) -> dict[str, float]:
    """β in the limit, and its error. Both are missing where the branches are too dense."""
    row = {"ratio": ratio, "n": n}
    try:
        found = mediated.infinite_hub(
            p=p, A=ratio * p, n=n, runs=runs, rng=_stream(ratio, n, p), **options
        )
    except ValueError:
        return row
    return row | {"beta": found.beta, "error": found.error}


def new_settings(count: int = 24) -> list[tuple[float, float, float]]:
    """A/p, n and p, drawn at random. A/p rises with n, to keep the networks sparse."""
    rng = np.random.default_rng(0)
    n = rng.uniform(1.3, 4, count).round(2)
    ratio = (10 ** ((n - 1) * rng.uniform(0.3, 1.2, count))).round(1)
    return list(zip(ratio, n, rng.choice([0.05, 0.1, 0.2], count), strict=True))


def finite(ratio: float, n: float, p: float, runs: int = 3) -> dict[str, float]:
    """⟨k⟩, and the hubs' β and ν while N last doubled, at a million nodes."""
    rng, doubling = _stream(ratio, n, p, runs), round(np.log(2) / np.log1p(p))

    rows = []
    for _ in range(runs):
        net = mediated.grow(steps=mediated.steps_for(10**6, p), p=p, A=ratio * p, n=n, rng=rng)
        hubs = attachment.hub_growth(net.at(net.steps - doubling).degrees, net.degrees)
        rows.append((net.degrees.mean(), hubs.beta, hubs.nu))
    found = pd.DataFrame(rows, columns=["k", "grown", "nu"])
    return {"p": p, **found.mean(), "grown_error": found.grown.sem()}


def trial(ratio: float, n: float, repeats: int = 10) -> list[dict[str, float]]:
    """Short estimates from different seeds, beside one with a deeper cut-off and more links."""
    deep, rng = limit(ratio, n, runs=24, depth=4, links=400_000), _stream(ratio, n)
    short = [mediated.infinite_hub(A=ratio * P, n=n, runs=16, rng=rng) for _ in range(repeats)]
    setting = {"ratio": ratio, "n": n, "deep": deep["beta"], "deep_error": deep["error"]}
    return [setting | {"beta": one.beta, "error": one.error} for one in short]


def onset(ratio: float, n: float, runs: int = 4) -> list[dict[str, float]]:
    """⟨k⟩ at about 10⁴, 10⁵ and 10⁶ nodes, one row a run."""
    rng, steps = _stream(ratio, n), {f"k_{e}": mediated.steps_for(10**e, P) for e in (4, 5, 6)}
    rows = []
    for _ in range(runs):
        net = mediated.grow(steps=steps["k_6"], p=P, A=ratio * P, n=n, rng=rng)
        means = {name: net.at(step).degrees.mean() for name, step in steps.items()}
        rows.append({"ratio": ratio, "n": n} | means)
    return rows


def measure(paths: Mapping[str, Path]) -> dict[str, pd.DataFrame]:
    """The phase diagram, settings that it did not use, trials, and the onset of densification."""
    grid = [(ratio, n) for n in EXPONENTS for ratio in RATIOS]
    rows = {
        "scan": [limit(*cell, runs=256 if cell in PAPER else 32) for cell in grid],
        "scan_finite": [limit(*one, runs=16) | finite(*one) for one in new_settings()],
        "scan_trials": [row for one in TRIALS for row in trial(*one)],
        "scan_onset": [row for one in ONSET for row in onset(*one)],
    }
    return {name: pd.DataFrame(table).round(4) for name, table in rows.items()}

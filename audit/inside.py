"""What the audit does inside a chapter's kernel."""

import sys
from typing import Any

from matplotlib.backend_bases import FigureCanvasBase

from audit import controls


def draw_nothing() -> None:
    """Figures are still made, but not turned into pictures."""
    FigureCanvasBase.print_figure = lambda *_, **__: None  # type: ignore[method-assign]


def interfere(variables: dict[str, Any], control: str, is_brief: bool) -> None:
    """Call this after the parameter cell. Its check does not notice, and so still judges."""
    for name, value in variables.items():
        if is_brief and name.endswith(("runs", "searches")):
            variables[name] = min(value, max(4, value // 5))
    if control:
        controls.find(control)(variables)


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 2**20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)

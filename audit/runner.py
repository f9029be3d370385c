"""Run a chapter as the build does, but with other parameters or a wrong model."""

import base64
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from matplotlib.backend_bases import FigureCanvasBase

from audit import controls
from hubs_and_bridges.build import pages, processes, shell
from hubs_and_bridges.build.pages import Step
from lib._home import ROOT

type Book = Mapping[str, list[Step]]

INTERFERE = '__import__("audit.runner").runner.interfere(globals(), {!r}, {})'


def chapters() -> dict[str, Path]:
    """The pages that have code, by name."""
    return {path.stem: path for path in pages.in_order(ROOT) if b"{code-cell}" in path.read_bytes()}


def steps(text: str) -> list[Step]:
    """What a page runs, in order."""
    return pages.steps(pages.read(text))


@dataclass(frozen=True)
class Job:
    """One run of a page.

    `settings` replace parameters. With `until`, the run ends once those claims are checked. With
    `figures`, they are drawn and saved there. If it `is_brief`, large ensembles have a fifth of
    their runs, and claims are judged all the same.
    """

    name: str
    steps: list[Step]
    settings: dict[str, Any] = field(default_factory=dict)
    control: str = ""
    until: frozenset[str] = frozenset()
    figures: Path | None = None
    is_brief: bool = False


@dataclass
class Outcome:
    """What a run gave. `shown` has the text of each step's outputs."""

    results: shell.Results
    seconds: float = 0
    megabytes: float = 0
    shown: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        """The errors and the warnings."""
        return self.errors + self.warnings


def interfere(variables: dict[str, Any], control: str, is_brief: bool) -> None:
    """End a chapter's parameter cell with this. Its check does not notice, and so still judges."""
    for name, value in variables.items():
        if is_brief and name.endswith(("runs", "searches")):
            variables[name] = min(value, max(4, value // 5))
    if control:
        controls.find(control)(variables)


def _altered(job: Job) -> list[Step]:
    """The steps with the job's changes. They go on after an error."""
    codes = [step.code for step in job.steps]
    while job.until and pages.claim_in(codes[-1]) not in job.until:
        codes.pop()
    if job.settings:
        lines = "".join(f"{name} = {value!r}\n" for name, value in job.settings.items())
        first_use = r"(?m)^(?=practice\.ranges|rng = |check = )"
        codes[1] = re.sub(first_use, lambda _: lines, codes[1], count=1)
    if job.control or job.is_brief:
        codes[1] += f"\n{INTERFERE.format(job.control, job.is_brief)}"
    return [Step(code, ("raises-exception",)) for code in codes]


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 2**20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def _save_figures(played: shell.Played, folder: Path, name: str) -> None:
    shown = [output.get("data", {}) for outputs in played.outputs for output in outputs]
    pictures = [data["image/png"] for data in shown if "image/png" in data]
    for number, picture in enumerate(pictures, 1):
        (folder / f"{name}-{number}.png").write_bytes(base64.b64decode(picture))


def _run(job: Job) -> Outcome:
    if not job.figures:
        FigureCanvasBase.print_figure = lambda *_, **__: None  # type: ignore[method-assign]
    with tempfile.TemporaryDirectory() as place:
        played = shell.play(_altered(job), Path(place), {}, strict=False)
    if job.figures:
        _save_figures(played, job.figures, job.name)
    outcome = Outcome(played.results, played.seconds, _peak_megabytes())
    for outputs in played.outputs:
        text = "\n".join(map(shell.text_of, outputs))
        outcome.shown.append(text)
        if any(output["output_type"] == "error" for output in outputs):
            outcome.errors.append(text)
        elif any(output.get("name") == "stderr" for output in outputs):
            outcome.warnings.append(text)
    return outcome


def run(jobs: Iterable[Job]) -> Iterator[tuple[Job, Outcome]]:
    """Each job with its outcome, in the order in which they end."""
    jobs = list(jobs)
    tasks = {number: partial(_run, job) for number, job in enumerate(jobs)}
    return ((jobs[number], outcome) for number, outcome in processes.each(tasks))

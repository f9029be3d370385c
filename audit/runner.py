"""Run a chapter as the build does, but with other parameters or a wrong model."""

import base64
import re
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tqdm import tqdm

from hubs_and_bridges.build import kernels, pages
from hubs_and_bridges.build.pages import Step
from lib._home import ROOT

type Book = Mapping[str, list[Step]]

INSIDE = f"import sys; sys.path.append({str(ROOT)!r}); from audit import inside as _audit"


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

    results: kernels.Results
    seconds: float = 0
    megabytes: float = 0
    shown: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        """The errors and the warnings."""
        return self.errors + self.warnings


def _altered(job: Job) -> list[Step]:
    """The job's steps, which go on after an error, between two of the audit's own."""
    codes = [step.code for step in job.steps]
    while job.until and pages.claim_in(codes[-1]) not in job.until:
        codes.pop()
    if job.settings:
        lines = "".join(f"{name} = {value!r}\n" for name, value in job.settings.items())
        first_use = r"(?m)^(?=practice\.ranges|rng = |check = )"
        codes[1] = re.sub(first_use, lambda _: lines, codes[1], count=1)
    if job.control or job.is_brief:
        codes[1] += f"\n_audit.interfere(globals(), {job.control!r}, {job.is_brief})"
    first = Step(INSIDE if job.figures else f"{INSIDE}; _audit.draw_nothing()")
    last = Step("_audit.peak_megabytes()")
    return [first, *(Step(code, ("raises-exception",)) for code in codes), last]


def _text(output: Any) -> str:
    if "data" in output:
        return output.data.get("text/markdown") or output.data.get("text/plain", "")
    return output.get("text") or kernels.without_colours("\n".join(output.traceback))


def _outcome(job: Job, played: kernels.Played) -> Outcome:
    if played.failure:
        raise RuntimeError(f"{job.name}, {job.settings}, {job.control}: {played.failure}")
    _, *by_step, (memory,) = played.outputs
    outcome = Outcome(played.results, played.seconds, float(_text(memory)))
    for outputs in by_step:
        text = "\n".join(map(_text, outputs))
        outcome.shown.append(text)
        if any(output.output_type == "error" for output in outputs):
            outcome.errors.append(text)
        elif any(output.get("name") == "stderr" for output in outputs):
            outcome.warnings.append(text)
    if job.figures:
        shown = [output.get("data", {}) for outputs in by_step for output in outputs]
        for number, data in enumerate((data for data in shown if "image/png" in data), 1):
            file = job.figures / f"{job.name}-{number}.png"
            file.write_bytes(base64.b64decode(data["image/png"]))
    return outcome


def run(jobs: Iterable[Job]) -> list[tuple[Job, Outcome]]:
    """Each job with its outcome."""
    jobs, outcomes = list(jobs), {}
    with tempfile.TemporaryDirectory() as scratch, tqdm(jobs, unit="run", disable=None) as bar:

        def ended(number: int, played: kernels.Played) -> None:
            outcomes[number] = _outcome(jobs[number], played)
            bar.update()

        scripts = {
            number: kernels.Script(_altered(job), Path(tempfile.mkdtemp(dir=scratch)), {}, False)
            for number, job in enumerate(jobs)
        }
        kernels.run(scripts, ended)
    return [(job, outcomes[number]) for number, job in enumerate(jobs)]

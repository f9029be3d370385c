"""What readers do to a chapter: answer its exercises, change its parameters, keep an old copy."""

import ast
import subprocess
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from audit import runner
from audit.runner import Book, Job
from hubs_and_bridges.build.pages import CHECK, Step
from lib._home import ROOT
from lib.book import claims

RELEASES = {"0.1.0": "b5cb881", "0.2.0": "36ff9f9"}
#: The chapters whose saved copies must keep running: Parts I and II, and "Your own data".
KEPT = {"closure", "growth", "stationarity", "degrees", "hierarchy", "small-world"}
KEPT |= {"framework", "airports", "scenarios", "likelihood", "your-data"}
#: Released maps draw the airfields of a package that the book does not install. This stands in.
AIRPORTS = """[
    {"iata": code, "lat": lat, "lon": lon, "country": "US"}
    for code, lat, lon in atn.positions().itertuples()
]"""
MEGABYTES = 1024


def _mistakes(chapter: str) -> dict[str, list[list[str]]]:
    file = Path(__file__).parent / "mistakes" / f"{chapter}.yml"
    return yaml.safe_load(file.read_bytes()) or {} if file.exists() else {}


def exercises(book: Book) -> Iterator[str]:
    """Run each chapter unanswered. Then give each self-check its mistakes, and its solution."""
    jobs, expected = [], {}
    for name, steps in book.items():
        plan = [
            (step, "Not answered yet" if CHECK in step.code else "")
            for step in steps
            if not step.solves
        ]
        label, checks = "", {}
        for step in steps:
            label = step.solves or label
            if CHECK in step.code:
                checks[label] = step
        for label, check in checks.items():
            solution = "\n".join(step.code for step in steps if step.solves == label)
            mistakes = _mistakes(name).get(label, [])
            if len(mistakes) < 2 or any(old not in solution for old, _ in mistakes):
                yield f"{label} needs two mistakes that apply to its solution"
            for old, new in mistakes:
                plan += [(Step(solution.replace(old, new)), ""), (check, "Not right yet")]
            plan += [(Step(solution), ""), (check, "Right")]
        if checks:
            jobs.append(Job(name, [step for step, _ in plan], is_brief=True))
            expected[name] = [start for _, start in plan]
    for job, outcome in runner.run(jobs):
        yield from (f"{job.name}: {fault}" for fault in outcome.faults)
        for i, (start, shown) in enumerate(zip(expected[job.name], outcome.shown, strict=True)):
            if not shown.startswith(start):
                yield f"{job.name}: “{shown}”, and not “{start}”, after\n{job.steps[i - 1].code}"
            elif start:
                print(f"{job.name}: {shown}")


def _ends(cell: str) -> list[dict[str, Any]]:
    """At the least effort, each end of each range, and one number for every list. Then the most."""
    tree, defaults = ast.parse(cell), {}  # type: ast.Module, dict[str, Any]
    exec(cell.partition("practice.ranges(")[0], {"np": np}, defaults)
    (call,) = (
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "practice.ranges"
    )
    ranges = {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
    effort = {name: ends for name, ends in ranges.items() if "runs" in name or "trials" in name}

    def at(name: str, end: int) -> Any:
        """The end of a range. In a list, it takes the place of the nearest item."""
        default, value = defaults[name], ranges[name][end]
        if not hasattr(default, "__len__"):
            return value
        items = [item.item() if hasattr(item, "item") else item for item in default]
        if value not in items:
            items[items.index((min, max)[end](items))] = value
        return tuple(items) if isinstance(default, tuple) else items

    least, most = ({name: at(name, end) for name in effort} for end in (0, 1))
    others = [{name: at(name, end)} for name in ranges if name not in effort for end in (0, 1)]
    lists = [name for name in ranges if isinstance(defaults[name], claims.LISTS)]
    if lists:
        others.append({name: np.asarray(defaults[name])[0].item() for name in lists})
    trials = [least | other for other in others or [{}]] + [most]
    return [  # the build has run the defaults
        settings
        for settings in trials
        if not all(np.array_equal(value, defaults[name]) for name, value in settings.items())
    ]


def ranges(book: Book) -> Iterator[str]:
    """Run each chapter at both ends of each parameter's range, within a gigabyte."""
    jobs = [
        Job(name, steps, settings)
        for name, steps in book.items()
        if len(steps) > 1 and "practice.ranges(" in steps[1].code
        for settings in _ends(steps[1].code)
    ]
    for job, outcome in runner.run(jobs):
        where = f"{job.name}, {job.settings}"
        print(f"{where}: {outcome.seconds:.0f} s, {outcome.megabytes:.0f} MB")
        yield from (f"{where}: {fault}" for fault in outcome.faults[:2])
        yield from (f"{where}: {text}" for text in outcome.shown if text.startswith("Not right"))
        if outcome.megabytes > MEGABYTES:
            yield f"{where} needs {outcome.megabytes:.0f} MB"


def _saved(commit: str, chapters: Collection[str]) -> Iterator[tuple[str, str]]:
    """The name and the text of each of these chapters, as it was at `commit`."""

    def git(*words: str) -> str:
        return subprocess.check_output(["git", *words], cwd=ROOT, encoding="utf-8")

    for file in git("ls-tree", "-r", "--name-only", commit, "chapters").split():
        if Path(file).stem in chapters:
            yield Path(file).stem, git("show", f"{commit}:{file}")


def released(book: Book) -> Iterator[str]:
    """Run the chapters of each release, as a reader saved them, on today's package."""
    jobs = []
    for version, commit in RELEASES.items():
        for name, text in _saved(commit, KEPT & book.keys()):
            if "import airportsdata\n" in text:
                print(f"{name} {version}: the book's own positions stand in for airportsdata")
                text = text.replace("import airportsdata\n", "")
                text = text.replace('airportsdata.load("ICAO").values()', AIRPORTS)
            jobs.append(Job(f"{name} {version}", runner.steps(text), is_brief=True))
    for job, outcome in runner.run(jobs):
        print(f"{job.name}: {len(outcome.errors)} errors, {len(outcome.warnings)} warnings")
        yield from (f"{job.name}: {error}" for error in outcome.errors)

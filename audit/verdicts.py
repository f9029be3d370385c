"""The ledger's values, bands and controls: recording them, and showing that they hold."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import yaml
from scipy import stats

from audit import runner
from audit.runner import Book, Job
from lib.book import entries
from lib.book.cards import listed
from lib.book.entries import Claim

RECORDING_SEEDS = range(1, 9)
FALSE_ALARMS = 1e-4  # for each number; the ledger has some hundreds


def band(values: Sequence[float], step: float = 0) -> list[float]:
    """The range that a further seed will fall in: Student's prediction interval.

    It is at least two steps of a discrete measure to each side. A count that never varies is
    exact, and any other number may differ by a thousandth, as it can between machines.
    """
    count, mean = len(values), float(np.mean(values))
    if len(set(values)) == 1 and not step and (np.isinf(mean) or mean.is_integer()):
        return [mean, mean]
    if not np.isfinite(values).all():
        raise ValueError(f"a band needs finite values, not {values}")
    half = max(2 * step, 1e-3 * abs(mean), 1e-6)
    if count > 1:
        spread = np.std(values, ddof=1) * np.sqrt(1 + 1 / count)
        half = max(half, stats.t.isf(FALSE_ALARMS / 2, count - 1) * spread)
    digits = 1 - int(np.floor(np.log10(half)))
    return [round(float(mean - half), digits), round(float(mean + half), digits)]


def verdicts_within_bands(claim: Claim) -> set[str]:
    """Every verdict that numbers inside the claim's bands can earn. A sound entry has one.

    Verdicts change only at the tolerances, so it is enough to try the ends of the bands and the
    points between those that they hold, one number at a time and all together.
    """
    values = claim.value if isinstance(claim.value, dict) else {"": claim.value}
    main = [label for label in values if not claim.is_limited(label)]
    targets = dict(zip(main, claim.target or [], strict=False))
    limits = [*claim.accept, *(claim.close or [])]
    trials, best = [], {}
    for label, (low, high) in claim.bands.items():
        target = targets.get(label, 0)
        inner = np.clip([target + limit for limit in limits], low, high)
        trials += [values | {label: point} for point in (low, high, *inner)]
        accepted = np.clip(values[label] - target, claim.accept[0], claim.accept[1]) + target
        best[label] = np.clip(accepted, low, high)
    return {claim.judge(numbers) for numbers in [*trials, values | best]}


def _amend(claim: Claim, **fields: Any) -> None:
    """Write fields of one entry into the ledger, keeping the comment at its top."""
    chapters, described = entries.load()
    chapters[claim.chapter]["claims"][claim.id].update(fields)
    top = re.findall(r"\A(?:#.*\n)+\n", entries.FILE.read_text(encoding="utf-8"))
    style = {"sort_keys": False, "allow_unicode": True, "width": 110}  # type: dict[str, Any]
    parts = [
        yaml.safe_dump({"controls": described}, **style),
        yaml.safe_dump(chapters, default_flow_style=None, **style),
    ]
    entries.FILE.write_text("".join(top + parts), encoding="utf-8", newline="\n")


def _claims(chapter: str) -> list[Claim]:
    return [claim for claim in entries.ledger().values() if claim.chapter == chapter]


def _at_seeds(book: Book, seeds: Sequence[int]) -> list[Job]:
    """A job for each chapter and seed, or just one if the chapter draws no random numbers."""
    return [
        Job(name, steps, {"seed": seed}, until=frozenset(claim.id for claim in _claims(name)))
        for name, steps in book.items()
        if _claims(name)
        for seed in (seeds if re.search(r"^seed = ", steps[1].code, re.M) else seeds[:1])
    ]


def record(book: Book) -> Iterator[str]:
    """Write each entry's value and band, from eight seeds."""
    found = defaultdict(list)
    for claim in (claim for name in book for claim in _claims(name) if claim.band):
        _amend(claim, value=None, band=None)  # their labels may have changed
    for job, outcome in runner.run(_at_seeds(book, RECORDING_SEEDS)):
        yield from (f"{job.name}, {job.settings}: {fault}" for fault in outcome.faults)
        for claim in _claims(job.name):
            result = outcome.results.get(claim.id, {"verdict": "not checked"})
            if result["verdict"] != claim.verdict:
                yield f"{claim.id}, {job.settings}: {result}"
            if result.get("numbers"):
                found[claim.id].append(result["numbers"])
    ledger = entries.ledger()
    for name, runs in found.items():
        try:
            columns = {label: [run[label] for run in runs] for label in runs[0]}
            least, most = ledger[name].range or [-np.inf, np.inf]
            bands = {
                label: np.clip(band(column, ledger[name].step), least, most).tolist()
                for label, column in columns.items()
            }
        except (KeyError, ValueError) as error:
            yield f"{name} must give the same labels, and numbers, at every seed: {error!r}"
            continue
        means = {label: float(f"{np.mean(column):.5g}") for label, column in columns.items()}
        alone = list(means) == [""]
        _amend(
            ledger[name], value=means[""] if alone else means, band=bands[""] if alone else bands
        )
        print(f"{name}: {listed(means)}, within {list(bands.values())}")
        if len(spanned := verdicts_within_bands(entries.ledger()[name])) > 1:
            yield f"{name}: its bands span {sorted(spanned)}. Use more runs, or a better measure."


def seeds(book: Book, chosen: Sequence[int] = range(101, 106)) -> Iterator[str]:
    """Show that verdicts and bands hold at five seeds that they were not recorded on."""
    for job, outcome in runner.run(_at_seeds(book, chosen)):
        unchecked = [f"{name} was not checked" for name in job.until - outcome.results.keys()]
        notices = [
            f"{name}: {result['notice']} {result['computed']}"
            for name, result in outcome.results.items()
            if result["notice"]
        ]
        faults = outcome.faults + unchecked + notices
        print(f"{job.name}, {job.settings}: {len(job.until)} claims, {len(faults)} faults")
        yield from (f"{job.name}, {job.settings}: {fault}" for fault in faults)


def _controls_of(claim: Claim) -> list[str]:
    baselines = entries.BASELINES[claim.source] if claim.about == "model" else {}
    return list(dict.fromkeys(filter(None, [claim.control, *baselines])))


def controls(book: Book, write: bool = False) -> Iterator[str]:
    """Show that each entry's control overturns it, and that each small error leaves a band."""
    chapters, ledger, jobs = entries.load()[0], entries.ledger(), []
    for name, steps in book.items():
        needed = defaultdict(set)
        for claim in _claims(name):
            for control in _controls_of(claim) + chapters[name].get("detects", []):
                needed[control].add(claim.id)
        for control, ids in needed.items():
            # Bands hold only for the book's own runs, and so must the verdicts that are recorded.
            is_brief = not write and control not in chapters[name].get("detects", [])
            jobs.append(Job(name, steps, {}, control, frozenset(ids), is_brief=is_brief))
    under: dict[str, dict[str, str]] = defaultdict(dict)
    for job, outcome in runner.run(jobs):
        results = {name: found for name, found in outcome.results.items() if found["numbers"]}
        for name in sorted(job.until):
            if job.control in _controls_of(ledger[name]):
                result = results.get(name, {"verdict": "not computable", "computed": ""})
                under[name][job.control] = result["verdict"]
                print(f"{name}, under {job.control}: {result['verdict']}. {result['computed']}")
        if write and not job.until <= set(results):
            print(*outcome.faults[:2], sep="\n")
        if job.control in chapters[job.name].get("detects", []):
            strays = [name for name in results if ledger[name].strays(results[name]["numbers"])]
            print(f"{job.name}, under {job.control}: outside their bands are {strays}")
            if not strays:
                yield f"{job.name} does not detect {job.control}"
    for claim in (claim for name in book for claim in _claims(name)):
        found = {control: under[claim.id][control] for control in _controls_of(claim)}
        if found.get(claim.control) in (None, claim.verdict, "not computable", "not judged"):
            yield f"{claim.id} is not overturned by its control {claim.control!r}: {found}"
        if write:
            _amend(claim, under=found)
        elif found != claim.under:
            yield f"{claim.id}: the ledger has {claim.under} under its controls, but {found} came"

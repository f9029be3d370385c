"""Run pages, one a core, each in a Jupyter kernel of its own. Builds and audits both do."""

import asyncio
import contextlib
import json
import os
import re
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import joblib
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from hubs_and_bridges.build import forking
from hubs_and_bridges.build.pages import Step
from lib.book import claims

type Results = dict[str, dict[str, Any]]

MOST = 4  # at a time, as each may need a gigabyte


class Script(NamedTuple):
    """Steps to run in a `folder`. Checks can read the results `given`, and may be `strict`."""

    steps: list[Step]
    folder: Path
    given: Results
    strict: bool


class Played(NamedTuple):
    """Each step's outputs and the results of the checks; or else the `failure` that ended them."""

    outputs: list[list[Any]]
    results: Results
    failure: str = ""
    seconds: float = 0


@contextlib.asynccontextmanager
async def _kernel(cells: list[Any], **options: Any) -> AsyncIterator[NotebookClient]:
    """A client for these cells, with a new kernel. nbclient's own loop would swallow Ctrl-C."""
    manager, has_finished = forking.manager(), False
    client = NotebookClient(new_notebook(cells=cells), manager, timeout=600)
    try:
        await client.async_start_new_kernel(**options)
        await client.async_start_new_kernel_client()
        yield client
        has_finished = True
    except DeadKernelError:
        if (task := asyncio.current_task()) and task.cancelling():  # nbclient calls that a death
            raise asyncio.CancelledError from None
        raise
    finally:
        if client.kc:
            client.kc.stop_channels()
        if manager.has_kernel:
            await manager.shutdown_kernel(now=not has_finished)


async def _play(script: Script, cores: asyncio.Semaphore) -> Played:
    cells = [new_code_cell(step.code, metadata={"tags": list(step.tags)}) for step in script.steps]
    with tempfile.TemporaryDirectory() as checks:
        for name, result in script.given.items():
            Path(checks, f"{name}.json").write_text(json.dumps(result), encoding="utf-8")
        variables = os.environ | forking.ONE_CORE
        variables |= {"BOOK_RESULTS": checks, "BOOK_STRICT": str(int(script.strict))}
        try:
            async with _kernel(cells, cwd=str(script.folder), env=variables) as client, cores:
                start = time.perf_counter()
                for index, cell in enumerate(cells):
                    await client.async_execute_cell(cell, index)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            return Played([], {}, failure=without_colours(str(error)))
        found = claims.results(checks)
    results = {name: found[name] for name in sorted(found) if name not in script.given}
    return Played([cell.outputs for cell in cells], results, seconds=time.perf_counter() - start)


def without_colours(text: str) -> str:
    """A kernel's traceback as plain text."""
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def run[K](scripts: Mapping[K, Script], ended: Callable[[K, Played], None]) -> None:
    """Call `ended` as each script ends. An error there, or Ctrl-C, stops them all."""
    waiting, count = list(scripts), min(joblib.cpu_count(), MOST)
    cores = asyncio.Semaphore(count)

    async def worker() -> None:
        while waiting:
            key = waiting.pop(0)
            ended(key, await _play(scripts[key], cores))

    async def together() -> None:
        async with asyncio.TaskGroup() as group:
            for _ in range(count + 1):  # one more has its kernel ready for the next free core
                group.create_task(worker())

    try:
        asyncio.run(together())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None

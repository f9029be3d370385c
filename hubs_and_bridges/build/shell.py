"""Run a page's cells in IPython, and gather what they show as the outputs of a notebook."""

import base64
import contextlib
import io
import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from hubs_and_bridges.build.pages import Step
from lib.book import claims

type Results = dict[str, dict[str, Any]]


class Played(NamedTuple):
    """Each step's outputs, the results of the checks, and the `failure` that ended it early."""

    outputs: list[list[dict[str, Any]]]
    results: Results
    failure: str = ""
    seconds: float = 0


def _content(data: dict[str, Any], metadata: Any) -> dict[str, Any]:
    """What an object shows, in each of its forms, as a notebook stores it."""
    forms = {
        form: base64.b64encode(content).decode() if isinstance(content, bytes) else content
        for form, content in data.items()
    }
    return {"data": forms, "metadata": metadata or {}}


class _Shell(InteractiveShell):
    """It has no screen. All that the running cell shows goes to `outputs`, in order."""

    outputs: list[dict[str, Any]]

    def _showtraceback(self, kind: Any, error: Any, lines: list[str]) -> None:
        """IPython leaves this to subclasses that show errors elsewhere."""
        named = {"ename": kind.__name__, "evalue": str(error)}
        self.outputs.append({"output_type": "error", **named, "traceback": lines})

    def enable_gui(self, gui: Any = None) -> None:
        """Inline figures need no window."""


class _Values(DisplayHook):
    """Shows the value of a cell's last line."""

    shell: Any

    def write_output_prompt(self) -> None:
        """A notebook numbers its cells itself."""

    def write_format_data(self, data: Any, metadata: Any = None) -> None:
        kind = {"output_type": "execute_result", "execution_count": None}
        self.shell.outputs.append(kind | _content(data, metadata))


class _Displays(DisplayPublisher):
    """Shows what a cell passes to ``display``, as ``plt.show`` does with its figures."""

    shell: Any

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.named: dict[Any, dict[str, Any]] = {}  # the outputs that a cell may update later

    def publish(self, data: Any, metadata: Any = None, *_: Any, **options: Any) -> None:
        name = (options.get("transient") or {}).get("display_id")
        if options.get("update"):
            self.named[name].update(_content(data, metadata))
            return
        self.named[name] = {"output_type": "display_data", **_content(data, metadata)}
        self.shell.outputs.append(self.named[name])

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.clear()


class _Stream(io.TextIOBase):
    """Shows what a cell prints."""

    encoding = "utf-8"

    def __init__(self, shell: _Shell, name: str) -> None:
        self.shell, self.kind = shell, {"output_type": "stream", "name": name}

    def write(self, text: str) -> int:
        outputs = self.shell.outputs
        if outputs and self.kind.items() <= outputs[-1].items():
            outputs[-1]["text"] += text
        elif text:
            outputs.append(self.kind | {"text": text})
        return len(text)


@contextlib.contextmanager
def _started() -> Iterator[_Shell]:
    settings = Config(HistoryManager={"enabled": False})
    classes = {"displayhook_class": _Values, "display_pub_class": _Displays}
    shell = _Shell.instance(config=settings, colors="nocolor", **classes)
    shell.outputs = []
    shell.enable_matplotlib("inline")
    pd.options.display.max_columns = 20  # as in a notebook, and not by the terminal's width
    with (
        contextlib.redirect_stdout(_Stream(shell, "stdout")),
        contextlib.redirect_stderr(_Stream(shell, "stderr")),
    ):
        yield shell


def _run(steps: Sequence[Step]) -> tuple[list[list[dict[str, Any]]], str]:
    """The outputs of each step, up to the first error that is not expected; and that error."""
    outputs = []
    with _started() as shell:
        for step in steps:
            shell.outputs = []
            outputs.append(shell.outputs)
            if "skip-execution" in step.tags:
                continue
            has_passed = shell.run_cell(step.code, store_history=True).success
            if not has_passed and "raises-exception" not in step.tags:
                return outputs, "\n".join([step.code, *map(text_of, shell.outputs)])
    return outputs, ""


def text_of(output: dict[str, Any]) -> str:
    """One output, for a terminal."""
    if "data" in output:
        return output["data"].get("text/markdown") or output["data"].get("text/plain", "")
    return output.get("text") or "\n".join(output["traceback"])


def play(steps: Sequence[Step], place: Path, given: Results, strict: bool) -> Played:
    """Run a page in the folder `place`. This uses up the process: see `processes.each`.

    Its checks can read the results that are `given`. If `strict`, a surprise there is an error.
    """
    start = time.perf_counter()
    sys.path.insert(0, str(place))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(place):
        for name, result in given.items():
            Path(folder, f"{name}.json").write_text(json.dumps(result), encoding="utf-8")
        os.environ.update(BOOK_RESULTS=folder, BOOK_STRICT=str(int(strict)))
        outputs, failure = _run(steps)
        found = claims.results(folder)
    results = {name: found[name] for name in sorted(found) if name not in given}
    return Played(outputs, results, failure, time.perf_counter() - start)

"""A kernel that is a copy of a loaded process behaves like one that Jupyter started afresh."""

import subprocess
import sys
import time

import psutil
import pytest

from hubs_and_bridges.build import execute, forking, kernels
from hubs_and_bridges.build.pages import Step

CELLS = [
    "import os, sys; print(1); display(2); print(3, file=sys.stderr); 4",
    "import beside; beside.VALUE, open('beside.py').read()",
    "os.chdir('below'); import deeper; os.chdir('..')",
    "import matplotlib.pyplot as plt; (line,) = plt.plot([1, 2]); plt.show(); line.get_lw()",
    "plt.plot([2, 1]);",
    "import pandas as pd; pd.DataFrame(0, [0], [f'column {i}' for i in range(25)])",
    "import multiprocessing; multiprocessing.set_start_method('spawn')",
    "import joblib; joblib.cpu_count(), os.environ['BOOK_STRICT']",
    "import asyncio\nawait asyncio.sleep(0, 'awaited')",
    "files = !echo listed\nfiles",
]


def played(*pages, folder):
    found = {}
    scripts = [kernels.Script(list(map(Step, page)), folder, {}, True) for page in pages]
    kernels.run(dict(enumerate(scripts)), found.__setitem__)
    assert not any(one.failure for one in found.values()), found
    return [found[number].outputs for number in range(len(pages))]


def test_the_outputs_are_those_of_a_usual_kernel(tmp_path, monkeypatch):
    (tmp_path / "below").mkdir()
    (tmp_path / "below/deeper.py").touch()
    (tmp_path / "beside.py").write_bytes(b"VALUE = 7")
    (tmp_path / "matplotlibrc").write_bytes(b"lines.linewidth: 9")
    (ours,) = played(CELLS, folder=tmp_path)
    monkeypatch.setattr(forking, "CAN_COPY", False)
    assert [ours] == played(CELLS, folder=tmp_path)
    assert "image/png" in ours[3][0].data and ours[3][1].data["text/plain"] == "9.0"


def test_pages_share_neither_changes_nor_random_numbers(tmp_path):
    page = ["import lib; print(hasattr(lib, 'mark')); lib.mark = 1", "import numpy"]
    outputs = played(*[[*page, "print(numpy.random.random())"]] * 3, folder=tmp_path)
    assert {marked[0].text for marked, _, _ in outputs} == {"False\n"}
    assert len({drawn[0].text for _, _, drawn in outputs}) == 3


def book(folder, **cells):
    first, *others = cells
    (folder / "_toc.yml").write_text(f"root: {first}\nchapters: {[{'file': n} for n in others]}")
    for name, cell in cells.items():
        (folder / f"{name}.md").write_text(f"```{{code-cell}}\n{cell}\n```\n")
    return folder


@pytest.mark.parametrize(
    ("code", "cause"), [("1 / 0", "ZeroDivisionError"), ("import os; os._exit(1)", "Kernel died")]
)
def test_a_page_that_fails_or_dies_is_named_and_stops_the_others(tmp_path, code, cause):
    with pytest.raises(execute.BuildError, match=f"(?s)bad.md failed.*{cause}"):
        execute.run(book(tmp_path, bad=code, endless="while True: pass"), set(), strict=True)


@pytest.mark.skipif(not forking.CAN_COPY, reason="Jupyter's own kernels see to this")
def test_a_build_that_is_killed_leaves_no_process_behind(tmp_path):
    book(tmp_path, endless="import os; os.system('touch started; sleep 300')")
    code = "from hubs_and_bridges.build.execute import *; run(Path(sys.argv[1]), (), strict=True)"
    with subprocess.Popen([sys.executable, "-c", code, tmp_path]) as build:
        while build.poll() is None and not (tmp_path / "started").exists():
            time.sleep(0.1)
        started = psutil.Process(build.pid).children(recursive=True)
        build.kill()
    _, left = psutil.wait_procs(started, timeout=10)
    left = [process for process in left if process.status() != psutil.STATUS_ZOMBIE]
    for process in left:
        process.kill()
    assert started and not left

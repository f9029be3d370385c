"""Pages run in processes of their own, and show what they would show in Jupyter."""

from functools import partial

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from hubs_and_bridges.build import execute, processes, shell
from hubs_and_bridges.build.pages import Step

CELLS = [
    Step("print(1, end=''); print('é'); display(2); print(3); 4"),
    Step("5;"),
    Step("_ + 1"),
    Step("from IPython.display import Markdown, clear_output\nMarkdown('*a*')"),
    Step("print('gone'); clear_output(); print('kept')"),
    Step("print('before'); 1 / 0", ("raises-exception",)),
    Step("1 / 0", ("skip-execution",)),
    Step("import sys; print('fault', file=sys.stderr)"),
    Step("import asyncio\nawait asyncio.sleep(0, 'awaited')"),
    Step("%%capture taken\nprint('quiet')"),
    Step("files = !echo listed\ntaken.stdout, files"),
    Step("import beside; beside.VALUE, open('beside.py').read()"),
    Step("def f(): return 1\nimport inspect; inspect.getsource(f), __name__"),
    Step("import matplotlib.pyplot as plt\nplt.plot([1, 2]); plt.show(); print('after')"),
    Step("%matplotlib inline\nplt.plot([2, 1]);"),
    Step("import pandas as pd; pd.DataFrame({'a': [1]})"),
    Step("shown = display('first', display_id=True)\nshown.update('second')"),
    Step("pd.DataFrame(0, [0], [f'column {i}' for i in range(25)])"),
]


def played(*pages, place):
    tasks = {i: partial(shell.play, page, place, {}, True) for i, page in enumerate(pages)}
    return [result for _, result in sorted(processes.each(tasks))]


def essence(outputs):
    """Without the tracebacks and counts, and with a stream's pieces joined."""
    found = []
    for output in outputs:
        kind = output["output_type"], output.get("name"), output.get("ename")
        if found and "text" in output and found[-1][0] == kind:
            found[-1][1] += output["text"]
        else:
            found.append([kind, output.get("text") or output.get("data")])
    return found


def test_the_outputs_are_those_of_a_jupyter_kernel(tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    (tmp_path / "beside.py").write_bytes(b"VALUE = 7")
    cells = [new_code_cell(step.code, metadata={"tags": list(step.tags)}) for step in CELLS]
    kernel = AsyncKernelManager(transport_encryption="auto")
    NotebookClient(new_notebook(cells=cells), kernel).execute(cwd=tmp_path, cleanup_kc=True)
    (ours,) = played(CELLS, place=tmp_path)
    assert not ours.failure
    for cell, outputs in zip(cells, ours.outputs, strict=True):
        assert essence(outputs) == essence(cell.outputs), cell.source
        cell.outputs = nbformat.from_dict(outputs)
    nbformat.validate(new_notebook(cells=cells))


def test_no_page_sees_what_another_has_changed(tmp_path):
    page = [Step("import lib; print(hasattr(lib, 'mark'), 'x' in dir()); x = lib.mark = 1")]
    shown = [one.outputs[0][0]["text"] for one in played(*[page] * 5, place=tmp_path)]
    assert shown == ["False False\n"] * 5


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("1 +", "SyntaxError"),
        ("%unknown", "`%unknown` not found"),
        ("input()", "EOFError"),
        ("raise SystemExit(3)", "SystemExit"),
    ],
)
def test_an_error_ends_the_page(tmp_path, code, cause):
    (one,) = played([Step(code), Step("open('reached', 'w')")], place=tmp_path)
    assert cause in one.failure and not (tmp_path / "reached").exists()


@pytest.mark.parametrize(
    ("code", "message"),
    [("1 / 0", "(?s)bad.md failed.*ZeroDivision"), ("import os; os._exit(1)", "died in .*bad.md")],
)
def test_a_page_that_fails_or_dies_is_named_and_stops_the_others(tmp_path, code, message):
    (tmp_path / "_toc.yml").write_bytes(b"root: bad\nchapters: [file: endless]")
    for name, cell in {"bad": code, "endless": "while True: pass"}.items():
        (tmp_path / f"{name}.md").write_bytes(f"```{{code-cell}}\n{cell}\n```\n".encode())
    with pytest.raises(execute.BuildError, match=message):
        execute.run(tmp_path, set(), strict=True)

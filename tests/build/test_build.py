"""Real builds of a small book, with the project's own configuration, lib and command."""

import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from lib._home import ROOT

pytestmark = pytest.mark.site

NO_SITE = "No new site was published."
PAGE = """\
---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {display_name: Python 3, name: python3}
---
# Page

```{code-cell}
from lib.book import claims

check = claims.Checker("NAME", {"A": 8})
```

There are {eval}`f"{6 * 7} *stars*"`.

```{code-cell}
check("NAME-size", 2)
```
"""
ENTRY = """\
NAME:
  parameters: {A: 8}
  claims:
    NAME-size:
      {source: rain, claim: c, measure: m, accept: [1, 3], why: w, verdict: reproduced, figure: f,
       because: b, band: [1.9, 2.1]}
"""


@pytest.fixture
def book(tmp_path):
    """A checkout whose book has two pages. Its name would be a pattern to a careless search."""
    book = tmp_path / "book [v2]"
    for folder in ("lib", "hubs_and_bridges", "_static"):
        shutil.copytree(ROOT / folder, book / folder)
    (book / "chapters").mkdir()
    (book / "data").mkdir()
    for file in [ROOT / "_config.yml", *ROOT.glob("chapters/*.bib")]:
        shutil.copy(file, book / file.relative_to(ROOT))
    (book / "notes.md").write_bytes(b"Not a page.")
    (book / "_toc.yml").write_bytes(
        b"format: jb-book\nroot: chapters/index\nchapters: [file: chapters/one, file: chapters/two]"
    )
    (book / "chapters/index.md").write_bytes(b"# Front\n\nSee [the card](claim-one-size).")
    for name in ("one", "two"):
        (book / f"chapters/{name}.md").write_bytes(PAGE.replace("NAME", name).encode())
    ledger = "controls: {}\n" + ENTRY.replace("NAME", "one") + ENTRY.replace("NAME", "two")
    (book / "data/claims.yml").write_bytes(ledger.encode())
    return book


def start(book, *words):
    code = f"from hubs_and_bridges.cli import main; exit(main({list(map(str, words))}))"
    return subprocess.Popen(
        [sys.executable, "-c", code],
        cwd=book,
        env={**os.environ, "BOOK_REPOSITORY": "", "PYTHONPATH": str(book)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A job in the background would otherwise ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def command(book, *words):
    process = start(book, *words)
    log, _ = process.communicate()
    return process.returncode, log


def text(path):
    return path.read_text(encoding="utf-8")


def edit(path, old, new):
    assert old in text(path)
    path.write_text(text(path).replace(old, new), encoding="utf-8")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_only_a_build_that_passes_is_published(book):
    status, log = command(book, "build", ".")
    assert status == 0 and "WARNING" not in log, log
    page = text(book / "_build/html/chapters/one.html")
    assert "There are 42 *stars*." in page and 'id="claim-one-size"' in page
    assert "Strict build" in page and "preview" not in page
    site, source = contents(book / "_build/html"), book / "chapters/one.md"
    for old, new, message in [
        ('size", 2)', 'size", 2 / 0)', "ZeroDivisionError"),
        ('size", 2)', 'size", 4)', "is not reproduced"),
        ('size", 2)', 'size", 2.5)', "is outside [1.9, 2.1]"),
        ('check("one-size", 2)', "2", "no chapter checked: one-size"),
        ("There are", "[](nowhere) are", "nowhere"),
    ]:
        good = source.read_bytes()
        edit(source, old, new)
        status, log = command(book, "build", ".")
        assert status == 1 and message in log and NO_SITE in log, log
        assert contents(book / "_build/html") == site
        source.write_bytes(good)


def test_one_ctrl_c_stops_the_build_and_its_pages(book):
    (book / "_build/html").mkdir(parents=True)
    (book / "_build/html/CNAME").write_bytes(b"example.org")
    site = contents(book / "_build/html")
    endless = (
        "from tqdm import tqdm\ntqdm(disable=True)  # which makes a lock\n"
        'open("started", "w").close()\nsum(range(10**15))  # which no signal interrupts'
    )
    for name in ("one", "two"):
        edit(book / f"chapters/{name}.md", f'check("{name}-size", 2)', endless)
    with start(book, "build", ".") as build:
        while build.poll() is None and not (book / "chapters/started").exists():
            time.sleep(0.1)
        running = psutil.Process(build.pid).children(recursive=True)
        build.send_signal(signal.SIGINT)
        try:
            log, _ = build.communicate(timeout=10)
        finally:
            _, left = psutil.wait_procs(running, timeout=3)
            for process in [build, *left]:
                process.kill()
    assert running and not left and contents(book / "_build/html") == site
    assert (build.returncode, log) == (130, f"hubs-and-bridges: Interrupted.\n{NO_SITE}\n")


def test_a_preview_shows_an_edit_and_a_build_runs_everything(book):
    assert command(book, "build", ".")[1].count("Ran ") == 2
    edit(book / "chapters/one.md", "There are", "We count")
    edit(book / "chapters/two.md", "6 * 7", "6 * 9")
    status, log = command(book, "preview", ".")
    assert status == 0 and log.count("Ran ") == 1, log
    assert "We count 42" in text(book / "_build/preview/chapters/one.html")
    assert "has not been verified" in text(book / "_build/preview/chapters/one.html")
    assert "There are 54" in text(book / "_build/preview/chapters/two.html")
    assert "There are 42" in text(book / "_build/html/chapters/two.html")
    edit(book / "data/claims.yml", "claim: c", "claim: Reworded")
    command(book, "preview", ".")
    assert "Reworded" in text(book / "_build/preview/chapters/one.html")
    assert command(book, "build", ".")[1].count("Ran ") == 2


def test_only_a_readers_edited_pages_are_relaxed(book):
    copy = book / "mine/chapters/one.md"
    copy.parent.mkdir(parents=True)
    copy.write_bytes((book / "chapters/one.md").read_bytes())
    edit(copy, '"A": 8', '"A": 9')
    status, log = command(book, "build", "mine")
    assert status == 0 and "Keeping your" in log and '"A": 9' in text(copy), log
    assert "You changed A" in text(book / "mine/_build/html/chapters/one.html")
    assert "not verified: chapters/one.md" in text(book / "mine/_build/html/chapters/two.html")
    edit(book / "chapters/two.md", 'size", 2)', 'size", 4)')  # as an upgrade would
    status, log = command(book, "build", "mine")
    assert status == 1 and "two-size' is not reproduced" in log, log


def test_a_released_folder_builds_with_its_own_settings_and_contents(book, released):
    edit(released / "_config.yml", "title: Hubs and Bridges", "title: My course")
    edit(released / "_toc.yml", "chapters/hubs/closure", "chapters/one")
    mine = {name: text(released / name) for name in ("_config.yml", "_toc.yml")}
    assert "lib.book.sphinx" in mine["_config.yml"] and "hubs/tails" in mine["_toc.yml"]
    tails = released / "chapters/hubs/tails.md"
    api = "```{eval-rst}\n.. autoclass:: lib.rain.pooling.Pooled\n```\n\nThere are"
    edit(book / "chapters/one.md", "There are", api)
    status, log = command(book, "build", released)
    assert status == 0 and "Saved chapters" in log and not tails.exists(), log
    assert "py:class" not in log, log
    assert all(text(released / name) == mine[name] for name in mine)
    assert "My course" in text(released / "_build/html/chapters/one.html")

    tails.parent.mkdir(exist_ok=True)
    tails.write_text(PAGE.replace("from lib.book import claims", "import gone"), encoding="utf-8")
    status, log = command(book, "build", released)
    assert status == 1 and f"You have edited {tails}" in log and "“Saved chapters”" in log, log

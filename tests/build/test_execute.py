"""Nothing that a preview reuses can be stale. The kernel is a stand-in that counts its runs."""

from types import SimpleNamespace

import pytest

from hubs_and_bridges.build import execute, kernels, pages

PAGE = "# Page\n\n```{code-cell}\nx = 1\n```\n\nIt is {eval}`x`.\n"


@pytest.fixture
def book(tmp_path, monkeypatch):
    files = {
        "book/_toc.yml": "root: chapters/card\nchapters: [file: chapters/page]",
        "book/chapters/page.md": PAGE,
        "book/chapters/card.md": "```{code-cell}\nclaims.scorecard()\n```\n",
        "lib/deep/model.py": "a = 1",
        "hubs_and_bridges/summary/figure.py": "a = 1",
        "data/table.csv": "1",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    state = SimpleNamespace(root=tmp_path, ran=[], fails=False, meanwhile=lambda: None)
    state.package = SimpleNamespace(name="numpy", version="2")

    def play(page, steps):
        if state.fails:
            return kernels.Played([], {}, failure="failed")
        state.meanwhile()
        state.ran.append(page.stem)
        output = {"output_type": "display_data", "data": {"text/plain": "one"}, "metadata": {}}
        results = {"claim": {"code": steps[0].code}} if page.stem == "page" else {}
        return kernels.Played([[output] for _ in steps], results)

    def play_all(scripts, ended):
        for page, script in scripts.items():
            ended(page, play(page, script.steps))

    def run(reuse=True):
        state.ran = []
        execute.run(tmp_path / "book", set(), strict=not reuse)
        return state.ran

    monkeypatch.setattr(kernels, "run", play_all)
    monkeypatch.setattr(execute, "PACKAGES", tmp_path)
    monkeypatch.setattr(execute, "DATA", tmp_path / "data")
    monkeypatch.setattr(execute.metadata, "distributions", lambda: [state.package])
    state.run = run
    assert run() == ["page", "card"]  # the scorecard comes last, wherever it is listed
    return state


@pytest.mark.parametrize(
    ("file", "text", "again"),
    [
        ("book/chapters/page.md", PAGE.replace("It is", "We get"), []),
        ("lib/__pycache__/model.pyc", "compiled", []),
        ("book/chapters/page.md", PAGE.replace("`x`", "`x + 1`"), ["page"]),
        ("book/chapters/page.md", PAGE.replace("x = 1", ":tags: [skip]\nx = 1"), ["page"]),
        ("book/chapters/page.md", PAGE.replace("x = 1", "x = 2"), ["page", "card"]),
        ("lib/deep/model.py", "a = 2", ["page", "card"]),
        ("hubs_and_bridges/summary/figure.py", "a = 2", ["page", "card"]),
        ("lib/new.py", "", ["page", "card"]),
        ("data/table.csv", "2", ["page", "card"]),
        ("data/table.csv", None, ["page", "card"]),
        ("book/chapters/upload/contacts.csv", "a,b", ["page", "card"]),
        ("book/contacts.csv", "a,b", ["page", "card"]),
    ],
)
def test_what_an_edit_runs_again(book, file, text, again):
    path = book.root / file
    path.parent.mkdir(exist_ok=True)
    path.unlink() if text is None else path.write_bytes(text.encode())
    assert book.run() == again
    assert book.run() == []


def test_a_new_version_of_any_package_runs_everything(book):
    book.package.version = "3"
    assert book.run() == ["page", "card"]


def test_results_made_while_lib_was_being_edited_are_not_reused(book):
    model = book.root / "lib/deep/model.py"
    book.meanwhile = lambda: model.write_bytes(b"a = 2")
    book.run(reuse=False)
    model.write_bytes(b"a = 1")
    assert book.run() == ["page", "card"]


def test_a_build_reuses_nothing(book):
    assert book.run(reuse=False) == ["page", "card"]


def test_a_failure_is_not_remembered_as_a_result(book):
    (book.root / "book/chapters/page.md").write_bytes(PAGE.replace("x = 1", "1 / 0").encode())
    book.fails = True
    for _ in range(2):
        with pytest.raises(execute.BuildError):
            book.run()


def test_reused_results_go_into_the_new_prose(book):
    (book.root / "book/chapters/page.md").write_bytes(PAGE.replace("It is", "We get").encode())
    book.run()
    done = (book.root / "book" / pages.WORK / "executed/chapters/page.md.json").read_text(
        encoding="utf-8"
    )
    assert pages.read(done).cells[-1].source == "We get one."

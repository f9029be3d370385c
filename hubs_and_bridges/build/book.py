"""Build the book: run its pages, typeset them, and publish the result only whole and passed."""

import datetime
import html
import shutil
import subprocess
from collections.abc import Collection
from importlib import metadata
from pathlib import Path

from hubs_and_bridges.build import execute, pages, slides
from hubs_and_bridges.build.execute import BuildError
from hubs_and_bridges.build.folder import unpack
from hubs_and_bridges.build.kernels import Results
from hubs_and_bridges.build.publish import publish, require_room
from hubs_and_bridges.build.sphinx import BANNER, DRAFT, typeset
from hubs_and_bridges.build.written import Written
from lib.book import entries

PDF = "hubs-and-bridges.pdf"


def _verify(folder: Path, edited: Collection[Path]) -> Results:
    """Run every page afresh. Each claim must be checked, unless its page is edited or left out."""
    shutil.rmtree(folder / pages.WORK, ignore_errors=True)
    if edited:
        print("Edited pages get a notice where they differ from the ledger. The others must pass.")
    results = execute.run(folder, edited, strict=True)
    excused = {path.stem for path in edited}
    claims = [claim for claim in entries.ledger().values() if claim.chapter not in excused]
    if folder / "_toc.yml" in edited:
        listed = {page.stem for page in pages.in_order(folder)}
        claims = [claim for claim in claims if claim.chapter in listed]
    if unchecked := ", ".join(claim.id for claim in claims if claim.id not in results):
        raise BuildError(f"Claims in the ledger that no chapter checked: {unchecked}")
    return results


def _stamp(folder: Path, edited: Collection[Path]) -> str:
    built = f"Version {metadata.version('hubs-and-bridges')}, built on {datetime.date.today()}."
    if names := ", ".join(sorted(path.relative_to(folder).as_posix() for path in edited)):
        return f"{built} Not a strict build. Edited, and so not verified: {names}."
    return f"{built} Strict build: every claim was checked, and agreed with the ledger."


def _site(folder: Path, results: Results, *, strict: bool) -> dict[str, bytes]:
    """The files of the site, by name, typeset from the executed pages."""
    site = typeset(folder, "html", strict=strict)
    slides.build(folder, site, results, strict=strict)
    files = filter(Path.is_file, site.rglob("*"))
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


def build(folder: Path) -> Path:
    """Run every page, and return the site's front page. Only a reader's edits are not strict."""
    target = folder / "_build/html"
    require_room(target, "index.html")
    edited = unpack(folder)
    files = _site(folder, _verify(folder, edited), strict=not edited)
    stamp = _stamp(folder, edited)
    for name in [name for name in files if name.endswith(".html")]:
        page = files[name] if edited else files[name].replace(BANNER.encode(), b"")
        files[name] = page.replace(DRAFT.encode(), html.escape(stamp).encode())
    publish(files, target)
    print(stamp)
    return target / "index.html"


def build_pdf(folder: Path) -> Path:
    """Run every page, as for the site, and return the PDF."""
    target = folder / "_build/latex"
    require_room(target, PDF)
    edited = unpack(folder)
    _verify(folder, edited)
    sources = typeset(folder, "latex", strict=not edited, today=_stamp(folder, edited))
    if subprocess.call(["make", "LATEXMKOPTS=-silent"], cwd=sources):
        raise BuildError(f"LaTeX reported the faults above. Its files are in {sources}.")
    publish({PDF: (sources / PDF).read_bytes()}, target)
    return target / PDF


def draft(folder: Path) -> dict[str, bytes]:
    """Run only the pages whose results could have changed, and return the site's files."""
    results = execute.run(folder, unpack(folder), strict=False)
    for name, result in results.items():
        if result["notice"]:
            print(f"{name}: {result['notice']}")
    return _site(folder, results, strict=False)


def preview(folder: Path) -> Path:
    """Write a draft of the site, and return its front page."""
    target = folder / "_build/preview"
    require_room(target, "index.html")
    publish(draft(folder), target)
    return target / "index.html"


def clean(folder: Path) -> None:
    """Delete what builds have written in ``_build``, and nothing else."""
    shutil.rmtree(folder / pages.WORK, ignore_errors=True)
    for name in ("html", "preview", "latex"):
        written = Written(folder / "_build" / name)
        if written.checksums:
            written.update({})

"""Typeset the pages that `execute` has run: the call to Sphinx, and the extension that it loads."""

import gc
import glob
from pathlib import Path
from typing import Any

from jupyter_book.config import get_final_config
from jupyter_book.sphinx import build_sphinx
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from hubs_and_bridges.build import pages
from hubs_and_bridges.build.execute import BuildError

#: Every page says this, until a build that has passed puts its stamp there.
DRAFT = "This is a preview, and has not been verified."
BANNER = f'<p class="stamp banner">{DRAFT}</p>'
#: The extensions that a ``_config.yml`` names if it is from a version before 0.3.0.
MOVED = {"lib.book.sphinx": __name__, "lib.book.pdf": "hubs_and_bridges.build.pdf"}


def typeset(folder: Path, builder: str, *, strict: bool, **settings: Any) -> Path:
    """Run one of Sphinx's builders, and return its folder. If `strict`, a warning is a failure."""
    target, file = folder / pages.WORK / builder, folder / "_config.yml"
    config, _ = get_final_config(user_yaml=file, cli_config={"latex_individualpages": False})
    overrides = {
        "extensions": [MOVED.get(name, name) for name in config["extensions"]],
        "external_toc_path": (folder / "_toc.yml").as_posix(),
        "latex_individualpages": False,
        "nitpicky": True,
    }
    if config["external_toc_exclude_missing"]:  # whose own search fails in a folder like "a [2]"
        names = [page.relative_to(folder).as_posix() for page in pages.in_order(folder)]
        overrides["include_patterns"] = list(map(glob.escape, names))
        overrides["external_toc_exclude_missing"] = False
    gc.disable()  # or Sphinx spends a quarter of its time in search of garbage
    status = build_sphinx(
        folder,
        target,
        doctreedir=target.with_name(f"{builder}-doctrees"),
        noconfig=True,
        path_config=file,
        confoverrides=overrides | settings,
        builder=builder,
        warningiserror=strict,
        keep_going=True,
        quiet=True,
    )
    gc.enable()
    if isinstance(status, KeyboardInterrupt):
        raise status
    if status != 0:
        raise BuildError("Sphinx reported the faults above.")
    return target


def _executed(app: Sphinx, page: str) -> Path:
    return Path(app.srcdir, pages.WORK, "executed", f"{app.env.doc2path(page, base=False)}.json")


def _configure(app: Sphinx, config: Any) -> None:
    """These settings hold whatever a reader's ``_config.yml`` says."""
    if not Path(app.srcdir, pages.WORK).is_dir():
        raise ExtensionError("Build this book with: hubs-and-bridges build DIR")
    config.copybutton_exclude = ".linenos, .gp, .go, .gt, .gr"  # an example's prompts and results
    config.nb_execution_mode = "off"
    config.nb_custom_formats = {".md": ["hubs_and_bridges.build.pages.read", {}]}
    config.napoleon_use_ivar = config.napoleon_use_param = config.napoleon_use_rtype = False
    config.napoleon_attr_annotations = False
    config.napoleon_custom_sections = [("Attributes", "params_style")]  # as docstrings expect
    footer = config.html_theme_options.get("extra_footer", "")
    config.html_theme_options["extra_footer"] = f'{footer}<p class="stamp">{DRAFT}</p>'


def _read_executed(app: Sphinx, page: str, source: list[str]) -> None:
    if _executed(app, page).exists():
        source[0] = _executed(app, page).read_text(encoding="utf-8")
        app.env.note_dependency(str(_executed(app, page)))


def _show_banner(app: Sphinx, page: str, template: str, context: dict, doctree: Any) -> None:
    if "body" in context:
        context["body"] = BANNER + context["body"]


def _drop_thebe(app: Sphinx, page: str, template: str, context: dict, doctree: Any) -> None:
    """Jupyter Book always adds this unused script, twice, which is an error in the browser."""
    scripts = context.get("script_files", [])
    scripts[:] = [s for s in scripts if "thebe" not in f"{s.filename}{s.attributes}".lower()]


def _skip_tuple_fields(app: Sphinx, kind: str, name: str, member: Any, *_: Any) -> bool | None:
    """Their docstring is only their position. The signature already lists them."""
    return str(member.__doc__).startswith("Alias for field number") or None


def setup(app: Sphinx) -> dict[str, bool]:
    """Connect the hooks."""
    app.setup_extension("hubs_and_bridges.export")
    app.setup_extension("hubs_and_bridges.build.site")
    app.connect("config-inited", _configure, priority=100)
    app.connect("source-read", _read_executed)
    app.connect("html-page-context", _show_banner)
    app.connect("html-page-context", _drop_thebe, priority=900)
    app.connect("autodoc-skip-member", _skip_tuple_fields)
    return {"parallel_read_safe": True, "parallel_write_safe": True}

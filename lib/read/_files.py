"""From a path to text."""

import bz2
import gzip
import lzma
import os
import re
import shutil
import tempfile
import unicodedata
from compression import zstd
from pathlib import Path
from typing import Any, TypeIs

import pandas as pd

from lib import _checks

type FilePath = str | os.PathLike
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open, ".zst": zstd.open}


def is_path(value: Any) -> TypeIs[FilePath]:
    """Whether a value is a `FilePath`."""
    return isinstance(value, str | os.PathLike)


def extension(path: FilePath) -> str:
    """The ending that names a file's format, before any that name its compression."""
    if not is_path(path):
        raise ValueError(f"path is a {type(path).__name__}: must be the path of a file")
    return Path(re.sub(r"(\.(tar|gz|bz2|xz|zip|zst))+$", "", str(path).lower())).suffix


def load(path: FilePath, encoding: str, sheet: str | None = None) -> str:
    """The text of a file, compressed or not. A workbook's sheet is written out with commas."""
    is_workbook = extension(path) in WORKBOOKS
    file = Path(path).expanduser()
    file.open("rb").close()  # so that a missing file gets the system's own error
    try:
        text = _sheet_text(file, sheet) if is_workbook else _file_text(file, encoding)
    except UnicodeError as error:
        raise ValueError(
            f"{path} is not text in encoding={encoding!r} ({error}). Give its encoding, such as "
            "'cp1252' or 'utf-16', or save it as UTF-8"
        ) from None
    except Exception as error:  # each kind of archive has errors of its own
        raise ValueError(f"{path} cannot be read: {error}") from error
    if "\0" in text:
        raise ValueError(f"{path} holds NUL bytes: it must be text in encoding={encoding!r}")
    return unicodedata.normalize("NFC", text)  # é has two spellings, which look the same


def _file_text(file: Path, encoding: str) -> str:
    if file.suffix == ".zip" or ".tar" in file.suffixes:
        with tempfile.TemporaryDirectory() as folder:
            shutil.unpack_archive(file, folder)
            members = [member for member in Path(folder).rglob("[!.]*") if member.is_file()]
            if len(members) != 1:
                raise ValueError(f"it holds {len(members)} files. Unpack the one that you want")
            return members[0].read_text(encoding)
    with OPENERS.get(file.suffix.lower(), open)(file, "rt", encoding=encoding) as opened:
        return opened.read()


def _sheet_text(file: Path, sheet: str | None) -> str:
    sheets = pd.read_excel(
        file, None, header=None, dtype=object, na_filter=False, engine="calamine"
    )
    filled = [name for name, cells in sheets.items() if len(cells)] or list(sheets)
    if sheet is None and len(filled) == 1:
        sheet = filled[0]
    if sheet not in filled:
        raise ValueError(f"it has the sheets {_checks.some(filled)}. Pass one as sheet=")
    return sheets[sheet].to_csv(header=False, index=False, lineterminator="\n")

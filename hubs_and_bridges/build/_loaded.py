"""Importing this loads what most pages need. `forking` then makes kernels of the process."""

import contextlib
import gc
import importlib
import os
import signal

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, whose end is ours too

from hubs_and_bridges.build.forking import ONE_CORE  # noqa: E402

LIBRARIES = ["ipykernel.kernelapp", "ipykernel.debugger", "scipy.stats", "sklearn.neighbors"]
OURS = ["lib.atn", "lib.book.show", "lib.plot"]

os.environ.update(ONE_CORE, PYDEVD_DISABLE_FILE_VALIDATION="1")  # a notice of the debugger
os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
for name in LIBRARIES + OURS:
    with contextlib.suppress(Exception):  # the first page that needs it will show the error
        importlib.import_module(name)
importlib.import_module("numba").njit(lambda: 0)()  # its first call loads most of it
gc.freeze()  # or each kernel would search all this for garbage

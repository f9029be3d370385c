"""Importing this loads what most pages need. That takes longer than many pages take to run."""

import gc
import importlib
import signal

from hubs_and_bridges.build import processes

LIBRARIES = ["networkx", "scipy.stats", "sklearn.neighbors", "matplotlib_inline.backend_inline"]
OURS = ["lib.atn", "lib.book.show", "lib.plot", "hubs_and_bridges.build.shell"]

signal.signal(signal.SIGINT, signal.SIG_DFL)  # the command reports a Ctrl-C, so end in silence
processes.use_one_core()
for name in LIBRARIES + OURS:
    importlib.import_module(name)
importlib.import_module("numba").njit(lambda: 0)()  # its first call loads most of it
gc.freeze()  # or each process would search all this for garbage

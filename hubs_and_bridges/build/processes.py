"""A fresh process for each page, one a core, without loading the libraries for each.

On Linux, Python starts such processes as copies of one server, which imports `_loaded` once.
Elsewhere each starts from nothing.
"""

import multiprocessing
import os
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed

MOST = 4  # each may need a gigabyte
LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "LOKY_MAX_CPU_COUNT")


def use_one_core() -> None:
    """Keep this process from starting threads or workers. NumPy must not be loaded yet."""
    os.environ.update(dict.fromkeys(LIMITS, "1"))


def start_loading() -> None:
    """Start the server, if there is to be one and it is not running. This does not wait for it."""
    if multiprocessing.get_start_method() == "forkserver":
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([f"{__package__}._loaded"])
        forkserver.ensure_running()


def count() -> int:
    """How many processes run at a time."""
    import joblib  # which knows a container's share of the cores, but loads NumPy

    return min(joblib.cpu_count(), MOST)


def each[K, T](tasks: Mapping[K, Callable[[], T]]) -> Generator[tuple[K, T]]:
    """Do the tasks, and yield each one's key and result as it ends. Closing this stops them all."""
    start_loading()
    context = multiprocessing.get_context()
    pool = ProcessPoolExecutor(count(), context, use_one_core, max_tasks_per_child=1)
    try:
        keys = {pool.submit(task): key for key, task in tasks.items()}
        for future in as_completed(keys):
            yield keys[future], future.result()
    finally:
        pool.kill_workers()

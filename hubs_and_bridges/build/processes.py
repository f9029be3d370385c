"""A fresh process for each page, one a core, without loading the libraries for each.

On Linux, Python starts such processes as copies of one server, which imports `_loaded` once.
"""

import multiprocessing
import os
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed

import joblib

MOST = 4  # each may need a gigabyte
ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "LOKY_MAX_CPU_COUNT"], "1"
)


def count() -> int:
    """How many processes run at a time."""
    return min(joblib.cpu_count(), MOST)


def each[K, T](tasks: Mapping[K, Callable[[], T]]) -> Generator[tuple[K, T]]:
    """Do the tasks, and yield each one's key and result as it ends. Closing this stops them all."""
    context = multiprocessing.get_context()
    context.set_forkserver_preload([f"{__package__}._loaded"])
    pool = ProcessPoolExecutor(count(), context, max_tasks_per_child=1)
    usual = dict(os.environ)
    os.environ.update(ONE_THREAD)
    try:
        keys = {pool.submit(task): key for key, task in tasks.items()}
        for future in as_completed(keys):
            yield keys[future], future.result()
    finally:
        pool.kill_workers()
        os.environ.clear()
        os.environ.update(usual)

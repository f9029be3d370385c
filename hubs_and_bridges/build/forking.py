"""Start Jupyter kernels as copies of one process, which has loaded the libraries for them all.

That takes longer than many pages take to run. Where Python does not copy processes by default,
as on macOS and Windows, Jupyter starts each kernel in its usual way.
"""

import multiprocessing
import os
import signal
import threading
from typing import Any

from jupyter_client import AsyncKernelManager
from jupyter_client.provisioning import LocalProvisioner

CAN_COPY = multiprocessing.get_start_method() == "forkserver"
ONE_CORE = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "LOKY_MAX_CPU_COUNT"], "1"
)


def start_loading() -> None:
    """Have the original import `_loaded`, unless it has. This does not wait for it."""
    if CAN_COPY:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([f"{__package__}._loaded"])
        forkserver.ensure_running()


def manager() -> AsyncKernelManager:
    """A manager of one kernel, which is still to be started."""
    new = AsyncKernelManager(transport_encryption="auto")
    if CAN_COPY:
        new.provisioner = _Copier(kernel_spec=new.kernel_spec, parent=new)
    return new


class _Copier(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> Any:
        start_loading()
        arguments = cmd[cmd.index("-f") :]  # what follows "python -m ipykernel_launcher"
        copy: Any = _Copy(target=_serve, args=(arguments, options["cwd"], options["env"]))
        copy.start()
        self.process, self.pid, self.pgid = copy, copy.pid, copy.pid
        return self.connection_info


class _Copy(multiprocessing.Process):
    """It has what Jupyter needs of a ``subprocess.Popen``."""

    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        return self.exitcode

    wait = poll  # which Jupyter calls only once the process has ended

    def send_signal(self, number: int) -> None:
        """Jupyter comes to this only if there is no process group: not yet, or no longer."""
        self.kill()


def _serve(arguments: list[str], folder: str, variables: dict[str, str]) -> None:
    """Become a kernel, as if the libraries had been imported only now, and here."""
    import matplotlib
    import numpy as np
    import pandas as pd
    from ipykernel.kernelapp import launch_new_instance
    from tqdm import tqdm

    os.setsid()  # so that it can be stopped with all that it starts
    os.chdir(folder)
    os.environ.update(variables)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    multiprocessing.set_start_method(None, force=True)
    tqdm.set_lock(threading.RLock())  # its own is a semaphore, which a stopped kernel would leak
    matplotlib.rc_file(matplotlib.matplotlib_fname())
    np.random.seed()  # noqa: NPY002
    pd.options.display.max_columns = 20  # its choice in a notebook
    launch_new_instance(arguments, parent_handle=os.getppid())


def _end_with_parent() -> None:
    multiprocessing.parent_process().join()  # type: ignore[union-attr]
    os.killpg(0, signal.SIGKILL)

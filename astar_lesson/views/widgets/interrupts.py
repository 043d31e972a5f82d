"""Letting Interrupt reach the work that a control starts."""

import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import Any

from IPython.core.getipython import get_ipython


def interruptibly(action: Callable[[], None]) -> None:
    """Run `action` in the main thread, the only one that a signal can stop, and wait for it.

    JupyterLab 4.4 to 4.6 has ipykernel 7 handle widgets in another thread, a "subshell".
    """
    if not threading.current_thread().name.startswith("subshell"):
        return action()
    done: Future[None] = Future()

    def run() -> None:
        idle = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            action()
            done.set_result(None)
        except BaseException as error:
            done.set_exception(error)
        finally:
            signal.signal(signal.SIGINT, idle)

    shell: Any = get_ipython()
    shell.kernel.io_loop.add_callback(copy_context().run, run)
    return done.result()

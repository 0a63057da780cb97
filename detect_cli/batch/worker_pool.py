"""Local worker processes for batches of small images, whose time is mostly under the GIL.

Each thread of the batch gets one process, with which it exchanges pickles over pipes. Unlike a
`multiprocessing` pool, such a process ends with the command however that is killed.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
lazy import pickle
lazy import subprocess

from detect_cli.structures.results import ImageResult, ImageSource
lazy from detect_cli.batch.worker_task import WorkerTask

# A process takes about 0.4 s and 100 MB to start, and saves a few milliseconds an image, so a
# thread starts one only after START_AFTER_IMAGE_COUNT images of under MAX_SMALL_IMAGE_SECONDS.
START_AFTER_IMAGE_COUNT = 200
MAX_SMALL_IMAGE_SECONDS = 0.1


class _ThreadState(threading.local):
    small_image_count = 0
    worker: Any = None


class WorkerPool:
    """Processes images on the calling threads, and later in their worker processes.

    Args:
        process_locally: Processes an image in this process.
        create_task: Returns the equivalent task for a worker.
    """

    def __init__(
        self,
        process_locally: Callable[[ImageSource], ImageResult],
        create_task: Callable[[], WorkerTask],
    ) -> None:
        self._process_locally = process_locally
        self._create_task = create_task
        self._thread_state = _ThreadState()
        self._workers: list[subprocess.Popen[bytes]] = []
        # A frozen program has no interpreter to start.
        self._uses_workers = not getattr(sys, "frozen", False)

    def process_image(self, source: ImageSource) -> ImageResult:
        """Return the result of `source`. It does not depend on which process computes it."""
        state = self._thread_state
        if self._uses_workers:
            # Any failure, such as a full disk or a killed worker, recurs or passes in this process.
            try:
                if state.worker is None and state.small_image_count >= START_AFTER_IMAGE_COUNT:
                    state.worker = self._start_worker()
                if state.worker is not None:
                    _send_message(state.worker.stdin, source)
                    return pickle.load(state.worker.stdout)
            except OSError, EOFError, pickle.UnpicklingError:
                self._uses_workers = False

        start_time = time.perf_counter()
        result = self._process_locally(source)
        elapsed_seconds = time.perf_counter() - start_time
        if elapsed_seconds < MAX_SMALL_IMAGE_SECONDS:
            state.small_image_count += 1
        return result

    def close(self) -> None:
        """Stop all workers without waiting for their current images."""
        self._uses_workers = False
        for worker in self._workers:
            worker.kill()
            with suppress(OSError), worker:  # closes the pipes and reaps the process
                pass

    def _start_worker(self) -> subprocess.Popen[bytes]:
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._workers.append(worker)
        _send_message(worker.stdin, self._create_task())
        return worker


def _send_message(pipe: Any, message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve_requests() -> None:
    """Read a task from standard input, then answer each image until the input ends."""
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library's output must not corrupt them
    task = pickle.load(sys.stdin.buffer)
    with suppress(EOFError):
        while True:
            [result] = task([pickle.load(sys.stdin.buffer)])
            _send_message(results, result)


if __name__ == "__main__":
    _serve_requests()

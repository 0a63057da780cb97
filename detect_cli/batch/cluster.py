"""Running a batch on a Dask cluster whose workers see the same paths."""

import logging
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import batched

from detect_cli.batch.worker_task import WorkerTask
from detect_cli.errors import DetectError
from detect_cli.structures.results import ImageResult, ImageSource
from detect_cli.utils.parallel import call_interruptibly, map_in_order

# A task costs the scheduler about as much time as a small image costs a worker.
_IMAGES_PER_TASK = 8
_PENDING_TASKS_PER_THREAD = 4
_MIN_PENDING_TASKS = 256  # leaves work for workers that join later
_CLOSE_TIMEOUT_SECONDS = 0.5

_logger = logging.getLogger("detect_cli")


def map_on_cluster(
    address: str, task: WorkerTask, sources: Iterable[ImageSource]
) -> Iterator[ImageResult]:
    """Yield the result of each of `sources`, in order.

    Args:
        address: The Dask scheduler.
        task: The work that each worker does.
        sources: The images.

    Raises:
        DetectError: Dask is not installed, or the cluster is unreachable or fails.
    """
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm import CommClosedError
    except ImportError as error:
        raise DetectError("--scheduler requires Dask: install 'detect-cli[dask]'") from error
    try:
        client = call_interruptibly(Client, address, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise DetectError(f"cannot connect to a Dask scheduler at {address}: {error}") from error

    chunks = batched(sources, _IMAGES_PER_TASK, strict=False)
    try:
        thread_count = sum(call_interruptibly(client.nthreads).values())
        if not thread_count:
            _logger.info("Waiting for a worker to join %s", address)
        max_pending = max(_PENDING_TASKS_PER_THREAD * thread_count, _MIN_PENDING_TASKS)
        for results in map_in_order(client.get_executor(pure=False), task, chunks, max_pending):
            yield from results
    except (CancelledError, ClosedClientError, CommClosedError, KilledWorker) as error:
        raise DetectError(f"the cluster at {address} failed: {error!r}") from error
    finally:
        with suppress(TimeoutError):  # an unresponsive scheduler must not delay Ctrl-C
            client.close(timeout=_CLOSE_TIMEOUT_SECONDS)

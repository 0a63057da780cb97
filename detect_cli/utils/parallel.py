"""Ordered parallel maps, and calls that Ctrl-C can interrupt.

Python handles signals only on the main thread, and not during a call into compiled code. So an
interruptible function runs its work on other threads while the caller waits.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import Any

# Enough to keep the other threads busy while one slow item blocks the head of the queue.
_PENDING_ITEMS_PER_THREAD = 64
# On Windows, Ctrl-C does not interrupt a blocking wait.
_POLL_INTERVAL_SECONDS = 0.1


def get_cpu_count() -> int:
    """Return the number of cores that this process may use."""
    return os.process_cpu_count() or 1


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], thread_count: int
) -> Iterator[Result]:
    """Yield `function(item)` in order, a few items ahead. No call outlives the iteration.

    If `thread_count` is at most 1, the calls run on the caller's thread.
    """
    if thread_count <= 1:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(thread_count) as executor:
        yield from executor.map(function, items, buffersize=8 * thread_count)


def map_interruptibly[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], thread_count: int
) -> Iterator[Result]:
    """Yield `function(item)` for a stream of `items`, in order. Ctrl-C waits for no running call.

    If `thread_count` is 1, no item is read before its result is requested.

    >>> list(map_interruptibly(abs, [-1, 2, -3], thread_count=2))
    [1, 2, 3]
    """
    executor = ThreadPoolExecutor(thread_count)
    try:
        if thread_count == 1:
            for item in items:
                yield _wait_for_result(executor.submit(function, item))
        else:
            max_pending = _PENDING_ITEMS_PER_THREAD * thread_count
            yield from map_in_order(executor, function, items, max_pending)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


def map_in_order[Item, Result](
    executor: Executor, function: Callable[[Item], Result], items: Iterable[Item], max_pending: int
) -> Iterator[Result]:
    """Yield `function(item)` for a stream of `items`, in order and interruptibly.

    Unlike `executor.map`, it reads `items` on a separate thread, so that a blocking input never
    delays a finished result.

    Args:
        executor: Runs the calls, on threads or on a cluster.
        function: Called with each item.
        items: May be unbounded. An exception from it is raised after the preceding results.
        max_pending: Approximate limit on the items that are submitted but not yet yielded.
    """
    pending: Queue[Future[Result] | BaseException | None] = Queue(max_pending)
    closed = Event()

    def submit_items() -> None:
        try:
            for item in items:
                pending.put(executor.submit(function, item))
                if closed.is_set():
                    return
            pending.put(None)
        except BaseException as error:
            pending.put(error)

    Thread(target=submit_items, daemon=True).start()
    try:
        while (head := _poll_until_ready(pending.get)) is not None:
            if isinstance(head, BaseException):
                raise head
            yield _wait_for_result(head)
    finally:
        closed.set()
        with suppress(Empty):
            pending.get_nowait()  # unblocks `submit_items` if the queue is full


def call_interruptibly[Result](
    function: Callable[..., Result], *args: Any, **kwargs: Any
) -> Result:
    """Return `function(*args, **kwargs)`, computed on a daemon thread."""
    future: Future[Result] = Future()

    def resolve_future() -> None:
        try:
            future.set_result(function(*args, **kwargs))
        except BaseException as error:
            future.set_exception(error)

    Thread(target=resolve_future, daemon=True).start()
    return _wait_for_result(future)


def _wait_for_result[Result](future: Future[Result]) -> Result:
    """Return the result of `future`, waiting interruptibly."""
    _poll_until_ready(future.exception)  # unlike `result`, never raises the task's own TimeoutError
    return future.result()


def _poll_until_ready[Result](wait: Callable[..., Result]) -> Result:
    """Call `wait` with a short timeout until it returns."""
    while True:
        with suppress(Empty, TimeoutError):
            return wait(timeout=_POLL_INTERVAL_SECONDS)

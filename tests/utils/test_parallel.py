"""The ordered parallel maps."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from detect_cli.utils.parallel import map_in_order, map_in_threads, map_interruptibly


@pytest.mark.parametrize("parallel_map", [map_interruptibly, map_in_threads])
def test_map_keeps_order_when_first_item_finishes_last(parallel_map):
    last_item_finished = Event()

    def process_item(item):
        if item == 0:
            assert last_item_finished.wait(30)
        if item == 9:
            last_item_finished.set()
        return item

    assert list(parallel_map(process_item, range(10), thread_count=2)) == list(range(10))


def test_map_in_order_bounds_prefetch_of_infinite_input():
    items = count()
    max_pending = 5
    with ThreadPoolExecutor(2) as executor:
        results = map_in_order(executor, abs, items, max_pending)
        assert [next(results) for _ in range(100)] == list(range(100))
        results.close()
    assert next(items) <= 100 + max_pending + 2


def test_map_interruptibly_raises_input_error_after_preceding_results():
    items = (1 // divisor for divisor in (1, 0))
    results = map_interruptibly(abs, items, thread_count=2)
    assert next(results) == 1
    with pytest.raises(ZeroDivisionError):
        next(results)

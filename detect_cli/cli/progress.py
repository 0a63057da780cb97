"""Progress output and closing summaries of the commands."""

import logging
import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

lazy from tqdm import tqdm

from detect_cli.utils.escaping import escape_unprintable
lazy from detect_cli.structures.results import ImageResult, ImageSource

_MAX_CLASSES_WITH_ZERO_COUNTS = 4  # with more, the summary omits the classes without boxes

_logger = logging.getLogger("detect_cli")


class ProgressReporter:
    """Counts results, logs failed images and advances the progress bar.

    Attributes:
        failed_count: The number of images that failed.
        largest_image_size: Width and height of the image with the most pixels.
    """

    def __init__(self) -> None:
        self.failed_count = 0
        self.largest_image_size = (1, 1)
        self._image_count = 0
        self._unchanged_count = 0
        self._deleted_count = 0
        self._nonempty_image_count = 0
        self._box_counts: Counter[str] = Counter()
        self._start_time = time.monotonic()
        self._bar: Any = None

    @contextmanager
    def show_bar(self, total: int | None) -> Iterator[None]:
        """Show a progress bar for `total` images, or a counter if `total` is None."""
        tqdm.monitor_interval = 0  # the monitor is a thread, which `miniters=1` makes unnecessary
        with tqdm(total=total, unit=" images", leave=False, delay=0.5, miniters=1) as self._bar:
            yield

    def record_result(self, result: ImageResult) -> ImageResult:
        """Count `result`, log its error if it has one, and return it."""
        self.count_boxes(result)
        if result.error:
            self._record_failure(result.source, result.error)
        if self._bar is not None:
            self._bar.update()
        return result

    def count_boxes(self, result: ImageResult) -> None:
        """Add `result` to the totals of the summary."""
        self._image_count += 1
        self._box_counts.update(result.boxes.class_names)
        self._nonempty_image_count += bool(result.boxes)
        image_size = result.width, result.height
        self.largest_image_size = max(self.largest_image_size, image_size, key=math.prod)

    def record_unchanged_image(self) -> None:
        """Count an image whose result is reused. `count_boxes` is called for it later."""
        self._unchanged_count += 1
        if self._bar is not None:
            self._bar.update()

    def record_deleted_images(self, count: int) -> None:
        """Count images that were deleted since the last `--update`."""
        self._deleted_count += count

    def record_late_failure(self, source: ImageSource, box_classes: list[str], cause: str) -> None:
        """Count as failed an image that was already recorded with boxes of `box_classes`."""
        self._box_counts.subtract(box_classes)
        self._nonempty_image_count -= bool(box_classes)
        self._record_failure(source, cause)

    def format_summary(
        self, classes: Sequence[str], skipped_count: int, raised_min_size: float | None
    ) -> str:
        """Return the closing line of a run.

        Args:
            classes: The classes of the run.
            skipped_count: The number of files and directories that were skipped.
            raised_min_size: The minimum box width in the largest image, in pixels, if the size of
                that image raised it.
        """
        boxes = self._format_box_counts(classes)
        images = format_count(self._image_count - self.failed_count, "image")
        parts = [f"{boxes} in {self._nonempty_image_count:,} of {images}"]
        if self._unchanged_count:
            parts.append(f"{self._unchanged_count:,} unchanged")
        if self._deleted_count:
            parts.append(f"{self._deleted_count:,} gone")
        if self.failed_count:
            parts.append(f"{self.failed_count:,} failed")
        if skipped_count:
            parts.append(f"{format_count(skipped_count, 'other item')} skipped")
        if raised_min_size:
            parts.append(f"the largest image was scanned with --min-size {raised_min_size:.0f}")
        elapsed_seconds = time.monotonic() - self._start_time
        return f"{'; '.join(parts)} ({elapsed_seconds:.1f} s)"

    def _format_box_counts(self, classes: Sequence[str]) -> str:
        """Return text such as "2 faces, 0 cars"."""
        if len(classes) > _MAX_CLASSES_WITH_ZERO_COUNTS:
            classes = [name for name in classes if self._box_counts[name]]
        counts = [format_count(self._box_counts[name], name) for name in classes]
        return escape_unprintable(", ".join(counts)) if counts else "0 objects"

    def _record_failure(self, source: ImageSource, cause: str) -> None:
        """Count and log a failed image."""
        self.failed_count += 1
        _logger.error("%s: %s", escape_unprintable(source.name), escape_unprintable(cause))


@contextmanager
def log_heartbeat(interval_seconds: float = 10) -> Iterator[None]:
    """Log the elapsed time after each `interval_seconds` in which nothing else was logged."""
    has_logged = Event()
    is_finished = Event()
    start_time = time.monotonic()

    def observe_record(record: logging.LogRecord) -> bool:
        has_logged.set()
        return True

    def log_periodically() -> None:
        while not is_finished.wait(interval_seconds):
            if not has_logged.is_set():
                _logger.info("still running after %.0f s", time.monotonic() - start_time)
            has_logged.clear()

    _logger.addFilter(observe_record)
    Thread(target=log_periodically, daemon=True).start()
    try:
        yield
    finally:
        is_finished.set()
        _logger.removeFilter(observe_record)


def format_count(count: int, noun: str) -> str:
    """Return `count` and the matching form of `noun`, which may already be plural.

    >>> [format_count(2, noun) for noun in ("face", "bus", "box", "Platelets")]
    ['2 faces', '2 buses', '2 boxes', '2 Platelets']
    """
    if count == 1:
        suffix = ""
    elif noun.endswith(("ss", "us", "x", "ch", "sh")):
        suffix = "es"
    else:
        suffix = "" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{suffix}"

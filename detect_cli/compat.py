"""Drop-in replacements for OpenCV 4's `CascadeClassifier` and `groupRectangles`."""

import operator
import os
import sys
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from detect_cli import data
from detect_cli.cascade import read_cascade
from detect_cli.cascade.scan import Scanner, pyramid
from detect_cli.errors import DetectError
from detect_cli.postprocess.group_rectangles import DEFAULT_EPS, group_rectangles
from detect_cli.utils.validation import MAX_FILE_BYTES, prefix_errors

# Values for `flags`, which OpenCV 4 accepts and ignores.
CASCADE_DO_CANNY_PRUNING = 1
CASCADE_SCALE_IMAGE = 2
CASCADE_FIND_BIGGEST_OBJECT = 4
CASCADE_DO_ROUGH_SEARCH = 8

DEFAULT_SCALE_FACTOR = 1.1
DEFAULT_MIN_NEIGHBORS = 3
MIN_SCALE_FACTOR = 1.0001  # about 7,000 pyramid levels per octave
MAX_SCALE_FACTOR = 2.0**31  # larger factors also give a single level
_INT32_MAX = 2**31 - 1

Filename = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Size = Sequence[int] | None
OutputArray = np.ndarray | tuple[()]  # OpenCV returns an empty tuple instead of an empty array


class ClassifierError(DetectError, cv2.error):
    """Invalid input. Like OpenCV's errors, it is caught by `except cv2.error`."""


class CascadeClassifier:
    """A thread-safe cascade classifier with the interface and results of OpenCV 4's.

    Args:
        filename: Cascade file to load, if any.

    >>> from detect_cli.data import haarcascades
    >>> classifier = CascadeClassifier(haarcascades + "haarcascade_frontalface_default.xml")
    >>> classifier.detectMultiScale(np.zeros((120, 160), np.uint8), 1.1, 3)
    ()
    """

    def __init__(self, filename: Filename | None = None) -> None:
        # One attribute for both outcomes, so that `load` is atomic for concurrent readers.
        self._scanner_or_error: Scanner | str = "no cascade is loaded"
        if filename is not None:
            self.load(filename)

    def load(self, filename: Filename) -> bool:
        """Load `filename` and return whether that succeeded. If not, detection raises the cause."""
        path = _convert_argument("filename", filename, os.fsdecode, "a path")
        try:
            with prefix_errors(path), Path(path).open("rb") as file:
                checksum = zlib.crc32(file.read(MAX_FILE_BYTES + 1))
            self._scanner_or_error = _load_scanner(path, checksum)
        except DetectError as error:
            self._scanner_or_error = f"the cascade failed to load: {error}"
        return not self.empty()

    def empty(self) -> bool:
        """Return whether no cascade is loaded."""
        return isinstance(self._scanner_or_error, str)

    def getOriginalWindowSize(self) -> tuple[int, int]:
        """Return the width and height of the cascade's window, in pixels."""
        return self._require_scanner().min_window_size

    def getFeatureType(self) -> int:
        """Return 1 for LBP features, and 0 otherwise."""
        cascade = self._require_scanner().cascades[0]
        return int(cascade.feature_type == "lbp")

    def isOldFormatCascade(self) -> bool:
        """Return False, because old-format files are converted on loading."""
        self._require_scanner()
        return False

    def detectMultiScale(
        self,
        image: Any,
        scaleFactor: float | None = DEFAULT_SCALE_FACTOR,
        minNeighbors: int | None = DEFAULT_MIN_NEIGHBORS,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
    ) -> OutputArray:
        """Detect objects at all scales. `None` selects a parameter's default.

        Args:
            image: uint8 grayscale, BGR or BGRA array, or `cv2.UMat`.
            scaleFactor: Size ratio of consecutive pyramid levels, at least 1.0001.
            minNeighbors: An object needs more windows than this. 0 returns the ungrouped windows.
            flags: Ignored, as in OpenCV 4.
            minSize: Minimum window width and height, in pixels.
            maxSize: Maximum window width and height, in pixels.

        Returns:
            `(N, 4)` int32 x, y, width, height, or `()` if nothing is detected.
        """
        boxes, _, _ = self._detect_objects(image, scaleFactor, minNeighbors, minSize, maxSize)
        return _convert_output(boxes)

    def detectMultiScale2(
        self,
        image: Any,
        scaleFactor: float | None = DEFAULT_SCALE_FACTOR,
        minNeighbors: int | None = DEFAULT_MIN_NEIGHBORS,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
    ) -> tuple[OutputArray, OutputArray]:
        """Return the boxes of `detectMultiScale`, and the number of windows in each."""
        boxes, counts, _ = self._detect_objects(image, scaleFactor, minNeighbors, minSize, maxSize)
        return _convert_output(boxes), _convert_output(counts)

    def detectMultiScale3(
        self,
        image: Any,
        scaleFactor: float | None = DEFAULT_SCALE_FACTOR,
        minNeighbors: int | None = DEFAULT_MIN_NEIGHBORS,
        flags: int | None = 0,
        minSize: Size = None,
        maxSize: Size = None,
        outputRejectLevels: bool = False,
    ) -> tuple[OutputArray, OutputArray, OutputArray]:
        """Return the boxes of `detectMultiScale`, with their reject levels and level weights.

        The reject level is the number of stages passed. The level weight is the largest last-stage
        sum among a box's windows. Both are returned regardless of `outputRejectLevels`.
        """
        boxes, _, weights = self._detect_objects(image, scaleFactor, minNeighbors, minSize, maxSize)
        cascade = self._require_scanner().cascades[0]
        levels = np.full(len(boxes), cascade.stage_count)
        return _convert_output(boxes), _convert_output(levels), _convert_output(weights, np.float64)

    def _require_scanner(self) -> Scanner:
        """Return the scanner, or raise the reason why no cascade is loaded."""
        scanner_or_error = self._scanner_or_error
        if isinstance(scanner_or_error, str):
            raise ClassifierError(scanner_or_error)
        return scanner_or_error

    def _detect_objects(
        self,
        image: Any,
        scale_factor: float | None,
        min_neighbors: int | None,
        min_size: Size,
        max_size: Size,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the grouped boxes, their window counts and their level weights."""
        scanner = self._require_scanner()
        gray = _convert_to_gray(image)
        image_size = gray.shape[::-1]
        if scale_factor is None:
            scale_factor = DEFAULT_SCALE_FACTOR
        if min_neighbors is None:
            min_neighbors = DEFAULT_MIN_NEIGHBORS
        scale_factor = _convert_argument("scaleFactor", scale_factor, float, "a number")
        min_neighbors = _convert_argument("minNeighbors", min_neighbors, _convert_int, "an integer")
        min_size = _convert_argument("minSize", min_size, _convert_size, "(width, height)")
        max_size = _convert_argument("maxSize", max_size, _convert_size, "(width, height)")

        scales, level_boxes = _select_scales(
            image_size, scanner.min_window_size, scale_factor, min_size, max_size
        )
        if not scales:
            return np.empty((0, 4)), np.empty(0), np.empty(0)
        windows = scanner.scan(gray, scales, opencv_compatible=True, threads=cv2.getNumThreads())

        # OpenCV scales positions in float32, which affects their rounding.
        window_scales = np.array(scales, np.float32)[windows.level]
        boxes = level_boxes[windows.level]
        boxes[:, 0] = np.rint(windows.x.astype(np.float32) * window_scales)
        boxes[:, 1] = np.rint(windows.y.astype(np.float32) * window_scales)
        last_stage_sums = windows.stage_sums[:, -1]
        boxes, counts, weights = _group_boxes(boxes, last_stage_sums, min_neighbors, DEFAULT_EPS)
        boxes[:, 2:] = np.minimum(boxes[:, 2:], image_size - boxes[:, :2])
        return boxes, counts, weights


def groupRectangles(
    rectList: Any, groupThreshold: int | None, eps: float | None = DEFAULT_EPS
) -> tuple[OutputArray, OutputArray]:
    """Group similar rectangles as OpenCV 4 does.

    Args:
        rectList: Rectangles as integer x, y, width, height.
        groupThreshold: A group needs more members than this. 0 returns the input ungrouped.
        eps: Two rectangles are similar if all edges differ by at most this fraction of their size.

    Returns:
        The `(N, 4)` int32 mean rectangles and `(N,)` member counts, or `((), ())` if there is none.
    """
    rectangles = _convert_rectangles(rectList)
    group_threshold = _convert_int(groupThreshold)
    if eps is None:
        eps = DEFAULT_EPS
    boxes, counts, _ = _group_boxes(rectangles, np.zeros(len(rectangles)), group_threshold, eps)
    return _convert_output(boxes), _convert_output(counts)


def patch_cv2() -> None:
    """Set `CascadeClassifier`, `groupRectangles`, `CASCADE_*` and `data.haarcascades` on `cv2`.

    Call this before importing a library that binds those names with `from cv2 import`.
    """
    for name, value in globals().items():
        if name in ("CascadeClassifier", "groupRectangles") or name.startswith("CASCADE_"):
            setattr(cv2, name, value)
    # Only OpenCV's wheels have `cv2.data`. Update it in place, as callers may have imported it.
    data_module = sys.modules.setdefault("cv2.data", data)
    vars(data_module)["haarcascades"] = data.haarcascades
    vars(cv2)["data"] = data_module


@lru_cache(maxsize=16)  # many programs construct a classifier per image
def _load_scanner(path: str, checksum: int) -> Scanner:
    """Load a cascade. `checksum` is part of the cache key, so that a modified file is reloaded."""
    return Scanner(read_cascade(path))


@lru_cache(maxsize=64)  # video frames repeat the same arguments
def _select_scales(
    image_size: tuple[int, int],
    window_size: tuple[int, int],
    scale_factor: float,
    min_size: tuple[int, int],
    max_size: tuple[int, int],
) -> tuple[tuple[float, ...], np.ndarray]:
    """Return the scales that OpenCV scans, and the box of the top-left window at each."""
    if not scale_factor >= MIN_SCALE_FACTOR:  # also rejects NaN
        raise ClassifierError(
            f"scaleFactor must be at least {MIN_SCALE_FACTOR}, got {scale_factor}"
        )
    scale_factor = min(scale_factor, MAX_SCALE_FACTOR)
    if 0 in max_size:
        max_size = image_size

    scales = np.array(pyramid.compute_scales(image_size, window_size, scale_factor), np.float32)
    base_box = np.array([0, 0, *window_size], np.float32)
    boxes = np.rint(scales[:, None] * base_box).astype(np.int64)
    sizes = boxes[:, 2:]
    in_size_range = ((sizes >= min_size) & (sizes <= max_size)).all(axis=1)
    selected = np.flatnonzero(in_size_range)
    if len(scales) and not len(selected):
        # OpenCV falls back to the scale whose window is closest to `min_size`.
        selected = np.square(sizes - min_size).sum(axis=1).argmin(keepdims=True)
    return tuple(scales[selected].tolist()), boxes[selected]


def _group_boxes(
    boxes: np.ndarray, weights: np.ndarray, group_threshold: int, eps: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each group's mean box, member count and maximum weight."""
    if group_threshold <= 0 or not len(boxes):
        return boxes, np.ones(len(boxes)), weights
    boxes, counts, labels = group_rectangles(boxes, group_threshold, eps)
    max_weights = np.full(len(boxes) + 1, -np.inf)  # the extra last entry collects label -1
    np.maximum.at(max_weights, labels, weights)
    return boxes, counts, max_weights[:-1]


def _convert_argument(name: str, value: Any, convert: Callable[[Any], Any], expected: str) -> Any:
    """Return `convert(value)`, or raise an error that names the parameter."""
    try:
        return convert(value)
    except TypeError, ValueError, OverflowError:
        raise ClassifierError(f"{name} must be {expected}, got {value!r}") from None


def _convert_int(value: Any) -> int:
    """Convert to an integer of at most `_INT32_MAX`. As in OpenCV, None is 0."""
    return 0 if value is None else min(int(value), _INT32_MAX)


def _convert_size(size: Any) -> tuple[int, int]:
    """Convert to integer width and height. None is (0, 0), which means no limit."""
    width, height = (0, 0) if size is None else size
    return _convert_int(width), _convert_int(height)


def _convert_rectangles(rectangles: Any) -> np.ndarray:
    """Convert to `(N, 4)` int32. As in OpenCV, a rectangle or coordinate of None is zero."""
    rows = []
    try:
        for rectangle in () if rectangles is None else rectangles:
            values = (0, 0, 0, 0) if rectangle is None else rectangle
            rows.append([0 if value is None else operator.index(value) for value in values])
        return np.array(rows, np.int32).reshape(len(rows), 4)
    except TypeError, ValueError, OverflowError:
        raise TypeError(
            "rectList must contain rectangles of four 32-bit integers: x, y, width, height"
        ) from None


def _convert_to_gray(image: Any) -> np.ndarray:
    """Convert to `(H, W)` uint8. As in OpenCV, None is an empty image."""
    if image is None:
        return np.empty((0, 0), np.uint8)
    pixels = np.asarray(image.get() if isinstance(image, cv2.UMat) else image)
    is_valid_shape = pixels.ndim == 2 or pixels.shape[2:] in ((1,), (3,), (4,))
    if pixels.dtype != np.uint8 or not is_valid_shape:
        raise ClassifierError(
            "image must be uint8 grayscale, BGR or BGRA, "
            f"got {pixels.dtype} of shape {pixels.shape}"
        )
    if pixels.ndim == 2:
        return pixels
    if pixels.size == 0 or pixels.shape[2] == 1:
        return pixels[..., 0]
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


def _convert_output(values: np.ndarray, dtype: type = np.int32) -> OutputArray:
    """Convert to the type that OpenCV's bindings return."""
    return values.astype(dtype) if len(values) else ()

"""Difficult face images, made from images that no bundled model was trained on.

A transform takes a BGR `image`, its `(1, 4)` face box `xywh`, and an `index` that selects the
variant. It returns the new image and box.
"""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from detect_cli.datasets.loading import read_labels
from detect_cli.structures.box_ops import centers_to_xywh
from scripts.benchmarks.fddb_images import FDDB_DIRECTORY, TEST_FOLDS
from scripts.utils import read_image

type LabeledImage = tuple[np.ndarray, np.ndarray]  # BGR pixels, and the (N, 4) xywh face boxes
SAMPLE_COUNT = 200
MIN_PORTRAIT_WIDTH = 70  # pixels
CLOSE_UP_WIDTH = 400  # pixels
TILE_SIZE = 400, 300


def read_fddb_faces(folds: range) -> Iterator[tuple[Path, np.ndarray]]:
    """Yield the path and the `(N, 4)` xywh face boxes of each image in `folds`."""
    for fold in folds:
        label_path = FDDB_DIRECTORY / "FDDB-folds" / f"FDDB-fold-{fold:02}-ellipseList.txt"
        for name, annotations in read_labels(label_path).images.items():
            corners, sizes = np.hsplit(annotations.xywh, 2)
            # An ellipse encloses the head, whereas a face box excludes the hair.
            xywh = centers_to_xywh(corners + sizes * (0.5, 0.56), sizes * (0.92, 0.82))
            yield FDDB_DIRECTORY / "originalPics" / f"{name}.jpg", xywh


def load_portraits() -> list[LabeledImage]:
    """Return images of FDDB's test folds with one face, at least `MIN_PORTRAIT_WIDTH` wide."""
    portraits = [
        (path, xywh)
        for path, xywh in read_fddb_faces(TEST_FOLDS)
        if len(xywh) == 1 and xywh[0, 2] >= MIN_PORTRAIT_WIDTH
    ]
    return _load_subset(portraits)


def is_mafa(path: Path) -> bool:
    """Return whether `path`, an image of a mask data set, comes from MAFA."""
    return path.stem.startswith("test_")


def is_mafa_test_image(path: Path) -> bool:
    """Return whether `path` is in the half of MAFA that is excluded from training."""
    return is_mafa(path) and path.stem[-1] in "02468"


def load_masked_faces(data_directory: Path) -> list[LabeledImage]:
    """Return MAFA test images from `data_directory`, with the data set's own boxes."""
    labels = read_labels(data_directory / "masks-1" / "Annotations", ["HaveMask"])
    samples = [
        (annotations.image, annotations.regions[:, :4])
        for annotations in labels.images.values()
        if annotations.image and is_mafa_test_image(annotations.image) and len(annotations.regions)
    ]
    return _load_subset(samples)


def rotate_face(image: np.ndarray, xywh: np.ndarray, index: int) -> LabeledImage:
    """Rotate the image by 35 degrees about the face, in alternating directions."""
    center = xywh[0, :2] + xywh[0, 2:] / 2
    matrix = cv2.getRotationMatrix2D(center, 35 * (-1) ** index, 1)
    return cv2.warpAffine(image, matrix, image.shape[1::-1]), xywh


def crop_close_up(image: np.ndarray, xywh: np.ndarray, index: int) -> LabeledImage:
    """Crop the central 85% of the face box, and resize it to `CLOSE_UP_WIDTH`."""
    center = xywh[0, :2] + xywh[0, 2:] / 2
    crop = cv2.getRectSubPix(image, (0.85 * xywh[0, 2:]).astype(int), center)
    scale = CLOSE_UP_WIDTH / crop.shape[1]
    crop = cv2.resize(crop, None, fx=scale, fy=scale)
    return crop, np.array([[0.0, 0, *crop.shape[1::-1]]])


def blur_image(image: np.ndarray, xywh: np.ndarray, index: int) -> LabeledImage:
    """Apply a Gaussian blur whose sigma is 1/25 of the face width."""
    return cv2.GaussianBlur(image, (0, 0), xywh[0, 2] / 25), xywh


def darken_image(image: np.ndarray, xywh: np.ndarray, index: int) -> LabeledImage:
    """Reduce the brightness to 8%, and add sensor noise."""
    noise = np.random.default_rng(index).normal(0, 1.5, image.shape)
    return (image * 0.08 + noise).round().clip(0).astype(np.uint8), xywh


def truncate_face(image: np.ndarray, xywh: np.ndarray, index: int) -> LabeledImage:
    """Crop away a third of the face, from the left, top, right or bottom."""
    crop_start = np.zeros(2, int)
    crop_end = np.array(image.shape[1::-1])
    box_start = xywh[0, :2]
    box_end = box_start + xywh[0, 2:]
    axis = index % 2
    removed_length = xywh[0, 2 + axis] / 3
    if index % 4 < 2:
        crop_start[axis] = max(box_start[axis] + removed_length, 0)
    else:
        crop_end[axis] = box_end[axis] - removed_length
    box_start = np.maximum(box_start, crop_start)
    box_end = np.minimum(box_end, crop_end)
    crop = image[crop_start[1] : crop_end[1], crop_start[0] : crop_end[0]]
    return crop, np.array([[*(box_start - crop_start), *(box_end - box_start)]])


def create_face_mosaic(
    portraits: list[LabeledImage],
    face_width: int,
    size: tuple[int, int],
    background_paths: list[Path],
) -> LabeledImage:
    """Return a large image that is tiled with backgrounds, with a portrait on the first tiles.

    Args:
        portraits: Images with one face each.
        face_width: Width to which each face is scaled, in pixels.
        size: Width and height of the result, in pixels.
        background_paths: Images without faces, at least one for each tile.
    """
    width, height = size
    tile_width, tile_height = TILE_SIZE
    canvas = np.zeros((height, width, 3), np.uint8)
    tops = range(0, height - tile_height + 1, tile_height)
    lefts = range(0, width - tile_width + 1, tile_width)
    gt_boxes = []
    for index, (top, left) in enumerate(product(tops, lefts)):
        tile = cv2.resize(read_image(background_paths[index]), TILE_SIZE)
        canvas[top : top + tile_height, left : left + tile_width] = tile
        if index < len(portraits):
            image, xywh = portraits[index]
            scale = face_width / xywh[0, 2]
            patch = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            canvas[top : top + patch.shape[0], left : left + patch.shape[1]] = patch
            gt_boxes.append(xywh[0] * scale + (left, top, 0, 0))
    return canvas, np.array(gt_boxes)


def _load_subset(samples: list[tuple[Path, np.ndarray]]) -> list[LabeledImage]:
    """Decode `SAMPLE_COUNT` evenly spaced samples."""
    step = len(samples) // SAMPLE_COUNT
    return [(read_image(path), xywh) for path, xywh in samples[::step][:SAMPLE_COUNT]]


CHANGES: dict[str, Callable[[np.ndarray, np.ndarray, int], LabeledImage]] = {
    "rotated by 35 degrees": rotate_face,
    "close-up": crop_close_up,
    "blurred": blur_image,
    "dark": darken_image,
    "truncated": truncate_face,
}

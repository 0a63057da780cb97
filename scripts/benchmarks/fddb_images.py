"""Benchmark inputs, made from FDDB folds 6-10."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np

from scripts.utils import BENCHMARK_DIRECTORY, read_image

FDDB_DIRECTORY = BENCHMARK_DIRECTORY / "fddb"
TUNING_FOLDS = range(1, 6)
TEST_FOLDS = range(6, 11)


def list_fddb_paths() -> list[Path]:
    """Return the paths of the images in `TEST_FOLDS`."""
    names = []
    for fold in TEST_FOLDS:
        names += (FDDB_DIRECTORY / f"FDDB-folds/FDDB-fold-{fold:02}.txt").read_text().split()
    return [FDDB_DIRECTORY / f"originalPics/{name}.jpg" for name in names]


def load_gray_images(count: int) -> list[np.ndarray]:
    """Return `count` grayscale images, evenly spaced over the folds."""
    paths = list_fddb_paths()
    step = len(paths) // count
    return [read_image(path, cv2.IMREAD_GRAYSCALE) for path in paths[::step][:count]]


def create_thumbnails(count: int) -> list[np.ndarray]:
    """Return `count` grayscale images, cropped to 4:3 and downscaled to 160 x 120 pixels."""
    thumbnails = []
    for gray in load_gray_images(count):
        height, width = gray.shape
        crop = gray[: width * 3 // 4, : height * 4 // 3]
        thumbnails.append(cv2.resize(crop, (160, 120), interpolation=cv2.INTER_AREA))
    return thumbnails


def create_mosaics(count: int, width: int, height: int) -> list[np.ndarray]:
    """Return `count` `(height, width)` images, tiled with unscaled images to be rich in detail."""
    tiles = (read_image(path, cv2.IMREAD_GRAYSCALE) for path in cycle(list_fddb_paths()))
    return [_create_mosaic(tiles, width, height) for _ in range(count)]


def _create_mosaic(tiles: Iterator[np.ndarray], width: int, height: int) -> np.ndarray:
    """Fill an image with rows of `tiles`, each row cropped to its shortest tile."""
    mosaic = np.zeros((height, width), np.uint8)
    top = 0
    while top < height:
        row = [next(tiles)]
        while sum(tile.shape[1] for tile in row) < width:
            row.append(next(tiles))
        row_height = min(height - top, *map(len, row))
        mosaic[top : top + row_height] = np.hstack([tile[:row_height] for tile in row])[:, :width]
        top += row_height
    return mosaic

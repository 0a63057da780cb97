"""Rebuild cascades/car-side.npz from UIUC's training crops.

python -m scripts.models.car_side DATA     # contains uiuc/ and backgrounds/
"""

import math
import sys
from pathlib import Path

import numpy as np

from detect_cli.cascade import write_cascade
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.imaging import loading
from detect_cli.train import Photo, Recipe, train
from detect_cli.train.data.loading import load_backgrounds
from scripts.utils import configure_training

MOSAIC_SHAPE = 3, 4  # rows and columns of crops
RECIPE = Recipe(
    features="channels",
    window=(64, 28),
    depth=2,
    shrinkage=0.3,
    stage_sizes=(8, 12, 16, 24, 32, 48, 64, 96, 128, 160, 192),
    hit_rate=0.998,
    copies=32,
    wear=0.3,
    stage_negatives=15_000,
    passes=3,
)
CREDIT = """Side views of cars. Trained by scripts/models/car_side.py of detect-cli
on the training crops of the UIUC car database (Agarwal, Awan and Roth) and background images
collected at face.urtho.net. MIT license; UIUC's authors ask for credit."""


def create_mosaics(crops: list[np.ndarray], car_count: int) -> list[Photo]:
    """Tile shuffled crops, so that a window on half a car, or on two halves, is a negative.

    Args:
        crops: Grayscale images of one size.
        car_count: The number of leading `crops` that are cars.
    """
    height, width = crops[0].shape
    crops_per_mosaic = math.prod(MOSAIC_SHAPE)
    used_count = len(crops) // crops_per_mosaic * crops_per_mosaic
    order = np.random.default_rng(0).permutation(len(crops))[:used_count]
    samples = []
    for grid in order.reshape(-1, *MOSAIC_SHAPE):
        mosaic = np.block([[crops[index] for index in row] for row in grid])
        boxes = [(x * width, y * height, width, height) for y, x in np.argwhere(grid < car_count)]
        samples.append(Photo(mosaic, np.array(boxes, float).reshape(-1, 4)))
    return samples


def main(data_directory: Path) -> None:
    """Train the cascade, and write it among the bundled models."""
    crop_directory = data_directory / "uiuc" / "TrainImages"
    car_paths = sorted(crop_directory.glob("pos-*"))
    crop_paths = car_paths + sorted(crop_directory.glob("neg-*"))
    crops = [loading.load_image(path).gray for path in crop_paths]
    negatives = create_mosaics(crops, len(car_paths))
    negatives += load_backgrounds(data_directory / "backgrounds")
    result = train([Photo(path) for path in car_paths], negatives, RECIPE)
    write_cascade(result.cascade, BUNDLED_DIRECTORY / "car-side.npz", CREDIT)


if __name__ == "__main__":
    configure_training()
    main(Path(sys.argv[1]))

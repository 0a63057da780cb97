"""Car cascades that are weak enough for merging and wobble to matter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from detect_cli.imaging.affine import WarpedImage, sample_wobble_matrices
from detect_cli.imaging.discovery import find_images
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.structures.box_ops import centers_to_xywh
from detect_cli.train import Photo, Recipe, train

SEEDS = range(10)  # each seed selects a training run and its warps
BACKGROUND_COUNT = 60
# Like that of Grabner et al., this cascade misses about a tenth of the cars in test set I.
WEAK_RECIPE = Recipe(
    window=(25, 10),
    boosting="discrete",
    stage_sizes=(3, 5, 8, 12, 16, 20),
    hit_rate=0.955,
    mirror=False,
    copies=0,
    stage_negatives=1000,
    pool=2048,
)
# This cascade accepts nearly every car, so its errors are false positives.
HIGH_RECALL_RECIPE = replace(WEAK_RECIPE, window=(40, 16), hit_rate=0.995)

ONE_SIZE = {"min_size": 100, "max_size": 100}
FIVE_SIZES = {"min_size": 83, "max_size": 125}
ALL_SIZES = {"min_size": 80}


def add_warped_copies(crops: Sequence[Photo], warp_count: int, seed: int) -> list[Photo]:
    """Return `crops`, and `warp_count` copies of each under the warps that wobble would apply."""
    matrices = sample_wobble_matrices(len(crops) * warp_count, 0.1, "affine", seed)
    samples = list(crops)
    for crop, crop_matrices in zip(crops, matrices.reshape(len(crops), -1, 2, 2), strict=True):
        gray = crop.load_scaled().pixels
        size = np.array([gray.shape[::-1]])
        for matrix in crop_matrices:
            warped = WarpedImage(gray, matrix)
            xywh = centers_to_xywh(warped.warp_points(size / 2), size)
            samples.append(Photo(warped.pixels, xywh, has_negatives=False))
    return samples


@cache
def train_cascades(data_directory: Path, recipe: Recipe, warp_count: int = 0) -> list[ModelConfig]:
    """Train `recipe` on UIUC for each of `SEEDS`, with `warp_count` warped copies of each car."""
    crop_directory = data_directory / "uiuc" / "TrainImages"
    crops = [Photo(path) for path in sorted(crop_directory.glob("pos-*"))]
    negative_paths = sorted(crop_directory.glob("neg-*"))
    negative_paths += list(find_images(data_directory / "backgrounds"))[:BACKGROUND_COUNT]
    negatives = [Photo(path, np.empty((0, 4))) for path in negative_paths]
    models = []
    for seed in SEEDS:
        positives = add_warped_copies(crops, warp_count, seed) if warp_count else crops
        models.append(train(positives, negatives, replace(recipe, seed=seed), jobs=1).model)
    return models

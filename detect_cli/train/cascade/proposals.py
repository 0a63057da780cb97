"""Train the short, high-recall cascades that generate proposals: one for each aspect ratio."""

import logging
import math
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from detect_cli.cascade.model import CELL_SIZE
from detect_cli.pipeline.model_config import ModelConfig, ViewConfig
from detect_cli.train.cascade.positives import check_object_count
from detect_cli.train.cascade.trainer import boost_cascade
from detect_cli.train.data.holdout import DataSplit
from detect_cli.train.data.sample import Photo
from detect_cli.train.data.size_range import ObjectSizeRange
from detect_cli.train.recipe import MAX_CASCADE_COUNT, ModelRecipe, Recipe

MIN_OBJECT_SIZE = 12  # in the window, in pixels; smaller objects are upscaled, by at most 2
CONTEXT = 0.3  # of the window, as a fraction of the object's size
MIN_OBJECTS_PER_CASCADE = 400
LOG_ASPECT_RANGE_PER_CASCADE = 0.7
MAX_IMAGE_COUNT = 3000  # at an effort of 1
SCALE_FACTOR = 1.26
STAGE_SIZES = 8, 12, 16, 24, 32, 48  # another stage would cost more than the network time it saves

_logger = logging.getLogger("detect_cli")


def train_proposal_cascades(
    split: DataSplit,
    size_range: ObjectSizeRange,
    recipe: ModelRecipe,
    executor: Executor,
    checkpoint_directory: Path | None,
) -> ModelConfig:
    """Train a model of cascades alone, with high recall and low precision.

    Args:
        split: Labeled images. The validation objects set the stage thresholds.
        size_range: The object sizes to search, unless `recipe.min_size` is set.
        recipe: Training settings.
        executor: Runs the parallel steps.
        checkpoint_directory: Where cascade N saves its state as `cascade-N`, or None.
    """
    max_image_count = math.ceil(MAX_IMAGE_COUNT * max(recipe.effort, 1))
    stride = len(split.train) // max_image_count + 1
    split = DataSplit(split.train[::stride], split.validation[::stride])
    gt_boxes = np.vstack([sample.gt_boxes for sample in split.train])
    log_aspect_ratios = np.log(_compute_aspect_ratios(gt_boxes))
    bin_edges = _compute_aspect_bin_edges(log_aspect_ratios)

    views: list[ViewConfig] = []
    for cascade_number, (low, high) in enumerate(pairwise(bin_edges), start=1):
        _logger.info("proposals: cascade %d of %d", cascade_number, len(bin_edges) - 1)
        min_size = max(size_range.min_size, MIN_OBJECT_SIZE / 2)
        if recipe.min_size:
            in_bin = (low <= log_aspect_ratios) & (log_aspect_ratios < high)
            min_size = recipe.min_size / math.exp(np.median(log_aspect_ratios[in_bin]) / 2)
        object_size = min(max(min_size, MIN_OBJECT_SIZE), recipe.detail)
        downscale_factor = max(min_size / object_size, 1)

        select_objects = partial(_select_objects, low=low, high=high, min_size=0.7 * min_size)
        bin_split = DataSplit(*(list(map(select_objects, part)) for part in split))
        bin_boxes = np.vstack([sample.gt_boxes for sample in bin_split.train])
        check_object_count(len(bin_boxes), min_count=1)
        window_size = _compute_window_size(bin_boxes, object_size)
        cascade_recipe = _make_cascade_recipe(len(bin_boxes), window_size, recipe)
        checkpoint_path = None
        if checkpoint_directory:
            checkpoint_path = checkpoint_directory / f"cascade-{cascade_number}"
        cascade, positives, _ = boost_cascade(
            bin_split,
            DataSplit([], []),
            cascade_recipe,
            executor,
            checkpoint_path,
            downscale_factor,
        )
        views += positives.window.build_model(cascade).views

    model = ModelConfig("trained", Path(), tuple(views), wobble=2, scale_factor=SCALE_FACTOR)
    model = replace(model, overhang=0.3, radius=(0.15, 0.35), max_shared=0.85)
    if not recipe.min_size:
        return size_range._replace(min_size=min_size).configure_model(model)
    views = [replace(view, min_size=recipe.min_size) for view in views]
    return replace(model, views=tuple(views), megapixels=size_range.megapixels)


def _compute_aspect_ratios(xywh: np.ndarray) -> np.ndarray:
    """Return the width over the height of each box."""
    return xywh[:, 2] / xywh[:, 3]


def _compute_aspect_bin_edges(log_aspect_ratios: np.ndarray) -> list[float]:
    """Return the edges of equally filled bins; more objects and a wider range give more bins."""
    low, high = np.quantile(log_aspect_ratios, [0.1, 0.9])
    bins_by_range = math.ceil((high - low) / LOG_ASPECT_RANGE_PER_CASCADE)
    bins_by_count = len(log_aspect_ratios) // MIN_OBJECTS_PER_CASCADE
    bin_count = max(1, min(MAX_CASCADE_COUNT, bins_by_count, bins_by_range))
    edges = np.unique(np.quantile(log_aspect_ratios, np.arange(1, bin_count) / bin_count))
    return [-math.inf, *edges[edges > log_aspect_ratios.min()], math.inf]


def _select_objects(sample: Photo, low: float, high: float, min_size: float) -> Photo:
    """Keep the objects with a log aspect ratio in [low, high) and a size of at least `min_size`.

    The others become ignored regions, so that they are not mined as negatives.
    """
    gt_boxes = sample.gt_boxes
    log_aspect_ratios = np.log(_compute_aspect_ratios(gt_boxes))
    sizes = np.sqrt(gt_boxes[:, 2] * gt_boxes[:, 3])
    keep = (low <= log_aspect_ratios) & (log_aspect_ratios < high) & (sizes >= min_size)
    ignored = np.vstack([sample.ignored, gt_boxes[~keep]])
    return replace(sample, xywh=gt_boxes[keep], ignored=ignored, landmarks=None, class_ids=None)


def _compute_window_size(gt_boxes: np.ndarray, object_size: float) -> tuple[int, int]:
    """Return an even width and height for the median box at `object_size`, with its context."""
    unit_size = np.median(_compute_aspect_ratios(gt_boxes)) ** np.array([0.5, -0.5])
    context_size = object_size * unit_size * (1 + CONTEXT)
    cell_counts = np.rint(context_size / CELL_SIZE + 2)  # with a border of one cell
    width, height = (CELL_SIZE * cell_counts).clip(8, 128)
    return int(width), int(height)


def _make_cascade_recipe(
    object_count: int, window_size: tuple[int, int], recipe: ModelRecipe
) -> Recipe:
    """Return the settings of one cascade. Its capacity grows with `object_count`."""
    doublings = int(np.clip(math.log2(object_count / 100), 0, 5))
    sample_count = max(round(4000 * min(object_count / 100, 10 * recipe.effort) ** 0.6), 2000)
    return Recipe(
        features="channels",
        window=window_size,
        context=CONTEXT,
        depth=min(2 + doublings // 2, 3),
        stage_sizes=STAGE_SIZES[: 4 + doublings],
        hit_rate=0.995,
        least_pass=0.4,
        mirror=recipe.mirror,
        copies=32,
        jitter=0.2,
        rotation=recipe.rotation,
        wear=0.1,
        max_positives=sample_count,
        stage_negatives=sample_count,
        passes=1,
        pool=2048,
        seed=recipe.seed,
    )

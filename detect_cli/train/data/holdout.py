"""The validation split of every trainer: a tenth of a seeded shuffle."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from detect_cli.train.data.sample import Photo

VALIDATION_FRACTION = 0.1
MAX_VALIDATION_COUNT = 500  # of the images with objects, and again of those without


class DataSplit(NamedTuple):
    """The training samples and the validation samples."""

    train: list[Photo]
    validation: list[Photo]


def split_samples(samples: Sequence[Photo], seed: int) -> DataSplit:
    """Shuffle `samples` with `seed`, and split them, stratified by whether they have objects.

    In each part, the samples with objects come first. Every class keeps a training sample.
    """
    shuffled = [samples[index] for index in shuffle_indices(len(samples), seed)]
    split = DataSplit([], [])
    for has_objects in (True, False):
        stratum = [sample for sample in shuffled if bool(sample.object_count) == has_objects]
        validation_count = compute_validation_count(len(stratum))
        if has_objects:
            stratum = _move_class_examples_last(stratum)
        split.train.extend(stratum[validation_count:])
        split.validation.extend(stratum[:validation_count])
    return split


def _move_class_examples_last(samples: list[Photo]) -> list[Photo]:
    """Return `samples`, with the last example of each class moved to the end."""
    last_indices = {
        class_id: index for index, sample in enumerate(samples) for class_id in sample.gt_class_ids
    }
    examples = set(last_indices.values())
    order = sorted(range(len(samples)), key=lambda index: index in examples)
    return [samples[index] for index in order]


def compute_validation_count(count: int) -> int:
    """Return how many of `count` items to hold out: at least one, but never the only one."""
    return min(math.ceil(VALIDATION_FRACTION * count), MAX_VALIDATION_COUNT, max(count - 1, 0))


def shuffle_indices(count: int, seed: int) -> np.ndarray:
    """Return a `(count,)` permutation that depends only on `count` and `seed`."""
    return np.random.default_rng(seed).permutation(count)

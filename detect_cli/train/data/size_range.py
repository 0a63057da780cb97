"""Derive the range of object sizes that a model searches from the training labels."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import MIN_BOX_SIZE
from detect_cli.train.data.sample import Photo

SMALL_OBJECT_QUANTILE = 0.02
SIZE_MARGIN = 0.8  # the search starts at this fraction of the size at that quantile
MAX_SIZE_RATIO = 0.25  # of the image; a larger minimum size leaves too few background windows
MIN_SIZE_RATIO = 0.001
MIN_MEGAPIXELS = 2


class ObjectSizeRange(NamedTuple):
    """The object sizes to search. A size is the square root of an area.

    Attributes:
        min_size: Size of the smallest object, in pixels.
        min_size_ratio: Size of the smallest object over the size of its image, or None.
        megapixels: Area of the largest image. `min_size` grows in larger images.
    """

    min_size: float
    min_size_ratio: float | None
    megapixels: float

    @classmethod
    def from_samples(cls, samples: Sequence[Photo], executor: Executor) -> Self:
        """Measure the objects of `samples`, reading the image headers on `executor`."""
        samples = [sample for sample in samples if sample.object_count]
        image_areas = np.array(
            list(executor.map(lambda sample: math.prod(sample.get_size()), samples))
        )
        gt_boxes = np.vstack([sample.gt_boxes for sample in samples])
        object_counts = [sample.object_count for sample in samples]
        sizes = np.sqrt(gt_boxes[:, 2:].prod(axis=1))
        size_ratios = sizes / np.sqrt(image_areas).repeat(object_counts)

        min_size = SIZE_MARGIN * np.quantile(sizes, SMALL_OBJECT_QUANTILE)
        min_size = min(min_size, MAX_SIZE_RATIO * np.median(image_areas) ** 0.5)
        min_ratio = SIZE_MARGIN * np.quantile(size_ratios, SMALL_OBJECT_QUANTILE)
        min_ratio = np.clip(min_ratio, MIN_SIZE_RATIO, MAX_SIZE_RATIO)
        megapixels = max(MIN_MEGAPIXELS, math.ceil(image_areas.max() / 1e6))
        return cls(min_size, float(f"{min_ratio:.2g}"), megapixels)

    def configure_model(self, model: ModelConfig) -> ModelConfig:
        """Return `model` with this range, converting `min_size` to each view's box width."""
        views = []
        for view in model.views:
            width, height = np.multiply((view.cascade.width, view.cascade.height), view.box_size)
            min_width = round(self.min_size * math.sqrt(width / height), 1)
            views.append(replace(view, min_size=max(min_width, MIN_BOX_SIZE)))
        return replace(
            model, views=tuple(views), min_share=self.min_size_ratio, megapixels=self.megapixels
        )

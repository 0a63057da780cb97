"""The object sizes that a model searches for in an image of a given size."""

import math

import numpy as np

from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.options import DetectorOptions

MAX_SIDE_LENGTH = 32_000  # pixels; the limit of cv2.warpAffine


class ScalePolicy:
    """Chooses the scales of each view. `width` and `height` are always the image's, in pixels.

    Args:
        model: Supplies the views and the default size limits.
        options: Supplies `min_size` and `max_size`.
    """

    def __init__(self, model: ModelConfig, options: DetectorOptions) -> None:
        self._model = model
        self._min_width, self.max_width = options.width_range
        object_sizes = np.array([view.object_size for view in model.views])
        is_sideways = [abs(abs(view.angle) - 90) < 45 for view in model.views]
        # Each view's box in image coordinates at scale 1.
        self._widths = np.where(is_sideways, object_sizes[:, 1], object_sizes[:, 0])
        self._sqrt_areas = np.sqrt(object_sizes.prod(axis=1))
        min_sizes = np.array([view.min_size or model.min_size or 0 for view in model.views])
        self._has_min_sizes = min_sizes.any()
        self._default_widths = np.where(min_sizes > 0, min_sizes, self._widths.min())

    def get_min_scales(self, width: int, height: int) -> np.ndarray:
        """Return the `(V,)` first scale of each view."""
        if self._min_width:
            return self._min_width / self._widths
        growth = min(max(self._get_excess(width, height), 1), self._model.max_growth or math.inf)
        min_widths = np.minimum(self._default_widths * growth, self.max_width / 2)
        if not self._has_min_sizes and min_widths[0] == self._default_widths[0]:
            scales = np.ones_like(min_widths)  # each cascade starts at its own window size
        else:
            scales = min_widths / self._widths
        if self._model.min_share:
            relative_scales = self._model.min_share * math.sqrt(width * height) / self._sqrt_areas
            return np.minimum(scales, relative_scales.clip(1))
        return scales

    def get_scale_ranges(self, width: int, height: int) -> np.ndarray:
        """Return the `(V, 2)` first and last scale of each view."""
        return np.array([self.get_min_scales(width, height), self.max_width / self._widths]).T

    def get_raised_min_width(self, width: int, height: int) -> float | None:
        """Return the minimum box width in pixels if the image's size raises it, else `None`."""
        if self._min_width or self._get_excess(width, height) <= 1:
            return None
        return self.get_min_width(width, height)

    def get_min_width(self, width: int, height: int) -> float:
        """Return the width of the smallest box, in pixels."""
        return (self.get_min_scales(width, height) * self._widths).min()

    def get_min_sqrt_area(self, width: int, height: int) -> float:
        """Return the square root of the smallest box's area, in pixels."""
        return (self.get_min_scales(width, height) * self._sqrt_areas).min()

    def get_downscale_factor(self, width: int, height: int) -> float:
        """Return the factor, at least 1, by which the image is downscaled before the scan."""
        first_scale = self.get_min_scales(width, height).max()
        # The stride is 2 pixels below scale 2 and 1 above, so a raised `min_size` stays at scale 2.
        factor = max(1, first_scale / 2, min(first_scale, self._get_excess(width, height)))
        return max(factor, width / MAX_SIDE_LENGTH, height / MAX_SIDE_LENGTH)

    def _get_excess(self, width: int, height: int) -> float:
        """Return the downscale factor that gives the image the model's `megapixels`."""
        return math.sqrt(width * height / 1e6 / self._model.megapixels)

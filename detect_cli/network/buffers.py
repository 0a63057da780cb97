"""The layout of feature maps in scratch memory, and the recycling of their buffers."""

from typing import NamedTuple, Self

import numpy as np

from detect_cli.jit.simd import WIDE_LANE_COUNT


def round_up(value: int, multiple: int) -> int:
    """Return the smallest multiple of `multiple` that is at least `value`."""
    return value + -value % multiple


class FeatureMap(NamedTuple):
    """The layout of a batch of square feature maps. Strides are in 32-bit elements.

    The border provides a convolution's zero padding. Adjacent rows and crops share it: it is
    stored after each row and each crop, and once before the first crop.

    Attributes:
        buffer_start: Index of the buffer's first element.
        size: Width and height without the border, in pixels.
        border: Width of the border, in pixels.
        crop_stride: Distance between crops.
        pixel_stride: Distance between horizontally adjacent pixels.
        channel_stride: Distance between channels.
    """

    buffer_start: int
    size: int
    border: int
    crop_stride: int
    pixel_stride: int
    channel_stride: int

    @classmethod
    def from_planes(cls, size: int, border: int = 0) -> Self:
        """Return the layout of RGB crops in NCHW order."""
        area = (size + border) ** 2
        return cls(0, size, border, crop_stride=3 * area, pixel_stride=1, channel_stride=area)

    @property
    def row_stride(self) -> int:
        """The distance between vertically adjacent pixels."""
        return (self.size + self.border) * self.pixel_stride

    @property
    def origin(self) -> int:
        """The index of the first crop's top-left pixel."""
        return self.buffer_start + self.border * (self.row_stride + self.pixel_stride)

    def get_buffer_size(self, batch_size: int) -> int:
        """Return the number of elements that `batch_size` crops occupy."""
        return self.origin - self.buffer_start + batch_size * self.crop_stride

    def get_pixel_count(self, batch_size: int) -> int:
        """Return the number of pixels that `batch_size` NHWC crops occupy, with their border."""
        return self.get_buffer_size(batch_size) // self.pixel_stride

    def get_pixel_indices(
        self, batch_size: int, count: int, stride: int = 1, padding: int = 0
    ) -> np.ndarray:
        """Return the `(batch_size, count, count)` indices of every `stride`-th padded pixel."""
        crops = self.origin + np.arange(batch_size) * self.crop_stride
        positions = np.arange(-padding, count * stride - padding, stride)
        pixels = positions[:, None] * self.row_stride + positions * self.pixel_stride
        return crops[:, None, None] + pixels

    def get_row_indices(self, batch_size: int) -> np.ndarray:
        """Return the `(3 * batch_size, size)` indices of the rows of NCHW crops."""
        planes = self.origin + np.arange(3 * batch_size) * self.channel_stride
        return planes[:, None] + np.arange(self.size) * self.row_stride

    def get_tap_offsets(self, kernel_size: int, channel_count: int) -> np.ndarray:
        """Return the offsets of a convolution's inputs from the first, in HWC order."""
        positions = np.arange(kernel_size)
        pixels = positions[:, None] * self.row_stride + positions * self.pixel_stride
        return (pixels[..., None] + np.arange(channel_count) * self.channel_stride).ravel()


class ScratchAllocator:
    """Assigns buffers in zero-initialized scratch memory, and reuses released ones.

    A border is never written, so a buffer with one is reused only for an identical layout.

    Attributes:
        size: Number of 32-bit elements allocated so far.
    """

    def __init__(self, batch_size: int) -> None:
        self.size = 0
        self._batch_size = batch_size
        # For each buffer's start: its capacity, and the layout that its border requires.
        self._buffers: dict[int, tuple[int, FeatureMap | None]] = {}
        self._released_starts: list[int] = []

    def allocate_feature_map(self, size: int, channel_count: int, border: int) -> FeatureMap:
        """Allocate float32 NHWC feature maps, with the channels padded to the SIMD width."""
        pixel_stride = round_up(channel_count, WIDE_LANE_COUNT)
        crop_stride = (size + border) ** 2 * pixel_stride
        layout = FeatureMap(0, size, border, crop_stride, pixel_stride, channel_stride=1)
        return self._allocate_buffer(layout, has_zero_border=border > 0)

    def allocate_planes(self, size: int, border: int) -> FeatureMap:
        """Allocate float32 NCHW crops."""
        return self._allocate_buffer(FeatureMap.from_planes(size, border), has_zero_border=True)

    def allocate_bytes(self, source: FeatureMap) -> FeatureMap:
        """Allocate a uint8 version of the NHWC `source`, with four channels in each element."""
        layout = source._replace(
            crop_stride=source.crop_stride // 4, pixel_stride=source.pixel_stride // 4
        )
        return self._allocate_buffer(layout, has_zero_border=False)

    def release_buffer(self, feature_map: FeatureMap) -> None:
        """Make the buffer of `feature_map` available for reuse."""
        self._released_starts.append(feature_map.buffer_start)

    def _allocate_buffer(self, layout: FeatureMap, has_zero_border: bool) -> FeatureMap:
        """Return `layout` in the most recently released suitable buffer, or in a new one."""
        required_size = round_up(layout.get_buffer_size(self._batch_size), WIDE_LANE_COUNT)
        required_layout = layout if has_zero_border else None
        for start in reversed(self._released_starts):
            capacity, buffer_layout = self._buffers[start]
            if capacity >= required_size and buffer_layout == required_layout:
                self._released_starts.remove(start)
                return layout._replace(buffer_start=start)
        start = self.size
        self._buffers[start] = required_size, required_layout
        self.size += required_size
        return layout._replace(buffer_start=start)

"""Decode training images once, and keep them in memory for the later steps."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, fields, replace
from itertools import accumulate
from pathlib import Path
from typing import Self

from detect_cli.imaging import loading
from detect_cli.train.data.sample import Photo


@dataclass(frozen=True, eq=False)
class DecodedSample(Photo):
    """A sample whose pixels are in memory.

    Attributes:
        source: The original sample.
        decoded: Its image, at the original size.
        has_color: Whether color was requested. If not, it is decoded on demand.
    """

    source: Photo = field(kw_only=True)
    decoded: loading.DecodedImage = field(kw_only=True)
    has_color: bool = field(kw_only=True)

    @classmethod
    def from_sample(cls, sample: Photo, color: bool) -> Self:
        """Decode `sample`, in RGB too if `color` is true, and copy its labels."""
        values = {each.name: getattr(sample, each.name) for each in fields(Photo)}
        image = sample.load_image(color=color)
        # The copy omits Pillow's image, which would double the memory.
        decoded = loading.DecodedImage(image.gray, image.width, image.height, image.color)
        return cls(**values, source=sample, decoded=decoded, has_color=color)

    def compute_fingerprint(self) -> bytes:
        """Return the digests of the labels and of the source, which may alter the pixels."""
        return super().compute_fingerprint() + self.source.compute_fingerprint()

    def get_size(self) -> tuple[int, int]:
        """Return the width and height in pixels."""
        return self.decoded.width, self.decoded.height

    def load_image(
        self, max_downscale: loading.DownscalePolicy | None = None, color: bool = False
    ) -> loading.DecodedImage:
        """Return the cached image, or decode the source if the cache lacks `color`."""
        if not color:
            return replace(self.decoded, color=None)
        return self.decoded if self.has_color else self.source.load_image(max_downscale, color)


def needs_decoding(sample: Photo) -> bool:
    """Return whether loading `sample` reads a file."""
    return isinstance(sample.image, Path) and not isinstance(sample, DecodedSample)


def decode_samples(
    samples: Sequence[Photo], max_bytes: int, executor: Executor, color: bool = False
) -> list[Photo]:
    """Return `samples`, with as many files as fit in `max_bytes` replaced by a `DecodedSample`.

    Args:
        samples: Those with objects are cached first, in order, since more steps read them. A
            repeated one is decoded once.
        max_bytes: Memory limit for the decoded pixels.
        executor: Decodes the images.
        color: Whether to cache RGB pixels too.
    """
    candidates = [sample for sample in dict.fromkeys(samples) if needs_decoding(sample)]
    candidates.sort(key=lambda sample: not sample.object_count)
    bytes_per_pixel = 4 if color else 1
    areas = executor.map(lambda sample: math.prod(sample.get_size()), candidates)
    cached_count = sum(total * bytes_per_pixel <= max_bytes for total in accumulate(areas))
    selected = candidates[:cached_count]
    results = executor.map(lambda sample: DecodedSample.from_sample(sample, color), selected)
    decoded = dict(zip(selected, results, strict=True))
    return [decoded.get(sample, sample) for sample in samples]

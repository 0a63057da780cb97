"""Seeded augmentations that keep the labels: grayscale simulations of scans and sketches.

A style maps `gray`, float32 in [0, 1], to an image of the same shape and about the same range.
`object_size` is the square root of a typical object's area in `gray`, in pixels.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from detect_cli.imaging import loading
from detect_cli.train import Photo

type Style = Callable[[np.ndarray, float, np.random.Generator], np.ndarray]
DEFAULT_OBJECT_SIZE = 80  # pixels, for an image without objects


def simulate_scan(gray: np.ndarray, object_size: float, rng: np.random.Generator) -> np.ndarray:
    """Reduce the resolution, then apply random blur, gamma, contrast and noise."""
    scale = min(rng.uniform(16, 48) / object_size, 1)
    size = np.ceil(np.multiply(gray.shape[::-1], scale)).astype(int).tolist()
    pixels = cv2.resize(gray, size, interpolation=cv2.INTER_AREA)
    pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.2, 0.9))
    gamma = np.exp(rng.uniform(-0.5, 1.1))
    pixels = pixels**gamma
    contrast = rng.uniform(0.6, 1.8)
    pixels = pixels.mean() + (pixels - pixels.mean()) * contrast
    noise_std = rng.uniform(0.005, 0.045)
    pixels += rng.normal(0, noise_std, pixels.shape).astype(np.float32)
    return cv2.resize(pixels, gray.shape[::-1])


def simulate_sketch(gray: np.ndarray, object_size: float, rng: np.random.Generator) -> np.ndarray:
    """Draw lines by a difference of Gaussians, and shade the dark regions in half the images."""
    sigma = max(object_size / rng.uniform(35, 70), 0.6)
    center = cv2.GaussianBlur(gray, (0, 0), sigma)
    surround = cv2.GaussianBlur(gray, (0, 0), sigma * 2)
    response = (surround - center) / (surround + 0.15)
    line_threshold = np.quantile(response[::4, ::4], rng.uniform(0.8, 0.97)) + 0.003
    lines = (response / line_threshold - 0.7).clip(0, 1)
    shadow_threshold = np.quantile(center[::4, ::4], rng.uniform(0.1, 0.4))
    shading = (center < shadow_threshold) * rng.uniform(-1, 1)
    background_level = rng.uniform(0.6, 1)
    opacity = rng.uniform(0.5, 1)
    return background_level * (1 - np.maximum(lines, shading) * opacity)


@dataclass(frozen=True, eq=False)
class AugmentedSample(Photo):
    """Base class of samples whose pixels are transformed on loading, as `seed` determines."""

    seed: int = 0

    @classmethod
    def from_samples(cls, samples: Sequence[Photo], **fields: Any) -> list[Photo]:
        """Return a copy of each of `samples` with its own seed, and with the subclass `fields`."""
        return [cls(**vars(sample), **fields, seed=seed) for seed, sample in enumerate(samples)]

    def compute_fingerprint(self) -> bytes:
        """Return a digest of the source sample, the augmentation and the seed."""
        return super().compute_fingerprint() + f"{type(self).__name__}{self.seed}".encode()


@dataclass(frozen=True, eq=False)
class StylizedSample(AugmentedSample):
    """A sample that is rendered in grayscale by the function `style`."""

    style: Style = simulate_scan

    def compute_fingerprint(self) -> bytes:
        """Return a digest that includes the style."""
        return super().compute_fingerprint() + self.style.__name__.encode()

    def load_image(
        self, max_downscale: loading.DownscalePolicy | None = None, color: bool = False
    ) -> loading.DecodedImage:
        """Decode the image and apply the style. The result has no color."""
        image = super().load_image(max_downscale)
        sqrt_areas = np.sqrt(self.gt_boxes[:, 2:].prod(axis=1))
        original_size = np.median(sqrt_areas) if len(sqrt_areas) else DEFAULT_OBJECT_SIZE
        object_size = original_size * len(image.gray) / image.height
        rng = np.random.default_rng(self.seed)
        stylized = self.style(image.gray / np.float32(255), object_size, rng)
        gray = (stylized.clip(0, 1) * 255).astype(np.uint8)
        return loading.DecodedImage(gray, image.width, image.height)

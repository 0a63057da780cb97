"""Copy-paste augmentation: turn crops into labeled images, since a network needs context."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from detect_cli.imaging import loading
from detect_cli.imaging.resizing import downscale_image
from detect_cli.structures.box_ops import centers_to_xywh
from detect_cli.train.data.sample import Photo

GRID_SIZE = 2  # cells in each direction; a cell contains one object or one distractor
OBJECTS_PER_IMAGE = GRID_SIZE**2 // 2
PASTED_SIZE_RANGE = 28, 64  # minimum and maximum square root of an object's area, in pixels
MAX_FEATHER_RATIO = 0.12  # width of the blended border over the object's size


@dataclass(frozen=True, eq=False)
class CopyPasteSample(Photo):
    """Crops pasted on the background `image`. It is rendered on demand, so it stores no pixels.

    Distractors are patches of background that are pasted exactly as the objects are, so that a
    seam does not predict the label.

    Attributes:
        patches: The source and the integer xywh destination of each object, then each distractor.
        canvas_size: Width and height of the image, in pixels.
        seed: Seed of the random choices in rendering.
    """

    patches: tuple[tuple[Photo, np.ndarray], ...] = ()
    canvas_size: tuple[int, int] = (0, 0)
    seed: int = 0

    def get_size(self) -> tuple[int, int]:
        """Return the width and height in pixels."""
        return self.canvas_size

    def compute_fingerprint(self) -> bytes:
        """Return the digests of the background, the labels and every pasted source."""
        return b"".join(
            [
                super().compute_fingerprint(),
                *(source.compute_fingerprint() for source, _ in self.patches),
            ]
        )

    def load_image(
        self, max_downscale: loading.DownscalePolicy | None = None, color: bool = False
    ) -> loading.DecodedImage:
        """Render the image at `canvas_size`, in color if that is requested and available."""
        rng = np.random.default_rng(self.seed)
        background = Photo(self.image, np.empty((0, 4)))
        layers = [_load_patch(background, self.canvas_size, color, rng)]
        layers += [_load_patch(source, box[2:], color, rng) for source, box in self.patches]
        # If only some sources have color, it would predict the label.
        if any(layer.ndim == 2 for layer in layers):
            layers = [_convert_to_gray(layer) for layer in layers]
        canvas, *patches = layers
        for patch, (_, box) in zip(patches, self.patches, strict=True):
            _paste_patch(patch, canvas, box, rng)
        rgb = canvas if canvas.ndim == 3 else None
        return loading.DecodedImage(_convert_to_gray(canvas), *self.canvas_size, rgb)


def make_copy_paste_samples(
    crops: Sequence[Photo], backgrounds: Sequence[Photo], min_count: int, seed: int
) -> list[Photo]:
    """Return labeled images in which every crop appears at least once.

    Args:
        crops: The objects.
        backgrounds: Images without the object, which supply the canvases and the distractors.
        min_count: Minimum number of images. Crops are repeated to reach it.
        seed: Seed of every random choice.
    """
    rng = np.random.default_rng(seed)
    crop_sizes = np.array([crop.get_size() for crop in crops])
    unit_sizes = crop_sizes / np.sqrt(crop_sizes.prod(axis=1, keepdims=True))
    _, max_size = PASTED_SIZE_RANGE
    cell_size = np.ceil(unit_sizes.max(axis=0) * max_size + 2 * MAX_FEATHER_RATIO * max_size + 16)
    canvas_size = int(GRID_SIZE * cell_size[0]), int(GRID_SIZE * cell_size[1])
    image_count = max(min_count, math.ceil(len(crops) / OBJECTS_PER_IMAGE))
    assignments = np.resize(rng.permutation(len(crops)), (image_count, OBJECTS_PER_IMAGE))

    samples: list[Photo] = []
    for crop_indices in assignments:
        # Each object has a distractor of the same aspect ratio.
        boxes = _sample_boxes(unit_sizes[np.tile(crop_indices, 2)], cell_size, rng)
        background_indices = rng.integers(len(backgrounds), size=1 + OBJECTS_PER_IMAGE)
        background, *distractors = (backgrounds[index] for index in background_indices)
        sources = [crops[index] for index in crop_indices] + distractors
        sample = CopyPasteSample(
            background.image,
            boxes[:OBJECTS_PER_IMAGE],
            patches=tuple(zip(sources, boxes, strict=True)),
            canvas_size=canvas_size,
            seed=int(rng.integers(2**32)),
        )
        samples.append(sample)
    return samples


def _sample_boxes(
    unit_sizes: np.ndarray, cell_size: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Scale `(N, 2)` sizes of area 1 at random, and return integer xywh boxes in separate cells."""
    min_size, max_size = PASTED_SIZE_RANGE
    log_sizes = rng.uniform(math.log(min_size), math.log(max_size), (len(unit_sizes), 1))
    sizes = unit_sizes * np.exp(log_sizes)
    max_offsets = (cell_size - sizes) / 2 - MAX_FEATHER_RATIO * max_size - 2
    cell_origins = np.indices((GRID_SIZE, GRID_SIZE)).reshape(2, -1).T * cell_size
    cell_centers = rng.permutation(cell_origins) + cell_size / 2
    centers = cell_centers + rng.uniform(-1, 1, sizes.shape) * max_offsets
    return np.rint(centers_to_xywh(centers, sizes.clip(2))).astype(int)


def _convert_to_gray(pixels: np.ndarray) -> np.ndarray:
    """Return RGB or grayscale `pixels` in grayscale."""
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY) if pixels.ndim == 3 else pixels


def _load_patch(
    source: Photo, size: Sequence[int] | np.ndarray, color: bool, rng: np.random.Generator
) -> np.ndarray:
    """Return an entire crop, or a random region of a background, at `size` (width, height)."""
    target_size = np.array(size)
    image = source.load_image(
        lambda width, height: min(width / size[0], height / size[1]) / 2, color
    )
    pixels = image.gray if image.color is None else image.color
    if not source.is_crop:
        pixels = _crop_random_region(pixels, target_size, rng)
    return cv2.resize(downscale_image(pixels, target_size), target_size.tolist())


def _crop_random_region(
    pixels: np.ndarray, min_size: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return a region of at least `min_size` and of its aspect ratio, padded by reflection."""
    max_scale = min(np.divide(pixels.shape[1::-1], min_size))
    scale = max(max_scale * rng.uniform(0.4, 1), 1)
    width, height = np.ceil(min_size * scale).astype(int)
    max_origin = np.subtract(pixels.shape[:2], (height, width))
    pad_bottom, pad_right = (-max_origin).clip(0)
    pixels = cv2.copyMakeBorder(pixels, 0, pad_bottom, 0, pad_right, cv2.BORDER_REFLECT)
    top, left = rng.integers(max_origin.clip(0) + 1)
    return pixels[top : top + height, left : left + width]


def _paste_patch(
    patch: np.ndarray, canvas: np.ndarray, box: np.ndarray, rng: np.random.Generator
) -> None:
    """Paste `patch` at `box`, in place, and fade its replicated border into `canvas`."""
    left, top, width, height = box
    border = round(MAX_FEATHER_RATIO * rng.uniform(0.2, 1) * math.sqrt(width * height)) + 1
    padded = cv2.copyMakeBorder(patch, border, border, border, border, cv2.BORDER_REPLICATE)
    alpha = np.pad(np.ones((height, width), np.float32), border, "linear_ramp")
    region = canvas[top - border : top + height + border, left - border : left + width + border]
    region[:] = cv2.blendLinear(padded, region, alpha, 1 - alpha)

"""Random augmentation, of a network's crops in batches and of a cascade's patches singly."""

import cv2
import numpy as np

from detect_cli.imaging import affine
from detect_cli.network.roi_align import LUMA
from detect_cli.train.recipe import Recipe

BLUR_PROBABILITY = 0.2
OCCLUSION_PROBABILITY = 0.3
GRAYSCALE_PROBABILITY = 0.15
PADDING_PROBABILITY = 0.65
TRUNCATION_PROBABILITY = 0.06  # for each of the four sides
MAX_LOG_STRETCH = 0.12


def sample_transforms(
    is_flipped: np.ndarray, max_degrees: float, rng: np.random.Generator
) -> np.ndarray:
    """Return `(N, 2, 2)` matrices that stretch, rotate, and flip where `(N,)` `is_flipped`."""
    count = len(is_flipped)
    angles = np.radians(max_degrees) * rng.triangular(-1, 0, 1, count)
    cos = np.cos(angles)
    sin = np.sin(angles)
    rotations = np.stack([cos, -sin, sin, cos], axis=1).reshape(-1, 2, 2)
    stretch = np.exp(rng.uniform(-MAX_LOG_STRETCH, MAX_LOG_STRETCH, count))
    scale_x = np.where(is_flipped, -stretch, stretch)
    return rotations * np.column_stack([scale_x, 1 / stretch])[:, None]


def sample_image_bounds(
    rois: np.ndarray, gt_boxes: np.ndarray, image_sizes: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Move the image edges at random: inward to truncate an object, or outward to pad it.

    Without the replicated padding, the network would learn that objects fill their images.

    Args:
        rois: `(N, 3)` RoIs of the crops.
        gt_boxes: `(N, 4)` xywh box of each crop's object.
        image_sizes: `(N, 2)` width and height of each crop's image.
        rng: Source of randomness.

    Returns:
        The `(N, 4)` xyxy visible regions, and the `(N, 4)` xywh boxes clipped to them.
    """
    count = len(rois)
    centers = rois[:, :2]
    padding = rois[:, 2:] * rng.uniform(0, 0.6, (count, 4))
    padding *= rng.random((count, 1)) < PADDING_PROBABILITY
    edge_distances = rois[:, 2:] * rng.uniform(0.2, 0.9, (count, 4))
    edge_distances[rng.random((count, 4)) > TRUNCATION_PROBABILITY] = np.inf
    min_corners = centers - edge_distances[:, :2]
    max_corners = centers + edge_distances[:, 2:]

    top_left = np.maximum(gt_boxes[:, :2], min_corners)
    bottom_right = np.minimum(gt_boxes[:, :2] + gt_boxes[:, 2:], max_corners)
    clipped_sizes = (bottom_right - top_left).clip(gt_boxes[:, 2:] / 20)
    visible_min = np.maximum(min_corners, -padding[:, :2])
    visible_max = np.minimum(max_corners, image_sizes + padding[:, 2:])
    return np.hstack([visible_min, visible_max]), np.hstack([top_left, clipped_sizes])


def sample_blur_factors(count: int, rng: np.random.Generator) -> np.ndarray:
    """Return `(count,)` factors by which each crop's pyramid level is coarser than needed."""
    is_blurred = rng.random(count) < BLUR_PROBABILITY
    return np.where(is_blurred, rng.uniform(1.4, 4, count), 1)


def augment_crops(crops: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return `(N, 3, S, S)` `crops` with jittered colors, some occluded by a part of another."""
    count, channels, size, _ = crops.shape
    matrices = sample_color_matrices(count, rng).astype(np.float32)
    augmented = (matrices @ crops.reshape(count, channels, -1)).reshape(crops.shape)
    indices = np.flatnonzero(rng.random(count) < OCCLUSION_PROBABILITY)
    top_left = rng.uniform(0, 0.75, (len(indices), 2))
    bottom_right = top_left + rng.uniform(0.1, 0.4, top_left.shape)
    regions = np.ceil(size * np.hstack([top_left, bottom_right])).astype(int)
    for index, (left, top, right, bottom) in zip(indices, regions.tolist(), strict=True):
        augmented[index, :, top:bottom, left:right] = crops[-1 - index, :, top:bottom, left:right]
    return augmented


def sample_color_matrices(count: int, rng: np.random.Generator) -> np.ndarray:
    """Return `(count, 3, 3)` RGB transforms that jitter the saturation, hue and contrast."""
    shape = count, 1, 1
    to_gray = np.tile(LUMA, (3, 1))
    to_chroma = np.eye(3) - to_gray
    saturation = rng.uniform(0.5, 1.5, shape)
    saturation *= rng.random(shape) > GRAYSCALE_PROBABILITY
    tint = np.eye(3) + rng.normal(0, 0.15, (count, 3, 3))
    contrast = np.exp(rng.uniform(-0.3, 0.2, shape))
    return (to_gray + saturation * tint @ to_chroma) * contrast


def sample_jitter_matrix(recipe: Recipe, rng: np.random.Generator) -> np.ndarray:
    """Return a 2x2 matrix that rotates and distorts a patch within `recipe`'s limits."""
    angle_degrees = rng.triangular(-1, 0, 1) * recipe.rotation
    distortion = rng.uniform(-0.5, 0.5, (2, 2)) + np.eye(2) * rng.uniform(-0.5, 0.5)
    rotation = affine.make_rotation_matrix(angle_degrees, False)
    return (np.eye(2) + recipe.jitter * distortion) @ rotation


def apply_random_blur(
    pixels: np.ndarray, probability: float, sigmas: tuple[float, float], rng: np.random.Generator
) -> np.ndarray:
    """Return `pixels`, blurred with `probability` by a sigma in the range `sigmas`, in pixels."""
    if rng.random() >= probability:
        return pixels
    return cv2.GaussianBlur(pixels, (0, 0), rng.uniform(*sigmas))


def occlude_patch(patch: np.ndarray, context: np.ndarray, rng: np.random.Generator) -> None:
    """Cover a half-plane or a band of `patch`, in place, with a resized corner of `context`."""
    height, width = patch.shape
    angle = rng.uniform(0, 2 * np.pi)
    x = np.linspace(-0.5, 0.5, width)
    y = np.linspace(-0.5, 0.5, height)[:, None]
    projection = x * np.cos(angle) + y * np.sin(angle)
    if rng.random() < 0.5:
        mask = projection > rng.uniform(0.12, 0.35)
    else:
        mask = np.abs(projection - rng.uniform(0, 0.3)) < rng.uniform(0.02, 0.09)
    corner_size = len(context) // 3 + 1
    corner = np.rot90(context, int(rng.integers(4)))[:corner_size, :corner_size]
    occluder = cv2.resize(np.ascontiguousarray(corner), (width, height))
    patch[mask] = occluder[mask]


def truncate_patch(patch: np.ndarray, rng: np.random.Generator) -> None:
    """Replace one side of `patch`, in place, with the padding that an image's edge would give."""
    rotated_view = np.rot90(patch, int(rng.integers(4)))
    edge = int(rng.uniform(0.1, 0.4) * len(rotated_view))
    rotated_view[:edge] = rotated_view[edge]

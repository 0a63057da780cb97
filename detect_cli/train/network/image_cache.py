"""Cache the pyramids, ground truth and proposals of as many images as fit in a memory limit."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from itertools import islice
from typing import NamedTuple, Self

import numpy as np

from detect_cli.imaging.loading import DecodedImage
from detect_cli.network import roi_align
from detect_cli.network.model import Network
from detect_cli.network.roi_head import compute_pixel_steps
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.train.cascade.mining import compute_background_mask
from detect_cli.train.data.rois import compute_roi_iou, xywh_to_rois
from detect_cli.train.data.sample import Photo

MAX_LEVEL_COUNT = 16
NEIGHBOR_COUNT = 4  # a crop is matched against one object and those nearest to it
MAX_PROPOSALS = 3000  # for each image
MAX_LOAD_COUNT = 8  # images that are decoded concurrently
SENTINEL_BOX = -1e7, -1e7, 1, 1
MIN_SIZE_RATIO = 0.6  # of the smallest searched size; no proposal matches a smaller object
SMALL_OBJECT_RATIO = 1.5  # of that size too; few objects are smaller, and lose a little detail
MATCH_IOU_THRESHOLD = 0.3


class GroundTruth(NamedTuple):
    """Labeled objects. Each image's rows start with a sentinel, so every RoI has a nearest row.

    Attributes:
        image_indices: `(N,)` index of each object's image in the cache.
        is_real: `(N,)` bool, false for the sentinels.
        xywh: `(N, 4)` boxes, in pixels of the original image.
        landmarks: `(N, K, 2)` x and y; NaN where unknown.
        class_ids: `(N,)` zero-based classes.
        neighbors: `(N, NEIGHBOR_COUNT)` indices of the nearest rows, starting with its own.
    """

    image_indices: np.ndarray
    is_real: np.ndarray
    xywh: np.ndarray
    landmarks: np.ndarray
    class_ids: np.ndarray
    neighbors: np.ndarray


class CachedImage(NamedTuple):
    """The metadata of one cached image.

    Attributes:
        original_size: `(2,)` width and height, in pixels.
        levels: `(MAX_LEVEL_COUNT, 3)` byte offset, width and height of each pyramid level.
        ground_truth: Its objects.
        proposals: `(N, 3)` RoIs.
        nearest_objects: `(N,)` index in `ground_truth` of each proposal's nearest object.
    """

    original_size: np.ndarray
    levels: np.ndarray
    ground_truth: GroundTruth
    proposals: np.ndarray
    nearest_objects: np.ndarray


class ImageProposals(NamedTuple):
    """A decoded image and its proposals.

    Attributes:
        image: The pixels.
        min_sqrt_area: Square root of the area of the smallest searched box, in pixels.
        xywh: `(N, 4)` proposals.
    """

    image: DecodedImage
    min_sqrt_area: float
    xywh: np.ndarray

    @classmethod
    def from_sample(cls, sample: Photo, pipeline: DetectionPipeline, color: bool) -> Self:
        """Decode `sample`, in RGB if `color` is true, and run `pipeline` up to its last network."""
        scale_policy = pipeline.scale_policy
        image = sample.load_image(scale_policy.get_downscale_factor, color)
        proposals = pipeline.generate_proposals(pipeline.preprocess_image(image, np.inf))
        return cls(image, scale_policy.get_min_sqrt_area(image.width, image.height), proposals.xywh)


class ImageCache:
    """Packs image pyramids into one buffer, so that one kernel call crops a batch from them all.

    Args:
        max_bytes: Size of the buffer. It grows only if loaded images would overflow it.
        generate_proposals: Decodes a sample and returns its proposals.
        network: Defines the size and the context of a crop.

    Attributes:
        original_sizes: `(I, 2)` width and height of each image, in pixels.
        ground_truth: The objects of all images.
        proposals: `(N, 3)` RoIs of all images, except those whose label is unknown.
        nearest_objects: `(N,)` index in `ground_truth` of each proposal's nearest object.
    """

    def __init__(
        self,
        max_bytes: int,
        generate_proposals: Callable[[Photo], ImageProposals],
        network: Network,
    ) -> None:
        self._buffer = np.empty(max_bytes, np.uint8)  # pages are committed on first write
        self._generate_proposals = generate_proposals
        self._network = network

    def load_samples(self, samples: Iterator[Photo], executor: Executor) -> None:
        """Replace the contents by as many of the next `samples` as fit, and at least one."""
        images: list[CachedImage] = []
        used_bytes = 0
        max_image_bytes = len(self._buffer)  # an upper bound until one image is loaded
        while not images or used_bytes + max_image_bytes <= len(self._buffer):
            remaining_capacity = (len(self._buffer) - used_bytes) // max_image_bytes
            batch = list(islice(samples, min(max(remaining_capacity, 1), MAX_LOAD_COUNT)))
            if not batch:
                break
            for image, pixels in executor.map(self._load_sample, batch):
                end = used_bytes + len(pixels)
                if end > len(self._buffer):
                    self._buffer.resize(end, refcheck=False)
                self._buffer[used_bytes:end] = pixels
                image.levels[:, 0] += used_bytes
                used_bytes = end
                max_image_bytes = max(max_image_bytes, len(pixels)) if images else len(pixels)
                images.append(image)
        self._build_index(images)

    def extract_crops(
        self,
        image_indices: np.ndarray,
        centers: np.ndarray,
        steps: np.ndarray,
        blur_factors: np.ndarray | float = 1.0,
        visible_regions: np.ndarray | None = None,
    ) -> np.ndarray:
        """Return the `(N, 3, S, S)` crops that `ImagePyramid.extract_crops` gives in detection.

        Args:
            image_indices: `(N,)` index of each crop's image.
            centers: `(N, 2)` x and y, in pixels of the original image.
            steps: `(N, 2, 2)` image offsets between adjacent pixels of a crop.
            blur_factors: `(N,)` factors by which to sample from a coarser level.
            visible_regions: `(N, 4)` xyxy regions outside which a crop is 0; the image if None.
        """
        original_sizes = self.original_sizes[image_indices]
        base_pixel_sizes = original_sizes[:, 0] / self._levels[image_indices, 0, 1]
        level_indices = roi_align.select_levels(
            steps, base_pixel_sizes / blur_factors, self._level_counts[image_indices]
        )
        levels = self._levels[image_indices, level_indices]
        level_sizes = levels[:, 1:]
        rois = roi_align.build_rois(centers, steps, original_sizes, level_sizes)
        rois["start"] = levels[:, 0]
        if visible_regions is not None:
            rois["visible"] = visible_regions * np.tile(level_sizes / original_sizes, 2)
        input_size = self._network.input_size
        crops = np.empty((len(rois), 3, input_size, input_size), np.float32)
        roi_align.align_rois(self._buffer, rois, np.arange(len(rois)), crops)
        return crops

    def _build_index(self, images: list[CachedImage]) -> None:
        """Concatenate the metadata of `images`, and make their object indices global."""
        self.original_sizes = np.array([image.original_size for image in images])
        self._levels = np.array([image.levels for image in images])
        self._level_counts = np.count_nonzero(self._levels[..., 1], axis=1)

        columns = zip(*(image.ground_truth for image in images), strict=True)
        ground_truth = GroundTruth(*map(np.concatenate, columns))
        offsets = np.flatnonzero(~ground_truth.is_real)
        image_indices = np.cumsum(~ground_truth.is_real) - 1
        neighbors = ground_truth.neighbors + offsets[image_indices, None]
        self.ground_truth = ground_truth._replace(image_indices=image_indices, neighbors=neighbors)
        self.proposals = np.concatenate([image.proposals for image in images])
        self.nearest_objects = np.concatenate(
            [image.nearest_objects + offset for image, offset in zip(images, offsets, strict=True)]
        )

    def _load_sample(self, sample: Photo) -> tuple[CachedImage, np.ndarray]:
        """Return the metadata of `sample`, and the flattened pixels of its pyramid."""
        image, min_sqrt_area, boxes = self._generate_proposals(sample)
        pyramid = roi_align.ImagePyramid(image)
        level_table, pixels = self._pack_levels(pyramid, min_sqrt_area)

        in_size_range = xywh_to_rois(sample.gt_boxes)[:, 2] >= MIN_SIZE_RATIO * min_sqrt_area
        ground_truth = _build_ground_truth(sample, in_size_range, len(self._network.flip_indices))
        ignored_boxes = np.vstack([sample.ignored, sample.gt_boxes[~in_size_range]])

        boxes = boxes[:MAX_PROPOSALS]
        rois = xywh_to_rois(boxes)
        nearest = _find_nearest_boxes(rois, ground_truth.xywh, 1)[:, 0]
        has_label = compute_roi_iou(rois, ground_truth.xywh[nearest]) > MATCH_IOU_THRESHOLD
        if sample.is_fully_labeled:
            has_label |= compute_background_mask(boxes, np.empty((0, 4)), ignored_boxes)
        rois = rois[has_label].astype(np.float32)
        size = pyramid.original_size
        return CachedImage(size, level_table, ground_truth, rois, nearest[has_label]), pixels

    def _pack_levels(
        self, pyramid: roi_align.ImagePyramid, min_sqrt_area: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the level table and the pixels, from the level that a small object needs."""
        steps = compute_pixel_steps(
            np.eye(2)[None] * SMALL_OBJECT_RATIO * min_sqrt_area, self._network
        )
        first_level = roi_align.select_levels(steps, pyramid.base_pixel_size, pyramid.level_count)
        level_indices = range(first_level.item(), pyramid.level_count)
        levels = [pyramid.get_level(index) for index in level_indices]
        table = np.zeros((MAX_LEVEL_COUNT, 3), int)
        table[: len(levels), 0] = np.cumsum([0, *(level.size for level in levels[:-1])])
        table[: len(levels), 1:] = [level.shape[1::-1] for level in levels]
        return table, np.concatenate(levels, axis=None)


def _build_ground_truth(sample: Photo, keep: np.ndarray, landmark_count: int) -> GroundTruth:
    """Return a sentinel, then the objects of `sample` that the mask `keep` selects."""
    xywh = np.vstack([SENTINEL_BOX, sample.gt_boxes[keep]])
    row_count = len(xywh)
    landmarks = np.full((row_count, landmark_count, 2), np.nan)
    if sample.landmarks is not None and landmark_count:
        landmarks[1:] = sample.landmarks[keep]
    class_ids = np.append(0, sample.gt_class_ids[keep])
    neighbors = _find_nearest_boxes(xywh_to_rois(xywh), xywh, NEIGHBOR_COUNT)
    is_real = np.arange(row_count) > 0
    return GroundTruth(np.zeros(row_count, int), is_real, xywh, landmarks, class_ids, neighbors)


def _find_nearest_boxes(rois: np.ndarray, xywh: np.ndarray, count: int) -> np.ndarray:
    """Return `(N, count)` indices of the boxes nearest to each RoI in position and log size."""
    box_rois = xywh_to_rois(xywh)
    ranks = np.arange(count) % len(xywh)  # repeats if there are fewer than `count` boxes
    indices = []
    for chunk in np.array_split(rois[:, None], len(rois) // 256 + 1):
        offsets = (chunk[..., :2] - box_rois[:, :2]) / xywh[:, 2:].clip(chunk[..., 2:] / 2)
        log_scales = np.log(chunk[..., 2] / box_rois[:, 2])
        distances = (offsets**2).sum(axis=-1) + log_scales**2
        indices.append(distances.argsort(axis=1)[:, ranks])
    return np.vstack(indices)

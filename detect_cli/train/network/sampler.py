"""Sample training batches: jittered ground truth boxes, and proposals weighted by their error."""

from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from detect_cli.network.box_coder import BoxCoder
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.model import BOX_DELTAS, LOGIT, Network
from detect_cli.network.roi_head import CHUNK_SIZE, compute_pixel_steps
from detect_cli.train.data import augmentation
from detect_cli.train.data.rois import compute_roi_iou, xywh_to_rois
from detect_cli.train.network.image_cache import ImageCache
from detect_cli.train.network.losses import Targets
from detect_cli.train.recipe import ModelRecipe

OBJECT_FRACTION = 0.5  # of a batch; the rest are proposals
OBJECTNESS_RAMP = 0.2, 0.4  # the IoUs at which the objectness target is 0 and 1
INITIAL_WEIGHT = 0.05  # sampling weight of a proposal that the network has not scored yet
MIN_WEIGHT = 0.005
MAX_ERROR = 0.4  # limits the influence of wrong labels
FALSE_NEGATIVE_WEIGHT = 0.2  # relative to a false positive
REFINED_PROBABILITY = 0.3  # that a hard proposal is cropped at its refined box
MAX_SHIFT = 0.4  # as a fraction of the box's size
MAX_SCALE = 1.8
MAX_TARGET_DELTA = 3
PROPOSAL_JITTER = 0.2  # as a fraction of the maximum shift and log scale
SENSITIVE_FLIP_PROBABILITY = 0.2  # for the classes that a flip may change


class Batch(NamedTuple):
    """The inputs and targets of one training step.

    Attributes:
        crops: `(N, 3, S, S)` normalized and augmented RGB crops.
        targets: What the network should predict. A flipped crop's class is unknown there, unless
            that class is flip-invariant.
        flipped_class_ids: `(N,)` class of each flipped crop that is on its object; otherwise -1.
    """

    crops: np.ndarray
    targets: Targets
    flipped_class_ids: np.ndarray


class RoISampler:
    """Samples RoIs from an `ImageCache`, with hard example mining.

    Args:
        cache: The loaded images.
        network: Defines the crops and the landmarks.
        recipe: Limits of the augmentation.
        batch_size: Number of crops in a batch.
        object_fraction: Fraction of them that are jittered ground truth boxes.

    Attributes:
        proposal_weights: `(N,)` sampling weight of each of the cache's proposals.
        refined_rois: `(N, 3)` each proposal as the network last refined it.
        is_flip_invariant: `(C,)` mask of the classes that are known to survive a horizontal flip.
    """

    def __init__(
        self,
        cache: ImageCache,
        network: Network,
        recipe: ModelRecipe,
        batch_size: int,
        object_fraction: float = OBJECT_FRACTION,
    ) -> None:
        self._cache = cache
        self._network = network
        self._recipe = recipe
        self._batch_size = batch_size
        self._objects_per_batch = round(batch_size * object_fraction)
        self.proposal_weights = np.full(len(cache.proposals), INITIAL_WEIGHT, np.float32)
        self.refined_rois = cache.proposals.copy()
        self.is_flip_invariant = np.zeros(network.class_count, bool)

        # The objects of one image are correlated, so each of N has the weight 1 / sqrt(N).
        self._object_indices = np.flatnonzero(cache.ground_truth.is_real)
        image_indices = cache.ground_truth.image_indices[self._object_indices]
        object_counts = np.bincount(image_indices)[image_indices]
        weights = object_counts**-0.5
        # A class is sampled by the square root of its frequency, which favors the rare ones.
        class_ids = cache.ground_truth.class_ids[self._object_indices]
        weights /= np.sqrt(np.bincount(class_ids, weights))[class_ids]
        self._cumulative_object_weights = np.cumsum(weights)

    def mine_proposals(self, network: Network, indices: np.ndarray, executor: Executor) -> None:
        """Run `network` on the proposals at `indices`; update their weights and refined RoIs."""
        cache = self._cache
        engine = InferenceEngine(network)

        def mine_chunk(chunk: np.ndarray) -> None:
            rois = cache.proposals[chunk]
            nearest = cache.nearest_objects[chunk]
            axes = np.eye(2) * rois[:, 2, None, None]
            steps = compute_pixel_steps(axes, network)
            image_indices = cache.ground_truth.image_indices[nearest]
            outputs = engine.run_inference(cache.extract_crops(image_indices, rois[:, :2], steps))
            _, ious = self._match_objects(rois, nearest)
            self.update_weights(chunk, outputs[:, LOGIT], _compute_objectness(ious))
            deltas = outputs[:, BOX_DELTAS]
            refined_boxes = BoxCoder(rois[:, :2], axes).decode_boxes(deltas, max_delta=1)
            self.refined_rois[chunk] = xywh_to_rois(refined_boxes)

        chunk_count = len(indices) // (4 * CHUNK_SIZE) + 1
        list(executor.map(mine_chunk, np.array_split(indices, chunk_count)))

    def update_weights(self, indices: np.ndarray, logits: np.ndarray, targets: np.ndarray) -> None:
        """Weight the proposals at `indices` by the error of `logits` against `targets`."""
        errors = 1 / (1 + np.exp(-logits.clip(-30, 30))) - targets
        weighted_errors = np.maximum(errors, -FALSE_NEGATIVE_WEIGHT * errors)
        self.proposal_weights[indices] = weighted_errors.clip(0, MAX_ERROR) + MIN_WEIGHT

    def _are_flip_invariant(self, class_ids: np.ndarray) -> np.ndarray:
        """Return where a flip keeps the targets of `class_ids`: always, without class logits."""
        if not self._network.class_count:
            return np.ones(len(class_ids), bool)
        return self.is_flip_invariant[class_ids]

    def sample_indices(
        self, batch_count: int, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the object indices and the proposal indices, with a row for each batch."""
        if not len(self.proposal_weights):
            object_count = self._batch_size
        elif not len(self._object_indices):
            object_count = 0
        else:
            object_count = self._objects_per_batch
        objects = _sample_weighted(
            self._cumulative_object_weights, (batch_count, object_count), rng
        )
        cumulative_weights = self.proposal_weights.cumsum(dtype=float)
        proposal_count = self._batch_size - object_count
        proposals = _sample_weighted(cumulative_weights, (batch_count, proposal_count), rng)
        return self._object_indices[objects], proposals

    def sample_batches(self, batch_count: int, rng: np.random.Generator) -> list[Batch]:
        """Return `batch_count` random batches."""
        index_pairs = zip(*self.sample_indices(batch_count, rng), strict=True)
        return [self.build_batch(objects, proposals, rng) for objects, proposals in index_pairs]

    def build_batch(
        self, object_indices: np.ndarray, proposal_indices: np.ndarray, rng: np.random.Generator
    ) -> Batch:
        """Return augmented crops and targets for `object_indices`, then `proposal_indices`."""
        cache = self._cache
        ground_truth = cache.ground_truth
        rois = self._jitter_rois(object_indices, proposal_indices, rng)
        count = len(rois)
        centers = rois[:, :2]
        nearest = np.append(object_indices, cache.nearest_objects[proposal_indices])
        matches, ious = self._match_objects(rois, nearest)
        image_indices = ground_truth.image_indices[matches]
        gt_boxes = ground_truth.xywh[matches]

        visible_regions, clipped_boxes = augmentation.sample_image_bounds(
            rois, gt_boxes, cache.original_sizes[image_indices], rng
        )
        visible_fractions = (clipped_boxes[:, 2:] / gt_boxes[:, 2:]).prod(axis=1)
        objectness = _compute_objectness(ious) * _compute_objectness(visible_fractions)
        class_ids = ground_truth.class_ids[matches]
        is_invariant = self._are_flip_invariant(class_ids)
        flip_probabilities = np.where(is_invariant, 0.5, SENSITIVE_FLIP_PROBABILITY)
        is_flipped = rng.random(count) < self._recipe.mirror * flip_probabilities
        transforms = augmentation.sample_transforms(is_flipped, self._recipe.rotation, rng)
        axes = transforms * rois[:, 2, None, None]
        steps = compute_pixel_steps(axes, self._network)
        blur_factors = augmentation.sample_blur_factors(count, rng)
        coder = BoxCoder(centers, axes, self._network.flip_indices)
        box_deltas = coder.encode_boxes(clipped_boxes).clip(-MAX_TARGET_DELTA, MAX_TARGET_DELTA)
        landmark_deltas = coder.encode_landmarks(ground_truth.landmarks[matches])
        crops = cache.extract_crops(image_indices, centers, steps, blur_factors, visible_regions)
        targets = Targets(
            objectness=objectness.astype(np.float32),
            box_deltas=box_deltas.astype(np.float32),
            landmark_deltas=landmark_deltas.astype(np.float32),
            class_ids=np.where(is_flipped & ~is_invariant, -1, class_ids).astype(np.int32),
        )
        flipped_class_ids = np.where(is_flipped & (objectness == 1), class_ids, -1)
        return Batch(augmentation.augment_crops(crops, rng), targets, flipped_class_ids)

    def _jitter_rois(
        self, object_indices: np.ndarray, proposal_indices: np.ndarray, rng: np.random.Generator
    ) -> np.ndarray:
        """Return RoIs. An object's jitter spans the errors of refined boxes and of proposals."""
        gt_boxes = self._cache.ground_truth.xywh[object_indices]
        is_hard = self.proposal_weights[proposal_indices] > INITIAL_WEIGHT
        use_refined = is_hard & (rng.random(len(proposal_indices)) < REFINED_PROBABILITY)
        proposals = np.where(
            use_refined[:, None],
            self.refined_rois[proposal_indices],
            self._cache.proposals[proposal_indices],
        )
        rois = np.vstack([xywh_to_rois(gt_boxes), proposals])
        sizes = np.vstack([gt_boxes[:, 2:], proposals[:, [2, 2]]])
        object_jitter = rng.uniform(0.15, 1, len(gt_boxes))
        strengths = np.append(object_jitter, np.full(len(proposals), PROPOSAL_JITTER))
        noise = strengths[:, None] * rng.uniform(-1, 1, rois.shape)
        rois[:, :2] += sizes * noise[:, :2] * MAX_SHIFT
        rois[:, 2] *= MAX_SCALE ** noise[:, 2]
        return rois

    def _match_objects(
        self, rois: np.ndarray, nearest: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each RoI's best object among the neighbors of `nearest`, and its IoU."""
        ground_truth = self._cache.ground_truth
        candidates = ground_truth.neighbors[nearest]
        ious = compute_roi_iou(rois[:, None], ground_truth.xywh[candidates])
        return candidates[np.arange(len(rois)), ious.argmax(axis=1)], ious.max(axis=1)


def _compute_objectness(ious: np.ndarray) -> np.ndarray:
    """Map `ious` linearly to [0, 1] over `OBJECTNESS_RAMP`."""
    low, high = OBJECTNESS_RAMP
    return ((ious - low) / (high - low)).clip(0, 1)


def _sample_weighted(
    cumulative_weights: np.ndarray, shape: tuple[int, int], rng: np.random.Generator
) -> np.ndarray:
    """Return an array of `shape` with indices sampled in proportion to their weights."""
    total_weight = cumulative_weights[-1] if len(cumulative_weights) else 0
    return np.searchsorted(cumulative_weights, rng.random(shape) * total_weight)

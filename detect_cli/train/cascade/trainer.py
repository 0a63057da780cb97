"""Train a cascade: mine negatives, boost a stage, discard the samples it rejects, and repeat."""

import hashlib
import logging
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from detect_cli.cascade.model import NODE_DTYPE, Cascade
from detect_cli.errors import DetectError
from detect_cli.train import checkpoint
from detect_cli.train.cascade.boosting import StageSamples, boost_stage
from detect_cli.train.cascade.mining import HardNegativeMiner, MiningState, NegativeSamples
from detect_cli.train.cascade.positives import (
    MAX_VALIDATION_SAMPLES,
    MIN_OBJECT_COUNT,
    PatchRole,
    PositiveSamples,
    check_object_count,
    extract_positives,
)
from detect_cli.train.data.decoding import decode_samples
from detect_cli.train.data.holdout import DataSplit, split_samples
from detect_cli.train.data.loading import (
    SampleSource,
    TrainingSet,
    load_backgrounds,
    load_training_set,
)
from detect_cli.train.data.sample import Photo
from detect_cli.train.data.size_range import ObjectSizeRange
from detect_cli.train.recipe import Recipe
from detect_cli.train.result import TrainingResult
from detect_cli.train.thresholds import prune_cascade
from detect_cli.train.validation import ValidationResult
from detect_cli.utils.parallel import get_cpu_count

MIN_NEGATIVE_COUNT = 50  # training windows that a stage needs
MAX_FALSE_POSITIVE_RATE = 0.9  # training stops at a stage that passes more of its negatives
MAX_DECODED_BYTES = 300_000_000  # of the positive images, at their original size
_CHECKPOINT_VERSION = 3  # increase it when the keys of `TrainingState.to_arrays` change
_CASCADE_ARRAYS = "nodes", "tree_starts", "stage_starts", "stage_thresholds"
_logger = logging.getLogger("detect_cli")


@dataclass(frozen=True, eq=False)
class TrainingState:
    """The state of a training between two stages.

    Attributes:
        cascade: The stages so far.
        positive_indices: `(N,)` indices of the positives that passed every stage.
        positive_sums: `(N,)` float32 sums of those positives in the last stage.
        negatives: The mined negatives that passed every stage.
        mining: The progress of hard negative mining.
    """

    cascade: Cascade
    positive_indices: np.ndarray
    positive_sums: np.ndarray
    negatives: NegativeSamples
    mining: MiningState

    @classmethod
    def from_positives(cls, positives: PositiveSamples, recipe: Recipe) -> Self:
        """Return the state before the first stage."""
        width, height = positives.window.size
        nodes = np.zeros(0, NODE_DTYPE)
        starts = np.zeros(1, np.int64)
        thresholds = np.zeros(0, np.float32)
        cascade = Cascade(
            recipe.features, width, height, nodes, starts, starts, thresholds, recipe.carries_sums
        )
        positive_count = len(positives.patches)
        return cls(
            cascade,
            positive_indices=np.arange(positive_count),
            positive_sums=np.zeros(positive_count, np.float32),
            negatives=NegativeSamples.make_empty(positives.window.size),
            mining=MiningState(),
        )

    def to_arrays(self) -> dict[str, Any]:
        """Return the arrays that a checkpoint stores."""
        return {
            **{name: getattr(self.cascade, name) for name in _CASCADE_ARRAYS},
            **{f"negative_{name}": array for name, array in self.negatives._asdict().items()},
            "positive_indices": self.positive_indices,
            "positive_sums": self.positive_sums,
            "mining": self.mining,
        }

    def restore_arrays(self, arrays: dict[str, Any]) -> TrainingState:
        """Return the state that `to_arrays` saved. The window and feature type come from `self`."""
        cascade = replace(self.cascade, **{name: arrays[name] for name in _CASCADE_ARRAYS})
        negatives = [arrays[f"negative_{name}"] for name in NegativeSamples._fields]
        visit_count, epochs, acceptance_rate = arrays["mining"]
        return TrainingState(
            cascade,
            arrays["positive_indices"],
            arrays["positive_sums"],
            NegativeSamples(*negatives),
            MiningState(int(visit_count), float(epochs), float(acceptance_rate)),
        )


def train(
    positives: SampleSource | TrainingSet,
    negatives: SampleSource = (),
    recipe: Recipe | None = None,
    *,
    checkpoint_path: Path | None = None,
    jobs: int | None = None,
) -> TrainingResult:
    """Train a standalone cascade.

    Args:
        positives: A directory of crops, a label file or directory, or `Photo`s. The background
            of labeled images supplies negatives too.
        negatives: A directory or list file of images without the object, or `Photo`s.
        recipe: Training settings. Defaults to `Recipe()`.
        checkpoint_path: File to which the state is saved after each stage. A call with the same
            samples and recipe resumes from it.
        jobs: Number of threads; by default one for each core. The result does not depend on it.

    Returns:
        The model, and its results on the validation set.

    Raises:
        DetectError: If an input cannot be read, or there are too few positives or negatives.
    """
    recipe = recipe or Recipe()
    training_set = load_training_set(positives)
    if len(training_set.classes) > 1:
        raise DetectError(
            f"a standalone cascade has one class, got {', '.join(training_set.classes)}; select "
            "one with --class, merge several with --category, or train all with -o NAME.toml"
        )
    backgrounds = load_backgrounds(negatives)
    with ThreadPoolExecutor(jobs or get_cpu_count()) as executor:
        samples = [sample.remove_degenerate_boxes() for sample in training_set.samples]
        samples = decode_samples(samples, MAX_DECODED_BYTES, executor)
        check_object_count(sum(sample.object_count for sample in samples))
        cascade, positive_samples, miner = boost_cascade(
            _split_positives(samples, recipe.seed),
            split_samples(backgrounds, recipe.seed),
            recipe,
            executor,
            checkpoint_path,
        )

        model = positive_samples.window.build_model(cascade)
        if all(sample.is_fully_labeled for sample in samples):
            model = ObjectSizeRange.from_samples(samples, executor).configure_model(model)
        validation_samples = positive_samples.validation_samples
        if recipe.carries_sums:
            model = prune_cascade(model, validation_samples, recipe.pruning)

        without_objects = [sample for sample in miner.validation_samples if not sample.object_count]
        validation_samples = validation_samples + without_objects[:MAX_VALIDATION_SAMPLES]
        validation_result = ValidationResult.from_model(model, validation_samples, executor)
        return TrainingResult(validation_result.tune_threshold(), training_set.classes[0])


def boost_cascade(
    samples: DataSplit,
    backgrounds: DataSplit,
    recipe: Recipe,
    executor: Executor,
    checkpoint_path: Path | None = None,
    downscale_factor: float = 1,
) -> tuple[Cascade, PositiveSamples, HardNegativeMiner]:
    """Add stages until the cascade has `recipe.stage_count`, or another would not improve it.

    Args:
        samples: Crops or labeled images.
        backgrounds: Further images to mine for negatives.
        recipe: Training settings.
        executor: Runs the parallel steps.
        checkpoint_path: File to resume from, and to save the state to after each stage.
        downscale_factor: Factor by which detection downscales an image before its first scale.

    Returns:
        The cascade, and the positives and the miner, which have the validation samples.
    """
    positives = extract_positives(samples, recipe, executor)
    minable = DataSplit(
        [sample for sample in samples.train if sample.is_fully_labeled] + backgrounds.train,
        [sample for sample in samples.validation if sample.is_fully_labeled]
        + backgrounds.validation,
    )
    miner = HardNegativeMiner(minable, positives.window, recipe, executor, downscale_factor)
    _logger.info(
        "window %dx%d; %d positive samples, %d images with negatives",
        *positives.window.size,
        len(positives.patches),
        len(miner.samples),
    )

    state = TrainingState.from_positives(positives, recipe)
    fingerprint = _compute_fingerprint(positives, miner, recipe)
    if saved_arrays := checkpoint.load_arrays(checkpoint_path, fingerprint):
        state = state.restore_arrays(saved_arrays)
        _logger.info("resuming after stage %d", state.cascade.stage_count)

    while state.cascade.stage_count < recipe.stage_count:
        is_first_stage = state.cascade.stage_count == 0
        mining_cascade = _make_accept_all(state.cascade) if is_first_stage else state.cascade
        negatives, mining = miner.mine_negatives(state.negatives, mining_cascade, state.mining)
        if (~negatives.is_validation).sum() < MIN_NEGATIVE_COUNT:
            if is_first_stage:
                raise DetectError(
                    f"the negative images must give at least {2 * MIN_NEGATIVE_COUNT} windows "
                    f"that have contrast and contain no object, got {len(negatives.sums)}"
                )
            _logger.info("ran out of negatives: the cascade is usable, and more would improve it")
            break
        state = replace(state, negatives=negatives, mining=mining)
        next_state = _train_stage(state, positives, recipe, executor)
        if next_state is None:
            _logger.info("stopping early: another stage would reject almost no negatives")
            break
        state = next_state
        checkpoint.save_arrays(checkpoint_path, fingerprint, state.to_arrays())
    return state.cascade, positives, miner


def _split_positives(samples: list[Photo], seed: int) -> DataSplit:
    """Split by image. With few images, `extract_positives` holds out single objects instead."""
    if sum(sample.object_count > 0 for sample in samples) < MIN_OBJECT_COUNT:
        return DataSplit(samples, [])
    return split_samples(samples, seed)


def _compute_fingerprint(
    positives: PositiveSamples, miner: HardNegativeMiner, recipe: Recipe
) -> str:
    """Return a digest of everything that a checkpoint depends on."""
    digest = hashlib.sha256(f"{_CHECKPOINT_VERSION} {recipe!r}".encode())
    digest.update(miner.fingerprint)
    digest.update(positives.patches.data)
    return digest.hexdigest()


def _train_stage(
    state: TrainingState, positives: PositiveSamples, recipe: Recipe, executor: Executor
) -> TrainingState | None:
    """Return the state after one more stage, or None if that stage rejects too few negatives."""
    stage_index = state.cascade.stage_count
    negatives = state.negatives
    stage_samples = _build_stage_samples(state, positives, recipe)
    stage = boost_stage(stage_samples, stage_index, recipe, executor)
    positive_sums, negative_sums = np.split(stage.sums, [len(state.positive_indices)])
    positive_passed = positive_sums >= stage.threshold
    negative_passed = negative_sums >= stage.threshold

    false_positive_rate = np.average(negative_passed, weights=negatives.importance_weights)
    is_optional = stage_index > 0 and not recipe.stage_sizes
    if is_optional and false_positive_rate > MAX_FALSE_POSITIVE_RATE:
        return None

    positive_indices = state.positive_indices[positive_passed]
    if recipe.carries_sums:
        is_validation = positives.roles == PatchRole.VALIDATION
    else:
        is_validation = positives.roles != PatchRole.TRAIN
    _logger.info(
        "stage %d of %d: %d weak classifiers on %d negatives; validation: %s of positives "
        "still pass, and %s of this stage's negatives",
        stage_index + 1,
        recipe.stage_count,
        len(stage.trees),
        len(negatives.sums),
        _format_rate(is_validation[positive_indices].sum(), is_validation.sum()),
        _format_rate(negatives.is_validation[negative_passed].sum(), negatives.is_validation.sum()),
    )
    acceptance_rate = state.mining.acceptance_rate * max(false_positive_rate, 0.01)
    return TrainingState(
        _append_stage(state.cascade, stage.trees, stage.threshold),
        positive_indices,
        positive_sums[positive_passed],
        negatives._replace(sums=negative_sums).select_rows(negative_passed),
        state.mining._replace(acceptance_rate=acceptance_rate),
    )


def _build_stage_samples(
    state: TrainingState, positives: PositiveSamples, recipe: Recipe
) -> StageSamples:
    """Concatenate the remaining positives and the negatives, in that order."""
    negatives = state.negatives
    roles = positives.roles[state.positive_indices]
    # A running sum is biased upward on the training samples, so others must set its threshold.
    is_calibration = roles == PatchRole.CALIBRATION
    if not (recipe.carries_sums and is_calibration.any()):
        is_calibration = roles == PatchRole.TRAIN
    sums = np.concatenate([state.positive_sums, negatives.sums])
    positive_weights = np.ones(len(roles), np.float32)
    return StageSamples(
        patches=np.concatenate([positives.patches[state.positive_indices], negatives.patches]),
        initial_sums=sums if recipe.carries_sums else np.zeros_like(sums),
        importance_weights=np.concatenate([positive_weights, negatives.importance_weights]),
        is_positive=np.arange(len(sums)) < len(roles),
        is_train=np.concatenate([roles == PatchRole.TRAIN, ~negatives.is_validation]),
        calibration_indices=np.flatnonzero(is_calibration),
    )


def _format_rate(count: int, total: int) -> str:
    """Return `count / total` as a percentage, or "n/a" if `total` is 0."""
    return f"{count / total:.1%}" if total else "n/a"


def _append_stage(cascade: Cascade, trees: Sequence[np.ndarray], threshold: float) -> Cascade:
    """Return `cascade` with one more stage."""
    tree_ends = len(cascade.nodes) + np.cumsum([len(tree) for tree in trees])
    return replace(
        cascade,
        nodes=np.concatenate([cascade.nodes, *trees]),
        tree_starts=np.append(cascade.tree_starts, tree_ends),
        stage_starts=np.append(cascade.stage_starts, cascade.stage_starts[-1] + len(trees)),
        stage_thresholds=np.append(cascade.stage_thresholds, np.float32(threshold)),
    )


def _make_accept_all(empty_cascade: Cascade) -> Cascade:
    """Return a cascade that accepts every window, since the scan needs at least one stage."""
    stump = np.zeros(1, NODE_DTYPE)
    stump["boxes"][0, 0] = 2, 2, 2, 2, 0
    stump["weights"][0, 0] = 1
    return _append_stage(empty_cascade, [stump], threshold=-1)

"""Train a complete model: proposal cascades, refinement networks and score calibration."""

import logging
import os
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.network.model import Network
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.train.cascade.positives import check_object_count
from detect_cli.train.cascade.proposals import train_proposal_cascades
from detect_cli.train.data.copy_paste import PASTED_SIZE_RANGE, make_copy_paste_samples
from detect_cli.train.data.decoding import decode_samples, needs_decoding
from detect_cli.train.data.holdout import DataSplit, split_samples
from detect_cli.train.data.loading import (
    SampleSource,
    TrainingSet,
    load_backgrounds,
    load_training_set,
)
from detect_cli.train.data.sample import Photo
from detect_cli.train.data.size_range import ObjectSizeRange
from detect_cli.train.fusion import fit_trusts
from detect_cli.train.network.initialization import load_initial_networks
from detect_cli.train.network.schedule import StageSchedule, plan_stages
from detect_cli.train.recipe import ModelRecipe
from detect_cli.train.result import TrainingResult
from detect_cli.train.thresholds import tune_network_threshold, tune_proposal_thresholds
from detect_cli.train.validation import ValidationResult, collect_windows
from detect_cli.utils.parallel import get_cpu_count
lazy from detect_cli.train.network.loop import train_network

MAX_TUNING_IMAGE_COUNT = 150  # training images that set the threshold between two networks
MIN_PASTED_IMAGE_COUNT = 400
MIN_PASTED_SIZE = 0.85 * PASTED_SIZE_RANGE[0]  # the smallest size searched, after copy-paste
GRAYSCALE_PROBE_COUNT = 24
GRAYSCALE_TOLERANCE = 8  # difference between a pixel's channels
_logger = logging.getLogger("detect_cli")


def require_framework() -> None:
    """Raise a `DetectError` unless JAX and Optax are installed."""
    if not (find_spec("jax") and find_spec("optax")):
        raise DetectError(
            "training a network requires the `train` extra: reinstall detect-cli with [train] "
            "after its name or path, such as pip install '.[train]'. "
            "A standalone cascade (-o NAME.xml or NAME.npz) does not require it"
        )


def train_model(
    positives: SampleSource | TrainingSet,
    negatives: SampleSource = (),
    recipe: ModelRecipe | None = None,
    *,
    labels: str | os.PathLike[str] | None = None,
    classes: Sequence[str] = (),
    categories: Sequence[str] = (),
    split: str | None = None,
    start: Network | Sequence[Network] | None = None,
    checkpoint_directory: Path | None = None,
    jobs: int | None = None,
) -> TrainingResult:
    """Train proposal cascades and networks for all classes, and calibrate the scores.

    Args:
        positives: A directory of crops, a label file or directory, or `Photo`s.
        negatives: A directory or list file of images without the object, or `Photo`s.
        recipe: Training settings. Defaults to `ModelRecipe()`.
        labels: A label file or directory, if `positives` contains only images.
        classes: The classes of the labels to train; by default, all. For `Photo`s, the names that
            their `class_ids` index.
        categories: Classes of the labels to merge into one, instead of `classes`.
        split: The split of a YOLO or VOC data set. Defaults to its training split.
        start: A network to fine-tune, or one for each stage, instead of the pretrained ones.
        checkpoint_directory: Where the state is saved during training. A call with the same
            arguments resumes from it.
        jobs: Number of threads; by default one for each core.

    Returns:
        The model, and its results on the validation set.

    Raises:
        DetectError: If an input cannot be read, or there are too few positives or negatives.
    """
    require_framework()
    recipe = recipe or ModelRecipe()
    training_set = load_training_set(positives, labels, categories, split, classes)
    samples = [sample.remove_degenerate_boxes() for sample in training_set.samples]
    backgrounds = load_backgrounds(negatives)
    object_count = sum(sample.object_count for sample in samples)
    check_object_count(object_count)
    data = _prepare_split(samples, backgrounds, recipe.seed)
    has_crops = any(sample.is_crop for sample in samples)
    class_names = training_set.classes
    networks = load_initial_networks(start, data.train, len(class_names), recipe)
    is_pretrained = recipe.pretrained and start is None
    schedules = plan_stages(networks, samples, recipe.effort, is_pretrained)
    _logger.info(
        "%d objects%s; %d training images, %d validation images",
        object_count,
        f" of {len(class_names)} classes" if len(class_names) > 1 else "",
        len(data.train),
        len(data.validation),
    )

    with ThreadPoolExecutor(jobs or get_cpu_count()) as executor:
        # Half of the memory is left for the pyramids, which are as large as the decoded images.
        max_bytes = recipe.memory_bytes // 2
        decoded = decode_samples([*data.train, *data.validation], max_bytes, executor, color=True)
        decoded_data = DataSplit(decoded[: len(data.train)], decoded[len(data.train) :])
        size_range = ObjectSizeRange.from_samples(decoded_data.train, executor)
        if has_crops:
            size_range = size_range._replace(min_size=MIN_PASTED_SIZE, min_size_ratio=None)
        probes = [sample for sample in (samples if has_crops else decoded) if sample.object_count]
        # A crop that is pasted on a grayscale background is converted to grayscale.
        is_grayscale = _is_grayscale(probes) or (has_crops and _is_grayscale(backgrounds))

        # The cascades tune on a holdout of their own, which leaves the validation set unseen.
        cascade_data = split_samples(decoded_data.train, recipe.seed)
        model = train_proposal_cascades(
            cascade_data, size_range, recipe, executor, checkpoint_directory
        )
        tuning_samples = cascade_data.validation or cascade_data.train
        model = tune_proposal_thresholds(model, tuning_samples, executor, recipe.proposals)
        # Unless every image fits, the networks' cache makes better use of the memory.
        if not any(map(needs_decoding, decoded)):
            data = decoded_data
        del decoded, decoded_data, cascade_data, tuning_samples, probes

        model = _train_networks(
            model, schedules, data.train, recipe, is_grayscale, executor, checkpoint_directory
        )
        if len(class_names) > 1:
            model = replace(model, classes=class_names)
        return TrainingResult(_validate_model(model, data.validation, executor), class_names[0])


def _train_networks(
    model: ModelConfig,
    schedules: Sequence[StageSchedule],
    samples: Sequence[Photo],
    recipe: ModelRecipe,
    is_grayscale: bool,
    executor: Executor,
    checkpoint_directory: Path | None,
) -> ModelConfig:
    """Return `model` with a network for each schedule, trained on what the earlier stages pass."""
    networks: list[Network] = []
    for schedule in schedules:
        network = train_network(
            model, schedule, samples, recipe, is_grayscale, executor, checkpoint_directory
        )
        if schedule is not schedules[-1]:
            tuning_samples = samples[:: len(samples) // MAX_TUNING_IMAGE_COUNT + 1]
            untuned = model.attach_networks([*networks, network])
            network = tune_network_threshold(untuned, tuning_samples, executor)
        networks.append(network)
        model = model.attach_networks(networks)
    return model


def _validate_model(
    model: ModelConfig, samples: Sequence[Photo], executor: Executor
) -> ValidationResult:
    """Log the recall before each network, then fit the trusts and calibrate the scores."""
    _logger.info("evaluating on the validation set")
    image_windows = collect_windows(model, samples, executor)
    input_counts = np.mean([found.input_counts for found in image_windows], axis=0)
    matched_counts = np.sum([found.matched_counts for found in image_windows], axis=0)
    recalls = matched_counts / sum(sample.object_count for sample in samples)
    for number, (count, recall) in enumerate(zip(input_counts, recalls, strict=True), start=1):
        message = "network %d receives %.0f windows per image, near %.1f%% of the objects"
        _logger.info(message, number, count, 100 * recall)
    return fit_trusts(model, samples, image_windows, executor).calibrate_scores()


def _prepare_split(samples: list[Photo], backgrounds: list[Photo], seed: int) -> DataSplit:
    """Split the images, then paste the crops of each part on that part's backgrounds."""
    if any(sample.is_crop and sample.gt_class_ids.any() for sample in samples):
        raise DetectError("crops must all be of the first class; give other classes as boxes")
    if not backgrounds and any(sample.is_crop for sample in samples):
        raise DetectError("training from crops needs --negatives: images without the object")
    train, validation = split_samples([*samples, *backgrounds], seed)
    if not any(sample.object_count for sample in validation):
        raise DetectError("the number of images with objects must be at least 2, got 1")
    return DataSplit(
        _paste_crops(train, backgrounds, MIN_PASTED_IMAGE_COUNT, seed),
        _paste_crops(validation, backgrounds, MIN_PASTED_IMAGE_COUNT // 10, seed),
    )


def _paste_crops(
    samples: list[Photo], fallback_backgrounds: list[Photo], min_count: int, seed: int
) -> list[Photo]:
    """Return `samples`, with the crops replaced by at least `min_count` copy-paste images."""
    crops = [sample for sample in samples if sample.is_crop]
    if not crops:
        return samples
    images = [sample for sample in samples if not sample.is_crop]
    backgrounds = [sample for sample in images if not sample.object_count] or fallback_backgrounds
    return make_copy_paste_samples(crops, backgrounds, min_count, seed) + images


def _is_grayscale(samples: Sequence[Photo]) -> bool:
    """Return whether an evenly spaced subset of `samples` has no color."""
    stride = len(samples) // GRAYSCALE_PROBE_COUNT + 1
    for sample in samples[::stride]:
        rgb = sample.load_image(lambda width, height: 8, color=True).color
        if rgb is not None and np.ptp(rgb, axis=2).max() >= GRAYSCALE_TOLERANCE:
            return False
    return True

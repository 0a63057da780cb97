"""Train a network in rounds, with hard example mining between them."""

import hashlib
import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from detect_cli.cascade.npz_format import serialize_npz
from detect_cli.network.model import Network, round_to_float16, serialize_network
from detect_cli.network.quantization import quantize_network
from detect_cli.network.roi_align import LUMA
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_file import format_toml
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.train import checkpoint
from detect_cli.train.data.sample import Photo
from detect_cli.train.network.flips import count_confusions, find_flip_invariant_classes
from detect_cli.train.network.image_cache import ImageCache, ImageProposals
from detect_cli.train.network.optimization import NetworkTrainer
from detect_cli.train.network.sampler import Batch, RoISampler
from detect_cli.train.network.schedule import STEPS_PER_DRAW, StageSchedule
from detect_cli.train.recipe import ModelRecipe

MINED_FRACTION = 0.5  # proposals that are mined after a round, per crop that it trained on
_CHECKPOINT_VERSION = 3  # increase it when the checkpoint's keys or the JAX state's layout change
_logger = logging.getLogger("detect_cli")


def train_network(
    model: ModelConfig,
    schedule: StageSchedule,
    samples: Sequence[Photo],
    recipe: ModelRecipe,
    is_grayscale: bool,
    executor: Executor,
    checkpoint_directory: Path | None = None,
) -> Network:
    """Train a network on the windows that pass the stages of `model`, and return it.

    Args:
        model: The cascades, and the networks that precede this one.
        schedule: The initial weights, and the length of the training.
        samples: Labeled training images.
        recipe: Training settings.
        is_grayscale: Whether to train on grayscale, and make the result invariant to color.
        executor: Runs the parallel steps.
        checkpoint_directory: Where network N saves its state as `network-N`, or None.
    """
    network = schedule.network
    model = model.attach_networks([*(config.network for config in model.networks), network])
    name = f"network {len(model.networks)}"
    pipeline = DetectionPipeline(model, DetectorOptions())
    generate_proposals = partial(
        ImageProposals.from_sample, pipeline=pipeline, color=not is_grayscale
    )
    cache = ImageCache(recipe.memory_bytes, generate_proposals, network)

    def load_cache(reload_count: int) -> RoISampler:
        cache.load_samples(_shuffle_samples(samples, [recipe.seed, reload_count]), executor)
        return RoISampler(cache, network, recipe, schedule.batch_size)

    checkpoint_path = checkpoint_directory and checkpoint_directory / name.replace(" ", "-")
    fingerprint = _compute_fingerprint(model, samples, recipe, schedule.step_count)
    saved = checkpoint.load_arrays(checkpoint_path, fingerprint)
    completed_rounds, reload_count, mined_count = map(int, saved["counters"] if saved else [0] * 3)

    _logger.info("%s: generating proposals", name)
    sampler = load_cache(reload_count)
    batches = sampler.sample_batches(4, np.random.default_rng(recipe.seed))
    round_count = schedule.round_count
    steps_per_round = schedule.draws_per_round * STEPS_PER_DRAW
    step_count = round_count * steps_per_round
    trainer = NetworkTrainer(network, schedule.frozen_count, batches, step_count, recipe.rate)
    if saved:
        _logger.info("%s: resuming after round %d", name, completed_rounds)
        trainer.restore_arrays(saved)
        sampler.proposal_weights = saved["proposal_weights"]
        sampler.refined_rois = saved["refined_rois"]
        sampler.is_flip_invariant = saved["is_flip_invariant"]

    start_time = time.monotonic()
    for round_number in range(completed_rounds + 1, round_count + 1):
        rng = np.random.default_rng([recipe.seed, 4, round_number])
        results = [train_steps(trainer, sampler, rng) for _ in range(schedule.draws_per_round)]
        losses, confusions = zip(*results, strict=True)
        seconds_per_round = (time.monotonic() - start_time) / (round_number - completed_rounds)
        _logger.info(
            "%s: round %d of %d, loss %.3f, about %.0f s remaining",
            name,
            round_number,
            round_count,
            np.mean(losses),
            seconds_per_round * (round_count - round_number),
        )
        is_flip_invariant = find_flip_invariant_classes(np.sum(confusions, axis=0))
        is_flip_invariant |= sampler.is_flip_invariant
        if round_number < round_count:
            has_uncached_images = len(cache.original_sizes) < len(samples)
            if has_uncached_images and mined_count >= len(cache.proposals):
                reload_count += 1
                mined_count = 0
                sampler = load_cache(reload_count)
            proposal_count = len(cache.proposals)
            max_mined = int(MINED_FRACTION * steps_per_round * schedule.batch_size)
            indices = mined_count + np.arange(min(max_mined, proposal_count))
            indices %= max(proposal_count, 1)
            sampler.mine_proposals(trainer.export_network(), indices, executor)
            mined_count += len(indices)
        sampler.is_flip_invariant = is_flip_invariant
        arrays = {
            "counters": (round_number, reload_count, mined_count),
            "proposal_weights": sampler.proposal_weights,
            "refined_rois": sampler.refined_rois,
            "is_flip_invariant": is_flip_invariant,
        }
        checkpoint.save_arrays(checkpoint_path, fingerprint, arrays | trainer.to_arrays())

    is_symmetric = network.symmetric and sampler.is_flip_invariant.all()
    network = replace(trainer.export_network(), symmetric=bool(is_symmetric))
    if is_grayscale:
        network = _make_color_invariant(network)
    if schedule.frozen_count:
        batches = sampler.sample_batches(4, np.random.default_rng(recipe.seed))
        network = _quantize_trained_layers(network, schedule.frozen_count, batches)
    return network


def train_steps(
    trainer: NetworkTrainer, sampler: RoISampler, rng: np.random.Generator
) -> tuple[float, np.ndarray]:
    """Run `STEPS_PER_DRAW` steps of `trainer`, and update the proposal weights of `sampler`.

    Returns:
        The mean loss, and the `(C, C)` counts of the flipped crops by true and predicted class.
    """
    # The results are read last, so that each asynchronous step overlaps the next batch's cropping.
    pending = []
    for objects, proposals in zip(*sampler.sample_indices(STEPS_PER_DRAW, rng), strict=True):
        batch = sampler.build_batch(objects, proposals, rng)
        result = trainer.run_step(batch)
        pending.append((proposals, batch.targets.objectness, batch.flipped_class_ids, result))
    losses = []
    confusions = []
    for proposals, objectness, flipped_class_ids, result in pending:
        loss, logits, class_logits = map(np.asarray, result)
        object_count = len(logits) - len(proposals)
        sampler.update_weights(proposals, logits[object_count:], objectness[object_count:])
        losses.append(loss)
        confusions.append(count_confusions(flipped_class_ids, class_logits))
    return float(np.mean(losses)), np.sum(confusions, axis=0)


def _shuffle_samples(samples: Sequence[Photo], seed: list[int]) -> Iterator[Photo]:
    """Shuffle so that, until they run out, at least two thirds of the images have objects."""
    has_objects = np.array([sample.object_count > 0 for sample in samples])
    background_weight = min(1, has_objects.sum() / 2 / max((~has_objects).sum(), 1))
    weights = np.where(has_objects, 1, background_weight)
    keys = np.random.default_rng(seed).random(len(samples)) / weights
    keys[np.where(has_objects, keys, np.inf).argmin()] = 0  # the first image must have objects
    return (samples[index] for index in keys.argsort())


def _quantize_trained_layers(network: Network, frozen_count: int, batches: list[Batch]) -> Network:
    """Return `network` in 8 bits. The frozen layers keep the rounding that it was trained with."""
    quantized = quantize_network(network, np.concatenate([batch.crops for batch in batches]))
    layers = *network.layers[:frozen_count], *quantized.layers[frozen_count:]
    return replace(network, layers=layers)


def _make_color_invariant(network: Network) -> Network:
    """Return `network` with a first layer that depends only on the luma."""
    first_layer, *other_layers = network.layers
    weights = first_layer.weights.sum(axis=2, keepdims=True) * np.array(LUMA)[:, None]
    first_layer = first_layer._replace(weights=round_to_float16(weights))
    return replace(network, layers=(first_layer, *other_layers))


def _compute_fingerprint(
    model: ModelConfig, samples: Sequence[Photo], recipe: ModelRecipe, step_count: float
) -> str:
    """Return a digest of everything that a checkpoint depends on."""
    settings = f"{_CHECKPOINT_VERSION} {recipe} {step_count} {format_toml(model)}"
    digest = hashlib.sha256(settings.encode())
    for view in model.views:
        digest.update(serialize_npz(view.cascade))
    for config in model.networks:
        digest.update(serialize_network(config.network))
    for sample in samples:
        digest.update(sample.compute_fingerprint())
    return digest.hexdigest()

"""Steps that turn a trained model with one network into a bundled model."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.cascade import write_cascade
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.network.model import (
    LOG_SIZE,
    SHIFT,
    Network,
    round_to_float16,
    serialize_network,
)
from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.pipeline.model_file import format_toml, load_model
from detect_cli.train import ModelRecipe, Photo, report, train_model
from detect_cli.train.validation import ValidationResult
from detect_cli.utils.parallel import get_cpu_count


def load_or_train(
    model_path: Path,
    class_name: str,
    samples: Sequence[Photo],
    recipe: ModelRecipe,
    initial_network: Network,
) -> ModelConfig:
    """Load a model, after training it if its file does not exist.

    Args:
        model_path: The model file. Checkpoints are stored beside it.
        class_name: The name of the object.
        samples: The training set.
        recipe: The hyperparameters.
        initial_network: The weights to fine-tune.
    """
    if not model_path.exists():
        checkpoint_directory = model_path.with_suffix(".partial")
        result = train_model(
            samples, recipe=recipe, start=initial_network, checkpoint_directory=checkpoint_directory
        )
        result.save(model_path, class_name)
    return load_model(model_path)


def get_network(model: ModelConfig) -> Network:
    """Return the only network of `model`."""
    (config,) = model.networks
    return config.network


def configure_search(
    model: ModelConfig, min_sqrt_area: float, threshold_offset: float, logit_threshold: float
) -> ModelConfig:
    """Return `model` with another trade-off between speed and recall.

    Args:
        model: A model with one network.
        min_sqrt_area: Square root of the area of the smallest box, in pixels.
        threshold_offset: Added to the threshold of each cascade's last stage.
        logit_threshold: Minimum logit of a window that the network accepts.
    """
    views = []
    for view in model.views:
        cascade = view.cascade
        # The variance of the running sum grows with each stage, so early thresholds move less.
        offsets = np.linspace(
            0.4 * threshold_offset, threshold_offset, cascade.stage_count, dtype=np.float32
        )
        cascade = replace(cascade, stage_thresholds=cascade.stage_thresholds + offsets)
        width, height = view.object_size.tolist()
        min_width = min_sqrt_area * (width / height) ** 0.5
        views.append(replace(view, cascade=cascade, min_size=round(min_width, 1)))
    return _update_network(replace(model, views=tuple(views)), logit_threshold=logit_threshold)


def scale_box_height(model: ModelConfig, factor: float) -> ModelConfig:
    """Return `model` with boxes `factor` times as tall, but the same centers and input crops."""
    network = get_network(model)
    *hidden_layers, output_layer = network.layers
    # The network's unit of length is the square root of the box area.
    unit_scale = factor**0.5
    gains = np.ones_like(output_layer.biases)
    gains[SHIFT] = gains[network.landmark_columns] = 1 / unit_scale
    biases = output_layer.biases * gains
    biases[LOG_SIZE] += np.log([1 / unit_scale, factor / unit_scale])
    weights = round_to_float16(output_layer.weights * gains)
    layers = *hidden_layers, output_layer._replace(weights=weights, biases=biases)
    context_scale = tuple(scale / unit_scale for scale in network.context_scale)
    views = []
    for view in model.views:
        width, height = view.box_size
        views.append(replace(view, box_size=(width, round(height * factor, 3))))
    model = replace(model, views=tuple(views))
    return _update_network(model, layers=layers, context_scale=context_scale)


def calibrate_model(model: ModelConfig, samples: Sequence[Photo]) -> ModelConfig:
    """Return `model` with its scores calibrated on `samples`, and print its metrics there."""
    with ThreadPoolExecutor(get_cpu_count()) as executor:
        result = ValidationResult.from_model(model, samples, executor).calibrate_scores()
    print(report.format_metrics(result))
    return result.model


def bundle_model(model: ModelConfig, name: str, network_file_name: str, credit: str) -> None:
    """Write `model` to the directory of the bundled models.

    Args:
        model: A model with one network.
        name: The stem of its model file and cascade files.
        network_file_name: The network's file, which several models may share.
        credit: The comment to store in the cascade and network files.
    """
    views = tuple(
        replace(view, path=BUNDLED_DIRECTORY / f"{name}-{index}.npz")
        for index, view in enumerate(model.views, 1)
    )
    for view in views:
        write_cascade(view.cascade, view.path, credit)
    (config,) = model.networks
    config = replace(config, path=BUNDLED_DIRECTORY / network_file_name)
    config.path.write_bytes(serialize_network(config.network, credit))
    model = replace(model, path=BUNDLED_DIRECTORY / f"{name}.toml", views=views, networks=(config,))
    model.path.write_text(format_toml(model), "utf-8")


def _update_network(model: ModelConfig, **changes: Any) -> ModelConfig:
    """Return `model` with `changes` applied to the fields of its only network."""
    (config,) = model.networks
    return replace(model, networks=(replace(config, network=replace(config.network, **changes)),))

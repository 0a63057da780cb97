"""Fit the trusts with which Dempster's rule combines a model's networks."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace

from detect_cli.pipeline.model_config import ModelConfig
from detect_cli.train.data.sample import Photo
from detect_cli.train.validation import ImageWindows, ValidationResult

# Of each earlier network, relative to the last. A tie goes to the earlier entry.
RELATIVE_TRUSTS = 0.03, 0.1, 0.01, 0.3, 0.0


def fit_trusts(
    model: ModelConfig,
    samples: Sequence[Photo],
    image_windows: Sequence[ImageWindows],
    executor: Executor,
) -> ValidationResult:
    """Return the validation result of `model` with the trusts that give the highest AP.

    Args:
        model: Has one or more networks.
        samples: The validation images.
        image_windows: The windows of `model` in each. Their stage sums do not depend on trusts.
        executor: Merges the windows.
    """
    relative_trusts = RELATIVE_TRUSTS if len(model.networks) > 1 else RELATIVE_TRUSTS[:1]
    results = [
        ValidationResult.from_windows(set_trusts(model, trust), samples, image_windows, executor)
        for trust in relative_trusts
    ]
    return max(results, key=lambda result: round(result.coco_average_precision, 3))


def set_trusts(model: ModelConfig, relative_trust: float) -> ModelConfig:
    """Return `model` with each earlier network trusted `relative_trust` times as the last is."""
    *earlier, last = model.networks
    trust = round(relative_trust * last.trust, 3)
    return replace(model, networks=(*(replace(config, trust=trust) for config in earlier), last))

"""Convert a window's stage sums to a Dempster-Shafer belief in the object (Ehlers et al.)."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from detect_cli.cascade.model import Cascade

_HALF_NORMAL_MEAN = 0.8  # sqrt(2 / pi), in standard deviations


def compute_max_stage_sums(cascade: Cascade) -> np.ndarray:
    """Return the `(stages,)` stage sums at which a window's margins reach 1.

    That is the sum of each tree's largest leaf value. A sum carried over about a thousand trees
    never approaches that bound, so a `cascade` that carries sums uses the stage threshold plus
    two standard deviations of a random walk with those steps.
    """
    max_leaf_values = _compute_max_leaf_values(cascade)
    if not cascade.carries_sums:
        return cascade.compute_stage_sums(max_leaf_values)
    random_walk_std = np.sqrt((max_leaf_values.clip(0) ** 2).sum())
    return cascade.stage_thresholds + 2 * random_walk_std


def compute_chance_margins(cascade: Cascade) -> np.ndarray:
    """Return the `(stages,)` expected margins of a window that passes `cascade` by chance.

    Each tree is modeled as returning its largest or smallest leaf value with equal probability.
    """
    max_leaf_values = _compute_max_leaf_values(cascade)
    min_leaf_values = -_compute_max_leaf_values(cascade, sign=-1)
    tree_variances = (max_leaf_values - min_leaf_values) ** 2 / 4
    stage_stds = np.sqrt(np.add.reduceat(tree_variances, cascade.stage_starts[:-1]))
    stage_means = cascade.compute_stage_sums(max_leaf_values + min_leaf_values) / 2
    thresholds = cascade.stage_thresholds
    stage_sums = np.maximum(stage_means, thresholds + _HALF_NORMAL_MEAN * stage_stds)
    return compute_margins(stage_sums, thresholds, compute_max_stage_sums(cascade))


def _compute_max_leaf_values(cascade: Cascade, sign: int = 1) -> np.ndarray:
    """Return each tree's maximum of `sign * leaf value`."""
    is_leaf = cascade.nodes["children"] == 0
    leaf_values = np.where(is_leaf, sign * cascade.nodes["votes"], -np.inf)
    return cascade.compute_tree_maxima(leaf_values.max(axis=1))


def compute_margins(
    stage_sums: np.ndarray, thresholds: np.ndarray, max_sums: np.ndarray
) -> np.ndarray:
    """Return `(stage_sums - thresholds) / (max_sums - thresholds)`, clipped to [0, 1].

    The margin is 1 for a stage whose maximum sum does not exceed its threshold.

    Args:
        stage_sums: `(..., stages)` stage sums of the windows.
        thresholds: `(stages,)` stage thresholds.
        max_sums: `(stages,)` sums at which the margin is 1, from `compute_max_stage_sums`.
    """
    ranges = max_sums - thresholds
    fractions = np.ones_like(stage_sums)
    np.divide(stage_sums - thresholds, ranges, out=fractions, where=ranges > 0)
    return fractions.clip(0, 1)


def compute_stage_masses(margins: np.ndarray, stage_sizes: np.ndarray) -> tuple[np.ndarray, ...]:
    """Compute each stage's masses. A stage's reliability is its fraction of all trees.

    Args:
        margins: `(..., stages)` margins in [0, 1].
        stage_sizes: `(stages,)` number of trees in each stage.

    Returns:
        The `(..., stages)` object and background masses, and the `(stages,)` unknown mass.
    """
    reliability = stage_sizes / stage_sizes.sum()
    return margins * reliability, (1 - margins) * reliability, 1 - reliability


def compute_beliefs(margins: np.ndarray, stage_sizes: np.ndarray) -> np.ndarray:
    """Return the `(...)` object mass after combining all stages by Dempster's rule.

    Args:
        margins: `(..., stages)` margins in [0, 1].
        stage_sizes: `(stages,)` number of trees in each stage.
    """
    object_mass, background_mass, unknown_mass = compute_stage_masses(margins, stage_sizes)
    # Dempster's rule multiplies commonalities, which gives this closed form.
    object_or_unknown = (1 - background_mass).prod(axis=-1)
    background_or_unknown = (1 - object_mass).prod(axis=-1)
    unknown = unknown_mass.prod()
    non_conflicting = object_or_unknown + background_or_unknown - unknown
    return ((object_or_unknown - unknown) / non_conflicting).clip(0, 1)

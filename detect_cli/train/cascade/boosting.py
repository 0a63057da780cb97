"""Boost one stage: Gentle or discrete AdaBoost over stumps or shallow trees."""

from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from detect_cli.cascade.model import Cascade
from detect_cli.cascade.scan.patch_features import FEATURE_BLOCK_SIZE, FeatureEvaluator
from detect_cli.train.cascade.features import generate_features
from detect_cli.train.cascade.splits import TreeLevel, apply_splits, find_best_splits
from detect_cli.train.recipe import Recipe

BIN_COUNT = 64
LBP_CODE_COUNT = 256
PATCHES_PER_TASK = 2048
SAMPLES_PER_LEAF = 3000  # size of the weighted subsample on which splits are selected
BLOCKS_PER_LEVEL = 16  # blocks of the feature pool that are searched for each level of a tree
LOSS_SUBSAMPLE_SIZE = 2000  # samples of each class from which its loss cap is estimated
RANGE_SUBSAMPLE_SIZE = 256  # patches from which the range of each feature is estimated
THRESHOLD_TOLERANCE = 1e-4  # keeps the sample that defines a threshold above it despite rounding


class StageSamples(NamedTuple):
    """The positives and negatives of one stage.

    Attributes:
        patches: `(N, H, W)` uint8 windows.
        initial_sums: `(N,)` float32 sums from which the stage starts.
        importance_weights: `(N,)` float32 number of windows that each sample represents.
        is_positive: `(N,)` bool labels.
        is_train: `(N,)` bool, false for the samples that boosting must not see.
        calibration_indices: Indices of the positives that set the stage threshold.
    """

    patches: np.ndarray
    initial_sums: np.ndarray
    importance_weights: np.ndarray
    is_positive: np.ndarray
    is_train: np.ndarray
    calibration_indices: np.ndarray


class BoostedStage(NamedTuple):
    """A trained stage.

    Attributes:
        trees: One array of `NODE` records for each weak classifier.
        threshold: Minimum stage sum of a window that passes.
        sums: `(N,)` float32 stage sums of the samples.
    """

    trees: list[np.ndarray]
    threshold: float
    sums: np.ndarray


def boost_stage(
    samples: StageSamples, stage_index: int, recipe: Recipe, executor: Executor
) -> BoostedStage:
    """Add trees until the stage has its requested size or meets `recipe.false_alarm`.

    Args:
        samples: The samples that passed the earlier stages.
        stage_index: Zero-based position of the stage in the cascade.
        recipe: Training settings.
        executor: Evaluates features and searches for splits.
    """
    rng = np.random.default_rng([recipe.seed, 1, stage_index])
    builder = _TreeBuilder(samples, recipe, rng, executor)
    if recipe.stage_sizes:
        min_tree_count = max_tree_count = recipe.stage_sizes[stage_index]
    else:
        max_tree_count = recipe.max_stage_size
        # Later stages see few negatives, and a tiny stage that separates those would overfit.
        min_tree_count = min(max_tree_count, 2 + 4 * stage_index)
    # The first stages run on every window, so their trees are kept shallow.
    depth = min(recipe.depth, 2 + stage_index // 3)
    is_train_negative = samples.is_train & ~samples.is_positive

    sums = samples.initial_sums.copy()
    trees = []
    while True:
        tree, outputs = builder.build_tree(sums, depth)
        sums += outputs
        trees.append(tree)
        if len(trees) < min_tree_count:
            continue
        threshold = _select_threshold(samples, sums, is_train_negative, recipe)
        false_positive_rate = (sums[is_train_negative] >= threshold).mean()
        if false_positive_rate <= recipe.false_alarm or len(trees) >= max_tree_count:
            return BoostedStage(trees, threshold, sums)


def _select_threshold(
    samples: StageSamples, sums: np.ndarray, is_train_negative: np.ndarray, recipe: Recipe
) -> float:
    """Return the highest threshold that meets `recipe.hit_rate` and `recipe.least_pass`."""
    calibration_sums = sums[samples.calibration_indices]
    positive_bound = np.quantile(calibration_sums, 1 - recipe.hit_rate, method="lower")
    threshold = float(positive_bound) - THRESHOLD_TOLERANCE
    if not recipe.least_pass:
        return threshold
    # A quantile of few positives is unreliable, so a quantile of the negatives bounds it.
    negative_bound = np.quantile(
        sums[is_train_negative],
        1 - recipe.least_pass,
        weights=samples.importance_weights[is_train_negative],
        method="inverted_cdf",
    )
    return min(threshold, negative_bound - THRESHOLD_TOLERANCE)


class _TreeBuilder:
    """Builds trees from one random pool of features, whose values are binned once."""

    def __init__(
        self, samples: StageSamples, recipe: Recipe, rng: np.random.Generator, executor: Executor
    ) -> None:
        self.samples = samples
        self.recipe = recipe
        self.rng = rng
        self.executor = executor
        self.is_categorical = recipe.features == "lbp"
        self.bin_count = LBP_CODE_COUNT if self.is_categorical else BIN_COUNT
        self.loss_signs = np.where(samples.is_positive, -1, 1).astype(np.float32)
        self.loss_subsamples = [
            rng.choice(np.flatnonzero(in_class & samples.is_train), LOSS_SUBSAMPLE_SIZE)
            for in_class in (samples.is_positive, ~samples.is_positive)
        ]

        _, height, width = samples.patches.shape
        feature_count = recipe.pool // FEATURE_BLOCK_SIZE * FEATURE_BLOCK_SIZE
        self.features, self.epsilons = generate_features(
            recipe.features, (width, height), feature_count, rng
        )
        # The evaluator takes the pool as a cascade with one feature in each stage.
        starts = np.arange(feature_count + 1)
        thresholds = np.zeros(feature_count, np.float32)
        pool = Cascade(recipe.features, width, height, self.features, starts, starts, thresholds)
        evaluator = FeatureEvaluator(pool, self.epsilons)
        self.bin_ranges = self._estimate_bin_ranges(evaluator)
        self.bins = self._compute_bins(evaluator)

    def build_tree(self, sums: np.ndarray, depth: int) -> tuple[np.ndarray, np.ndarray]:
        """Fit the next weak classifier.

        Args:
            sums: `(N,)` stage sums of the samples so far.
            depth: Number of splits from the root to a leaf.

        Returns:
            The tree's `NODE` records in breadth-first order, and its `(N,)` outputs.
        """
        is_positive = self.samples.is_positive
        weights = self._compute_weights(sums)
        # Importance sampling: a sample below min_weight is kept in proportion to its weight.
        min_weight = np.float32(1 / (SAMPLES_PER_LEAF * 2 ** min(depth, 4)))
        subsample = np.flatnonzero(weights > min_weight * self.rng.random(len(sums), np.float32))
        subsample_weights = np.maximum(weights[subsample], min_weight)

        node_indices = np.zeros(len(sums), np.int32)
        levels = []
        for level_index in range(depth):
            keys = (2 * node_indices[subsample] + is_positive[subsample]).astype(np.uint8)
            order = keys.argsort(kind="stable")
            offsets = np.searchsorted(keys[order], np.arange(2 ** (level_index + 1) + 1))
            feature_indices, left_masks = self._find_splits(
                subsample[order], subsample_weights[order], offsets
            )
            apply_splits(self.bins, feature_indices, left_masks, node_indices)
            levels.append(self._make_nodes(feature_indices, left_masks))

        leaf_weights = np.bincount(2 * node_indices + is_positive, weights, 2 ** (depth + 1))
        negative_weights, positive_weights = leaf_weights.reshape(-1, 2).T
        leaf_values = self._compute_leaf_values(negative_weights, positive_weights)
        leaf_values = leaf_values.astype(np.float32)
        tree = np.concatenate(levels)
        last_level_start = len(tree) // 2
        tree["children"][:last_level_start] = np.arange(1, len(tree)).reshape(-1, 2)
        tree["votes"][last_level_start:] = leaf_values.reshape(-1, 2)
        return tree, leaf_values[node_indices]

    def _estimate_bin_ranges(self, evaluator: FeatureEvaluator) -> np.ndarray:
        """Return `(features, 2)` float32 lower bounds and bins per unit of feature value."""
        if self.is_categorical:
            return np.tile(np.array([0, 1], np.float32), (len(self.features), 1))
        values = evaluator.compute_values(
            self.rng.choice(self.samples.patches, RANGE_SUBSAMPLE_SIZE)
        )
        values = np.sort(np.nan_to_num(values, posinf=0, neginf=0))
        low, high = values[:, [2, -3]].T  # without two outliers at each end
        return np.column_stack([low, BIN_COUNT / (high - low + np.float32(1e-6))])

    def _compute_bins(self, evaluator: FeatureEvaluator) -> np.ndarray:
        """Return the `(blocks, N, BLOCK)` uint8 bin index of every feature on every patch."""
        patches = self.samples.patches
        bins = np.empty(
            (len(self.features) // FEATURE_BLOCK_SIZE, len(patches), FEATURE_BLOCK_SIZE), np.uint8
        )

        def bin_chunk(start: int) -> None:
            chunk = patches[start : start + PATCHES_PER_TASK]
            evaluator.quantize_values(chunk, self.bin_ranges, self.bin_count, bins, start)

        list(self.executor.map(bin_chunk, range(0, len(patches), PATCHES_PER_TASK)))
        return bins

    def _compute_weights(self, sums: np.ndarray) -> np.ndarray:
        """Return `exp(-label * sum)`, normalized so that each class has a total of 0.5.

        Losses are capped at each class's `hit_rate` quantile, so that label noise cannot dominate.
        """
        is_positive = self.samples.is_positive
        losses = self.loss_signs * sums
        positive_cap, negative_cap = (
            np.quantile(losses[indices], self.recipe.hit_rate) for indices in self.loss_subsamples
        )
        losses = losses - np.where(is_positive, positive_cap, negative_cap).astype(np.float32)
        weights = np.exp(losses.clip(-60, 0)) * self.samples.importance_weights
        weights *= self.samples.is_train
        class_totals = np.bincount(is_positive, weights)
        negative_scale, positive_scale = (0.5 / class_totals).astype(np.float32)
        return weights * np.where(is_positive, positive_scale, negative_scale)

    def _compute_leaf_values(
        self, negative_weights: np.ndarray, positive_weights: np.ndarray
    ) -> np.ndarray:
        """Return each leaf's output, given the total weight of each class in it."""
        if self.recipe.boosting == "gentle":
            shrinkage = self.recipe.shrinkage or 0.6 / self.recipe.depth**0.5
            totals = positive_weights + negative_weights + 1e-4
            return shrinkage * (positive_weights - negative_weights) / totals
        shrinkage = self.recipe.shrinkage or 1
        error = np.minimum(negative_weights, positive_weights).sum() + 1e-6
        alpha = shrinkage * np.log((1 - error) / error) / 2
        return np.where(positive_weights > negative_weights, alpha, -alpha)

    def _find_splits(
        self, sample_indices: np.ndarray, weights: np.ndarray, offsets: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each node's best feature, and the `(nodes, bins)` masks of its left bins."""
        is_discrete = self.recipe.boosting == "discrete"
        level = TreeLevel(sample_indices, weights, offsets, is_discrete, self.is_categorical)
        node_count = len(offsets) // 2
        block_indices = self.rng.permutation(len(self.bins))[:BLOCKS_PER_LEVEL]
        best_splits = np.empty((len(block_indices), node_count, 2))
        left_masks = np.empty((len(block_indices), node_count, self.bin_count), np.uint8)

        def search_block(index: int) -> None:
            block = self.bins[block_indices[index]]
            histograms = np.empty((2, FEATURE_BLOCK_SIZE, self.bin_count), np.float32)
            find_best_splits(block, level, histograms, best_splits[index], left_masks[index])

        list(self.executor.map(search_block, range(len(block_indices))))
        best_blocks = best_splits[..., 0].argmax(axis=0)
        node_indices = np.arange(node_count)
        indices_in_block = best_splits[best_blocks, node_indices, 1].astype(int)
        feature_indices = block_indices[best_blocks] * FEATURE_BLOCK_SIZE + indices_in_block
        return feature_indices, left_masks[best_blocks, node_indices]

    def _make_nodes(self, feature_indices: np.ndarray, left_masks: np.ndarray) -> np.ndarray:
        """Convert splits on bins to `NODE` records, which split on feature values."""
        nodes = self.features[feature_indices]
        if self.is_categorical:
            nodes["subset"] = np.packbits(left_masks, axis=1, bitorder="little").view("<i4")
            return nodes
        low, bins_per_unit = self.bin_ranges[feature_indices].T
        thresholds = low + left_masks.sum(axis=1) / bins_per_unit
        epsilons = self.epsilons[feature_indices]
        is_ratio = epsilons > 0
        # The scan does not divide: A / (A + B + e) < t is A - r * B < r * e, for r = t / (1 - t).
        odds = thresholds.clip(1e-6) / (1 - thresholds).clip(1e-6)
        nodes["weights"][:, 1] *= np.where(is_ratio, odds, 1)
        nodes["threshold"] = np.where(is_ratio, odds * epsilons, thresholds)
        return nodes

"""Find the best split for each node of a tree, from histograms of binned feature values."""

from typing import NamedTuple

import numpy as np

from detect_cli.jit import compiled, kernel

EPSILON = 1e-9  # keeps the odds finite in a node without negatives


class TreeLevel(NamedTuple):
    """The samples at one depth of a tree, sorted by node, and within a node negatives first.

    Attributes:
        sample_indices: `(N,)` rows of the binned feature values.
        weights: `(N,)` float32 boosting weights.
        offsets: `(2 * nodes + 1,)` start of each node's negatives and positives in those arrays.
        is_discrete: Whether to minimize the weighted error instead of the squared error.
        is_categorical: Whether the bins are LBP codes, which have no order.
    """

    sample_indices: np.ndarray
    weights: np.ndarray
    offsets: np.ndarray
    is_discrete: bool
    is_categorical: bool


@compiled
def find_best_splits(
    block: np.ndarray,
    level: TreeLevel,
    histograms: np.ndarray,
    best_splits: np.ndarray,
    left_masks: np.ndarray,
) -> int:
    """Find each node's best split among one block of features.

    Args:
        block: `(samples, features)` uint8 bin indices.
        level: The samples of each node.
        histograms: `(2, features, bins)` float32 scratch buffer.
        best_splits: `(nodes, 2)` output: the gain, and the feature's index in `block`.
        left_masks: `(nodes, bins)` uint8 output: 1 for the bins that go to the left child.
    """
    _, feature_count, bin_count = histograms.shape
    for node in range(len(best_splits)):
        for label in range(2):
            start = level.offsets[2 * node + label]
            end = level.offsets[2 * node + label + 1]
            _fill_histograms(
                block, level.sample_indices[start:end], level.weights[start:end], histograms[label]
            )
        best_splits[node, 0] = -1.0
        for feature in range(feature_count):
            negative_weights = histograms[0, feature]
            positive_weights = histograms[1, feature]
            gain, last_left_bin = _find_split(negative_weights, positive_weights, level)
            if gain > best_splits[node, 0]:
                best_splits[node, 0] = gain
                best_splits[node, 1] = feature
                odds = _compute_odds(negative_weights, positive_weights)
                for k in range(bin_count):
                    if last_left_bin < 0:
                        left_masks[node, k] = positive_weights[k] <= odds * negative_weights[k]
                    else:
                        left_masks[node, k] = k <= last_left_bin
    return 0


@kernel
def _fill_histograms(
    block: np.ndarray, sample_indices: np.ndarray, weights: np.ndarray, histograms: np.ndarray
) -> None:
    """Overwrite `(features, bins)` `histograms` with the total sample weight in each bin."""
    feature_count, bin_count = histograms.shape
    for feature in range(feature_count):
        for k in range(bin_count):
            histograms[feature, k] = 0
    # Unrolled by two, so that the CPU fetches the second row while it accumulates the first.
    for first in range(0, len(sample_indices), 2):
        second = min(first + 1, len(sample_indices) - 1)
        first_bins = block[sample_indices[first]]
        second_bins = block[sample_indices[second]]
        first_weight = weights[first]
        second_weight = weights[second] * np.float32(second - first)  # 0 after an odd last sample
        for feature in range(feature_count):
            histograms[feature, first_bins[feature]] += first_weight
            histograms[feature, second_bins[feature]] += second_weight


@kernel
def _compute_odds(negative_weights: np.ndarray, positive_weights: np.ndarray) -> float:
    """Return the total positive weight over the total negative weight."""
    negative_total = EPSILON
    positive_total = 0.0
    for k in range(len(negative_weights)):
        negative_total += negative_weights[k]
        positive_total += positive_weights[k]
    return positive_total / negative_total


@kernel
def _find_split(
    negative_weights: np.ndarray, positive_weights: np.ndarray, level: TreeLevel
) -> tuple[float, int]:
    """Return the gain of one feature's best split, and its last left bin (-1 if categorical).

    A categorical feature has one candidate: bins with at most the node's odds go left.
    """
    bin_count = len(negative_weights)
    signed_total = 0.0
    total = 0.0
    for k in range(bin_count):
        signed_total = signed_total + positive_weights[k] - negative_weights[k]
        total = total + positive_weights[k] + negative_weights[k]
    odds = (total + signed_total) / (total - signed_total + EPSILON)

    best_gain = -1.0
    last_left_bin = -1
    left_signed = 0.0
    left_total = 0.0
    for k in range(bin_count):
        if not level.is_categorical or positive_weights[k] <= odds * negative_weights[k]:
            left_signed += positive_weights[k] - negative_weights[k]
            left_total += positive_weights[k] + negative_weights[k]
        is_candidate = k == bin_count - 1 if level.is_categorical else k < bin_count - 1
        if is_candidate:
            right_signed = signed_total - left_signed
            right_total = max(total - left_total, 0.0)
            if level.is_discrete:
                gain = abs(left_signed - right_signed)
            else:
                gain = left_signed**2 / (left_total + 1e-5) + right_signed**2 / (right_total + 1e-5)
            if gain > best_gain:
                best_gain = gain
                last_left_bin = k
    return best_gain, -1 if level.is_categorical else last_left_bin


@compiled
def apply_splits(
    bins: np.ndarray, feature_indices: np.ndarray, left_masks: np.ndarray, node_indices: np.ndarray
) -> int:
    """Move every sample from its node `n` to the left child `2n` or the right child `2n + 1`.

    Args:
        bins: `(blocks, samples, features)` uint8 bin indices.
        feature_indices: `(nodes,)` each node's feature, counted across the blocks.
        left_masks: `(nodes, bins)` uint8, 1 for the bins that go to the left child.
        node_indices: `(samples,)` each sample's node within its level, updated in place.
    """
    block_size = bins.shape[2]
    for sample in range(len(node_indices)):
        node = node_indices[sample]
        feature = feature_indices[node]
        bin_index = bins[feature // block_size, sample, feature % block_size]
        node_indices[sample] = 2 * node + 1 - left_masks[node, bin_index]
    return 0

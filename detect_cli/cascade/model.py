"""The cascade data model: stages of boosted decision trees over box-sum features."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

FeatureType = Literal["haar", "lbp", "channels"]

# Channel indices: the integral image in which a box is summed.
GRAY = 0
TILTED = 1  # "haar" cascades only
MAGNITUDE = 2  # gradient magnitude; "channels" cascades only
ORIENTATION_COUNT = 6  # number of gradient orientation channels, which follow MAGNITUDE

# In a "channels" cascade, window sizes and box corners are multiples of this many pixels. Boxes
# stay one cell from the window's edge, where a gradient would depend on pixels outside the window.
CELL_SIZE = 2

# One binary split of a decision tree; a stump is a tree of one node. The field names are also the
# array names of the `.npz` format.
NODE_DTYPE = np.dtype(
    [
        # x, y, width, height, channel. An LBP node has one box: the top-left of its 3x3 cells.
        ("boxes", np.int32, (3, 5)),
        ("weights", np.float32, 3),  # 0 for an unused box; used boxes come first
        ("threshold", np.float32),  # branch left if weighted sum / (area * std) < threshold
        ("subset", np.int32, 8),  # LBP: 256-bit mask; branch left if the code's bit is set
        ("children", np.int32, 2),  # left, right: a later node's index in the tree, or 0 for a leaf
        ("votes", np.float32, 2),  # left, right: the leaf value, or 0 if there is a child
    ]
)


@dataclass(frozen=True, eq=False)
class Cascade:
    """A classifier that accepts a window if every stage sum reaches its stage's threshold.

    Attributes:
        feature_type: "haar", "lbp" or "channels".
        width: Window width, in pixels.
        height: Window height, in pixels.
        nodes: `(nodes,)` `NODE_DTYPE` records of all trees, concatenated.
        tree_starts: `(trees + 1,)` index of each tree's root node, then the node count.
        stage_starts: `(stages + 1,)` index of each stage's first tree, then the tree count.
        stage_thresholds: `(stages,)` float32 thresholds, as stored in the file.
        carries_sums: Whether each stage sum starts from the previous one, as in a soft cascade.
    """

    feature_type: FeatureType
    width: int
    height: int
    nodes: np.ndarray
    tree_starts: np.ndarray
    stage_starts: np.ndarray
    stage_thresholds: np.ndarray
    carries_sums: bool = False

    @property
    def stage_count(self) -> int:
        """Number of stages."""
        return len(self.stage_thresholds)

    @property
    def stage_sizes(self) -> np.ndarray:
        """`(stages,)` number of trees (weak classifiers) in each stage."""
        return np.diff(self.stage_starts)

    def compute_tree_maxima(self, node_values: np.ndarray) -> np.ndarray:
        """Return the `(trees,)` float64 maximum of `(nodes,)` `node_values` within each tree."""
        return np.maximum.reduceat(node_values.astype(np.float64), self.tree_starts[:-1])

    def compute_stage_sums(self, tree_outputs: np.ndarray) -> np.ndarray:
        """Return the `(stages,)` stage sums that result from `(trees,)` `tree_outputs`."""
        stage_sums = np.add.reduceat(tree_outputs, self.stage_starts[:-1])
        return stage_sums.cumsum() if self.carries_sums else stage_sums

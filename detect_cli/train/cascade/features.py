"""Generate the pool of random features from which a stage selects."""

import numpy as np

from detect_cli.cascade.model import CELL_SIZE, GRAY, MAGNITUDE, NODE_DTYPE, ORIENTATION_COUNT

# One Haar pattern a row, in cells: the grid's columns and rows, then two boxes as x, y, width,
# height and weight (all 0 if unused). The box that covers the entire grid has weight -1.
_HAAR_PATTERNS = np.array(
    [
        [2, 1, 1, 0, 1, 1, 2, 0, 0, 0, 0, 0],
        [1, 2, 0, 1, 1, 1, 2, 0, 0, 0, 0, 0],
        [3, 1, 1, 0, 1, 1, 3, 0, 0, 0, 0, 0],
        [1, 3, 0, 1, 1, 1, 3, 0, 0, 0, 0, 0],
        [4, 1, 1, 0, 2, 1, 2, 0, 0, 0, 0, 0],
        [1, 4, 0, 1, 1, 2, 2, 0, 0, 0, 0, 0],
        [3, 3, 1, 1, 1, 1, 9, 0, 0, 0, 0, 0],
        [2, 2, 0, 0, 1, 1, 2, 1, 1, 1, 1, 2],
    ]
)
_HAAR_PROBABILITIES = np.array([3, 3, 2, 2, 1, 1, 1, 1]) / 14

# What the first box of a channel feature is compared with.
_CHANNEL_PAIRINGS = {
    "none": 0.15,
    "nearby": 0.2,  # a nearby box in the same gradient channel
    "gray": 0.3,  # a nearby box, both in the gray channel
    "other_channel": 0.15,  # the same box in a random gradient channel
    "surround": 0.2,  # the gradient magnitude in a box around it
}


def generate_features(
    feature_type: str, window_size: tuple[int, int], count: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Generate random features.

    Args:
        feature_type: "haar", "lbp" or "channels".
        window_size: Width and height of the window, in pixels.
        count: Number of features.
        rng: Source of randomness.

    Returns:
        `(count,)` `NODE` records with only their boxes and weights set, and `(count,)` float32
        epsilons. A feature `A - B` with `epsilon > 0` is evaluated as `A / (A + B + epsilon)`.
    """
    nodes = np.zeros(count, NODE_DTYPE)
    epsilons = np.zeros(count, np.float32)
    size = np.array(window_size)
    if feature_type == "haar":
        _fill_haar_features(nodes, size, rng)
    elif feature_type == "lbp":
        _fill_lbp_features(nodes, size, rng)
    else:
        epsilons[:] = _fill_channel_features(nodes, size, rng)
    return nodes, epsilons


def _sample_grids(
    available_size: np.ndarray,
    grid_shapes: np.ndarray,
    rng: np.random.Generator,
    size_exponent: float = 1.5,
) -> tuple[np.ndarray, np.ndarray]:
    """Return `(N, 2)` origins and cell sizes of grids that fit in `available_size`.

    `grid_shapes` has each grid's columns and rows. A larger `size_exponent` favors small cells.
    """
    max_cell_sizes = available_size // grid_shapes
    fractions = rng.random(grid_shapes.shape) ** size_exponent
    cell_sizes = 1 + (fractions * max_cell_sizes).astype(int)
    origins = rng.integers(available_size - cell_sizes * grid_shapes + 1)
    return origins, cell_sizes


def _fill_haar_features(
    nodes: np.ndarray, window_size: np.ndarray, rng: np.random.Generator
) -> None:
    """Write a random Haar pattern, at a random position and scale, to each node."""
    patterns = rng.choice(_HAAR_PATTERNS, len(nodes), p=_HAAR_PROBABILITIES)
    grid_shapes = patterns[:, :2]
    pattern_boxes = patterns[:, 2:].reshape(-1, 2, 5)
    inner_weights = pattern_boxes[..., 4]
    origins, cell_sizes = _sample_grids(window_size, grid_shapes, rng)
    inner_boxes = pattern_boxes[..., :4] * np.tile(cell_sizes, 2)[:, None]
    inner_boxes[..., :2] += origins[:, None]
    inner_boxes[inner_weights == 0] = 0
    nodes["boxes"][:, 0, :4] = np.hstack([origins, cell_sizes * grid_shapes])
    nodes["boxes"][:, 1:, :4] = inner_boxes
    nodes["weights"][:, 0] = -1
    nodes["weights"][:, 1:] = inner_weights


def _fill_lbp_features(
    nodes: np.ndarray, window_size: np.ndarray, rng: np.random.Generator
) -> None:
    """Write the top-left cell of a random 3x3 grid to each node."""
    origins, cell_sizes = _sample_grids(window_size, np.full((len(nodes), 2), 3), rng)
    nodes["boxes"][:, 0, :4] = np.hstack([origins, cell_sizes])
    nodes["weights"][:, 0] = 1


def _fill_channel_features(
    nodes: np.ndarray, window_size: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Write one box or a pair of boxes to each node, and return the `(N,)` epsilons.

    Most pairs are evaluated as a ratio, which is invariant to a shadow over both boxes.
    """
    count = len(nodes)
    inner_size = window_size // CELL_SIZE - 2  # in cells, without the window's one-cell border
    _, sizes = _sample_grids(inner_size * 2 // 3, np.ones((count, 2), int), rng, size_exponent=2.5)
    origins = rng.integers(inner_size - sizes + 1)

    pairings = rng.choice(list(_CHANNEL_PAIRINGS), count, p=list(_CHANNEL_PAIRINGS.values()))
    is_gray = pairings == "gray"
    is_shifted = is_gray | (pairings == "nearby")
    is_surround = pairings == "surround"

    channels, second_channels = MAGNITUDE + rng.integers(1 + ORIENTATION_COUNT, size=(2, count))
    channels[is_gray] = GRAY
    second_channels[is_shifted] = channels[is_shifted]
    second_channels[is_surround] = MAGNITUDE
    shifts = np.rint(rng.normal(0, 1, (count, 2)) * (sizes + 1)) * is_shifted[:, None]
    paddings = rng.integers(4, size=(count, 1)) * is_surround[:, None]
    second_sizes = np.minimum(sizes + 2 * paddings, inner_size)
    second_origins = (origins + shifts - paddings).clip(0, inner_size - second_sizes)

    first = np.column_stack([(origins + 1) * CELL_SIZE, sizes * CELL_SIZE, channels])
    second = np.column_stack(
        [(second_origins + 1) * CELL_SIZE, second_sizes * CELL_SIZE, second_channels]
    )
    is_pair = (pairings != "none") & (first != second).any(axis=1)
    first[~is_pair & is_gray, 4] = MAGNITUDE  # absolute brightness is not discriminative
    nodes["boxes"][:, 0] = first
    nodes["boxes"][:, 1] = second * is_pair[:, None]
    nodes["weights"][:, 0] = 1
    nodes["weights"][:, 1] = -1.0 * is_pair

    ratio_probabilities = np.where(is_gray, 0.35, 0.7)
    is_ratio = is_pair & (is_surround | (rng.random(count) < ratio_probabilities))
    return is_ratio * 0.05 * second_sizes.prod(axis=1) / inner_size.prod()

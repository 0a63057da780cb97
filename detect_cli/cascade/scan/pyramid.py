"""The levels of the image pyramid, and their division into tiles."""

from collections.abc import Sequence

import cv2
import numpy as np

# Windows per tile, chosen so that a tile's integral images fit in the CPU cache.
TILE_COLUMNS, TILE_ROWS = 192, 48

# A rectangular grid of windows on one level: a full level, a region of it, or a tile.
TILE = np.dtype(
    [
        ("level", np.int64),
        ("source_offset", np.int64),  # start, in `build_octaves`' result, of the level's source
        ("source_width", np.int64),
        ("source_height", np.int64),
        ("width", np.int64),  # size of the level, in pixels
        ("height", np.int64),
        ("stride", np.int64),  # level pixels between adjacent windows
        ("x", np.int64),  # top-left corner of the first window, in level pixels
        ("y", np.int64),
        ("columns", np.int64),  # number of windows along each axis
        ("rows", np.int64),
    ]
)


def compute_scales(
    image_size: Sequence[int], window_size: Sequence[int], factor: float
) -> list[float]:
    """Return the powers of `factor`, from 1, at which the scaled window fits in the image.

    Args:
        image_size: `(width, height)` in pixels.
        window_size: `(width, height)` in pixels.
        factor: Ratio of consecutive scales, greater than 1.

    >>> compute_scales((40, 30), (20, 20), 1.2)
    [1.0, 1.2, 1.44]
    """
    width, height = window_size
    result = []
    scale = 1.0
    while round(width * scale) <= image_size[0] and round(height * scale) <= image_size[1]:
        result.append(scale)
        scale *= factor
    return result


def build_levels(
    shape: tuple[int, ...], window_size: tuple[int, int], scales: Sequence[float], antialias: bool
) -> np.ndarray:
    """Return one `TILE` record per scale, covering all windows of its level.

    Args:
        shape: `(height, width)` of the image.
        window_size: `(width, height)` of the window, in level pixels.
        scales: Downscale factor of each level.
        antialias: Resize from the next larger octave and use stride 2, as gradient channels
            require. Otherwise resize from the full image, with stride 2 below scale 2 and stride 1
            from there on, as OpenCV does.
    """
    factors = np.array(scales, np.float32)
    levels = np.zeros(len(factors), TILE)
    levels["level"] = np.arange(len(factors))
    levels["stride"] = 2 if antialias else np.where(factors < 2, 2, 1)

    octaves = (np.frexp(factors)[1] - 1).clip(0) * antialias
    shifts = np.arange(octaves.max(initial=0) + 1)
    heights, widths = -(-np.array(shape)[:, None] >> shifts)  # ceil(size / 2**shift)
    areas = widths * heights
    levels["source_offset"] = (np.cumsum(areas) - areas)[octaves]
    levels["source_width"] = widths[octaves]
    levels["source_height"] = heights[octaves]

    levels["width"] = np.rint(np.float32(shape[1]) / factors)
    levels["height"] = np.rint(np.float32(shape[0]) / factors)
    levels["columns"] = ((levels["width"] - window_size[0]) // levels["stride"] + 1).clip(0)
    levels["rows"] = ((levels["height"] - window_size[1]) // levels["stride"] + 1).clip(0)
    return levels


def build_octaves(gray: np.ndarray, tiles: np.ndarray) -> np.ndarray:
    """Return `gray` and the successive halvings that `tiles` read, flattened and concatenated."""
    octaves = [gray]
    total_size = gray.size
    max_offset = tiles["source_offset"].max(initial=0)
    while total_size <= max_offset:
        height, width = octaves[-1].shape
        size = (width + 1) // 2, (height + 1) // 2
        octaves.append(cv2.resize(octaves[-1], size, interpolation=cv2.INTER_LINEAR_EXACT))
        total_size += octaves[-1].size
    return np.concatenate(octaves, axis=None) if len(octaves) > 1 else gray.ravel()


def compute_downscale_factors(tiles: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Return `(N, 2)` image pixels per level pixel in x and y, for an image of `shape`."""
    level_sizes = np.column_stack([tiles["width"], tiles["height"]])
    return np.array(shape[::-1]) / level_sizes.clip(1)


def crop_levels(levels: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> np.ndarray:
    """Restrict each level to the windows whose top-left corner is in `[lower, upper]`.

    Args:
        levels: `(N,)` records from `build_levels`.
        lower: `(N, 2)` minimum x and y, in level pixels.
        upper: `(N, 2)` maximum x and y, in level pixels.
    """
    grids = levels.copy()
    stride = levels["stride"]
    for axis, (origin_field, count_field) in enumerate((("x", "columns"), ("y", "rows"))):
        start = np.ceil(lower[:, axis] / stride).clip(0)
        end = np.minimum(np.floor(upper[:, axis] / stride) + 1, levels[count_field])
        grids[origin_field] = start * stride
        grids[count_field] = (end - start).clip(0)
    return grids


def split_into_tiles(grids: np.ndarray) -> np.ndarray:
    """Split `grids` into tiles of at most `TILE_COLUMNS` by `TILE_ROWS` windows, row by row."""
    tiles_per_row = -(-grids["columns"] // TILE_COLUMNS)
    tile_counts = tiles_per_row * -(-grids["rows"] // TILE_ROWS)
    tiles = np.repeat(grids, tile_counts)
    grid_starts = tile_counts.cumsum() - tile_counts
    index_in_grid = np.arange(len(tiles)) - np.repeat(grid_starts, tile_counts)
    row, column = np.divmod(index_in_grid, np.repeat(tiles_per_row, tile_counts))
    tiles["x"] += column * TILE_COLUMNS * tiles["stride"]
    tiles["y"] += row * TILE_ROWS * tiles["stride"]
    tiles["columns"] = np.minimum(tiles["columns"] - column * TILE_COLUMNS, TILE_COLUMNS)
    tiles["rows"] = np.minimum(tiles["rows"] - row * TILE_ROWS, TILE_ROWS)
    return tiles

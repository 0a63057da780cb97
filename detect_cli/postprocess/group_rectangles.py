"""Rectangle grouping with exactly the results of OpenCV 4's `groupRectangles`."""

import numpy as np

from detect_cli.jit import compiled, kernel
from detect_cli.postprocess.spatial_index import SpatialIndex, build_index, query_index, remove_box

DEFAULT_EPS = 0.2
_MAX_EPS = 1e9  # keeps search radii finite
_COUNT = 4  # a group is a row of x, y, width, height and, in this column, its member count


def group_rectangles(
    rectangles: np.ndarray, group_threshold: int, eps: float = DEFAULT_EPS
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Average each connected component of similar rectangles, and drop weak or nested groups.

    Args:
        rectangles: `(N, 4)` integer x, y, width, height.
        group_threshold: A group is kept only if it has more members than this.
        eps: Two rectangles are similar if all edges differ by at most this fraction of their size.

    Returns:
        The `(M, 4)` mean rectangles and `(M,)` member counts, in order of each group's first
        member, and the `(N,)` group index of each rectangle, or -1.

    >>> group_rectangles(np.array([[0, 0, 20, 20], [90, 0, 20, 20], [2, 0, 20, 20]]), 1)
    (array([[ 1,  0, 20, 20]]), array([2]), array([ 0, -1,  0]))
    """
    rectangles = np.ascontiguousarray(rectangles, np.int64)
    eps = min(float(eps), _MAX_EPS)
    labels = np.full(len(rectangles), -1)
    stack = np.empty(len(rectangles), np.int64)
    groups = np.zeros((len(rectangles), 5), np.int64)
    index = _index_rectangles(rectangles)
    group_count = _label_components(rectangles, index, eps, stack, labels, groups)
    groups = groups[:group_count]

    keep = groups[:, _COUNT] > group_threshold
    candidates = groups[keep]
    if len(candidates) > 1:
        _suppress_nested(candidates, _index_rectangles(candidates), eps, keep.nonzero()[0], keep)
    output_indices = keep.cumsum() * keep - 1  # -1 for a dropped group
    return groups[keep, :4], groups[keep, _COUNT], output_indices[labels]


def _index_rectangles(rectangles: np.ndarray) -> SpatialIndex:
    """Index rectangles by top-left corner and mean side length."""
    side_lengths = np.maximum((rectangles[:, 2] + rectangles[:, 3]) / 2, 1)
    return build_index(rectangles[:, :2], side_lengths)


@compiled
def _label_components(
    rectangles: np.ndarray,
    index: SpatialIndex,
    eps: float,
    stack: np.ndarray,
    labels: np.ndarray,
    groups: np.ndarray,
) -> int:
    """Fill `labels` and `groups` by depth-first search, and return the number of groups.

    Visited rectangles are removed from `index`, which avoids quadratic time in dense clusters.
    """
    group_count = 0
    for seed in range(len(rectangles)):
        if labels[seed] >= 0:
            continue
        group = groups[group_count]
        labels[seed] = group_count
        remove_box(index, seed)
        stack[0] = seed
        stack_size = 1
        while stack_size:
            stack_size -= 1
            rectangle = rectangles[stack[stack_size]]
            for column in range(4):
                group[column] += rectangle[column]
            group[_COUNT] += 1
            candidate_count = _query_similar(index, rectangle, eps)
            for neighbor in index.results[:candidate_count]:
                if _is_similar(rectangle, rectangles[neighbor], eps):
                    labels[neighbor] = group_count
                    remove_box(index, neighbor)
                    stack[stack_size] = neighbor
                    stack_size += 1
        # OpenCV multiplies by a float32 reciprocal, which can round differently from division.
        inverse_count = np.float32(1) / np.float32(group[_COUNT])
        for column in range(4):
            group[column] = np.rint(np.float32(group[column]) * inverse_count)
        group_count += 1
    return group_count


@kernel
def _query_similar(index: SpatialIndex, rectangle: np.ndarray, eps: float) -> int:
    """Write a superset of the similar rectangles to `index.results`, and return its size."""
    side_length = max((rectangle[2] + rectangle[3]) / 2, 1.0)
    tolerance = max(eps, 0.0) * side_length + 0.5
    min_size = max(side_length - 2 * tolerance, side_length / (2 + 2 * abs(eps)))
    max_size = side_length + 2 * tolerance
    x, y = float(rectangle[0]), float(rectangle[1])
    return query_index(index, x, y, (tolerance, tolerance, 0.0), (min_size, max_size))


@kernel
def _is_similar(first: np.ndarray, second: np.ndarray, eps: float) -> bool:
    """Return whether all four edges agree, as in OpenCV's `SimilarRects`."""
    left_delta = first[0] - second[0]
    top_delta = first[1] - second[1]
    right_delta = left_delta + first[2] - second[2]
    bottom_delta = top_delta + first[3] - second[3]
    tolerance = eps * (min(first[2], second[2]) + min(first[3], second[3])) * 0.5
    return max(abs(left_delta), abs(top_delta), abs(right_delta), abs(bottom_delta)) <= tolerance


@compiled
def _suppress_nested(
    groups: np.ndarray, index: SpatialIndex, eps: float, keep_indices: np.ndarray, keep: np.ndarray
) -> int:
    """Clear `keep[keep_indices[i]]` for each group `i` that an enclosing group suppresses."""
    radius_fraction = 0.5 + abs(eps)
    for outer_index in range(len(groups)):
        outer = groups[outer_index]
        center_x = outer[0] + outer[2] / 2
        center_y = outer[1] + outer[3] / 2
        radius_x = abs(outer[2]) * radius_fraction + 1
        radius_y = abs(outer[3]) * radius_fraction + 1
        search_radius = radius_x, radius_y, 0.0
        size_range = 1.0, radius_x + radius_y
        candidate_count = query_index(index, center_x, center_y, search_radius, size_range)
        for inner_index in index.results[:candidate_count]:
            if inner_index != outer_index and _is_suppressed(groups[inner_index], outer, eps):
                keep[keep_indices[inner_index]] = False
                remove_box(index, inner_index)
    return 0


@kernel
def _is_suppressed(inner: np.ndarray, outer: np.ndarray, eps: float) -> bool:
    """Return whether `inner` lies within `outer` and has too few members, by OpenCV's rule."""
    for axis in range(2):
        tolerance = np.rint(outer[axis + 2] * eps)
        offset = inner[axis] - outer[axis]
        if offset < -tolerance or offset + inner[axis + 2] > outer[axis + 2] + tolerance:
            return False
    return outer[_COUNT] > max(3, inner[_COUNT]) or inner[_COUNT] < 3

"""Read OpenCV cascades, in the layout of `opencv_traincascade` or the old Haar-only layout."""

import os
from collections.abc import Iterable, Sequence
from itertools import compress
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from detect_cli.cascade.model import GRAY, NODE_DTYPE, TILTED, Cascade, FeatureType
from detect_cli.cascade.opencv_storage import read_storage
from detect_cli.cascade.validation import check_range, validate_cascade
from detect_cli.errors import DetectError
from detect_cli.utils.validation import prefix_errors, require_true


def read_opencv_cascade(path: str | os.PathLike[str]) -> Cascade:
    """Read and validate the cascade at `path`, in any format that OpenCV 4 loads."""
    # A value that overflows float32 becomes infinite, which validation reports.
    with prefix_errors(path), np.errstate(over="ignore"):
        root = read_storage(Path(path))
        is_old_layout = root.find("size") is not None and root.find("stageType") is None
        cascade = _parse_old_layout(root) if is_old_layout else _parse_new_layout(root)
        validate_cascade(cascade)
        return cascade


def _parse_new_layout(root: Element) -> Cascade:
    """Parse an `opencv-cascade-classifier` element."""
    feature_type = _parse_feature_type(root)
    stages = _get_child(root, "stages")
    trees_by_stage = _get_children(stages, "weakClassifiers")
    trees = [tree for stage_trees in trees_by_stage for tree in stage_trees]
    features = list(_get_child(root, "features"))
    nodes, tree_sizes = _parse_trees(trees, features, feature_type)

    size_elements = [_get_child(root, "width"), _get_child(root, "height")]
    width, height = _round_to_integers(_parse_rows(size_elements, 1)).ravel().tolist()
    return Cascade(
        feature_type,
        width,
        height,
        nodes,
        tree_starts=_compute_offsets(tree_sizes),
        stage_starts=_compute_offsets([len(stage_trees) for stage_trees in trees_by_stage]),
        stage_thresholds=_parse_scalars(stages, "stageThreshold").astype(np.float32),
    )


def _parse_trees(
    trees: Sequence[Element], features: Sequence[Element], feature_type: FeatureType
) -> tuple[np.ndarray, np.ndarray]:
    """Return the nodes of all new-layout trees, and the node count of each tree."""
    # A node is: left, right, feature index, then a threshold or 8 words of the LBP subset mask.
    row_length = 11 if feature_type == "lbp" else 4
    values, value_counts = _parse_numbers(_get_children(trees, "internalNodes"))
    require_true(
        value_counts % row_length == 0, f"<internalNodes> must have {row_length} values per node"
    )
    rows = values.reshape(-1, row_length)
    tree_sizes = value_counts // row_length
    branches = _round_to_integers(rows[:, :2])
    feature_indices = _round_to_integers(rows[:, 2])

    check_range("feature index", feature_indices, 0, len(features) - 1)
    if feature_type == "lbp":
        nodes = _parse_lbp_features(features)[feature_indices]
        nodes["subset"] = _round_to_integers(rows[:, 3:])
    else:
        nodes = _parse_haar_features(features)[feature_indices]
        nodes["threshold"] = rows[:, 3]

    # A positive branch is a node index. Any other is a negated leaf index.
    leaf_values, leaf_counts = _parse_numbers(_get_children(trees, "leafValues"))
    require_true(
        leaf_counts == tree_sizes + 1, "<leafValues> must have one value per node, plus one"
    )
    leaf_indices = np.maximum(-branches, 0)
    check_range("leaf index", leaf_indices, 0, np.repeat(tree_sizes, tree_sizes)[:, None])
    if (tree_sizes == 1).all():
        leaf_indices[:] = 0, 1  # OpenCV ignores the leaf indices if all trees are stumps
    leaf_offsets = np.repeat(_compute_offsets(leaf_counts)[:-1], tree_sizes)[:, None]
    nodes["children"] = np.maximum(branches, 0)
    nodes["votes"] = np.where(branches > 0, 0, leaf_values[leaf_offsets + leaf_indices])
    return nodes, tree_sizes


def _parse_old_layout(root: Element) -> Cascade:
    """Parse an `opencv-haar-classifier` element."""
    # As in OpenCV 4, a tree of stages runs as a sequence: <parent> and <next> are ignored.
    stages = _get_child(root, "stages")
    trees_by_stage = _get_children(stages, "trees")
    trees = [tree for stage_trees in trees_by_stage for tree in stage_trees]
    node_elements = [node for tree in trees for node in tree]

    nodes = _parse_haar_features(_get_children(node_elements, "feature"))
    nodes["threshold"] = _parse_scalars(node_elements, "threshold")
    for column, branch in enumerate(["left", "right"]):
        leaf_tag, child_tag = f"{branch}_val", f"{branch}_node"
        is_leaf = np.array([node.find(leaf_tag) is not None for node in node_elements], bool)
        children = _round_to_integers(_parse_scalars(compress(node_elements, ~is_leaf), child_tag))
        require_true(children != 0, f"a tree has a cycle: <{child_tag}> must be positive, got 0")
        nodes["children"][~is_leaf, column] = children
        nodes["votes"][is_leaf, column] = _parse_scalars(compress(node_elements, is_leaf), leaf_tag)

    width, height = _round_to_integers(_parse_rows([_get_child(root, "size")], 2)).ravel().tolist()
    return Cascade(
        "haar",
        width,
        height,
        nodes,
        tree_starts=_compute_offsets([len(tree) for tree in trees]),
        stage_starts=_compute_offsets([len(stage_trees) for stage_trees in trees_by_stage]),
        stage_thresholds=_parse_scalars(stages, "stage_threshold").astype(np.float32),
    )


def _parse_feature_type(root: Element) -> FeatureType:
    """Return the feature type of a new-layout cascade."""
    stage_type = root.findtext("stageType", "").strip().strip('"')
    feature_type = root.findtext("featureType", "").strip().strip('"')
    require_true(
        stage_type == "BOOST",
        f"not a boosted cascade: <stageType> must be BOOST, got {stage_type[:20]!r}",
    )
    require_true(feature_type != "HOG", "HOG cascades are not supported, as in OpenCV 4")
    require_true(
        feature_type in ("HAAR", "LBP"),
        f"<featureType> must be HAAR or LBP, got {feature_type[:20]!r}",
    )
    return "lbp" if feature_type == "LBP" else "haar"


def _parse_haar_features(features: Sequence[Element]) -> np.ndarray:
    """Return one node per Haar feature, with only `boxes` and `weights` set."""
    rects_by_feature = _get_children(features, "rects")
    rect_counts = np.array([len(rects) for rects in rects_by_feature], int)
    check_range("number of boxes in <rects>", rect_counts, 1, 3)
    rows = _parse_rows([rect for rects in rects_by_feature for rect in rects], 5)

    tilted_elements = [feature.find("tilted") for feature in features]  # optional; 0 if absent
    has_tilted_element = np.array([element is not None for element in tilted_elements], bool)
    tilted_values = _parse_rows([element for element in tilted_elements if element is not None], 1)
    is_tilted = np.zeros(len(features), bool)
    is_tilted[has_tilted_element] = tilted_values[:, 0] != 0

    # Drop the boxes of zero weight, and number the remaining ones within each feature.
    is_used = rows[:, 4].astype(np.float32) != 0
    rows = rows[is_used]
    feature_indices = np.repeat(np.arange(len(features)), rect_counts)[is_used]
    box_indices = np.arange(len(rows)) - np.searchsorted(feature_indices, feature_indices)
    channels = np.where(is_tilted[feature_indices], TILTED, GRAY)

    nodes = np.zeros(len(features), NODE_DTYPE)
    nodes["boxes"][feature_indices, box_indices, :4] = _round_to_integers(rows[:, :4])
    nodes["boxes"][feature_indices, box_indices, 4] = channels
    nodes["weights"][feature_indices, box_indices] = rows[:, 4]
    return nodes


def _parse_lbp_features(features: Sequence[Element]) -> np.ndarray:
    """Return one node per LBP feature, with only `boxes` and `weights` set."""
    rows = _parse_rows(_get_children(features, "rect"), 4)
    nodes = np.zeros(len(features), NODE_DTYPE)
    nodes["boxes"][:, 0, :4] = _round_to_integers(rows)
    nodes["weights"][:, 0] = 1
    return nodes


def _get_child(parent: Element, tag: str) -> Element:
    """Return the required child `tag` of `parent`."""
    return _get_children([parent], tag)[0]


def _get_children(parents: Iterable[Element], tag: str) -> list[Element]:
    """Return the required child `tag` of each parent."""
    children = [parent.find(tag) for parent in parents]
    require_true(None not in children, f"required element <{tag}> is missing")
    return children  # type: ignore[return-value]


def _parse_numbers(elements: Sequence[Element]) -> tuple[np.ndarray, np.ndarray]:
    """Return the concatenated numbers of all elements, and the count in each element."""
    # For speed, all text is converted in one pass, with a NaN sentinel after each element.
    texts = [element.text or "" for element in elements]
    tokens = " nan ".join([*texts, ""]).split()
    try:
        values = np.fromiter(map(float, tokens), np.float64, len(tokens))
    except ValueError as error:
        token = str(error).partition(": ")[2][:40]
        raise DetectError(f"{token} is not a finite number") from error
    is_finite = np.isfinite(values)
    sentinel_indices = np.flatnonzero(~is_finite)
    require_true(len(sentinel_indices) == len(elements), "a value is not a finite number")
    value_counts = np.diff(sentinel_indices, prepend=-1) - 1
    return values[is_finite], value_counts


def _parse_rows(elements: Sequence[Element], row_length: int) -> np.ndarray:
    """Return the `(len(elements), row_length)` numbers of the elements."""
    values, value_counts = _parse_numbers(elements)
    is_invalid = value_counts != row_length
    if is_invalid.any():
        index = is_invalid.argmax()
        raise DetectError(
            f"<{elements[index].tag}> must contain {row_length} number(s), "
            f"got {value_counts[index]}"
        )
    return values.reshape(-1, row_length)


def _parse_scalars(parents: Iterable[Element], tag: str) -> np.ndarray:
    """Return the single number in the child `tag` of each parent."""
    return _parse_rows(_get_children(parents, tag), 1)[:, 0]


def _round_to_integers(values: np.ndarray) -> np.ndarray:
    """Round values that must fit in int32. The result is int64, so that negation is safe."""
    rounded = np.rint(values)
    check_range("index or size", rounded, -(2**31), 2**31 - 1)
    return rounded.astype(np.int64)


def _compute_offsets(lengths: Sequence[int] | np.ndarray) -> np.ndarray:
    """Return the start offset of each segment, followed by the total length."""
    return np.append(0, np.cumsum(lengths)).astype(np.int32)

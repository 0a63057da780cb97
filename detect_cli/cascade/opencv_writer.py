"""Serialize a cascade as XML that OpenCV 4 can load."""

import re
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from detect_cli.cascade.model import TILTED, Cascade
from detect_cli.cascade.validation import validate_cascade
from detect_cli.utils.validation import require_true


def serialize_xml(cascade: Cascade, comment: str = "") -> str:
    """Return `cascade` in the layout of `opencv_traincascade`, with `comment` as an XML comment."""
    validate_cascade(cascade)
    require_true(
        cascade.feature_type != "channels" and not cascade.carries_sums,
        "OpenCV's XML cannot represent gradient channels or carried sums; use the suffix .npz",
    )
    is_lbp = cascade.feature_type == "lbp"
    format_feature = _format_lbp_feature if is_lbp else _format_haar_feature
    max_weak_count = _format_element("maxWeakCount", [cascade.stage_sizes.max()])
    max_category_count = _format_element("maxCatCount", [256 if is_lbp else 0])

    lines = ['<?xml version="1.0"?>']
    if comment:
        lines.append(_format_comment(comment))
    lines += [
        "<opencv_storage>",
        '<cascade type_id="opencv-cascade-classifier">',
        "<stageType>BOOST</stageType>",
        f"<featureType>{cascade.feature_type.upper()}</featureType>",
        _format_element("height", [cascade.height]),
        _format_element("width", [cascade.width]),
        f"<stageParams>{max_weak_count}</stageParams>",
        f"<featureParams>{max_category_count}</featureParams>",
        _format_element("stageNum", [cascade.stage_count]),
        "<stages>",
        *(_format_stage(cascade, stage_index) for stage_index in range(cascade.stage_count)),
        "</stages>",
        "<features>",
        *map(format_feature, cascade.nodes),
        "</features>",
        "</cascade>",
        "</opencv_storage>",
    ]
    return "\n".join(lines) + "\n"


def _format_comment(comment: str) -> str:
    """Format arbitrary text as a well-formed XML comment."""
    printable = "".join(char if char.isprintable() or char == "\n" else " " for char in comment)
    # XML forbids "--" in a comment, and "-->" would terminate it.
    escaped = re.sub("-(?=-)", "- ", printable)
    return f"<!--\n{escaped}\n-->"


def _format_stage(cascade: Cascade, stage_index: int) -> str:
    """Format one item of `<stages>`."""
    start, stop = cascade.stage_starts[stage_index : stage_index + 2]
    node_ranges = pairwise(cascade.tree_starts[start : stop + 1])
    trees = [_format_tree(cascade, *node_range) for node_range in node_ranges]
    threshold = np.float32(cascade.stage_thresholds[stage_index])
    count_element = _format_element("maxWeakCount", [len(trees)])
    threshold_element = _format_element("stageThreshold", [threshold])
    header = f"  <_>{count_element}{threshold_element}<weakClassifiers>"
    return "\n".join([header, *trees, "  </weakClassifiers></_>"])


def _format_tree(cascade: Cascade, start: int, stop: int) -> str:
    """Format `cascade.nodes[start:stop]` as one item of `<weakClassifiers>`."""
    node_values: list[object] = []
    leaf_values: list[object] = []
    for node_index in range(start, stop):
        node = cascade.nodes[node_index]
        for child, leaf_value in zip(node["children"], node["votes"], strict=True):
            if child:
                node_values.append(child)
            else:
                node_values.append(-len(leaf_values))  # a leaf is referenced by its negated index
                leaf_values.append(leaf_value)
        node_values.append(node_index)  # the feature index: one feature is written per node
        node_values.extend(node["subset"] if cascade.feature_type == "lbp" else [node["threshold"]])
    nodes_element = _format_element("internalNodes", node_values)
    leaves_element = _format_element("leafValues", leaf_values)
    return f"    <_>{nodes_element}{leaves_element}</_>"


def _format_haar_feature(node: np.void) -> str:
    """Format a node's Haar feature as one item of `<features>`."""
    boxes = node["boxes"]
    weights = node["weights"]
    box_count = np.count_nonzero(weights) or 1  # a feature must have at least one box
    rects = [_format_element("_", [*boxes[i, :4], weights[i]]) for i in range(box_count)]
    tilted_element = _format_element("tilted", [int(boxes[0, 4] == TILTED)])
    return f"  <_><rects>{''.join(rects)}</rects>{tilted_element}</_>"


def _format_lbp_feature(node: np.void) -> str:
    """Format a node's LBP feature as one item of `<features>`."""
    rect_element = _format_element("rect", node["boxes"][0, :4])
    return f"  <_>{rect_element}</_>"


def _format_element(tag: str, values: Iterable[object]) -> str:
    """Format an element that contains space-separated numbers."""
    # Nine significant digits round-trip any float32.
    tokens = (f"{value:.8e}" if isinstance(value, np.floating) else str(value) for value in values)
    return f"<{tag}>{' '.join(tokens)}</{tag}>"

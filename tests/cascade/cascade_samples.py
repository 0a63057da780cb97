"""Minimal cascades of each feature type, and an equality assertion."""

from dataclasses import fields

import numpy as np

from detect_cli.cascade.model import GRAY, MAGNITUDE, NODE_DTYPE, TILTED, Cascade


def make_cascade(feature_type):
    """Return a 12x10 cascade of two stages: a stump, then a stump and a two-node tree."""
    nodes = np.zeros(4, NODE_DTYPE)
    nodes["children"][2] = 0, 1
    nodes["votes"] = [[-1, 1], [0.25, -0.5], [0.125, 0], [-0.75, 0.1]]
    if feature_type == "lbp":
        nodes["boxes"][:, 0, :4] = [[0, 0, 4, 3], [1, 1, 2, 2], [3, 4, 1, 2], [6, 1, 2, 3]]
        nodes["weights"][:, 0] = 1
        nodes["subset"] = np.arange(32).reshape(4, 8) * 134_567_891 - 2**31
    else:
        channels = [GRAY] * 3 if feature_type == "haar" else [GRAY, MAGNITUDE, MAGNITUDE + 6]
        nodes["boxes"][:, :2] = [[2, 2, 8, 6, channels[0]], [2, 2, 4, 6, channels[1]]]
        nodes["weights"][:, :2] = -1, 2
        nodes["boxes"][1, 2] = 6, 4, 2, 2, channels[2]
        nodes["weights"][1] = -1, 1.5, 3
        nodes["threshold"] = 0.01, -0.02, 0.03, 1e-5
    if feature_type == "haar":
        nodes["boxes"][3, :2] = [[4, 0, 6, 4, TILTED], [4, 0, 3, 4, TILTED]]
    return Cascade(
        feature_type,
        width=12,
        height=10,
        nodes=nodes,
        tree_starts=np.int32([0, 1, 2, 4]),
        stage_starts=np.int32([0, 1, 3]),
        stage_thresholds=np.float32([0.5, 0.3]),
        carries_sums=feature_type == "channels",
    )


def assert_cascades_equal(actual, expected):
    for field in fields(Cascade):
        name = field.name
        assert np.array_equal(getattr(actual, name), getattr(expected, name)), name

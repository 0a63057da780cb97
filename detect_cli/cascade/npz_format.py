"""The `.npz` format, for cascades that OpenCV's XML cannot represent. See docs/cascades.md."""

import io
import os
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.cascade.model import NODE_DTYPE, Cascade
from detect_cli.cascade.validation import validate_cascade
from detect_cli.utils.npz import open_archive
from detect_cli.utils.validation import prefix_errors

FORMAT_VERSION = 1
# Each of these node fields is stored as an array of the same name.
_NODE_FIELDS = ("boxes", "weights", "threshold", "subset", "children", "votes")


def serialize_npz(cascade: Cascade, comment: str = "") -> bytes:
    """Serialize `cascade` and `comment` as an `.npz` archive. The output is deterministic."""
    validate_cascade(cascade)
    buffer = io.BytesIO()
    node_arrays: dict[str, Any] = {name: cascade.nodes[name].copy() for name in _NODE_FIELDS}
    np.savez_compressed(
        buffer,
        version=np.int32(FORMAT_VERSION),
        comment=np.str_(comment),
        kind=np.str_(cascade.feature_type),
        window=np.array([cascade.width, cascade.height], np.int32),
        carries_sums=np.bool_(cascade.carries_sums),
        tree_starts=cascade.tree_starts.astype(np.int32),
        stage_starts=cascade.stage_starts.astype(np.int32),
        stage_thresholds=cascade.stage_thresholds.astype(np.float32),
        **node_arrays,
    )
    return buffer.getvalue()


def read_npz_cascade(path: str | os.PathLike[str]) -> Cascade:
    """Read and validate the cascade in the `.npz` archive at `path`."""
    with prefix_errors(path):
        get_array = open_archive(Path(path), "cascade", FORMAT_VERSION)
        node_count = len(get_array("threshold", np.float32, -1))
        nodes = np.zeros(node_count, NODE_DTYPE)
        for name in _NODE_FIELDS:
            nodes[name] = get_array(name, NODE_DTYPE[name].base, *nodes[name].shape)
        width, height = get_array("window", np.int32, 2).tolist()
        feature_type = get_array("kind", np.str_).item()
        cascade = Cascade(
            feature_type,
            width,
            height,
            nodes,
            tree_starts=get_array("tree_starts", np.int32, -1),
            stage_starts=get_array("stage_starts", np.int32, -1),
            stage_thresholds=get_array("stage_thresholds", np.float32, -1),
            carries_sums=get_array("carries_sums", np.bool_).item(),
        )
        validate_cascade(cascade)
        return cascade

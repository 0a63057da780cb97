from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.cascade import read_cascade, write_cascade
from detect_cli.cascade.model import GRAY
from tests.cascade.cascade_samples import assert_cascades_equal, make_cascade

# Do not regenerate this file: it verifies that every release reads format version 1.
VERSION_1_PATH = Path(__file__).with_name("version-1.npz")


def test_read_cascade_supports_version_1():
    assert_cascades_equal(read_cascade(VERSION_1_PATH), make_cascade("channels"))


@pytest.mark.parametrize("feature_type", ["haar", "lbp", "channels"])
def test_npz_round_trip_preserves_cascade_and_comment(tmp_path, feature_type):
    expected = make_cascade(feature_type)
    path = tmp_path / "out.NPZ"
    write_cascade(expected, path, comment="Müller, CC0")
    assert_cascades_equal(read_cascade(path), expected)
    with np.load(path) as arrays:
        assert arrays["comment"] == "Müller, CC0"


def test_npz_bytes_do_not_depend_on_system_time(tmp_path, monkeypatch):
    write_cascade(make_cascade("channels"), tmp_path / "first.npz")
    monkeypatch.setattr("time.time", lambda: 1e9)
    write_cascade(make_cascade("channels"), tmp_path / "second.npz")
    assert (tmp_path / "first.npz").read_bytes() == (tmp_path / "second.npz").read_bytes()


def override_first_box(x, y, width, height, channel):
    boxes = make_cascade("channels").nodes["boxes"]
    boxes[0, 0] = x, y, width, height, channel
    return {"boxes": boxes}


@pytest.mark.parametrize(
    ("overrides", "expected_message"),
    [
        ({"version": np.int32(2), "boxes": None}, "version 2.*upgrade"),
        ({"version": np.int32(0)}, "version must be at least 1, got 0"),
        ({"version": None}, "not a cascade"),
        ({"comment": np.array([{}], object)}, "plain arrays"),
        ({"kind": "hog"}, "kind must be haar, lbp or channels, got 'hog'"),
        ({"window": np.int32([12, 10, 3])}, r"'window' .* expected int32 \(2,\), got int32 \(3,\)"),
        ({"window": np.float32([12, 10])}, r"'window' .* expected int32 \(2,\), got float32"),
        ({"window": np.int32([13, 10])}, "multiple of 2, got 13x10"),
        ({"tree_starts": np.int32([0, 1, 2, 5])}, "tree_starts must run from 0 to 4, got 0 to 5"),
        ({"tree_starts": np.int32([])}, "tree_starts is empty"),
        ({"stage_starts": np.int32([0, 3, 3])}, "stage is empty"),
        ({"stage_thresholds": np.float32([0])}, "stage_thresholds must have length 2, got 1"),
        ({"stage_thresholds": np.zeros(1001, np.float32)}, r"\[1, 1000\], got 1001"),
        ({"weights": np.float32([[0, 1, 1]] * 4)}, "unused box"),
        ({"votes": np.ones((4, 2), np.float32)}, "both a leaf value and a child"),
        (override_first_box(0, 2, 2, 2, 2), "outside"),
        (override_first_box(2, 2, 2, 8, 2), "outside"),
        (override_first_box(3, 2, 2, 2, 2), "multiple of 2"),
        (override_first_box(2, 2, 2, 2, 1), r"channel index 1 \(tilted\) requires kind haar"),
        (override_first_box(2, 2, 2, 2, 9), r"channel index must be in \[0, 8\], got 9"),
    ],
)
def test_read_cascade_rejects_invalid_archive(tmp_path, overrides, expected_message):
    with np.load(VERSION_1_PATH) as original:
        arrays = {**original, **overrides}
    arrays = {name: array for name, array in arrays.items() if array is not None}
    np.savez(tmp_path / "invalid.npz", **arrays)
    with pytest.raises(DetectError, match=rf"invalid\.npz: .*{expected_message}"):
        read_cascade(tmp_path / "invalid.npz")


def test_write_cascade_rejects_haar_feature_with_mixed_channels(tmp_path):
    cascade = make_cascade("haar")
    cascade.nodes["boxes"][3, 1, 4] = GRAY
    with pytest.raises(DetectError, match="mixes upright and tilted"):
        write_cascade(replace(cascade, carries_sums=True), tmp_path / "out.npz")

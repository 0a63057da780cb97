"""YOLO lines with more than five columns are read correctly or rejected, never misread."""

import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.datasets.loading import read_labels
from tests.formats.label_sets import write_files

BOX = "0 0.4 0.25 0.2 0.3"
BOX_XYWH = [0.3, 0.1, 0.2, 0.3]
LANDMARKS = ["0.36 0.2", "0.44 0.2", "0.4 0.25", "0.37 0.3", "0.43 0.3"]
DIAMOND = "0 0.4 0.1 0.5 0.25 0.4 0.4 0.3 0.25"


def read_boxes(text, declaration=""):
    description = f"val: images\nnames: [face]\n{declaration}"
    write_files({"images/a.jpg": None, "labels/a.txt": text, "data.yaml": description})
    return read_labels("data.yaml").images["images/a.jpg"].xywh


def format_line(values):
    return "0 " + " ".join(f"{value:.6f}" for value in np.ravel(values))


@pytest.mark.parametrize("extra", ["", "0.93", "1", "17"])
def test_score_or_track_id_is_ignored(extra):
    np.testing.assert_allclose(read_boxes(f"{BOX} {extra}"), [BOX_XYWH])


@pytest.mark.parametrize("angle", ["-30", "1.571", "45.0", "-0.4"])
def test_rotation_angle_is_rejected(angle):
    with pytest.raises(DetectError, match=r"a\.txt, line 2: .*rotation angle"):
        read_boxes(f"{BOX}\n{BOX} {angle}")


@pytest.mark.parametrize(
    ("extra", "declaration"),
    [
        *((" ".join(LANDMARKS[:count]), f"kpt_shape: [{count}, 2]") for count in range(1, 6)),
        *((f" {flag} ".join([*LANDMARKS, ""]), "kpt_shape: [5, 3]") for flag in (2, 1, 0.9)),
        (" 1 ".join([*LANDMARKS[:4], ""]), "kpt_shape: [4, 3]"),
        (" ".join([*LANDMARKS, "0.9 1"]), "kpt_shape: [5, 2]"),
        ("-1 " * 10, "kpt_shape: [5, 2]"),
        ("0 " * 10, "kpt_shape: [5, 2]"),
        *((extra, "task: detect") for extra in ("0.9 1", "0.9 7", "1 0.9", "0.9 0.8")),
    ],
)
def test_extra_columns_require_declaration(extra, declaration):
    with pytest.raises(DetectError, match=r"a\.txt, line 1: .*kpt_shape"):
        read_boxes(f"{BOX} {extra}")
    np.testing.assert_allclose(read_boxes(f"{BOX} {extra}", declaration), [BOX_XYWH])


def test_keypoint_count_must_match_declaration():
    with pytest.raises(DetectError, match="declares 10 values after the box, got 4"):
        read_boxes(DIAMOND, "kpt_shape: [5, 2]")


@pytest.mark.parametrize("declaration", ["kpt_shape: [1, 2]", "task: detect"])
@pytest.mark.parametrize("class_list", ["classes.txt", "labels/classes.txt", "unrelated.md"])
def test_declaration_applies_to_directory_without_splits(class_list, declaration):
    write_files({"images/a.jpg": None, "labels/a.txt": f"{BOX} 0.4 0.2", class_list: "face"})
    write_files({"data.yaml": declaration})
    (annotations,) = read_labels(".").images.values()
    np.testing.assert_allclose(annotations.xywh, [BOX_XYWH])


@pytest.mark.parametrize(
    ("extra", "task"),
    [("", ""), ("", "obb"), ("0.9", "segment"), ("3", "obb"), ("0.9 3", "segment")],
)
def test_rotated_corners_give_enclosing_box(extra, task):
    np.testing.assert_allclose(read_boxes(f"{DIAMOND} {extra}", f"task: {task}"), [BOX_XYWH])


@pytest.mark.parametrize("keypoint_count", [1, 2, 4, 5, 17, 68])
def test_random_keypoint_sets_are_rejected(keypoint_count):
    rng = np.random.default_rng(keypoint_count)
    for _ in range(20):
        lines = []
        for _ in range(5):
            size = rng.uniform(0.02, 0.7, 2)
            center = rng.uniform(size / 2, 1 - size / 2)
            keypoints = center + size * rng.uniform(-0.5, 0.5, (keypoint_count, 2))
            lines.append(format_line([center, size, *keypoints]))
        with pytest.raises(DetectError, match="kpt_shape"):
            read_boxes("\n".join(lines))


@pytest.mark.parametrize("vertex_counts", [[4], [8], [40] * 3, [3, 5, 9, 30]])
def test_random_polygon_sets_give_enclosing_boxes(vertex_counts):
    rng = np.random.default_rng(0)
    for _ in range(20):
        polygons = []
        for count in vertex_counts:
            angles = rng.uniform(0, 7) + np.arange(count) * 2 * np.pi / count
            radii = rng.uniform(0.02, 0.2) * rng.uniform(0.8, 1, (count, 1))
            directions = np.column_stack([np.cos(angles), np.sin(angles)])
            polygons.append(rng.uniform(0.2, 0.8, 2) + radii * directions)
        expected = [[*polygon.min(axis=0), *np.ptp(polygon, axis=0)] for polygon in polygons]
        actual = read_boxes("\n".join(map(format_line, polygons)))
        np.testing.assert_allclose(actual, expected, atol=1e-5)

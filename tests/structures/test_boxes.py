import numpy as np
import pytest

from detect_cli import Boxes, DetectError
from detect_cli.structures.box_ops import compute_pairwise_iou

XYWH = [[0, 0, 10, 10], [5, 5, 20, 20]]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"scores": [1]}, r"scores must have 2 rows, as xywh does, got shape \(1,\)"),
        ({"turns": [0, 90, 180]}, "turns must have 2 rows"),
        ({"landmarks": np.zeros((1, 5, 2))}, "landmarks must have 2 rows"),
        ({"landmarks": np.zeros((2, 10))}, r"landmarks must have shape \(N, P, 2\)"),
    ],
)
def test_boxes_reject_column_of_wrong_shape(columns, expected):
    with pytest.raises(DetectError, match=expected):
        Boxes.from_columns(XYWH, **{"scores": [1, 1], "beliefs": [1, 1]} | columns)


def test_boxes_reject_xywh_of_wrong_shape():
    with pytest.raises(DetectError, match=r"xywh must have shape \(N, 4\), got \(1, 5\)"):
        Boxes(np.zeros((1, 5)), np.zeros(1), np.zeros(1))


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_concatenate_keeps_optional_columns_in_any_order(order):
    car = Boxes.from_columns(XYWH[:1], [0], [1])
    face = Boxes.from_columns(XYWH[1:], [1], [1], landmarks=[[[1, 2], [3, 4]]], turns=[90])
    eye = Boxes.from_columns(XYWH[1:], [2], [1], landmarks=[[[5, 6]]])
    boxes = Boxes.concatenate([(car, face, eye)[index] for index in order])
    boxes = boxes[boxes.scores.argsort()]
    missing = [np.nan, np.nan]
    expected_landmarks = [[missing, missing], [[1, 2], [3, 4]], [[5, 6], missing]]
    np.testing.assert_array_equal(boxes.landmarks, expected_landmarks)
    assert boxes.turns.tolist() == [0, 90, 0]


def test_concatenate_leaves_absent_column_as_none():
    boxes = Boxes.from_columns(XYWH, [1, 2], [3, 4])
    assert Boxes.concatenate([boxes, boxes]).landmarks is None


def test_concatenate_matches_classes_by_name():
    first = Boxes.from_columns(XYWH, [1, 1], [1, 1], class_ids=[1, 0], classes=["car", "bus"])
    second = Boxes.from_columns(XYWH, [1, 1], [1, 1], class_ids=[0, 1], classes=["face", "car"])
    boxes = Boxes.concatenate([first, second])
    assert boxes.classes == ("car", "bus", "face")
    assert boxes.class_ids.tolist() == [1, 0, 2, 0]
    assert boxes[1:].class_names == ["car", "face", "car"]


def test_xyxy_gives_corners():
    boxes = Boxes.from_columns(XYWH, [1, 1], [1, 1])
    assert boxes.xyxy.tolist() == [[0, 0, 10, 10], [5, 5, 25, 25]]


def test_iou_matches_pixel_count():
    rng = np.random.default_rng(0)
    xywh = np.hstack([rng.integers(0, 20, (30, 2)), rng.integers(1, 20, (30, 2))])
    masks = np.zeros((30, 40, 40), bool)
    for mask, (x, y, width, height) in zip(masks, xywh, strict=True):
        mask[y : y + height, x : x + width] = True
    intersection = (masks[:, None] & masks).sum(axis=(2, 3))
    union = (masks[:, None] | masks).sum(axis=(2, 3))
    assert compute_pairwise_iou(xywh, xywh) == pytest.approx(intersection / union)

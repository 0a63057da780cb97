"""Ids, rotated boxes and invalid annotations in COCO files."""

import json
import random
from pathlib import Path

import cv2
import pytest

from detect_cli.datasets.loading import read_labels, read_results
from detect_cli.errors import DetectError
from detect_cli.formats.coco import CocoIdMap

BOX = [68, 108, 120, 40]


def read_coco_ids(path):
    return CocoIdMap.from_file(path, None, ["face"])


def write_coco(*annotations, images=((1, "a.jpg"),), categories=((1, "face"), (2, "hat"))):
    document = {
        "images": [{"id": key, "file_name": name} for key, name in images],
        "categories": [{"id": key, "name": name} for key, name in categories],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": BOX} | a for a in annotations],
    }
    Path("labels.json").write_text(json.dumps(document))
    return "labels.json"


def read_face_boxes(*annotations):
    return read_labels(write_coco(*annotations), ["face"]).images["a.jpg"].xywh.tolist()


@pytest.mark.parametrize("read", [read_labels, read_results, read_coco_ids])
@pytest.mark.parametrize("duplicate_id", [1, "1", 1.0])
def test_duplicate_ids_are_rejected(read, duplicate_id):
    with pytest.raises(DetectError, match=r"two images have the same id 1: 'a\.jpg' and 'b\.jpg'"):
        read(write_coco(images=[(1, "a.jpg"), (duplicate_id, "b.jpg")]))
    with pytest.raises(DetectError, match="two categories have the same id 1: 'face' and 'hat'"):
        read(write_coco(categories=[(1, "face"), (duplicate_id, "hat")]))


@pytest.mark.parametrize("read", [read_labels, read_coco_ids])
def test_duplicate_file_names_are_rejected(read):
    with pytest.raises(DetectError, match="listed twice"):
        read(write_coco(images=[(1, "a.jpg"), (2, "a.jpg")]))


def test_ids_from_uses_annotated_id_of_repeated_category_name():
    categories = [(0, "face"), (1, "face"), (2, "face")]
    assert read_coco_ids(write_coco({}, categories=categories)).categories["face"]["id"] == 1
    with pytest.raises(DetectError, match="'face' has the ids 1, 2"):
        read_coco_ids(write_coco({}, {"category_id": 2}, categories=categories))


def test_rotated_box_is_enclosed_like_opencv_box_points():
    rng = random.Random(0)
    for angle in [0, 90, 180, 270, *(rng.uniform(-360, 360) for _ in range(20))]:
        corners = cv2.boxPoints(((128, 128), (120, 40), angle))
        top_left, bottom_right = corners.min(axis=0), corners.max(axis=0)
        (box,) = read_face_boxes({"attributes": {"rotation": angle}, "segmentation": []})
        assert box == pytest.approx([*top_left, *(bottom_right - top_left)], abs=1e-3)


def test_bbox_of_rotated_mask_is_not_rotated_again():
    mask = {"counts": [0, 1], "size": [1, 1]}
    assert read_face_boxes({"attributes": {"rotation": 90}, "segmentation": mask}) == [BOX]


@pytest.mark.parametrize(
    ("annotation", "message"),
    [
        ({"rotation": 30}, "rotation must be 0, got 30"),
        ({"angle": 0.5}, "angle must be 0, got 0.5"),
        ({"attributes": {"rotation": "left"}}, "rotation must be a number, got 'left'"),
        ({"bbox": [50, 50, -3, 10]}, "negative"),
        ({"bbox": None}, "expected a box"),
        ({"image_id": 9}, "no image has the id 9"),
        ({"iscrowd": "maybe"}, "iscrowd"),
    ],
)
def test_invalid_annotation_is_rejected_only_in_selected_class(annotation, message):
    assert read_face_boxes({}, annotation | {"category_id": 2}) == [BOX]
    with pytest.raises(DetectError, match=f"annotation 2: .*{message}"):
        read_face_boxes({}, annotation)

"""Only detections of the evaluated classes count."""

import json
from pathlib import Path

import pytest

from detect_cli import Boxes, DetectError
from detect_cli.evaluate import Labelled, read_labels

IMAGES = [{"id": 1, "file_name": "a.jpg"}]
LABEL_IDS = {"face": 1, "hat": 2}
BOXES = {"face": [10, 10, 20, 20], "hat": [50, 50, 20, 20]}
FORMATS = ["coco-list", "coco", "jsonl", "csv"]


def make_annotations(boxes, ids):
    return [{"image_id": 1, "category_id": ids[name], "bbox": box} for name, box in boxes.items()]


def make_document(boxes, ids):
    categories = [{"id": key, "name": name} for name, key in ids.items()]
    return {"images": IMAGES, "categories": categories, "annotations": make_annotations(boxes, ids)}


def serialize_results(format_name, boxes):
    if format_name == "coco-list":
        return json.dumps(make_annotations(boxes, LABEL_IDS | {"dog": 3}))
    if format_name == "coco":  # with other ids than the labels
        return json.dumps(make_document(boxes, {n: i for i, n in enumerate(reversed(boxes), 1)}))
    columns = ["x", "y", "width", "height", "score", "class"]
    rows = [[*box, 1, name] for name, box in boxes.items()]
    if format_name == "jsonl":
        detections = [dict(zip(columns, row, strict=True)) for row in rows]
        return json.dumps({"image": "a.jpg", "detections": detections})
    lines = [["image", *columns], *(["a.jpg", *row] for row in rows)]
    return "\n".join(",".join(map(str, line)) for line in lines)


def count_matches(format_name, boxes, categories=("face",), label_boxes=BOXES):
    Path("truth").write_text(json.dumps(make_document(label_boxes, LABEL_IDS)))
    Path("found").write_text(serialize_results(format_name, boxes))
    benchmark = Labelled(read_labels("truth", categories))
    curve = benchmark.score(benchmark.read_detections(["found"]))
    return curve.hits[-1], curve.false[-1]


@pytest.mark.parametrize("format_name", FORMATS)
def test_detection_of_another_class_is_skipped(format_name, caplog):
    boxes, label_boxes = {"hat": BOXES["face"]}, {"face": BOXES["face"]}
    assert count_matches(format_name, boxes, ["face"], label_boxes) == (0, 0)
    assert "other classes (hat): 1" in caplog.text


@pytest.mark.parametrize("format_name", FORMATS)
def test_categories_select_detections(format_name):
    assert count_matches(format_name, BOXES, ["hat"]) == (1, 0)
    assert count_matches(format_name, BOXES, ["face", "hat"]) == (2, 0)


@pytest.mark.parametrize("format_name", FORMATS[1:])
def test_single_class_name_may_differ_from_labels(format_name, caplog):
    assert count_matches(format_name, {"head": BOXES["face"]}) == (1, 0)
    assert "no class head" in caplog.text
    with pytest.raises(DetectError, match=r"several classes .*: dog, head"):
        count_matches(format_name, {"head": BOXES["face"], "dog": BOXES["hat"]})


def test_unknown_category_id_is_rejected():
    with pytest.raises(DetectError, match="category_id 3 is not among the categories of the label"):
        count_matches("coco-list", {"dog": BOXES["face"]})


@pytest.mark.parametrize("format_name", FORMATS)
def test_detection_matches_only_labels_of_its_class(format_name):
    assert count_matches(format_name, BOXES, []) == (2, 0)
    assert count_matches(format_name, {"hat": BOXES["face"]}, []) == (0, 1)
    assert count_matches(format_name, {"hat": BOXES["face"]}, [], {"face": BOXES["face"]}) == (0, 1)


@pytest.mark.parametrize("format_name", FORMATS[1:])
def test_class_name_matches_in_another_case(format_name):
    assert count_matches(format_name, {"Face": BOXES["face"], "HAT": BOXES["hat"]}, []) == (2, 0)


@pytest.mark.parametrize(("name", "cause"), [("", "has no class"), ("head", "no class head")])
def test_unknown_class_requires_labels_of_one_class(name, cause):
    boxes = {name: BOXES["face"]}
    with pytest.raises(DetectError, match=f"found: .*{cause}; .*--class.*--category.* face, hat"):
        count_matches("csv", boxes, [])
    assert count_matches("csv", boxes, [], label_boxes={"face": BOXES["face"]}) == (1, 0)


def test_score_takes_classes_from_boxes():
    Path("truth").write_text(json.dumps(make_document(BOXES, LABEL_IDS)))
    benchmark = Labelled(read_labels("truth"))
    xywh = [BOXES["hat"], BOXES["hat"]]
    boxes = Boxes.from_columns(xywh, [1, 1], [1, 1], class_ids=[0, 1], classes=["hat", "face"])
    curves = benchmark.score({"a.jpg": boxes}).class_curves
    counts = {name: (curve.hits[-1], curve.false[-1]) for name, curve in curves.items()}
    assert counts == {"face": (0, 1), "hat": (1, 0)}
    with pytest.raises(DetectError, match="a detection has no class"):
        benchmark.score({"a.jpg": [[*BOXES["hat"], 1]]})

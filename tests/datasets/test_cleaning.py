"""Empty, out-of-image and duplicate boxes are dropped from labels in every format."""

import json

import pytest

from detect_cli.datasets.coordinates import to_pixel_coordinates
from detect_cli.datasets.loading import read_labels, read_results
from tests.formats.label_sets import (
    DOG,
    format_coco_document,
    format_voc_document,
    format_voc_object,
    write_files,
)

CLIPPED = [190, 90, 20, 20]
BOXES = [DOG, DOG, [50, 50, 0, 10], [-30, 10, 30, 10], CLIPPED, DOG]


def format_labels(format_name, boxes):
    """Return the path to read and the label files, for the 200x100 image a.jpg."""
    corners = [(x + 1, y + 1, x + width, y + height) for x, y, width, height in boxes]
    rows = [" ".join(map(str, box)) for box in boxes]
    match format_name:
        case "yolo":
            lines = (
                f"0 {(x + w / 2) / 200} {(y + h / 2) / 100} {w / 200} {h / 100}\n"
                for x, y, w, h in boxes
            )
            return ".", {"a.txt": "".join(lines)}
        case "voc":
            return ".", {
                "a.xml": format_voc_document(*(format_voc_object(corners=box) for box in corners))
            }
        case "coco":
            annotations = [{"image_id": 0, "category_id": 0, "bbox": box} for box in boxes]
            text = json.dumps(json.loads(format_coco_document()) | {"annotations": annotations})
        case "csv":
            text = "filename,width,height,class,xmin,ymin,xmax,ymax\n"
            text += "".join("a.jpg,200,100,dog,{},{},{},{}\n".format(*box) for box in corners)
        case "fddb":
            text = "\n".join(["a.jpg", str(len(boxes)), *rows])
        case "info.dat":
            text = "".join(f"a.jpg 1 {row}\n" for row in rows)
    return "labels", {"labels": text}


def read_boxes(format_name, boxes):
    path, files = format_labels(format_name, boxes)
    write_files({"a.jpg": None, **files})
    return to_pixel_coordinates(read_labels(path).images["a.jpg"]).regions.round(3).tolist()


@pytest.mark.parametrize("format_name", ["yolo", "voc", "coco", "csv", "fddb", "info.dat"])
def test_invalid_boxes_are_dropped_and_counted(format_name, caplog):
    assert read_boxes(format_name, BOXES) == [DOG, CLIPPED]
    summaries = [message.partition(",")[0] for message in caplog.messages]
    assert summaries == [
        "Dropped 2 duplicate boxes",
        "Dropped 1 empty box",
        "Dropped 1 out-of-image box",
    ]


@pytest.mark.parametrize("format_name", ["yolo", "voc", "coco", "csv"])
def test_boxes_beyond_stated_size_are_dropped(format_name):
    assert read_boxes(format_name, [[200, 10, 20, 20], DOG, [10, 110, 20, 20]]) == [DOG]


def test_duplicate_detections_are_kept():
    path, files = format_labels("coco", [DOG, DOG])
    write_files(files)
    (annotations,) = read_results(path)
    assert annotations.xywh.tolist() == [DOG, DOG]

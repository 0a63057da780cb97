"""The classes of labels, in every format that has them."""

import json

import pytest

from detect_cli.datasets.coordinates import to_pixel_coordinates
from detect_cli.datasets.loading import read_labels
from detect_cli.errors import DetectError
from tests.formats.label_sets import (
    DOG,
    YOLO_CAT,
    YOLO_DOG,
    format_voc_document,
    format_voc_object,
    write_files,
)

DECLARED = ["zebra", "dog", "unused", "cat"]
CAT = [100, 50, 20, 20]
# The same box is a dog twice, which is a duplicate, and a zebra, which is not.
OBJECTS = [("dog", DOG), ("cat", CAT), ("dog", DOG), ("zebra", DOG)]
FORMATS = ["yolo", "data.yaml", "coco", "voc", "csv"]


def write_labels(format_name, objects=OBJECTS):
    """Write the labels of the 200 x 100 image a.jpg, and return the path to read."""
    corners = [(name, (x + 1, y + 1, x + w, y + h)) for name, (x, y, w, h) in objects]
    yolo_text = "".join(
        f"{DECLARED.index(name)} {(x + w / 2) / 200} {(y + h / 2) / 100} {w / 200} {h / 100}\n"
        for name, (x, y, w, h) in objects
    )
    match format_name:
        case "yolo":
            path = "."
            files = {"a.txt": yolo_text, "classes.txt": "\n".join(DECLARED)}
        case "data.yaml":
            path = "data.yaml"
            names = dict(reversed(list(enumerate(DECLARED))))
            files = {"a.txt": yolo_text, path: f"val: .\nnames: {names}"}
        case "voc":
            path = "."
            files = {"a.xml": format_voc_document(*(format_voc_object(*item) for item in corners))}
        case "csv":
            path = "labels.csv"
            rows = "".join("a.jpg,{},{},{},{},{}\n".format(name, *box) for name, box in corners)
            files = {path: "filename,class,xmin,ymin,xmax,ymax\n" + rows}
        case "coco":
            path = "labels.json"
            document = {
                "images": [{"id": 1, "file_name": "a.jpg"}],
                "categories": [{"id": 7 * i, "name": name} for i, name in enumerate(DECLARED)],
                "annotations": [
                    {"image_id": 1, "category_id": 7 * DECLARED.index(name), "bbox": box}
                    for name, box in objects
                ],
            }
            files = {path: json.dumps(document)}
    write_files({"a.jpg": None, **files})
    return path


def list_objects(labels):
    annotations = to_pixel_coordinates(labels.images["a.jpg"])
    assert annotations.classes == labels.classes
    return list(zip(annotations.class_names, annotations.xywh.round(3).tolist(), strict=True))


@pytest.mark.parametrize("format_name", FORMATS)
def test_all_classes_are_read_in_data_set_order(format_name):
    labels = read_labels(write_labels(format_name))
    expected = ["cat", "dog", "zebra"] if format_name in ("voc", "csv") else DECLARED
    assert labels.count_objects() == {name: int(name != "unused") for name in expected}
    assert list(labels.classes) == expected
    assert list_objects(labels) == [("dog", DOG), ("cat", CAT), ("zebra", DOG)]


@pytest.mark.parametrize("format_name", FORMATS)
def test_classes_stay_separate_and_categories_merge(format_name):
    path = write_labels(format_name)
    separate = read_labels(path, classes=["dog", "zebra"])
    assert separate.classes == ("dog", "zebra")
    assert list_objects(separate) == [("dog", DOG), ("zebra", DOG)]
    assert list_objects(read_labels(path, ["dog", "zebra"])) == [("dog or zebra", DOG)]
    with pytest.raises(DetectError, match="no class 'cow'; choose with --class among cat, dog"):
        read_labels(path, classes=["cow"])
    with pytest.raises(DetectError, match="only one of the two"):
        read_labels(path, ["dog"], classes=["cat"])


def test_select_class_filters_difficult_objects():
    flag = "<difficult>1</difficult>"
    objects = [format_voc_object("cat", (1, 1, 5, 5), flag), format_voc_object("dog")]
    write_files({"a.xml": format_voc_document(*objects)})
    annotations = read_labels(".").images["a"]
    assert annotations.class_ids.tolist() == [1]
    assert annotations.difficult_class_ids.tolist() == [0]
    cats = annotations.select_class("cat")
    dogs = annotations.select_class("dog")
    assert (cats.xywh.tolist(), cats.difficult.tolist()) == ([], [[0, 0, 5, 5]])
    assert (dogs.xywh.tolist(), dogs.difficult.tolist()) == ([DOG], [])


def test_unnamed_yolo_classes_sort_numerically():
    write_files({"a.txt": "".join(f"{class_id} 0.5 0.5 0.1 0.1\n" for class_id in (10, 2, 0))})
    assert read_labels(".").classes == ("0", "2", "10")


def test_class_id_with_two_names_is_rejected():
    write_files({"x/a.txt": YOLO_DOG, "x/classes.txt": "cat\ndog"})
    write_files({"y/b.txt": YOLO_DOG + YOLO_CAT, "y/classes.txt": "dog\ncat"})
    assert read_labels(".").count_objects() == {"cat": 1, "dog": 2}
    with pytest.raises(DetectError, match="class id 1 is both 'dog' and 'cat'"):
        read_labels(".", classes=["1"])


@pytest.mark.parametrize(("classes", "expected"), [((), "object"), (["face"], "face")])
def test_format_without_class_field_has_one_class(classes, expected):
    write_files({"a.jpg": None, "info.dat": "a.jpg 1 20 10 60 40"})
    assert list_objects(read_labels("info.dat", classes=classes)) == [(expected, DOG)]


def test_spelling_variants_are_separate_classes_only_on_request():
    names = ["Dog", "a", "A", "dog"]
    write_files({"a.xml": format_voc_document(*map(format_voc_object, names))})
    with pytest.raises(DetectError, match="'Dog' is also spelled 'dog'"):
        read_labels(".")
    assert read_labels(".", classes=names).count_objects() == dict.fromkeys(names, 1)

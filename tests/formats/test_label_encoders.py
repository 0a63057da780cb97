"""YOLO class ids, and merging the boxes of several classes into one label file."""

import random
from pathlib import Path

import numpy as np
import pytest

from detect_cli import Boxes, DetectError
from detect_cli.batch.yolo_class_ids import resolve_class_ids
from detect_cli.formats.voc import VocEncoder
from detect_cli.formats.yolo_writer import YoloEncoder
from detect_cli.structures.results import ImageResult, ImageSource
from tests.formats.label_sets import YOLO_CAT, YOLO_DOG, write_files

CLASS_IDS = {"dog": 1, "face": 10, "a <b>": 0}
NAMES = "names: [dog, face]\n"


def create_result(xywh, box_classes=(), size=(200, 100)):
    scores = [1] * len(xywh)
    class_ids = [list(CLASS_IDS).index(name) for name in box_classes]
    boxes = Boxes.from_columns(xywh, scores, scores, class_ids=class_ids, classes=CLASS_IDS)
    return ImageResult(ImageSource("", "a.jpg", "a"), *size, boxes)


@pytest.mark.parametrize("format_name", ["yolo", "voc"])
def test_each_run_replaces_exactly_boxes_of_its_classes(format_name):
    globox = pytest.importorskip("globox")
    rng, content, expected = random.Random(0), None, {}
    for _ in range(30):
        class_names = rng.sample(list(CLASS_IDS), rng.randint(1, 3))
        box_classes = rng.choices(class_names, k=rng.randrange(5))
        widths = [rng.randrange(10, 90) for _ in box_classes]
        boxes = list(zip(box_classes, widths, strict=True))
        for name in class_names:
            expected[name] = [width for box_class, width in boxes if box_class == name]
        result = create_result([[5, 5, width, 20] for width in widths], box_classes)
        if format_name == "yolo":
            encoder = YoloEncoder({name: CLASS_IDS[name] for name in class_names})
        else:
            encoder = VocEncoder(class_names)
        content = encoder.encode_labels(result, content)
        write_files({f"a{encoder.suffix}": content})
        if format_name == "yolo":
            annotation = globox.Annotation.from_yolo_darknet("a.txt", image_size=(200, 100))
            annotation.map_labels({str(class_id): name for name, class_id in CLASS_IDS.items()})
        else:
            annotation = globox.Annotation.from_pascal_voc("a.xml")
        for name, expected_widths in expected.items():
            actual = [box.xmax - 5 for box in annotation.boxes if box.label == name]
            np.testing.assert_allclose(actual, expected_widths, atol=1e-3)


def test_voc_drops_old_boxes_when_image_size_changed():
    previous = VocEncoder(["dog"]).encode_labels(create_result([[5, 5, 9, 9]], ["dog"]))
    encoder = VocEncoder(["face"])
    assert b"dog" in encoder.encode_labels(create_result([]), previous)
    assert b"dog" not in encoder.encode_labels(create_result([], size=(100, 200)), previous)


@pytest.mark.parametrize(
    ("files", "directory"),
    [
        ({"data.yaml": NAMES}, "labels/val"),
        ({"data.yaml": NAMES}, "valid/labels"),
        ({"pets.yml": "names: {0: dog, 1: Face}"}, "labels/val/night"),
        ({"data.yaml": NAMES}, "labels/batch2"),
        ({"data.yaml": NAMES + "train: [fold1/images]"}, "fold1/labels"),
        ({"data.yaml": NAMES, "labels/classes.txt": "dog\nface"}, "labels"),
        ({"classes.txt": "\ufeffdog\r\nface\r\n"}, "labels"),
        ({"out/obj.names": "dog\nface", "out/b.txt": YOLO_CAT}, "out"),
        ({"out/classes.txt": "Face\nface"}, "out"),
    ],
)
def test_class_id_comes_from_data_set(files, directory):
    write_files(files)
    assert resolve_class_ids(Path(directory).resolve(), ["face"]) == ({"face": 1}, [])


@pytest.mark.parametrize(
    ("files", "class_ids", "class_list"),
    [
        ({}, {"face": 0, "car": 1}, ["face", "car"]),
        ({"data.yaml": NAMES + "val: images"}, {"face": 0}, ["face"]),
        ({"out/notes.txt": "3 sessions", "out/b.txt": ""}, {"face": 0}, ["face"]),
        ({"out/x/classes.txt": "dog\nface", "out/x/b.txt": YOLO_DOG}, {"face": 1}, ["dog", "face"]),
        ({"out/b.txt": YOLO_CAT}, {"object": 0}, []),
        ({"out/b.txt": YOLO_DOG}, {"3": 3, "1": 1}, []),
    ],
)
def test_class_ids_without_enclosing_list(files, class_ids, class_list):
    write_files(files)
    assert resolve_class_ids(Path("out").resolve(), list(class_ids)) == (class_ids, class_list)


@pytest.mark.parametrize("layout", ["labels/{}", "{}/labels"])
def test_new_split_takes_its_ids_from_other_splits(layout):
    train, directory = layout.format("train"), Path(layout.format("val")).resolve()
    write_files({f"{train}/b.txt": YOLO_DOG})
    with pytest.raises(DetectError, match="class id 1 has no name"):
        resolve_class_ids(directory, ["face"])
    write_files({f"{train}/classes.txt": "cat\ndog"})
    expected = {"face": 2, "dog": 1}, ["cat", "dog", "face"]
    assert resolve_class_ids(directory, ["face", "dog"]) == expected


@pytest.mark.parametrize(
    ("files", "class_name", "message"),
    [
        ({"data.yaml": NAMES}, "car", "data.yaml: has no class 'car'"),
        ({"data.yaml": "names: [face, face]"}, "face", "several ids"),
        ({"data.yaml": "nc: 2"}, "face", "has no names"),
        ({"data.yaml": NAMES + "kpt_shape: [5, 2]"}, "face", "kpt_shape"),
        ({"data.yaml": NAMES, "labels/classes.txt": "face"}, "face", "id 1 in .* but id 0 in"),
        ({"data.yaml": NAMES, "labels/x/classes.txt": "face"}, "face", "id 1 in .* but id 0 in"),
        ({"labels/x/b.txt": YOLO_CAT}, "face", "b.txt: class id 0 has no name"),
        ({"labels/b.txt": YOLO_CAT + YOLO_DOG}, "object", "b.txt: class id 1 has no name"),
    ],
)
def test_unknown_or_ambiguous_class_id_is_rejected(files, class_name, message):
    write_files(files)
    with pytest.raises(DetectError, match=message):
        resolve_class_ids(Path("labels").resolve(), [class_name])

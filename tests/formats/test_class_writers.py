"""The class of each box in every result and label format."""

import csv
import io
import json
import random
from pathlib import Path

import numpy as np
import pytest

from detect_cli import Boxes, DetectError
from detect_cli.batch.yolo_class_ids import resolve_class_ids
from detect_cli.datasets.loading import read_labels, read_results
from detect_cli.formats import writers
from detect_cli.formats.coco import CocoIdMap
from detect_cli.formats.voc import VocEncoder
from detect_cli.formats.yolo_writer import YoloEncoder
from detect_cli.structures.results import ImageResult, ImageSource
from tests.formats.label_sets import write_files

PRINTABLE_TOKENS = [*" \"',;:=+-@#%{[<&é猫😀\\07", "score", "width", "no", "'="]
ALL_TOKENS = [*PRINTABLE_TOKENS, *"\t\n\r\x01\u2028", "x0a", "\udce9"]


def generate_class_lists(tokens):
    """Yield lists of class names without surrounding whitespace, which readers strip."""
    rng = random.Random(0)
    for _ in range(40):
        names = ("".join(rng.choices(tokens, k=rng.randint(1, 4))).strip() for _ in range(6))
        yield list(dict.fromkeys(filter(None, names)))


def create_result(classes, class_ids, name="a.jpg"):
    """Return a result whose box at index i has the width 10 + i."""
    xywh = [[5, 5, 10 + index, 20] for index in range(len(class_ids))]
    scores = np.ones(len(xywh))
    boxes = Boxes.from_columns(xywh, scores, scores, class_ids=class_ids, classes=classes)
    return ImageResult(ImageSource(name, name, name.removesuffix(".jpg")), 200, 100, boxes)


def format_results(format_name, results, **options):
    stream = io.BytesIO()
    writers.write_results(results, stream, format_name, results[0].boxes.classes, **options)
    return stream.getvalue().decode()


def is_formula(cell):
    return cell.lstrip().startswith(tuple("=+-@"))


@pytest.mark.parametrize("format_name", ["jsonl", "csv", "coco"])
def test_generated_class_names_round_trip_through_results(format_name):
    for classes in generate_class_lists(ALL_TOKENS):
        result = create_result(classes, [*reversed(range(len(classes))), 1])
        write_files({"results": format_results(format_name, [result])})
        (annotations,) = read_results("results")
        assert annotations.class_names == result.boxes.class_names
        assert annotations.xywh.tolist() == result.boxes.xywh.tolist()


@pytest.mark.parametrize("format_name", ["yolo", "voc"])
def test_generated_class_names_round_trip_through_labels(format_name):
    for index, classes in enumerate(generate_class_lists(PRINTABLE_TOKENS)):
        directory = Path(f"set{index}").resolve()
        result = create_result(classes, [*reversed(range(len(classes))), 1])
        if format_name == "yolo":
            encoder = YoloEncoder(*resolve_class_ids(directory, classes))
        else:
            encoder = VocEncoder(classes)
        files = {f"a{encoder.suffix}": encoder.encode_labels(result), **encoder.metadata_files}
        write_files({directory / name: content for name, content in files.items()})
        annotations = read_labels(directory).images["a"]
        names = [annotations.class_names[row] for row in annotations.xywh[:, 2].argsort()]
        assert names == result.boxes.class_names


def test_csv_has_last_class_column_that_stays_text():
    for classes in generate_class_lists(ALL_TOKENS):
        text = format_results("csv", [create_result(classes, range(len(classes)))])
        header, *rows = csv.reader(io.StringIO(text))
        assert header == ["image", "x", "y", "width", "height", "score", "class"]
        assert not any(is_formula(row[-1]) for row in rows)


def test_counts_has_row_for_each_image_that_was_read():
    classes = ["face", "car", "bus"]
    failed = ImageResult(ImageSource("bad.jpg", "bad.jpg", "bad"), error="empty file")
    results = [create_result(classes, [1, 0, 1]), failed, create_result(classes, [], "=1.jpg")]
    expected = 'image,face,car,bus\n"a.jpg",1,2,0\n"./=1.jpg",0,0,0\n'
    assert format_results("counts", results) == expected


def test_counts_header_has_one_distinct_text_cell_for_each_class():
    for classes in generate_class_lists(ALL_TOKENS):
        text = format_results("counts", [create_result(classes, [1])])
        header, row = csv.reader(text.splitlines())
        assert len(set(header)) == len(row) == len(classes) + 1
        assert not any(map(is_formula, header))


@pytest.mark.parametrize("format_name", ["fddb", "fddb-ellipse", "uiuc", "uiuc-scale"])
def test_format_without_class_field_rejects_several_classes(format_name):
    with pytest.raises(DetectError, match="choose one of face, car with --class"):
        format_results(format_name, [create_result(["face", "car"], [0])])


def create_id_map(classes, category=None, names=("Car", "bus", "face")):
    categories = [{"id": 10 * key, "name": name} for key, name in enumerate(names, 1)]
    document = {"images": [{"id": 4, "file_name": "a.jpg"}], "categories": categories}
    write_files({"labels.json": json.dumps(document)})
    return CocoIdMap.from_file("labels.json", category, classes)


@pytest.mark.parametrize(
    ("category", "expected_ids", "expected_names"),
    [(None, [10, 30, 10], ["face", "Car"]), ("bus", [20, 20, 20], ["bus"])],
)
def test_coco_id_map_gives_each_class_its_category(category, expected_ids, expected_names):
    classes = ["face", "car"]
    results = [create_result(classes, [1, 0, 1])]
    document = json.loads(format_results("coco", results, ids=create_id_map(classes, category)))
    assert [box["category_id"] for box in document["annotations"]] == expected_ids
    assert [entry["name"] for entry in document["categories"]] == expected_names


def test_coco_id_map_rejects_class_without_category():
    with pytest.raises(DetectError, match="no category 'car'; select classes with --class"):
        create_id_map(["face", "car"], names=["face"])


def test_missing_landmarks_are_omitted():
    face = Boxes.from_columns([[1, 2, 3, 4]], [1], [1], landmarks=[[[2, 3]]], classes=["face"])
    car = Boxes.from_columns([[5, 6, 7, 8]], [1], [1], classes=["car"])
    result = ImageResult(ImageSource("a", "a", "a"), 9, 9, Boxes.concatenate([face, car]))
    for format_name, key in (("jsonl", "detections"), ("coco", "annotations")):
        detections = json.loads(format_results(format_name, [result]))[key]
        assert [detection.get("landmarks") for detection in detections] == [[[2, 3]], None]

"""The output of each result format."""

import csv
import io
import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detect_cli import Boxes, DetectError
from detect_cli.formats import coco, fddb, writers
from detect_cli.structures.results import ImageResult, ImageSource
from tests.formats.label_sets import encode_label_files, write_files


def create_result(name, *boxes, error=None):
    source = ImageSource(name, name, name.removesuffix(".jpg"))
    rows = np.reshape(boxes, (-1, 5))
    boxes = Boxes(rows[:, :4], rows[:, 4], 2 * rows[:, 4], classes=("face",))
    return ImageResult(source, 640, 480, boxes, error)


RESULTS = [
    create_result(
        "x/a.jpg", (10.004, 20.5, 30.0, 40.0, 0.9999999991), (-0.001, 2.0, 200.0, 60.0, 0.25)
    ),
    create_result("bad.jpg", error="empty file"),
    create_result("none.jpg"),
]


def format_results(format_name, results=RESULTS, **options):
    stream = io.BytesIO()
    writers.write_results(results, stream, format_name, ["face"], **options)
    return stream.getvalue().decode(errors="surrogateescape")


@pytest.mark.parametrize(
    ("format_name", "expected"),
    [
        ("fddb", "x/a\n2\n10.0 20.5 30.0 40.0 0.9999999991\n0.0 2.0 200.0 60.0 0.25\nnone\n0\n"),
        ("uiuc", "0: (20,-25) (12,50)\n2:\n"),
        ("uiuc-scale", "0: (34,10,30) (-8,0,200)\n2:\n"),
        ("counts", 'image,face\n"x/a.jpg",2\n"none.jpg",0\n'),
        ("names", "x/a.jpg\n"),
        ("names-without", "none.jpg\n"),
        (
            "csv",
            "image,x,y,width,height,score\n"
            '"x/a.jpg",10.0,20.5,30.0,40.0,0.9999999991\n"x/a.jpg",0.0,2.0,200.0,60.0,0.25\n',
        ),
    ],
)
def test_writer_output_matches_expected_text(format_name, expected):
    assert format_results(format_name) == expected


def test_jsonl_writer_reports_detections_and_errors():
    detected, failed, empty = map(json.loads, format_results("jsonl").splitlines())
    expected = {"x": 0, "y": 2, "width": 200, "height": 60, "score": 0.25, "belief": 0.5}
    assert detected["detections"][1] == expected | {"class": "face"}
    assert failed == {"image": "bad.jpg", "error": "empty file"}
    assert empty == {"image": "none.jpg", "width": 640, "height": 480, "detections": []}


def test_ellipse_major_axis_follows_longer_box_side(monkeypatch):
    monkeypatch.setattr(fddb, "ELLIPSE_SCALE", (1, 1.5))
    tall, wide = (
        map(float, line.split()) for line in format_results("fddb-ellipse").split("\n")[2:4]
    )
    assert list(tall) == pytest.approx([30, 15, math.pi / 2, 25, 40.5, 1])
    assert list(wide) == pytest.approx([100, 45, 0, 100, 32, 0.25])


def test_uiuc_writer_takes_image_number_from_name():
    assert (
        format_results("uiuc", [create_result("set/test-10.jpg"), create_result("set/test-2.jpg")])
        == "10:\n2:\n"
    )


@pytest.mark.parametrize("results", [RESULTS, []])
def test_pycocotools_loads_coco(results):
    pycocotools = pytest.importorskip("pycocotools.coco")
    Path("results.json").write_text(format_results("coco", results))
    parsed = pycocotools.COCO("results.json")
    assert parsed.cats[1]["name"] == "face"
    if results:
        assert [image["file_name"] for image in parsed.imgs.values()] == ["x/a.jpg", "none.jpg"]
        assert [box["area"] for box in parsed.imgToAnns[1]] == [1200, 12000]
        assert len(parsed.loadRes(parsed.dataset["annotations"]).anns) == 2


@settings(max_examples=100, derandomize=True)
@given(st.sets(st.text('a \n\r\x0b\x85\u2028\\x02=+-@,";é', min_size=1, max_size=6), max_size=8))
def test_escaped_names_are_distinct_single_line_text(names):
    results = [
        create_result(name, (1, 2, 3, 4, 0.5)) for name in [*names, "\n", "\\x0a", " ", "\\x20"]
    ]
    distinct_count = len({result.source.name for result in results})
    lines = format_results("fddb", results).splitlines()
    assert lines[1::3] == ["1"] * len(results)
    assert len({line.strip() for line in lines[::3]}) == distinct_count
    assert len(set(format_results("names", results).splitlines())) == distinct_count
    cells = [row["image"] for row in csv.DictReader(io.StringIO(format_results("csv", results)))]
    assert len(set(cells)) == distinct_count
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


def test_landmarks_are_written_only_if_present():
    points = np.arange(20).reshape(2, 5, 2) + 0.254
    results_with_landmarks = [
        replace(RESULTS[0], boxes=replace(RESULTS[0].boxes, landmarks=points))
    ]
    for format_name, key in (("jsonl", "detections"), ("coco", "annotations")):
        second = json.loads(format_results(format_name, results_with_landmarks))[key][1]
        assert second["landmarks"] == [[x + 0.25, x + 1.25] for x in range(10, 20, 2)]
        assert "landmarks" not in format_results(format_name)


def write_coco_labels(*names):
    images = [{"id": 70 + index, "file_name": name} for index, name in enumerate(names)]
    categories = [{"id": 3, "name": "car"}, {"id": 9, "name": "face"}]
    Path("labels.json").write_text(json.dumps({"images": images, "categories": categories}))
    return "labels.json"


@pytest.mark.parametrize(("category", "category_id"), [("car", 3), (None, 9)])
def test_coco_writer_uses_ids_of_label_file(category, category_id, caplog):
    ids = coco.CocoIdMap.from_file(write_coco_labels("other.jpg", "a.jpg"), category, ["face"])
    document = json.loads(format_results("coco", ids=ids))
    assert [image["id"] for image in document["images"]] == [71]
    assert {(a["image_id"], a["category_id"]) for a in document["annotations"]} == {
        (71, category_id)
    }
    assert "skipped: 1" in caplog.text


def test_coco_id_map_rejects_unknown_category_and_unmatched_images():
    with pytest.raises(DetectError, match="among car, face"):
        coco.CocoIdMap.from_file(write_coco_labels("a.jpg"), None, ["dog"])
    with pytest.raises(DetectError, match="lists none"):
        format_results(
            "coco", ids=coco.CocoIdMap.from_file(write_coco_labels("other.jpg"), "car", ["face"])
        )
    with pytest.raises(DetectError, match="could be 'x/a"):
        ambiguous_results = [create_result("x/a.jpg"), create_result("y/a.jpg")]
        format_results(
            "coco",
            ambiguous_results,
            ids=coco.CocoIdMap.from_file(write_coco_labels("a.jpg"), "car", ["face"]),
        )


def test_coco_id_map_rejects_size_mismatch():
    path = Path(write_coco_labels("a.jpg"))
    path.write_text(path.read_text().replace('"a.jpg"', '"a.jpg", "width": 320, "height": 240'))
    with pytest.raises(DetectError, match=r"320 x 240 .* 640 x 480"):
        format_results("coco", ids=coco.CocoIdMap.from_file(path, "car", ["face"]))


def save_label_files(format_name, results, class_name="face"):
    files = encode_label_files(format_name, results, class_name)
    write_files({f"labels/{path}": content for path, content in files.items()})
    return list(files)


EDGE_RESULT = create_result(
    "x/a.jpg", (10, 20, 30, 40, 0.9), (-8, 400, 72, 100, 0.5), (700, 0, 9, 9, 0.1)
)


def test_globox_reads_clipped_yolo_labels():
    globox = pytest.importorskip("globox")
    assert save_label_files("yolo", [EDGE_RESULT, RESULTS[2]]) == [
        "classes.txt",
        "x/a.txt",
        "none.txt",
    ]
    parsed = globox.Annotation.from_yolo_darknet("labels/x/a.txt", image_size=(640, 480))
    expected = np.array([(10, 20, 40, 60), (0, 400, 64, 480)])
    assert [box.ltrb for box in parsed.boxes] == pytest.approx(expected, abs=1e-3)
    names = globox.AnnotationSet.parse_names_file("labels/classes.txt")
    assert {names[box.label] for box in parsed.boxes} == {"face"}
    assert not Path("labels/none.txt").read_text()


def test_globox_reads_one_based_voc_labels():
    globox = pytest.importorskip("globox")
    assert save_label_files("voc", [EDGE_RESULT, RESULTS[2]], "<é> & \x01") == [
        "x/a.xml",
        "none.xml",
    ]
    parsed = globox.Annotation.from_pascal_voc("labels/x/a.xml")
    assert (parsed.image_id, parsed.image_size) == ("a.jpg", (640, 480))
    assert [box.ltrb for box in parsed.boxes] == [(11, 21, 40, 60), (1, 401, 64, 480)]
    assert parsed.boxes[0].label == "<é> & \\x01"


def test_label_file_names_are_distinct_and_inside_output_directory():
    paths = save_label_files("yolo", map(create_result, ["../a.jpg", "/b/a.jpg", "classes.jpg"]))
    assert paths == ["classes.txt", "_up/a.txt", "b/a.txt", "classes.jpg.txt"]

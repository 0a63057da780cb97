"""`detect run` writing labels for other tools: YOLO, VOC, and COCO with given ids."""

import errno
import json
import os
from pathlib import Path
from unittest.mock import ANY

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from detect_cli.cli import main
from detect_cli.datasets.loading import read_labels

SUFFIXES = {"yolo": ".txt", "voc": ".xml"}
parametrize_formats = pytest.mark.parametrize("format_name", SUFFIXES)


def read_files(directory="."):
    """Return the bytes of each file except the manifest, by relative path."""
    return {
        path.relative_to(directory).as_posix(): path.read_bytes()
        for path in Path(directory).rglob("*")
        if path.is_file() and path.name != ".detect-labels"
    }


@pytest.fixture
def input_images(portrait):
    """Write images with a complete face, a face that crosses the border, and no face."""
    Path("p/trip").mkdir(parents=True)
    portrait.save("p/a.jpg")
    portrait.crop((92, 0, 320, 200)).save("p/trip/cut.jpg")
    Image.new("L", (60, 50)).save("p/blank.jpg")


@parametrize_formats
def test_globox_reads_boxes_clipped_to_image(format_name, input_images, run_detect, run_jsonl):
    globox = pytest.importorskip("globox")
    run_detect("p", "--format", format_name, "-o", "labels")
    records = run_jsonl("p")
    assert min(box["x"] for record in records for box in record["detections"]) < 0
    for record in records:
        path = Path("labels", record["image"]).with_suffix(SUFFIXES[format_name])
        size = record["width"], record["height"]
        if format_name == "yolo":
            annotation = globox.Annotation.from_yolo_darknet(path, image_size=size)
            [class_name] = Path("labels/classes.txt").read_text().split()
            annotation.map_labels({"0": class_name})
        else:
            annotation = globox.Annotation.from_pascal_voc(path)
        assert annotation.image_size == size
        for box, detection in zip(annotation.boxes, record["detections"], strict=True):
            x, y, width, height, *_ = detection.values()
            corners = np.clip([x, y, x + width, y + height], 0, size * 2)
            # globox keeps the 1-based minimum coordinates of VOC.
            offset = [1, 1, 0, 0] if format_name == "voc" else 0
            assert box.label == "face"
            assert box.ltrb == pytest.approx(corners + offset, abs=0.51)


@parametrize_formats
def test_run_keeps_user_labels_and_writes_others(format_name, write_images, run_detect):
    stems = "created", "corrected", "generated"
    write_images(*(f"p/{stem}.jpg" for stem in stems))
    created, corrected, generated = (stem + SUFFIXES[format_name] for stem in stems)
    Path("p", created).write_text("user's labels")
    run_detect("p", "--format", format_name, "-o", "p")
    Path("p", corrected).write_text("user's labels")
    before = read_files("p")
    result = run_detect("p", "--format", format_name, "-o", "p", "--min-score", 1)
    assert "were kept: 2" in result.stderr
    after = read_files("p")
    assert len(after.pop(generated)) < len(before.pop(generated))
    assert after == before
    assert after[created] == b"user's labels"


@parametrize_formats
def test_run_keeps_labels_of_other_image_with_same_name(format_name, write_images, run_detect):
    write_images("d1/a.jpg", "d2/a.jpg", "d2/b.jpg")
    run_detect("d1", "--format", format_name, "-o", "labels")
    first = read_files("labels")
    result = run_detect("d2", "--format", format_name, "-o", "labels", status=1)
    assert "a.jpg: a" in result.stderr
    assert "1 face in 1 of 1 image; 1 failed" in result.stderr
    assert read_files("labels").items() > first.items()
    run_detect("d1", "--format", format_name, "-o", "labels", "--min-score", 1)
    assert not read_files("labels").items() > first.items()


@pytest.mark.parametrize(
    ("class_list_path", "content"),
    [("labels/classes.txt", b"\xef\xbb\xbfface\r\ncar\r\n"), ("data.yaml", b"names: [face, car]")],
)
def test_class_ids_of_existing_labels_keep_their_meaning(
    class_list_path, content, write_images, run_detect
):
    write_images("a.jpg")
    Path("labels").mkdir()
    Path("labels/b.txt").write_text("1 0.5 0.5 0.1 0.1")
    Path(class_list_path).write_bytes(content)
    before = read_files()
    options = "a.jpg", "--format", "yolo", "-o"
    assert "has no class 'eye'" in run_detect(*options, "labels", "-m", "eye", status=2).stderr
    run_detect(*options, "labels")
    assert read_files() == before | {"labels/a.txt": ANY}
    run_detect(*options, "new/labels", "-m", "car")


def evaluate_boxes(*arguments):
    result = CliRunner().invoke(main, ["evaluate", "boxes", *arguments, "--json"])
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@parametrize_formats
@pytest.mark.parametrize("directory", ["labels", "p"])
def test_written_labels_are_readable_for_training_and_evaluation(
    format_name, directory, input_images, run_detect
):
    run_detect("p", "--format", format_name, "-o", directory)
    run_detect("p", "-o", "results.jsonl")
    assert evaluate_boxes("results.jsonl", "--truth", directory)["coco_ap50"] == pytest.approx(1)
    labels = read_labels(directory, training=True, image_directory=Path("p"))
    counts = {entry.image.as_posix(): len(entry.regions) for entry in labels.images.values()}
    assert counts == {"p/a.jpg": 1, "p/blank.jpg": 0, "p/trip/cut.jpg": 1}


@parametrize_formats
@pytest.mark.parametrize(
    ("has_previous_labels", "function_name"), [(False, "replace"), (True, "fsync")]
)
def test_label_directory_is_atomic_and_resumable(
    format_name, has_previous_labels, function_name, write_images, run_detect, monkeypatch
):
    write_images("p/a.jpg", "p/b.jpg", "p/c.jpg")
    options = "p", "--format", format_name, "-o"
    run_detect(*options, "expected")
    if has_previous_labels:
        run_detect(*options, "labels", "--min-score", 1)
    before = read_files()
    allowed_calls = iter(range(2))
    namespace = Path if function_name == "replace" else os
    function = getattr(namespace, function_name)

    def call_or_fail(*arguments):
        if next(allowed_calls, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return function(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(namespace, function_name, call_or_fail)
        assert "--resume" in run_detect(*options, "labels", status=2).stderr
    interrupted = read_files()
    assert interrupted.pop("labels.detect-partial").count(b"\n") == 4
    assert interrupted == before
    run_detect(*options, "labels", "--resume")
    assert read_files("labels") == read_files("expected")


def test_failed_image_is_not_reported_as_image_without_boxes(input_images, run_detect):
    Path("p/bad.jpg").touch()
    run_detect("p", "--format", "yolo", "-o", "labels", status=1)
    assert read_files("labels").keys() == {"classes.txt", "a.txt", "blank.txt", "trip/cut.txt"}
    assert run_detect("p", "--format", "names-without", status=1).stdout == "p/blank.jpg\n"


@pytest.fixture
def coco_labels(input_images):
    """Write COCO labels with unordered ids, one true positive and one false negative."""
    image_keys = "id", "file_name", "width", "height"
    images = [(90, "trip/cut.jpg", 228, 200), (1, "blank.jpg", 60, 50), (7, "a.jpg", 320, 256)]
    boxes = [(7, [84, 52, 90, 110]), (1, [5, 5, 30, 30])]
    labels = {
        "info": {},
        "categories": [{"id": 1, "name": "car"}, {"id": 5, "name": "person"}],
        "images": [dict(zip(image_keys, image, strict=True)) for image in images],
        "annotations": [
            {
                "id": annotation_id,
                "image_id": image_id,
                "category_id": 5,
                "bbox": box,
                "area": box[2] * box[3],
                "iscrowd": 0,
            }
            for annotation_id, (image_id, box) in enumerate(boxes, 1)
        ],
    }
    Path("truth.json").write_text(json.dumps(labels))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--format yolo", "requires -o DIRECTORY"),
        ("--format voc -o truth.json", "requires -o DIRECTORY"),
        ("-o p", "got the directory p"),
        ("--category person", "requires --ids-from"),
        ("--ids-from truth.json -o out.csv", "requires --format coco"),
        ("--ids-from truth.json -o out.json", "--category among car, person"),
        ("--ids-from truth.json --category person -o truth.json", "would overwrite"),
    ],
)
def test_conflicting_options_change_no_file(arguments, message, coco_labels, run_detect):
    before = read_files()
    assert message in run_detect("p", *arguments.split(), status=2).stderr
    assert read_files() == before


def test_pycocotools_matches_evaluate_on_results_with_ids_from(
    coco_labels, write_images, run_detect
):
    coco = pytest.importorskip("pycocotools.coco")
    cocoeval = pytest.importorskip("pycocotools.cocoeval")
    write_images("p/unlabeled.jpg")
    options = "p", "--min-score", 0, "--ids-from", "truth.json", "--category", "person"
    run_detect(*options, "-o", "results.json")
    assert run_detect(*options).stdout == Path("results.json").read_text()
    labels = coco.COCO("truth.json")
    detections = labels.loadRes(json.loads(Path("results.json").read_text())["annotations"])
    oracle = cocoeval.COCOeval(labels, detections, "bbox")
    oracle.evaluate()
    oracle.accumulate()
    oracle.summarize()
    actual = evaluate_boxes("results.json", "--truth", "truth.json", "--category", "person")
    assert [actual["coco_ap"], actual["coco_ap50"]] == pytest.approx(oracle.stats[:2], abs=1e-4)
    assert 0.1 < actual["coco_ap50"] < 0.9

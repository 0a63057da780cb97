"""`detect run` into a label directory that has other classes, and the choice of format."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image

from detect_cli.batch.processor import ImageProcessor
from detect_cli.datasets.loading import read_labels
from tests.formats.label_sets import YOLO_DOG, write_files

YOLO_ARGUMENTS = "images", "--format", "yolo", "-o", "labels"


def read_files(directory="labels"):
    return {path.name: path.read_bytes() for path in Path(directory).glob("[!.]*")}


def count_boxes(class_name):
    entries = read_labels("labels", [class_name]).images.values()
    return sum(len(entry.regions) for entry in entries)


@pytest.fixture(autouse=True)
def create_image(write_images):
    write_images("images/a.jpg")


@pytest.mark.parametrize("format_name", ["yolo", "voc"])
def test_run_keeps_boxes_of_other_classes(format_name, sample_path, run_detect, run_jsonl):
    Image.open(sample_path.with_name("street.jpg")).reduce(2).save("images/street.jpg")
    car_count = sum(len(record["detections"]) for record in run_jsonl("images", "-m", "car"))
    options = "images", "--format", format_name, "-o", "labels"
    run_detect(*options)
    face_count = count_boxes("face")
    run_detect(*options, "-m", "car")
    assert (count_boxes("face"), count_boxes("car")) == (face_count, car_count)
    assert min(face_count, car_count) > 0
    expected = read_files()
    run_detect(*options, "--min-score", 1)
    assert count_boxes("car") == car_count
    assert read_files() != expected
    run_detect(*options)
    assert read_files() == expected


def test_run_keeps_files_of_other_format(run_detect):
    run_detect("images", "--format", "voc", "-o", "labels")
    run_detect(*YOLO_ARGUMENTS)
    assert read_files().keys() == {"a.xml", "a.txt", "classes.txt"}


def test_other_classes_move_with_renamed_label_file(write_images, run_detect):
    run_detect(*YOLO_ARGUMENTS)
    expected = read_files()["a.txt"]
    write_images("images/a.png")
    run_detect(*YOLO_ARGUMENTS, "-m", "car", "--min-score", 1)
    assert read_files()["a.jpg.txt"] == expected
    assert "a.txt" not in read_files()


def test_new_split_directory_gets_ids_of_data_yaml(run_detect):
    write_files({"data.yaml": "names: [dog, face]"})
    run_detect("images", "--format", "yolo", "-o", "labels/val")
    assert {name: data[:2] for name, data in read_files("labels/val").items()} == {"a.txt": b"1 "}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"labels/classes.txt": "face\ndog\n"}, "has no class 'car'"),
        ({"labels/b.txt": YOLO_DOG}, "class id 1 has no name"),
        ({"data.yaml": "names: [face]"}, "data.yaml: has no class 'car'"),
        ({"data.yaml": "names: [dog, face, car]"}, "class 'face' has id 1 in"),
    ],
)
def test_class_conflict_is_rejected_before_detection(files, message, run_detect, monkeypatch):
    run_detect(*YOLO_ARGUMENTS)
    write_files(files)
    expected = read_files()
    monkeypatch.setattr(
        ImageProcessor, "process_image", lambda *_: pytest.fail("an image was processed")
    )
    assert message in run_detect(*YOLO_ARGUMENTS, "-m", "car", status=2).stderr
    assert read_files() == expected


def test_generated_class_list_is_extended_from_data_yaml(run_detect):
    run_detect(*YOLO_ARGUMENTS)
    write_files({"data.yaml": "names: [face, dog, car]"})
    run_detect(*YOLO_ARGUMENTS, "-m", "car")
    assert read_files()["classes.txt"] == b"face\ndog\ncar\n"


def test_manifest_of_version_0_2_stays_usable(run_detect):
    """That version did not record `classes.txt`, so the file counts as the user's."""
    run_detect(*YOLO_ARGUMENTS)
    manifest = Path("labels/.detect-labels")
    title, _, *lines = manifest.read_text().splitlines()
    records = [json.loads(line)[:2] for line in lines]
    image_lines = [json.dumps(record) for record in records if record[1][0][0] != "classes.txt"]
    manifest.write_text("\n".join([title, *image_lines]))
    assert "append the class" in run_detect(*YOLO_ARGUMENTS, "-m", "car", status=2).stderr
    run_detect(*YOLO_ARGUMENTS, "--min-score", 1)
    assert read_files() == {"classes.txt": b"face\n", "a.txt": b""}


def test_run_writes_to_directory_with_read_only_parent(run_detect, monkeypatch):
    parent = Path("mount").resolve()
    (parent / "labels").mkdir(parents=True)
    access = os.access
    open_path = Path.open
    opened_names = set()

    def check_access(path, mode):  # root ignores permission bits
        return access(path, mode) and not (path == parent and mode & os.W_OK)

    def open_outside_parent(path, *args, **kwargs):
        assert path.parent != parent
        opened_names.add(path.name)
        return open_path(path, *args, **kwargs)

    monkeypatch.setattr(os, "access", check_access)
    monkeypatch.setattr(Path, "open", open_outside_parent)
    run_detect("images", "--format", "yolo", "-o", "mount/labels", "--resume")
    assert ".detect-partial" in opened_names
    assert {path.name for path in parent.glob("*/*")} == {".detect-labels", "a.txt", "classes.txt"}


@pytest.mark.parametrize("name", ["out.tsv", "out.XLSX", "out.xml", "out.parquet", "out.jsonl.gz"])
def test_suffix_of_another_format_requires_format_option(name, run_detect):
    assert "fddb-ellipse, jsonl, csv" in run_detect("images", "-o", name, status=2).stderr
    assert not Path(name).exists()
    run_detect("images", "-o", name, "--format", "names")
    assert Path(name).read_text() == "images/a.jpg\n"


@pytest.mark.parametrize("name", ["out", "out.txt", "out.fddb", "out.dat", "faces.2024-05-01"])
def test_neutral_suffix_selects_fddb(name, run_detect):
    run_detect("images", "-o", name)
    assert Path(name).read_text().startswith("a\n1\n")

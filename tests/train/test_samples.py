from pathlib import Path

import pytest

from detect_cli.errors import DetectError
from detect_cli.imaging.discovery import CROPS, IMAGE_MANIFEST_NAME
from detect_cli.train.data.loading import load_backgrounds, load_training_set
from tests.formats.label_sets import (
    DOG,
    YOLO_CAT,
    YOLO_DOG,
    format_coco_document,
    format_voc_document,
    format_voc_object,
    write_files,
)


def get_boxes_by_path(training_set):
    boxes_by_path = {}
    for sample in training_set.samples:
        relative_path = sample.image.resolve().relative_to(Path.cwd().resolve())
        boxes_by_path[relative_path.as_posix()] = sample.xywh.round(3).tolist()
    return boxes_by_path


@pytest.mark.parametrize(
    "arguments", [["set"], ["set/images"], ["set/labels"], ["set/images", "set/labels"]]
)
def test_yolo_directory_loads_as_labeled_images(arguments):
    write_files({"set/images/a.jpg": None, "set/images/b.jpg": None, "set/classes.txt": "cat\ndog"})
    write_files({"set/labels/a.txt": YOLO_DOG + "1 0.5 0.5 0 0.1", "set/labels/b.txt": YOLO_CAT})
    training_set = load_training_set(*arguments, categories=["dog"])
    assert get_boxes_by_path(training_set) == {"set/images/a.jpg": [DOG], "set/images/b.jpg": []}
    assert sorted(path.name for path in training_set.label_paths) == [
        "a.txt",
        "b.txt",
        "classes.txt",
    ]


@pytest.mark.parametrize("source", ["V", "V/JPEGImages", "V/Annotations"])
def test_voc_directory_loads_with_difficult_objects_ignored(source):
    difficult = format_voc_object(corners=(1, 1, 5, 5), extra="<difficult>1</difficult>")
    write_files(
        {
            "V/JPEGImages/a.jpg": None,
            "V/Annotations/a.xml": format_voc_document(format_voc_object(), difficult),
        }
    )
    training_set = load_training_set(source)
    assert get_boxes_by_path(training_set) == {"V/JPEGImages/a.jpg": [DOG]}
    assert training_set.classes == ("dog",)
    assert training_set.samples[0].ignored.tolist() == [[0, 0, 5, 5]]


def test_coco_crowds_become_ignored_regions():
    crowd = '"annotations": [{"image_id": 0, "bbox": [1, 2, 3, 4], "iscrowd": 1}, '
    write_files(
        {"a.jpg": None, "l.json": format_coco_document().replace('"annotations": [', crowd)}
    )
    (sample,) = load_training_set("l.json").samples
    assert sample.xywh.tolist() == [DOG]
    assert sample.ignored.tolist() == [[1, 2, 3, 4]]


@pytest.mark.parametrize("labels", ["set", "set/data.yaml"])
def test_split_defaults_to_train_unless_option_or_directory_selects_another(labels):
    for split in ("train", "val"):
        write_files({f"set/images/{split}/1.jpg": None, f"set/labels/{split}/1.txt": YOLO_DOG})
    if labels != "set":
        write_files({labels: "train: images/train\nval: images/val\nnames: [cat, dog]"})
    assert list(get_boxes_by_path(load_training_set(labels))) == ["set/images/train/1.jpg"]
    for training_set in (
        load_training_set(labels, split="val"),
        load_training_set("set/images/val", labels),
    ):
        assert list(get_boxes_by_path(training_set)) == ["set/images/val/1.jpg"]


def test_image_directory_filters_data_yaml():
    for subset in ("day", "night"):
        write_files({f"images/{subset}/1.jpg": None, f"labels/{subset}/1.txt": YOLO_DOG})
    write_files({"data.yaml": "train: images"})
    assert list(get_boxes_by_path(load_training_set("images/day", "data.yaml"))) == [
        "images/day/1.jpg"
    ]


@pytest.mark.parametrize(
    ("labels", "name"),
    [
        ("set/l.json", "..\\..\\app\\upload\\4\\café.jpg"),
        ("set/l.json", "https://example.org/x/caf%C3%A9.jpg"),
        ("set/data/l.json", "cafe\u0301.JPG"),
        ("set/annotations/l.json", "café.jpg"),
    ],
)
def test_image_names_from_labeling_tools_are_resolved(labels, name):
    write_files({labels: format_coco_document(name), "set/images/2024/café.jpg": None})
    assert get_boxes_by_path(load_training_set(labels)) == {"set/images/2024/café.jpg": [DOG]}


@pytest.mark.parametrize(
    ("files", "source", "message"),
    [
        ({"l.json": format_coco_document(size=(400, 200))}, "l.json", "400 x 200 .* 200 x 100"),
        ({"l.json": format_coco_document("b.jpg")}, "l.json", "found no image 'b.jpg'"),
        ({"l.dat": "a.jpg 1 1 1 9 9\ns/a.jpg 1 1 1 9 9"}, "l.dat", "already has labels"),
        ({"s/deep/l.json": format_coco_document()}, "s", "not crops; pass --labels"),
        ({"s/a.json": '{"shapes": []}'}, "s", "LabelMe's"),
        ({"s/a.txt": YOLO_DOG.replace(" ", ",")}, "s", "line 1: expected a class"),
        ({"l.vec": b"\1\0"}, "l.vec", "packed samples"),
    ],
)
def test_invalid_labels_are_rejected(files, source, message):
    write_files(files | {"s/a.jpg": None})
    with pytest.raises(DetectError, match=message):
        load_training_set(source)


def test_crop_directory_includes_output_directories_of_detect_run():
    write_files({"c/a.jpg": None, "c/new/b-1.jpg": None, f"c/new/{IMAGE_MANIFEST_NAME}": CROPS})
    write_files({"c/notes.txt": "From 2024", "c/old.xml": "<opencv_storage/>"})
    training_set = load_training_set("c")
    assert [sample.image.name for sample in training_set.samples] == ["a.jpg", "b-1.jpg"]
    assert all(sample.is_crop for sample in training_set.samples)
    with pytest.raises(DetectError, match="--split does not apply"):
        load_training_set("c", split="train")


def test_negative_list_resolves_paths_and_reports_missing_file():
    write_files({"set/neg/a b.jpg": None, "other/c.jpg": None})
    write_files({"set/bg.txt": "\ufeffneg/a b.jpg\r\n\r\nother/c.jpg"})
    backgrounds = load_backgrounds("set/bg.txt")
    expected = ["set/neg/a b.jpg", "other/c.jpg"]
    assert [sample.image.as_posix() for sample in backgrounds] == expected
    assert all(sample.is_background for sample in backgrounds)
    write_files({"set/bg.txt": "neg/a b.jpg\nneg/gone.jpg"})
    with pytest.raises(DetectError, match=r"line 2: neg/gone.jpg: no such file"):
        load_backgrounds("set/bg.txt")

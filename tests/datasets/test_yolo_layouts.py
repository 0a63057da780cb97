"""Split paths, image formats, class lists and malformed data.yaml files of YOLO data sets."""

import random
from pathlib import Path

import pytest

from detect_cli import DetectError
from detect_cli.datasets.layout import read_image_list
from detect_cli.datasets.loading import read_labels
from tests.formats.label_sets import YOLO_CAT, YOLO_DOG, write_files


def count_boxes(path, *categories, **options):
    images = read_labels(path, categories, **options).images
    return {name: len(annotations.regions) for name, annotations in images.items()}


@pytest.mark.parametrize(("split", "other_split"), [("val", "train"), ("train", "test")])
@pytest.mark.parametrize(
    "missing",
    ["../holdout/images", "holdout/images", "/gone/images", "../images", "/old/set/images"],
)
def test_missing_split_never_resolves_to_another_split(split, other_split, missing):
    write_files({"set/images/a.jpg": None, "set/labels/a.txt": YOLO_DOG})
    write_files({"set/data.yaml": f"{other_split}: images\n{split}: {missing}\nnc: 2"})
    with pytest.raises(DetectError, match=f"{split}: {missing}: no such file"):
        read_labels("set/data.yaml", split=split)
    assert count_boxes("set/data.yaml", split=other_split) == {"images/a.jpg": 1}


def test_image_list_accepts_cvat_prefix_only():
    write_files({"images/a.jpg": None, "labels/a.txt": YOLO_DOG, "data.yaml": "val: val.txt"})
    write_files({"val.txt": "data/images/a.jpg"})
    assert count_boxes("data.yaml") == {"images/a.jpg": 1}
    write_files({"val.txt": "/holdout/images/a.jpg"})
    with pytest.raises(DetectError, match=r"line 1: /holdout/images/a\.jpg: no such file"):
        read_labels("data.yaml")


@pytest.mark.parametrize("has_data_yaml", [True, False])
@pytest.mark.parametrize("name", ["photos", "imgs", "images", "labels", "Annotations", "train"])
def test_subdirectory_name_does_not_affect_pairing(name, has_data_yaml):
    write_files({f"images/val/{name}/a.jpg": None, f"labels/val/{name}/a.txt": YOLO_DOG})
    write_files({"images/val/a.jpg": None, "labels/val/a.txt": YOLO_DOG + "1 0.5 0.5 0.1 0.1"})
    if has_data_yaml:
        write_files({"data.yaml": "val: images/val\nnames: [cat, dog]"})
    assert count_boxes(".") == {"images/val/a.jpg": 2, f"images/val/{name}/a.jpg": 1}


@pytest.mark.parametrize("path", ["data.yaml", "labels"])
@pytest.mark.parametrize("image", ["b.jp2", "b.PFM"])
def test_labeled_image_in_unsupported_format_is_rejected(path, image):
    write_files({"images/a.jpg": None, "labels/a.txt": YOLO_DOG, "data.yaml": "val: images"})
    write_files({"images/a.jp2": b"x", f"images/{image}": b"x"})
    assert list(count_boxes(path).values()) == [1]
    write_files({"labels/b.txt": YOLO_DOG})
    with pytest.raises(DetectError, match=f"{image}: has labels"):
        read_labels(path)


@pytest.mark.parametrize("class_list", ["classes.txt", "obj.names", "_darknet.labels"])
def test_blank_line_is_rejected_only_before_class_name(class_list):
    write_files(
        {"a.jpg": None, "a.txt": YOLO_DOG + YOLO_CAT, class_list: "cat\r\ndog\r\n\r\n \r\n"}
    )
    assert count_boxes(".", "dog") == {"a.jpg": 1}
    write_files({class_list: "cat\r\n \r\ndog"})
    with pytest.raises(DetectError, match=f"{class_list}, line 2: a blank line"):
        read_labels(".", ["dog"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[a, b]: c", "every key must be a string"),
        ("? [a, [b]]\n: c", "not valid YAML"),
        ("{a: b}: c", "YAML|key"),
        ("names: {[0]: dog}", "`names` must be"),
        ("names: {dog: 0}", "`names` must be"),
        ("kpt_shape: 5", "`kpt_shape` must be"),
        ("task: pose", "`kpt_shape` must be"),
        ("task: [detect]", "`task` must be"),
        ("path: [a]", "`path` must be"),
        ("test: ['']", "`test` must be"),
    ],
)
def test_malformed_data_yaml_is_rejected(text, message):
    write_files(
        {"images/a.jpg": None, "labels/a.txt": YOLO_DOG, "data.yaml": f"val: images\n{text}"}
    )
    with pytest.raises(DetectError, match=f"data.yaml: .*({message})"):
        read_labels("data.yaml")


def test_mutated_data_yaml_raises_only_detect_error():
    write_files({"images/a.jpg": None, "labels/a.txt": YOLO_DOG})
    tokens = ["path", ": ", "x", "\n", "val", ": ", "images", "\n", "names", ": ", "[a, b]", "\n"]
    insertions = [*"[]{}?:-,\n'|>%", "[a]", "{a: b}", "&a ", "*a ", "!!set ", '"\\0"', "<<: "]
    rng, rejected_count = random.Random(0), 0
    for _ in range(300):
        mutated = tokens.copy()
        for _ in range(rng.randint(1, 3)):
            index = rng.randrange(len(mutated))
            mutated[index : index + rng.randint(0, 1)] = [rng.choice(insertions)]
        Path("data.yaml").write_text("".join(mutated))
        try:
            read_labels("data.yaml")
        except DetectError:
            rejected_count += 1
    assert 0 < rejected_count < 300


@pytest.mark.parametrize("layout", ["{split}/{content}", "{content}/{split}"])
@pytest.mark.parametrize("old_root", ["D:/data/pets-2", "/content/pets-2", "pets-2", "/train/pets"])
def test_renamed_data_set_resolves_each_split_by_its_directory_name(old_root, layout):
    directories = {
        split: layout.format(split=split, content="images") for split in ("train", "valid", "test")
    }
    for directory in directories.values():
        label_directory = directory.replace("images", "labels")
        write_files({f"set/{directory}/a.jpg": None, f"set/{label_directory}/a.txt": YOLO_DOG})
    lines = [f"{split}: {old_root}/{directory}" for split, directory in directories.items()]
    write_files({"set/data.yaml": "\n".join(lines)})
    for split, directory in directories.items():
        assert count_boxes("set/data.yaml", split=split) == {f"{directory}/a.jpg": 1}


def test_missing_paths_of_one_split_are_not_merged():
    write_files({"val/images/a.jpg": None, "val/labels/a.txt": YOLO_DOG})
    write_files({"data.yaml": "val: [first/val/images, second/val/images]"})
    with pytest.raises(DetectError, match="first/val/images: no such file"):
        read_labels("data.yaml")


def test_image_list_does_not_match_missing_absolute_path_by_name():
    write_files({"images/a.jpg": None, "bg.txt": "/other/images/a.jpg"})
    with pytest.raises(DetectError, match=r"line 1: /other/images/a\.jpg: no such file"):
        read_image_list(Path("bg.txt"))

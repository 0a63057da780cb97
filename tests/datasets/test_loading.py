"""YOLO and VOC sets in published layouts, and the exports of labeling tools."""

from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from detect_cli import Boxes, DetectError
from detect_cli.datasets.coordinates import to_pixel_coordinates
from detect_cli.datasets.loading import read_labels
from detect_cli.structures.results import ImageResult, ImageSource
from tests.formats.label_sets import (
    DOG,
    YOLO_CAT,
    YOLO_DOG,
    encode_label_files,
    format_coco_document,
    format_voc_document,
    format_voc_object,
    write_files,
)


def read_boxes(path, *categories, **options):
    images = read_labels(path, categories, **options).images.items()
    return {
        name: to_pixel_coordinates(annotations).regions.round(3).tolist()
        for name, annotations in images
    }


def write_yolo_set(yaml_text):
    for split in ("train", "valid"):
        labels = YOLO_DOG + YOLO_CAT if split == "valid" else YOLO_CAT + YOLO_DOG
        write_files({f"set/{split}/images/1.jpg": None, f"set/{split}/labels/1.txt": labels})
    write_files({"set/data.yaml": yaml_text, "set/val.txt": "./valid/images/1.jpg\r\n\r\n"})


@pytest.mark.parametrize("names", ["[no, dog]", "{1: dog, 0: cat}", "\n- '1'\n- dog"])
@pytest.mark.parametrize(
    "split_entry",
    [
        "val: valid/images",
        "val: ../valid/images\ntest:",
        "validation: [valid/images]",
        "val: val.txt",
        "path: valid\nval: images",
        "path: ../datasets/gone\nval: valid/images",
        "val: D:\\work\\set\\valid\\images",
    ],
)
def test_data_yaml_resolves_split_path_and_class_names(split_entry, names):
    write_yolo_set(f"train: train/images\n{split_entry}\nnames: {names}\n")
    assert read_boxes("set/data.yaml", "dog") == {"valid/images/1.jpg": [DOG]}


@pytest.mark.parametrize("path", ["set", "set/data.yaml"])
def test_default_split_depends_on_training_flag(path):
    write_yolo_set("train: train/images\nval: valid/images\nnames: [cat, dog]")
    assert read_boxes(path, "dog", training=True) == {"train/images/1.jpg": [DOG]}
    assert read_boxes(path, "dog", split="train") == {"train/images/1.jpg": [DOG]}
    assert read_boxes(path, "dog", split="valid") == {"valid/images/1.jpg": [DOG]}
    with pytest.raises(DetectError, match="no split 'test'; choose with --split among train, val"):
        read_boxes(path, "dog", split="test")


@pytest.mark.parametrize("path", ["set/valid", "set/valid/labels", "set/valid/images"])
def test_subdirectory_inherits_class_names(path):
    write_yolo_set("train: train/images\nval: valid/images\nnames: [cat, dog]")
    assert list(read_boxes(path, "dog", training=True).values()) == [[DOG]]


def test_missing_split_directory_is_rejected():
    write_files(
        {"images/a.jpg": None, "labels/a.txt": YOLO_DOG, "data.yaml": "val: ../valid/images"}
    )
    with pytest.raises(DetectError, match="valid/images: no such file"):
        read_labels("data.yaml")


@pytest.mark.parametrize(
    ("image_path", "label_path", "names"),
    [
        ("a.JPG", "a.txt", "classes.txt"),
        ("obj/a.png", "obj/a.txt", "obj.names"),
        ("images/x/a.jpg", "labels/x/a.txt", "labels/classes.txt"),
        ("images/val/a.jpg", "labels/val/a.txt", "classes.txt"),
        ("pictures/a.jpg", "boxes/a.txt", "boxes/classes.txt"),
    ],
)
def test_yolo_directory_pairs_labels_with_images(image_path, label_path, names):
    text = f"\ufeff{YOLO_DOG}\n{YOLO_CAT}".replace("\n", "\r\n")
    write_files(
        {f"set/{image_path}": None, f"set/{label_path}": text, f"set/{names}": "cat\r\ndog\r\n"}
    )
    write_files({"set/README.txt": "Dogs and cats"})
    assert read_boxes("set", "dog") == read_boxes("set", "1") == {image_path: [DOG]}
    assert read_labels("set", ["1"]).classes == ("dog",)
    assert read_labels("set").classes == ("cat", "dog")
    with pytest.raises(DetectError, match="no category 'Dog'; choose with --category among cat"):
        read_labels("set", ["cat", "Dog"])


def test_unselected_case_variant_of_category_is_rejected():
    names = ["dog", "Dog", "a", "A"]
    write_files(
        {
            "a.xml": format_voc_document(
                *(format_voc_object(name, (x, 1, 9, 9)) for x, name in enumerate(names, 1))
            )
        }
    )
    with pytest.raises(DetectError, match="also spelled 'Dog'"):
        read_labels(".", ["dog"])
    assert [box[0] for box in read_boxes(".", "dog", "Dog", "a")["a"]] == [0, 1, 2]


def test_numeric_class_name_takes_precedence_over_class_id():
    write_files({"a.jpg": None, "a.txt": YOLO_DOG + YOLO_CAT, "classes.txt": "1\n0\n"})
    assert read_boxes(".", "0") == {"a.jpg": [DOG]}


@pytest.mark.parametrize(
    ("line", "extra"),
    [
        ("0 0.1 0.3 0.2 0.1 0.4 0.4 0.3 0.5", ""),
        ("0.0 0.25 0.3 0.3 0.4 0.93", ""),
        ("0 0.25 0.3 0.3 0.4 0.9 0.9 0.8 0.8", "kpt_shape: [2, 2]"),
    ],
)
def test_yolo_polygons_scores_and_keypoints_give_boxes(line, extra):
    write_files(
        {"images/a.jpg": None, "labels/a.txt": line, "data.yaml": f"val: images\nnc: 1\n{extra}"}
    )
    assert read_boxes("data.yaml") == {"images/a.jpg": [DOG]}
    assert read_labels("data.yaml").classes == ("object",)


def test_yolo_directory_handles_empty_missing_and_unpaired_label_files(caplog):
    write_files(dict.fromkeys(["images/a.jpg", "images/empty.jpg", "images/missing.jpg"]))
    write_files({"labels/a.txt": YOLO_DOG, "labels/empty.txt": "", "labels/stray.txt": YOLO_DOG})
    expected = {"images/a.jpg": [DOG], "images/empty.jpg": []}
    assert read_boxes(".") == expected | {"images/missing.jpg": []}
    assert "no image are skipped: 1" in caplog.text
    assert read_boxes(".", training=True) == expected
    write_files(dict.fromkeys(f"images/{number}.jpg" for number in range(3)))
    assert read_boxes(".") == expected
    write_files({"data.yaml": "train: images\nnames: [cat, dog]"})
    assert len(read_boxes(".", training=True)) == 6


def test_voc_root_reads_image_sets_and_difficult_objects():
    head = f"<part>{format_voc_object('head', (1, 1, 9, 9))[8:-9]}</part>"
    difficult_object = format_voc_object(corners=(1, 1, 5, 5), extra="<difficult>1</difficult>")
    first = format_voc_document(
        format_voc_object(" dog\n", ("21.0", 11, 80.5, 50), head),
        difficult_object,
        filename="b.jpg",
    )
    write_files(
        {
            "V/Annotations/a.xml": first,
            "V/Annotations/b.xml": format_voc_document(format_voc_object("cat")),
        }
    )
    write_files(
        dict.fromkeys(["V/JPEGImages/a.jpg", "V/JPEGImages/b.jpg", "V/SegmentationClass/a.png"])
    )
    image_sets = {"train": "a\n", "val": "b\r\n", "trainval": "a\nb\n", "dog_val": "a  1\nb -1\n"}
    write_files({f"V/ImageSets/Main/{name}.txt": text for name, text in image_sets.items()})
    for root in ("V", "."):
        (annotations,) = read_labels(root, training=True).images.values()
        assert annotations.image.samefile("V/JPEGImages/a.jpg")
        assert to_pixel_coordinates(annotations).regions.tolist() == [[20, 10, 60.5, 40]]
        assert annotations.difficult.tolist() == [[0, 0, 5, 5]]
    assert read_boxes("V") == {"JPEGImages/b.jpg": [DOG]}
    assert (
        len(read_boxes("V", "dog", split="dog_val")) == len(read_boxes("V/Annotations", "dog")) == 2
    )
    assert read_boxes("V/Annotations", split="val") == {"b.jpg": [DOG]}
    with pytest.raises(DetectError, match=r"among train, trainval, val$"):
        read_labels("V", split="test")


def test_only_split_is_default_unless_named_for_other_purpose():
    write_files({"Annotations/a.xml": format_voc_document(), "ImageSets/Main/default.txt": "a"})
    assert read_labels(".", training=True).split == "default"
    Path("ImageSets/Main/default.txt").rename("ImageSets/Main/test.txt")
    assert read_labels(".").split == "test"
    with pytest.raises(DetectError, match="--split among test"):
        read_labels(".", training=True)


def test_unpaired_voc_file_matches_image_by_filename_element():
    write_files(
        {
            "s/1.xml": format_voc_document(filename="C:\\old\\dog.jpg", size=(0, 0)),
            "s/dog.jpg": None,
        }
    )
    assert read_boxes("s") == {"dog.jpg": [DOG]}


def test_split_directories_apply_only_if_they_contain_all_labels():
    write_files({f"{split}/a.xml": format_voc_document() for split in ("train", "valid", "test")})
    assert list(read_boxes(".", training=True)) + list(read_boxes(".")) == ["train/a", "valid/a"]
    write_files({"b.xml": format_voc_document()})
    assert len(read_boxes(".")) == 4


@pytest.mark.parametrize("separator", ",;\t")
def test_tensorflow_csv_gives_boxes_and_sizes(separator):
    rows = "filename,width,height,class,xmin,ymin,xmax,ymax\na.jpg,200,100,dog,21,11,80,50\n"
    write_files({"l.csv": f"Pets\n{rows}b.jpg,9,9,cat,1,1,5,5\n".replace(",", separator)})
    assert read_boxes("l.csv", "dog") == {"a.jpg": [DOG], "b.jpg": []}
    assert read_labels("l.csv", ["dog"]).images["a.jpg"].size == (200, 100)


@pytest.mark.parametrize(
    "overrides",
    [
        {"iscrowd": "0"},
        {"iscrowd": "false"},
        {"image_id": "0", "category_id": 0.0},
        {"bbox": {"height": 40, "width": 60, "x": 20, "y": 10}},
    ],
)
def test_coco_reader_accepts_exporter_variants(overrides):
    write_files({"l.json": format_coco_document(**overrides)})
    assert (read_boxes("l.json"), read_labels("l.json").classes) == ({"a.jpg": [DOG]}, ("dog",))


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_on_stored_pixels_follow_exif_orientation(orientation):
    stored = Image.new("L", (200, 100))
    exif = Image.Exif()
    stored.paste(255, (20, 10, 80, 50))
    exif[ExifTags.Base.Orientation] = orientation
    stored.save("a.png", exif=exif)
    with Image.open("a.png") as image:
        left, top, right, bottom = ImageOps.exif_transpose(image).getbbox()
    write_files(
        {
            "l.json": format_coco_document("a.png"),
            "mixed.json": format_coco_document("a.png", bbox=[10, 120, 40, 60]),
        }
    )
    assert read_boxes("l.json") == {"a.png": [[left, top, right - left, bottom - top]]}
    with pytest.raises(DetectError, match=r"200 x 100 .* 100 x 200"):
        read_boxes("mixed.json")


@pytest.mark.parametrize(("format_name", "tolerance"), [("yolo", 1e-3), ("voc", 1)])
def test_encoded_labels_round_trip(format_name, tolerance):
    rng = np.random.default_rng(0)
    expected_boxes = {
        name: rng.uniform(3, 50, (count, 4))
        for count, name in enumerate(["none.jpg", "x/a.jpg", "a.jpg", "a.png", "classes.jpg"])
    }
    results = []
    for name, xywh in expected_boxes.items():
        short_name = name if name.startswith("a.") else name.removesuffix(".jpg")
        scores = np.ones(len(xywh))
        source = ImageSource(name, name, short_name)
        results.append(ImageResult(source, 200, 100, Boxes(xywh, scores, scores)))
    write_files(
        {
            f"labels/{path}": content
            for path, content in encode_label_files(format_name, results, "dog").items()
        }
    )
    write_files(dict.fromkeys(f"photos/{name}" for name in expected_boxes))
    actual_boxes = read_boxes("labels")
    assert actual_boxes.keys() == expected_boxes.keys()
    assert read_labels("labels").classes == ("dog",)
    for name, expected in expected_boxes.items():
        assert np.reshape(actual_boxes[name], (-1, 4)) == pytest.approx(expected, abs=tolerance)


HUGE_NUMBER = "9" * 5000
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
INVALID_LABELS = [
    (
        "l.json",
        format_coco_document(size=(400, 200)),
        "400 x 200 pixels, but the image has 200 x 100",
    ),
    (
        "l.json",
        format_coco_document(size=(100, 200)),
        "100 x 200 pixels, but the image has 200 x 100",
    ),
    ("l.dat", "a.jpg 1 300 10 50 50", "outside a.jpg, which is 200 x 100"),
    ("l.json", format_coco_document(iscrowd=1), "every box is marked `iscrowd`"),
    ("l.json", format_coco_document(iscrowd="maybe"), "0 or 1 for `iscrowd`"),
    ("l.json", format_coco_document(bbox="1234"), "expected a box"),
    ("l.json", format_coco_document(bbox=[0.1, 0.1, 0.5, 0.5]), "not normalized"),
    ("l.json", format_coco_document(bbox=[1, 2, 3, 10**400]), "expected a box"),
    ("l.json", format_coco_document(size=(10**400, 1)), "image width and height must be"),
    ("l.json", format_coco_document().replace("200", HUGE_NUMBER), "too many digits"),
    ("l.json", "[" * 200_000, "nested too deeply"),
    ("l.yaml", "val: " + "[" * 200_000, "nested too deeply"),
    ("l.yaml", "val: [\n", "not valid YAML"),
    ("l.yaml", "val: a\nval: b", 'line 2: found duplicate key "val"'),
    ("l.yaml", 'val: "\\U99999999"', "not valid YAML"),
    ("l.yaml", f"val: {HUGE_NUMBER}", "no such file"),
    ("l.yaml", f"val: .\na0: &a0 x\n{ALIASES}names: *a12", "`names` must be"),
    ("l.yaml", "val: .\nnames: [dog]", "no label file"),
    (
        "a.xml",
        format_voc_document(format_voc_object(corners=(1, 1, 5, HUGE_NUMBER))),
        "object 1: expected xmin",
    ),
    ("a.xml", format_voc_document(format_voc_object(corners=(50, 1, 5, 5))), "negative"),
    ("a.xml", format_voc_document("<object><name>dog</name></object>"), "<bndbox>"),
    (
        "a.xml",
        format_voc_document(format_voc_object(extra="<difficult>1</difficult>")),
        "every box is marked `difficult`",
    ),
    ("a.xml", format_voc_document()[:-5], "not valid XML"),
    ("a.xml", f"<annotation>{'<a>' * 200_000}{'</a>' * 200_000}</annotation>", "not Pascal VOC"),
    ("a.xml", f'<!DOCTYPE a [<!ENTITY e0 "x">{ENTITIES}]><annotation>&e9;', "not valid XML"),
    ("l.csv", "filename,xmin,ymin,xmax,ymax\nTotal,,,,", "line 2: expected an image and its box"),
    ("l.vec", b"\1\0\0\0", "packed samples; pass the info.dat"),
    ("l.json", '{"version": "5", "shapes": []}', "LabelMe's labels; export"),
    ("l.xml", '<?xml version="1.0"?>\n<annotations></annotations>', "CVAT's labels"),
    ("l.txt", "0--Parade/a.jpg\n1\n449 330 122 149 0 0 0 0 0 0 \n", "WIDER FACE's"),
    ("l.txt", YOLO_DOG, "pass their directory"),
    ("l.txt", "Dear reader", "expected labels .COCO JSON"),
]


@pytest.mark.parametrize(
    ("name", "content", "message"), INVALID_LABELS, ids=[case[2] for case in INVALID_LABELS]
)
def test_invalid_labels_report_file_and_cause(name, content, message):
    write_files({name: content, "a.jpg": None})
    with pytest.raises(DetectError, match=f"{name}.*{message}"):
        read_boxes(name)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("0 50 30 60 40", "line 1: .*normalized coordinates"),
        ("0 0,25 0,3 0,3 0,4", "line 1: expected a class"),
        (YOLO_DOG + "0 0.5 0.5 0.1", "line 2: expected a class"),
        ("7 0.5 0.5 0.1 0.1", "class 7 is not in the list"),
        (YOLO_DOG.encode("utf-16"), "not a UTF-8"),
    ],
)
def test_invalid_yolo_lines_report_file_and_cause(content, message):
    write_files({"a.txt": content, "a.jpg": None, "obj.names": "cat\ndog"})
    with pytest.raises(DetectError, match=f"a.txt.*{message}"):
        read_boxes(Path())

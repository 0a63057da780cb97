"""`detect run` with several models or classes."""

import csv
import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from detect_cli.batch.processor import ImageProcessor
from detect_cli.cli import main
from detect_cli.formats.writers import SINGLE_CLASS_FORMATS
from detect_cli.network.model import serialize_network
from detect_cli.pipeline.model_file import format_toml
from tests.network.constant_networks import make_constant_network, make_network_model

FACE_AND_CAR = "-m", "face", "-m", "car"


def save_multi_class_model(class_logits, name="animals"):
    """Write a model that gives each face a box of every class whose logit is positive."""
    network = make_constant_network(logit=-50, class_logits=list(class_logits.values()))
    path = Path(f"{name}.toml").absolute()
    settings = {"min_score": 0.05, "min_size": 40}  # excludes the false positives of the cascade
    model = make_network_model(network, classes=tuple(class_logits), path=path, **settings)
    config = replace(model.networks[0], path=path.with_suffix(".npz"))
    config.path.write_bytes(serialize_network(network))
    path.write_text(format_toml(replace(model, networks=(config,))), "utf-8")
    return path.name


def read_files(directory):
    """Return the bytes of each visible file, by relative path."""
    paths = [path for path in Path(directory).rglob("[!.]*") if path.is_file()]
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def select_class(record, class_name):
    return [detection for detection in record["detections"] if detection["class"] == class_name]


@pytest.fixture
def street(sample_path):
    """Write images/street.png, with several cars and two faces, and images/blank.png."""
    image = Image.open(sample_path.with_name("street.jpg")).convert("RGB")
    face = Image.open(sample_path).crop((130, 20, 330, 220))
    image.paste(face)
    image.paste(face.reduce(2), (200, 0))
    Path("images").mkdir()
    image.save("images/street.png", compress_level=1)
    Image.new("L", (50, 50)).save("images/blank.png")


@pytest.mark.parametrize("options", [[], ["--largest"]])
def test_each_model_gives_same_detections_as_alone(options, street, run_jsonl):
    [record] = run_jsonl("images/street.png", *FACE_AND_CAR, *options)
    for name in ("face", "car"):
        [expected] = run_jsonl("images/street.png", "-m", name, *options)
        assert select_class(record, name) == expected["detections"]
        box_count = len(expected["detections"])
        assert box_count == 1 if options else box_count > 1


def test_counts_and_summary_match_detections(street, run_detect, run_jsonl):
    [record] = run_jsonl("images/street.png", *FACE_AND_CAR)
    car_count = len(select_class(record, "car"))
    Path("images/corrupt.jpg").touch()
    for _ in range(2):  # the second run replaces the file
        arguments = "images", *FACE_AND_CAR, "--format", "counts", "-o", "counts.csv"
        result = run_detect(*arguments, status=1)
    assert list(csv.reader(Path("counts.csv").read_text().splitlines())) == [
        ["image", "face", "car"],
        ["blank.png", "0", "0"],
        ["street.png", "2", str(car_count)],
    ]
    assert f"2 faces, {car_count} cars in 1 of 2 images; 1 failed" in result.stderr


def test_summary_of_many_classes_omits_zero_counts(write_images, run_detect):
    write_images("a.jpg")
    Image.new("L", (4, 4)).save("blank.png")
    model = save_multi_class_model({"ant": -9, "bee": 3, "cat": -9, "dog": 3, "elk": -9})
    options = "-m", model, "--format", "counts"
    assert run_detect("a.jpg", *options).stderr.startswith("1 bee, 1 dog in 1 of 1 image (")
    assert run_detect("blank.png", *options).stderr.startswith("0 objects in 0 of 1 image (")
    result = run_detect("a.jpg", *options, "--class", "bee", "--class", "ant")
    assert result.stderr.startswith("0 ants, 1 bee in ")


@pytest.mark.parametrize("format_name", SINGLE_CLASS_FORMATS)
def test_format_without_class_field_requires_single_class(format_name, write_images, run_detect):
    write_images("a.jpg")
    arguments = "a.jpg", "--format", format_name
    result = run_detect(*arguments, *FACE_AND_CAR, "-o", "out.txt", "--crop", "crops", status=2)
    assert "--class" in result.stderr
    assert "jsonl, csv, coco, counts, yolo, voc" in result.stderr
    assert list(Path().iterdir()) == [Path("a.jpg")]
    expected = run_detect(*arguments).stdout
    assert run_detect(*arguments, *FACE_AND_CAR, "--class", "face").stdout == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-m face -m car --class bus", "choose from face, car"),
        ("-m face -m face", "given twice"),
        ("-m face -m car --class car --align --crop crops", "five landmarks"),
        ("-m face -m animals.toml -o animals.npz", "would overwrite the input"),
    ],
)
def test_invalid_model_options_are_rejected(options, message, write_images, run_detect):
    write_images("a.jpg")
    save_multi_class_model({"cat": 3, "dog": 3})
    assert message in run_detect("a.jpg", "--format=jsonl", *options.split(), status=2).stderr


def test_explain_rejects_several_models(sample_path):
    result = CliRunner().invoke(main, ["explain", str(sample_path), "-o", "a.png", *FACE_AND_CAR])
    assert "--model must be given at most once" in result.stderr


@pytest.mark.parametrize("align", [False, True])
def test_class_subdirectory_has_crops_of_single_class_run(align, street, run_jsonl):
    face_options = ["--align"] if align else []
    car_options = ["--crop-size", 112] if align else []
    run_jsonl("images", "-m", "car", "-m", "face", "--crop", "combined", *face_options)
    run_jsonl("images", "-m", "face", "--crop", "separate/face", *face_options)
    run_jsonl("images", "-m", "car", "--crop", "separate/car", *car_options)
    expected = read_files("separate")
    assert expected.keys() > {"face/street-1.png", "face/street-2.png", "car/street-1.png"}
    assert read_files("combined") == expected


def test_class_names_cannot_escape_crop_directory(write_images, run_jsonl):
    write_images("images/trip/a.jpg")
    model = save_multi_class_model({"../up": 3, "..": 3, "cat": 3, "Cat": 3})
    run_jsonl("images", "-m", model, "--crop", "out/crops")
    directories = "_._up", "__", "cat", "Cat~2"
    assert read_files("out").keys() == {f"crops/{name}/trip/a-1.jpg" for name in directories}


def test_resume_restores_classes_and_checks_every_model(write_images, run_detect, monkeypatch):
    write_images("images/a.jpg", "images/b.jpg")
    model = save_multi_class_model({"cat": 3, "dog": 2})
    arguments = "images", "-m", "face", "-m", model, "--format", "jsonl"
    expected = run_detect(*arguments).stdout
    arguments += "-o", "out.jsonl", "--resume"

    def raise_disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", raise_disk_full)
        run_detect(*arguments, status=2)
    result = run_detect(*arguments, "--class", "face", "--class", "dog", status=2)
    assert "class was ['face', 'cat', 'dog'], now ['face', 'dog']" in result.stderr
    shutil.copy("animals.npz", "original.npz")
    save_multi_class_model({"cat": 3, "dog": 1})
    assert "model was" in run_detect(*arguments, status=2).stderr

    shutil.copy("original.npz", "animals.npz")
    monkeypatch.setattr(ImageProcessor, "process_image", lambda *_: pytest.fail("not resumed"))
    assert "2 faces, 2 cats, 2 dogs in 2 of 2" in run_detect(*arguments).stderr
    assert Path("out.jsonl").read_text() == expected


def test_cluster_matches_local_run_with_several_models(write_images, run_jsonl):
    distributed = pytest.importorskip("distributed")
    write_images("images/a.jpg", "images/b.jpg")
    model = save_multi_class_model({"cat": 3, "dog": 2})
    arguments = "images", "-m", "car", "-m", model, "-m", "face", "--class=face", "--class=dog"
    expected = run_jsonl(*arguments, "--crop", "local")
    assert {detection["class"] for detection in expected[0]["detections"]} == {"face", "dog"}
    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, processes=False, **loopback) as cluster:
        address = cluster.scheduler_address
        assert run_jsonl(*arguments, "--crop", "remote", "--scheduler", address) == expected
    assert read_files("remote") == read_files("local")


def test_late_failure_is_subtracted_from_class_counts(write_images, run_detect):
    write_images("first/a.jpg", "second/a.jpg", "second/b.jpg")
    options = "-m", save_multi_class_model({"cat": 3, "dog": 2}), "--format", "voc", "-o", "labels"
    run_detect("first", *options)
    assert "1 cat, 1 dog in 1 of 1 image;" in run_detect("second", *options, status=1).stderr


def test_prelabeling_uses_data_set_ids_and_keeps_user_labels(write_images, run_detect, run_jsonl):
    globox = pytest.importorskip("globox")
    data_set_classes = ["ant", "cat", "dog", "fox"]
    stems = "labeled", "background", "corrected", "unlabeled"
    write_images(*(f"set/train/images/{stem}_jpg.rf.0a.jpg" for stem in stems))
    paths = {stem: Path(f"set/train/labels/{stem}_jpg.rf.0a.txt") for stem in stems}
    Path("set/train/labels").mkdir()
    Path("set/data.yaml").write_text(f"train: ../train/images\nnc: 4\nnames: {data_set_classes}")
    paths["labeled"].write_text("0 0.5 0.5 0.2 0.2")
    paths["background"].touch()
    output_options = "--format", "yolo", "-o", "set/train/labels"

    first_model = save_multi_class_model({"dog": 3, "fox": -9, "ant": -9, "cat": -9}, "first")
    run_detect("set/train/images", "-m", first_model, *output_options)
    generated = paths["corrected"].read_text()
    assert generated.startswith("2 ")
    paths["corrected"].write_text("0" + generated[1:])
    expected = read_files("set")

    model = save_multi_class_model({"fox": 3, "dog": -9, "cat": 2, "ant": -9})
    assert "were kept: 3" in run_detect("set/train/images", "-m", model, *output_options).stderr
    actual = read_files("set")
    unlabeled_name = paths["unlabeled"].relative_to("set").as_posix()
    assert actual.pop(unlabeled_name) != expected.pop(unlabeled_name)
    assert actual == expected

    [record] = run_jsonl("set/train/images/unlabeled_jpg.rf.0a.jpg", "-m", model)
    annotation = globox.Annotation.from_yolo_v5(
        paths["unlabeled"], image_size=(record["width"], record["height"])
    )
    annotation.map_labels({str(index): name for index, name in enumerate(data_set_classes)})
    assert [box.label for box in annotation.boxes] == ["cat", "fox"]
    for box in annotation.boxes:
        [detection] = select_class(record, box.label)
        expected_xywh = [detection[key] for key in ("x", "y", "width", "height")]
        np.testing.assert_allclose(box.ltwh, expected_xywh, atol=0.02)


def test_prelabeling_rejects_class_missing_from_data_set(write_images, run_detect):
    write_images("set/images/a.jpg")
    Path("set/data.yaml").write_text("names: [ant, dog]")
    model = save_multi_class_model({"cat": 3, "dog": 2})
    arguments = "set/images", "-m", model, "--format", "yolo", "-o", "set/labels"
    assert "--class" in run_detect(*arguments, status=2).stderr
    run_detect(*arguments, "--class", "dog")
    [line] = Path("set/labels/a.txt").read_text().splitlines()
    assert line.startswith("1 ")

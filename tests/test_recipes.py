"""The recipes of the manual, executed verbatim."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from detect_cli.train.data.loading import load_training_set

DOCS = Path(__file__).parents[1] / "docs"
SECTIONS = (DOCS / "recipes.md").read_text().split("\n## ")[1:]
RECIPES = dict(section.split("\n", 1) for section in SECTIONS)  # heading -> body
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="requires bash and GNU tools")


@pytest.fixture(autouse=True)
def write_input_images(change_to_temporary_directory, portrait):
    Path("photos/old scans").mkdir(parents=True)
    portrait.save("photos/-a.jpg")
    portrait.rotate(180).save("photos/old scans/b.png")
    Image.new("RGB", (90, 60), "teal").save("photos/old scans/sea.jpg")


def run_recipe(title):
    for language, code in re.findall(r"```(\w+)\n(.*?)```", RECIPES[title], re.DOTALL):
        if language == "sh":
            shell_function = f'detect() {{ "{sys.executable}" -m detect_cli "$@"; }}\n'
            subprocess.run(["bash", "-eo", "pipefail", "-c", shell_function + code], check=True)
        else:
            exec(code, {})


def list_files(directory):
    return sorted(os.path.relpath(path, directory) for path in Path(directory).rglob("[!.]*.*"))


def test_every_recipe_is_tested():
    assert list(RECIPES) == re.findall(r'run_recipe\("(\w.*)"\)', Path(__file__).read_text())


def test_data_set_recipe_writes_aligned_crops_and_landmarks():
    run_recipe("A face data set")
    assert Image.open("dataset/-a-1.jpg").size == (112, 112)
    assert "landmarks" in Path("faces.jsonl").read_text()


def test_avatar_recipe_writes_square_crops():
    run_recipe("Avatars")
    assert Image.open("avatars/-a-1.jpg").size == (256, 256)


def test_sorting_recipe_separates_images_with_faces():
    run_recipe("Sorting an archive")
    assert list_files("with-faces") == ["-a.jpg", "old scans/b.png"]
    assert list_files("without-faces") == ["old scans/sea.jpg"]


def test_counting_recipe_writes_one_row_per_image():
    shutil.copy(DOCS / "samples" / "street.jpg", "photos")
    run_recipe("Counting objects")
    with Path("counts.csv").open(newline="") as file:
        counts = {row["image"]: (row["face"], row["car"]) for row in csv.DictReader(file)}
    _, car_count = counts.pop("street.jpg")
    assert int(car_count) >= 3
    assert counts["./-a.jpg"] == ("1", "0")  # the prefix prevents a spreadsheet formula
    assert counts["old scans/sea.jpg"] == ("0", "0")
    assert len(counts) == 3


def test_labeling_recipe_writes_training_set():
    shutil.copy(DOCS / "samples" / "street.jpg", "photos")
    run_recipe("Pre-labeling")
    training_set = load_training_set(Path("photos"))
    assert training_set.classes == ("car",)
    labeled_names = [Path(sample.name).name for sample in training_set.samples if len(sample.xywh)]
    assert labeled_names == ["street.jpg"]


def test_data_set_labeling_recipe_uses_class_ids_and_keeps_labels():
    shutil.copytree("photos", "dataset/train/images")
    shutil.copy(DOCS / "samples" / "street.jpg", "dataset/train/images")
    Path("dataset/data.yaml").write_text("train: train/images\nnames: [dog, car, face]\n")
    label_directory = Path("dataset/train/labels")
    existing_path = label_directory / "old scans" / "b.txt"
    existing_labels = "0 0.5 0.5 0.2 0.2\n"
    existing_path.parent.mkdir(parents=True)
    existing_path.write_text(existing_labels)

    run_recipe("Pre-labeling into a data set")

    for name, expected_id in ("-a.txt", "2"), ("street.txt", "1"):
        lines = (label_directory / name).read_text().splitlines()
        assert {line.split()[0] for line in lines} == {expected_id}
    assert existing_path.read_text() == existing_labels


def test_video_recipe_crops_only_frames_with_faces(portrait):
    video = cv2.VideoWriter("clip.avi", cv2.VideoWriter.fourcc(*"MJPG"), 25, portrait.size)
    for brightness in (1, 0, 1):
        video.write(np.asarray(portrait)[..., ::-1] * np.uint8(brightness))
    video.release()
    run_recipe("Frames of a video")
    assert sorted(map(str, Path().glob("frame-*"))) == ["frame-0-0.png", "frame-2-0.png"]

"""Measure the CPU time and peak memory of reading many labels, and of scoring a crowded image.

Usage: python -m scripts.benchmarks.labels [IMAGE_COUNT]     (Linux)
"""

import io
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from detect_cli import Boxes
from detect_cli.formats.voc import VocEncoder
from detect_cli.formats.writers import write_results
from detect_cli.formats.yolo_writer import YoloEncoder
from detect_cli.structures.results import ImageResult, ImageSource
from scripts.utils import DETECT_COMMAND, measure_process

CLASS_NAME = "dog"
IMAGE_SIZE = 640, 480
CROWD_BOX_COUNT = 10_000
PROGRAMS = {
    "read": "from detect_cli.evaluate import read_labels; read_labels({!r}, training=True)",
    "read and verify": (
        "from detect_cli.train.data.loading import load_training_set; load_training_set({!r})"
    ),
}


def generate_results(image_count: int, box_count: int = 3) -> Iterator[ImageResult]:
    """Yield `image_count` results, each with `box_count` seeded random boxes."""
    rng = np.random.default_rng(0)
    for index in range(image_count):
        xywh = rng.uniform(20, 200, (box_count, 4))
        scores = rng.random(box_count)
        source = ImageSource("", f"{index:06}.jpg", f"{index:06}")
        yield ImageResult(source, *IMAGE_SIZE, Boxes(xywh, scores, scores, classes=(CLASS_NAME,)))


def create_datasets(directory: Path, image_count: int) -> None:
    """Write `image_count` blank images to `directory`, with YOLO, VOC and COCO labels."""
    jpeg = io.BytesIO()
    Image.new("L", IMAGE_SIZE).save(jpeg, "JPEG", optimize=True)
    image_directory = directory / "images"
    image_directory.mkdir()
    for result in generate_results(image_count):
        (image_directory / result.source.name).write_bytes(jpeg.getvalue())

    yolo_encoder = YoloEncoder({CLASS_NAME: 0}, [CLASS_NAME])
    for format_name, encoder in ("yolo", yolo_encoder), ("voc", VocEncoder([CLASS_NAME])):
        label_directory = directory / format_name / "labels"
        label_directory.mkdir(parents=True)
        (directory / format_name / "images").symlink_to(image_directory)
        for file_name, content in encoder.metadata_files.items():
            (label_directory / file_name).write_bytes(content)
        for result in generate_results(image_count):
            content = encoder.encode_labels(result, [CLASS_NAME] * len(result.boxes))
            (label_directory / encoder.get_file_name(result.source)).write_bytes(content)
    yolo_config = {"train": "images", "names": [CLASS_NAME]}
    (directory / "yolo" / "data.yaml").write_text(json.dumps(yolo_config))

    with (directory / "coco.json").open("wb") as file:
        write_results(generate_results(image_count), file, "coco", [CLASS_NAME])
    with (directory / "crowd.json").open("wb") as file:
        write_results(generate_results(1, CROWD_BOX_COUNT), file, "coco", [CLASS_NAME])


def report_usage(title: str, command: list[str], directory: Path) -> None:
    """Run `command` in `directory`, and print its CPU time and peak memory after `title`."""
    usage = measure_process(command, directory)
    print(f"{title:32} {usage.cpu_seconds:6.1f} s {usage.peak_megabytes:6} MB", flush=True)


def main(image_count: int = 100_000) -> None:
    """Measure every label format on `image_count` images."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        create_datasets(directory, image_count)
        for label_path in ("yolo/data.yaml", "yolo/labels", "voc", "coco.json"):
            for action, program in PROGRAMS.items():
                command = [sys.executable, "-c", program.format(label_path)]
                report_usage(f"{action} {label_path}", command, directory)
        for label_path in ("coco.json", "crowd.json"):
            command = [*DETECT_COMMAND, "evaluate", "boxes", label_path, "--truth", label_path]
            report_usage(f"score {label_path}", command, directory)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

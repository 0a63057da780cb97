"""Fine-tune YOLOv5n on a data set that `objects --keep` exported, and score it by the same rule.

CLONE is a clone of ultralytics/yolov5 that contains yolov5n.pt. Set --epochs to match the time.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from detect_cli.evaluate import Labelled, read_labels
from detect_cli.imaging.loading import read_oriented_size
from detect_cli.structures.box_ops import centers_to_xywh
from scripts.utils import measure_process, print_table


def export_yolo(label_path: Path, output_directory: Path) -> Path:
    """Convert `label_path` to a YOLO data set in `output_directory`, and return its data.yaml."""
    for name in ("images", "labels"):
        (output_directory / name).mkdir()
    for annotations in read_labels(label_path).images.values():
        image_path = annotations.image
        assert image_path is not None
        (output_directory / "images" / image_path.name).symlink_to(image_path.resolve())
        xywh = annotations.regions[:, :4] / np.tile(read_oriented_size(image_path), 2)
        centers = xywh[:, :2] + xywh[:, 2:] / 2
        rows = np.column_stack([np.zeros(len(xywh)), centers, xywh[:, 2:]])
        np.savetxt(output_directory / "labels" / f"{image_path.stem}.txt", rows.clip(0, 1), "%g")
    # YOLOv5 requires a validation set; one image minimizes its cost.
    validation_path = min((output_directory / "images").iterdir())
    (output_directory / "val.txt").write_text(f"./images/{validation_path.name}")
    config = {"path": str(output_directory), "train": "images", "val": "val.txt"}
    config_path = output_directory / "data.yaml"
    config_path.write_text(json.dumps(config | {"names": ["object"]}))
    return config_path


def read_detections(label_directory: Path, image_path: Path) -> np.ndarray:
    """Return the `(N, 5)` xywh and score that YOLOv5 wrote to `label_directory` for an image."""
    label_path = label_directory / f"{image_path.stem}.txt"
    rows = np.loadtxt(label_path, ndmin=2) if label_path.exists() else np.empty((0, 6))
    image_size = read_oriented_size(image_path)
    xywh = centers_to_xywh(rows[:, 1:3] * image_size, rows[:, 3:5] * image_size)
    return np.column_stack([xywh, rows[:, 5]])


def main() -> None:
    """Train, detect, and print one row."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path, help="such as KEEP/raccoon")
    parser.add_argument("clone", type=Path, metavar="CLONE")
    parser.add_argument("--python", required=True, help="interpreter with YOLOv5's requirements")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--size", default=256, help="input size in pixels")
    arguments = parser.parse_args()
    dataset_directory = arguments.dataset.resolve()
    benchmark = Labelled(read_labels(dataset_directory / "test" / "labels.json"))
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        config_path = export_yolo(dataset_directory / "train" / "labels.json", directory)
        options = ["--img", arguments.size, "--project", directory, "--device", "cpu"]
        command = [arguments.python, "train.py", *options, "--name", "model"]
        command += ["--weights", "yolov5n.pt", "--data", config_path, "--cache"]
        command += ["--epochs", arguments.epochs, "--noval", "--noplots"]
        usage = measure_process(command, arguments.clone)

        command = [arguments.python, "detect.py", *options, "--name", "detections"]
        command += ["--weights", directory / "model/weights/last.pt", "--conf-thres", 0.001]
        command += ["--save-txt", "--save-conf", "--nosave"]
        command += ["--source", dataset_directory / "test" / "images"]
        subprocess.run(list(map(str, command)), cwd=arguments.clone, check=True)
        detections = {
            name: read_detections(directory / "detections" / "labels", path)
            for name, path in benchmark.images.items()
        }
    voc_ap = benchmark.summary(benchmark.score(detections))["voc_ap"]
    row = [round(usage.wall_seconds), usage.peak_megabytes, voc_ap]
    print_table(dataset_directory.name, ["seconds", "MB", "AP"], [row])


if __name__ == "__main__":
    main()

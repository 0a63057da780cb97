"""Train with `detect train`'s defaults on small public data sets, and score each test split.

DATA contains a directory for each data set; see scripts/README.md.
"""

import argparse
import json
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from detect_cli.pipeline.model_file import format_toml, load_model
from detect_cli.train.data.loading import TrainingSet, load_training_set
from detect_cli.train.fusion import set_trusts
from scripts.utils import DETECT_COMMAND, measure_process, print_table

MAX_TRUST = 1e6
# The labels and the split to train on, then those to test on.
DATA_SETS = {
    "raccoon": [("data/train_labels.csv", None), ("data/test_labels.csv", None)],
    "BCCD": [(".", "trainval"), (".", "test")],
    "chess": [("data.yaml", "train"), ("data.yaml", "test")],
    "cards": [("train_labels.csv", None), ("test_labels.csv", None)],
    "signs": [("data.yaml", "train"), ("test", None)],
}


def load_splits(directory: Path, classes: list[str]) -> list[TrainingSet]:
    """Return the training set and the test set in `directory`, with `classes` or all of them."""
    return [
        load_training_set(directory / labels, split=split, classes=classes)
        for labels, split in DATA_SETS[directory.name]
    ]


def export_coco(data_set: TrainingSet, repeat_count: int, output_directory: Path) -> Path:
    """Link the images into `output_directory`/images, and return the path of their COCO labels."""
    (output_directory / "images").mkdir(parents=True)
    images = []
    annotations = []
    for image_id, sample in enumerate(data_set.samples * repeat_count):
        image_path = Path(sample.name)
        file_name = f"images/{image_id}-{image_path.name}"
        (output_directory / file_name).symlink_to(image_path.resolve())
        images.append({"id": image_id, "file_name": file_name})
        for box, class_id in zip(
            sample.gt_boxes.tolist(), sample.gt_class_ids.tolist(), strict=True
        ):
            annotations.append({"image_id": image_id, "category_id": class_id, "bbox": box})
    categories = [{"id": index, "name": name} for index, name in enumerate(data_set.classes)]
    document = {"images": images, "annotations": annotations, "categories": categories}
    label_path = output_directory / "labels.json"
    label_path.write_text(json.dumps(document))
    return label_path


def evaluate_model(model_path: Path, label_path: Path, *run_options: str) -> dict:
    """Run a model on the images of `label_path`, and return the metrics of `evaluate --json`."""
    result_path = model_path.with_name("detections.jsonl")
    run = [*DETECT_COMMAND, "run", str(label_path.parent), "--quiet", "-m", str(model_path)]
    subprocess.run([*run, "-o", result_path, *run_options], check=True)
    evaluate = [*DETECT_COMMAND, "evaluate", "boxes", "--json"]
    return json.loads(subprocess.check_output([*evaluate, result_path, "--truth", label_path]))


def write_last_logit_model(model_path: Path) -> Path:
    """Write a copy of the model that trusts only its last network, and return its path."""
    model = set_trusts(load_model(model_path), 0)
    *earlier, last = model.networks
    model = replace(model, networks=(*earlier, replace(last, trust=MAX_TRUST)))
    copy_path = model_path.with_name("last-logit.toml")
    copy_path.write_text(format_toml(model))
    return copy_path


def benchmark_data_set(
    name: str, arguments: argparse.Namespace, train_options: list[str], directory: Path
) -> list:
    """Train and evaluate a model of the data set `name` in `directory`; return its table row."""
    training_set, test_set = load_splits(arguments.data / name, arguments.classes)
    train_labels = export_coco(training_set, arguments.repeats, directory / "train")
    test_labels = export_coco(test_set, 1, directory / "test")
    model_path = directory / arguments.output
    command = [*DETECT_COMMAND, "train", "--positives", train_labels, "-o", model_path]
    usage = measure_process([*command, *train_options], directory)
    default = evaluate_model(model_path, test_labels)
    ranked = evaluate_model(model_path, test_labels, "--min-score", "0")
    row = [name, round(usage.wall_seconds), usage.peak_megabytes]
    last_logit_ap = "-"
    if model_path.suffix == ".toml":
        last_logit_path = write_last_logit_model(model_path)
        last_logit_ap = evaluate_model(last_logit_path, test_labels, "--min-score", "0")[
            "coco_ap50"
        ]
    row += [ranked["coco_ap50"], last_logit_ap, ranked["voc_ap"]]
    return [
        *row,
        default["precision"],
        default["recall"],
        default["f_as_given"],
        ranked["f_best_threshold"],
    ]


def main() -> None:
    """Benchmark the data sets that the command line selects."""
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options are passed to detect train."
    )
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", nargs="+", choices=DATA_SETS, default=DATA_SETS)
    parser.add_argument("--classes", nargs="+", default=[], help="by default, all")
    parser.add_argument("--output", default="model.toml", help="model.npz for a standalone cascade")
    parser.add_argument("--repeats", type=int, default=1, help="copies of each training image")
    parser.add_argument("--keep", type=Path, help="directory in which to keep models and labels")
    arguments, train_options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        output_directory = Path(arguments.keep or temporary_directory).resolve()
        rows = [
            benchmark_data_set(name, arguments, train_options, output_directory / name)
            for name in arguments.only
        ]
    header = [
        "data set",
        "seconds",
        "MB",
        "AP50",
        "last logit",
        "VOC AP",
        "precision",
        "recall",
        "F",
        "best F",
    ]
    print_table("Test splits", header, rows)


if __name__ == "__main__":
    main()

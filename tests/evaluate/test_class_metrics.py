"""`detect evaluate boxes` on labels with several classes."""

import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from detect_cli import Detector
from detect_cli.cli import main
from tests.evaluate.test_labelled import generate_scenes
from tests.formats.label_sets import YOLO_CAT, YOLO_DOG, format_voc_document, write_files

FACE, CAR, BACKGROUND = [0, 0, 20, 20], [50, 0, 40, 20], [0, 60, 20, 20]


def run_evaluation(arguments, status=0):
    result = CliRunner().invoke(main, f"evaluate boxes {arguments}", catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def read_summary(arguments):
    return json.loads(run_evaluation(f"{arguments} --json").stdout)


@pytest.mark.parametrize("seed", range(3))
def test_class_aps_and_means_match_pycocotools(seed):
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    names = {2: "dog", 3: "undetected", 5: "cat", 8: "unlabeled", 9: "only crowds", 11: "unused"}
    labels = []
    detections = []
    for category_id, class_name in list(names.items())[:-1]:
        # All classes share the images, and each has over 100 detections in image 0.
        for name, truth, crowds, scored_boxes in generate_scenes([seed, category_id]):
            ids = {"image_id": int(name) * 37 % 101, "category_id": category_id}
            # Duplicate labels would be dropped, which pycocotools does not do.
            truth, rows = np.unique(truth, axis=0, return_index=True)
            crowds = crowds[rows] | (class_name == "only crowds")
            if class_name != "unlabeled":
                for box, is_crowd in zip(truth.tolist(), crowds.tolist(), strict=True):
                    fields = {"id": len(labels) + 1, "iscrowd": int(is_crowd), "area": 1}
                    labels.append({**ids, "bbox": box, **fields})
            if class_name != "undetected":
                detections += [{**ids, "bbox": r[:4], "score": r[4]} for r in scored_boxes.tolist()]
    np.random.default_rng(seed).shuffle(detections)
    document = {
        "info": {},
        "images": [{"id": index * 37 % 101, "file_name": f"{index}.jpg"} for index in range(30)],
        "categories": [{"id": key, "name": name} for key, name in names.items()],
        "annotations": labels,
    }
    write_files({"labels.json": json.dumps(document), "results.json": json.dumps(detections)})
    summary = read_summary("results.json --truth labels.json")

    coco = COCO("labels.json")
    evaluator = COCOeval(coco, coco.loadRes("results.json"), "bbox")
    evaluator.evaluate()
    evaluator.accumulate()
    evaluator.summarize()
    tolerance = 5.1e-5  # the summary has four decimals
    means = [summary["coco_ap"], summary["coco_ap50"]]
    assert means == pytest.approx(evaluator.stats[:2], abs=tolerance)
    assert list(summary["classes"]) == list(names.values())
    for index, metrics in enumerate(summary["classes"].values()):
        precision = evaluator.eval["precision"][:, :, index, 0, -1]  # all areas, 100 detections
        expected = [None, None] if precision.min() < 0 else [precision.mean(), precision[0].mean()]
        assert [metrics["coco_ap"], metrics["coco_ap50"]] == pytest.approx(expected, abs=tolerance)


def write_face_and_car(face_scores=(0.9, 0.2), car_scores=(0.4, 0.8)):
    """Write a face and a car, each with the scores of a true and a false positive."""
    rows = [
        f"a.jpg,{','.join(map(str, box))},{score},{name}\n"
        for name, true_box, scores in (("face", FACE, face_scores), ("car", CAR, car_scores))
        for box, score in zip((true_box, BACKGROUND), scores, strict=True)
    ]
    write_files(
        {
            "labels.csv": "filename,class,xmin,ymin,xmax,ymax\n"
            "a.jpg,face,1,1,20,20\na.jpg,car,51,1,90,20\n",
            "results.csv": "image,x,y,width,height,score,class\n" + "".join(rows),
            "results.txt": "a\n1\n0 0 20 20 1\n",
        }
    )
    return "results.csv --truth labels.csv"


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("", ["0.4 0.5000 1.0000", "0.6 1.0000 1.0000", "0.7500 1.0000"]),
        ("--min-score 0.5", ["0.5 0.0000 0.0000", "0.5 1.0000 1.0000", "0.5000 0.5000"]),
    ],
)
def test_table_has_row_for_each_class_and_means(option, expected):
    table = run_evaluation(f"{write_face_and_car(car_scores=(0.42, 0.8))} {option}").stdout
    assert [" ".join(line.split()) for line in table.splitlines()[2:5]] == [
        f"car 1 0.5000 0.5000 0.5000 {expected[0]}",
        f"face 1 1.0000 1.0000 1.0000 {expected[1]}",
        f"mean 0.7500 0.7500 0.7500 {expected[2]}",
    ]


def test_json_has_mean_aps_and_pooled_counts():
    summary = read_summary(f"{write_face_and_car()} --min-score 0.3")
    assert summary["classes"]["car"]["average_precision"] == 0.5
    assert summary["average_precision"] == summary["voc_ap"] == 0.75
    assert [summary[key] for key in ("objects", "correct", "false", "precision")] == [2, 2, 2, 0.5]
    keys = ("min_score", "false_at_min_score", "precision_at_min_score", "f_at_min_score")
    assert [summary[key] for key in keys] == [0.3, 1, 0.6667, 0.8]


def test_each_class_takes_threshold_of_its_model():
    face_threshold, car_threshold = Detector(["face", "car"]).min_score
    assert face_threshold != car_threshold
    arguments = write_face_and_car(
        (face_threshold, face_threshold - 1e-6), (car_threshold, car_threshold - 1e-6)
    )
    summary = read_summary(f"{arguments} -m face -m car")
    assert summary["classes"]["face"]["min_score"] == face_threshold
    assert summary["classes"]["car"]["min_score"] == car_threshold
    assert (summary["precision_at_min_score"], summary["recall_at_min_score"]) == (1, 1)
    assert read_summary(f"{arguments} --class car -m car")["min_score"] == car_threshold
    assert "No --model has" in run_evaluation(f"{arguments} -m eye -m smile", 2).stderr


def test_class_option_selects_labels_and_detections():
    summary = read_summary(f"{write_face_and_car()} --class car")
    assert (list(summary["classes"]), summary["objects"], summary["false"]) == (["car"], 1, 1)
    assert read_summary("results.txt --truth labels.csv --class face")["coco_ap"] == 1
    assert "with one --class" in run_evaluation("results.txt --truth labels.csv", 2).stderr
    Path("faces.txt").write_text("a.jpg\n1\n0 0 20 20\n")
    assert read_summary("results.csv --truth faces.txt --class face")["coco_ap"] == 1


def test_plot_has_curve_for_each_class_of_each_run():
    arguments = write_face_and_car()
    Path("other.csv").write_bytes(Path("results.csv").read_bytes())
    table = run_evaluation(f"{arguments} --compare other.csv --plot curves.svg").stdout
    assert table.count("\nmean") == 2
    svg = Path("curves.svg").read_text()
    assert svg.count("<!-- face -->") == svg.count("<!-- car -->") == 2


@pytest.mark.filterwarnings("error")  # Matplotlib warns of missing glyphs
def test_plot_accepts_any_class_name():
    write_face_and_car()
    for path in map(Path, ("labels.csv", "results.csv")):
        path.write_text(path.read_text().replace("face", "猫 é").replace("car", "_$^$"))
    run_evaluation("results.csv --truth labels.csv --plot curves.svg")
    assert "<!-- _$^$ -->" in Path("curves.svg").read_text()


def test_results_of_another_yolo_split_name_it():
    for split in ("valid", "test"):
        write_files({f"{split}/images/1.jpg": None, f"{split}/labels/1.txt": YOLO_DOG + YOLO_CAT})
    splits = "train: missing\nval: valid/images\ntest: test/images\n"
    write_files({"data.yaml": splits, "results": "test/images/1\n0\n", "other": "2\n0\n"})
    error = run_evaluation("results --truth data.yaml", 2).stderr
    assert "belong to the split 'test', not 'val'; pass --split test" in error
    assert read_summary("results --truth data.yaml --split test")["objects"] == 2
    assert "unknown image '2'" in run_evaluation("other --truth data.yaml", 2).stderr
    Path("both").write_text("test/images/1\n0\nvalid/images/1\n0\n")
    assert "--split" in run_evaluation("both --truth data.yaml").stderr


def test_results_of_another_voc_split_name_smallest_one():
    write_files({f"V/Annotations/{stem}.xml": format_voc_document() for stem in "abc"})
    image_sets = {"trainval": "a\nb", "train": "a", "val": "b", "test": "c"}
    write_files({f"V/ImageSets/Main/{name}.txt": text for name, text in image_sets.items()})
    Path("results").write_text("a\n0\n")
    assert run_evaluation("results --truth V --split test", 2).stderr.endswith("--split train\n")

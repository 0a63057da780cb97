"""Evaluation on user-provided labels, against pycocotools and the referee."""

import io
import json
import runpy
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from detect_cli import Boxes
from detect_cli.datasets.loading import LabelSet
from detect_cli.evaluate import Labelled, read_labels
from detect_cli.formats import coco, writers
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.structures.results import ImageResult, ImageSource
from tests.formats.label_sets import format_voc_document, format_voc_object, write_files


def generate_scenes(seed):
    """Yield boxes on a coarse grid, so IoUs and scores tie. One image has over 100 detections."""
    rng = np.random.default_rng(seed)
    for index in range(30):
        truth = rng.integers(2, 9, (rng.integers(7) if index else 6, 4)) * 10.0
        detections = np.repeat(truth, rng.integers(4, size=len(truth)) if index else 40, axis=0)
        detections += rng.integers(-1, 2, detections.shape) * rng.choice(
            [0, 5, 10], (len(detections), 1)
        )
        scores = rng.integers(10, size=len(detections)) / 10
        yield f"{index}", truth, rng.random(len(truth)) < 0.2, np.column_stack([detections, scores])


def compute_summary(benchmark, found):
    return benchmark.summary(benchmark.score(found))


@pytest.mark.parametrize("seed", range(4))
def test_coco_metrics_match_pycocotools(seed):
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    images, annotations, results = [], [], []
    for name, truth, crowds, found in generate_scenes(seed):
        images.append({"id": (key := int(name) * 37 % 101), "file_name": f"{name}.jpg"})
        for box, crowd in zip(truth.tolist(), crowds.tolist(), strict=True):
            common = {"id": len(annotations) + 1, "category_id": 5, "area": 1}
            annotations.append({"image_id": key, "bbox": box, "iscrowd": int(crowd), **common})
        boxes = Boxes(found[:, :4], found[:, 4], found[:, 4])
        results.append(ImageResult(ImageSource(name, f"{name}.jpg", name), 200, 200, boxes))
    document = {"info": {}, "images": images, "categories": [{"id": 5, "name": "dog"}]}
    write_files({"truth.json": json.dumps(document | {"annotations": annotations})})
    writers.write_results(
        results,
        stream := io.BytesIO(),
        "coco",
        ["object"],
        ids=coco.CocoIdMap.from_file("truth.json", None, ["object"]),
    )
    write_files({"found.json": stream.getvalue()})

    truth = COCO("truth.json")
    evaluator = COCOeval(truth, truth.loadRes(json.loads(stream.getvalue())["annotations"]), "bbox")
    for step in (evaluator.evaluate, evaluator.accumulate, evaluator.summarize):
        step()
    benchmark = Labelled(read_labels("truth.json"))
    summary = compute_summary(benchmark, benchmark.read_detections(["found.json"]))
    assert [summary["coco_ap"], summary["coco_ap50"]] == pytest.approx(
        evaluator.stats[:2], abs=5.1e-5
    )

    evaluator.params.maxDets = [1000]
    evaluator.evaluate()
    evaluated = [image for image in evaluator.evalImgs[:30] if image]
    counted = np.concatenate([i["dtMatches"][0][i["dtIgnore"][0] == 0] for i in evaluated])
    assert (summary["correct"], summary["false"]) == (np.sum(counted > 0), np.sum(counted == 0))


@pytest.mark.parametrize("seed", range(4))
def test_voc_ap_matches_referee(shared_directory, seed):
    referee, found = runpy.run_path(str(shared_directory / "tools" / "referee.py")), {}
    for name, truth, difficult, found[name] in generate_scenes(seed):
        objects = [
            format_voc_object(
                "dog", (x + 1, y + 1, x + w, y + h), f"<difficult>{int(is_difficult)}</difficult>"
            )
            for (x, y, w, h), is_difficult in zip(
                truth, sorted(difficult, reverse=True), strict=True
            )
        ]
        write_files({f"voc/{name}.xml": format_voc_document(*objects, format_voc_object("cat"))})
    lists = {name: boxes.tolist() for name, boxes in found.items()}
    expected = referee["voc"](lists, referee["read_voc"](Path("voc"), "dog"))
    summary = compute_summary(Labelled(read_labels("voc", ["dog"])), found)
    assert (summary["objects"], summary["voc_ap"]) == (expected["objects"], expected["ap"])


def test_voc_ap_equals_manual_computation():
    objects, is_difficult = np.array([[0, 0, 10, 10], [2, 0, 10, 10]]), np.array([[50, 0, 10, 10]])
    benchmark = Labelled(
        LabelSet({"a": ImageAnnotations("", "a", objects, difficult=is_difficult)})
    )
    # The third box fits the first label best, which is taken; only COCO lets it have the second.
    summary = compute_summary(
        benchmark, {"a": [[50, 0, 10, 10, 3], [0, 0, 10, 10, 2], [0, 0, 10, 10, 1]]}
    )
    assert (summary["voc_ap"], summary["coco_ap50"], summary["false"]) == (round(6 / 11, 4), 1, 0)


def test_memory_does_not_grow_with_boxes_times_labels():
    boxes = np.tile([0.0, 0, 10, 10, 1], (4000, 1))
    benchmark = Labelled(LabelSet({"a": ImageAnnotations("", "a", boxes[:3000])}))
    tracemalloc.start()
    summary = compute_summary(benchmark, {"a": boxes})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (summary["correct"], summary["false"]) == (3000, 1000)
    assert peak < 100e6  # less than one table of all pairs and its parts

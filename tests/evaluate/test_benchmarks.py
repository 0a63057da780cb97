"""The scoring rules, against manual computations, SciPy and the referee."""

import runpy

import cv2
import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from detect_cli.datasets.loading import LabelSet, read_labels, read_results
from detect_cli.errors import DetectError
from detect_cli.evaluate import Curve, Fddb, Labelled, MitCmu, Uiuc
from detect_cli.evaluate.assignment import iter_optimal_matchings
from detect_cli.evaluate.rasterization import compute_raster_iou, rasterize_regions
from detect_cli.formats.name_matching import NameMatcher
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.structures.boxes import Boxes


@pytest.fixture(scope="module")
def referee(shared_directory):
    return runpy.run_path(str(shared_directory / "tools" / "referee.py"))


def jitter_boxes(xywh, rng, spread=0.12):
    """Return up to three noisy detections per box. Scores decrease with noise and have ties."""
    xywh = np.repeat(xywh[:, :4], rng.integers(4, size=len(xywh)), axis=0)
    noise = rng.normal(0, spread, xywh.shape)
    moved = xywh + noise * np.tile(xywh[:, 2:], 2)
    return np.column_stack([moved, 1 - abs(noise).sum(axis=1).round(2)])


def assert_summary_matches(benchmark, detections, expected):
    summary = benchmark.summary(benchmark.score(detections))
    for key, value in expected.items():
        assert summary[key] == pytest.approx(value, abs=2e-4), key


def to_lists(detections):
    return {name: regions.tolist() for name, regions in detections.items()}


@pytest.mark.parametrize("ellipses", [False, True])
def test_fddb_matches_referee(benchmark_directory, referee, ellipses):
    data, rng = benchmark_directory / "fddb", np.random.default_rng(1)
    labels = read_labels(data / "FDDB-folds" / "FDDB-fold-03-ellipseList.txt").images
    detections = {name: jitter_boxes(faces.xywh, rng) for name, faces in labels.items()}
    if ellipses:
        for name, (x, y, w, h, score) in ((name, boxes.T) for name, boxes in detections.items()):
            angle = rng.normal(np.pi / 2, 0.5, len(x))
            detections[name] = np.column_stack([h / 2, w / 2, angle, x + w / 2, y + h / 2, score])
    assert_summary_matches(
        Fddb(data, [3]), detections, referee["fddb"](to_lists(detections), range(3, 4))
    )


def test_mit_cmu_matches_referee(benchmark_directory, referee):
    benchmark, rng = MitCmu(benchmark_directory / "mit-cmu"), np.random.default_rng(2)
    detections = {name: np.empty((0, 5)) for name in benchmark.images}
    for annotation_file in (benchmark_directory / "mit-cmu").glob("*/groundtruth.txt"):
        for file, *coordinates in np.genfromtxt(annotation_file, str):
            points = np.array(coordinates, float).reshape(6, 2)
            side = np.ptp(points, axis=0).max() * rng.uniform(1.5, 5)
            box = np.array([[*points.mean(axis=0) - side / 2, side, side]])
            name = f"{annotation_file.parent.name}/{file[:-4]}"
            detections[name] = np.vstack([detections[name], jitter_boxes(box, rng)])
    assert_summary_matches(benchmark, detections, referee["mit_cmu"](to_lists(detections)))


@pytest.mark.parametrize(("test_set", "suffix"), [(1, ""), (2, "_Scale")])
def test_uiuc_matches_referee(benchmark_directory, referee, test_set, suffix):
    data, annotation_file = benchmark_directory / "uiuc", f"trueLocations{suffix}.txt"
    rng = np.random.default_rng(3)
    detections = {
        cars.name: jitter_boxes(cars.xywh, rng) for cars in read_results(data / annotation_file)
    }
    assert_summary_matches(
        Uiuc(data, test_set), detections, referee["uiuc"](to_lists(detections), annotation_file)
    )


def test_incremental_matching_equals_scipy():
    rng = np.random.default_rng(5)
    for _ in range(300):
        shape = rng.integers(1, 8, 2)
        overlaps = rng.random(shape).round(rng.integers(1, 4)) * (rng.random(shape) < 0.7)
        for count, pairs in enumerate(iter_optimal_matchings(overlaps.tolist()), 1):
            best = overlaps[linear_sum_assignment(overlaps[:count], maximize=True)]
            assert sum(pairs) == pytest.approx(best.sum())


def test_raster_iou_equals_mask_iou():
    rng = np.random.default_rng(6)
    for box, face in rng.integers(-20, 90, (200, 2, 5)).tolist():
        x, y, w, h = *box[:2], abs(box[2]), abs(box[3])
        axes, center = (abs(face[0]) + 5, abs(face[1]) + 5), face[2:4]
        first, second = np.zeros((2, 60, 80), np.uint8)
        cv2.rectangle(first, (x, y), (x + w, y + h), 1, -1)
        cv2.ellipse(second, center, axes, face[4], 0, 360, 1, -1)
        rectangle = ImageAnnotations("", "", np.array([[x, y, w, h, 1]]))
        ellipses = np.array([[*axes, np.radians(face[4]), *center, 1]])
        ellipse = ImageAnnotations("", "", ellipses, region_type="ellipse")
        overlap = compute_raster_iou(
            *rasterize_regions(rectangle, 80, 60), *rasterize_regions(ellipse, 80, 60)
        )
        assert overlap == pytest.approx((first & second).sum() / max((first | second).sum(), 1))


def test_curve_metrics_equal_manual_computation():
    rows = [(0.2, 0, 1, 0), (0.9, 1, 0, 0), (0.5, 1, 0, 0), (0.5, 0, 1, 0), (0.1, 0, 1, 0)]
    curve = Curve.from_matches(4, np.array(rows))
    # Tied scores are kept or discarded together.
    assert [curve.rate_at(count) for count in (0, 1)] == [0.25, 0.5]
    assert curve.get_metrics() == {
        "correct": 2,
        "false": 3,
        "precision": 0.4,
        "recall": 0.5,
        "f_as_given": round(4 / 9, 4),
        "average_precision": round(1 / 4 + 1 / 4 * 2 / 3, 4),
        "f_best_threshold": round(4 / 7, 4),
        "best_min_score": 0.3,
    }


@pytest.mark.parametrize("scores", [(0.9, 0.1), (0.123457, 0.123456), (-1, -2), (0, -1), (1e9, 3)])
def test_best_min_score_separates_true_and_false_positives(scores):
    hit, false = scores
    assert (
        false
        < Curve.from_matches(1, np.array([(hit, 1, 0, 0), (false, 0, 1, 0)])).best_min_score
        < hit
    )


def test_metrics_are_zero_without_detections():
    for count in (0, 1):
        benchmark = Labelled(LabelSet({"a": ImageAnnotations("", "a", np.ones((count, 4)))}))
        for detections in ({}, {"a": []}, {"a": Boxes(np.empty((0, 4)), np.empty(0), np.empty(0))}):
            assert not any(benchmark.score(detections).get_metrics().values())


def test_uiuc_localization_error_equals_formula(tmp_path):
    (tmp_path / "CarData").mkdir()
    (tmp_path / "CarData" / "trueLocations_Scale.txt").write_text("0: (10,20,200)\n")
    benchmark = Uiuc(tmp_path, 2)
    # 10 px right, 4 px down and 20 px wider, where 50, 20 and 50 are allowed.
    curve = benchmark.score({"test-0.pgm": [[20, 10, 220, 88, 1]]})
    assert benchmark.summary(curve)["localisation_error"] == pytest.approx(0.04 + 0.04 + 0.16)
    with pytest.raises(DetectError, match="unknown image"):
        benchmark.score({"TestImages/test-0": []})


@pytest.mark.parametrize(
    ("box", "loose", "strict"),
    [
        ((10, 10, 40, 40), 1, 1),
        ((15, 10, 40, 40), 1, 0),
        ((10, -1, 40, 44), 1, 1),
        ((10, -9, 40, 50), 1, 0),
        ((-5, 10, 70, 40), 1, 0),
        ((-20, 10, 100, 40), 0, 0),
        ((21, 10, 20, 40), 0, 0),
    ],
)
def test_mit_cmu_reads_original_layout(tmp_path, box, loose, strict):
    for name in ("test/a.gif", "newtest/b.gif", "rotated/a.gif"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    face = "a.gif 20 20 40 20 30 30 25 40 30 40 35 40"
    (tmp_path / "list.html").write_text(
        f"<p>Sets A, B, C and Rotated</p>\n<pre>{face}\n</pre>\n<h2>Rotated Test Set</h2>\n{face}\n"
    )
    detections = {"test/a.gif": [[*box, 1]], "rotated/a.gif": [[0, 0, 9, 9, 2]]}
    for tolerance, hits in (("loose", loose), ("strict", strict)):
        curve = MitCmu(tmp_path, tolerance).score(detections)
        assert (curve.object_count, curve.hits[-1], curve.false[-1]) == (1, hits, 1 - hits)


LABELED_NAMES = ["a/x.jpg", "b/x.jpg", "y.jpg", "y.png", "a/v1.2", "z.png.jpg"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a/x", "a/x.jpg"),
        ("./b/x.JPG", "b/x.jpg"),
        ("C:\\photos\\b\\x.jpg", "b/x.jpg"),
        ("photos/y.png", "y.png"),
        ("v1.2.jpg", "a/v1.2"),
        ("z.png", "z.png.jpg"),
    ],
)
def test_name_matcher_resolves_unambiguous_name(name, expected):
    assert NameMatcher(LABELED_NAMES).find_name(name, "here") == expected


def test_name_matcher_prefers_exact_spelling():
    names = NameMatcher(["a.jpg", "A.jpg", "images/a.jpg", "photos/b.jpg", "images/b.jpg"])
    expected = [names.find_name(name, "here") for name in ("a", "A", "images/a", "set/photos/b")]
    assert expected == ["a.jpg", "A.jpg", "images/a.jpg", "photos/b.jpg"]


@pytest.mark.parametrize(
    ("name", "cause"), [("x", "could be"), ("y", "could be"), ("c/x", "unknown"), ("v1", "unknown")]
)
def test_name_matcher_rejects_ambiguous_or_unknown_name(name, cause):
    with pytest.raises(DetectError, match=f"here: .*{cause}"):
        NameMatcher(LABELED_NAMES).find_name(name, "here")


def test_operating_point_keeps_scores_at_or_above_min_score():
    curve = Curve.from_matches(
        2, np.array([[0.9, 1, 0, 0], [0.5, 0, 1, 0], [0.5, 1, 0, 0], [0.2, 0, 1, 0]])
    )
    assert [curve.get_operating_point(min_score) for min_score in (1, 0.9, 0.6, 0.5, 0)] == [
        0,
        1,
        1,
        2,
        3,
    ]

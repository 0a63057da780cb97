import inspect
import re
from dataclasses import fields

import cv2
import numpy as np
import pytest

from detect_cli import DetectError, Detector
from detect_cli.pipeline.options import MERGE_METHODS, DetectorOptions
from detect_cli.structures.box_ops import compute_pairwise_iou
from scripts.benchmarks.hard_faces import CHANGES
from tests.synthetic_images import CAR, draw_car

FACE = np.array([[178.0, 58, 92, 120]])  # in astronaut.jpg


@pytest.fixture(scope="module")
def image(sample_path):
    return cv2.imread(str(sample_path))


def matches_best_box(boxes, expected_xywh=FACE):
    return compute_pairwise_iou(boxes.xywh[:1], expected_xywh).max(initial=0) > 0.6


@pytest.mark.parametrize("model", ["face", "face-fast", "face-best", "face-open", "face-classic"])
def test_face_model_detects_single_face(image, model):
    boxes = Detector(model).detect(image)
    assert len(boxes) == 1 and matches_best_box(boxes)
    assert 0.9 < boxes.scores[0] < 1


def test_standalone_cascades_detect_only_their_class(image):
    assert matches_best_box(Detector("face-genki").detect(image))
    assert matches_best_box(Detector("car-side").detect(draw_car()), CAR)
    assert not len(Detector("car-side").detect(image)) + len(Detector("car").detect(image))


def test_car_detects_each_foreground_car_once(sample_path):
    boxes = Detector("car").detect(sample_path.with_name("street.jpg"))
    nearest = np.array([[62, 320, 112, 90], [290, 325, 105, 92], [600, 405, 150, 115]])
    assert (compute_pairwise_iou(nearest, boxes.xywh) > 0.5).sum(axis=1).tolist() == [1, 1, 1]


@pytest.mark.parametrize("degrade_image", CHANGES.values(), ids=list(CHANGES))
def test_face_detects_degraded_face(image, degrade_image):
    image, xywh = degrade_image(image, FACE, 0)
    assert compute_pairwise_iou(xywh, Detector().detect(image).xywh).max(initial=0) > 0.3


def test_face_detects_32_pixel_face_in_50_megapixels(image):
    large = np.zeros((6000, 8400, 3), np.uint8)
    large[3000:3178, 4000:4178] = cv2.resize(image, (178, 178), interpolation=cv2.INTER_AREA)
    assert matches_best_box(Detector().detect(large), FACE * 178 / 512 + (4000, 3000, 0, 0))


def test_detector_docstring_and_signature_cover_every_option():
    parameters = inspect.signature(Detector).parameters
    for option in fields(DetectorOptions):
        assert parameters[option.name].default == option.default
    assert re.findall(
        r"^ +(\w+): ", Detector.__doc__.partition("Attributes:")[0], re.MULTILINE
    ) == list(parameters)


@pytest.mark.parametrize("merge", MERGE_METHODS)
def test_merge_method_detects_face(image, merge):
    assert matches_best_box(
        Detector("face-classic", merge=merge).detect(image[:256, 100:356]), FACE - [100, 0, 0, 0]
    )


def test_windows_expose_stage_sums_and_masses(image):
    detector = Detector("face-classic")
    windows = detector.windows(image)
    assert windows.stage_sums.shape == (len(windows), 26)
    frontal = windows[windows.views == 0]
    assert np.isfinite(frontal.stage_sums).sum(axis=1).tolist() == [22] * len(frontal)
    assert ((windows.beliefs > 0) & (windows.beliefs < 1)).all()
    assert detector.stage_masses(frontal[0]).sum(axis=1) == pytest.approx(np.ones(22))


@pytest.mark.parametrize(
    "options",
    [
        {"wobble": 7},
        {"wobble": 3, "rescan": "full"},
        {"wobble": 3, "wobble_mode": "scale"},
        {"scale_factor": 1.04},
        {"min_size": 60},
    ],
)
def test_score_is_stable_across_search_options(image, options):
    expected = Detector("frontalface_alt").detect(image).scores[0]
    assert Detector("frontalface_alt", **options).detect(image).scores[0] == pytest.approx(
        expected, rel=0.25
    )


def test_near_rescan_recalls_windows_of_full_rescan(image):
    near, full = (
        Detector("frontalface_alt", wobble=4, rescan=r).windows(image) for r in ("near", "full")
    )
    assert {*map(tuple, near.xywh.round(6))} <= {*map(tuple, full.xywh.round(6))}
    face_window_counts = [
        (compute_pairwise_iou(each.xywh, FACE) > 0.4).sum() for each in (near, full)
    ]
    assert face_window_counts[0] > 0.97 * face_window_counts[1]


def test_boxes_are_independent_of_thread_count(image):
    assert list(Detector(threads=3, min_score=0).detect(image)) == list(
        Detector(min_score=0).detect(image)
    )


def test_box_widths_stay_within_size_limits(image):
    for low, high in ((30, 60), (120, 300), (90, 90), (None, 20)):
        widths = Detector(min_size=low, max_size=high, min_score=0).detect(image).sizes[:, 0]
        assert ((widths >= (low or 0) - 1e-6) & (widths <= high + 1e-6)).all()
    assert matches_best_box(Detector(min_size=90, max_size=90).detect(image))


def test_small_min_size_detects_face_smaller_than_window(image):
    tiny = cv2.resize(image, None, fx=0.14, fy=0.14, interpolation=cv2.INTER_AREA)
    assert matches_best_box(Detector(min_size=10).detect(tiny), FACE * 0.14)


def test_face_clipped_by_image_edge_is_detected(image):
    assert matches_best_box(Detector().detect(image[:, 192:]), FACE - [192, 0, 0, 0])


@pytest.mark.parametrize("angle", [-45, -25, 25, 45])
def test_face_best_detects_rotated_face(image, angle):
    rotated = cv2.warpAffine(image, cv2.getRotationMatrix2D((224, 118), angle, 1), (400, 260))
    boxes = Detector("face-best").detect(rotated)
    assert len(boxes) == 1 and matches_best_box(boxes)


def test_image_wider_than_warp_limit_is_searched(image):
    strip = np.zeros((160, 40_000, 3), np.uint8)
    strip[:, 39_000:39_200] = image[30:190, 120:320]
    boxes = Detector("face-fast", wobble=1, min_size=24).detect(strip)
    assert matches_best_box(boxes, FACE + np.array([38_880, -30, 0, 0]))


@pytest.mark.parametrize("shape", [(1, 1), (5, 900), (900, 5), (19, 19), (40, 40)])
def test_tiny_and_flat_images_give_no_boxes(shape):
    for model in ("face-best", "face-classic", "car", "lbp_frontalface"):
        assert len(Detector(model, wobble=1).detect(np.full(shape, 99, np.uint8))) == 0


@pytest.mark.parametrize(
    "options",
    [
        {"merge": "best"},
        {"wobble": -1},
        {"wobble": 1.5},
        {"wobble": 10**400},
        {"seed": None},
        {"scale_factor": 1},
        {"min_score": float("nan")},
        {"min_score": "0.5"},
        {"min_size": (30, 30)},
    ],
)
def test_invalid_option_error_names_keyword(options):
    with pytest.raises(DetectError, match=next(iter(options))):
        Detector(**options)


def test_min_size_error_states_range_and_value(run_detect, sample_path):
    with pytest.raises(DetectError, match=r"^min_size must be in \[8, inf\), got 2$"):
        Detector(min_size=2)
    result = run_detect(sample_path, "--min-size", 2, status=2)
    assert "--min-size must be in [8, inf), got 2" in result.stderr

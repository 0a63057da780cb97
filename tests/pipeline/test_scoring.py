from dataclasses import replace

import cv2
import numpy as np
import pytest

from detect_cli import Detector, Windows
from detect_cli.pipeline.model_file import load_model
from detect_cli.pipeline.options import MERGE_METHODS
from tests.network.constant_networks import make_constant_network


def make_windows(xywh, beliefs, views=0):
    count = len(xywh)
    beliefs = np.full(count, beliefs, float)
    stage_sums = np.zeros((count, 1))
    return Windows(np.array(xywh, float), beliefs, beliefs, stage_sums, np.full(count, views))


def make_model(**settings):
    return replace(load_model("lbp_frontalface"), **settings)


@pytest.fixture(scope="module")
def crowd(sample_path):
    """Faces of seven sizes at three levels of blur."""
    face = cv2.imread(str(sample_path))[20:220, 130:330]
    canvas = np.zeros((700, 900, 3), np.uint8)
    left = 0
    for size in (200, 120, 90, 70, 56, 48, 40):
        for top, kernel_size in ((0, 1), (220, 9), (440, 19)):
            blurred = cv2.blur(face, (kernel_size, kernel_size))
            tile = cv2.resize(blurred, (size, size), interpolation=cv2.INTER_AREA)
            canvas[top : top + size, left : left + size] = tile
        left += size
    return canvas


@pytest.mark.parametrize("merge", MERGE_METHODS)
@pytest.mark.parametrize("name", ["face-genki", "lbp_frontalface"])
def test_default_threshold_equals_explicit_min_score(crowd, name, merge):
    detector = Detector(name, merge=merge)
    windows = detector.windows(crowd)

    def merge_at(min_score):
        return list(Detector(name, merge=merge, min_score=min_score).merge(windows, (900, 700)))

    boxes = list(detector.merge(windows, (900, 700)))
    candidates = merge_at(0)
    assert boxes == merge_at(detector.min_score)
    assert boxes == [box for box in candidates if box[4] >= detector.min_score]
    assert 4 < len(boxes) < len(candidates) + (merge == "none")
    assert candidates == sorted(candidates, key=lambda box: -box[4])


def test_model_threshold_is_default_and_inclusive():
    detector = Detector(make_model(min_score=0.75))
    assert detector.min_score == 0.75
    assert len(detector.merge(make_windows([[0, 0, 9, 9]] * 3, 0.25), (9000, 9000))) == 1
    assert len(detector.merge(make_windows([[0, 0, 9, 9]] * 3, 0.24), (9, 9))) == 0


def test_calibrated_score_matches_hand_calculation():
    model = make_model(calibration=(0.5, 2), scale_factor=1.21)
    detector = Detector(model, scale_factor=1.1, wobble=1)
    windows = make_windows([[0, 0, 10, 10]] * 12, 0.5)
    boxes = detector.merge(windows, (200, 200))
    # 12 * 0.5 / (2 passes * 2 times the level density) = 1.5, with odds (1.5 / 0.5) ** 2.
    assert (*boxes.beliefs, *boxes.scores) == pytest.approx((1.5, 0.9))
    # At 1/9 of `small_box_fraction` of the image's side, the belief is divided by 3.
    assert detector.candidates(windows, (1800, 1800)).scores == pytest.approx([0.5])


@pytest.mark.parametrize("name", ["frontalface_alt", "lbp_frontalface", "upperbody"])
def test_fallback_threshold_is_about_three_and_half_typical_windows(crowd, name):
    assert Detector(name, merge="meanshift").min_score == 3.5
    typical_belief = np.quantile(Detector(name).windows(crowd).beliefs, 0.1)
    assert 2 < Detector(name).min_score / typical_belief < 6


def test_higher_model_threshold_raises_required_window_count():
    def get_required_count(min_score):
        model = make_model(calibration=(1, 2), min_score=min_score)
        return Detector(model, merge="meanshift").min_score

    assert get_required_count(0.8) == pytest.approx(2 * get_required_count(0.5), rel=0.05)


def test_view_weight_multiplies_belief():
    (view,) = make_model().views
    detector = Detector(make_model(views=(view, replace(view, weight=0.25))), min_score=0)
    windows = make_windows([[0, 0, 30, 30]] * 2, 0.4, [0, 1])
    assert detector.merge(windows, (99, 99)).scores == pytest.approx([0.5])


@pytest.mark.parametrize("radius", [(0.25, 0.4), (0.35, 0.6)])
def test_windows_of_different_aspect_ratios_merge_on_one_object(radius):
    windows = make_windows([[20, 30, 60, 40]] * 10 + [[30, 20, 40, 60]] * 10, 0.5)
    boxes = Detector(make_model(radius=radius)).merge(windows, (100, 100))
    assert list(boxes) == [pytest.approx((25, 25, 50, 50, 10))]


def test_network_score_is_independent_of_scale_factor_and_image_size():
    model = make_model(calibration=(1, 2)).attach_networks([make_constant_network()])
    windows = make_windows([[0, 0, 40, 40]] * 6, 0.5)
    boxes = Detector(model, scale_factor=1.03).candidates(windows, (1800, 1800))
    assert (*boxes.beliefs, *boxes.scores) == pytest.approx((3, 0.9))


@pytest.mark.parametrize(("max_shared", "expected_count"), [(0.55, 1), (0.65, 2)])
def test_max_shared_limits_overlap_of_boxes(max_shared, expected_count):
    detector = Detector(make_model(radius=(0.1, 0.3), max_shared=max_shared))
    windows = make_windows([[0, 0, 50, 50], [20, 0, 50, 50]], 0.5)  # 0.6 of either area
    assert len(detector.candidates(windows, (99, 99))) == expected_count


def test_covered_box_keeps_tenth_of_belief_with_network_scoring():
    windows = make_windows([[0, 0, 90, 90], [5, 5, 30, 30], [200, 0, 30, 30]], [0.9, 0.8, 0.3])
    cascade_boxes = Detector(make_model()).candidates(windows, (300, 99))
    assert cascade_boxes.xywh[:, 0] == pytest.approx([0, 200])
    network_model = make_model().attach_networks([make_constant_network()])
    boxes = Detector(network_model).candidates(windows, (300, 99))
    assert boxes.xywh[:, 0] == pytest.approx([0, 200, 5])
    assert boxes.beliefs == pytest.approx([0.9, 0.3, 0.08])

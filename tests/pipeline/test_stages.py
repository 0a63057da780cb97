"""Network stages in the pipeline, with networks whose outputs are known."""

import os
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest

from detect_cli import Detector
from detect_cli.imaging.affine import make_rotation_matrix
from detect_cli.imaging.loading import load_image
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.network.roi_head import RoIHead
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.options import MERGE_METHODS, DetectorOptions
from detect_cli.pipeline.stages import RefinementStage
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.train.network.initialization import create_network
from tests.network.constant_networks import (
    make_constant_network,
    make_network_model,
    save_network_model,
)
from tests.postprocess.test_merging import combine_masses_pairwise, make_windows

EYES = {"landmarks": [(-0.25, -0.1), (0.3, -0.1)], "flip_indices": (1, 0)}
CASCADE_STAGE_COUNT = 22  # of frontalface_alt


@pytest.fixture(scope="module")
def image(sample_path):
    return cv2.imread(str(sample_path))[20:220, 130:330]


@pytest.mark.parametrize(
    ("matrix", "expected_box", "expected_eyes"),
    [
        (np.eye(2), [30, 95, 200, 50], [[95, 110], [150, 110]]),
        (make_rotation_matrix(0, True), [10, 95, 200, 50], [[90, 110], [145, 110]]),
        (make_rotation_matrix(90, False), [95, 10, 50, 200], [[110, 145], [110, 90]]),
    ],
)
def test_predictions_map_back_through_warp(image, matrix, expected_box, expected_eyes):
    head = RoIHead(make_constant_network(shift=(0.1, 0), size=(2, 0.5), **EYES))
    pyramid = ImagePyramid(load_image(image))
    predictions = head.predict_boxes(pyramid, np.array([[20.0, 95, 200, 50]]), matrix)
    assert predictions.xywh[0] == pytest.approx(expected_box, abs=1e-4)
    assert predictions.landmarks[0] == pytest.approx(np.array(expected_eyes), abs=1e-4)


def test_nan_output_counts_as_rejection(image, monkeypatch):
    outputs = np.full((1, 5), np.nan, np.float32)
    monkeypatch.setattr(InferenceEngine, "run_inference", lambda self, crops: outputs)
    head = RoIHead(make_constant_network())
    pyramid = ImagePyramid(load_image(image))
    predictions = head.predict_boxes(pyramid, np.array([[20.0, 20, 50, 50]]), np.eye(2))
    assert predictions.logits.tolist() == [-100]
    assert np.isfinite(predictions.xywh).all()


def test_belief_combines_network_with_cascade_stages(image):
    detector = Detector(make_network_model(make_constant_network(logit=1.0)))
    window = detector.windows(image)[0]
    assert window.stage_sums.shape == (1, CASCADE_STAGE_COUNT + 1)
    assert window.stage_sums[0, -1] == 1
    assert window.margins == pytest.approx(1 / (1 + np.e**3))

    masses = detector.stage_masses(window)
    assert masses[-1, 2] == pytest.approx(0.01)
    margins = masses[:, 0] / (1 - masses[:, 2])
    stage_sizes = detector.model.views[0].cascade.stage_sizes
    expected = combine_masses_pairwise(margins, [*stage_sizes, 99 * stage_sizes.sum()])
    assert window.beliefs[0] == pytest.approx(expected)


def test_each_of_three_networks_adds_its_logit_trust_and_refinement(image):
    networks = [make_constant_network(logit, size=(1.1, 1.1)) for logit in (1.0, 2.0, 3.0)]
    model = make_network_model(*networks, wobble=0)
    configs = [
        replace(config, trust=trust, half_margin_logit=2, iou_threshold=1)
        for config, trust in zip(model.networks, (2, 3, 4), strict=True)
    ]
    detector = Detector(replace(model, networks=tuple(configs)))
    windows = detector.windows(image)
    assert (windows.stage_sums[:, CASCADE_STAGE_COUNT:] == [1, 2, 3]).all()

    unrefined = Detector(make_network_model(make_constant_network(), wobble=0)).windows(image)
    assert windows.sizes == pytest.approx(unrefined.sizes * 1.1**3, rel=1e-5)

    masses = detector.stage_masses(windows[0])
    trusts = 1 - masses[:, 2]
    margins = masses[:, 0] / trusts
    assert trusts[-3:] == pytest.approx([0.2, 0.3, 0.4])
    assert margins[-3:] == pytest.approx(1 / (1 + np.exp([1, 0, -1])))
    assert windows.beliefs[0] == pytest.approx(combine_masses_pairwise(margins, trusts))


@pytest.mark.parametrize("logits", [(-3.1, 2), (2, -3.1)])
def test_any_network_can_reject_windows(image, logits):
    model = make_network_model(*map(make_constant_network, logits))
    assert len(Detector(model).windows(image)) == 0


def test_nms_runs_between_networks(image):
    model = make_network_model(make_constant_network(), make_constant_network(), thinning=1)
    first, last = model.networks

    def detect_windows(iou_threshold):
        networks = replace(first, iou_threshold=iou_threshold), last
        return Detector(replace(model, networks=networks), wobble=0).windows(image)

    windows = detect_windows(0.3)
    assert 0 < len(windows) < len(detect_windows(1))
    assert np.triu(compute_pairwise_iou(windows.xywh, windows.xywh), 1).max() <= 0.3 + 1e-6


def test_whole_image_is_proposed_only_within_size_limits():
    flat_image = np.zeros((60, 80), np.uint8)
    model = make_network_model(make_constant_network(), wobble=0)
    side_length = (60 * 80) ** 0.5
    [xywh] = Detector(model).windows(flat_image).xywh
    expected = [40 - side_length / 2, 30 - side_length / 2, side_length, side_length]
    assert xywh == pytest.approx(expected)
    for limit in ({"min_size": 70}, {"max_size": 50}):
        assert len(Detector(model, **limit).windows(flat_image)) == 0


@pytest.mark.parametrize(("side_length", "expected_ratio"), [(30, 1), (20, 1), (10, 0.25)])
def test_box_refined_below_minimum_size_loses_belief_by_area(side_length, expected_ratio):
    def compute_belief(scale):
        network = make_constant_network(size=(scale, scale))
        model = make_network_model(network, wobble=0)  # its minimum size is 20 pixels
        return Detector(model, min_score=0).detect(np.zeros((40, 40), np.uint8)).beliefs.item()

    expected = expected_ratio * compute_belief(1)
    assert compute_belief(side_length / 40) == pytest.approx(expected, rel=1e-5)


def test_threshold_multiplier_applies_to_network(image):
    model = make_network_model(make_constant_network(logit=-3.1))
    assert len(Detector(model).windows(image)) == 0
    assert len(Detector(model, threshold_multiplier=0.96).windows(image)) > 0


@pytest.mark.parametrize(("scale", "expected_count"), [(0.6, 0), (1, 1), (1.6, 0)])
def test_box_refined_past_size_limits_is_dropped(image, scale, expected_count):
    model = make_network_model(make_constant_network(size=(scale, scale)))
    detector = Detector(model, min_size=80, max_size=110, wobble=0, min_score=0)
    assert len(detector.detect(image)) == expected_count


def test_box_centered_outside_image_is_dropped():
    xywh = np.array([[150.0, 10, 20, 20], [10, 40, 20, 20], [10, -30, 20, 20]])
    model = make_network_model(make_constant_network())
    options = DetectorOptions()
    image = DetectionPipeline(model, options).preprocess_image(np.zeros((45, 200), np.uint8))
    stage = RefinementStage(model.networks[0], np.array([0]), np.empty((0, 2, 2)), options, 1)
    assert stage(image, make_windows(xywh, [0.5] * 3)).xywh == pytest.approx(xywh[:1])


@pytest.mark.parametrize(
    ("symmetric", "expected_shifts"), [(True, [0, -0.1, 0]), (False, [0, 0.1, 0.2])]
)
def test_wobble_refines_previous_boxes_with_alternating_flip(image, symmetric, expected_shifts):
    network = replace(make_constant_network(shift=(0.1, 0)), symmetric=symmetric)
    detector = Detector(make_network_model(network), wobble=2, wobble_factor=0, min_size=70)
    windows = detector.windows(image)
    first_of_each_pass = windows[:: len(windows) // 3].xywh
    shifts = (first_of_each_pass[:, 0] - first_of_each_pass[0, 0]) / first_of_each_pass[0, 2]
    assert shifts == pytest.approx(expected_shifts, abs=1e-5)


@pytest.mark.parametrize("merge", MERGE_METHODS)
def test_every_merge_method_keeps_landmarks(image, merge):
    detector = Detector(make_network_model(make_constant_network(**EYES)), merge=merge, min_score=0)
    boxes = detector.detect(image)[:1]
    relative_eyes = (boxes.landmarks[0] - boxes.centers) / boxes.sizes
    assert relative_eyes == pytest.approx(np.array(EYES["landmarks"]), abs=0.1)
    assert len(next(iter(boxes))) == 5
    assert detector.detect(image[:9]).landmarks.shape == (0, 2, 2)


def test_color_changes_only_network_logit(image):
    detector = Detector(make_network_model(create_network()))
    gray = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    color_sums = detector.windows(image).stage_sums
    gray_sums = detector.windows(gray).stage_sums
    assert np.array_equal(gray_sums, detector.windows(np.dstack([gray] * 3)).stage_sums)
    assert np.array_equal(gray_sums[:, :-1], color_sums[:, :-1])
    assert (gray_sums[:, -1] != color_sums[:, -1]).all()


def test_thousand_objects_are_all_detected_for_any_thread_count(image):
    tile = cv2.resize(image[20:180, 20:170], (40, 42), interpolation=cv2.INTER_AREA)
    crowd = np.tile(tile, (25, 40, 1))
    model = make_network_model(create_network())
    boxes = Detector(model, min_score=0, max_size=45).detect(crowd)
    tiles = np.array([[x * 40, y * 42, 40, 42] for y in range(25) for x in range(40)])
    assert (compute_pairwise_iou(tiles, boxes.xywh).max(axis=1) > 0.25).all()
    assert list(Detector(model, threads=3, min_score=0, max_size=45).detect(crowd)) == list(boxes)


def test_run_is_independent_of_jobs_and_imports_no_framework(tmp_path, write_images, run_detect):
    write_images("images/a.jpg", "images/b.jpg")
    model_path = save_network_model(create_network(flip_indices=(1, 0)), tmp_path)
    arguments = ["images", "-m", str(model_path), "--min-score=0", "--format=jsonl"]
    process = subprocess.run(
        [sys.executable, "-m", "detect_cli", "run", *arguments],
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
    )
    assert b"landmarks" in process.stdout
    assert b"numpy" in process.stderr
    assert b"jax" not in process.stderr
    for job_count in (1, 5):
        assert run_detect(*arguments, "-j", job_count).stdout_bytes == process.stdout

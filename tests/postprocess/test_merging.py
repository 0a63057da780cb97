import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detect_cli.pipeline.options import MERGE_METHODS
from detect_cli.postprocess import belief
from detect_cli.postprocess.mean_shift import cluster_boxes
from detect_cli.postprocess.merging import merge_windows
from detect_cli.structures.box_ops import centers_to_xywh
from detect_cli.structures.boxes import Windows

RADIUS = 0.35, 0.6


def make_windows(xywh, beliefs):
    """Return single-view windows whose margins equal their beliefs."""
    xywh = np.array(xywh, float).reshape(-1, 4)
    beliefs = np.array(beliefs, float)
    stage_sums = np.zeros((len(beliefs), 1))
    views = np.zeros(len(beliefs), int)
    return Windows(xywh, beliefs, beliefs, stage_sums, views)


def combine_masses_pairwise(stage_margins, stage_sizes):
    """Return the object mass from applying Dempster's rule one stage at a time."""
    positive, negative, unknown = 0.0, 0.0, 1.0
    for margin, stage_size in zip(stage_margins, stage_sizes, strict=True):
        reliability = stage_size / sum(stage_sizes)
        stage_positive = margin * reliability
        stage_negative = (1 - margin) * reliability
        stage_unknown = 1 - reliability
        norm = 1 - positive * stage_negative - negative * stage_positive
        positive = (positive * (stage_positive + stage_unknown) + unknown * stage_positive) / norm
        negative = (negative * (stage_negative + stage_unknown) + unknown * stage_negative) / norm
        unknown = unknown * stage_unknown / norm
    return positive


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(1, 200)), min_size=1, max_size=25))
def test_belief_closed_form_matches_dempster_rule(stages):
    stage_margins, stage_sizes = map(np.array, zip(*stages, strict=True))
    expected = combine_masses_pairwise(stage_margins, stage_sizes)
    assert belief.compute_beliefs(stage_margins, stage_sizes) == pytest.approx(expected, abs=1e-9)


def test_belief_matches_worked_example():
    # Masses (1/4, 0, 3/4) and (3/8, 3/8, 1/4) give 14/32 for the object and 3/32 of conflict.
    assert belief.compute_beliefs(np.array([1, 0.5]), np.array([1, 3])) == pytest.approx(14 / 29)
    assert belief.compute_beliefs(np.array([0.3]), np.array([7])) == pytest.approx(0.3)


def test_margin_is_fraction_of_range_or_one_if_range_is_empty():
    stage_sums = np.array([[2.0, 5.0]])
    thresholds = np.array([1.0, 5.0])
    max_sums = np.array([5.0, 5.0])
    assert belief.compute_margins(stage_sums, thresholds, max_sums).tolist() == [[0.25, 1]]


def test_mean_shift_gives_nearby_boxes_same_label():
    xywh = np.array([[0, 0, 20, 20], [80, 0, 20, 20], [2, 1, 20, 20]])
    assert cluster_boxes(xywh, RADIUS).tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("method", "expected_x", "expected_score"),
    [("ds", 3, 0.4), ("ds-score", 2, 0.4), ("ds-position", 3, 2), ("meanshift", 2, 2)],
)
def test_merge_method_selects_score_and_position_weighting(method, expected_x, expected_score):
    proposals = make_windows([[0, 0, 40, 40], [4, 0, 40, 40]], beliefs=[0.1, 0.3])
    boxes, _ = merge_windows(proposals, method, RADIUS)
    assert boxes.xywh.tolist() == [pytest.approx([expected_x, 0, 40, 40])]
    assert boxes.scores == pytest.approx([expected_score])


@pytest.mark.parametrize("method", [method for method in MERGE_METHODS if method != "none"])
def test_merge_labels_windows_and_sums_beliefs(method):
    xywh = [[200, 0, 40, 40], [0, 0, 40, 40], [2, 0, 40, 40], [201, 0, 40, 40], [0, 2, 40, 40]]
    proposals = make_windows(xywh, beliefs=[0.1, 0.2, 0.3, 0.15, 0.4])
    boxes, labels = merge_windows(proposals, method, RADIUS)
    assert labels.tolist() == [1, 0, 0, 1, 0]
    assert boxes.beliefs == pytest.approx([0.9, 0.25])


def test_merge_uses_unweighted_mean_if_all_beliefs_are_zero():
    proposals = make_windows([[0, 0, 40, 40], [4, 0, 40, 40]], beliefs=[0, 0])
    boxes, _ = merge_windows(proposals, "ds", RADIUS)
    assert boxes.xywh.tolist() == [pytest.approx([2, 0, 40, 40])]


def test_merge_removes_or_downweights_nested_box():
    proposals = make_windows([[0, 0, 200, 200], [10, 10, 20, 20]], beliefs=[0.8, 0.4])
    boxes, labels = merge_windows(proposals, "ds", RADIUS)
    assert boxes.scores == pytest.approx([0.8])
    assert labels.tolist() == [0, -1]
    boxes, labels = merge_windows(proposals, "ds", RADIUS, suppressed_weight=0.25)
    assert boxes.scores == pytest.approx([0.8, 0.1])
    assert labels.tolist() == [0, 1]


@pytest.mark.parametrize("method", MERGE_METHODS)
def test_merge_accepts_empty_input(method):
    boxes, _ = merge_windows(make_windows([], beliefs=[]), method, RADIUS)
    assert boxes.xywh.shape == (0, 4)


@pytest.mark.parametrize("seed", range(8))
def test_merge_returns_one_accurate_box_per_adjacent_object(seed):
    rng = np.random.default_rng(seed)
    object_count, windows_per_object = 12, 60
    window_count = object_count * windows_per_object
    size = np.exp(rng.uniform(2, 7)) * np.array([1, rng.uniform(0.4, 1.5)])
    gt_centers = (np.indices((4, 3)).reshape(2, -1).T * 1.1 - 1) * size
    gt_boxes = centers_to_xywh(gt_centers, np.tile(size, (object_count, 1)))
    jitter = rng.normal(0, 0.05, (window_count, 2)) * size
    centers = gt_centers.repeat(windows_per_object, axis=0) + jitter
    sizes = size * np.exp(rng.normal(0, 0.1, (window_count, 1)))
    proposals = make_windows(centers_to_xywh(centers, sizes), beliefs=rng.random(window_count))

    boxes, labels = merge_windows(proposals, "ds", RADIUS)

    assert len(boxes) == object_count
    labels = labels.reshape(object_count, windows_per_object)
    majority_labels = np.median(labels, axis=1, keepdims=True)
    assert np.count_nonzero(labels != majority_labels) <= 5
    relative_errors = np.abs(boxes.xywh[:, None] - gt_boxes) / np.tile(size, 2)
    best_match_errors = relative_errors.max(axis=2).min(axis=0)
    assert best_match_errors.max() < 0.06

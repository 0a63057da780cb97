from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from detect_cli import Boxes
from detect_cli.evaluate.average_precision import FALSE_POSITIVE, IGNORED
from detect_cli.pipeline.model_file import load_model
from detect_cli.train import Photo, report
from detect_cli.train.cascade.proposals import _compute_aspect_bin_edges, _select_objects
from detect_cli.train.validation import ValidationResult


def make_result(scores, is_correct, missed_count=0, **settings):
    """Return a result with a label at each true positive, and `missed_count` further labels."""
    xywh = np.array([[20.0 * index, 0, 10, 10] for index in range(len(scores) + missed_count)])
    sample = Photo(
        np.zeros((10, 20 * len(xywh)), "u1"), xywh[np.append(is_correct, [True] * missed_count) > 0]
    )
    boxes = Boxes.from_columns(xywh[: len(scores)], scores=scores, beliefs=scores)
    model = replace(load_model("eye"), **settings)
    return ValidationResult(
        model, [sample], boxes, np.zeros(len(boxes), int), np.array(is_correct, int)
    )


def test_calibration_recovers_known_odds():
    rng = np.random.default_rng(0)
    beliefs = np.exp(rng.uniform(-2, 3, 5000))
    is_correct = rng.random(5000) < 1 / (1 + (1.5 / beliefs) ** 3)
    model = make_result(beliefs, is_correct).calibrate_scores().model
    assert model.calibration == pytest.approx((1.5, 3), rel=0.08)
    assert 0.4 < model.min_score < 0.5


def test_calibration_is_accurate_near_threshold_despite_misfit_tail():
    rng = np.random.default_rng(0)
    beliefs = np.exp(rng.uniform(-6, 2, 20_000))
    is_correct = rng.random(20_000) < np.maximum(1 / (1 + beliefs**-3), 0.1)
    scores = make_result(beliefs, is_correct).calibrate_scores().boxes.scores
    for score in (0.5, 0.9):
        assert is_correct[abs(scores - score) < 0.05].mean() == pytest.approx(score, abs=0.06)


def test_calibration_keeps_few_true_positives():
    assert make_result([3, 4, 5], [1, 1, 1]).calibrate_scores().recall == 1


def test_metrics_and_false_negatives_match_worked_example():
    result = make_result([9, 8, 7, 2], [1, 0, 1, 1], missed_count=1, min_score=5)
    assert (result.precision, result.recall) == pytest.approx((2 / 3, 2 / 4))
    assert result.average_precision == pytest.approx((3 + 5 * 0.75) / 11)
    assert [(score, box[0]) for score, _, box, _ in result.list_false_negatives()] == [
        (0, 80),
        (2, 60),
    ]
    expected = "precision 0.67 and recall 0.50 (true positives: 2, false positives: 1)"
    assert expected in report.format_metrics(result)


def test_score_threshold_separates_classes_or_maximizes_f1():
    assert make_result([16, 16, 16, 1], [1, 1, 1, 0]).tune_threshold().model.min_score == 4
    mixed = make_result(
        [30, 9, 8, 7, 3, 2.5, 2, 1.5, 1], [0, 1, 1, 1, 0, 0, 0, 0, 1]
    ).tune_threshold()
    assert 3 < mixed.model.min_score <= 7


def test_advice_names_problem_and_remedy():
    def get_advice(*arguments):
        return report.get_advice(make_result(*arguments, min_score=1), report.CASCADE_REMEDY)

    assert get_advice([9, 8], [1, 1]) is None
    assert "misses most objects. A standalone cascade" in get_advice([9], [1], 3)
    advice = report.get_advice(make_result([9, 8, 7], [1, 0, 0], min_score=1), report.MODEL_REMEDY)
    assert "more false positives" in advice
    assert "--effort" in advice


@pytest.mark.parametrize(
    ("count", "std", "expected_count"), [(5000, 0.1, 1), (5000, 1, 3), (900, 1, 2), (90, 1, 1)]
)
def test_aspect_bin_count_grows_with_object_count_and_variance(count, std, expected_count):
    assert (
        len(_compute_aspect_bin_edges(np.random.default_rng(0).normal(0, std, count)))
        == expected_count + 1
    )


def test_unmatched_box_is_false_positive_only_in_fully_labeled_image(portrait):
    image, unrelated_box = np.array(portrait.convert("L")), np.array([[250.0, 200, 40, 40]])
    samples = [
        Photo(image, unrelated_box, has_negatives=is_complete) for is_complete in (True, False)
    ]
    with ThreadPoolExecutor(1) as executor:
        result = ValidationResult.from_model(load_model("frontalface_alt"), samples, executor)
    assert [set(result.match_labels[result.image_indices == index]) for index in (0, 1)] == [
        {FALSE_POSITIVE},
        {IGNORED},
    ]


def test_select_objects_ignores_other_aspect_ratios_and_small_objects():
    xywh = np.array([[0.0, 0, 60, 30], [70, 0, 30, 60], [110, 0, 10, 5]])
    selected = _select_objects(Photo(np.zeros((99, 200), "u1"), xywh, xywh[:1] + 40), 0, 1, 20)
    assert selected.gt_boxes.tolist() == xywh[:1].tolist()
    assert selected.ignored.tolist() == [[40, 40, 100, 70], *xywh[1:].tolist()]

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from detect_cli import Detector
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.train import Photo, Recipe, train
from detect_cli.train.cascade import mining
from detect_cli.train.cascade.mining import (
    HardNegativeMiner,
    MiningState,
    NegativeSamples,
    compute_background_mask,
    sample_hard_negatives,
)
from detect_cli.train.cascade.positives import WindowGeometry, extract_positives
from detect_cli.train.data.holdout import DataSplit
from tests.synthetic_images import draw_clutter, draw_sign_image

RECIPE = Recipe(features="channels", stages=4, copies=4, stage_negatives=500, pool=256, pruning=0)


@pytest.fixture(scope="module")
def samples():
    rng = np.random.default_rng(0)
    labeled_images = (draw_sign_image(rng) for _ in range(60))
    return [Photo(pixels, [box]) for pixels, box in labeled_images]


@pytest.fixture(scope="module")
def high_recall_model(samples):
    return train(samples, recipe=replace(RECIPE, stage_sizes=(4,), least_pass=0.4)).model


def mine_negatives(model, samples):
    view = model.views[0]
    window_size = view.cascade.width, view.cascade.height
    window = WindowGeometry(window_size, np.multiply(window_size, view.box_size))
    remaining = NegativeSamples.make_empty(window_size)
    with ThreadPoolExecutor(1) as executor:
        miner = HardNegativeMiner(DataSplit(samples, []), window, RECIPE, executor)
        negatives, _ = miner.mine_negatives(remaining, view.cascade, MiningState())
    return negatives


def test_priority_sampling_keeps_hard_negatives_and_total_weight():
    easy_count = 9900
    hard_count = 100
    sums = np.repeat([0.0, 6], [easy_count, hard_count])
    rng = np.random.default_rng(0)
    indices, weights = sample_hard_negatives(sums, np.ones(len(sums)), 600, rng)
    assert len(indices) == 600
    assert (indices >= easy_count).sum() == hard_count
    assert weights[indices < easy_count].sum() == pytest.approx(easy_count, rel=0.15)


def test_miner_prefers_hard_negatives_with_running_sums(high_recall_model, samples, monkeypatch):
    def sample_uniformly(sums, weights, max_count, rng):
        return rng.permutation(len(sums))[:max_count], weights[:max_count]

    hard = mine_negatives(high_recall_model, samples)
    monkeypatch.setattr(mining, "sample_hard_negatives", sample_uniformly)
    uniform = mine_negatives(high_recall_model, samples)
    assert hard.importance_weights.max() > 2
    assert hard.sums.mean() > uniform.sums.mean()


def test_background_mask_excludes_objects_and_ignored_regions():
    gt_boxes = np.array([[1, 0, 10, 10]], float)
    ignored_boxes = np.array([[50, 50, 99, 99]], float)
    high_iou = [0, 0, 10, 10]
    threshold_iou = [7, 0, 10, 10]
    inside_ignored = [60, 60, 5, 5]
    outside_ignored = [48, 40, 10, 5]
    boxes = np.array([high_iou, threshold_iou, inside_ignored, outside_ignored], float)
    assert compute_background_mask(boxes, gt_boxes, ignored_boxes).tolist() == [
        False,
        True,
        False,
        True,
    ]


def test_miner_skips_ignored_regions(high_recall_model):
    dark_half = draw_clutter(np.random.default_rng(1)) // 2
    pixels = np.hstack([dark_half, dark_half + 128])

    def find_bright_patches(ignored):
        patches = mine_negatives(high_recall_model, [Photo(pixels, [], ignored)]).patches
        assert len(patches) > 0
        return patches.min(axis=(1, 2)) >= 128

    assert find_bright_patches(ignored=[]).any()
    assert not find_bright_patches(ignored=[[150, -99, 400, 400]]).any()


def test_miner_stretches_contrast_like_detector(high_recall_model):
    rng = np.random.default_rng(1)
    low_contrast = [Photo(draw_clutter(rng) // 8, []) for _ in range(8)]
    negatives = mine_negatives(high_recall_model, low_contrast)
    assert negatives.patches.max() > 200


def test_pruning_rejects_requested_fraction_of_positive_windows(samples):
    recipe = replace(RECIPE, stage_sizes=(8, 8, 8), least_pass=0.4)  # avoids tied stage sums
    unpruned = train(samples, recipe=recipe)
    pruned = train(samples, recipe=replace(recipe, pruning=0.4))
    assert (pruned.cascade.stage_thresholds > unpruned.cascade.stage_thresholds).all()

    def count_positive_windows(model):
        detector = Detector(model)
        return sum(
            (compute_pairwise_iou(detector.windows(sample.image).xywh, sample.xywh) > 0.7).sum()
            for sample in unpruned.trial.samples
        )

    kept_fraction = count_positive_windows(pruned.model) / count_positive_windows(unpruned.model)
    assert 0.6 < kept_fraction < 0.9  # windows that tie with a threshold are all kept


def test_wear_occludes_positive_patches():
    pixels = np.zeros((200, 200), np.uint8)
    pixels[70:130, 70:130] = 255
    white_squares = [Photo(pixels, [[75, 75, 50, 50]])] * 20

    def measure_occluded_fraction(wear):
        with ThreadPoolExecutor(1) as executor:
            positives = extract_positives(DataSplit(white_squares, []), Recipe(wear=wear), executor)
        return (positives.patches < 40).any(axis=(1, 2)).mean()

    assert measure_occluded_fraction(wear=0) == 0
    assert 0.25 < measure_occluded_fraction(wear=0.5) < 0.65


def test_positive_roles_follow_split_or_fall_back_to_single_objects(samples):
    def count_roles(split):
        with ThreadPoolExecutor(1) as executor:
            positives = extract_positives(split, Recipe(copies=1), executor)
        return np.bincount(positives.roles).tolist(), positives.validation_samples

    assert count_roles(DataSplit(samples[5:], samples[:5])) == ([55, 3, 2], samples[:5])
    role_counts, synthesized = count_roles(DataSplit(samples, []))
    assert role_counts == [54, 3, 3]
    assert len(synthesized) == 6

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from detect_cli.imaging import loading
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.train import ModelRecipe, Photo
from detect_cli.train.data import augmentation
from detect_cli.train.data.rois import compute_roi_iou
from detect_cli.train.network import image_cache
from detect_cli.train.network.image_cache import ImageCache, ImageProposals
from detect_cli.train.network.initialization import create_network, set_class_count
from tests.network.constant_networks import make_network_model

pytest.importorskip("optax")

from detect_cli.train.network.sampler import RoISampler

NETWORK = replace(create_network(flip_indices=(1, 0)), context_scale=(2.0, 2.0))
NO_BOXES = np.empty((0, 4))


def load_cache(samples, max_bytes=10**7):
    pipeline = DetectionPipeline(
        make_network_model(NETWORK), DetectorOptions(threshold_multiplier=0.95)
    )
    cache = ImageCache(
        max_bytes, partial(ImageProposals.from_sample, pipeline=pipeline, color=True), NETWORK
    )
    with ThreadPoolExecutor(1) as executor:
        cache.load_samples(iter(samples), executor)
    return cache


def test_roi_iou_matches_worked_example():
    box = np.array([0.0, 0, 80, 20])
    rois = np.array([[40.0, 10, 40], [40, 10, 80], [80, 10, 40], [40, 30, 40]])
    assert compute_roi_iou(rois, box) == pytest.approx([1, 1 / 4, 1 / 3, 0])


def test_cache_crops_equal_detection_crops(sample_path, monkeypatch):
    monkeypatch.setattr(image_cache, "SMALL_OBJECT_RATIO", 1)  # caches the finest level
    cache = load_cache([Photo(np.zeros((50, 70), "u1"), NO_BOXES), Photo(sample_path, NO_BOXES)])
    centers, steps = np.array([[200.0, 100], [9, 500]]), np.eye(2) * [[[1.1]], [[5]]]
    expected = ImagePyramid(loading.load_image(sample_path, color=True)).extract_crops(
        centers, steps, 40
    )
    assert np.array_equal(cache.extract_crops(np.array([1, 1]), centers, steps), expected)


def test_cache_loads_images_that_fit_and_at_least_one(sample_path):
    # Each 512 x 512 image is cached from half its size, in 262 kB.
    caches = [load_cache([Photo(sample_path, NO_BOXES)] * 9, limit) for limit in (9, 1_000_000)]
    assert [len(cache.original_sizes) for cache in caches] == [1, 3]


def test_cache_omits_proposals_with_unknown_labels(sample_path):
    ignored = np.array([[0.0, 0, 330, 512]])
    assert (load_cache([Photo(sample_path, NO_BOXES)]).proposals[:, 0] < 300).any()
    assert (load_cache([Photo(sample_path, NO_BOXES, ignored)]).proposals[:, 0] > 320).all()
    assert not len(load_cache([Photo(sample_path, NO_BOXES, has_negatives=False)]).proposals)


def test_batch_targets_locate_object_in_crop(monkeypatch):
    monkeypatch.setattr(augmentation, "augment_crops", lambda crops, rng: crops)
    image = np.zeros((300, 300, 3), np.uint8)
    image[130:170, 110:190], image[142:158, 122:138, :2] = 255, 0  # with a red left eye
    eyes = np.array([[[130.0, 150], [170, 150]]])
    cache = load_cache([Photo(image, np.array([[110.0, 130, 80, 40]]), landmarks=eyes)])
    sampler = RoISampler(cache, NETWORK, ModelRecipe(rotation=30), 128)
    batch = sampler.build_batch(np.ones(200, int), np.empty(0, int), np.random.default_rng(0))
    is_positive = batch.targets.objectness == 1
    coordinates = (np.indices((40, 40))[::-1] - 19.5) / 20
    bright = (batch.crops[:, 0] > 0.2)[is_positive]
    centers = (bright[:, None] * coordinates).sum(axis=(2, 3)) / bright.sum(axis=(1, 2))[:, None]
    assert (
        is_positive.sum() > 80
        and np.median(np.abs(centers - batch.targets.box_deltas[is_positive, :2])) < 0.03
    )
    areas = (
        bright.mean(axis=(1, 2)) * 4 / np.exp(batch.targets.box_deltas[is_positive, 2:].sum(axis=1))
    )
    assert np.median(areas) == pytest.approx(1, abs=0.1)
    # The first landmark is always the one on the left, so the red one only where not mirrored.
    assert (batch.targets.landmark_deltas[:, 0] < batch.targets.landmark_deltas[:, 2]).all()
    x, y = (batch.targets.landmark_deltas[is_positive, :2] * 20 + 20).astype(int).clip(0, 39).T
    landmark_pixels = batch.crops[is_positive][np.arange(len(x)), :, y, x]
    assert 0.3 < (landmark_pixels[:, 0] > landmark_pixels[:, 1] + 0.5).mean() < 0.7


def test_sampler_prefers_misclassified_proposals(sample_path):
    cache = load_cache([Photo(sample_path, NO_BOXES)])
    sampler, rng = RoISampler(cache, NETWORK, ModelRecipe(), 128), np.random.default_rng(0)
    indices, network = np.arange(len(cache.proposals)), create_network()
    with ThreadPoolExecutor(1) as executor:
        for selected, logit in ((indices, -9), (indices[:2], 9)):
            network.layers[-1].biases[0] = logit
            sampler.mine_proposals(network, selected, executor)
    sample_counts = np.bincount(sampler.sample_indices(100, rng)[1].ravel())
    assert sample_counts[:2].min() > 20 * sample_counts[2:].mean()


def test_neighbors_start_with_self_and_stay_in_image():
    sample = Photo(np.zeros((99, 200), "u1"), np.array([[0.0, 0, 50, 50], [99, 0, 50, 50]]))
    ground_truth = load_cache([sample] * 3).ground_truth
    assert ground_truth.neighbors[:, 0].tolist() == [*range(9)]
    assert (
        ground_truth.image_indices[ground_truth.neighbors] == ground_truth.image_indices[:, None]
    ).all()


def test_truncation_lowers_objectness(monkeypatch):
    cache = load_cache([Photo(np.zeros((200, 200), "u1"), np.array([[50.0, 50, 80, 80]]))])

    def get_max_objectness(fraction):
        def sample_image_bounds(rois, xywh, sizes, rng):
            return None, xywh * (1, 1, fraction, 1)

        monkeypatch.setattr(augmentation, "sample_image_bounds", sample_image_bounds)
        indices = np.ones(50, int), np.empty(0, int)
        batch = RoISampler(cache, NETWORK, ModelRecipe(), 128).build_batch(
            *indices, np.random.default_rng(0)
        )
        return batch.targets.objectness.max()

    assert [get_max_objectness(fraction) for fraction in (1, 0.3, 0.1)] == pytest.approx(
        [1, 0.5, 0]
    )


@pytest.mark.parametrize(("mirror", "fraction"), [(True, 0.5), (False, 0)])
def test_half_of_crops_are_flipped_if_mirror_is_enabled(mirror, fraction):
    image = np.zeros((200, 200), "u1")
    image[:, 100:] = 255
    cache = load_cache([Photo(image, np.array([[50.0, 50, 100, 100]]))])
    sampler = RoISampler(cache, NETWORK, ModelRecipe(mirror=mirror), 128)
    crops = sampler.build_batch(np.ones(600, int), np.empty(0, int), np.random.default_rng(0)).crops
    is_left_brighter = crops[..., :20].mean(axis=(1, 2, 3)) > crops[..., 20:].mean(axis=(1, 2, 3))
    assert is_left_brighter.mean() == pytest.approx(fraction, abs=0.06)


def make_class_sampler(class_ids):
    """Return a sampler of one image for each of `class_ids`, whose only object has that class."""
    box = [[50.0, 50, 80, 80]]
    samples = [Photo(np.zeros((200, 200), "u1"), box, class_ids=[each]) for each in class_ids]
    return RoISampler(load_cache(samples), set_class_count(NETWORK, 2), ModelRecipe(), 128)


def test_classes_are_sampled_by_square_root_of_frequency():
    sampler = make_class_sampler([0] + [1] * 16)
    object_indices, _ = sampler.sample_indices(50, np.random.default_rng(0))
    assert (object_indices == 1).mean() == pytest.approx(1 / (1 + 4), abs=0.02)


def test_flipped_crop_has_class_target_only_if_class_is_flip_invariant():
    sampler = make_class_sampler([0, 1])
    sampler.is_flip_invariant[1] = True
    batch = sampler.build_batch(np.tile([1, 3], 100), np.empty(0, int), np.random.default_rng(0))
    class_ids = batch.targets.class_ids
    assert set(class_ids[batch.flipped_class_ids == 0]) == {-1}
    assert set(class_ids[batch.flipped_class_ids == 1]) == {1}
    assert (class_ids[::2] == 0).mean() > 0.6


def test_image_bounds_often_pad_object_that_fills_image():
    xywh, rois = np.tile([0.0, 0, 100, 100], (999, 1)), np.tile([50.0, 50, 100], (999, 1))
    edges, clipped = augmentation.sample_image_bounds(
        rois, xywh, xywh[:, 2:], np.random.default_rng(0)
    )
    assert 0.4 < (edges[:, 0] < -10).mean() < 0.6 and 0.25 < (edges[:, 0] == 0).mean() < 0.4
    assert (clipped[:, :2] >= 0).all() and (clipped[:, :2] + clipped[:, 2:] <= 100 + 1e-9).all()

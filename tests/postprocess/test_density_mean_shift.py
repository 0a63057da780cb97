import tracemalloc

import numpy as np
import pytest

from detect_cli.postprocess.density_mean_shift import compute_density_map, find_density_modes
from detect_cli.structures.box_ops import centers_to_xywh, compute_pairwise_iou


def sample_cluster(rng, center, size, window_count=40):
    """Return windows with the position and size jitter of a cascade's detections."""
    centers = center + rng.normal(0, 0.04, (window_count, 2)) * size
    sizes = np.exp(rng.normal(0, 0.08, (window_count, 1))) * size
    return centers_to_xywh(centers, sizes)


def test_density_map_equals_sum_of_gaussians():
    xywh = np.array([[10.0, 8, 40, 16], [-5, 10, 24, 24]])
    weights = np.array([2, 0.5])
    cell_size = 2
    y, x = (np.indices((20, 35)) + 0.5) * cell_size
    expected = np.zeros((20, 35))
    for (left, top, width, height), weight in zip(xywh, weights, strict=True):
        sigma_x, sigma_y = width / 4, height / 4
        z_x = (x - left - width / 2) / sigma_x
        z_y = (y - top - height / 2) / sigma_y
        pdf = np.exp(-(z_x**2 + z_y**2) / 2) / (2 * np.pi * sigma_x * sigma_y)
        expected += weight * pdf * cell_size**2
    actual = compute_density_map(xywh, weights, (70, 40), cell_size)
    np.testing.assert_allclose(actual, expected, atol=0.012 * expected.max())


def test_density_map_sums_to_window_weight():
    density = compute_density_map(
        np.array([[10.0, 5, 20, 20]]), np.array([3.0]), (40, 30), cell_size=2
    )
    assert density.sum() == pytest.approx(3, abs=0.05)


def test_density_modes_preserve_isolated_window_at_any_size():
    rng = np.random.default_rng(0)
    for _ in range(60):
        width = 2 ** rng.uniform(3, 11)
        weight = rng.uniform(0.01, 1)
        x, y = rng.uniform(-50, 5000, 2)
        xywh = np.array([[x, y, width, width * rng.uniform(0.33, 3)]])
        boxes, masses = find_density_modes(xywh, np.array([weight]))
        assert len(boxes) == 1
        assert compute_pairwise_iou(boxes, xywh) > 0.9
        assert masses[0] == pytest.approx(weight, rel=0.06)


@pytest.mark.parametrize("size", [(24, 24), (64, 64), (100, 40), (90, 125), (700, 700)])
def test_density_modes_converge_to_cluster_center_and_size(size):
    size = np.array(size)
    expected_center = [1000, 800]
    xywh = sample_cluster(np.random.default_rng(1), expected_center, size, window_count=200)
    boxes, masses = find_density_modes(xywh, np.ones(200))
    assert len(boxes) == 1
    center = boxes[0, :2] + boxes[0, 2:] / 2
    assert (np.abs(center - expected_center) < 0.02 * size).all()
    np.testing.assert_allclose(boxes[0, 2:], size, rtol=0.06)
    assert masses[0] == pytest.approx(200, rel=0.1)


@pytest.mark.parametrize("size", [(40, 40), (100, 40)])
@pytest.mark.parametrize("window_counts", [(40, 40), (60, 20)])
def test_density_modes_separate_adjacent_clusters(size, window_counts):
    rng = np.random.default_rng(2)
    centers = np.array([[200, 100], [200 + size[0], 100]])
    left = sample_cluster(rng, centers[0], np.array(size), window_counts[0])
    right = sample_cluster(rng, centers[1], np.array(size), window_counts[1])
    boxes, _ = find_density_modes(np.vstack([left, right]), np.ones(80))
    expected = centers_to_xywh(centers, np.array([size, size]))
    assert len(boxes) == 2
    assert (compute_pairwise_iou(expected, boxes).max(axis=1) > 0.75).all()


def test_density_modes_bound_memory_for_mixed_sizes_in_large_image():
    rng = np.random.default_rng(3)
    # Multiples of 1,024 lie on tile borders.
    centers = np.indices((5, 5)).reshape(2, -1).T * 8192.0
    sizes = np.repeat(rng.choice([20.0, 32, 300, 2000], (25, 1)), 2, axis=1)
    xywh = np.vstack([sample_cluster(rng, *pair) for pair in zip(centers, sizes, strict=True)])
    find_density_modes(xywh[:1], np.ones(1))  # excludes compilation from the measurement
    tracemalloc.start()
    boxes, _ = find_density_modes(xywh, np.ones(len(xywh)))
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(boxes) == 25
    assert (compute_pairwise_iou(centers_to_xywh(centers, sizes), boxes).max(axis=1) > 0.8).all()
    assert peak_bytes < 50e6


def test_density_modes_accept_empty_input():
    boxes, masses = find_density_modes(np.empty((0, 4)), np.empty(0))
    assert boxes.shape == (0, 4)
    assert masses.shape == (0,)


def test_density_modes_keep_window_with_zero_weight():
    xywh = np.array([[5.0, 5, 30, 30]])
    boxes, masses = find_density_modes(xywh, np.zeros(1))
    np.testing.assert_allclose(boxes, xywh, atol=1)
    assert masses[0] == pytest.approx(0, abs=1e-6)

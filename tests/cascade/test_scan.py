import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from detect_cli.cascade import read_cascade
from detect_cli.cascade.model import GRAY, NODE_DTYPE, TILTED, Cascade
from detect_cli.cascade.scan import Scanner, pyramid
from detect_cli.cascade.scan.features import compute_gradient, project_gradient
from detect_cli.cascade.scan.patch_features import extract_patches
from detect_cli.cascade.scan.scanner import ScanRegions
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.train.cascade.features import generate_features

FRONTALFACE_ALT = "opencv/haarcascade_frontalface_alt.xml"


@pytest.fixture(scope="module")
def gray_image(sample_path):
    """A non-contiguous view of the sample image."""
    return cv2.imread(str(sample_path), cv2.IMREAD_GRAYSCALE)[20:200, 60:371]


def assert_results_equal(actual, expected):
    assert len(actual.x) > 0
    for actual_column, expected_column in zip(actual, expected, strict=True):
        np.testing.assert_array_equal(actual_column, expected_column)


def scan_and_compare_with_reference(cascades, image, scales, **options):
    result = Scanner(*cascades).scan(image, scales, **options)
    expected = Scanner(*cascades, compiled=False).scan(image, scales, **options)
    assert_results_equal(result, expected)
    return result


def make_edge_cascade(stage_thresholds, is_cumulative=False):
    """Return 4x4 stages of two stumps and one stump, each on `right half - left half`."""
    nodes = np.zeros(3, NODE_DTYPE)
    nodes["boxes"][:, :2, :4] = (0, 0, 4, 4), (2, 0, 2, 4)
    nodes["weights"] = -1, 2, 0
    nodes["threshold"] = 3.9, 4.1, 0
    nodes["votes"] = (-1, 0.5), (0.25, 8), (-2, 1.5)
    stage_starts = np.array([0, 2, 3])
    thresholds = np.float32(stage_thresholds)
    return Cascade("haar", 4, 4, nodes, np.arange(4), stage_starts, thresholds, is_cumulative)


def scan_with_stump(feature_type, nodes, image, compiled):
    """Return the leaf value that the single node in `nodes` gives to the square `image`."""
    size = len(image)
    starts = np.arange(2)
    cascade = Cascade(feature_type, size, size, nodes, starts, starts, np.float32([-1]), False)
    return Scanner(cascade, compiled=compiled).scan(image, [1]).stage_sums.item()


def rasterize_box(box, size):
    """Return the `(size, size)` mask of the pixels in an upright or tilted `box`."""
    left, top, width, height, channel = box
    y, x = np.indices((size, size))
    u, v = x - left, y - top
    if channel == TILTED:
        u, v = u + v + 1, v - u - 1
        width, height = 2 * width, 2 * height
    return (u >= 0) & (v >= 0) & (u < width) & (v < height)


@pytest.mark.parametrize("compiled", [True, False])
def test_stage_sums_match_manual_calculation(compiled):
    # The box sum is 8 * 100. The inner 2x2 box has area 4 and std 50, so the feature value is 4.
    image = np.tile(np.uint8([0, 0, 100, 100]), (4, 1))

    def compute_sums(cascade, multiplier=1.0, min_std=10.0, min_depth=None):
        scanner = Scanner(cascade, threshold_multiplier=multiplier, compiled=compiled)
        return scanner.scan(image, [1], min_std, min_depth=min_depth).stage_sums.tolist()

    expected = [[0.75, 1.5]]
    assert compute_sums(make_edge_cascade([0.75, 1.5])) == expected
    assert compute_sums(make_edge_cascade([0.75, 2.25], is_cumulative=True)) == [[0.75, 2.25]]
    assert compute_sums(make_edge_cascade([0.76, 1.5])) == []
    assert compute_sums(make_edge_cascade([0.75, 1.6]), min_depth=1) == expected
    assert compute_sums(make_edge_cascade([0.75, 1.5]), min_std=49.9) == expected
    assert compute_sums(make_edge_cascade([0.75, 1.5]), min_std=50.1) == []
    assert compute_sums(make_edge_cascade([0.5, 1]), multiplier=1.5) == expected
    assert compute_sums(make_edge_cascade([0.5, 1]), multiplier=1.6) == []


@pytest.mark.simd
@pytest.mark.parametrize("compiled", [True, False])
@pytest.mark.parametrize("channel", [GRAY, TILTED])
def test_extreme_feature_values_are_exact_around_int16_limit(compiled, channel):
    rng = np.random.default_rng(0)
    size = 44
    checkerboard = np.indices((size, size)).sum(axis=0) % 2
    for _ in range(60):
        width, height = rng.integers(5, 11 if channel == TILTED else 16, 2)
        first_box = 20, 2, width, height, channel
        second_box = 20 + rng.integers(2) * 3, 2, width // 2 + 1, height, channel
        weights = rng.choice([-1, 1]), rng.choice([-2, 2, 3])
        nodes = np.zeros(1, NODE_DTYPE)
        nodes["boxes"][0, :2] = first_box, second_box
        nodes["weights"][0, :2] = weights
        nodes["votes"] = 0, 1

        pixel_weights = weights[0] * rasterize_box(first_box, size)
        pixel_weights += weights[1] * rasterize_box(second_box, size)
        # The image maximizes or minimizes the feature; the checkerboard keeps its std above 0.
        sign = rng.choice([-1, 1])
        is_white = np.where(pixel_weights == 0, checkerboard, pixel_weights * sign > 0)
        image = is_white.astype(np.uint8) * 255
        value = (pixel_weights * image).sum() / image[1:-1, 1:-1].std() / (size - 2) ** 2
        for offset, expected in (-1e-4, 1), (1e-4, 0):
            nodes["threshold"] = value + offset
            assert scan_with_stump("haar", nodes, image, compiled) == expected


@pytest.mark.simd
@pytest.mark.parametrize("compiled", [True, False])
@pytest.mark.parametrize("cell_size", [11, 12, 16, 17])
def test_lbp_code_is_exact_around_16_bit_limits(compiled, cell_size):
    cells = np.uint8([[255, 0, 255], [0, 100, 0], [0, 0, 255]])
    image = cells.repeat(cell_size, 0).repeat(cell_size, 1)
    expected_code = 0b10101000
    nodes = np.zeros(1, NODE_DTYPE)
    nodes["boxes"][0, 0, 2:4] = cell_size
    nodes["weights"][0, 0] = 1
    nodes["votes"] = 1, 0
    nodes["subset"][0, expected_code // 32] = 1 << (expected_code % 32)
    assert scan_with_stump("lbp", nodes, image, compiled) == 1


def test_opencv_compatible_scan_keeps_first_window_of_each_row():
    image = np.tile(np.uint8([0, 0, 100, 100]), (61, 1))
    result = Scanner(make_edge_cascade([0, 0])).scan(image, [1], opencv_compatible=True)
    assert result.y.tolist() == list(range(0, 58, 2))


def test_threshold_multiplier_raises_negative_and_positive_thresholds():
    scanner = Scanner(make_edge_cascade([-2, 2]), threshold_multiplier=1.25)
    assert scanner.prepared_cascades[0].thresholds == pytest.approx([-1.5, 2.5], abs=1e-4)


@pytest.mark.simd
@pytest.mark.parametrize(
    "name",
    [
        FRONTALFACE_ALT,
        "opencv/haarcascade_lefteye_2splits.xml",  # trees and tilted boxes
        "opencv/haarcascade_smile.xml",  # non-square window
        "opencv/lbpcascade_frontalface.xml",
        "face-1.npz",  # channel features, deeper trees and cumulative stage sums
    ],
)
def test_compiled_scan_matches_reference_on_bundled_cascades(gray_image, name):
    cascade = read_cascade(BUNDLED_DIRECTORY / name)
    scan_and_compare_with_reference([cascade], gray_image, [0.9, 1.5, 2, 2.7, 4.4], min_depth=2)


@pytest.mark.simd
@pytest.mark.parametrize("seed", range(9))
def test_compiled_scan_matches_reference_on_random_cascades(seed):
    rng = np.random.default_rng(seed)
    feature_type = ("haar", "lbp", "channels")[seed % 3]
    is_cumulative = seed > 4
    window_size = tuple((2 * rng.integers(5, 40, 2)).tolist())
    node_count = 24
    nodes = generate_features(feature_type, window_size, node_count, rng)[0]
    nodes["subset"] = rng.integers(-(2**31), 2**31, (node_count, 8))
    nodes["threshold"] = rng.normal(0, 0.02, node_count)
    nodes["votes"] = rng.normal(size=(node_count, 2))
    nodes["weights"] *= rng.choice([1, 0.37], (node_count, 1))
    nodes["children"][::4] = 1, 2
    nodes["children"][1::4] = 0, 3
    nodes["votes"] *= nodes["children"] == 0
    tree_starts = np.arange(0, node_count + 1, 4)
    stage_starts = np.array([0, 2, 6])
    thresholds = np.float32([-9, 0])
    cascade = Cascade(
        feature_type, *window_size, nodes, tree_starts, stage_starts, thresholds, is_cumulative
    )
    image = rng.integers(0, 256, rng.integers(80, 330, 2), np.uint8)
    scales = pyramid.compute_scales(image.shape[::-1], window_size, 1.5)
    scan_and_compare_with_reference([cascade], image, scales, min_depth=1)


@pytest.mark.simd
def test_compiled_scan_matches_reference_with_multiple_cascades(gray_image):
    cascades = [read_cascade(BUNDLED_DIRECTORY / name) for name in ("face-1.npz", "car-side.npz")]
    scales = [1, 1.4, 2.2]
    min_depths = np.array([3, 1])
    level_ranges = np.array([[1, 3], [0, 1]])
    result, expected = (
        Scanner(*cascades, compiled=compiled).scan(
            gray_image, scales, min_depth=min_depths, level_ranges=level_ranges
        )
        for compiled in (True, False)
    )
    assert set(zip(result.cascade_index, result.level, strict=True)) == {
        (0, 1),
        (0, 2),
        (1, 0),
        (1, 1),
    }
    assert_results_equal(result, expected)


@pytest.mark.simd
@pytest.mark.parametrize("seed", range(5))
def test_resize_matches_opencv_exactly(seed):
    rng = np.random.default_rng(seed)
    image = rng.integers(0, 256, rng.integers(40, 200, 2), np.uint8)
    scales = [0.7, 1, 2, *rng.uniform(1, 9, 5)]
    for level in pyramid.build_levels(image.shape, (4, 4), scales, antialias=False):
        size = int(level["width"]), int(level["height"])
        expected = cv2.resize(image, size, interpolation=cv2.INTER_LINEAR_EXACT)
        np.testing.assert_array_equal(
            extract_patches(image, np.array([level]), 0, 0, size)[0], expected
        )


@pytest.mark.parametrize(
    ("neighbors", "expected"),
    [((0, 100, 0, 0), [100, 0, 0, 0, 0, 0]), ((0, 0, 100, 0), [0, 0, 0, 100, 0, 0])],
    ids=["vertical_edge", "horizontal_edge"],
)
def test_edge_activates_only_perpendicular_orientation(neighbors, expected):
    gradient = compute_gradient(*np.int32(neighbors)[:, None])
    responses = [project_gradient(gradient, orientation)[0] for orientation in range(6)]
    assert responses == pytest.approx(expected, abs=1)


def test_scan_result_is_independent_of_thread_count(sample_path):
    image = cv2.imread(str(sample_path), cv2.IMREAD_GRAYSCALE)
    scanner = Scanner(read_cascade(BUNDLED_DIRECTORY / FRONTALFACE_ALT))
    scales = pyramid.compute_scales(image.shape[::-1], scanner.min_window_size, 1.3)

    def scan_image(threads):
        return scanner.scan(image, scales, opencv_compatible=True, min_depth=3, threads=threads)

    expected = scan_image(threads=1)
    with ThreadPoolExecutor(3) as executor:
        for result in executor.map(scan_image, [1, 2, 3]):
            assert_results_equal(result, expected)


def test_region_scan_returns_windows_centered_in_regions(gray_image):
    scanner = Scanner(read_cascade(BUNDLED_DIRECTORY / FRONTALFACE_ALT))
    scales = [1.2, 3.1]
    centers = np.array([[100.2, 80.3], [120.1, 90.7]])
    search_radii = np.full((2, 2), 25.0)
    full_result = scanner.scan(gray_image, scales, min_depth=1)
    xywh = scanner.compute_boxes(full_result, gray_image.shape, scales)
    distances = np.abs(xywh[:, None, :2] + xywh[:, None, 2:] / 2 - centers)
    is_inside = (distances <= search_radii).all(axis=2).any(axis=1) & (full_result.level == 1)

    regions = ScanRegions(np.array([1, 1]), centers, search_radii)
    result = scanner.scan(gray_image, scales, min_depth=1, regions=regions)
    assert_results_equal(result, [column[is_inside] for column in full_result])


SCAN_SCRIPT = """
import hashlib, sys, cv2
from detect_cli import Detector, data
for model in (data.BUNDLED_DIRECTORY / "face-1.npz", "eye_tree_eyeglasses", "lbp_frontalface"):
    windows = Detector(model, wobble=0).windows(sys.argv[1])
    print(len(windows), hashlib.sha256(windows.stage_sums.tobytes()).hexdigest())
print("numba" in sys.modules)
"""


def test_generic_cpu_code_matches_host_code_and_cached_code_avoids_numba(sample_path):
    def run_script(**variables):
        command = [sys.executable, "-c", SCAN_SCRIPT, sample_path]
        return subprocess.check_output(command, env=os.environ | variables, text=True).splitlines()

    *generic_results, _ = run_script(NUMBA_CPU_NAME="generic")
    run_script()  # populates the cache
    *host_results, imported_numba = run_script()
    assert generic_results == host_results
    assert all(int(line.split()[0]) > 0 for line in host_results)
    assert imported_numba == "False"

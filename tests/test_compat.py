import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest

from detect_cli import CascadeClassifier, DetectError, groupRectangles
from detect_cli.data import haarcascades

HAAR_PATH = haarcascades + "haarcascade_frontalface_alt.xml"
LBP_PATH = haarcascades + "lbpcascade_frontalface.xml"


@pytest.fixture(scope="module")
def bgr_image(sample_path):
    return cv2.imread(str(sample_path))[20:221, 130:343]


@pytest.fixture(scope="module")
def gray_image(bgr_image):
    return cv2.cvtColor(bgr_image, cv2.COLOR_BGR2GRAY)


@pytest.fixture
def reference_class(opencv4):
    """OpenCV 4's `CascadeClassifier`, single-threaded so that its output order is deterministic."""
    thread_count = opencv4.getNumThreads()
    opencv4.setNumThreads(1)
    yield opencv4.CascadeClassifier
    opencv4.setNumThreads(thread_count)


def assert_outputs_match(actual, expected):
    """Compare types, shapes and values, with a tolerance for the rounding of level weights."""
    assert type(actual) is type(expected)
    if isinstance(expected, tuple):
        for actual_item, expected_item in zip(actual, expected, strict=True):
            assert_outputs_match(actual_item, expected_item)
    else:
        np.testing.assert_allclose(actual, expected, rtol=0, atol=1e-4, strict=True)


def compare_raw_windows(reference_class, path, image):
    """Assert that the ungrouped windows match OpenCV's, and return their count."""
    options = {"scaleFactor": 1.2, "minNeighbors": 0, "outputRejectLevels": True}
    actual = CascadeClassifier(str(path)).detectMultiScale3(image, **options)
    expected = reference_class(str(path)).detectMultiScale3(image, **options)
    assert_outputs_match(actual, expected)
    return len(expected[0])


@pytest.mark.simd
def test_bundled_cascades_match_opencv_windows(reference_class, gray_image):
    paths = Path(haarcascades).glob("*.xml")
    window_counts = [compare_raw_windows(reference_class, path, gray_image) for path in paths]
    assert len(window_counts) == 22
    assert np.count_nonzero(window_counts) >= 11


def test_third_party_cascades_match_opencv_windows(reference_class, gray_image, shared_directory):
    car_image = cv2.imread(
        str(shared_directory / "data/uiuc/TestImages/test-1.pgm"), cv2.IMREAD_GRAYSCALE
    )
    window_counts = []
    for path in (shared_directory / "data/cascades").glob("*.xml"):
        image = car_image if "car" in path.name else gray_image
        window_counts.append(compare_raw_windows(reference_class, path, image))
    assert np.count_nonzero(window_counts) >= 4


def test_detect_multi_scale_matches_opencv_for_random_parameters(reference_class, gray_image):
    rng = np.random.default_rng(0)
    classifier = CascadeClassifier(LBP_PATH)
    reference = reference_class(LBP_PATH)
    no_limit = 0, 0
    nonempty_count = 0
    for _ in range(80):
        right, bottom = rng.integers(135, 214, 2)
        scale = rng.uniform(0.25, 1)
        image = cv2.resize(gray_image[:bottom, :right], None, fx=scale, fy=scale)
        min_size = tuple(rng.integers(0, 130 * scale, 2).tolist())
        max_size = tuple(rng.integers(0, 130 * scale, 2).tolist())
        size_ranges = [
            (no_limit, no_limit),
            (min_size, no_limit),
            (min_size, min_size),
            (min_size, max_size),
        ]
        scale_factor = rng.uniform(1.03, 1.4)
        min_neighbors = int(rng.integers(-1, 4))
        arguments = image, scale_factor, min_neighbors, 0, *size_ranges[rng.integers(4)]

        expected_boxes = reference.detectMultiScale(*arguments)
        assert_outputs_match(classifier.detectMultiScale(*arguments), expected_boxes)
        expected = reference.detectMultiScale2(*arguments)
        assert_outputs_match(classifier.detectMultiScale2(*arguments), expected)
        expected = reference.detectMultiScale3(*arguments, True)
        assert_outputs_match(classifier.detectMultiScale3(*arguments, True), expected)
        nonempty_count += len(expected_boxes) > 0
    assert nonempty_count > 25


def test_detect_multi_scale_clips_boxes_like_opencv(reference_class):
    rng = np.random.default_rng(0)
    path = haarcascades + "haarcascade_smile.xml"  # an unclipped window has aspect ratio 2
    classifier = CascadeClassifier(path)
    reference = reference_class(path)
    clipped_count = 0
    for _ in range(20):
        image = cv2.resize(rng.integers(0, 256, (16, 24), np.uint8), (211, 103))
        expected = reference.detectMultiScale(image, 1.07, 0)
        assert_outputs_match(classifier.detectMultiScale(image, 1.07, 0), expected)
        clipped_count += sum(abs(width - 2 * height) > 1 for _, _, width, height in expected)
    assert clipped_count > 0


@pytest.mark.simd
def test_sample_photo_matches_recorded_opencv_result(gray_image):
    boxes, counts = CascadeClassifier(HAAR_PATH).detectMultiScale2(gray_image)
    assert boxes.tolist() == [[46, 45, 98, 98]]
    assert counts.tolist() == [27]
    assert boxes.dtype == counts.dtype == np.int32


def test_detect_multi_scale_is_invariant_to_image_layout(gray_image, bgr_image):
    classifier = CascadeClassifier(HAAR_PATH)
    expected = classifier.detectMultiScale(gray_image)
    read_only_image = gray_image.copy()
    read_only_image.flags.writeable = False
    for image in [
        bgr_image,
        np.asfortranarray(bgr_image),
        cv2.cvtColor(bgr_image, cv2.COLOR_BGR2BGRA),
        gray_image[..., None],
        np.asfortranarray(gray_image),
        gray_image.repeat(2, axis=1)[:, ::2],
        gray_image[::-1].copy()[::-1],
        read_only_image,
        cv2.UMat(gray_image),
    ]:
        assert_outputs_match(classifier.detectMultiScale(image), expected)


@pytest.mark.parametrize("shape", [None, (0, 0), (0, 5, 3), (19, 300), (60, 60)])
def test_detect_multi_scale_returns_empty_tuple_without_detections(shape):
    classifier = CascadeClassifier(HAAR_PATH)
    image = None if shape is None else np.zeros(shape, np.uint8)
    assert classifier.detectMultiScale(image) == ()
    assert classifier.detectMultiScale2(image) == ((), ())
    assert classifier.detectMultiScale3(image, outputRejectLevels=True) == ((), (), ())


def test_classifier_is_thread_safe(gray_image):
    classifier = CascadeClassifier(HAAR_PATH)
    images = [gray_image[offset:, offset:] for offset in range(12)]
    with ThreadPoolExecutor(4) as executor:
        actual = tuple(executor.map(classifier.detectMultiScale2, images))
    expected = tuple(map(classifier.detectMultiScale2, images))
    assert_outputs_match(actual, expected)


def test_load_updates_state_on_success_and_failure(tmp_path, gray_image):
    classifier = CascadeClassifier()
    assert classifier.empty()

    assert classifier.load(shutil.copy(LBP_PATH, tmp_path / "顔 é.xml")) is True
    assert not classifier.empty()
    assert not classifier.isOldFormatCascade()
    assert classifier.getOriginalWindowSize() == (24, 24)
    assert classifier.getFeatureType() == 1

    assert classifier.load(tmp_path / "missing.xml") is False
    assert classifier.empty()
    with pytest.raises(cv2.error, match=r"missing\.xml: No such file"):
        classifier.detectMultiScale(gray_image)


def test_load_rereads_modified_file(tmp_path):
    path = tmp_path / "cascade.xml"
    for name, expected_size in [("eye", (20, 20)), ("smile", (36, 18))]:
        shutil.copyfile(f"{haarcascades}haarcascade_{name}.xml", path)
        assert CascadeClassifier(path).getOriginalWindowSize() == expected_size


def test_filename_accepts_bytes_and_rejects_integer():
    assert not CascadeClassifier(os.fsencode(LBP_PATH)).empty()
    with pytest.raises(cv2.error, match="filename must be a path, got 5"):
        CascadeClassifier(5)


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ({"image": np.zeros((30, 30))}, "image must be uint8 .* got float64"),
        ({"image": np.zeros((30, 30, 2), np.uint8)}, r"BGRA, got uint8 of shape \(30, 30, 2\)"),
        ({"image": "image.jpg"}, "image must be uint8"),
        ({"scaleFactor": 1}, r"scaleFactor must be at least 1\.0001, got 1"),
        ({"scaleFactor": np.nan}, r"scaleFactor must be at least 1\.0001, got nan"),
        ({"scaleFactor": [1.1]}, "scaleFactor must be a number"),
        ({"minSize": 30}, r"minSize must be \(width, height\), got 30"),
        ({"maxSize": (30,)}, r"maxSize must be \(width, height\), got \(30,\)"),
        ({"minNeighbors": "many"}, "minNeighbors must be an integer, got 'many'"),
    ],
)
def test_detect_multi_scale_names_invalid_argument(gray_image, arguments, expected_message):
    with pytest.raises(DetectError, match=expected_message):
        CascadeClassifier(LBP_PATH).detectMultiScale(**{"image": gray_image} | arguments)


def test_detect_multi_scale_accepts_none_and_large_integers(gray_image):
    classifier = CascadeClassifier(HAAR_PATH)
    actual = classifier.detectMultiScale(gray_image, None, None, None, None, None)
    assert_outputs_match(actual, classifier.detectMultiScale(gray_image))
    assert len(classifier.detectMultiScale(gray_image, minSize=(30, None))) == 1
    assert classifier.detectMultiScale(gray_image, minNeighbors=2**70) == ()


def test_group_rectangles_treats_none_as_default_or_zero():
    rectangles = [[1, 1, 20, 20], [3, 1, 20, 20]]
    assert groupRectangles(None, 1) == ((), ())
    assert groupRectangles(rectangles, None)[0].tolist() == rectangles
    assert groupRectangles(np.array(rectangles, object), 1, None)[0].tolist() == [[2, 1, 20, 20]]
    assert groupRectangles([None, [1, None, 2, 2]], 0)[0].tolist() == [[0] * 4, [1, 0, 2, 2]]


def test_group_rectangles_matches_worked_example():
    rectangles = [[1, 1, 20, 20], [100, 1, 20, 20], [4, 1, 20, 20]]
    expected_grouped = np.int32([[2, 1, 20, 20]]), np.int32([2])
    expected_ungrouped = np.int32(rectangles), np.int32([1, 1, 1])
    assert_outputs_match(groupRectangles(rectangles, 1), expected_grouped)
    assert_outputs_match(groupRectangles(rectangles, 0), expected_ungrouped)
    assert groupRectangles(rectangles, 1, eps=0.1) == ((), ())
    assert groupRectangles([], 1) == ((), ())


@pytest.mark.parametrize(
    "rectangles", [[[1, 2, 3]] * 4, [[1.5, 2, 3, 4]], [[2**31, 2, 3, 4]], [1, 2, 3, 4]]
)
def test_group_rectangles_rejects_malformed_rectangles(rectangles):
    with pytest.raises(TypeError, match="four 32-bit integers"):
        groupRectangles(rectangles, 1)


def test_group_rectangles_matches_opencv_for_random_input(opencv4):
    rng = np.random.default_rng(0)
    for _ in range(300):
        object_count = rng.integers(1, 30)
        objects = rng.integers([-50, -50, 5, 5], [150, 150, 120, 120], (object_count, 4))
        rectangles = rng.choice(objects, rng.integers(1, 200))
        rectangles += rng.integers(-6, 7, rectangles.shape)
        group_threshold = int(rng.integers(0, 5))
        eps = rng.choice([0, 0.1, 0.2, 0.25, 0.5, 1.5])
        actual = groupRectangles(rectangles, group_threshold, eps)
        assert_outputs_match(actual, opencv4.groupRectangles(rectangles, group_threshold, eps))


PATCH_PROGRAM = """
import sys, cv2
original_state = dict(vars(cv2)), cv2.data.haarcascades
from detect_cli import *
assert (vars(cv2), cv2.data.haarcascades) == original_state
patch_cv2()
patch_cv2()  # must be idempotent
"""

OPENCV_4_PROGRAM = """
from cv2 import CASCADE_FIND_BIGGEST_OBJECT, CascadeClassifier, groupRectangles
from cv2.data import haarcascades
assert cv2.data.haarcascades == haarcascades
classifier = CascadeClassifier(haarcascades + "haarcascade_frontalface_alt.xml")
boxes = classifier.detectMultiScale(cv2.imread(sys.argv[1]), flags=CASCADE_FIND_BIGGEST_OBJECT)
grouped_boxes, _ = groupRectangles(boxes.tolist() * 2, 1)
print(type(classifier).__module__, grouped_boxes[:, 0].min())
"""


def test_patch_cv2_runs_opencv_4_program_and_import_does_not_patch(sample_path):
    command = [sys.executable, "-c", PATCH_PROGRAM + OPENCV_4_PROGRAM, sample_path]
    module_name, left_edge = subprocess.check_output(command, text=True).split()
    assert module_name == "detect_cli.compat"
    assert 170 <= int(left_edge) < 180

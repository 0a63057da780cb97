import cv2
import numpy as np
import pytest

from detect_cli.imaging.affine import make_rotation_matrix
from detect_cli.imaging.loading import load_image
from detect_cli.network.roi_align import LUMA, STD_EPSILON, ImagePyramid

pytestmark = pytest.mark.simd


@pytest.fixture(scope="module")
def image(sample_path):
    return load_image(sample_path, color=True)


def extract_crop(image, center, steps):
    pyramid = ImagePyramid(image)
    return pyramid.extract_crops(np.array([center], float), np.array([steps], float), 16)[0]


def standardize_pixels(rgb):
    luma = rgb @ LUMA
    return ((rgb - luma.mean()) / (luma.std() + STD_EPSILON)).transpose(2, 0, 1)


@pytest.mark.parametrize(
    "steps", [np.eye(2), 0.4 * make_rotation_matrix(30, True), np.diag([1.3, 0.8])]
)
def test_crop_matches_standardized_opencv_warp(image, steps):
    center = np.array([220.3, 110.6])
    crop_to_image = np.column_stack([steps, center - 0.5 - steps @ [7.5, 7.5]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpAffine(image.color.astype(np.float32), crop_to_image, (16, 16), flags=flags)
    assert np.abs(extract_crop(image, center, steps) - standardize_pixels(warped)).mean() < 0.01


def test_large_roi_is_averaged_by_coarse_level(image):
    averaged = image.color[64:192, 128:256].reshape(16, 8, 16, 8, 3).mean(axis=(1, 3))
    crop = extract_crop(image, (192, 128), 8 * np.eye(2))
    assert crop == pytest.approx(standardize_pixels(averaged), abs=0.03)


def test_pixels_outside_image_are_zero_and_excluded_from_statistics(image):
    crop = extract_crop(image, (512, 512), np.eye(2))
    expected = standardize_pixels(image.color[-8:, -8:].astype(float))
    assert crop[:, :8, :8] == pytest.approx(expected, abs=1e-2)
    assert not crop[:, 8:].any()
    assert not crop[:, :, 8:].any()


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (2, 2), (3, 500)])
@pytest.mark.parametrize("center", [(0, 0), (1e12, -1e12), (np.nan, np.inf)])
def test_crop_of_uniform_image_is_zero_at_any_center(shape, center):
    image = load_image(np.full(shape, 77, np.uint8))
    assert np.abs(extract_crop(image, center, 300 * np.eye(2))).max() < 1e-3

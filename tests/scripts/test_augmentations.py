import numpy as np
import pytest

from detect_cli.train import Photo
from scripts.models.augmentations import StylizedSample, simulate_scan, simulate_sketch


@pytest.mark.parametrize("style", [simulate_scan, simulate_sketch])
def test_stylized_sample_keeps_object_position(style):
    gray = np.full((200, 300), 200, np.uint8)
    gray[40:100, 180:240] = 20
    source = Photo(gray, np.array([[180.0, 40, 60, 60]]))
    expected_center = 70, 210
    for sample in StylizedSample.from_samples([source] * 5, style=style):
        pixels = sample.load_image(color=True).gray.astype(float)
        assert pixels.shape == gray.shape
        assert not np.array_equal(pixels, gray)
        dark_positions = np.argwhere(pixels < (pixels.min() + np.median(pixels)) / 2)
        assert np.median(dark_positions, axis=0) == pytest.approx(expected_center, abs=6)

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from detect_cli import Boxes, DetectError, crop_boxes

ARCFACE_LANDMARKS = [(38.29, 51.70), (73.53, 51.50), (56.03, 71.74), (41.55, 92.37), (70.73, 92.20)]


def make_box(*xywh, **columns):
    return Boxes.from_columns([xywh], scores=[1], beliefs=[1], **columns)


def compute_centroids(crop, points):
    """Return the intensity centroid of the pixels nearest to each of the (x, y) `points`."""
    coordinates = np.indices(crop.shape[:2])[::-1].reshape(2, -1).T
    nearest_indices = np.linalg.norm(coordinates[:, None] - points, axis=2).argmin(axis=1)
    intensities = crop[..., 0].ravel().astype(float)
    weights = [intensities * (nearest_indices == index) for index in range(len(points))]
    return np.array([np.average(coordinates, axis=0, weights=row) for row in weights])


@pytest.mark.parametrize("size", [(64, 64), (40, 90), (400, 300)])
@pytest.mark.parametrize("margin", [0, 0.25])
def test_crop_centers_box_and_preserves_aspect_ratio(size, margin):
    image = np.zeros((500, 600), np.uint8)
    image[200:260, 250:370] = 255
    [crop] = crop_boxes(image, make_box(250, 200, 120, 60), size, margin)
    assert crop.shape == (size[1], size[0], 3)
    center = np.array([size]) / 2 - 0.5
    scale = size[0] / 120 / (1 + 2 * margin)
    assert compute_centroids(crop, center) == pytest.approx(center, abs=0.05)
    assert crop[:, size[0] // 2, 0].sum() / 255 == pytest.approx(60 * scale, abs=0.4)
    assert crop[size[1] // 2, :, 0].sum() / 255 == pytest.approx(120 * scale, abs=0.9)


def test_downscaled_crop_preserves_edges_without_aliasing():
    image = (np.indices((1000, 1000)).sum(axis=0) % 2 * 200).astype(np.uint8)
    image[:, 500:] = 250
    row = crop_boxes(image, make_box(130, 130, 740, 740), 50)[0][25, :, 0].astype(int)
    assert np.abs(row[:24] - 100).max() <= 8
    assert np.abs(row[26:] - 250).max() <= 8


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize(
    ("x", "y", "left", "top"), [(-9, 5, 0, 5), (45, -3, 30, 0), (8, 40, 8, 20)]
)
def test_resized_crop_shifts_to_stay_inside_image(x, y, left, top, turn):
    image = np.random.default_rng(0).integers(1, 256, (50, 60, 3), np.uint8)
    boxes = Boxes.from_columns([[x, y, 30, 30]], [1], [1], turns=[turn])
    [crop] = crop_boxes(image, boxes, 30)
    expected = image[top : top + 30, left : left + 30]
    assert np.array_equal(crop, np.rot90(expected, -turn // 90))


def test_crop_pads_with_black_or_transparent_pixels():
    white = np.full((50, 50, 4), 255, np.uint8)
    [crop] = crop_boxes(white, make_box(-30, 0, 80, 80), 40)  # larger than the image
    assert crop[20, [5, 35]].tolist() == [[0, 0, 0], [255, 255, 255]]
    white[:, 30:] = 255, 0, 0, 0
    [crop] = crop_boxes(white, make_box(-20, 0, 70, 50), 20)
    assert crop[10, [1, 10, 18], 3].tolist() == [0, 255, 0]
    assert crop[crop[..., 3] > 50][:, :3].min() > 240  # transparent blue does not bleed


@pytest.mark.parametrize("seed", range(6))
def test_aligned_crop_maps_landmarks_to_template(seed):
    rng = np.random.default_rng(seed)
    factor = rng.uniform(1, 6) * np.exp(1j * rng.uniform(-np.pi, np.pi))
    template = (np.array(ARCFACE_LANDMARKS) - 56) @ (1, 1j)
    transformed = template * factor + 400 + 380j
    points = np.rint(np.column_stack([transformed.real, transformed.imag]))
    image = np.zeros((800, 800), np.uint8)
    for point in points.astype(int).tolist():
        cv2.circle(image, point, round(3 * abs(factor)), 255, -1)
    boxes = make_box(300, 300, 200, 200, landmarks=[points + 0.5])
    for size, expected in (
        (None, np.array(ARCFACE_LANDMARKS)),
        ((96, 112), np.subtract(ARCFACE_LANDMARKS, (8, 0))),
        (224, np.add(ARCFACE_LANDMARKS, 0.5) * 2 - 0.5),
    ):
        [crop] = crop_boxes(image, boxes, size, align=True)
        assert compute_centroids(crop, expected) == pytest.approx(expected, abs=len(crop) / 300)


@pytest.mark.parametrize("size", [None, (30, 40)])
@pytest.mark.parametrize("quarter_turns", range(4))
def test_crop_reverses_image_rotation(size, quarter_turns):
    image = np.random.default_rng(0).integers(0, 256, (60, 50, 3), np.uint8)
    rotated = np.rot90(image, quarter_turns)
    box_size = (40, 30) if quarter_turns % 2 else (30, 40)
    [crop] = crop_boxes(rotated, make_box(10, 10, *box_size, turns=[90 * quarter_turns]), size)
    assert np.array_equal(crop, image[10:50, 10:40])


def test_crop_of_downscaled_jpeg_matches_full_resolution(portrait):
    portrait.resize((2560, 2048), Image.Resampling.BICUBIC).save("a.jpg", quality=95)
    large_box = make_box(650, 330, 750, 950)
    small_box = make_box(1000, 1000, 300, 300)
    for boxes in (large_box, Boxes.concatenate([large_box, small_box])):
        crops = crop_boxes("a.jpg", boxes, 100)
        expected = crop_boxes(cv2.imread("a.jpg"), boxes, 100)
        assert np.abs(np.subtract(crops, expected, dtype=int)).mean() < 2.5


def test_crop_boxes_rejects_invalid_size_and_missing_landmarks():
    image = np.zeros((9, 9), np.uint8)
    boxes = make_box(1, 1, 5, 5)
    for invalid_boxes in (boxes, replace(boxes, landmarks=np.ones((1, 2, 2)))):
        with pytest.raises(DetectError, match="five landmarks"):
            crop_boxes(image, invalid_boxes, align=True)
    for size in (0, 10**6, 1.5, "8", (1, 2, 3)):
        with pytest.raises(DetectError, match=r"^size must be"):
            crop_boxes(image, boxes, size)
    assert crop_boxes(image, Boxes.from_columns(), 8, align=True) == []

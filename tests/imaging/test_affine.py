import numpy as np
import pytest

from detect_cli.imaging.affine import WarpedImage, make_rotation_matrix, sample_wobble_matrices


def test_wobble_matrices_depend_on_seed_factor_and_mode():
    matrices = sample_wobble_matrices(500, 0.1, "affine", seed=3)
    np.testing.assert_array_equal(sample_wobble_matrices(7, 0.1, "affine", seed=3), matrices[:7])
    assert not np.array_equal(sample_wobble_matrices(500, 0.1, "affine", seed=4), matrices)
    assert 0.049 < np.abs(matrices - np.eye(2)).max() <= 0.05
    np.testing.assert_array_equal(
        sample_wobble_matrices(500, 0.1, "scale", seed=3), matrices * np.eye(2)
    )


@pytest.mark.parametrize(
    "matrix",
    [
        *sample_wobble_matrices(4, 0.5, "affine", 0),
        make_rotation_matrix(30, True),
        make_rotation_matrix(0, True),
    ],
)
def test_warped_image_maps_centroid_back_and_contains_corners(matrix):
    padding = 5
    y, x = np.indices((70, 90)) + 0.5
    gaussian = np.exp(-((x - 61) ** 2 + (y - 22) ** 2) / 30)
    warp = WarpedImage((255 * gaussian).round().astype(np.uint8), matrix, padding)

    warped_y, warped_x = np.indices(warp.pixels.shape) + 0.5
    centroid = [np.average(axis, weights=warp.pixels) for axis in (warped_x, warped_y)]
    centers, _ = warp.unwarp_boxes(np.array([centroid]), np.ones((1, 2)))
    assert centers[0] == pytest.approx([61, 22], abs=0.05)

    corners = warp.warp_points(np.array([[0, 0], [90, 0], [0, 70], [90, 70]]))
    warped_size = np.array(warp.pixels.shape[::-1])
    assert (corners >= padding - 1e-6).all()
    assert (corners <= warped_size - padding + 1e-6).all()


def test_unwarp_boxes_inverts_scale_per_axis():
    warp = WarpedImage(np.zeros((3, 4), np.uint8), np.diag([2, 0.5]))
    _, sizes = warp.unwarp_boxes(np.zeros((1, 2)), np.array([[20.0, 20]]))
    assert sizes.tolist() == [[10, 40]]


def test_warped_image_flips_and_pads_exactly():
    image = np.arange(12, dtype=np.uint8).reshape(3, 4)
    warp = WarpedImage(image, make_rotation_matrix(0, horizontal_flip=True), padding=2)
    expected = np.pad(image[:, ::-1], 2, "edge")
    np.testing.assert_array_equal(warp.pixels, expected)


def test_rotation_matrix_flips_before_rotating_clockwise():
    right, down, up = [1, 0], [0, 1], [0, -1]
    assert make_rotation_matrix(90, horizontal_flip=False) @ right == pytest.approx(down)
    assert make_rotation_matrix(90, horizontal_flip=True) @ right == pytest.approx(up)

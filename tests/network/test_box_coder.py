import numpy as np
import pytest

from detect_cli.network.box_coder import BoxCoder

CENTERS = np.array([[100.0, 50.0]])
AXES = np.array([[[20.0, 0.0], [0.0, 20.0]]])
FLIPPED_AXES = AXES * [-1, 1]


def test_encode_boxes_matches_formula():
    deltas = BoxCoder(CENTERS, AXES).encode_boxes(np.array([[85.0, 35.0, 40.0, 10.0]]))
    assert deltas[0] == pytest.approx([0.25, -0.5, np.log(2), np.log(0.5)])


def test_decode_boxes_clips_deltas():
    xywh = BoxCoder(CENTERS, AXES).decode_boxes(np.array([[9.0, -9.0, 9.0, 0.0]]), max_delta=1)
    width = 20 * np.e
    assert xywh[0] == pytest.approx([120 - width / 2, 20, width, 20])


def test_flipped_roi_swaps_landmarks():
    coder = BoxCoder(CENTERS, FLIPPED_AXES, flip_indices=(1, 0))
    left_eye, right_eye = [90.0, 45.0], [105.0, 40.0]
    deltas = coder.encode_landmarks(np.array([[left_eye, right_eye]]))
    assert deltas[0] == pytest.approx([-0.25, -0.5, 0.5, -0.25])


@pytest.mark.parametrize("roi_count", [0, 50])
@pytest.mark.parametrize("flip_indices", [(), (1, 0, 2)])
def test_decode_inverts_encode(roi_count, flip_indices):
    rng = np.random.default_rng(0)
    centers = rng.uniform(0, 100, (roi_count, 2))
    scales = rng.uniform(10, 30, (roi_count, 1, 2)) * rng.choice([-1, 1], (roi_count, 1, 2))
    coder = BoxCoder(centers, np.eye(2) * scales, flip_indices)
    xywh = np.hstack([centers - 10, rng.uniform(10, 30, (roi_count, 2))])
    landmarks = rng.uniform(0, 100, (roi_count, len(flip_indices), 2))
    np.testing.assert_allclose(coder.decode_boxes(coder.encode_boxes(xywh)), xywh)
    np.testing.assert_allclose(coder.decode_landmarks(coder.encode_landmarks(landmarks)), landmarks)

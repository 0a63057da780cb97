import numpy as np
import pytest

from detect_cli.imaging.redaction import redact_boxes


@pytest.mark.parametrize("seed", range(20))
def test_redaction_is_independent_of_hidden_pixels_and_keeps_others(seed):
    rng = np.random.default_rng(seed)
    xywh = np.hstack([rng.uniform(-40, 130, (4, 2)), rng.uniform(1, 60, (4, 2))])
    rows, columns = np.indices((90, 120))
    is_hidden = np.zeros((90, 120), bool)
    for x, y, width, height in xywh:  # a pixel is hidden if the box or its margin touches it
        in_columns = (columns + 1 > x - 0.3 * width) & (columns < x + 1.3 * width)
        is_hidden |= in_columns & (rows + 1 > y - 0.3 * height) & (rows < y + 1.3 * height)
    first, other = rng.integers(0, 256, (2, 90, 120, 3), np.uint8)
    second = np.where(is_hidden[..., None], other, first)

    redacted = redact_boxes(first, xywh)
    assert np.array_equal(redacted, redact_boxes(second, xywh))
    assert np.array_equal(redacted[~is_hidden], first[~is_hidden])


def test_fill_continues_surrounding_color():
    pixels = np.full((200, 200, 3), (200, 40, 90), np.uint8)
    redacted = redact_boxes(pixels, np.array([[80.0, 80, 40, 40]]))
    assert np.abs(redacted.astype(int) - pixels).max() < 12


def test_box_over_whole_image_gives_gray():
    redacted = redact_boxes(np.zeros((30, 30, 3), np.uint8), np.array([[0.0, 0, 30, 30]]))
    assert np.abs(redacted.astype(int) - 128).max() <= 1

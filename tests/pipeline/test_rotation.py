import numpy as np
import pytest

from detect_cli import Detector, crop_boxes


@pytest.mark.parametrize("model", ["face", "face-classic"])
@pytest.mark.parametrize("quarter_turns", range(4))
def test_any_side_up_matches_upright_image(portrait, model, quarter_turns):
    image = np.asarray(portrait)[..., ::-1]
    rotated_image = np.rot90(image, quarter_turns)
    expected = Detector(model, max_size=90).detect(image)
    boxes = Detector(model, max_size=90, any_side_up=True).detect(rotated_image)
    assert boxes.turns.tolist() == [90 * quarter_turns]
    assert boxes.scores == pytest.approx(expected.scores)
    assert np.array_equal(crop_boxes(rotated_image, boxes), crop_boxes(image, expected))
    if expected.landmarks is not None:
        aligned = crop_boxes(rotated_image, boxes, align=True)
        expected_aligned = crop_boxes(image, expected, align=True)
        assert np.abs(np.subtract(aligned, expected_aligned, dtype=int)).mean() < 1


def test_any_side_up_gives_each_box_its_own_rotation(portrait):
    tile = np.asarray(portrait)[:256, :256, ::-1]
    image = np.hstack([np.rot90(tile, quarter_turns) for quarter_turns in range(4)])
    boxes = Detector(any_side_up=True).detect(image)
    assert boxes.turns[boxes.centers[:, 0].argsort()].tolist() == [0, 90, 180, 270]
    assert (np.diff(boxes.scores) <= 0).all()


def test_any_side_up_gives_empty_turns_without_boxes():
    assert Detector(any_side_up=True).detect(np.zeros((50, 80), np.uint8)).turns.tolist() == []

from pathlib import Path, PurePath

import cv2
import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.train import Photo, Recipe, train
from detect_cli.train.data.sample import SampleType
from tests.synthetic_images import draw_sign_image

PIXELS = np.zeros((20, 30), np.uint8)
BOX = [1, 2, 3, 4]


@pytest.mark.parametrize("path_type", [str, PurePath, Path])
def test_photo_accepts_any_path_type(tmp_path, path_type):
    path = tmp_path / "a.png"
    cv2.imwrite(str(path), PIXELS)
    photo = Photo(path_type(path), [BOX])
    assert photo.get_size() == (30, 20)
    assert photo.name == str(path)
    assert photo.compute_fingerprint() == Photo(path, np.array([BOX], float)).compute_fingerprint()


def test_photo_converts_lists_to_arrays():
    photo = Photo(PIXELS, [BOX], ignored=[BOX, BOX], landmarks=[[(1, 2), (3, 4)]])
    assert photo.xywh.tolist() == [BOX]
    assert photo.ignored.tolist() == [BOX, BOX]
    assert photo.landmarks.tolist() == [[[1, 2], [3, 4]]]
    assert Photo(PIXELS, BOX).xywh.tolist() == [BOX]


@pytest.mark.parametrize(
    ("arguments", "expected_type", "expected_boxes"),
    [
        ({}, SampleType.CROP, [[0, 0, 30, 20]]),
        ({"xywh": [BOX]}, SampleType.FULLY_LABELED, [BOX]),
        ({"xywh": []}, SampleType.FULLY_LABELED, []),
        ({"xywh": [BOX], "has_negatives": False}, SampleType.PARTIALLY_LABELED, [BOX]),
    ],
)
def test_photo_type_and_boxes_follow_arguments(arguments, expected_type, expected_boxes):
    photo = Photo(PIXELS, **arguments)
    assert photo.sample_type is expected_type
    assert photo.gt_boxes.tolist() == expected_boxes
    assert photo.object_count == len(expected_boxes)


def test_photo_with_empty_lists_is_background():
    photo = Photo(PIXELS, [], landmarks=[])
    assert photo.xywh.shape == (0, 4)
    assert photo.landmarks is None
    assert photo.is_background


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"image": 3}, "image must be a path or a NumPy array, got int"),
        ({"xywh": [[*BOX, 0.9]] * 4}, r"a.jpg: xywh must have shape \(N, 4\), got \(4, 5\)"),
        ({"xywh": [BOX, [1, 2]]}, "a.jpg: xywh must be an array of numbers"),
        ({"xywh": [[1, 2, 3, np.nan]]}, "a.jpg: xywh must be finite"),
        ({"landmarks": [[1, 2]]}, r"landmarks must have shape \(1, K, 2\), got \(1, 2\)"),
        ({"landmarks": [[[1, 2]]] * 2}, r"landmarks must have shape \(1, K, 2\), got \(2, 1, 2\)"),
    ],
)
def test_photo_rejects_invalid_arguments(arguments, message):
    with pytest.raises(DetectError, match=message):
        Photo(**{"image": "a.jpg", "xywh": [BOX]} | arguments)


def test_train_gives_same_cascade_for_strings_and_lists(tmp_path):
    rng = np.random.default_rng(0)
    from_builtins = []
    from_arrays = []
    for index in range(20):
        pixels, box = draw_sign_image(rng)
        path = str(tmp_path / f"{index}.png")
        cv2.imwrite(path, pixels)
        from_builtins.append(Photo(path, [box]))
        from_arrays.append(Photo(pixels, np.array([box], float)))
    recipe = Recipe(stage_sizes=(3,), copies=2, stage_negatives=200, pool=64)
    expected = train(from_arrays, recipe=recipe).cascade
    assert train(from_builtins, recipe=recipe).cascade.nodes.tobytes() == expected.nodes.tobytes()

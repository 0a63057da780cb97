import numpy as np

from detect_cli.postprocess.group_rectangles import group_rectangles


def test_group_rectangles_accepts_empty_input():
    boxes, counts, _ = group_rectangles(np.empty((0, 4)), group_threshold=0)
    assert boxes.shape == (0, 4)
    assert counts.shape == (0,)


def test_group_rectangles_links_similar_rectangles_transitively():
    isolated = [50, 0, 20, 20]
    chain = [[x, 0, 20, 20] for x in (8.2, 0, 4)]
    boxes, counts, labels = group_rectangles(np.array([isolated, *chain]), group_threshold=0)
    assert boxes.tolist() == [isolated, [4, 0, 20, 20]]
    assert counts.tolist() == [1, 3]
    assert labels.tolist() == [0, 1, 1, 1]


def test_group_rectangles_suppresses_nested_group_only_if_weaker():
    outer, inner = [0.0, 0, 100, 100], [30.0, 30, 20, 20]
    boxes, _, _ = group_rectangles(np.array([outer] * 5 + [inner] * 4), group_threshold=1)
    assert boxes.tolist() == [outer]
    boxes, _, _ = group_rectangles(np.array([outer] * 5 + [inner] * 5), group_threshold=1)
    assert boxes.tolist() == [outer, inner]


def test_group_rectangles_returns_one_box_per_object():
    origins = np.indices((20, 20)).reshape(2, -1).T * 50
    expected = np.hstack([origins, np.full_like(origins, 30)])
    shifts = np.array([[shift, -shift, 0, 0] for shift in range(-2, 3)] * 10)
    rectangles = (expected + shifts[:, None]).reshape(-1, 4)
    boxes, counts, _ = group_rectangles(rectangles, group_threshold=3)
    np.testing.assert_array_equal(boxes, expected)
    assert set(counts) == {50}

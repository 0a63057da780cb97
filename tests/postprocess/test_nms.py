import numpy as np
import pytest

from detect_cli.postprocess.nms import apply_nms, compute_keep_mask
from detect_cli.structures.box_ops import centers_to_xywh, compute_intersection


@pytest.mark.parametrize("metric", ["ios", "iou"])
@pytest.mark.parametrize("seed", range(8))
def test_keep_mask_matches_brute_force(seed, metric):
    rng = np.random.default_rng(seed)
    sizes = np.exp(rng.uniform(1, 5, (300, 1))) * rng.uniform(0.4, 2.5, (300, 2))
    xywh = centers_to_xywh(rng.uniform(-50, 900, (300, 2)), sizes)
    areas = sizes.prod(axis=1)
    threshold = 0.5 if metric == "ios" else 0.2
    expected = []
    for index, area in enumerate(areas):
        intersection = compute_intersection(xywh[index], xywh[expected])
        union = area + areas[expected] - intersection
        denominator = np.minimum(area, areas[expected]) if metric == "ios" else union
        if not (intersection > threshold * denominator).any():
            expected.append(index)
    assert len(expected) < len(xywh)
    assert np.flatnonzero(compute_keep_mask(xywh, threshold, metric)).tolist() == expected


def test_nms_keeps_nested_box_below_iou_threshold():
    nested, duplicate, best = [10, 10, 30, 30], [5, 0, 100, 100], [0, 0, 100, 100]
    xywh = np.array([nested, duplicate, best], dtype=float)
    keep = apply_nms(xywh, scores=np.array([0.1, 0.2, 0.3]), iou_threshold=0.4)
    assert keep.tolist() == [2, 0]

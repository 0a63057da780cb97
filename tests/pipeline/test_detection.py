from dataclasses import replace

import cv2
import numpy as np
import pytest

from detect_cli import DetectError, Detector
from detect_cli.pipeline.detection import DetectionPipeline
from detect_cli.pipeline.model_file import load_model
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.pipeline.scale_policy import ScalePolicy
from tests.synthetic_images import draw_car


@pytest.fixture(scope="module")
def gray(sample_path):
    return cv2.imread(str(sample_path), cv2.IMREAD_GRAYSCALE)[:300, 60:400]


def combine_models(*names, **settings):
    """Return one model with the first view of each bundled model in `names`."""
    views = tuple(load_model(name).views[0] for name in names)
    return replace(load_model(names[0]), views=views, **settings)


def replace_views(model, **settings):
    return replace(model, views=tuple(replace(view, **settings) for view in model.views))


def test_views_sharing_pyramid_match_separate_models(gray):
    names = "frontalface_alt", "smile", "lbp_frontalface", "lefteye_2splits"
    model = combine_models(*names)
    generators = DetectionPipeline(model, DetectorOptions()).generators
    assert [generator.view_indices.tolist() for generator in generators] == [[0, 1, 3], [2]]
    windows = Detector(model).windows(gray)
    for index, name in enumerate(names):
        expected = Detector(name).windows(gray)
        actual = windows[windows.views == index]
        assert len(expected) > 0
        assert actual.xywh.tolist() == expected.xywh.tolist()
        assert actual.beliefs.tolist() == expected.beliefs.tolist()
        assert np.isnan(actual.stage_sums[:, expected.stage_sums.shape[1] :]).all()


def test_size_limits_apply_to_each_view_sharing_pyramid(gray):
    model = combine_models("frontalface_alt", "smile")
    windows = Detector(model, min_size=50, max_size=80, threshold_multiplier=0.9).windows(gray)
    for view_index in (0, 1):
        widths = windows[windows.views == view_index].sizes[:, 0]
        assert (widths.min(), widths.max()) == pytest.approx((50, 77), rel=0.08)


@pytest.mark.parametrize("angle", [90, -90])
def test_view_rotated_by_right_angle_swaps_width_and_height(angle):
    model = load_model("car-side")
    rotated_image = np.rot90(draw_car(), angle // 90)
    boxes = Detector(replace_views(model, angle=angle), min_size=40).detect(rotated_image)
    expected = Detector(model).detect(draw_car()).sizes[0, ::-1]
    assert boxes.sizes[0] == pytest.approx(expected, rel=0.1)


def test_view_shifts_and_resizes_boxes_relative_to_window(gray):
    model = load_model("frontalface_alt")
    windows = Detector(model).windows(gray)
    shifted = Detector(replace_views(model, box_shift=(0.1, -0.2), box_size=(1, 1.5))).windows(gray)
    assert len(windows) > 0
    assert shifted.sizes == pytest.approx(windows.sizes * (1, 1.5))
    assert shifted.centers == pytest.approx(windows.centers + windows.sizes * (0.1, -0.2))


def test_large_image_is_scanned_at_two_megapixels_unless_size_is_given():
    def make_policy(**options):
        return ScalePolicy(load_model("frontalface_alt"), DetectorOptions(**options))  # 20 pixels

    assert make_policy().get_min_scales(4000, 2000) == pytest.approx([2])
    assert make_policy().get_downscale_factor(4000, 2000) == pytest.approx(2)
    assert make_policy(min_size=20).get_downscale_factor(4000, 2000) == 1
    assert make_policy(max_size=50).get_min_scales(4000, 2000) == pytest.approx([1.25])


def test_max_growth_limits_minimum_size():
    policy = ScalePolicy(combine_models("frontalface_alt", max_growth=1.5), DetectorOptions())
    assert policy.get_min_scales(8000, 4000) == pytest.approx([1.5])


@pytest.mark.parametrize(("side_length", "expected"), [(100, 1), (400, 2), (1000, 3)])
def test_min_share_lowers_minimum_size_without_upscaling(side_length, expected):
    model = combine_models("frontalface_alt", min_size=60, min_share=0.1)  # 20 pixels wide
    policy = ScalePolicy(model, DetectorOptions())
    assert policy.get_min_scales(side_length, side_length) == pytest.approx([expected])


def test_min_size_above_max_size_is_rejected():
    with pytest.raises(DetectError, match=r"min_size must be at most max_size \(30\), got 31"):
        DetectorOptions(min_size=31, max_size=30)


@pytest.mark.parametrize("thread_count", [1, 2])
def test_too_many_windows_are_rejected(thread_count):
    noise = np.random.default_rng(0).integers(0, 256, (1200, 1600), np.uint8)
    with pytest.raises(DetectError, match="too many windows"):
        Detector("frontalface_alt", threshold_multiplier=0, threads=thread_count).detect(noise)


def test_window_limit_counts_all_passes(gray):
    pipeline = DetectionPipeline(load_model("frontalface_alt"), DetectorOptions(wobble=5))
    stage_sum_count = pipeline.detect_windows(pipeline.preprocess_image(gray)).stage_sums.size
    with pytest.raises(DetectError, match="too many windows"):
        pipeline.detect_windows(pipeline.preprocess_image(gray, stage_sum_count // 2))


def test_warp_of_elongated_image_is_rejected():
    model = replace_views(load_model("eye"), angle=45)
    with pytest.raises(DetectError, match="too long and thin"):
        Detector(model).detect(np.zeros((30, 30_000), np.uint8))


def test_image_smaller_than_window_is_not_warped(monkeypatch):
    monkeypatch.delattr(cv2, "warpAffine")
    detector = Detector("eye", wobble=500, rescan="full")
    assert len(detector.detect(np.zeros((1, 30_000), np.uint8))) == 0


def test_proposals_start_with_highest_margin(gray):
    pipeline = DetectionPipeline(load_model("frontalface_alt"), DetectorOptions())
    windows = pipeline.detect_windows(pipeline.preprocess_image(gray))
    proposals = pipeline.generate_proposals(pipeline.preprocess_image(gray))
    assert len(proposals) < len(windows)
    assert proposals.margins[0] == windows.margins.max()

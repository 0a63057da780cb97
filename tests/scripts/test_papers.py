import pytest

from detect_cli import Detector
from scripts.papers import ehlers


def test_apply_threshold_multiplier_equals_rescanning(sample_path):
    detector = Detector("frontalface_alt")
    windows = detector.windows(sample_path)
    cascade = detector.model.views[0].cascade
    scans = ehlers.apply_threshold_multiplier({"image": (windows, None)}, cascade, 1.01)
    filtered, _ = scans["image"]
    expected = Detector("frontalface_alt", threshold_multiplier=1.01).windows(sample_path)
    assert 0 < len(filtered) < len(windows)
    assert filtered.xywh == pytest.approx(expected.xywh)
    assert filtered.beliefs == pytest.approx(expected.beliefs)

from dataclasses import replace

import pytest

from detect_cli import Detector
from detect_cli.pipeline.model_file import load_model
from scripts.models import bundling


def test_scale_box_height_keeps_center_and_landmarks(sample_path):
    model = load_model("face")
    original = Detector(model).detect(sample_path)[0]
    scaled = Detector(bundling.scale_box_height(model, 1.3)).detect(sample_path)[0]
    assert scaled.sizes == pytest.approx(original.sizes * (1, 1.3), rel=0.03)
    assert scaled.centers == pytest.approx(original.centers, abs=2)
    assert scaled.landmarks == pytest.approx(original.landmarks, abs=2)


def test_configure_search_converts_area_to_width_and_keeps_scoring_settings():
    model = load_model("car")
    model = replace(model, covered_weight=0.7, networks=(replace(model.networks[0], trust=5.0),))
    configured = bundling.configure_search(model, 22, threshold_offset=0, logit_threshold=-3)
    assert [view.min_size for view in configured.views] == [view.min_size for view in model.views]
    assert bundling.get_network(configured).logit_threshold == -3
    assert (configured.covered_weight, configured.networks[0].trust) == (0.7, 5.0)


def test_bundle_model_writes_equivalent_model(sample_path, tmp_path, monkeypatch):
    monkeypatch.setattr(bundling, "BUNDLED_DIRECTORY", tmp_path)
    bundling.bundle_model(load_model("face"), "copy", "copy-network.npz", "credit")
    expected = Detector("face").detect(sample_path)
    assert len(expected) > 0
    assert list(Detector(tmp_path / "copy.toml").detect(sample_path)) == list(expected)

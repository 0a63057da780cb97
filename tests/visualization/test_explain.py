"""The explanation figure shows what the detector computed."""

import shutil

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from detect_cli import Detector
from detect_cli.cli import main
from detect_cli.pipeline.model_file import load_model
from detect_cli.visualization.explain import draw_explanation


def invoke_explain(*arguments):
    return CliRunner().invoke(main, ["explain", *map(str, arguments)], catch_exceptions=False)


def test_panels_show_detector_results(sample_path):
    detector = Detector("frontalface_alt")
    windows, xywh = detector.windows(sample_path), detector.detect(sample_path).xywh
    top_row, bottom_row = draw_explanation(detector, sample_path).subfigs
    outlines, density, boxes = top_row.axes

    assert sorted(windows.beliefs) == outlines.collections[0].get_array().tolist()
    kept = [outline.get_extents().bounds for outline in boxes.collections[-1].get_paths()]
    assert np.array(kept) == pytest.approx(xywh)
    box = xywh[0]
    heatmap = density.images[-1]
    row, column = np.unravel_index(heatmap.get_array().argmax(), heatmap.get_array().shape)
    cell = heatmap.get_extent()[1] / heatmap.get_array().shape[1]
    assert (column * cell, row * cell) == pytest.approx(box[:2] + box[2:] / 2, abs=box[2] / 10)
    heights = [[bar.get_height() for bar in bars] for bars in bottom_row.axes[1].containers]
    masses = detector.stage_masses(windows[windows.beliefs.argmax()])
    assert np.transpose(heights) == pytest.approx(masses[:, :2])


@pytest.mark.parametrize("network_count", [0, 1, 2])
def test_figure_shows_masses_and_logit_of_every_network(sample_path, network_count):
    model = load_model("face")
    config = model.networks[0]
    detector = Detector(model.attach_networks([config.network] * network_count))
    windows = detector.windows(sample_path)
    best = windows[[windows.beliefs.argmax()]]
    masses = detector.stage_masses(best)
    _, *panels = draw_explanation(detector, sample_path).subfigs[1].axes

    assert len(panels) == 1 + network_count
    heights = [[[bar.get_height() for bar in bars] for bars in axes.containers] for axes in panels]
    assert pytest.approx(masses[:, :2]) == np.hstack(heights).T
    for index, axes in enumerate(panels[1:]):
        logit = best.stage_sums[0, len(masses) - network_count + index]
        assert axes.get_xlabel() == f"stage sum (logit) {logit:.2f}"
        object_mass, background_mass = np.ravel(heights[1 + index])
        expected_margin = 1 / (1 + np.exp(detector.model.networks[index].half_margin_logit - logit))
        assert object_mass / (object_mass + background_mass) == pytest.approx(
            expected_margin, abs=1e-3
        )


@pytest.mark.parametrize("size", [(1, 1), (900, 30)])
def test_figure_reports_absence_of_windows(tmp_path, size):
    Image.new("L", size).save(tmp_path / "$_^$.png")
    result = invoke_explain(
        tmp_path / "$_^$.png", "-o", tmp_path / "why.svg", "-m", "frontalface_alt"
    )
    assert result.exit_code == 0
    assert "No window passed every stage." in (tmp_path / "why.svg").read_text()


@pytest.mark.parametrize(
    ("output", "message"), [("a.jpg", "overwrite the input"), ("why.txt", "extension must be")]
)
def test_invalid_output_leaves_directory_unchanged(tmp_path, sample_path, output, message):
    shutil.copy(sample_path, tmp_path / "a.jpg")
    result = invoke_explain(tmp_path / "a.jpg", "-o", tmp_path / output)
    assert result.exit_code == 2
    assert message in result.stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [sample_path.read_bytes()]

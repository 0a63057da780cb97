import json
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from detect_cli import CascadeClassifier, DetectError, Detector
from detect_cli.cascade import Cascade, read_cascade
from detect_cli.cascade.scan import Scanner
from detect_cli.cli import main
from detect_cli.structures.box_ops import compute_pairwise_iou
from detect_cli.train import Photo, Recipe, train
from detect_cli.train.cascade import trainer
from detect_cli.train.cascade.boosting import StageSamples, boost_stage
from detect_cli.train.cascade.splits import TreeLevel, find_best_splits
from detect_cli.train.data.loading import load_training_set
from tests.synthetic_images import draw_clutter, draw_sign_image

FAST_RECIPE = Recipe(stages=5, copies=4, stage_negatives=600, pool=512, max_stage_size=20)


def assert_detects_unseen_signs(model):
    detector = Detector(model)
    rng = np.random.default_rng(99)
    true_positives = 0
    detection_count = 0
    for _ in range(20):
        pixels, gt_box = draw_sign_image(rng)
        detections = detector.detect(pixels)
        true_positives += (compute_pairwise_iou(detections.xywh, np.array([gt_box])) > 0.6).any()
        detection_count += len(detections)
    assert true_positives >= 18
    assert detection_count - true_positives <= 2


def invoke_train(*arguments):
    return CliRunner().invoke(main, ["train", *map(str, arguments)])


def test_command_trains_with_defaults_until_negatives_run_out(data, tmp_path):
    output = tmp_path / "new" / "sign.xml"
    result = invoke_train(
        "--positives", data / "crops", "--negatives", data / "empty", "-o", output
    )
    assert result.exit_code == 0, result.output
    assert "stage 1 of" in result.stderr
    assert "ran out of negatives" in result.stderr
    assert sorted(path.name for path in output.parent.iterdir()) == ["sign.toml", "sign.xml"]
    cascade = read_cascade(output)
    assert cascade.width == pytest.approx(2 * cascade.height, abs=1)
    assert_detects_unseen_signs(output)


@pytest.mark.parametrize(
    "overrides",
    [
        {"features": "lbp"},
        {"depth": 2},
        {"boosting": "discrete"},
        {"features": "channels", "depth": 2},
    ],
)
def test_train_needs_only_labeled_images(data, tmp_path, overrides):
    result = train(data / "coco.json", recipe=replace(FAST_RECIPE, **overrides))
    assert_detects_unseen_signs(result.save(tmp_path / "sign.npz"))


@pytest.mark.parametrize("overrides", [{}, {"features": "lbp"}, {"depth": 3}])
def test_trained_cascade_gives_same_windows_in_opencv_4(opencv4, data, tmp_path, overrides):
    path = tmp_path / "sign.xml"
    train(data / "crops", data / "empty", replace(FAST_RECIPE, stages=2, **overrides)).save(path)
    pixels, _ = draw_sign_image(np.random.default_rng(5))

    def detect_windows(classifier_type):
        return sorted(map(tuple, classifier_type(str(path)).detectMultiScale(pixels, 1.1, 0)))

    expected = detect_windows(opencv4.CascadeClassifier)
    assert expected
    assert detect_windows(CascadeClassifier) == expected


def test_documented_cascade_example_trains(data, tmp_path, monkeypatch):
    markdown = (Path(__file__).parents[2] / "docs" / "training.md").read_text("utf-8")
    first_example = markdown.split("```python")[1].split("```")[0]
    monkeypatch.chdir(tmp_path)
    shutil.copytree(data / "crops", "cars")
    shutil.copytree(data / "empty", "streets")
    # With six validation objects, the suggested min_score, and so the recall, varies by seed.
    exec(first_example.replace("seed=1", "seed=0"), {})
    assert_detects_unseen_signs("my-cars.xml")


@pytest.mark.parametrize("label_file", ["info.dat", "fddb.txt"])
def test_label_format_gives_same_samples_as_coco(data, label_file):
    def load_labels(name):
        return [
            (sample.image, sample.xywh.tolist())
            for sample in load_training_set(data / name).samples
        ]

    expected = load_labels("coco.json")
    assert len(expected) == 60
    assert load_labels(label_file) == expected


def test_interrupted_training_resumes_to_same_cascade(data, tmp_path, monkeypatch, caplog):
    sources = data / "crops", data / "empty"
    recipe = replace(FAST_RECIPE, stage_sizes=(1, 1, 3))
    checkpoint_path = tmp_path / "checkpoint"
    expected = train(*sources, recipe, jobs=1).cascade
    assert expected.stage_sizes.tolist() == [1, 1, 3]

    def interrupt_third_stage(samples, stage_index, *arguments):
        if stage_index == 2:
            raise KeyboardInterrupt
        return boost_stage(samples, stage_index, *arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "boost_stage", interrupt_third_stage)
        train(*sources, recipe, checkpoint_path=checkpoint_path)
    with caplog.at_level(logging.INFO, "detect_cli"):
        resumed = train(*sources, recipe, checkpoint_path=checkpoint_path, jobs=3).cascade
    assert "resuming after stage 2" in caplog.text
    assert resumed.nodes.tobytes() == expected.nodes.tobytes()

    reseeded = train(*sources, replace(recipe, seed=1), checkpoint_path=checkpoint_path).cascade
    assert reseeded.nodes[:1].tobytes() != expected.nodes[:1].tobytes()


def test_checkpoint_resumes_only_with_identical_negatives(data, tmp_path, caplog):
    recipe = replace(FAST_RECIPE, stages=1)
    did_resume = []
    for seed in (1, 2, 2):
        negatives = [Photo(draw_clutter(np.random.default_rng(seed)), [])] * 9
        caplog.clear()
        with caplog.at_level(logging.INFO, "detect_cli"):
            train(data / "crops", negatives, recipe, checkpoint_path=tmp_path / "checkpoint")
        did_resume.append("resuming" in caplog.text)
    assert did_resume == [False, False, True]


def test_retraining_replaces_model_file_unless_edited(data, tmp_path):
    def read_files():
        return {path: path.read_bytes() for path in tmp_path.iterdir()}

    arguments = "--positives", data / "coco.json", "--stages", 1, "-o", tmp_path / "sign.xml"
    assert invoke_train(*arguments).exit_code == 0
    assert invoke_train(*arguments, "--seed", 1).exit_code == 0
    model_path = tmp_path / "sign.toml"
    model_path.write_text(model_path.read_text().replace("wobble = 2", "wobble = 3"))
    expected = read_files()
    result = invoke_train(*arguments)
    assert result.exit_code == 2
    assert "sign.toml" in result.stderr
    assert "modified" in result.stderr
    assert "stage 1" not in result.stderr
    assert read_files() == expected


@pytest.mark.parametrize("features", ["haar", "lbp", "channels"])
def test_boosted_stage_sums_match_scan(features):
    rng = np.random.default_rng(0)
    width, height = 24, 20
    patch_count = 300
    patches = np.array([draw_clutter(rng)[:height, :width] for _ in range(patch_count)])
    is_positive = np.arange(patch_count) < patch_count // 2
    samples = StageSamples(
        patches,
        initial_sums=np.zeros(patch_count, np.float32),
        importance_weights=np.ones(patch_count, np.float32),
        is_positive=is_positive,
        is_train=np.ones(patch_count, bool),
        calibration_indices=np.flatnonzero(is_positive),
    )
    recipe = Recipe(features=features, depth=2, stage_sizes=(6,), pool=256)
    with ThreadPoolExecutor(1) as executor:
        stage = boost_stage(samples, 0, recipe, executor)

    nodes = np.concatenate(stage.trees)
    tree_starts = np.arange(0, len(nodes) + 1, 3)
    stage_starts = np.array([0, 6])
    cascade = Cascade(features, width, height, nodes, tree_starts, stage_starts, np.float32([-99]))
    stacked_patches = patches.reshape(-1, width)
    result = Scanner(cascade).scan(stacked_patches, [1], min_std=0.1)
    scan_sums = result.stage_sums[result.y % height == 0, 0]
    assert np.isclose(scan_sums, stage.sums, atol=1e-4).mean() > 0.98
    assert stage.sums[is_positive].mean() > stage.sums[~is_positive].mean() + 0.3


def test_best_split_matches_worked_example():
    # Two negatives, then three positives. Feature 1 separates all but the last positive.
    block = np.uint8([[0, 0], [3, 1], [0, 2], [3, 3], [0, 0]])
    weights = np.float32([0.25, 0.25, 0.2, 0.2, 0.1])
    offsets = np.array([0, 2, 5])
    level = TreeLevel(np.arange(5), weights, offsets, is_discrete=False, is_categorical=False)
    best_splits = np.empty((1, 2))
    left_masks = np.empty((1, 4), np.uint8)
    find_best_splits(block, level, np.empty((2, 2, 4), np.float32), best_splits, left_masks)
    expected_gain = 0.4**2 / 0.6 + 0.4**2 / 0.4
    assert best_splits[0] == pytest.approx([expected_gain, 1], abs=1e-3)
    assert left_masks.tolist() == [[1, 1, 0, 0]]


def test_command_rejects_invalid_input_before_training(data, tmp_path):
    def get_error(positives, *options, output="out.xml"):
        result = invoke_train("--positives", positives, *options, "-o", tmp_path / output)
        assert result.exit_code == 2
        assert "stage 1" not in result.stderr
        assert not (tmp_path / output).exists()
        return result.stderr

    crops = data / "crops"
    negatives = "--negatives", data / "empty"
    directory = tmp_path / "invalid"
    directory.mkdir()
    assert "contains no images" in get_error(directory, *negatives)
    shutil.copy(crops / "1.png", directory)
    assert "positives must be at least 20, got 1" in get_error(directory, *negatives)
    (directory / "cut.png").write_bytes((crops / "1.png").read_bytes()[:200])
    assert "cut.png: truncated or corrupt" in get_error(directory, *negatives)
    assert "cut.png: truncated or corrupt" in get_error(crops, "--negatives", directory)
    assert "needs negative images" in get_error(crops)
    assert "--labels" in get_error(data, *negatives)
    assert "found no image 'photos/0.png'" in get_error(directory, "--labels", data / "info.dat")
    assert "need .npz" in get_error(crops, "--features", "channels")
    assert "multiples of 2 for channel features, got 21x20" in get_error(
        crops, *negatives, "--window", "21x20", output="out.npz"
    )
    (tmp_path / "pyproject.toml").write_text("[project]")
    assert "pyproject.toml" in get_error(crops, *negatives, output="pyproject.xml")


def test_directory_with_multiclass_labels_is_not_read_as_crops(data, tmp_path):
    coco = json.loads((data / "coco.json").read_text())
    coco["annotations"][0]["category_id"] = 2
    (tmp_path / "coco.json").write_text(json.dumps(coco))
    shutil.copytree(data / "photos", tmp_path / "photos")
    with pytest.raises(DetectError, match="--labels"):
        load_training_set(tmp_path)


def test_recipe_error_names_invalid_field():
    with pytest.raises(DetectError, match="hit_rate must be in"):
        Recipe(hit_rate=99)

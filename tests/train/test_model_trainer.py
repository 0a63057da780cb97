import logging
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from detect_cli import DetectError, Detector
from detect_cli.network.model import serialize_network
from detect_cli.pipeline.model_file import load_model
from detect_cli.train import ModelRecipe, Photo, train_model
from detect_cli.train.data.holdout import split_samples
from detect_cli.train.model_files import lock_model
from tests.synthetic_images import draw_sign_image
from tests.train.test_train import assert_detects_unseen_signs, invoke_train

pytest.importorskip("optax")

from detect_cli.train.network import loop, schedule
from detect_cli.train.network.image_cache import ImageCache
from detect_cli.train.network.initialization import create_network

TINY_LAYERS = (4, 16, 4, 0), (3, 16, 1, 1), (4, 32, 1, 0)


@pytest.fixture(scope="module")
def signs(data, tmp_path_factory):
    output = tmp_path_factory.mktemp("model") / "sign.toml"
    result = invoke_train("--positives", data / "coco.json", "--effort", 0.1, "-o", output)
    assert result.exit_code == 0, result.output
    return output, result.stderr


def test_command_trains_with_defaults_and_reports_metrics(signs):
    output, messages = signs
    names = [
        "sign-1.npz",
        "sign-mistakes.jpg",
        "sign-network-1.npz",
        "sign-network.npz",
        "sign.toml",
    ]
    assert sorted(path.name for path in output.parent.iterdir()) == names
    assert "network 2: round 1 of" in messages and "6 objects in 6 images" in messages
    assert "AP 1.00" in messages and "try it" in messages
    assert Image.open(output.with_name(names[1])).width > 1000
    assert_detects_unseen_signs(output)
    model = load_model(output)
    assert model.object == "sign" and 0.25 <= model.min_score <= 0.5
    assert model.views[0].min_size == pytest.approx(48, abs=1)


def test_grayscale_training_gives_color_invariant_network(signs):
    gray = draw_sign_image(np.random.default_rng(7))[0] // 2 + 60
    tinted = (gray[..., None] + np.array([-21, -12, 32])).astype(np.uint8)  # as bright
    expected, actual = (Detector(signs[0]).detect(image) for image in (gray, tinted))
    assert len(expected) and actual.beliefs == pytest.approx(expected.beliefs, rel=0.02)


def test_trained_model_owns_only_its_unmodified_files(signs):
    def list_owned_parts(output):
        with lock_model(output) as writer:
            verified, unverified = writer.check_ownership()
        return verified + unverified

    shutil.copytree(signs[0].parent, "copy")
    model = Path("copy/sign.toml")
    assert {path.name for path in list_owned_parts(model)} == {
        "sign-1.npz",
        "sign-network-1.npz",
        "sign-network.npz",
    }
    Path("copy/sign-2.npz").touch()
    with pytest.raises(DetectError, match=r"sign-2.npz"):
        list_owned_parts(model)
    for output in ("copy/sign.xml", model):
        with pytest.raises(DetectError, match=r"sign.toml"):
            list_owned_parts(Path(output))
        model.write_text(model.read_text() + "# mine\n")


def test_documented_model_example_trains_from_crops(data):
    markdown = (Path(__file__).parents[2] / "docs" / "training.md").read_text("utf-8")
    shutil.copytree(data / "crops", "crops")
    shutil.copytree(data / "empty", "streets")
    exec(markdown.split("```python")[2].split("```")[0].replace("effort=2", "effort=0.05"), {})
    assert_detects_unseen_signs("my-cars.toml")


def make_landmark_samples(count):
    """Return `count` samples whose landmarks are the two dots of the sign."""
    rng, samples = np.random.default_rng(0), []
    for image, box in (draw_sign_image(rng) for _ in range(count)):
        dots = np.array([[[18.5, 15.5], [42.5, 15.5]]]) + box[:2]
        samples.append(Photo(image, np.array([box], float), landmarks=dots))
    return samples


def test_interrupted_training_with_small_cache_resumes_to_same_network(
    tmp_path, monkeypatch, caplog
):
    samples, recipe = make_landmark_samples(40), ModelRecipe(effort=0.35, min_size=45)
    samples.append(Photo(samples[0].image // 9, np.array([[5.0, 5, 0, 0]])))  # a degenerate box
    monkeypatch.setattr(schedule, "MAX_ROUND_STEP_COUNT", 50)
    monkeypatch.setattr(loop, "ImageCache", lambda _, *rest: ImageCache(100_000, *rest))
    settings = {
        "recipe": recipe,
        "start": create_network(TINY_LAYERS, 16, (1, 0)),
        "checkpoint_directory": tmp_path,
    }
    save_arrays = loop.checkpoint.save_arrays

    def interrupt_after_third_round(path, fingerprint, arrays):
        save_arrays(path, fingerprint, arrays)
        if arrays.get("counters", [0])[0] == 3:
            assert arrays["counters"][1] > 0  # the cache was reloaded
            raise KeyboardInterrupt

    uninterrupted = train_model(samples, **settings | {"checkpoint_directory": None}, jobs=1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop.checkpoint, "save_arrays", interrupt_after_third_round)
        train_model(samples, **settings)
    caplog.clear()
    with caplog.at_level(logging.INFO, "detect_cli"):
        resumed = train_model(samples, **settings, jobs=3)
    assert "resuming after round 3" in caplog.text and "round 1 of" not in caplog.text
    assert serialize_network(resumed.model.networks[0].network) == serialize_network(
        uninterrupted.model.networks[0].network
    )

    assert [view.min_size for view in resumed.model.views] == [45]

    unseen = make_landmark_samples(41)[-1]
    detections = Detector(resumed.model, min_score=0).detect(unseen.image)
    assert np.abs(detections.landmarks[0] - unseen.landmarks[0]).max() < 6


def test_split_is_disjoint_and_stratified():
    samples = make_landmark_samples(30) + [
        replace(sample, xywh=np.empty((0, 4))) for sample in make_landmark_samples(11)
    ]
    train_samples, validation_samples = split_samples(samples, 0)
    assert {*train_samples, *validation_samples} == set(samples) and len(train_samples) == 36
    assert [len(sample.xywh) for sample in validation_samples] == [1, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("crops", "needs --negatives"),
        ("coco.json --depth 3", "--depth requires -o NAME.xml"),
        ("coco.json --effort 0", "effort must be"),
    ],
)
def test_command_rejects_invalid_options_before_training(data, arguments, message):
    first, *rest = arguments.split()
    result = invoke_train("--positives", data / first, *rest, "-o", "a.toml")
    assert result.exit_code == 2 and message in result.stderr and not list(Path().iterdir())


def test_missing_extra_error_gives_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "jax", None)
    result = invoke_train("--positives", ".", "-o", "a.toml")
    assert result.exit_code == 2 and "pip install '.[train]'" in result.stderr

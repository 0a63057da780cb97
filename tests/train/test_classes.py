import json
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from detect_cli import DetectError, Detector
from detect_cli.pipeline.model_file import load_model
from detect_cli.train import ModelRecipe, Photo, fusion, report, train_model
from detect_cli.train.data.holdout import split_samples
from detect_cli.train.data.loading import load_training_set
from detect_cli.train.network.flips import count_confusions, find_flip_invariant_classes
from detect_cli.train.network.initialization import create_network
from detect_cli.train.validation import ValidationResult, collect_windows
from tests.synthetic_images import draw_clutter
from tests.train.test_train import invoke_train

CLASSES = "left", "right", "plain"
LAYERS = (4, 16, 4, 0), (3, 16, 1, 1), (4, 32, 1, 0)
BLANK_IMAGE = np.zeros((9, 9), np.uint8)


def draw_marked_sign(rng, class_id):
    """Return an image and the box of a sign, which has a mark on its left, its right, or none."""
    image = draw_clutter(rng)
    x, y = rng.integers(5, np.array(image.shape[::-1]) - 50).tolist()
    image[y : y + 44, x : x + 44] = 0
    image[y + 4 : y + 40, x + 4 : x + 40] = 255
    if class_id < 2:
        left = x + (8, 24)[class_id]
        image[y + 12 : y + 32, left : left + 12] = 0
    return image, [x, y, 44, 44]


@pytest.fixture(scope="module")
def label_path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("classes")
    rng = np.random.default_rng(0)
    categories = [{"id": index, "name": name} for index, name in enumerate([*CLASSES, "unused"])]
    coco = {"images": [], "annotations": [], "categories": categories}
    for index in range(90):
        image, box = draw_marked_sign(rng, index % 3)
        cv2.imwrite(str(directory / f"{index}.png"), image)
        coco["images"].append({"id": index, "file_name": f"{index}.png"})
        coco["annotations"].append({"image_id": index, "category_id": index % 3, "bbox": box})
    (directory / "coco.json").write_text(json.dumps(coco))
    return directory / "coco.json"


@pytest.fixture(scope="module")
def result(label_path):
    pytest.importorskip("optax")
    networks = [create_network(LAYERS, 16, seed=seed) for seed in (0, 1)]
    return train_model(label_path, recipe=ModelRecipe(effort=0.4, rate=0.01), start=networks)


def test_saved_model_separates_mirrored_classes_by_default(result, tmp_path):
    model = load_model(result.save(tmp_path / "signs.toml"))
    assert model.classes == CLASSES
    assert [config.network.class_count for config in model.networks] == [0, 3]
    assert not model.networks[-1].network.symmetric

    detector = Detector(model)
    rng = np.random.default_rng(1)
    expected = [[name] for name in CLASSES * 5]
    images = [draw_marked_sign(rng, index % 3)[0] for index in range(15)]
    assert [detector.detect(image).class_names for image in images] == expected


def test_report_gives_ap_of_each_class(result):
    lines = report.format_metrics(result.trial).splitlines()
    assert [line.split()[:3] for line in lines[1:4]] == [[name, "AP", "1.00"] for name in CLASSES]


def test_box_of_another_class_is_false_positive_and_false_negative(result):
    image, box = draw_marked_sign(np.random.default_rng(2), class_id=0)
    with ThreadPoolExecutor(1) as executor:
        sample = Photo(image, [box], class_ids=[1])
        mislabeled = ValidationResult.from_model(result.model, [sample], executor)
    assert [error.class_id for error in mislabeled.list_false_positives()] == [0]
    assert [error.class_id for error in mislabeled.list_false_negatives()] == [1]


def test_fit_trusts_selects_highest_ap_and_breaks_ties_by_order(result, monkeypatch):
    def fit_trust(aps_by_trust):
        def get_ap(validation_result):
            return aps_by_trust.get(validation_result.model.networks[0].trust, 0.5)

        monkeypatch.setattr(ValidationResult, "coco_average_precision", property(get_ap))
        with ThreadPoolExecutor(1) as executor:
            samples = result.trial.samples[:1]
            windows = collect_windows(result.model, samples, executor)
            fitted = fusion.fit_trusts(result.model, samples, windows, executor)
        return [config.trust for config in fitted.model.networks]

    assert fit_trust({9.9: 0.6}) == [9.9, 99]
    assert fit_trust({}) == [pytest.approx(99 * fusion.RELATIVE_TRUSTS[0]), 99]


@pytest.mark.parametrize(
    ("selection", "expected_classes", "expected_counts"),
    [
        ({}, CLASSES, [30, 30, 30]),
        ({"classes": ["plain", "unused", "left"]}, ("plain", "left"), [30, 30]),
        ({"categories": ["left", "right"]}, ("left or right",), [60]),
    ],
)
def test_training_set_selects_classes(label_path, selection, expected_classes, expected_counts):
    training_set = load_training_set(label_path, **selection)
    class_ids = np.concatenate([sample.gt_class_ids for sample in training_set.samples])
    assert training_set.classes == expected_classes
    assert np.bincount(class_ids).tolist() == expected_counts


def test_photo_class_ids_index_given_names():
    samples = [Photo(BLANK_IMAGE, [[0, 0, 4, 4]], class_ids=[class_id]) for class_id in (2, 0)]
    training_set = load_training_set(samples, classes=CLASSES)
    assert training_set.classes == ("left", "plain")
    assert [sample.gt_class_ids.tolist() for sample in training_set.samples] == [[1], [0]]
    with pytest.raises(DetectError, match="each class id up to 2"):
        load_training_set(samples, classes=CLASSES[:2])


@pytest.mark.parametrize("class_ids", [[-1], [0.5], [0, 1], ["cat"]])
def test_photo_rejects_invalid_class_ids(class_ids):
    with pytest.raises(DetectError, match="class_ids must"):
        Photo(BLANK_IMAGE, [[0, 0, 4, 4]], class_ids=class_ids)


def test_standalone_cascade_rejects_several_classes(label_path):
    outcome = invoke_train("--positives", label_path, "-o", "a.xml")
    assert outcome.exit_code == 2
    assert "one class, got left, right, plain; select one with --class" in outcome.stderr


@pytest.mark.parametrize("seed", range(20))
def test_split_keeps_every_class_in_training(seed):
    class_ids = [0] * 16 + [1, 2, 3, 4]
    samples = [Photo(BLANK_IMAGE, [[0, 0, 4, 4]], class_ids=[class_id]) for class_id in class_ids]
    train_samples, validation_samples = split_samples(samples, seed)
    assert {sample.class_ids[0] for sample in train_samples} == set(class_ids)
    assert len(validation_samples) == 2


def test_confusions_skip_uncounted_crops():
    class_logits = np.array([[0.0, 1], [0, 1], [0, 1], [1, 0]])
    assert count_confusions(np.array([0, 0, -1, 1]), class_logits).tolist() == [[0, 2], [1, 0]]


def test_flip_invariance_needs_enough_recognized_crops_and_no_partner():
    confusions = np.array(
        [
            [50, 0, 0, 0, 0],  # recognized, but the flipped crops of class 1 look like it
            [30, 20, 0, 0, 0],
            [0, 0, 45, 5, 0],
            [10, 10, 10, 10, 10],  # not learned yet
            [0, 0, 0, 0, 3],  # too few crops
        ]
    )
    assert find_flip_invariant_classes(confusions).tolist() == [False, False, True, False, False]

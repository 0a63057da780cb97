"""Several models in one detector, and models with several classes."""

import cv2
import numpy as np
import pytest

from detect_cli import DetectError, Detector
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.pipeline.model_file import load_model
from tests.network.constant_networks import (
    make_constant_network,
    make_network_model,
    save_network_model,
)


@pytest.fixture(scope="module")
def image(sample_path):
    """A street with cars, and one face."""
    street = cv2.imread(str(sample_path.with_name("street.jpg")))
    street[:200, :200] = cv2.imread(str(sample_path))[20:220, 130:330]
    return street


def make_animal_model(class_logits):
    network = make_constant_network(logit=-50, class_logits=class_logits)
    return make_network_model(network, classes=("cat", "dog", "fox"), min_score=0)


@pytest.mark.parametrize("options", [{}, {"any_side_up": True, "min_size": 60}])
@pytest.mark.parametrize("names", [("face", "car"), ("car", "face-classic", "eye")])
def test_each_model_gives_same_boxes_as_alone(image, names, options):
    detector = Detector(names, **options)
    boxes = detector.detect(image)
    assert (np.diff(boxes.scores) <= 0).all()
    assert {"face", "car"} <= set(boxes.class_names)
    for index, name in enumerate(names):
        single = Detector(name, **options)
        assert detector.min_score[index] == single.min_score
        assert boxes[boxes.class_ids == index].to_dicts() == single.detect(image).to_dicts()


def test_windows_of_several_models_merge_to_detected_boxes(image):
    detector = Detector(["car", "face"])
    windows = detector.windows(image)
    boxes = detector.merge(windows, image.shape[1::-1])
    assert boxes.to_dicts() == detector.detect(image).to_dicts()
    face_windows = windows[windows.class_ids == 1]
    expected = Detector("face").stage_masses(Detector("face").windows(image))
    assert np.array_equal(detector.stage_masses(face_windows), expected)


def test_models_share_one_decoding_and_one_pyramid(sample_path, monkeypatch):
    decoded_images = []
    initialize = ImagePyramid.__init__

    def record_image(pyramid, image):
        decoded_images.append(image)
        initialize(pyramid, image)

    monkeypatch.setattr(ImagePyramid, "__init__", record_image)
    Detector(["face", "car"]).detect(sample_path)
    assert len(decoded_images) == 1


def test_classes_keyword_skips_models_without_those_classes(image):
    detector = Detector(["face", "car"], classes=["car"])
    assert [model.name for model in detector.models] == ["car"]
    assert detector.detect(image).to_dicts() == Detector("car").detect(image).to_dicts()


def test_each_class_is_scored_by_its_own_logit(image):
    boxes = Detector(make_animal_model([1, -9, 3])).detect(image[:200, :200])
    assert set(boxes.class_names) == {"cat", "fox"}
    for name, logit in (("cat", 1), ("fox", 3)):
        single_class_model = make_network_model(make_constant_network(logit), min_score=0)
        expected = Detector(single_class_model).detect(image[:200, :200])
        assert list(boxes.select_classes([name])) == list(expected)
        assert list(
            Detector(make_animal_model([1, -9, 3]), classes=[name]).detect(image[:200, :200])
        ) == list(expected)


def test_image_without_boxes_keeps_class_list():
    boxes = Detector(["face", "car"]).detect(np.zeros((4, 4), np.uint8))
    assert (len(boxes), boxes.classes, boxes.class_names) == (0, ("face", "car"), [])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"model": []}, "at least one model"),
        ({"model": ["face", "face"]}, "face is given twice"),
        ({"model": ["face", "car"], "classes": ["dog"]}, "'dog'; choose from face, car"),
    ],
)
def test_invalid_model_or_class_list_is_rejected(arguments, expected):
    with pytest.raises(DetectError, match=expected):
        Detector(**arguments)


def test_models_with_common_class_log_warning(caplog):
    assert Detector(["face", "face-fast"]).classes == ("face",)
    assert "both detect 'face'" in caplog.text


@pytest.mark.parametrize(
    ("classes", "expected"),
    [('["cat"]', "2 class outputs, got 1"), ('["cat", "cat"]', "distinct"), ('"ab"', "a sequence")],
)
def test_model_file_classes_must_match_network(tmp_path, classes, expected):
    path = save_network_model(make_constant_network(class_logits=[1, 2]), tmp_path)
    text = path.read_text()
    path.write_text('classes = ["cat", "dog"]\n' + text)
    assert load_model(path).class_names == ("cat", "dog")
    path.write_text(f"classes = {classes}\n{text}")
    with pytest.raises(DetectError, match=expected):
        load_model(path)

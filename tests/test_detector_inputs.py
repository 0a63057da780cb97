"""The image types and per-call arguments that `Detector` accepts."""

import io
from itertools import count, islice
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

import detect_cli
from detect_cli import DetectError, Detector, crop_boxes
from detect_cli.cascade.scan import pyramid
from detect_cli.cli import main


@pytest.fixture(scope="module")
def detector():
    return Detector("face")


@pytest.fixture(scope="module")
def street(sample_path):
    return cv2.imread(str(sample_path.with_name("street.jpg")))


def save_to_buffer(path):
    buffer = io.BytesIO()
    buffer.write(path.read_bytes())
    return buffer


@pytest.mark.parametrize(
    "convert",
    [
        Path.read_bytes,
        lambda path: bytearray(path.read_bytes()),
        lambda path: io.BufferedReader(io.BytesIO(path.read_bytes())),
        save_to_buffer,
        lambda path: Image.open(io.BytesIO(path.read_bytes())),
    ],
)
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif"])
def test_in_memory_image_matches_its_oriented_file(detector, portrait, convert, name):
    exif = Image.Exif()
    exif[274] = 6
    portrait.rotate(90, expand=True).save(name, exif=exif)
    expected = detector.detect(name)
    assert len(expected) == 1
    assert detector.detect(convert(Path(name))).to_dicts() == expected.to_dicts()
    assert np.array_equal(crop_boxes(convert(Path(name)), expected), crop_boxes(name, expected))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "CMYK", "YCbCr", "HSV", "I", "F"])
def test_pil_image_of_any_mode_is_read_and_left_unchanged(detector, portrait, mode):
    image = portrait.convert(mode, dither=Image.Dither.NONE)
    original = image.copy()
    assert len(detector.detect(image)) == 1
    assert image == original


@pytest.mark.parametrize(
    ("image", "expected"),
    [(b"", "not an image"), (b"text", "not an image"), (io.StringIO(), "binary"), (5, "got int")],
)
def test_invalid_in_memory_image_is_rejected(detector, image, expected):
    with pytest.raises(DetectError, match=expected):
        detector.detect(image)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_rgb_channel_order_matches_pil_image(detector, portrait, mode):
    image = portrait.convert(mode)
    rgb_detector = Detector("face", channel_order="rgb")
    assert list(rgb_detector.detect(np.asarray(image))) == list(detector.detect(image))
    assert list(rgb_detector.detect(image)) == list(detector.detect(image))


def test_per_call_min_score_applies_to_that_call_alone(street):
    detector = Detector("car")
    default_boxes = list(detector.detect(street))
    assert list(detector.detect(street, 0)) == list(Detector("car", min_score=0).detect(street))
    assert list(detector.detect(street, 0.95)) == [box for box in default_boxes if box[4] >= 0.95]
    assert list(detector.detect(street)) == default_boxes
    for min_score in (-1, 2):
        with pytest.raises(DetectError, match="min_score must be in"):
            detector.detect(street, min_score)


def test_detect_batch_yields_in_order_from_endless_input(detector, portrait):
    def shift_image(offset):
        return np.roll(np.asarray(portrait)[..., ::-1], offset % 50, axis=1)

    results = islice(detector.detect_batch(map(shift_image, count(0, 7))), 6)
    expected = [list(detector.detect(shift_image(offset))) for offset in range(0, 42, 7)]
    assert [list(boxes) for boxes in results] == expected


def test_detect_batch_raises_at_failing_image(detector, sample_path):
    results = detector.detect_batch([sample_path, "missing.jpg"])
    assert len(next(results)) == 1
    with pytest.raises(DetectError, match=r"missing\.jpg"):
        next(results)


def test_detect_batch_rejects_single_path(detector):
    with pytest.raises(DetectError, match="iterable of images"):
        detector.detect_batch("images/")


def test_version_matches_command():
    assert CliRunner().invoke(main, ["--version"]).output.split()[-1] == detect_cli.__version__


@pytest.mark.parametrize("options", [{}, {"any_side_up": True}])
@pytest.mark.parametrize("model", ["face", "face-classic"])
def test_regions_keep_only_boxes_centered_in_them(portrait, model, options):
    image = np.tile(np.asarray(portrait)[..., ::-1], (2, 2, 1))
    expected = Detector(model, **options).detect(image)
    assert len(expected) == 4
    x, y = expected.centers[0]
    # The first region barely contains a center, and the second is outside the image.
    boxes = Detector(model, regions=[(x - 4, y - 4, 60, 60), (5000, 0, 9, 9)], **options).detect(
        image
    )
    assert len(boxes) == 1
    assert boxes.xywh[0] == pytest.approx(expected.xywh[0], abs=4)
    assert len(Detector(model, regions=[(x + 6, y, 60, 60)], **options).detect(image)) == 0


def test_scanned_window_count_falls_with_region_area(street, monkeypatch):
    split_into_tiles = pyramid.split_into_tiles
    window_counts = []

    def count_windows(grids):
        window_counts.append(grids["columns"] @ grids["rows"])
        return split_into_tiles(grids)

    monkeypatch.setattr(pyramid, "split_into_tiles", count_windows)
    height, width = street.shape[:2]
    Detector("car").detect(street)
    Detector("car", regions=[(0, 0, width / 2, height / 2)]).detect(street)
    assert window_counts[1] / window_counts[0] == pytest.approx(0.25, abs=0.05)


@pytest.mark.parametrize("regions", [[(0, 0, 10)], [(0, 0, 0, 10)], [(-1, 0, 5, 5)], (0, 0, 5, 5)])
def test_invalid_regions_are_rejected(regions):
    with pytest.raises(DetectError, match="regions must be"):
        Detector(regions=regions)

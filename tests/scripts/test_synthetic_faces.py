import numpy as np

from detect_cli.train import Photo
from scripts.models.face_datasets import paste_faces
from scripts.models.synthetic_faces import MaskedSample, generate_line_drawings


def test_masked_sample_covers_mouth_but_not_eyes_or_source():
    bgr = 90, 140, 220
    pixels = np.full((200, 200, 3), bgr, np.uint8)
    landmarks = np.array([[[80.0, 85], [120, 85], [100, 105], [85, 125], [115, 125]]])
    source = Photo(pixels, np.array([[60.0, 50, 80, 100]]), landmarks=landmarks)
    x, y = landmarks[0].astype(int).T
    for sample in MaskedSample.from_samples([source] * 10):
        is_changed = (sample.load_image(color=True).color[y, x] != bgr[::-1]).any(axis=1)
        assert not is_changed[:2].any()
        assert is_changed[3:].all()
    assert (pixels == bgr).all()


def test_line_drawing_has_strokes_at_mouth_landmarks():
    has_stroke = [
        sample.image[y - 3 : y + 4, x - 3 : x + 4].min() < sample.image.max()
        for sample in generate_line_drawings(20)
        for x, y in sample.landmarks[:, 3:].reshape(-1, 2).astype(int)
    ]
    assert len(has_stroke) > 80
    assert np.mean(has_stroke) > 0.8


def test_paste_faces_transforms_boxes_and_landmarks_with_pixels():
    pixels = np.zeros((100, 100), np.uint8)
    pixels[10:60, 40:90] = 255
    close_up = Photo(pixels, [[40, 10, 50, 50]], landmarks=[[[65, 35]] * 5])
    background = Photo(np.zeros((300, 300), np.uint8), [])
    (sample,) = paste_faces([close_up], [background])
    gray = sample.load_image().gray
    assert sample.object_count == 2
    for box, landmarks in zip(sample.gt_boxes, sample.landmarks, strict=True):
        left, top, width, height = box.round().astype(int)
        assert gray[top : top + height, left : left + width].mean() > 220
        assert np.allclose(landmarks, box[:2] + box[2:] / 2)

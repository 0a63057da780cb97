"""Synthetic faces of types that the data sets lack: patterned masks, and line drawings."""

from dataclasses import replace

import cv2
import numpy as np

from detect_cli.imaging import loading
from detect_cli.train import Photo
from scripts.models.augmentations import AugmentedSample

CANVAS_SIZE = 320  # pixels
FACE_PROBABILITY = 0.7  # the other ovals are distractors
OPTIONAL_FEATURE_PROBABILITY = 0.55


class MaskedSample(AugmentedSample):
    """A sample with a mask drawn on each face. It requires landmarks."""

    def load_image(
        self, max_downscale: loading.DownscalePolicy | None = None, color: bool = False
    ) -> loading.DecodedImage:
        """Decode the image, and draw masks textured with another part of it."""
        assert self.landmarks is not None
        image = super().load_image(max_downscale, color=True)
        rng = np.random.default_rng(self.seed)
        rgb = np.dstack([image.gray] * 3) if image.color is None else image.color.copy()
        scale = len(rgb) / image.height
        for box, landmarks in zip(self.gt_boxes * scale, self.landmarks * scale, strict=True):
            texture = np.roll(rgb[::-1, :, rng.permutation(3)], rng.integers(999), (0, 1))
            base_color = rng.uniform(0, 255) + rng.normal(0, 35, 3)
            contrast = rng.uniform(0.3, 1.2) ** 2
            texture = (base_color + (texture - texture.mean()) * contrast).clip(0, 255)
            polygon = _sample_mask_polygon(box, landmarks, rng)
            is_covered = cv2.fillPoly(np.zeros(image.gray.shape, np.uint8), [polygon], 1) > 0
            rgb[is_covered] = texture[is_covered]
        gray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
        return replace(image, gray=gray, color=rgb if color else None)


def generate_line_drawings(count: int) -> list[Photo]:
    """Return `count` labeled drawings, each of four ovals that are faces or distractors."""
    return [_generate_line_drawing(np.random.default_rng(seed)) for seed in range(count)]


def _generate_line_drawing(rng: np.random.Generator) -> Photo:
    """Draw one oval in each quadrant of a canvas, and random arcs across it."""
    polylines = []
    boxes = []
    landmarks = []
    cell_size = CANVAS_SIZE / 2
    for cell_origin in np.argwhere(np.ones((2, 2))) * cell_size:
        size = rng.uniform(45, 105) * np.array([1, rng.uniform(1, 1.35)])
        origin = cell_origin + rng.random(2) * (cell_size - size)
        strokes = [0.5 + 0.5 * _create_arc(0, 360)]
        if rng.random() < FACE_PROBABILITY:
            feature_strokes, unit_landmarks = _sample_facial_features(rng)
            strokes += feature_strokes
            boxes.append(np.append(origin, size))
            landmarks.append(origin + unit_landmarks * size)
        else:
            strokes += [_sample_arc(rng) for _ in range(rng.integers(6))]
        polylines += [origin + size * _jitter_stroke(stroke, rng) for stroke in strokes]
    polylines += [CANVAS_SIZE * _sample_arc(rng) for _ in range(rng.integers(3))]

    background_level = rng.uniform(110, 255)
    line_level = background_level * rng.uniform(0, 0.6)
    thickness = int(rng.integers(1, 5))
    canvas = np.full((CANVAS_SIZE, CANVAS_SIZE), background_level, np.uint8)
    vertices = [polyline.astype(np.int32) for polyline in polylines]
    cv2.polylines(canvas, vertices, False, line_level, thickness, cv2.LINE_AA)
    return Photo(canvas, np.reshape(boxes, (-1, 4)), landmarks=np.reshape(landmarks, (-1, 5, 2)))


def _sample_mask_polygon(
    box: np.ndarray, landmarks: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return the outline of the part of the face's oval below a random point on the nose."""
    eye_center = landmarks[:2].mean(axis=0)
    face_axis = landmarks[3:].mean(axis=0) - eye_center
    oval = box[:2] + box[2:] * (0.5 + _create_arc(0, 360) * rng.uniform(0.5, 0.62, 2))
    apex = eye_center + face_axis * rng.uniform(0.1, 0.45)
    is_below = (oval - apex) @ face_axis > 0.1 * (face_axis**2).sum()
    return cv2.convexHull(np.vstack([apex, oval[is_below]]).astype(np.int32))


def _sample_facial_features(rng: np.random.Generator) -> tuple[list[np.ndarray], np.ndarray]:
    """Return the strokes and the `(5, 2)` landmarks of a face in the unit square."""
    center_x = rng.uniform(0.45, 0.55)
    eye_dx = rng.uniform(0.16, 0.25)
    eye_y = rng.uniform(0.32, 0.45)
    eyes = np.array([[center_x - eye_dx, eye_y], [center_x + eye_dx, eye_y]])
    nose = np.array([center_x, eye_y + rng.uniform(0.17, 0.24)])
    mouth = np.array([center_x, rng.uniform(0.72, 0.8)])
    eye_radii = rng.uniform(0.015, (0.11, 0.06))
    mouth_radii = rng.uniform((0.12, -0.03), (0.27, 0.09))

    strokes = [eye + _create_arc(0, 360) * eye_radii for eye in eyes]
    strokes.append(mouth + _create_arc(0, 180) * mouth_radii)
    pupils = [eye + _create_arc(0, 360) * 0.015 for eye in eyes]
    eyebrows = [eye + _create_arc(210, 330) * (0.12, 0.13) for eye in eyes]
    nose_tip = [nose + _create_arc(20, 160) * (0.07, 0.03)]
    nose_bridge = [nose + np.array([[0, -0.2], [rng.uniform(-0.1, 0.1), 0], [0, 0.01]])]
    upper_lip = [mouth + _create_arc(180, 360) * mouth_radii * (1, 0.3)]
    for feature in (pupils, eyebrows, nose_tip, nose_bridge, upper_lip):
        if rng.random() < OPTIONAL_FEATURE_PROBABILITY:
            strokes += feature
    corner_offset = mouth_radii * (1, 0)
    return strokes, np.vstack([eyes, nose, mouth - corner_offset, mouth + corner_offset])


def _create_arc(start_degrees: float, end_degrees: float) -> np.ndarray:
    """Return `(24, 2)` points on the unit circle."""
    angles = np.radians(np.linspace(start_degrees, end_degrees, 24))
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _sample_arc(rng: np.random.Generator) -> np.ndarray:
    """Return a random elliptical arc that is centered in the unit square."""
    center = rng.uniform(0.1, 0.9, 2)
    return center + _create_arc(*rng.uniform(0, 540, 2)) * rng.uniform(0, 0.2, 2)


def _jitter_stroke(stroke: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add a random walk and a random offset to the points of `stroke`."""
    random_walk = rng.normal(0, 0.005, stroke.shape).cumsum(axis=0)
    return stroke + random_walk + rng.normal(0, 0.01, 2)

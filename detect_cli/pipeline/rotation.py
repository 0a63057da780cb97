"""Rotating an image by multiples of 90 degrees, and its windows back, for `any_side_up`."""

from dataclasses import replace

import cv2
import numpy as np

from detect_cli.imaging.affine import make_rotation_matrix
from detect_cli.imaging.loading import DecodedImage
from detect_cli.structures.box_ops import centers_to_xywh, xywh_to_centers
from detect_cli.structures.boxes import Windows

_ROTATE_CODES = {
    90: cv2.ROTATE_90_CLOCKWISE,
    180: cv2.ROTATE_180,
    270: cv2.ROTATE_90_COUNTERCLOCKWISE,
}
ROTATION_ANGLES = 0, *_ROTATE_CODES


def rotate_image(image: DecodedImage, angle_degrees: int) -> DecodedImage:
    """Return `image` rotated clockwise by `angle_degrees`, one of `ROTATION_ANGLES`."""
    if angle_degrees == 0:
        return image
    code = _ROTATE_CODES[angle_degrees]
    size = (image.width, image.height) if angle_degrees == 180 else (image.height, image.width)
    color = None if image.color is None else cv2.rotate(image.color, code)
    return DecodedImage(cv2.rotate(image.gray, code), *size, color)


def rotate_regions(xywh: np.ndarray, image: DecodedImage, angle_degrees: int) -> np.ndarray:
    """Map the `(R, 4)` boxes `xywh` of `image` to `rotate_image(image, angle_degrees)`."""
    matrix = make_rotation_matrix(angle_degrees, False)
    center = np.array([image.width, image.height]) / 2
    centers = (xywh_to_centers(xywh) - center) @ matrix.T + np.abs(matrix) @ center
    return centers_to_xywh(centers, xywh[:, 2:] @ np.abs(matrix))


def unrotate_windows(windows: Windows, image: DecodedImage, angle_degrees: int) -> Windows:
    """Map `windows` of `rotate_image(image, angle_degrees)` to `image`, and set their `turns`."""
    inverse = make_rotation_matrix(-angle_degrees, False)
    center = np.array([image.width, image.height]) / 2
    rotated_center = np.abs(inverse) @ center

    def unrotate_points(points: np.ndarray) -> np.ndarray:
        return (points - rotated_center) @ inverse.T + center

    return replace(
        windows,
        xywh=centers_to_xywh(unrotate_points(windows.centers), windows.sizes @ np.abs(inverse)),
        landmarks=None if windows.landmarks is None else unrotate_points(windows.landmarks),
        turns=np.full(len(windows), angle_degrees),
    )

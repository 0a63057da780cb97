"""Synthetic grayscale test images."""

import cv2
import numpy as np

CAR = np.array([[50.0, 50, 200, 72]])  # xywh of the car in `draw_car`


def draw_car():
    """Return a 300x170 side view of a sedan on a road."""
    image = np.full((170, 300), 170, np.uint8)
    image[112:] = 120
    cv2.ellipse(image, (150, 117), (96, 7), 0, 0, 360, 25, -1)
    body = [(56, 110), (55, 86), (98, 79), (122, 58), (184, 57), (210, 77), (243, 81), (245, 110)]
    cv2.fillPoly(image, [np.array(body)], 215, cv2.LINE_AA)
    for window in (
        [(108, 79), (126, 62), (151, 62), (151, 79)],
        [(156, 79), (156, 62), (181, 61), (200, 78)],
    ):
        cv2.fillPoly(image, [np.array(window)], 50, cv2.LINE_AA)
    for x in (94, 206):
        for radius, gray_level in ((18, 15), (9, 170), (3, 60)):
            cv2.circle(image, (x, 108), radius, gray_level, -1, cv2.LINE_AA)
    return cv2.GaussianBlur(image, (0, 0), 1)


def draw_clutter(rng):
    """Return a 160x120 background of random gradients, lines and noise."""
    image = cv2.resize(rng.integers(60, 200, (8, 10), np.uint8), (160, 120))
    for _ in range(25):
        start, end = rng.integers(0, 160, (2, 2)).tolist()
        gray_level = int(rng.integers(256))
        thickness = int(rng.integers(1, 5))
        cv2.line(image, start, end, gray_level, thickness)
    return cv2.add(image, rng.integers(0, 12, image.shape, np.uint8))


def draw_sign_image(rng):
    """Return a background with a 60x30 sign that has two dots, and the sign's xywh box."""
    image = draw_clutter(rng)
    x, y = rng.integers(5, 85, 2).tolist()
    cv2.rectangle(image, (x + 4, y + 3), (x + 56, y + 27), int(rng.integers(170, 256)), -1)
    for offset_x in (18, 42):
        cv2.circle(image, (x + offset_x, y + 15), 7, int(rng.integers(80)), -1)
    return image, [x, y, 60, 30]

"""The YuNet equivalent of `detect run`: it prints FDDB results, and can save crops.

It is timed as a whole process, so it imports nothing from this project.
"""

import argparse
import sys
from pathlib import Path

import cv2
import numpy as np

MIN_FACE_WIDTH = 20  # pixels; YuNet's recall drops for smaller faces
READ_FLAGS = {1: cv2.IMREAD_COLOR, 2: cv2.IMREAD_REDUCED_COLOR_2, 4: cv2.IMREAD_REDUCED_COLOR_4}


def crop_face(image: np.ndarray, xywh: np.ndarray, crop_size: int) -> np.ndarray:
    """Return a square of `image` twice the size of `xywh`, resized to `crop_size` pixels."""
    x, y, width, height = xywh
    side_length = 2 * int(max(width, height))
    left = max(int(x + (width - side_length) / 2), 0)
    top = max(int(y + (height - side_length) / 2), 0)
    crop = image[top : top + side_length, left : left + side_length]
    return cv2.resize(crop, (crop_size, crop_size), interpolation=cv2.INTER_AREA)


def main() -> None:
    """Process each image of the directory."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", help="YuNet's ONNX file")
    parser.add_argument("directory", type=Path)
    parser.add_argument("--min-size", type=float, default=MIN_FACE_WIDTH, help="face width, pixels")
    parser.add_argument(
        "--reduction", type=int, choices=READ_FLAGS, default=1, help="decoder's downscale factor"
    )
    parser.add_argument("--crop", type=Path, help="output directory for each image's largest face")
    parser.add_argument("--crop-size", type=int)
    arguments = parser.parse_args()

    network = cv2.FaceDetectorYN.create(arguments.network, "", (32, 32), 0.6)
    scale = min(MIN_FACE_WIDTH * arguments.reduction / arguments.min_size, 1)
    for path in sorted(arguments.directory.iterdir()):
        image = cv2.imread(str(path), READ_FLAGS[arguments.reduction])
        if image is None:
            sys.exit(f"{path}: OpenCV cannot decode the file")
        network_input = cv2.resize(image, None, fx=scale, fy=scale) if scale < 1 else image
        network.setInputSize(network_input.shape[1::-1])
        _, faces = network.detect(network_input)
        if faces is None:
            faces = np.empty((0, 15))
        print(path.stem, len(faces), sep="\n")
        for face in faces:
            print(*face[:4] * arguments.reduction / scale, face[14])
        if arguments.crop and len(faces):
            largest_face = max(faces, key=lambda face: face[2] * face[3])
            crop = crop_face(image, largest_face[:4] / scale, arguments.crop_size)
            arguments.crop.mkdir(exist_ok=True)
            cv2.imwrite(str(arguments.crop / path.name), crop)


if __name__ == "__main__":
    main()

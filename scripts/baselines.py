"""Small networks to compare with, run through OpenCV's DNN module."""

import re
from pathlib import Path

import cv2
import numpy as np

from detect_cli import Boxes
from detect_cli.structures.box_ops import centers_to_xywh


class YuNet:
    """The face detector of Wu, Peng and Yu. It is not thread-safe.

    Args:
        onnx_path: The network's file.
        min_score: Minimum score of a detection.
    """

    def __init__(self, onnx_path: Path, min_score: float = 0.6) -> None:
        self._network = cv2.FaceDetectorYN.create(str(onnx_path), "", (32, 32), min_score)

    def detect(self, bgr: np.ndarray, max_side_length: int | None = None) -> Boxes:
        """Return the faces in `bgr`, which is first downscaled to `max_side_length` pixels."""
        scale = min(1, max_side_length / max(bgr.shape)) if max_side_length else 1
        if scale < 1:
            bgr = cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        self._network.setInputSize(bgr.shape[1::-1])
        _, rows = self._network.detect(bgr)
        rows = np.empty((0, 15)) if rows is None else rows.astype(float)
        landmarks = rows[:, 4:14].reshape(-1, 5, 2) / scale
        scores = rows[:, 14]
        return Boxes(rows[:, :4] / scale, scores, scores, landmarks=landmarks)


class YoloFastest:
    """The car class of dog-qiuqiu's Yolo-Fastest 1.1. Requires OpenCV 4.

    Args:
        model_directory: The directory of its Darknet files.
        min_score: Minimum score of a detection.
    """

    CAR_COLUMN = 7  # four box coordinates, the objectness, then COCO's class 2
    INPUT_SIZE = 320, 320
    IOU_THRESHOLD = 0.45

    def __init__(self, model_directory: Path, min_score: float = 0.005) -> None:
        config = (model_directory / "yolo-fastest-1.1.cfg").read_text()
        config = re.sub(r"\[yolo\]", f"[yolo]\nthresh = {min_score}", config)
        config_buffer = np.frombuffer(config.encode(), np.uint8)
        weights = np.fromfile(model_directory / "yolo-fastest-1.1.weights", np.uint8)
        self._network = cv2.dnn.readNetFromDarknet(config_buffer, weights)  # type: ignore[attr-defined]
        self._output_names = self._network.getUnconnectedOutLayersNames()
        self._min_score = min_score

    def detect(self, bgr: np.ndarray) -> Boxes:
        """Return the cars in `bgr`, after non-maximum suppression."""
        self._network.setInput(cv2.dnn.blobFromImage(bgr, 1 / 255, self.INPUT_SIZE, swapRB=True))
        rows = np.vstack(self._network.forward(self._output_names)).astype(float)
        rows = rows[rows[:, self.CAR_COLUMN] > self._min_score]
        scores = rows[:, self.CAR_COLUMN]
        image_size = bgr.shape[1::-1]
        xywh = centers_to_xywh(rows[:, :2] * image_size, rows[:, 2:4] * image_size)
        keep = cv2.dnn.NMSBoxes(xywh.tolist(), scores.tolist(), 0, self.IOU_THRESHOLD)
        return Boxes(xywh, scores, scores)[np.array(keep, int)]

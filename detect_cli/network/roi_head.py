"""Apply a network to boxes of an image: extract crops, run inference, and decode the outputs."""

from typing import NamedTuple

import numpy as np

from detect_cli.network.box_coder import BoxCoder
from detect_cli.network.engine import InferenceEngine
from detect_cli.network.kernels import TILE_SIZE
from detect_cli.network.model import BOX_DELTAS, LOGIT, Network
from detect_cli.network.roi_align import ImagePyramid
from detect_cli.utils.parallel import map_in_threads

# Crops are extracted in chunks, which stay in the CPU's cache and are the threads' unit of work.
CHUNK_SIZE = 48  # at most
_CHUNK_PIXEL_COUNT = CHUNK_SIZE * 40**2
_MAX_ABS_OUTPUT = 100


class Predictions(NamedTuple):
    """A network's decoded outputs for N boxes.

    Attributes:
        logits: `(N,)` objectness logits.
        xywh: `(N, 4)` refined boxes, in pixels.
        landmarks: `(N, P, 2)` points in pixels, or None if the network has no landmarks.
        class_logits: `(N, class_count)` logits.
    """

    logits: np.ndarray
    xywh: np.ndarray
    landmarks: np.ndarray | None
    class_logits: np.ndarray


def compute_pixel_steps(axes: np.ndarray, network: Network) -> np.ndarray:
    """Return the `(N, 2, 2)` steps between a crop's pixels, for RoIs with `BoxCoder`'s `axes`."""
    return axes * np.divide(network.context_scale, network.input_size)


class RoIHead:
    """Scores and refines boxes with `network`, on at most `thread_count` threads."""

    def __init__(self, network: Network, thread_count: int = 1) -> None:
        self.network = network
        self._engine = InferenceEngine(network)
        self._thread_count = thread_count
        chunk_size = min(_CHUNK_PIXEL_COUNT // network.input_size**2, CHUNK_SIZE)
        self._chunk_size = max(chunk_size // TILE_SIZE, 1) * TILE_SIZE

    def predict_boxes(
        self, pyramid: ImagePyramid, xywh: np.ndarray, matrix: np.ndarray
    ) -> Predictions:
        """Return the predictions for each box, in the coordinates of the unwarped image.

        Args:
            pyramid: The image.
            xywh: `(N, 4)` boxes, in pixels.
            matrix: `(2, 2)` warp that is applied to the image around each box's center.
        """
        network = self.network
        centers = xywh[:, :2] + xywh[:, 2:] / 2
        axes = np.linalg.inv(matrix) * np.sqrt(xywh[:, 2] * xywh[:, 3])[:, None, None]
        outputs = self._compute_outputs(pyramid, centers, compute_pixel_steps(axes, network))

        coder = BoxCoder(centers, axes, network.flip_indices)
        refined = coder.decode_boxes(outputs[:, BOX_DELTAS])
        landmarks = None
        if network.flip_indices:
            landmarks = coder.decode_landmarks(outputs[:, network.landmark_columns])
        return Predictions(outputs[:, LOGIT], refined, landmarks, outputs[:, network.class_columns])

    def _compute_outputs(
        self, pyramid: ImagePyramid, centers: np.ndarray, steps: np.ndarray
    ) -> np.ndarray:
        """Return the network's outputs as finite float64 values, even if it overflows."""

        def run_chunk(start: int) -> np.ndarray:
            rows = slice(start, start + self._chunk_size)
            crops = pyramid.extract_crops(centers[rows], steps[rows], self.network.input_size)
            return self._engine.run_inference(crops)

        # An empty input still runs one chunk, which gives the outputs their shape.
        starts = range(0, max(len(centers), 1), self._chunk_size)
        thread_count = min(self._thread_count, len(centers) // (4 * self._chunk_size))
        outputs = np.concatenate([*map_in_threads(run_chunk, starts, thread_count)])
        # fmax replaces NaN with the lower bound.
        return np.minimum(np.fmax(outputs, -_MAX_ABS_OUTPUT, dtype=float), _MAX_ABS_OUTPUT)

"""Conversion between image coordinates and a network's regression outputs."""

from dataclasses import dataclass

import numpy as np

from detect_cli.structures.box_ops import centers_to_xywh


@dataclass(frozen=True, eq=False)
class BoxCoder:
    """Encodes and decodes boxes and landmarks relative to a batch of RoIs.

    A box is encoded as the deltas `(dx, dy, log_width, log_height)`, and a landmark as `(dx, dy)`,
    in the coordinate system that an RoI's center and axes define.

    Attributes:
        centers: `(N, 2)` centers of the RoIs, in pixels.
        axes: `(N, 2, 2)` matrices whose columns are each RoI's x and y unit vectors, in pixels.
            For an unwarped RoI, this is the identity times the square root of its area.
        flip_indices: For each landmark, the index that it takes in a horizontally flipped image.
    """

    centers: np.ndarray
    axes: np.ndarray
    flip_indices: tuple[int, ...] = ()

    def encode_boxes(self, xywh: np.ndarray) -> np.ndarray:
        """Return the `(N, 4)` deltas of `(N, 4)` boxes.

        `decode_boxes` restores the center exactly. It restores the size exactly if the axes are
        parallel to the image's, and approximately otherwise, since boxes are axis-aligned.
        """
        inverse_axes = self._invert_axes()
        offsets = xywh[:, :2] + xywh[:, 2:] / 2 - self.centers
        shifts = (offsets[:, None] @ inverse_axes)[:, 0]
        log_sizes = np.log(xywh[:, None, 2:] ** 2 @ inverse_axes**2)[:, 0] / 2
        return np.hstack([shifts, log_sizes])

    def decode_boxes(self, deltas: np.ndarray, max_delta: float = 2.0) -> np.ndarray:
        """Return the `(N, 4)` xywh boxes of `(N, 4)` deltas, each clipped to +-`max_delta`."""
        columns = deltas[..., None].clip(-max_delta, max_delta)
        centers = self.centers + (self.axes @ columns[:, :2])[..., 0]
        sizes = np.sqrt(self.axes**2 @ np.exp(2 * columns[:, 2:]))[..., 0]
        return centers_to_xywh(centers, sizes)

    def encode_landmarks(self, landmarks: np.ndarray) -> np.ndarray:
        """Return the `(N, 2 * P)` deltas of `(N, P, 2)` landmarks; NaN stays NaN."""
        points = (landmarks - self.centers[:, None]) @ self._invert_axes()
        return self._reorder_flipped(points).reshape(len(points), 2 * len(self.flip_indices))

    def decode_landmarks(self, deltas: np.ndarray) -> np.ndarray:
        """Return the `(N, P, 2)` landmarks, in pixels, of `(N, 2 * P)` deltas."""
        points = deltas.reshape(len(deltas), len(self.flip_indices), 2)
        return self._reorder_flipped(self.centers[:, None] + points @ self.axes.swapaxes(1, 2))

    def _invert_axes(self) -> np.ndarray:
        """Return the matrices that map row vectors from pixels to RoI coordinates."""
        return np.linalg.inv(self.axes).swapaxes(1, 2)

    def _reorder_flipped(self, points: np.ndarray) -> np.ndarray:
        """Swap left and right landmarks, in place, in the RoIs whose axes are a reflection."""
        axes = self.axes
        is_flipped = axes[:, 0, 0] * axes[:, 1, 1] < axes[:, 0, 1] * axes[:, 1, 0]
        if is_flipped.any():
            points[is_flipped] = points[is_flipped][:, self.flip_indices]
        return points

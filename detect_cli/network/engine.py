"""Network inference on the CPU."""

import numpy as np

from detect_cli.jit import BoundArgument
from detect_cli.jit.memory import allocate_aligned
from detect_cli.network.kernels import TILE_SIZE, build_interpreter
from detect_cli.network.model import Network
from detect_cli.network.plan import build_plan
from detect_cli.network.validation import infer_shapes

_CACHE_SIZE = 400_000  # bytes of a core's L2 cache that a batch's feature map may take


class InferenceEngine:
    """Runs a network, or a prefix of its layers. Threads may share an instance.

    A crop's outputs do not depend on the other crops, the thread or the SIMD width.

    Raises:
        DetectError: The shapes of the layers do not match.
    """

    def __init__(self, network: Network) -> None:
        input_size = network.input_size
        shapes = infer_shapes(network.layers, input_size)
        output_size, channel_count = shapes[-1]
        self._crop_shape = 3, input_size, input_size
        self._output_shape = output_size**2, channel_count
        batch_size = _select_batch_size(shapes)
        plan, self._scratch_size = build_plan(network.layers, input_size, batch_size)
        self._plan = BoundArgument(plan)
        self._run_plan = build_interpreter(frozenset(plan.steps["operation"].tolist()))
        self._idle_buffers: list[np.ndarray] = []

    def run_inference(self, crops: np.ndarray) -> np.ndarray:
        """Return the last layer's float32 outputs, `(N, H * W * C)` in HWC order.

        Args:
            crops: `(N, 3, input_size, input_size)` float32 crops from `roi_align`.
        """
        if crops.shape[1:] != self._crop_shape or crops.dtype != np.float32:
            raise ValueError(
                f"each crop must be float32 {self._crop_shape}, got {crops.dtype} {crops.shape[1:]}"
            )
        try:
            scratch = self._idle_buffers.pop()
        except IndexError:
            scratch = allocate_aligned(self._scratch_size).view(np.float32)
        pixel_count, channel_count = self._output_shape
        outputs = np.empty((len(crops), pixel_count, channel_count), np.float32)
        self._run_plan(self._plan, crops.ravel(), scratch, outputs)
        self._idle_buffers.append(scratch)
        return outputs.reshape(len(crops), pixel_count * channel_count)


def _select_batch_size(shapes: list[tuple[int, int]]) -> int:
    """Return the largest batch size whose feature maps stay in the cache.

    A batch reads the weights once. The sizes divide `TILE_SIZE`, so that small feature maps fill
    their tiles.
    """
    bytes_per_crop = 4 * max(size**2 * channel_count for size, channel_count in shapes)
    for batch_size in TILE_SIZE, TILE_SIZE // 2:
        if batch_size * bytes_per_crop <= _CACHE_SIZE:
            return batch_size
    return TILE_SIZE // 3

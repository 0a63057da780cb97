"""Translate a network's layers into flat tables of steps, parameters and indices."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from detect_cli.jit.memory import allocate_aligned
from detect_cli.jit.simd import WIDE_LANE_COUNT
from detect_cli.network.buffers import FeatureMap, ScratchAllocator, round_up
from detect_cli.network.model import ConvLayer, Quantization

CONVOLVE, CONVOLVE_DEPTHWISE, CONVOLVE_INT8, QUANTIZE, ADD, PAD = range(6)

STEP = np.dtype(
    [
        ("operation", np.int64),
        ("width", np.int64),  # values written per row: padded channels, or pixels for PAD
        ("row_start", np.int64),
        ("rows_per_crop", np.int64),
        ("extra_row_count", np.int64),  # rows that do not belong to a crop: the leading border
        ("tap_start", np.int64),
        ("tap_count", np.int64),
        ("parameter_start", np.int64),
        ("parameters_per_channel", np.int64),
        ("min_value", np.float64),
    ]
)
# The indices of a pixel's first input and of its output.
ROW = np.dtype([("input", np.uint64), ("output", np.uint64)])
_NO_TAPS = np.empty(0, np.int64)
_NO_PARAMETERS = np.empty((0, 0), np.float32)


class ExecutionPlan(NamedTuple):
    """The tables that `kernels.build_interpreter` executes.

    Attributes:
        steps: `STEP` records, which index the other arrays.
        parameters: float32 weights, biases and scales. Four int8 weights share one element.
        taps: Offsets of each input of a convolution from the pixel's first input.
        rows: `ROW` records. The first step reads the crops; all other indices refer to scratch.
        batch_size: Number of crops that pass through the steps together.
    """

    steps: np.ndarray
    parameters: np.ndarray
    taps: np.ndarray
    rows: np.ndarray
    batch_size: int


def build_plan(
    layers: Sequence[ConvLayer], input_size: int, batch_size: int
) -> tuple[ExecutionPlan, int]:
    """Return the plan for valid `layers`, and the float32 elements of scratch memory it needs."""
    builder = _PlanBuilder(batch_size)
    allocator = builder.allocator
    source = FeatureMap.from_planes(input_size)
    if layers[0].padding:
        source = builder.add_padding(source, layers[0].padding)

    # For each layer's input, the index of the last layer that reads it.
    last_readers = list(range(len(layers)))
    for index, layer in enumerate(layers):
        if layer.residual:
            last_readers[index - layer.residual + 1] = index

    inputs = [source]
    for index, layer in enumerate(layers):
        border = layers[index + 1].padding if index + 1 < len(layers) else 0
        size = layer.get_output_size(inputs[index].size)
        target = allocator.allocate_feature_map(size, len(layer.biases), border)
        builder.add_convolution(layer, inputs[index], target)
        if layer.residual:
            builder.add_shortcut(inputs[-layer.residual], target, layer.relu)
        for input_index in range(1, index + 1):
            if last_readers[input_index] == index:
                allocator.release_buffer(inputs[input_index])
        inputs.append(target)
    return builder.finish_plan(), allocator.size


class _PlanBuilder:
    """Accumulates the steps of an `ExecutionPlan`."""

    def __init__(self, batch_size: int) -> None:
        self.allocator = ScratchAllocator(batch_size)
        self._batch_size = batch_size
        self._steps: list[tuple[float, ...]] = []
        self._rows: list[np.ndarray] = []
        self._taps: list[np.ndarray] = []
        self._parameters: list[np.ndarray] = []
        self._row_count = self._tap_count = self._parameter_count = 0

    def add_padding(self, crops: FeatureMap, border: int) -> FeatureMap:
        """Copy `crops` into a buffer with a zero `border`, and return that."""
        padded = self.allocator.allocate_planes(crops.size, border)
        sources = crops.get_row_indices(self._batch_size)
        self._add_step(PAD, crops.size, sources, padded.get_row_indices(self._batch_size))
        return padded

    def add_convolution(self, layer: ConvLayer, source: FeatureMap, target: FeatureMap) -> None:
        """Convolve `source` into `target`. ReLU is deferred if a residual addition follows."""
        kernel_size, _, in_channels, _ = layer.weights.shape
        operation = CONVOLVE_DEPTHWISE if layer.depthwise else CONVOLVE
        if layer.quantization:
            operation = CONVOLVE_INT8
            source = self._add_quantization(source, layer.quantization)
            in_channels = round_up(in_channels, 4) // 4
            table = _pack_int8_parameters(layer, layer.quantization)
        else:
            table = np.vstack([layer.biases, layer.weights.reshape(-1, len(layer.biases))])
        self._add_step(
            operation,
            round_up(len(layer.biases), WIDE_LANE_COUNT),
            source.get_pixel_indices(self._batch_size, target.size, layer.stride, layer.padding),
            target.get_pixel_indices(self._batch_size, target.size),
            taps=source.get_tap_offsets(kernel_size, in_channels),
            parameters=_split_channels(table),
            relu=layer.relu and not layer.residual,
        )
        if layer.quantization:
            self.allocator.release_buffer(source)

    def add_shortcut(self, shortcut: FeatureMap, target: FeatureMap, relu: bool) -> None:
        """Add `shortcut` to `target`, in place."""
        sources = shortcut.get_pixel_indices(self._batch_size, target.size)
        targets = target.get_pixel_indices(self._batch_size, target.size)
        self._add_step(ADD, target.pixel_stride, sources, targets, relu=relu)

    def _add_quantization(self, source: FeatureMap, quantization: Quantization) -> FeatureMap:
        """Convert `source` to uint8 with its border, which takes the value of the zero points."""
        target = self.allocator.allocate_bytes(source)
        width = source.pixel_stride
        offsets = np.arange(source.get_pixel_count(self._batch_size)) * width
        parameters = np.zeros((2, width), np.float32)
        in_channels = len(quantization.input_gains)
        parameters[0, :in_channels] = quantization.input_gains
        parameters[1, :in_channels] = quantization.zero_points + 0.5  # truncation then rounds
        self._add_step(
            QUANTIZE,
            width,
            source.buffer_start + offsets,
            4 * target.buffer_start + offsets,
            parameters=parameters,
            extra_row_count=source.get_pixel_count(0),
        )
        return target

    def _add_step(
        self,
        operation: int,
        width: int,
        sources: np.ndarray,
        targets: np.ndarray,
        taps: np.ndarray = _NO_TAPS,
        parameters: np.ndarray = _NO_PARAMETERS,
        relu: bool = False,
        extra_row_count: int = 0,
    ) -> None:
        """Append a `STEP` and its part of each table."""
        rows = np.empty((sources.size, 2), np.uint64)  # concatenates faster than `ROW` records
        rows[:, 0] = sources.ravel()
        rows[:, 1] = targets.ravel()
        rows_per_crop = (len(rows) - extra_row_count) // self._batch_size
        row_fields = self._row_count, rows_per_crop, extra_row_count
        tap_fields = self._tap_count, len(taps)
        parameter_fields = self._parameter_count, parameters.size // width
        min_value = 0 if relu else -np.inf
        self._steps.append(
            (operation, width, *row_fields, *tap_fields, *parameter_fields, min_value)
        )
        self._rows.append(rows)
        self._taps.append(taps)
        self._parameters.append(parameters)
        self._row_count += len(rows)
        self._tap_count += len(taps)
        self._parameter_count += parameters.size

    def finish_plan(self) -> ExecutionPlan:
        """Concatenate the steps' tables."""
        parameters = allocate_aligned(self._parameter_count).view(np.float32)
        steps = np.array(self._steps, STEP)
        for start, part in zip(steps["parameter_start"].tolist(), self._parameters, strict=True):
            parameters[start : start + part.size].reshape(part.shape)[:] = part
        taps = np.concatenate(self._taps)
        rows = np.concatenate(self._rows).view(ROW).ravel()
        return ExecutionPlan(steps, parameters, taps, rows, self._batch_size)


def _split_channels(table: np.ndarray) -> np.ndarray:
    """Split the columns of `(R, out)` `table` into `(blocks, R, WIDE_LANE_COUNT)`, zero-padded."""
    row_count, channel_count = table.shape
    if channel_count % WIDE_LANE_COUNT:
        padded = np.zeros((row_count, round_up(channel_count, WIDE_LANE_COUNT)), np.float32)
        padded[:, :channel_count] = table
        table = padded
    return table.reshape(row_count, -1, WIDE_LANE_COUNT).swapaxes(0, 1)


def _pack_int8_parameters(layer: ConvLayer, quantization: Quantization) -> np.ndarray:
    """Return float32 rows: scales, biases, zeros, then four input channels' weights per element."""
    kernel_size, _, in_channels, out_channels = layer.weights.shape
    word_count = round_up(in_channels, 4) // 4
    table = np.zeros((3 + kernel_size**2 * word_count, out_channels), np.float32)
    table[0] = quantization.output_scales
    table[1] = layer.biases
    packed = table[3:].view(np.int8).reshape(kernel_size, kernel_size, word_count, out_channels, 4)
    for byte in range(4):
        weights = layer.weights[:, :, byte::4]
        packed[:, :, : weights.shape[2], :, byte] = weights
    return table

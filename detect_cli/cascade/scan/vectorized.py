"""The compiled scan, which evaluates packets of horizontally adjacent windows with SIMD.

Averaged over OpenCV's 22 cascades on FDDB (Zen 3, by cycle counter), stage sums take 68% of a pass;
resizing, integral images and norms 19%; listing and compacting packets 7%; Python and grouping 6%.
The 19% (up to 1.7 ms per image) does not depend on the cascade's length, so cascades that reject
most windows early gain the least over OpenCV.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from detect_cli.cascade.scan.features import (
    add_box_stumps,
    add_lbp_stumps,
    add_trees,
    compute_inverse_norm,
)
from detect_cli.cascade.scan.integral import IntegralImages, compute_integrals
from detect_cli.cascade.scan.opencv_quirks import skip_after_rejections
from detect_cli.cascade.scan.prepared_cascade import (
    CHANNEL_COUNT,
    PREPARED_NODE,
    IntegralLayout,
    PreparedCascade,
)
from detect_cli.cascade.scan.pyramid import TILE_COLUMNS, TILE_ROWS
from detect_cli.cascade.scan.resize import ResizeBuffers, allocate_resize_buffers, resize_tile
from detect_cli.jit import BoundArgument, compiled, kernel
from detect_cli.jit.memory import allocate_aligned
from detect_cli.jit.simd import (
    GROUP,
    LANE_COUNT,
    LARGE_GROUP,
    broadcast_like,
    count_trailing_zeros,
    make_packet,
    make_packet_group,
    pack_bits,
)

FULL_MASK = (1 << LANE_COUNT) - 1
# A slot is a window's index in the per-tile arrays. Padding keeps each packet within one row.
SLOTS_PER_ROW = TILE_COLUMNS + LANE_COUNT
SLOT_COUNT = SLOTS_PER_ROW * TILE_ROWS
# Columns of an int32 result row. The fixed-point stage sums start at STAGE_SUMS.
LEVEL, X, Y, CASCADE_INDEX, DEPTH, STAGE_SUMS = range(6)

CASCADE_INFO = np.dtype(
    [
        ("width", np.int64),  # window size, in level pixels
        ("height", np.int64),
        ("first_stage", np.int64),  # index into the plan's per-stage arrays
        ("stage_count", np.int64),
        ("norm_area", np.float64),
        ("norm_corners", np.int32, (2, 8)),  # indexed by phase_count - 1
        ("uses_stumps", np.bool_),
        ("is_cumulative", np.bool_),  # whether a stage sum includes the previous stage's
    ],
    align=True,
)


class ScanPlan(NamedTuple):
    """Cascades that share a tile's integral images. It is read-only, so threads can share it.

    Attributes:
        cascades: One `CASCADE_INFO` record per cascade.
        max_width: Largest window width, in level pixels.
        max_height: Largest window height, in level pixels.
        layout: Layout of the integral images, with one phase.
        nodes: All cascades' `PREPARED_NODE` records, indexed by `[phase_count - 1, node]`.
        node_starts: `(S + 1,)` index of the first node of each of all cascades' S stages.
        base_sums: `(S,)` initial fixed-point stage sums.
        thresholds: `(S,)` fixed-point stage thresholds.
        needs_squared: Whether features are normalized, as all but LBP are.
        needs_tilted: Whether any feature is tilted.
    """

    cascades: np.ndarray
    max_width: int
    max_height: int
    layout: IntegralLayout
    nodes: np.ndarray
    node_starts: np.ndarray
    base_sums: np.ndarray
    thresholds: np.ndarray
    needs_squared: bool
    needs_tilted: bool


class ScanParameters(NamedTuple):
    """The settings of one scan with C cascades.

    Attributes:
        max_inverse_norms: `(C,)` exclusive upper bound on a window's inverse norm.
        min_depths: `(C,)` number of stages that a window must pass to be returned.
        level_ranges: `(C, 2)` first and last level to scan.
        opencv_compatible: Whether to skip the windows that OpenCV skips.
    """

    max_inverse_norms: np.ndarray
    min_depths: np.ndarray
    level_ranges: np.ndarray
    opencv_compatible: bool


class WindowPackets(NamedTuple):
    """A tile's remaining windows, with one int32 entry per packet in each array.

    Attributes:
        origins: Index of the packet's first window in the integral images.
        slots: Slot of the packet's first window.
        active: Bit mask of the windows that passed all previous stages.
        passed: Bit mask of the windows whose sum reached the current stage's threshold.
    """

    origins: np.ndarray
    slots: np.ndarray
    active: np.ndarray
    passed: np.ndarray


class Workspace(NamedTuple):
    """Scratch memory, used by one thread at a time.

    Attributes:
        resize_buffers: The current tile's pixels.
        integrals: The current tile's integral images.
        inverse_norms: Inverse norm of the window in each slot.
        stage_sums: Fixed-point sums, indexed by `[stage, slot]`.
        packets: The remaining windows.
        accepted_slots: Slots of the windows that reached the minimum depth.
        skip_carries: State of `skip_after_rejections`.
        results: One result row per accepted window.
    """

    resize_buffers: ResizeBuffers
    integrals: IntegralImages
    inverse_norms: np.ndarray
    stage_sums: np.ndarray
    packets: WindowPackets
    accepted_slots: np.ndarray
    skip_carries: np.ndarray
    results: np.ndarray


def build_plan(prepared_cascades: Sequence[PreparedCascade]) -> ScanPlan:
    """Combine `prepared_cascades`, which must have the same feature type, into one plan."""
    cell_size = prepared_cascades[0].cell_size
    max_width = max(each.cascade.width for each in prepared_cascades)
    max_height = max(each.cascade.height for each in prepared_cascades)
    # Rows are whole cache lines of 16 elements. Packets overrun them by up to 2 vectors per phase.
    cache_line_count = -(-(2 * TILE_COLUMNS + max_width) // (cell_size * 16))
    row_stride = cache_line_count * 16 + 4 * LANE_COUNT
    row_count = (2 * TILE_ROWS + max_height) // cell_size + 1
    base_layout = IntegralLayout(cell_size, 1, row_stride, row_stride * row_count + 16)
    layouts = [_get_strided_layout(base_layout, stride) for stride in range(cell_size, 3)]

    infos = np.zeros(len(prepared_cascades), CASCADE_INFO)
    first_stage = 0
    for index, prepared in enumerate(prepared_cascades):
        cascade = prepared.cascade
        infos[index] = (
            cascade.width,
            cascade.height,
            first_stage,
            cascade.stage_count,
            prepared.norm_area,
            [prepared.build_norm_corners(layout) for layout in layouts],
            prepared.uses_stumps,
            cascade.carries_sums,
        )
        first_stage += cascade.stage_count

    nodes = [
        np.concatenate(
            [each.build_nodes(layout) for each in prepared_cascades], dtype=PREPARED_NODE
        )
        for layout in layouts
    ]
    node_counts = [np.diff(each.node_starts) for each in prepared_cascades]
    return ScanPlan(
        cascades=infos,
        max_width=max_width,
        max_height=max_height,
        layout=base_layout,
        nodes=np.array(nodes),
        node_starts=np.concatenate([[0], *node_counts]).cumsum(),
        base_sums=np.concatenate([each.base_sums for each in prepared_cascades]),
        thresholds=np.concatenate([each.fixed_thresholds for each in prepared_cascades]),
        needs_squared=prepared_cascades[0].cascade.feature_type != "lbp",
        needs_tilted=any(each.has_tilted for each in prepared_cascades),
    )


def allocate_workspace(plan: ScanPlan, source_width: int) -> Workspace:
    """Allocate scratch memory for `plan`, for source images up to `source_width` pixels wide."""
    tile_width = plan.layout.row_stride * plan.layout.cell_size
    tile_height = 2 * TILE_ROWS + plan.max_height
    stage_count = plan.cascades["stage_count"].max()
    packet_count = SLOT_COUNT // LANE_COUNT
    result_count = (1 + len(plan.cascades)) * SLOT_COUNT
    return Workspace(
        resize_buffers=allocate_resize_buffers(tile_width, tile_height, source_width),
        integrals=allocate_integrals(plan.layout),
        inverse_norms=np.zeros(SLOT_COUNT, np.float32),
        stage_sums=np.empty((stage_count, SLOT_COUNT), np.int32),
        packets=WindowPackets(*np.empty((4, packet_count + len(LARGE_GROUP)), np.int32)),
        accepted_slots=np.empty(SLOT_COUNT, np.int32),
        skip_carries=np.zeros(packet_count, np.int32),
        results=np.empty((result_count, STAGE_SUMS + stage_count), np.int32),
    )


def allocate_integrals(layout: IntegralLayout) -> IntegralImages:
    """Allocate zeroed integral images: their first rows are never written, and must agree."""
    integral = allocate_aligned(CHANNEL_COUNT * layout.channel_stride + 2 * LANE_COUNT)
    if layout.cell_size != 1:
        return IntegralImages(integral, None)
    return IntegralImages(
        integral, allocate_aligned(layout.channel_stride + 2 * LANE_COUNT).view(np.uint16)
    )


def scan_tiles(
    plan: BoundArgument[ScanPlan],
    workspace: BoundArgument[Workspace],
    octaves: np.ndarray,
    tiles: np.ndarray,
    parameters: ScanParameters,
) -> np.ndarray:
    """Return one result row for each accepted window.

    Args:
        plan: Cascades to evaluate.
        workspace: Scratch memory allocated for `plan`.
        octaves: Result of `pyramid.build_octaves`.
        tiles: Result of `pyramid.split_into_tiles`.
        parameters: Settings of the scan.
    """
    results = workspace.value.results
    batches = [results[:0]]
    next_tile = np.zeros(1, np.int64)
    while next_tile[0] < len(tiles):
        row_count = _scan_until_full(plan, octaves, tiles, parameters, workspace, next_tile)
        batches.append(results[:row_count].copy())
    return np.concatenate(batches)


@compiled
def _scan_until_full(
    plan: ScanPlan,
    octaves: np.ndarray,
    tiles: np.ndarray,
    parameters: ScanParameters,
    workspace: Workspace,
    next_tile: np.ndarray,
) -> int:
    """Advance `next_tile[0]` while `workspace.results` can take a tile; return its row count."""
    row_count = 0
    while next_tile[0] < len(tiles) and row_count <= SLOT_COUNT:
        tile = tiles[next_tile[0]]
        stride = tile["stride"]
        width = (tile["columns"] - 1) * stride + plan.max_width
        height = (tile["rows"] - 1) * stride + plan.max_height
        image = workspace.resize_buffers
        resize_tile(octaves, tile, width, height, image)
        integral, integral16 = workspace.integrals
        layout = _get_strided_layout(plan.layout, stride)
        compute_integrals(image, width, height, integral, integral16, layout, plan)

        for index, cascade in enumerate(plan.cascades):
            level_ranges = parameters.level_ranges
            if not level_ranges[index, 0] <= tile["level"] <= level_ranges[index, 1]:
                continue
            thresholds = plan.thresholds[cascade["first_stage"] :]
            accepted_count = _evaluate_cascade(plan, index, tile, parameters, workspace)
            for slot in workspace.accepted_slots[:accepted_count]:
                row = workspace.results[row_count]
                row_count += 1
                depth = 0
                for stage in range(cascade["stage_count"]):
                    stage_sum = workspace.stage_sums[stage, slot]
                    row[STAGE_SUMS + stage] = stage_sum
                    if depth == stage and stage_sum >= thresholds[stage]:
                        depth += 1
                row[LEVEL] = tile["level"]
                row[CASCADE_INDEX] = index
                row[DEPTH] = depth
                row[X] = tile["x"] + slot % SLOTS_PER_ROW * stride
                row[Y] = tile["y"] + slot // SLOTS_PER_ROW * stride
        next_tile[0] += 1
    return row_count


@kernel
def _get_strided_layout(layout: IntegralLayout, stride: int) -> IntegralLayout:
    """Return the variant of `layout` in which windows `stride` pixels apart are adjacent."""
    phase_count = stride // layout.cell_size
    return IntegralLayout(layout.cell_size, phase_count, layout.row_stride, layout.channel_stride)


@kernel
def _evaluate_cascade(
    plan: ScanPlan, cascade_index: int, tile: Any, parameters: ScanParameters, workspace: Workspace
) -> int:
    """Run one cascade on `tile`, and return the number of `workspace.accepted_slots`."""
    cascade = plan.cascades[cascade_index]
    origins, slots, active, passed = workspace.packets
    all_nodes = plan.nodes[_get_strided_layout(plan.layout, tile["stride"]).phase_count - 1]
    max_inverse_norm = parameters.max_inverse_norms[cascade_index]
    packet_count = _initialize_packets(plan, cascade, tile, max_inverse_norm, workspace)
    accepted_count = 0
    for stage in range(cascade["stage_count"]):
        if packet_count == 0:
            break
        plan_stage = cascade["first_stage"] + stage
        nodes = all_nodes[plan.node_starts[plan_stage] : plan.node_starts[plan_stage + 1]]
        threshold = plan.thresholds[plan_stage]
        # Pad the last group with copies of the last packet.
        for index in range(packet_count, packet_count + len(LARGE_GROUP)):
            origins[index], slots[index] = origins[packet_count - 1], slots[packet_count - 1]

        previous_count = SLOT_COUNT if cascade["is_cumulative"] and stage else 0
        previous_sums = workspace.stage_sums[max(stage - 1, 0)][:previous_count]
        integral, integral16 = workspace.integrals
        tile_data = integral, workspace.inverse_norms, origins[:packet_count], slots, passed
        base_sum = plan.base_sums[plan_stage]
        stage_data = nodes, base_sum, threshold, previous_sums, workspace.stage_sums[stage]
        if not cascade["uses_stumps"]:
            _evaluate_stage(add_trees, GROUP, tile_data, stage_data, integral16)
        elif plan.needs_squared:
            _evaluate_stage(add_box_stumps, LARGE_GROUP, tile_data, stage_data, integral16)
        else:
            _evaluate_stage(add_lbp_stumps, GROUP, tile_data, stage_data, integral16)

        if stage == 0 and parameters.opencv_compatible:
            skip_after_rejections(
                tile,
                workspace.packets,
                packet_count,
                workspace.skip_carries,
                SLOTS_PER_ROW // LANE_COUNT,
            )
        packet_count = _compact_packets(workspace.packets, packet_count)
        if stage + 1 == parameters.min_depths[cascade_index]:
            for index in range(packet_count):
                for lane in range(LANE_COUNT):
                    workspace.accepted_slots[accepted_count] = slots[index] + lane
                    accepted_count += (active[index] >> lane) & 1
    return accepted_count


@kernel
def _evaluate_stage(
    add_nodes: Any, group: tuple[int, ...], tile_data: Any, stage_data: Any, integral16: Any
) -> None:
    """Store the stage sums and `passed` masks of all packets, `len(group)` packets at a time."""
    integral, inverse_norms, origins, slots, passed = tile_data
    nodes, base_sum, threshold, previous_sums, stage_sums = stage_data
    for first in range(0, len(origins), len(group)):
        group_origins = make_packet_group(origins, first, group)
        group_slots = make_packet_group(slots, first, group)
        if len(previous_sums):
            sums = broadcast_like(group_origins, base_sum) + previous_sums[group_slots]
        else:
            sums = broadcast_like(group_origins, base_sum)
        windows = integral, group_origins, inverse_norms[group_slots]
        sums = add_nodes(sums, windows, integral16, nodes)
        stage_sums[group_slots] = sums
        for index in range(len(group)):
            passed[first + index] = (
                pack_bits(sums >= threshold) >> (index * LANE_COUNT)
            ) & FULL_MASK


@kernel
def _initialize_packets(
    plan: ScanPlan, cascade: Any, tile: Any, max_inverse_norm: float, workspace: Workspace
) -> int:
    """Compute the inverse norms, list the packets with an active window, and return their count."""
    origins, slots, active, _ = workspace.packets
    stride = tile["stride"]
    packet_count = np.uint64(0)
    # The tile is sized for the smallest window, so a larger one may have fewer positions.
    column_count = min(
        tile["columns"], (tile["width"] - tile["x"] - cascade["width"]) // stride + 1
    )
    row_count = min(tile["rows"], (tile["height"] - tile["y"] - cascade["height"]) // stride + 1)
    corners = cascade["norm_corners"][_get_strided_layout(plan.layout, stride).phase_count - 1]
    row_step = stride // plan.layout.cell_size * plan.layout.row_stride
    integral = workspace.integrals.int32
    inverse_norms = workspace.inverse_norms
    area = cascade["norm_area"]
    is_normalized = plan.needs_squared
    for row in range(row_count if is_normalized else 0):
        for column in range(0, column_count, LANE_COUNT):
            values = compute_inverse_norm(
                integral, make_packet(row * row_step + column), corners, area
            )
            inverse_norms[make_packet(row * SLOTS_PER_ROW + column)] = values
    for row in range(row_count):
        for column in range(0, column_count, LANE_COUNT):
            origin = row * row_step + column
            slot = row * SLOTS_PER_ROW + column
            mask = (1 << min(LANE_COUNT, column_count - column)) - 1
            if is_normalized:
                mask &= pack_bits(inverse_norms[make_packet(slot)] < max_inverse_norm)
            origins[packet_count] = origin
            slots[packet_count] = slot
            active[packet_count] = mask
            packet_count += np.uint64(mask != 0)
    return int(np.int64(packet_count))


@kernel
def _compact_packets(packets: WindowPackets, packet_count: int) -> int:
    """Remove rejected windows from `packets`, and return the new packet count.

    Each packet is shifted to start at an active window, and absorbs the windows of the next packet
    that it then covers. Rejections are unpredictable, so the loop is branchless: every packet is
    written, and an empty one is overwritten by the next.

    Idle lanes remain the scan's largest waste: with `frontalface_alt`, 3.3 of 8 are active on
    average. Gathering windows into full packets would cost more than it saves, because most of the
    work is in the early stages.
    """
    origins, slots, active, passed = packets
    kept_count = np.uint64(0)
    previous_index = np.uint64(0)
    previous_end = 0
    previous_mask = 0
    for index in range(np.uint64(packet_count)):
        origin = origins[index]
        slot = slots[index]
        mask = passed[index] & active[index]
        overlap = max(previous_end - slot, 0)
        active[previous_index] = previous_mask | ((mask << (LANE_COUNT - overlap)) & FULL_MASK)
        remaining = mask & (-1 << overlap)
        shift = (
            count_trailing_zeros(remaining) % LANE_COUNT
        )  # 0 if empty, so that it absorbs nothing
        origins[kept_count] = origin + shift
        slots[kept_count] = slot + shift
        previous_index = kept_count
        previous_end = slot + shift + LANE_COUNT
        previous_mask = remaining >> shift
        kept_count += np.uint64(remaining != 0)
    active[previous_index] = previous_mask
    return int(np.int64(kept_count))

"""The windows that OpenCV's scan omits. Only `Scanner.scan(opencv_compatible=True)` omits them."""

from typing import Any

import numpy as np

from detect_cli.jit import kernel
from detect_cli.jit.simd import LANE_COUNT

_STRIPE_COLUMNS = 32  # OpenCV uses one horizontal stripe per 32 window positions across level 0
_EVEN_BITS = 0x55555


def drop_last_row(levels: np.ndarray, window_size: tuple[int, int]) -> np.ndarray:
    """Return `levels` without the last row of windows wherever OpenCV's stripes do not cover it.

    Args:
        levels: Records from `pyramid.build_levels`.
        window_size: `(width, height)` of the window, in level pixels.
    """
    position_count = levels["width"][:1].sum() - window_size[0] + 1
    stripe_count = max(1, -(-position_count // _STRIPE_COLUMNS))
    # OpenCV rounds this division down, which can lose one row.
    row_counts = (levels["height"] - window_size[1] + 1) // levels["stride"]
    rows_per_stripe = (-(-row_counts // stripe_count)).clip(1)
    result = levels.copy()
    result["rows"] = np.minimum(levels["rows"], rows_per_stripe * stripe_count)
    return result


@kernel
def skip_after_rejections(
    tile: Any, packets: Any, packet_count: int, carries: np.ndarray, packets_per_row: int
) -> None:
    """Deactivate each window whose left neighbor was evaluated and failed stage 0.

    Args:
        tile: `TILE` record. The tiles of one row must be scanned from left to right.
        packets: `WindowPackets` after stage 0, before compaction.
        packet_count: Number of valid entries in `packets`.
        carries: For each packet position in the tile, 1 if its first window is skipped. The last
            entry of each row carries over to the next tile.
        packets_per_row: Entries of `carries` per row of windows.
    """
    _, slots, active, passed = packets
    for row_start in range(0, tile["rows"] * packets_per_row, packets_per_row):
        carry_in = carries[row_start + packets_per_row - 1] if tile["x"] else 0
        for column in range(row_start, row_start + packets_per_row):
            carries[column] = 0
        carries[row_start] = carry_in
    for index in range(np.uint64(packet_count)):
        position = np.uint64(slots[index]) // np.uint64(LANE_COUNT)
        failed = ~passed[index] & active[index]
        # In a run of failures, every second window is skipped. Adding a run's first bit clears the
        # run, which distinguishes runs that start on an odd bit from those on an even bit.
        follows_failure = failed << 1
        odd_run_starts = failed & ~_EVEN_BITS & ~follows_failure
        skipped = (_EVEN_BITS ^ ((odd_run_starts + failed) << 1)) & follows_failure
        skipped ^= (failed ^ (failed + 1)) & -carries[position]  # a carry shifts the first run
        active[index] &= ~skipped
        carries[position + np.uint64(1)] = skipped >> LANE_COUNT

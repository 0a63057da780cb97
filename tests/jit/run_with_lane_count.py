"""Run pytest with another SIMD width: `python run_with_lane_count.py LANE_COUNT ARGUMENTS...`."""

import sys

import numpy as np
import pytest

from detect_cli.jit import compiled, simd


@compiled
def compare_with_zero(values):
    return simd.pack_bits(values[simd.make_packet(0)] == 0)


if __name__ == "__main__":
    expected_lane_count = int(sys.argv[1])
    simd.LANE_COUNT = expected_lane_count  # before any module that copies it is imported
    simd.WIDE_LANE_COUNT = 2 * expected_lane_count
    exit_code = pytest.main(sys.argv[2:])
    # The generated code sets one bit per lane.
    assert compare_with_zero(np.zeros(64, np.int32)).bit_count() == expected_lane_count
    sys.exit(exit_code)

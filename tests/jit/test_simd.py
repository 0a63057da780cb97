import copy
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from detect_cli.jit import BoundArgument, compiled
from detect_cli.jit.simd import (
    LANE_COUNT,
    broadcast_last,
    count_trailing_zeros,
    gather_pairs,
    load_deinterleaved,
    lookup_words,
    make_packet,
    pack_bits,
)


def apply_operations(indices, pixels, row, output):
    first = make_packet(0)
    output[0][first] = np.cumsum(indices[first + 1])
    output[1][first] = broadcast_last(indices[first])
    output[2][first], output[3][first] = load_deinterleaved(pixels, 3)
    output[4][first], output[5][first] = gather_pairs(row, indices, 2)
    output[6][first] = lookup_words(indices, indices[first] & 7)
    output[7][first] = row[first].astype(np.int16).astype(np.int32)
    minimum = np.where(row[first] < row[first + 1], row[first], row[first + 1])
    output[8][first] = minimum.astype(np.int32)
    return pack_bits(indices[first] < 9) * 100 + count_trailing_zeros(len(row))


@pytest.mark.simd
@pytest.mark.parametrize("index_step", [0.4, 1.3, 2.0, 2.1, 2.2, 2.4, 5])
def test_compiled_operations_match_numpy_definitions(index_step):
    rng = np.random.default_rng(0)
    indices = np.int32(np.arange(24) * index_step)
    pixels = rng.integers(0, 256, 40, np.uint8)
    row = rng.integers(0, 65536, 200, np.uint16)
    expected_output, output = np.zeros((2, 9, LANE_COUNT), np.int32)
    expected = apply_operations(indices, pixels, row, expected_output)
    assert compiled(apply_operations)(indices, pixels, row, output) == expected
    np.testing.assert_array_equal(output, expected_output)


def sum_first_elements(arrays):
    return arrays[0][0] + arrays[1][0]


def test_bound_argument_sees_current_contents_and_survives_copying():
    function = compiled(sum_first_elements)
    bound = BoundArgument((np.array([1]), np.array([2])))
    duplicate = copy.deepcopy(bound)
    bound.value[0][0] = 10
    assert (function(bound), function(duplicate), function(bound.value)) == (12, 3, 12)


def test_compiled_function_rejects_noncontiguous_array():
    with pytest.raises(TypeError, match=r"C-contiguous, got strides \(16,\)"):
        compiled(lambda values: len(values))(np.zeros(8)[::2])


def test_simd_tests_pass_with_other_lane_count(request, tmp_path):
    other_lane_count = 16 if LANE_COUNT == 8 else 8
    script = Path(__file__).with_name("run_with_lane_count.py")
    process = subprocess.run(
        [sys.executable, script, str(other_lane_count), "-q", "-m", "simd", "tests"],
        cwd=request.config.rootpath,
        env=os.environ | {"DETECT_CACHE_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stdout + process.stderr

"""Fuzz tests: a mutated cascade file either raises DetectError or is safe to scan."""

import re

import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.cascade import read_cascade
from detect_cli.cascade.npz_format import serialize_npz
from detect_cli.cascade.opencv_writer import serialize_xml
from detect_cli.cascade.scan import Scanner
from tests.cascade.cascade_samples import make_cascade

IMAGE = np.random.default_rng(0).integers(0, 256, (30, 40), np.uint8)
SCALES = [1.0, 2.5]
BOUNDARY_INTEGERS = [*range(-3, 14), 255, 256, 257, 2**31 - 1, -(2**31)]
IRREGULAR_TOKENS = ["", "1 1", "0.5", "1e15", "-1e38", "1e-44", "1e300", "nan", "4294967296"]
TOKENS = [*map(str, BOUNDARY_INTEGERS), *IRREGULAR_TOKENS]


def load_and_check_scan(path):
    """Return whether `path` loads. If so, compare the compiled scan to bounds-checked NumPy."""
    try:
        cascade = read_cascade(path)
    except DetectError:
        return False
    actual = Scanner(cascade, compiled=True).scan(IMAGE, SCALES)
    expected = Scanner(cascade, compiled=False).scan(IMAGE, SCALES)
    for actual_field, expected_field in zip(actual, expected, strict=True):
        np.testing.assert_array_equal(actual_field, expected_field)
    return True


@pytest.mark.parametrize("feature_type", ["haar", "lbp"])
def test_xml_with_mutated_numbers_is_rejected_or_safe(tmp_path, feature_type):
    rng = np.random.default_rng(1)
    path = tmp_path / "mutated.xml"
    xml = serialize_xml(make_cascade(feature_type))
    loaded_count = 0
    for _ in range(300):
        parts = re.split(r"(?<=[> ])(-?\d[\d.e+-]*)", xml)  # the numbers are at odd indices
        mutation_count = rng.integers(1, 4)
        for number_index in rng.integers(len(parts) // 2, size=mutation_count):
            parts[2 * number_index + 1] = rng.choice(TOKENS)
        path.write_text("".join(parts))
        loaded_count += load_and_check_scan(path)
    assert 30 < loaded_count < 270


@pytest.mark.parametrize("feature_type", ["haar", "lbp", "channels"])
def test_npz_with_mutated_numbers_is_rejected_or_safe(tmp_path, feature_type):
    rng = np.random.default_rng(2)
    path = tmp_path / "mutated.npz"
    path.write_bytes(serialize_npz(make_cascade(feature_type)))
    with np.load(path) as npz_file:
        original = dict(npz_file)
    names = [name for name, array in original.items() if np.issubdtype(array.dtype, np.number)]
    names += ["boxes"] * 5  # oversampled, because boxes determine the memory addresses
    loaded_count = 0
    for _ in range(150):
        name = rng.choice(names)
        array = original[name].copy()
        value = rng.choice(BOUNDARY_INTEGERS)
        array.flat[rng.integers(array.size)] = value
        np.savez(path, **original | {name: array})
        loaded_count += load_and_check_scan(path)
    assert 15 < loaded_count < 135


@pytest.mark.parametrize("suffix", [".xml", ".npz"])
def test_file_with_mutated_or_deleted_bytes_is_rejected_or_safe(tmp_path, suffix):
    rng = np.random.default_rng(3)
    path = tmp_path / f"mutated{suffix}"
    if suffix == ".npz":
        original = serialize_npz(make_cascade("channels"))
    else:
        original = serialize_xml(make_cascade("haar")).encode()
    rejected_count = 0
    for _ in range(200):
        start = rng.integers(len(original))
        replacement = rng.bytes(1)
        stop = start + rng.choice([1, 1, 1, 40, 9999])
        path.write_bytes(original[:start] + replacement + original[stop:])
        rejected_count += not load_and_check_scan(path)
    assert rejected_count > 100

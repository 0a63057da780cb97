import llvmlite.binding as llvm
import numpy as np
import pytest

from detect_cli.jit import compiled, dot_product
from detect_cli.jit.compiler import compile_to_llvm
from detect_cli.jit.cpu import get_target_cpu
from detect_cli.jit.simd import WIDE_LANE_COUNT, dot_add, make_wide_packet

X86 = "x86_64-unknown-linux-gnu"
HOST_FEATURES = get_target_cpu()[1].split(",")


@pytest.fixture
def accumulate_products():
    """A new function for each test, since Numba lowers a function only once."""

    def accumulate_words(words, weights, totals):
        for index in range(len(words)):
            packet = make_wide_packet(index * WIDE_LANE_COUNT)
            totals[packet] = dot_add(words[index], weights[packet], totals[packet])
        return 0

    return accumulate_words


@pytest.mark.parametrize("feature", ["", "+avx2", "+avx512bw", "+avxvnni", "+avx512vnni"])
def test_dot_add_variant_matches_integer_arithmetic(
    feature, accumulate_products, monkeypatch, tmp_path
):
    if feature and feature not in HOST_FEATURES:
        pytest.skip(f"the CPU lacks {feature}")
    monkeypatch.setattr(dot_product, "get_target_cpu", lambda: ("", feature))
    monkeypatch.setenv("DETECT_CACHE_DIR", str(tmp_path))
    rng = np.random.default_rng(0)
    inputs = rng.integers(0, 256, (100, 4), np.uint8)
    inputs[:20] = 255
    pairs = rng.integers(-128, 128, (100, WIDE_LANE_COUNT, 2, 2))
    pairs[np.abs(pairs.sum(axis=-1)) > 128] = 0
    pairs[::10, :5] = np.array([(127, 1), (64, 64), (-128, 0), (-64, -64), (-128, 127)])[:, None]
    weights = pairs.astype(np.int8).reshape(100, WIDE_LANE_COUNT, 4)
    addends = rng.integers(-(10**9), 10**9, (100, WIDE_LANE_COUNT), np.int32)
    expected = addends + (inputs[:, None].astype(int) * weights).sum(axis=-1)

    words, packed_weights = inputs.view(np.int32).ravel(), weights.view(np.int32).ravel()
    for function in accumulate_products, compiled(accumulate_products):
        totals = addends.flatten()
        function(words, packed_weights, totals)
        np.testing.assert_array_equal(totals, expected.ravel())


@pytest.mark.parametrize(
    ("triple", "cpu", "features", "instruction", "register"),
    [
        (X86, "znver4", "+avx2,+avx512bw,+avx512vnni", "vpdpbusd", "zmm"),
        (X86, "sapphirerapids", "+avx2,+avx512bw,+avxvnni,+avx512vnni", "vpdpbusd", "zmm"),
        (X86, "alderlake", "+avx2,+avxvnni", "vpdpbusd", "ymm"),
        (X86, "skylake-avx512", "+avx2,+avx512bw", "vpmaddubsw", "zmm"),
        (X86, "haswell", "+avx2", "vpmaddubsw", "ymm"),
        ("aarch64-unknown-linux-gnu", "generic", "+neon", "mla", ".8h"),
    ],
)
def test_dot_add_compiles_to_expected_instruction(
    triple, cpu, features, instruction, register, accumulate_products, monkeypatch
):
    monkeypatch.setattr(dot_product, "get_target_cpu", lambda: (cpu, features))
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(triple).create_target_machine(cpu, features, opt=3)
    signature = tuple, ((np.dtype(np.int32), 1),) * 3
    module = compile_to_llvm(accumulate_products, signature, [accumulate_products], machine)
    module.triple = triple
    module.data_layout = str(machine.target_data)
    lines = machine.emit_assembly(module).splitlines()
    assert any(instruction in line and register in line for line in lines)

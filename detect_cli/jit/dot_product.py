"""Lower `simd.dot_add` to the CPU's 8-bit instructions. Every variant gives the same integers."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.types import Integer

from detect_cli.jit import simd
from detect_cli.jit.cpu import get_target_cpu
from detect_cli.jit.lowering import Emitter, VectorType, register_lowering


def _reinterpret_lanes(emitter: Emitter, vector: Any, bit_count: int) -> Any:
    """Reinterpret an integer `vector` as one whose lanes have `bit_count` bits."""
    lane_count = vector.type.count * vector.type.element.width // bit_count
    return emitter.builder.bitcast(vector, ir.VectorType(ir.IntType(bit_count), lane_count))


def _make_dot_emitter(symbol: str) -> Callable[..., Any]:
    """Return an emitter for the intrinsic `symbol`, which is the whole operation."""

    def emit(emitter: Emitter, unsigned: Any, signed: Any, addend: Any) -> Any:
        operands = [_reinterpret_lanes(emitter, vector, 8) for vector in (unsigned, signed)]
        return emitter.call_intrinsic(symbol, addend.type, addend, *operands)

    return emit


def _make_pair_emitter(byte_symbol: str, word_symbol: str) -> Callable[..., Any]:
    """Return an emitter for vpmaddubsw and vpmaddwd, which each add adjacent products."""

    def emit(emitter: Emitter, unsigned: Any, signed: Any, addend: Any) -> Any:
        pair_type = ir.VectorType(ir.IntType(16), 2 * addend.type.count)
        operands = [_reinterpret_lanes(emitter, vector, 8) for vector in (unsigned, signed)]
        pair_sums = emitter.call_intrinsic(byte_symbol, pair_type, *operands)
        sums = emitter.call_intrinsic(word_symbol, addend.type, pair_sums, pair_type(1))
        return emitter.builder.add(addend, sums)

    return emit


def _emit_portable(emitter: Emitter, unsigned: Any, signed: Any, addend: Any) -> Any:
    """Multiply in 16-bit lanes, which hold the sum of two products, then add pairs in 32 bits."""
    builder = emitter.builder
    unsigned = _reinterpret_lanes(emitter, unsigned, 16)
    signed = _reinterpret_lanes(emitter, signed, 16)
    pair_type = signed.type
    shift = pair_type(8)
    signed_low = builder.ashr(builder.shl(signed, shift), shift)
    low_products = builder.mul(builder.and_(unsigned, pair_type(255)), signed_low)
    high_products = builder.mul(builder.lshr(unsigned, shift), builder.ashr(signed, shift))
    pair_sums = builder.add(low_products, high_products)
    widened = builder.sext(pair_sums, ir.VectorType(ir.IntType(32), pair_type.count))
    even = emitter.shuffle_lanes(widened, range(0, pair_type.count, 2))
    odd = emitter.shuffle_lanes(widened, range(1, pair_type.count, 2))
    return builder.add(addend, builder.add(even, odd))


# In order of preference: the required CPU feature, int32 lanes per instruction, and the emitter.
_VARIANTS = (
    ("+avx512vnni", 16, _make_dot_emitter("llvm.x86.avx512.vpdpbusd.512")),
    ("+avxvnni", 8, _make_dot_emitter("llvm.x86.avx512.vpdpbusd.256")),
    (
        "+avx512bw",
        16,
        _make_pair_emitter("llvm.x86.avx512.pmaddubs.w.512", "llvm.x86.avx512.pmaddw.d.512"),
    ),
    ("+avx2", 8, _make_pair_emitter("llvm.x86.avx2.pmadd.ub.sw", "llvm.x86.avx2.pmadd.wd")),
)


def _select_variant() -> tuple[int, Callable[..., Any]]:
    """Return the lane count and emitter of the fastest variant that the target CPU supports."""
    features = get_target_cpu()[1].split(",")
    for feature, lane_count, emit in _VARIANTS:
        if feature in features:
            return lane_count, emit
    return 4, _emit_portable


@register_lowering(
    simd.dot_add, (Integer, VectorType, VectorType), returns=lambda word, vector, addend: addend
)
def _emit_dot_add(emitter: Emitter) -> Any:
    lane_count, emit = _select_variant()
    vectors = [emitter.get_vector(position, emitter.return_type) for position in range(3)]
    parts = zip(*(emitter.split_vector(vector, lane_count) for vector in vectors), strict=True)
    return emitter.concatenate_vectors([emit(emitter, *operands) for operands in parts])

"""Lower the operations of `simd.py` to target-independent LLVM vector instructions."""

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, overload_method, register_model, type_callable
from numba.types import Array, Integer, Number

from detect_cli.jit import simd
from detect_cli.jit.simd import LANE_COUNT, WIDE_LANE_COUNT

I32, I64 = ir.IntType(32), ir.IntType(64)
ELEMENT_TYPES = {
    types.boolean: ir.IntType(1),
    types.uint8: ir.IntType(8),
    types.int16: ir.IntType(16),
    types.uint16: ir.IntType(16),
    types.int32: I32,
    types.uint32: I32,
    types.float32: ir.FloatType(),
    types.float64: ir.DoubleType(),
}


class VectorType(types.Type):
    """The Numba type of a vector of `lane_count` elements of `dtype`."""

    def __init__(self, dtype: Any, lane_count: int) -> None:
        self.dtype = dtype
        self.lane_count = lane_count
        self.llvm_type = ir.VectorType(ELEMENT_TYPES[dtype], lane_count)
        super().__init__(f"{dtype}x{lane_count}")


class PacketIndexType(types.Type):
    """The Numba type of `packet_count` packets of `packet_size` indices each.

    A value stores each packet's start, then one offset for all packets. Keeping the offset
    separate lets loads use base + index addressing.
    """

    def __init__(self, packet_count: int, packet_size: int = LANE_COUNT) -> None:
        self.packet_size = packet_size
        self.lane_count = packet_count * packet_size
        self.llvm_type = ir.ArrayType(I64, packet_count + 1)
        super().__init__(f"packets{packet_count}x{packet_size}")


@register_model(VectorType)
@register_model(PacketIndexType)
class _DataModel(models.PrimitiveModel):
    """Represents a value directly by its `llvm_type`."""

    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, numba_type.llvm_type)


INT_VECTOR = VectorType(types.int32, LANE_COUNT)
INT_VECTOR_PAIR = types.UniTuple(INT_VECTOR, 2)
BINARY_PATTERNS = (VectorType, VectorType), (VectorType, Number), (Number, VectorType)


class Emitter:
    """Emits the LLVM IR of one call.

    Attributes:
        context: Numba's target context.
        builder: LLVM IR builder.
        arguments: LLVM values of the call's arguments.
        argument_types: Their Numba types.
        return_type: Numba type of the result.
    """

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.context = context
        self.builder = builder
        self.arguments = arguments
        self.argument_types = signature.args
        self.return_type = signature.return_type

    def get_scalar(self, position: int, dtype: Any = types.int64) -> Any:
        """Return the argument at `position`, cast to `dtype`."""
        source_type = self.argument_types[position]
        return self.context.cast(self.builder, self.arguments[position], source_type, dtype)

    def get_vector(self, position: int, vector_type: VectorType) -> Any:
        """Return the argument at `position` as `vector_type`; a scalar is cast and broadcast."""
        source_type = self.argument_types[position]
        if isinstance(source_type, VectorType):
            assert source_type == vector_type, f"cast {source_type} to {vector_type} with astype"
            return self.arguments[position]
        scalar = self.get_scalar(position, vector_type.dtype)
        vector = self.builder.insert_element(vector_type.llvm_type(None), scalar, I32(0))
        return self.shuffle_lanes(vector, [0] * vector_type.lane_count)

    def get_address(self, position: int, *offsets: Any, pointee: Any = None) -> Any:
        """Return a pointer to `pointee`, at the sum of `offsets` in the array at `position`."""
        array_class = self.context.make_array(self.argument_types[position])
        pointer = array_class(self.context, self.builder, self.arguments[position]).data
        for offset in offsets:
            pointer = self.builder.gep(pointer, [offset], inbounds=True)
        return self.builder.bitcast(pointer, pointee.as_pointer()) if pointee else pointer

    def get_stored_type(self) -> Any:
        """Return the LLVM type of one packet in memory, for the call `array[packets]`."""
        array_type, index_type = self.argument_types[:2]
        return VectorType(array_type.dtype, index_type.packet_size).llvm_type

    def get_packet_addresses(self) -> list[Any]:
        """Return one vector pointer per packet, for the call `array[packets]`."""
        *starts, offset = cgutils.unpack_tuple(self.builder, self.arguments[1])
        stored_type = self.get_stored_type()
        return [self.get_address(0, start, offset, pointee=stored_type) for start in starts]

    def call_intrinsic(self, symbol: str, return_type: Any, *operands: Any) -> Any:
        """Call the LLVM intrinsic `symbol`, whose result has the LLVM type `return_type`."""
        signature = ir.FunctionType(return_type, [operand.type for operand in operands])
        intrinsic = cgutils.get_or_insert_function(self.builder.module, signature, symbol)
        return self.builder.call(intrinsic, operands)

    def shuffle_lanes(self, first: Any, order: Any, second: Any = None) -> Any:
        """Select the lanes `order` from `first` followed by `second`, which defaults to zeros."""
        mask = ir.VectorType(I32, len(order))(list(order))
        return self.builder.shuffle_vector(first, second or first.type(None), mask)

    def concatenate_vectors(self, vectors: list[Any]) -> Any:
        """Concatenate `vectors`, whose number must be a power of two."""
        while len(vectors) > 1:
            order = range(2 * vectors[0].type.count)
            pairs = zip(vectors[::2], vectors[1::2], strict=True)
            vectors = [self.shuffle_lanes(first, order, second) for first, second in pairs]
        return vectors[0]

    def split_vector(self, vector: Any, lane_count: int = LANE_COUNT) -> list[Any]:
        """Split `vector` into vectors of `lane_count` lanes."""
        starts = range(0, vector.type.count, lane_count)
        return [self.shuffle_lanes(vector, range(start, start + lane_count)) for start in starts]

    def extract_lanes(self, vector: Any) -> list[Any]:
        """Return the lanes of `vector` as scalars."""
        indices = range(vector.type.count)
        return [self.builder.extract_element(vector, I32(index)) for index in indices]

    def build_vector(self, scalars: Iterable[Any]) -> Any:
        """Return a vector of the `LANE_COUNT` int32 `scalars`."""
        vector = INT_VECTOR.llvm_type(None)
        for lane, scalar in enumerate(scalars):
            vector = self.builder.insert_element(vector, scalar, I32(lane))
        return vector

    def permute_lanes(self, vector: Any, indices: Any) -> Any:
        """Return `vector[indices]`, in a pattern that LLVM folds into one permute instruction."""
        return self.build_vector(
            self.builder.extract_element(vector, index) for index in self.extract_lanes(indices)
        )

    def gather_words(self, indices: list[Any]) -> Any:
        """Return a vector of the four bytes at each of `indices` in the first argument."""
        addresses = (self.get_address(0, index, pointee=I32) for index in indices)
        return self.build_vector(self.builder.load(address, align=1) for address in addresses)

    def split_bits(self, vector: Any, bit_count: int) -> Any:
        """Return each lane's low `bit_count` bits and high bits: two little-endian elements."""
        low = self.builder.and_(vector, INT_VECTOR.llvm_type((1 << bit_count) - 1))
        high = self.builder.lshr(vector, INT_VECTOR.llvm_type(bit_count))
        return self.context.make_tuple(self.builder, self.return_type, [low, high])


def register_lowering(function: Any, *patterns: tuple[Any, ...], returns: Any) -> Any:
    """Return a decorator that registers `emit(emitter)` as the implementation of `function`.

    Args:
        function: Python function or operator.
        *patterns: Accepted tuples of Numba type classes, one class per argument.
        returns: Numba type of the result, or a function from the argument types to it.
    """
    arity = len(patterns[0])

    def infer_type(*argument_types: Any) -> Any:
        if not any(all(map(isinstance, argument_types, p, strict=True)) for p in patterns):
            return None
        return returns if isinstance(returns, types.Type) else returns(*argument_types)

    # Numba binds arguments through the typer's Python signature, which cannot be variadic.
    typers = {
        1: lambda a: infer_type(a),
        2: lambda a, b: infer_type(a, b),
        3: lambda a, b, c: infer_type(a, b, c),
    }

    def register(emit: Callable[[Emitter], Any]) -> Any:
        type_callable(function)(lambda _: typers[arity])
        for pattern in patterns:
            lower_builtin(function, *pattern)(lambda *call: emit(Emitter(*call)))
        return emit

    return register


def _find_vector_type(*argument_types: Any) -> VectorType:
    """Return the first vector type among `argument_types`."""
    return next(each for each in argument_types if isinstance(each, VectorType))


def _infer_load_type(array: Any, packets: PacketIndexType) -> VectorType:
    """Return the type of `array[packets]`."""
    dtype = types.int32 if array.dtype == types.uint8 else array.dtype
    return VectorType(dtype, packets.lane_count)


# Packets and memory access


@register_lowering(simd.make_wide_packet, (Integer,), returns=PacketIndexType(1, WIDE_LANE_COUNT))
@register_lowering(simd.make_packet, (Integer,), returns=PacketIndexType(1))
def _emit_packet(emitter: Emitter) -> Any:
    return cgutils.pack_array(emitter.builder, [I64(0), emitter.get_scalar(0)])


@register_lowering(
    simd.make_packet_group,
    (Array, Integer, types.BaseTuple),
    returns=lambda starts, first, group: PacketIndexType(len(group)),
)
def _emit_packet_group(emitter: Emitter) -> Any:
    builder = emitter.builder
    group = cgutils.unpack_tuple(builder, emitter.arguments[2])
    starts = [builder.load(emitter.get_address(0, emitter.get_scalar(1), index)) for index in group]
    return cgutils.pack_array(builder, [*(builder.sext(start, I64) for start in starts), I64(0)])


@register_lowering(simd.load_pair, (Array, Integer), returns=types.UniTuple(types.int64, 2))
def _emit_load_pair(emitter: Emitter) -> Any:
    builder = emitter.builder
    pair = builder.load(emitter.get_address(0, emitter.get_scalar(1), pointee=I64), align=4)
    pair.set_metadata("invariant.load", builder.module.add_metadata([]))
    low = builder.and_(pair, I64(2**32 - 1))
    high = builder.lshr(pair, I64(32))
    return cgutils.pack_array(builder, [low, high])


@register_lowering(operator.add, (PacketIndexType, Integer), returns=lambda packets, _: packets)
def _emit_add_offset(emitter: Emitter) -> Any:
    builder = emitter.builder
    *starts, offset = cgutils.unpack_tuple(builder, emitter.arguments[0])
    return cgutils.pack_array(builder, [*starts, builder.add(offset, emitter.get_scalar(1))])


@register_lowering(operator.getitem, (Array, PacketIndexType), returns=_infer_load_type)
def _emit_load(emitter: Emitter) -> Any:
    parts = [emitter.builder.load(address, align=1) for address in emitter.get_packet_addresses()]
    vector = emitter.concatenate_vectors(parts)
    result_type = emitter.return_type.llvm_type
    return vector if vector.type == result_type else emitter.builder.zext(vector, result_type)


@register_lowering(operator.setitem, (Array, PacketIndexType, VectorType), returns=types.none)
def _emit_store(emitter: Emitter) -> Any:
    stored_type = emitter.get_stored_type()
    parts = emitter.split_vector(emitter.arguments[2], stored_type.count)
    for part, address in zip(parts, emitter.get_packet_addresses(), strict=True):
        if part.type != stored_type:
            part = emitter.builder.trunc(part, stored_type)
        emitter.builder.store(part, address, align=1)
    return emitter.context.get_dummy_value()


@register_lowering(simd.load_deinterleaved, (Array, Integer), returns=INT_VECTOR_PAIR)
def _emit_load_deinterleaved(emitter: Emitter) -> Any:
    pairs_type = VectorType(types.uint16, LANE_COUNT).llvm_type
    address = emitter.get_address(0, emitter.get_scalar(1), pointee=pairs_type)
    pairs = emitter.builder.load(address, align=1)
    return emitter.split_bits(emitter.builder.zext(pairs, INT_VECTOR.llvm_type), 8)


@register_lowering(simd.gather_pairs, (Array, Array, Integer), returns=INT_VECTOR_PAIR)
def _emit_gather_pairs(emitter: Emitter) -> Any:
    builder = emitter.builder
    vector_type = INT_VECTOR.llvm_type
    result = cgutils.alloca_once(builder, vector_type)
    first = emitter.get_scalar(2)
    indices = [builder.load(emitter.get_address(1, first, I64(lane))) for lane in range(LANE_COUNT)]
    is_dense = builder.icmp_signed("<", builder.sub(indices[-1], indices[0]), I32(2 * LANE_COUNT))
    with builder.if_else(is_dense) as (dense, sparse):
        with dense:
            # Two loads cover every pair: one those at odd offsets, the other those at even offsets.
            offsets = builder.load(emitter.get_address(1, first, pointee=vector_type), align=4)
            offsets = builder.sub(offsets, emitter.shuffle_lanes(offsets, [0] * LANE_COUNT))
            candidates = []
            for parity in (1, 0):
                address = emitter.get_address(0, indices[0], I64(parity), pointee=vector_type)
                pairs = builder.load(address, align=2)
                pair_indices = builder.lshr(offsets, vector_type(1))
                candidates.append(emitter.permute_lanes(pairs, pair_indices))
            is_odd = builder.trunc(offsets, VectorType(types.boolean, LANE_COUNT).llvm_type)
            builder.store(builder.select(is_odd, *candidates), result)
        with sparse:
            builder.store(emitter.gather_words(indices), result)
    return emitter.split_bits(builder.load(result), 16)


@register_lowering(simd.gather_words, (Array, VectorType), returns=INT_VECTOR)
def _emit_gather_words(emitter: Emitter) -> Any:
    return emitter.gather_words(emitter.extract_lanes(emitter.arguments[1]))


@register_lowering(simd.lookup_words, (Array, VectorType), returns=_find_vector_type)
def _emit_lookup_words(emitter: Emitter) -> Any:
    table = emitter.builder.load(emitter.get_address(0, pointee=ir.VectorType(I32, 8)), align=4)
    parts = emitter.split_vector(emitter.arguments[1])
    return emitter.concatenate_vectors([emitter.permute_lanes(table, part) for part in parts])


# Cross-lane operations


@register_lowering(
    simd.broadcast_like,
    (PacketIndexType, Integer),
    returns=lambda packets, _: VectorType(types.int32, packets.lane_count),
)
def _emit_broadcast_like(emitter: Emitter) -> Any:
    return emitter.get_vector(1, emitter.return_type)


@register_lowering(simd.pack_bits, (VectorType,), returns=types.int64)
def _emit_pack_bits(emitter: Emitter) -> Any:
    mask_type = ir.IntType(emitter.argument_types[0].lane_count)
    return emitter.builder.zext(emitter.builder.bitcast(emitter.arguments[0], mask_type), I64)


@register_lowering(simd.count_trailing_zeros, (Integer,), returns=types.int64)
def _emit_count_trailing_zeros(emitter: Emitter) -> Any:
    return emitter.builder.cttz(emitter.get_scalar(0), cgutils.false_bit)


@register_lowering(simd.sum_lanes, (VectorType,), returns=lambda vector: vector.dtype)
def _emit_sum_lanes(emitter: Emitter) -> Any:
    return reduce(emitter.builder.fadd, emitter.extract_lanes(emitter.arguments[0]))


@register_lowering(simd.broadcast_last, (VectorType,), returns=_find_vector_type)
def _emit_broadcast_last(emitter: Emitter) -> Any:
    return emitter.shuffle_lanes(emitter.arguments[0], [LANE_COUNT - 1] * LANE_COUNT)


@register_lowering(np.cumsum, (VectorType,), returns=_find_vector_type)
def _emit_cumsum(emitter: Emitter) -> Any:
    # Sum within each 128-bit block of four lanes first: shuffles across blocks are slower.
    total = emitter.arguments[0]
    zero_lane = LANE_COUNT  # the first lane of the shuffle's second operand
    for step in (1 << power for power in range(LANE_COUNT.bit_length() - 1)):
        if step < 4:
            order = [lane - step if lane % 4 >= step else zero_lane for lane in range(LANE_COUNT)]
        else:
            order = [
                lane // step * step - 1 if lane & step else zero_lane for lane in range(LANE_COUNT)
            ]
        total = emitter.builder.add(total, emitter.shuffle_lanes(total, order))
    return total


# Elementwise operations


def _register_binary(function: Any, emit_integer: Any, emit_float: Any = None) -> None:
    """Lower `function` to `emit_integer(builder, x, y)` or `emit_float(builder, x, y)`."""

    @register_lowering(function, *BINARY_PATTERNS, returns=_find_vector_type)
    def emit(emitter: Emitter) -> Any:
        vector_type = emitter.return_type
        operands = [emitter.get_vector(position, vector_type) for position in range(2)]
        emit_operation = emit_float if isinstance(vector_type.dtype, types.Float) else emit_integer
        return emit_operation(emitter.builder, *operands)


def _register_comparison(function: Any, predicate: str) -> None:
    """Lower `function` to the comparison `predicate`, which is false for NaN."""

    def infer_type(*argument_types: Any) -> VectorType:
        return VectorType(types.boolean, _find_vector_type(*argument_types).lane_count)

    @register_lowering(function, *BINARY_PATTERNS, returns=infer_type)
    def emit(emitter: Emitter) -> Any:
        vector_type = _find_vector_type(*emitter.argument_types)
        operands = [emitter.get_vector(position, vector_type) for position in range(2)]
        if isinstance(vector_type.dtype, types.Float):
            return emitter.builder.fcmp_ordered(predicate, *operands)
        if vector_type.dtype in types.signed_domain:
            return emitter.builder.icmp_signed(predicate, *operands)
        return emitter.builder.icmp_unsigned(predicate, *operands)


def _register_float_intrinsic(function: Any, name: str, *patterns: tuple[Any, ...]) -> None:
    """Lower `function`, for the argument classes in `patterns`, to the intrinsic `llvm.<name>`."""

    @register_lowering(function, *patterns, returns=_find_vector_type)
    def emit(emitter: Emitter) -> Any:
        vector_type = emitter.return_type
        symbol = f"llvm.{name}.v{vector_type.lane_count}f{vector_type.dtype.bitwidth}"
        positions = range(len(emitter.arguments))
        operands = [emitter.get_vector(position, vector_type) for position in positions]
        return emitter.call_intrinsic(symbol, vector_type.llvm_type, *operands)


def _make_selector(compare: Any, predicate: str) -> Any:
    """Return an emitter of `x if x <predicate> y else y`."""
    return lambda builder, x, y: builder.select(compare(builder, predicate, x, y), x, y)


_register_binary(operator.add, ir.IRBuilder.add, ir.IRBuilder.fadd)
_register_binary(operator.iadd, ir.IRBuilder.add, ir.IRBuilder.fadd)
_register_binary(operator.sub, ir.IRBuilder.sub, ir.IRBuilder.fsub)
_register_binary(operator.mul, ir.IRBuilder.mul, ir.IRBuilder.fmul)
_register_binary(operator.truediv, None, ir.IRBuilder.fdiv)
_register_binary(operator.and_, ir.IRBuilder.and_)
_register_binary(operator.or_, ir.IRBuilder.or_)
_register_binary(operator.lshift, ir.IRBuilder.shl)
_register_binary(operator.rshift, ir.IRBuilder.ashr)
_register_binary(np.maximum, None, _make_selector(ir.IRBuilder.fcmp_ordered, ">"))
_register_binary(
    np.minimum,
    _make_selector(ir.IRBuilder.icmp_signed, "<"),
    _make_selector(ir.IRBuilder.fcmp_ordered, "<"),
)
_register_comparison(operator.lt, "<")
_register_comparison(operator.ge, ">=")
_register_comparison(operator.eq, "==")
_register_float_intrinsic(np.sqrt, "sqrt", (VectorType,))
_register_float_intrinsic(np.abs, "fabs", (VectorType,))
_register_float_intrinsic(
    simd.multiply_add, "fmuladd", (Number, VectorType, VectorType), (VectorType,) * 3
)


def _infer_where_type(condition: VectorType, *choices: Any) -> VectorType:
    """Return the vector type among `choices`, or int32 if both are scalars."""
    return _find_vector_type(*choices, VectorType(types.int32, condition.lane_count))


@register_lowering(
    np.where,
    *((VectorType, *choices) for choices in (*BINARY_PATTERNS, (Integer, Integer))),
    returns=_infer_where_type,
)
def _emit_where(emitter: Emitter) -> Any:
    choices = [emitter.get_vector(position, emitter.return_type) for position in (1, 2)]
    return emitter.builder.select(emitter.arguments[0], *choices)


def _cast_vector(vector: Any, dtype: Any) -> Any:
    """Stand in for the method `astype`, since `register_lowering` takes only functions."""
    return vector.astype(dtype)


@register_lowering(
    _cast_vector,
    (VectorType, types.NumberClass),
    returns=lambda vector, dtype: VectorType(dtype.instance_type, vector.lane_count),
)
def _emit_cast(emitter: Emitter) -> Any:
    builder = emitter.builder
    source = emitter.argument_types[0].dtype
    target = emitter.return_type.dtype
    if isinstance(source, types.Float) and isinstance(target, types.Float):
        convert = builder.fpext if source.bitwidth < target.bitwidth else builder.fptrunc
    elif isinstance(source, types.Float):
        convert = builder.fptosi
    elif isinstance(target, types.Float):
        convert = builder.sitofp if source.signed else builder.uitofp
    elif source.bitwidth < target.bitwidth:
        convert = builder.sext if source.signed else builder.zext
    else:
        convert = builder.bitcast
    return convert(emitter.arguments[0], emitter.return_type.llvm_type)


overload_method(VectorType, "astype", jit_options={"forceinline": True, "_nrt": False})(
    lambda vector, dtype: lambda vector, dtype: _cast_vector(vector, dtype)
)

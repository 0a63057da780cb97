"""Compile a function with Numba into an LLVM module that does not depend on Numba's runtime."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import config
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.extending import intrinsic, register_jitable
from numba.np.arrayobj import populate_array

# These modules register the SIMD operations with Numba.
import detect_cli.jit.dot_product
import detect_cli.jit.lowering  # noqa: F401

# Reference counting (`_nrt`) would halve the inner loop's speed, and require Numba's runtime.
_JIT_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_RUNTIME_SYMBOL_PREFIXES = "numba", "NRT", "Py", "_Py"
_registered_kernels: set[Any] = set()


class _UnoptimizedLibrary(JITCodeLibrary):
    """Skips optimization and assembly, which Numba repeats for each kernel and each caller."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Codegen(JITCPUCodegen):
    """Generates LLVM IR only."""

    _library_class = _UnoptimizedLibrary

    def set_env(self, *_: Any) -> None:
        """Do nothing: no machine code is loaded, so there is no environment pointer to set."""


_CODEGEN = _Codegen("detect_cli")


def compile_to_llvm(
    function: Callable[..., int], signature: Any, kernels: Sequence[Any], target_machine: Any
) -> Any:
    """Return an optimized LLVM module whose `entry` reads its arguments from 64-bit words.

    Args:
        function: Python function that `entry` calls.
        signature: Argument types, as `dispatch._flatten_argument` describes them.
        kernels: Functions that `function` may call. They are inlined.
        target_machine: LLVM target machine to optimize for.

    Raises:
        RuntimeError: If the code calls into the runtime of Numba or Python.
    """
    for kernel in set(kernels) - _registered_kernels:
        register_jitable(forceinline=True, **_JIT_OPTIONS)(kernel)
        _registered_kernels.add(kernel)
    arguments_type = _to_numba_type(signature)

    @intrinsic
    def unpack_arguments(_: Any, words: Any) -> Any:
        def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
            addresses = (builder.gep(values[0], [ir.IntType(64)(index)]) for index in count())
            return _build_value(context, builder, arguments_type, map(builder.load, addresses))

        return arguments_type(words), emit

    entry_signature = types.int64(types.CPointer(types.int64))
    with _use_default_settings():
        compile_entry = numba.njit(entry_signature, no_cpython_wrapper=True, **_JIT_OPTIONS)
        entry = compile_entry(lambda words: function(*unpack_arguments(words)))
    (result,) = entry.overloads.values()
    module = llvm.parse_assembly(result.library.get_llvm_str())
    module.get_function(result.fndesc.mangled_name).name = "entry"
    for symbol in module.functions:
        if not symbol.is_declaration and symbol.name != "entry":
            symbol.linkage = "internal"

    pass_builder = llvm.create_pass_builder(target_machine, llvm.create_pipeline_tuning_options(3))
    pass_builder.getModulePassManager().run(module, pass_builder)
    for symbol in module.functions:
        if symbol.is_declaration and symbol.name.startswith(_RUNTIME_SYMBOL_PREFIXES):
            raise RuntimeError(f"{function.__name__} requires the runtime symbol {symbol.name}")
    return module


@contextmanager
def _use_default_settings() -> Iterator[None]:
    """Suspend the user's Numba configuration, which must not affect cached code."""
    with global_compiler_lock:
        # Otherwise compilation would detect a changed environment variable, and reapply them all.
        config.reload_config()
        context = cpu_target.target_context
        context.refresh()  # initializes what the host program's functions use, with its settings
        saved_settings = dict(vars(config))
        saved_codegen = context._internal_codegen
        try:
            # Numba rejects a change of the thread count once its threads have started.
            config._env_reloader.process_environ({"NUMBA_NUM_THREADS": config.NUMBA_NUM_THREADS})
            context._internal_codegen = _CODEGEN
            yield
        finally:
            vars(config).update(saved_settings)
            context._internal_codegen = saved_codegen


def _to_numba_type(signature: Any) -> Any:
    """Convert a type description from `dispatch._flatten_argument` to a Numba type."""
    match signature:
        case (np.dtype() as dtype, ndim):
            return types.Array(numba.from_dtype(dtype), ndim, "C")
        case (tuple_class, items):
            return types.BaseTuple.from_types([_to_numba_type(item) for item in items], tuple_class)
        case _:
            return {int: types.int64, float: types.float64, None: types.none}[signature]


def _build_value(context: Any, builder: Any, value_type: Any, words: Iterator[Any]) -> Any:
    """Emit IR that builds a `value_type` from the words of `dispatch._flatten_argument`."""
    if isinstance(value_type, types.BaseTuple):
        items = [_build_value(context, builder, item_type, words) for item_type in value_type]
        return context.make_tuple(builder, value_type, items)
    if value_type == types.none:
        return context.get_dummy_value()
    if not isinstance(value_type, types.Array):
        return builder.bitcast(next(words), context.get_value_type(value_type))

    array = context.make_array(value_type)(context, builder)
    data = builder.inttoptr(next(words), array.data.type)
    shape = [next(words) for _ in range(value_type.ndim)]
    itemsize = context.get_abi_sizeof(context.get_data_type(value_type.dtype))
    strides = [ir.IntType(64)(itemsize)]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    populate_array(array, data, shape, strides, itemsize=strides[-1], meminfo=None)
    return array._getvalue()

"""The cache key: a digest of every input that determines a function's machine code."""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite
import numpy as np


def compute_cache_key(values: tuple[Any, ...], kernels: Sequence[Any]) -> str:
    """Return a hexadecimal digest of `values`, their dependencies and the toolchain.

    Args:
        values: The function to compile, and anything else that selects its machine code.
        kernels: Functions whose bytecode and constants are included if `values` reference them.
    """
    description = [_TOOLCHAIN_ID, *_describe_value(values, set(kernels))]
    return hashlib.sha256(repr(description).encode()).hexdigest()


def _describe_value(value: Any, unvisited_kernels: set[Any]) -> Iterator[Any]:
    """Yield what Numba reads from `value`, as objects with the same repr in every process."""
    if isinstance(value, tuple | list):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _describe_value(item, unvisited_kernels)
    elif isinstance(value, FunctionType) and value in unvisited_kernels:
        unvisited_kernels.remove(value)
        yield value.__name__
        closure = [cell.cell_contents for cell in value.__closure__ or ()]
        dependencies = value.__code__, value.__defaults__, closure, _find_referenced_globals(value)
        yield from _describe_value(dependencies, unvisited_kernels)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames, value.co_argcount
        yield from _describe_value(value.co_consts, unvisited_kernels)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, ModuleType) or callable(value):
        yield getattr(value, "__name__", None), getattr(value, "_fields", None)
    else:
        yield value


def _find_referenced_globals(function: FunctionType) -> list[Any]:
    """Return the globals and module attributes that `function` or its nested code names."""
    # Both lists grow during iteration, which makes each loop a breadth-first traversal.
    code_objects = [function.__code__]
    for code in code_objects:
        code_objects += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    names = [name for code in code_objects for name in code.co_names]

    referenced = []
    scopes = [function.__globals__]
    for scope in scopes:
        for value in (scope[name] for name in names if name in scope):
            referenced.append(value)
            if isinstance(value, ModuleType) and all(vars(value) is not other for other in scopes):
                scopes.append(vars(value))
    return referenced


def _identify_toolchain() -> str:
    """Identify the versions of Python, Numba, llvmlite and `jit/`, without importing Numba."""
    if getattr(sys, "frozen", False):  # the executable contains them all, without source files
        executable = Path(sys.executable).stat()
        return f"{executable.st_size} {executable.st_mtime_ns}"
    numba_spec = PathFinder.find_spec("numba")
    assert numba_spec and numba_spec.origin
    paths = sorted(Path(__file__).parent.glob("*.py"))
    paths.append(Path(numba_spec.origin).with_name("_version.py"))
    source_digest = hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
    return f"{sys.implementation.cache_tag} {llvmlite.__version__} {source_digest}"


# Computed at import, because an upgrade may replace the files while the process runs.
_TOOLCHAIN_ID = _identify_toolchain()

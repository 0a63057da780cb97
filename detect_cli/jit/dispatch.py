"""Decorators that mark functions for compilation, and dispatch calls to the machine code."""

import ctypes
import struct
from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from detect_cli.jit.cache import load_entry_point
from detect_cli.jit.fork_safety import COMPILE_LOCK

_KERNELS: list[Callable[..., Any]] = []
_FLOAT_TYPES = float, np.floating


class BoundArgument[Value]:
    """An argument of compiled functions that is flattened once instead of on every call.

    Args:
        value: A tuple of arrays and scalars. The contents of its arrays may change.
    """

    def __init__(self, value: Value) -> None:
        self.value = value  # keeps the arrays alive
        self.words: list[int] = []
        self.signature = _flatten_argument(value, self.words)

    def __reduce__(self) -> tuple[type, tuple[Value]]:
        """Flatten a copy again, since its arrays have other addresses."""
        return type(self), (self.value,)


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Register `function` as callable from compiled code, and return it unchanged."""
    _KERNELS.append(function)
    return function


def compiled(function: Callable[..., int]) -> Callable[..., int]:
    """Compile `function` on its first call with each signature, and run it with the GIL released.

    It is recompiled when it changes, or when a kernel or constant that it uses does, in any module.

    Args:
        function: Takes C-contiguous arrays, integers, floats, None and (named) tuples of these,
            and returns an integer. It must not allocate, and its indices are not bounds-checked.
    """
    kernel(function)
    entry_points: dict[Any, Any] = {}

    @wraps(function)
    def dispatch(*arguments: Any) -> int:
        words: list[int] = []
        signature = _flatten_argument(arguments, words)
        if signature not in entry_points:
            with COMPILE_LOCK:
                if signature not in entry_points:
                    entry_points[signature] = load_entry_point(function, signature, _KERNELS)
        result = ctypes.c_int64()
        exception = ctypes.c_void_p()
        status = entry_points[signature](result, exception, struct.pack(f"{len(words)}q", *words))
        if status:
            raise RuntimeError(f"compiled function {function.__name__} failed with status {status}")
        return result.value

    return dispatch


def _flatten_argument(value: Any, words: list[int]) -> Any:
    """Append `value` to `words` as 64-bit integers, and return a hashable type description."""
    if isinstance(value, np.ndarray):
        if not value.flags.c_contiguous:
            raise TypeError(f"array arguments must be C-contiguous, got strides {value.strides}")
        words.append(value.ctypes.data)
        words.extend(value.shape)
        return value.dtype, value.ndim
    if isinstance(value, BoundArgument):
        words.extend(value.words)
        return value.signature
    if isinstance(value, tuple):
        return type(value), tuple([_flatten_argument(item, words) for item in value])
    if isinstance(value, _FLOAT_TYPES):
        words.extend(struct.unpack("q", struct.pack("d", value)))
        return float
    if value is None:
        return None
    words.append(int(value))
    return int

"""Buffers for compiled code, which cannot allocate."""

import numpy as np


def allocate_aligned(size: int) -> np.ndarray:
    """Return `(size,)` int32 zeros, aligned to a 64-byte cache line."""
    buffer = np.zeros(size + 16, np.int32)
    start = -buffer.ctypes.data % 64 // 4
    return buffer[start : start + size]

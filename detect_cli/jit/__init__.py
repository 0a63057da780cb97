"""Run Python functions as machine code that Numba compiled, without importing Numba to do so."""

from detect_cli.jit.dispatch import BoundArgument, compiled, kernel

__all__ = ["BoundArgument", "compiled", "kernel"]

"""The CPU that machine code is generated for."""

import os

import llvmlite.binding as llvm


def get_target_cpu() -> tuple[str, str]:
    """Return the CPU's LLVM name and features: the host's, unless `NUMBA_CPU_*` overrides them."""
    name = os.environ.get("NUMBA_CPU_NAME")
    default_features = "" if name else llvm.get_host_cpu_features().flatten()
    features = os.environ.get("NUMBA_CPU_FEATURES", default_features)
    return name or llvm.get_host_cpu_name(), features

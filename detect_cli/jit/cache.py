"""Cache machine code on disk, and load it with llvmlite, which imports much faster than Numba."""

import ctypes
import hashlib
import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from platformdirs import user_cache_path

from detect_cli.jit.cache_key import compute_cache_key
from detect_cli.jit.cpu import get_target_cpu
from detect_cli.utils.atomic import replace_atomically
lazy from detect_cli.jit.compiler import compile_to_llvm

# Numba's calling convention: status = entry(&result, &exception, arguments).
_ENTRY_POINT_TYPE = ctypes.CFUNCTYPE(
    ctypes.c_int32, ctypes.POINTER(ctypes.c_int64), ctypes.POINTER(ctypes.c_void_p), ctypes.c_char_p
)
_CHECKSUM_SIZE = hashlib.sha256().digest_size


def load_entry_point(function: Callable[..., int], signature: Any, kernels: Sequence[Any]) -> Any:
    """Return a ctypes pointer to the machine code of `function`, compiling it on a cache miss.

    Args:
        function: Python function to compile.
        signature: Argument types, as `dispatch._flatten_argument` describes them.
        kernels: Functions that `function` may call.
    """
    cache_directory = Path(os.environ.get("DETECT_CACHE_DIR") or user_cache_path("detect-cli"))
    target = llvm.get_process_triple(), get_target_cpu()
    key = compute_cache_key((function, signature, target), kernels)
    path = cache_directory / f"{function.__name__}-{key[:32]}.bin"
    code = _read_entry(path, key)
    if code is None:
        _log_compilation_once()
        module = compile_to_llvm(function, signature, kernels, _create_target_machine())
        code = _create_target_machine().emit_object(module)
        _write_entry(path, key, code)

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _create_target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    entry_point = _ENTRY_POINT_TYPE(engine.get_function_address("entry"))
    engine.detach()  # never freed: a thread may still execute the code at interpreter exit
    return entry_point


@cache
def _log_compilation_once() -> None:
    """Explain the delay of the first compilation in this process."""
    logging.getLogger("detect_cli").info("compiling for this CPU; later runs use the cached code")


def _compute_checksum(key: str, code: bytes) -> bytes:
    """Hash `key` with `code`, so that an intact entry stored under another key is rejected."""
    return hashlib.sha256(key.encode() + code).digest()


def _read_entry(path: Path, key: str) -> bytes | None:
    """Return the cached machine code, or None if it is unreadable or fails its checksum."""
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    checksum, code = entry[:_CHECKSUM_SIZE], entry[_CHECKSUM_SIZE:]
    return code if checksum == _compute_checksum(key, code) else None


def _write_entry(path: Path, key: str, code: bytes) -> None:
    """Store `code` if possible. Without a writable cache, every process compiles."""
    with suppress(OSError), replace_atomically(path) as temporary_path:
        temporary_path.write_bytes(_compute_checksum(key, code) + code)


def _create_target_machine() -> Any:
    """Create an LLVM target machine. Each execution engine takes ownership of its own."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(
        *get_target_cpu(), opt=3, reloc=relocation, codemodel="jitdefault", jit=True
    )

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from detect_cli.jit.cache_key import compute_cache_key

PROGRAM_TEMPLATE = """
import logging
import numpy as np
from detect_cli.jit import compiled
from other_package.kernels import scale_value
logging.basicConfig(level="INFO")
@compiled
def sum_scaled(values):
    total = 0
    for index in range(len(values)):
        total += scale_value(values[index])
    return total
{setup}
print(sum_scaled(np.array([3, 4])))
{teardown}
"""
KERNELS_TEMPLATE = """
from detect_cli.jit import kernel
import constants
@kernel
def scale_value(value):
    return value * constants.FACTOR + {offset}
"""
CACHE_HIT, CACHE_MISS = "hit", "miss"


def run_program(factor=2, offset=0, setup="", teardown="", **variables):
    """Return `7 * factor + 2 * offset`, computed across three modules, and the cache status."""
    Path("other_package").mkdir(exist_ok=True)
    Path("other_package/kernels.py").write_text(KERNELS_TEMPLATE.format(offset=offset))
    Path("constants.py").write_text(f"FACTOR = {factor}")
    Path("program.py").write_text(PROGRAM_TEMPLATE.format(setup=setup, teardown=teardown))
    environment = os.environ | {"DETECT_CACHE_DIR": "cache"} | variables
    command = [sys.executable, "-B", "program.py"]
    process = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    return int(process.stdout), CACHE_MISS if "compiling" in process.stderr else CACHE_HIT


def test_cache_entry_is_reused_unless_truncated_or_stale():
    assert run_program() == (14, CACHE_MISS)
    assert run_program() == (14, CACHE_HIT)
    (entry,) = Path("cache").iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert run_program() == (14, CACHE_MISS)
    assert run_program(factor=3) == (21, CACHE_MISS)
    assert run_program(offset=1) == (16, CACHE_MISS)
    assert run_program(NUMBA_CPU_NAME="generic") == (14, CACHE_MISS)


def test_cache_entry_copied_over_another_is_recompiled():
    run_program(factor=2)
    (first_entry,) = Path("cache").iterdir()
    run_program(factor=3)
    (second_entry,) = set(Path("cache").iterdir()) - {first_entry}
    first_entry.copy(second_entry)
    assert run_program(factor=3) == (21, CACHE_MISS)


def test_program_runs_with_unwritable_cache_directory():
    assert run_program(DETECT_CACHE_DIR="program.py/cache") == (14, CACHE_MISS)


def test_compilation_ignores_and_preserves_numba_settings():
    setup = (
        "import numba; numba.config.BOUNDSCHECK = 1; host = numba.njit(lambda: np.ones(3).sum())"
    )
    teardown = "assert host() == 3 and numba.config.BOUNDSCHECK == 1 and numba.config.OPT == 0"
    run_program(DETECT_CACHE_DIR="default")
    run_program(DETECT_CACHE_DIR="disabled", NUMBA_DISABLE_JIT="1")
    Path(".numba_config.yaml").write_text("enable_avx: 0")
    run_program(
        setup=setup, teardown=teardown, DETECT_CACHE_DIR="debug", NUMBA_OPT="0", NUMBA_DEBUGINFO="1"
    )
    entries = [(path.name, path.read_bytes()) for path in Path().glob("*/*.bin")]
    assert entries == [entries[0]] * 3


def test_cache_key_depends_on_arrays_closures_defaults_and_field_order():
    def compute_key(table=(1, 2), default=1, fields="ab", source="lambda: TABLE"):
        inner = eval(source, {"TABLE": np.array(table)})

        def call_kernel(factor=default):
            return inner() * factor

        record_type = NamedTuple("Record", [(name, int) for name in fields])
        return compute_cache_key((call_kernel, record_type), [call_kernel, inner])

    baseline = compute_key()
    assert compute_key() == baseline
    assert compute_key(table=(1, 3)) != baseline
    assert compute_key(default=1.0) != baseline
    assert compute_key(fields="ba") != baseline
    assert compute_key(source="lambda: -TABLE") != baseline
    nested_source = "lambda: (lambda: TABLE)()"
    assert compute_key(source=nested_source) != compute_key(source=nested_source, table=(1, 3))

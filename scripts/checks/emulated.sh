#!/usr/bin/env bash
# Usage: emulated.sh windows|arm DIRECTORY [PYTEST ARGUMENTS]
# Runs this checkout's tests on an x86-64 Debian under Windows Python (Wine) or Arm Python (QEMU).
# The Python and the locked dependencies are kept in DIRECTORY for the next run.
# Needs uv, micromamba, and these packages:
#   windows: wine wine64
#   arm: qemu-user-static libc6-arm64-cross
set -euo pipefail
[ $# -ge 2 ] || { sed -n '2s/# //p' "$0" >&2; exit 2; }
system=$1
mkdir -p "$2"
directory=$(realpath "$2")
shift 2
cd "$(dirname "$0")/../.."
python_home=$directory/python
set -- -o "cache_dir=$directory/pytest" "$@"  # one --last-failed list per system

# Arguments: conda's platform name, uv's platform name, the relative site-packages path.
install_python() {
    [ -d "$python_home" ] || micromamba create --quiet --yes --root-prefix "$directory/conda" \
        --prefix "$python_home" --platform "$1" --channel conda-forge python=3.15
    uv export --quiet --frozen --no-hashes --no-dev --no-editable --extra test |
        uv pip install --quiet --python-version 3.15 --python-platform "$2" \
            --target "$python_home/$3" --requirements -
}

case $system in
windows)
    install_python win-64 x86_64-pc-windows-msvc Lib/site-packages
    # Wine 8 lacks WMI and CopyFile2, which are optional for Python, and parts of the C libraries.
    echo 'import _winapi; del _winapi.CopyFile2' > "$python_home/Lib/sitecustomize.py"
    rm -f "$python_home/DLLs/_wmi.pyd"
    export WINEDLLOVERRIDES=ucrtbase,msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1=n,b
    export WINEPREFIX="$directory/wine" WINEDEBUG=-all LANG=C.UTF-8
    export WINEPATH="Z:$python_home;Z:$python_home/Library/bin" PYTHONPATH="Z:$PWD"
    [ -d "$WINEPREFIX" ] || wine winecfg -v win10
    # Python under Wine needs pipes for its streams.
    true | wine "$python_home/python.exe" -m pytest "$@" 2>&1 | tee "$directory/output.txt"
    ! grep -q 'starting debugger' "$directory/output.txt"  # such a crash ends with status 0
    ;;
arm)
    export CONDA_OVERRIDE_GLIBC=2.36 PYTHONPATH="$PWD" DETECT_CACHE_DIR="$directory/cache"
    install_python linux-aarch64 aarch64-manylinux_2_28 lib/python3.15/site-packages
    # JAX crashes under QEMU, so the tests that train a network skip.
    rm -rf "$python_home"/lib/python3.15/site-packages/{jax,optax}
    # -0 makes the launcher `sys.executable`, so that the processes that tests start are emulated too.
    launcher=$python_home/bin/emulated
    printf '#!/bin/sh\nexec %s -0 "$0" -E LD_LIBRARY_PATH="%s" "%s" "$@"\n' \
        "qemu-aarch64-static -cpu neoverse-n1 -L /usr/aarch64-linux-gnu" \
        "$python_home/lib" "$python_home/bin/python3.15" > "$launcher"
    chmod +x "$launcher"
    "$launcher" -m pytest "$@"
    ;;
*)
    echo "system must be windows or arm, got $system" >&2
    exit 2
    ;;
esac

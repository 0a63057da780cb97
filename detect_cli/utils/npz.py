"""Reading versioned `.npz` archives of plain arrays."""

from collections.abc import Callable
from pathlib import Path
lazy from zipfile import ZipFile  # slow to import, and XML cascades do not need it

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.utils.validation import check_file_size, require_true


def open_archive(path: Path, format_name: str, max_version: int) -> Callable[..., np.ndarray]:
    """Load a versioned `.npz` archive.

    Args:
        path: The archive file.
        format_name: The expected content, for error messages: "cascade" or "network".
        max_version: The newest supported value of the `version` array.

    Returns:
        A function `get_array(name, dtype, *shape)` that returns a copy of an array, or raises
        `DetectError` if it is missing or does not match. A dimension of -1 matches any length.
    """
    arrays = _load_arrays(path)

    def get_array(name: str, dtype: type | np.dtype, *shape: int) -> np.ndarray:
        require_true(name in arrays, f"not a {format_name} archive: array {name!r} is missing")
        array = arrays[name]
        if not (np.issubdtype(array.dtype, dtype) and _matches_shape(array, shape)):
            raise DetectError(
                f"array {name!r} has the wrong type or shape: expected {np.dtype(dtype).name} "
                f"{str(shape).replace('-1', 'N')}, got {array.dtype.name} {array.shape}"
            )
        return array.astype(dtype)

    version = get_array("version", np.int32).item()
    require_true(version >= 1, f"version must be at least 1, got {version}")
    require_true(
        version <= max_version,
        f"this {format_name} has format version {version}, but this release supports at most "
        f"{max_version}; upgrade detect-cli",
    )
    return get_array


def _matches_shape(array: np.ndarray, shape: tuple[int, ...]) -> bool:
    """Return whether `array` has `shape`, in which -1 matches any length."""
    if array.ndim != len(shape):
        return False
    dimensions = zip(shape, array.shape, strict=True)
    return all(expected in (-1, actual) for expected, actual in dimensions)


def _load_arrays(path: Path) -> dict[str, np.ndarray]:
    """Load all arrays of an archive, rejecting pickles and oversized content."""
    check_file_size(path.stat().st_size)
    try:
        with ZipFile(path) as zip_file:
            check_file_size(sum(entry.file_size for entry in zip_file.infolist()))
            arrays = {}
            for name in zip_file.namelist():
                if name.endswith(".npy"):
                    array = np.lib.format.read_array(zip_file.open(name), allow_pickle=False)
                    arrays[name.removesuffix(".npy")] = array
            return arrays
    except DetectError, PermissionError, IsADirectoryError:
        raise
    except Exception as error:  # zipfile, zlib and NumPy raise many unrelated exception types
        raise DetectError("truncated, corrupt, or not an archive of plain arrays") from error

"""Paths of the bundled model files."""

import os
from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent

# `cascades/` is inside the package in a wheel, and next to it in a source checkout.
_IS_WHEEL = (_PACKAGE_DIRECTORY / "cascades").is_dir()
BUNDLED_DIRECTORY = (_PACKAGE_DIRECTORY if _IS_WHEEL else _PACKAGE_DIRECTORY.parent) / "cascades"

# Ends in a path separator, like `cv2.data.haarcascades`, because callers append a file name.
haarcascades = f"{BUNDLED_DIRECTORY / 'opencv'}{os.sep}"

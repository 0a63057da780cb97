"""Find faces and cars with boosted cascades."""

# Lazy imports keep NumPy and OpenCV out of `detect --help`.
lazy from importlib.metadata import version as _get_version

lazy from detect_cli import data
lazy from detect_cli.compat import (
    CASCADE_DO_CANNY_PRUNING,
    CASCADE_DO_ROUGH_SEARCH,
    CASCADE_FIND_BIGGEST_OBJECT,
    CASCADE_SCALE_IMAGE,
    CascadeClassifier,
    groupRectangles,
    patch_cv2,
)
lazy from detect_cli.detector import Detector
lazy from detect_cli.errors import DetectError
lazy from detect_cli.imaging.crop import crop_boxes
lazy from detect_cli.structures.boxes import Boxes, Windows

__all__ = [
    "CASCADE_DO_CANNY_PRUNING",
    "CASCADE_DO_ROUGH_SEARCH",
    "CASCADE_FIND_BIGGEST_OBJECT",
    "CASCADE_SCALE_IMAGE",
    "Boxes",
    "CascadeClassifier",
    "DetectError",
    "Detector",
    "Windows",
    "crop_boxes",
    "data",
    "groupRectangles",
    "patch_cv2",
]


def __getattr__(name: str) -> str:
    """Read `__version__` on demand, since importing `importlib.metadata` is slow."""
    if name == "__version__":
        return _get_version("detect-cli")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

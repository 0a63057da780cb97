"""Errors that identify an unsupported label format and name an alternative."""

import re
from pathlib import Path
from typing import NoReturn

from detect_cli.errors import DetectError
from detect_cli.formats import yolo

SUPPORTED_FORMATS = (
    "COCO JSON, data.yaml, a YOLO or VOC directory, TensorFlow's CSV, FDDB or info.dat"
)
_EXPORT_HINT = "export them as COCO, YOLO or Pascal VOC"

# Image formats that data sets use but that are not decoded here.
IMAGE_SUFFIXES = (
    *(".jp2", ".j2k", ".jpf", ".jpx", ".jxl", ".pfm", ".exr", ".hdr", ".tga", ".psd", ".dcm"),
    *(".dng", ".arw", ".cr2", ".cr3", ".nef", ".orf", ".raf", ".rw2"),
)

_FORMATS_BY_SUFFIX = {
    ".vec": "OpenCV's packed samples; pass the info.dat or the crops that it was made from",
    ".record": "a TFRecord; pass the VOC directory or the CSV file that it was made from",
    ".tfrecord": "a TFRecord; pass the VOC directory or the CSV file that it was made from",
    ".data": "Darknet's list of files; pass the directory of the images and their labels",
    ".mat": f"a MATLAB file of labels; {_EXPORT_HINT}",
    ".xlsx": "a workbook; save it as CSV",
    **dict.fromkeys(
        (".zip", ".tar", ".gz", ".tgz"), "an archive; unpack it and pass the directory"
    ),
}
_FORMATS_BY_PATTERN = {
    r'\{.*"shapes"\s*:': f"LabelMe's labels; {_EXPORT_HINT}",
    r'\{.*"(_via_\w+|shape_attributes)"\s*:': f"the VGG Image Annotator's labels; {_EXPORT_HINT}",
    r'\[.*"(rectanglelabels|from_name)"\s*:': f"Label Studio's labels; {_EXPORT_HINT}",
    r'\[.*"coordinates"\s*:': f"Create ML's labels; {_EXPORT_HINT}",
    r"(<\?xml[^>]*>\s*)?<annotations>": f"CVAT's labels; {_EXPORT_HINT}",
    r"(<\?[^>]*>\s*)*<dataset>": f"dlib's labels; {_EXPORT_HINT}",
    r"ImageID,": f"Open Images' labels; {_EXPORT_HINT}",
    r"\S+\s+\d+\n(-?\d+ +){9}\d+ *\n": f"WIDER FACE's labels; {_EXPORT_HINT}",
    r"[A-Za-z_]+( -?[\d.]+){14,15} *(\n|\Z)": f"KITTI's labels; {_EXPORT_HINT}",
    yolo.START_PATTERN.pattern.decode(): "the YOLO labels of one image; pass their directory",
}


class UnsupportedFormatError(DetectError):
    """The file contains labels in a known but unsupported format."""


def reject_labeled_image(image: Path) -> NoReturn:
    """Raise for an image in one of `IMAGE_SUFFIXES`; skipping it would lose its objects."""
    raise DetectError(
        f"{image}: has labels, but {image.suffix} images are not supported; convert it to PNG"
    )


def reject_by_suffix(path: Path) -> None:
    """Raise if the suffix of `path` identifies an unsupported format."""
    if description := _FORMATS_BY_SUFFIX.get(path.suffix.lower()):
        raise UnsupportedFormatError(f"{path}: cannot read {description}")


def reject_by_content(path: Path, text: str) -> None:
    """Raise if the start of `text`, read from `path`, identifies an unsupported format."""
    for pattern, description in _FORMATS_BY_PATTERN.items():
        if re.match(pattern, text[:4096].lstrip(), re.DOTALL):
            raise UnsupportedFormatError(f"{path}: cannot read {description}")

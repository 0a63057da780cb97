"""The cascade model and its file formats."""

import os
from pathlib import Path

from detect_cli.cascade import npz_format
from detect_cli.cascade.model import Cascade
from detect_cli.errors import DetectError
from detect_cli.utils.atomic import replace_atomically
from detect_cli.utils.validation import prefix_errors
lazy from detect_cli.cascade import opencv_reader, opencv_writer

__all__ = ["Cascade", "read_cascade", "write_cascade"]


def read_cascade(path: str | os.PathLike[str]) -> Cascade:
    """Read and validate a cascade.

    Args:
        path: An `.npz` archive, or an OpenCV cascade in XML, YAML or JSON, optionally gzipped.

    Raises:
        DetectError: If the file is unreadable or invalid.
    """
    if Path(path).suffix.lower() == ".npz":
        return npz_format.read_npz_cascade(path)
    return opencv_reader.read_opencv_cascade(path)


def write_cascade(cascade: Cascade, path: str | os.PathLike[str], comment: str = "") -> None:
    """Validate a cascade and write it atomically.

    Args:
        cascade: The cascade to write.
        path: Output file. Its suffix, `.xml` or `.npz`, selects the format.
        comment: Text to store in the file, such as the source and license.

    Raises:
        DetectError: If the cascade is invalid, or the format cannot represent it.
    """
    suffix = Path(path).suffix.lower()
    with prefix_errors(path):
        if suffix == ".npz":
            content = npz_format.serialize_npz(cascade, comment)
        elif suffix == ".xml":
            content = opencv_writer.serialize_xml(cascade, comment).encode()
        else:
            raise DetectError(f"the suffix must be .xml or .npz, got {suffix!r}")
    with replace_atomically(Path(path)) as temporary_path:
        temporary_path.write_bytes(content)

"""FDDB's curve files: a true-positive rate and a number of false positives on each line."""

import io
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.evaluate.curve import Curve
from detect_cli.formats.text import read_lines
from detect_cli.utils.ownership import write_outputs
from detect_cli.utils.validation import parse_numbers

ROC_FILE_NAMES = ("DiscROC.txt", "ContROC.txt")
# Only the file name identifies the kind of score: "pico-cont.txt", "picoContROC.txt".
_KIND_SUFFIX = re.compile(r"[-_. ]*(?:(disc|cont)[-_]?roc|(?<![a-z])(disc|cont))$", re.IGNORECASE)
_ROW_PATTERNS = {"DiscROC.txt": rb"[\d.e-]+ \d+ \S+\r?\n", "ContROC.txt": rb"[\d.e-]+ \d+\r?\n"}


class RocCurve(NamedTuple):
    """An ROC curve.

    Attributes:
        label: Name in tables and legends.
        kind: `discrete` or `continuous`.
        false_positives: False-positive counts, in increasing order.
        rates: True-positive rate at each count.
    """

    label: str
    kind: str
    false_positives: np.ndarray
    rates: np.ndarray


def write_roc_files(curve: Curve, directory: Path) -> None:
    """Write `curve` to `directory` in FDDB's official layout, lowest threshold first."""
    discrete = np.column_stack([curve.recall, curve.false, curve.thresholds])
    continuous = np.column_stack([curve.continuous_recall, curve.false])
    contents = {}
    for name, points in zip(ROC_FILE_NAMES, (discrete, continuous), strict=True):
        encoded = io.BytesIO()
        np.savetxt(encoded, points[:0:-1], ["%.6g", "%d", "%s"][: points.shape[1]])
        contents[directory / name] = encoded.getvalue()
    write_outputs(contents, "an ROC file", _has_roc_layout)


def _has_roc_layout(path: Path) -> bool:
    """Check every row, since the official layout cannot contain a signature."""
    with path.open("rb") as file:
        return all(re.fullmatch(_ROW_PATTERNS[path.name], row) for row in file)


def read_roc(path: Path) -> RocCurve:
    """Read an ROC file. Its label and kind are derived from the name of `path`."""
    points = []
    for line in read_lines(path):
        point = parse_numbers(line.text.split())
        if len(point) not in (2, 3) or not (0 <= point[0] <= 1 and point[1] >= 0):
            raise line.create_error(
                "a rate in [0, 1], a false-positive count and an optional threshold"
            )
        points.append((point[1], point[0]))
    if not points:
        raise DetectError(f"{path}: the file contains no curve points")
    label = _KIND_SUFFIX.sub("", path.stem)
    kind = "continuous" if "cont" in path.stem[len(label) :].lower() else "discrete"
    return RocCurve(label or path.resolve().parent.name, kind, *np.transpose(sorted(points)))

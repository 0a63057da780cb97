"""The MIT+CMU benchmark. It has no official matching rule, so this module defines two."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.evaluate.benchmark import Benchmark, match_greedily
from detect_cli.evaluate.curve import Curve
from detect_cli.formats.name_matching import NameMatcher
from detect_cli.formats.text import Line, read_lines
from detect_cli.imaging.discovery import find_images
from detect_cli.structures.annotations import ImageAnnotations
from detect_cli.utils.validation import parse_numbers

_SETS = ("test", "test-low", "newtest")
# A matching box contains all six landmarks. The limits are its width, and the x and y offsets of
# its center from theirs, in units of the longer side of the landmarks' bounding box.
_TOLERANCES = {"loose": (4.5, np.inf, np.inf), "strict": (3.0, 0.2, 0.5)}
_FACE_LINE = re.compile(r"\S+\.(gif|png|pgm|jpg)\s+[-\d]", re.IGNORECASE)


class MitCmu(Benchmark):
    """The MIT+CMU frontal face benchmark.

    Args:
        data: Directory with `test/`, `test-low/` and `newtest/`. The landmarks are in the
            original `list.html`, or in a `groundtruth.txt` in each subdirectory.
        tolerance: Matching rule, `loose` or `strict`.
    """

    false_positives = (0, 10, 31, 50, 95, 167)

    def __init__(self, data: str | Path, tolerance: str = "loose") -> None:
        data = Path(data)
        if tolerance not in _TOLERANCES:
            raise DetectError(f"tolerance must be loose or strict, got {tolerance!r}")
        self.title = f"MIT+CMU, {tolerance}"
        self._limits = _TOLERANCES[tolerance]
        self.images = _index_images(data, _SETS)
        if not self.images:
            raise DetectError(f"{data}: has no images in test/, test-low/ or newtest/")
        self.ignored_names = _index_images(data, ("rotated",))
        self._faces: dict[str, list[list[float]]] = {name: [] for name in self.images}
        self.files = [data / "list.html", *(data / name / "groundtruth.txt" for name in _SETS)]
        name_matcher = NameMatcher(self.images)
        for prefix, line in _read_face_lines(data):
            file, *tokens = line.text.split()
            landmarks = parse_numbers(tokens)
            if len(landmarks) != 12:
                raise line.create_error("an image name and 12 numbers")
            self._faces[name_matcher.find_name(prefix + file, line.location)].append(landmarks)
        self.object_count = sum(map(len, self._faces.values()))

    def match_regions(self, name: str, detections: ImageAnnotations) -> np.ndarray:
        """Match greedily. The match quality is always 0."""
        return match_greedily(self.compute_match_mask(name, detections.xywh))

    def compute_match_mask(self, name: str, xywh: np.ndarray) -> np.ndarray:
        """Return the `(boxes, faces)` mask of pairs within the tolerance in image `name`."""
        landmarks = np.reshape(self._faces[name], (-1, 6, 2))
        low = landmarks.min(axis=1)
        high = landmarks.max(axis=1)
        extent = (high - low).max(axis=1, keepdims=True)
        boxes = xywh[:, None]
        corner, size = boxes[..., :2], boxes[..., 2:]
        max_width, *max_offsets = self._limits
        is_match = (corner <= low) & (high <= corner + size) & (size[..., :1] <= max_width * extent)
        is_match &= abs(corner + size / 2 - (low + high) / 2) <= extent * max_offsets
        return is_match.all(axis=-1)

    def summary(self, curve: Curve) -> dict[str, Any]:
        """Return the true-positive rate at each false-positive count."""
        rates = {count: curve.rate_at(count) for count in self.false_positives}
        return {"faces": self.object_count, "discrete": rates}


def _index_images(data: Path, sets: tuple[str, ...]) -> dict[str, Path]:
    """Return the image paths in the subdirectories `sets`, by name."""
    directories = filter(Path.is_dir, (data / name for name in sets))
    return {
        f"{directory.name}/{path.stem}": path
        for directory in directories
        for path in find_images(directory)
    }


def _read_face_lines(data: Path) -> list[tuple[str, Line]]:
    """Return the directory prefix and the annotation line of each face."""
    if not (data / "list.html").exists():
        return [
            (f"{name}/", line)
            for name in _SETS
            if (data / name).is_dir()
            for line in read_lines(data / name / "groundtruth.txt")
            if not line.text.startswith("#")
        ]
    faces: list[tuple[str, Line]] = []
    for location, html in read_lines(data / "list.html"):
        text = re.sub("<.*?>", " ", html).strip()
        if _FACE_LINE.match(text):
            faces.append(("", Line(location, text)))
        elif faces and "rotated" in text.lower():  # the heading of the fourth set
            break
    if not faces:
        raise DetectError(f"{data / 'list.html'}: lists no faces")
    return faces

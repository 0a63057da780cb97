"""The columns of a YOLO label line: a box, a box with keypoints, or a polygon."""

import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from detect_cli.errors import DetectError
from detect_cli.formats.text import Line
from detect_cli.utils.validation import parse_numbers

TASKS = ("detect", "pose", "segment", "obb")
_POLYGON_TASKS = ("segment", "obb")
_MIN_COORDINATE, _MAX_COORDINATE = -0.5, 1.5  # a box may cross the edge, but these are not pixels
_KEYPOINT_RANGE = 0.75  # max offset of a keypoint from its box's center, in box sizes
_DECLARE_COLUMNS = (
    "in data.yaml, set `kpt_shape: [COUNT, 2 or 3]` for boxes with keypoints, `task: segment` for "
    "polygons, or `task: detect` to ignore all columns after the box"
)


@dataclass
class PolygonAudit:
    """Detects a data set whose undeclared polygons may be boxes with extra columns.

    One line is weak evidence, because many real polygons also parse as a box with keypoints. But
    such boxes all have one column count, while polygons vary in length or are plainly outlines.
    """

    polygon_count: int = 0
    ambiguous_counts: Counter[int] = field(default_factory=Counter)  # by column count
    first_lines: dict[int, Line] = field(default_factory=dict)  # by column count

    def record_polygon(self, line: Line, values: list[float]) -> None:
        """Count `line`, whose `values` after the class id were read as a polygon."""
        self.polygon_count += 1
        is_triangle = len(values) == 6  # or a box with any two columns
        if is_triangle or (_has_keypoints_in_box(values) and not _is_simple_outline(values)):
            self.ambiguous_counts[len(values)] += 1
            self.first_lines.setdefault(len(values), line)

    def reject_ambiguous_set(self) -> None:
        """Raise if at least half of the polygons are ambiguous and have one column count."""
        for column_count, line_count in self.ambiguous_counts.items():
            if 2 * line_count >= self.polygon_count:
                raise _create_column_error(self.first_lines[column_count], column_count)


def parse_line(
    line: Line, task: str, keypoint_columns: int, audit: PolygonAudit
) -> tuple[str, list[float]]:
    """Return the class id and the normalized left, top, width and height of the object.

    Args:
        line: One line of a label file.
        task: One of `TASKS`, or "" if the data set declares none.
        keypoint_columns: Number of values that `kpt_shape` declares after each box, or 0.
        audit: Receives the line if it is read as a polygon without a declared `task`.
    """
    tokens = line.text.split()
    class_id, *values = parse_numbers(tokens) or [-1.0]
    if len(values) < 4 or class_id < 0 or not class_id.is_integer():
        raise line.create_error(
            "a class id, then a box or a polygon in normalized coordinates (0 to 1)"
        )

    if task in _POLYGON_TASKS and len(values) >= 6:
        # A score, a track id or both may follow. Only an id above 1 is distinct from a vertex.
        has_track_id = len(values) > 6 and values[-1] > 1 and tokens[-1].isdecimal()
        coordinates = values[: (len(values) - has_track_id) // 2 * 2]
    elif keypoint_columns:
        if len(values) > 5 and not 0 <= len(values) - 4 - keypoint_columns <= 2:
            raise DetectError(
                f"{line.location}: `kpt_shape` declares {keypoint_columns} values after the box, "
                f"got {len(values) - 4}"
            )
        coordinates = values[:4]
    elif task == "detect" or len(values) == 4:
        coordinates = values[:4]
    elif len(values) == 5:
        if not (0 <= values[4] <= 1 or tokens[5].isdecimal()):
            raise DetectError(
                f"{line.location}: column 6 must be a score or a track id, got {tokens[5][:80]}; "
                "if it is a rotation angle, export the four corners of each box (Ultralytics OBB), "
                "else set `task: detect` in data.yaml to ignore it"
            )
        coordinates = values[:4]
    elif _is_normalized(values[:4]) and (len(values) % 2 or not _is_normalized(values)):
        raise _create_column_error(line, len(values))
    else:
        coordinates = values
        audit.record_polygon(line, values)

    if not _is_normalized(coordinates):
        raise line.create_error("normalized coordinates (0 to 1)")
    return str(int(class_id)), _compute_xywh(coordinates)


def _create_column_error(line: Line, value_count: int) -> DetectError:
    """Return the error for a line whose columns are ambiguous."""
    return DetectError(
        f"{line.location}: the {value_count} values after the class id may be a box with extra "
        f"columns or a polygon; {_DECLARE_COLUMNS}"
    )


def _is_normalized(values: list[float]) -> bool:
    """Return whether all `values` can be fractions of the image size."""
    return min(values) >= _MIN_COORDINATE and max(values) <= _MAX_COORDINATE


def _compute_xywh(coordinates: list[float]) -> list[float]:
    """Convert a box's center and size, or a polygon's vertices, to left, top, width and height."""
    if len(coordinates) == 4:
        center_x, center_y, width, height = coordinates
        return [center_x - width / 2, center_y - height / 2, width, height]
    xs, ys = coordinates[::2], coordinates[1::2]
    return [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]


def _has_keypoints_in_box(values: list[float]) -> bool:
    """Return whether `values` parse as a box that has at least half of its keypoints near it."""
    center_x, center_y, width, height = values[:4]
    max_dx = _KEYPOINT_RANGE * width
    max_dy = _KEYPOINT_RANGE * height
    # (start, stride): x y pairs, x y visibility triples, and each of them after a score.
    for start, stride in ((4, 2), (4, 3), (5, 2), (5, 3)):
        points = zip(values[start::stride], values[start + 1 :: stride], strict=False)
        is_near = [
            abs(x - center_x) <= max_dx and abs(y - center_y) <= max_dy
            for x, y in points
            if x > 0 or y > 0  # 0 0 marks a missing keypoint
        ]
        if 2 * sum(is_near) >= len(is_near):
            return True
    return False


def _is_simple_outline(values: list[float]) -> bool:
    """Return whether the vertices circle their mean once, and the second is no outlier.

    In a box with keypoints, the second "vertex" is the box's size, which is unrelated to the rest.
    """
    *_, width, height = _compute_xywh(values[:2] + values[4:])
    if math.dist(values[:2], values[2:4]) > math.hypot(width, height):
        return False
    xs, ys = values[::2], values[1::2]
    if sum(x <= 0 and y <= 0 for x, y in zip(xs, ys, strict=True)) > 1:  # missing keypoints
        return False
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    angles = [math.atan2(y - mean_y, x - mean_x) for x, y in zip(xs, ys, strict=True)]
    steps = [math.remainder(b - a, math.tau) for a, b in pairwise([*angles, angles[0]])]
    return abs(sum(steps)) > math.pi and sum(map(abs, steps)) < 1.05 * math.tau

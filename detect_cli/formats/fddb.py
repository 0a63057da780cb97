"""FDDB's layout: for each image a name, a count, and that many rectangles or ellipses."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from detect_cli.errors import DetectError
from detect_cli.formats.text import Line
from detect_cli.structures.annotations import (
    ELLIPSE_COLUMN_COUNT,
    RECTANGLE_COLUMN_COUNT,
    ImageAnnotations,
    RegionType,
    parse_region,
    round_region,
    stack_regions,
)
from detect_cli.structures.results import ImageResult
from detect_cli.utils.escaping import escape_control_characters, unescape_name
from detect_cli.utils.validation import parse_numbers

COUNT_PATTERN = re.compile(r"([0-9]{1,9})(\.0*)?")
ELLIPSE_SCALE = (1.1, 1.1)  # the ellipse's width and height, as multiples of the box's


def read_annotations(lines: list[Line], scored: bool = True) -> Iterator[ImageAnnotations]:
    """Yield the regions of each image in `lines`. Unless `scored`, a rectangle may lack a score."""
    column_counts = (
        {RECTANGLE_COLUMN_COUNT, ELLIPSE_COLUMN_COUNT}
        if scored
        else {RECTANGLE_COLUMN_COUNT - 1, RECTANGLE_COLUMN_COUNT, ELLIPSE_COLUMN_COUNT}
    )
    expected = "5 numbers (left top width height score) or 6 (an ellipse and its score)"
    remaining_lines = iter(lines)
    for name_line in remaining_lines:
        count_line = next(remaining_lines, Line(name_line.location, "the end of the file"))
        match = COUNT_PATTERN.fullmatch(count_line.text)
        if not match:
            # A name may consist of numbers, so only the missing count identifies a surplus region.
            if len(parse_numbers(name_line.text.split())) in column_counts:
                raise name_line.create_error("an image name (is the count above too low?)")
            raise count_line.create_error(f"the number of regions in {name_line.text[:80]!r}")
        region_count = int(match[1])
        region_type: RegionType = "rectangle"
        regions = []
        for number, line in enumerate(islice(remaining_lines, region_count), 1):
            values = parse_numbers(line.text.split())
            if len(values) not in column_counts:
                raise line.create_error(
                    f"region {number} of the {region_count} counted for {name_line.text!r}, "
                    f"as {expected}"
                )
            # A file has one region type, so a missing or extra number cannot change the type.
            column_counts = {len(values)}
            expected = f"{len(values)} numbers like the regions above"
            if len(values) == ELLIPSE_COLUMN_COUNT:
                region_type = "ellipse"
            elif len(values) < RECTANGLE_COLUMN_COUNT:
                values.append(1)
            regions.append(parse_region(line.location, values, region_type))
        if len(regions) < region_count:
            raise DetectError(
                f"{count_line.location}: the count is {region_count}, "
                f"but the file ends after {len(regions)}"
            )
        name = unescape_name(name_line.text, _escape_name)
        yield ImageAnnotations(
            name_line.location, name, stack_regions(regions), region_type=region_type
        )


def write_results(
    results: Iterable[ImageResult], classes: Sequence[str], convert_box: Callable = round_region
) -> Iterator[str]:
    """Yield the lines of each image. `convert_box` maps a scored box to its region."""
    for result in results:
        name = _escape_name(result.source.short_name)
        regions = (" ".join(map(str, convert_box(box))) for box in result.boxes)
        yield "\n".join([name, str(len(result.boxes)), *regions, ""])


def _escape_name(name: str) -> str:
    """Escape control characters, and a space at either end, which readers would strip."""
    return re.sub(r"^ | $", r"\\x20", escape_control_characters(name))


def box_to_ellipse(box: Sequence[float]) -> list[float]:
    """Convert a scored `box` to major radius, minor radius, angle in radians, center and score."""
    left, top, width, height, score = box
    radius_x = ELLIPSE_SCALE[0] * width / 2
    radius_y = ELLIPSE_SCALE[1] * height / 2
    radii = sorted([radius_x, radius_y], reverse=True)
    angle = round(math.pi / 2, 6) if radius_y >= radius_x else 0.0
    region = round_region([*radii, left + width / 2, top + height / 2, score])
    return [*region[:2], angle, *region[2:]]


write_ellipses = partial(write_results, convert_box=box_to_ellipse)

"""The `info.dat` of OpenCV's trainer: on each line a name, a count and that many boxes."""

import re
from itertools import batched
from typing import Any

from detect_cli.formats.text import Line

# A name may contain spaces, so it ends at its extension.
LINE_PATTERN = re.compile(r"(.+?\.[^\W\d_]\w*|\S+)\s+(\d{1,9})((?:\s+[-+.\d]+)*)")


def parse_line(line: Line) -> tuple[str, str, str, list[Any]]:
    """Return the location, image name, empty class name and unparsed rectangles of `line`."""
    match = LINE_PATTERN.fullmatch(line.text)
    values = match[3].split() if match else []
    if not match or len(values) != 4 * int(match[2]):
        raise line.create_error("an image name, a count, and left top width height for each box")
    return line.location, match[1], "", [[*box, 1] for box in batched(values, 4, strict=True)]

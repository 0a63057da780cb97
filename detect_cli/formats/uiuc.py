"""UIUC's lines of `n: (row,column)` or `n: (row,column,width)`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from detect_cli.formats.text import Line
from detect_cli.structures.annotations import ImageAnnotations, parse_region, stack_regions
from detect_cli.structures.results import ImageResult
from detect_cli.utils.validation import parse_numbers

WINDOW_WIDTH = 100  # window width in test set I, in pixels
WINDOW_ASPECT_RATIO = 0.4  # window height over width
LINE_PATTERN = re.compile(r"(\d{1,9})\s*:((?:\s*\([^()]*\))*)")


def read_annotations(lines: list[Line]) -> Iterator[ImageAnnotations]:
    """Yield the boxes on each of `lines`, each with a score of 1."""
    for line in lines:
        match = LINE_PATTERN.fullmatch(line.text)
        windows = [parse_numbers(text.split(",")) for text in re.findall(r"\((.*?)\)", line.text)]
        if not match or any(len(window) not in (2, 3) for window in windows):
            raise line.create_error(
                "an image number, a colon, and (row,column) or (row,column,width)"
            )
        boxes = []
        for window in windows:
            top, left = window[:2]
            width = window[2] if len(window) == 3 else WINDOW_WIDTH
            boxes.append(
                parse_region(line.location, [left, top, width, WINDOW_ASPECT_RATIO * width, 1])
            )
        yield ImageAnnotations(line.location, f"test-{int(match[1])}", stack_regions(boxes))


def write_results(
    results: Iterable[ImageResult], classes: Sequence[str], scaled: bool = False
) -> Iterator[str]:
    """Yield the 100 x 40 window centered on each box or, if `scaled`, one of the box's width."""
    for index, result in enumerate(results):
        if result.error is not None:
            continue
        number_match = re.search(r"(?:^|/)test-([0-9]+)\Z", result.source.short_name)
        tokens = [f"{number_match[1] if number_match else index}:"]
        for left, top, width, height, _ in result.boxes:
            window_width = width if scaled else WINDOW_WIDTH
            row = round(top + (height - window_width * WINDOW_ASPECT_RATIO) / 2)
            column = round(left + (width - window_width) / 2)
            tokens.append(f"({row},{column},{round(width)})" if scaled else f"({row},{column})")
        yield " ".join(tokens) + "\n"


write_scaled = partial(write_results, scaled=True)

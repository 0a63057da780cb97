"""CSV files: results, counts for each image, and labels with TensorFlow's columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from detect_cli.errors import DetectError
from detect_cli.formats import voc
from detect_cli.formats.csv_table import Row, read_rows
from detect_cli.formats.filtering import LabelFilter
from detect_cli.imaging.discovery import split_image_suffix
from detect_cli.structures.annotations import (
    BOX_FIELDS,
    ImageAnnotations,
    Size,
    group_by_image,
    parse_image_size,
    round_region,
)
from detect_cli.structures.results import ImageResult
from detect_cli.utils.escaping import escape_unprintable, unescape_name
from detect_cli.utils.validation import parse_numbers

RESULT_HEADER_PATTERN = re.compile(
    r"^(?=.*\bscore\b)[^\n,;\t]*([,;\t]).*\bwidth\b", re.I | re.MULTILINE
)
LABEL_HEADER_PATTERN = re.compile(r"^(?=.*\bxmin\b)[^\n,;\t]*([,;\t])", re.I | re.MULTILINE)

# In order of precedence: a column of names before a column of ids.
_CLASS_COLUMNS = [
    re.compile(r"class"),
    re.compile(r"label"),
    re.compile(r"(object_?)?(class(es)?|labels?|category|cls)(_?(name|text))?"),
    re.compile(r"name|object(_?name)?"),
    re.compile(r"(class|label|category|cls)_?(id|index|idx)"),
]
_NON_CLASS_COLUMN = re.compile(
    r"filename|[xy](min|max)|(image_?|img_?)?(width|height|depth|id|path)|index|unnamed:_0|"
    r"score|conf(idence)?|area|pose|truncated|occluded|difficult|"
)


def read_results(path: str | Path, text: str, header: re.Match[str]) -> list[ImageAnnotations]:
    """Return the detections in `text`, below the `header` row."""
    rows = read_rows(path, text, header, "image", BOX_FIELDS)
    class_column = _find_class_column(rows)
    detections = []
    for location, cells in rows:
        box = [cells[field] for field in BOX_FIELDS]
        boxes = [box] if any(box) else []
        class_name = _parse_class(cells[class_column]) if class_column else ""
        detections.append((location, _parse_name(cells["image"]), class_name, boxes))
    return group_by_image(detections)


def read_labels(
    path: Path, text: str, header: re.Match[str], label_filter: LabelFilter
) -> list[ImageAnnotations]:
    """Return the labels that `label_filter` selects in `text`, below the `header` row.

    Corners follow the VOC convention, because such files are converted from VOC.
    """
    rows = read_rows(path, text, header, "filename", voc.CORNERS)
    class_column = _find_class_column(rows)
    if not class_column:
        _reject_unknown_columns(path, rows)
    labels = []
    sizes: dict[str, Size | None] = {}
    for location, cells in rows:
        name = cells["filename"].strip()
        corners = [cells[corner] for corner in voc.CORNERS]
        if not (any(corners) or split_image_suffix(name)[1]):
            raise DetectError(f"{location}: expected an image and its box, got {name[:80]!r}")
        size = parse_image_size(location, cells.get("width"), cells.get("height"))
        if sizes.setdefault(name, size) != size:
            raise DetectError(f"{location}: {name!r} has another width or height above")
        category = cells[class_column].strip() if class_column else "object"
        if any(corners) and not category:
            raise DetectError(f"{location}: the {class_column!r} cell is empty")
        boxes = []
        if any(corners) and label_filter.select_category(category):
            _reject_rotation(location, cells)
            boxes.append(voc.parse_corners(location, corners))
        labels.append((location, name, category, boxes))
    return [
        annotations._replace(size=sizes[annotations.name]) for annotations in group_by_image(labels)
    ]


def _find_class_column(rows: list[Row]) -> str | None:
    """Return the name of the class column, if there is one."""
    columns = rows[0].cells if rows else {}
    matches = (
        column for pattern in _CLASS_COLUMNS for column in filter(pattern.fullmatch, columns)
    )
    return next(matches, None)


def _reject_unknown_columns(path: Path, rows: list[Row]) -> None:
    """Reject a column that may contain classes, which would otherwise be merged into one."""
    for column in rows[0].cells if rows else ():
        values = {row.cells[column] for row in rows} - {""}
        if len(values) > 1 and not _NON_CLASS_COLUMN.fullmatch(column):
            raise DetectError(
                f"{path}: no column called 'class'; rename the column {column!r} if it contains "
                "the classes, or else add a 'class' column"
            )


def _reject_rotation(location: str, cells: dict[str, str]) -> None:
    """Reject a rotated box, because tools differ in the unit and the pivot of the angle."""
    for column in ("rotation", "angle"):
        if (value := cells.get(column)) and parse_numbers([value.replace(",", ".")]) != [0]:
            raise DetectError(f"{location}: {column} must be 0 in CSV labels, got {value[:80]!r}")


def write_results(results: Iterable[ImageResult], classes: Sequence[str]) -> Iterator[str]:
    """Yield the header, then the rows of each image. Several `classes` add a `class` column."""
    has_class_column = len(classes) > 1
    class_cells = {name: [_format_class(name)] if has_class_column else [] for name in classes}
    yield "image,x,y,width,height,score" + (",class\n" if has_class_column else "\n")
    for result in results:
        name = _format_name(result.source.name)
        yield _format_rows(
            [name, *round_region(box), *class_cells[class_name]]
            for box, class_name in zip(result.boxes, result.boxes.class_names, strict=True)
        )


def write_counts(results: Iterable[ImageResult], classes: Sequence[str]) -> Iterator[str]:
    """Yield the header, then a row for each image with its number of boxes of each class."""
    titles = ["image", *map(_format_class, classes)]
    # A spreadsheet may split an unquoted title at any delimiter, such as a semicolon.
    is_plain = all(re.fullmatch(r"\w[\w-]*", title) for title in titles)
    yield ",".join(titles) + "\n" if is_plain else _format_rows([titles])
    for result in results:
        counts = Counter(result.boxes.class_names)
        yield _format_rows([[_format_name(result.source.name), *(counts[c] for c in classes)]])


def _format_rows(rows: Iterable[Sequence[Any]]) -> str:
    """Return `rows` as CSV lines with quoted strings."""
    buffer = io.StringIO()
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(rows)
    return buffer.getvalue()


def _format_name(name: str) -> str:
    """Return the cell of an image name. "./" keeps a spreadsheet from evaluating it."""
    cell = escape_unprintable(name)
    return f"./{cell}" if _is_formula(cell) else cell


def _format_class(name: str) -> str:
    """Return the cell of a class name. An apostrophe keeps a spreadsheet from evaluating it."""
    cell = escape_unprintable(name)
    return f"'{cell}" if _is_formula(cell.lstrip("'")) else cell


def _parse_class(cell: str) -> str:
    """Invert `_format_class`."""
    unprefixed = cell.removeprefix("'") if _is_formula(cell.lstrip("'")) else cell
    return unescape_name(unprefixed, escape_unprintable)


def _parse_name(cell: str) -> str:
    """Invert `_format_name`."""
    unprefixed = cell.removeprefix("./")
    return unescape_name(unprefixed if _is_formula(unprefixed) else cell, escape_unprintable)


def _is_formula(cell: str) -> bool:
    """Return whether a spreadsheet would evaluate `cell`."""
    return cell.lstrip().startswith(tuple("=+-@"))

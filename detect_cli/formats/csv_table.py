"""A CSV table as spreadsheets export it: title rows, padded cells and decimal commas."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from detect_cli.errors import DetectError

_DECIMAL = re.compile(r"[-+]?\d*([.,])\d+(e[-+]?\d+)?", re.IGNORECASE)
_POSSIBLE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


class Row(NamedTuple):
    """A table row: its file and line, and its cells by normalized column name."""

    location: str  # "labels.csv, line 7"
    cells: dict[str, str]  # by normalized column name


def read_rows(
    path: str | Path,
    text: str,
    header: re.Match[str],
    name_column: str,
    box_columns: Collection[str],
) -> list[Row]:
    """Return the non-blank rows below `header`, whose first group is the delimiter.

    Every row has a cell for every column. Cells are stripped, except a quoted cell in
    `name_column`, because a file name may start or end with a space.
    """
    title_line_count = text.count("\n", 0, header.start())
    lines = io.StringIO(text[header.start() :]).readlines()
    reader = csv.reader(lines, delimiter=header[1], skipinitialspace=True)
    rows = []
    try:
        columns = [re.sub(r"[\s-]+", "_", title.strip().lower()) for title in next(reader)]
        _check_columns(path, columns, [name_column, *box_columns])
        name_index = columns.index(name_column)
        for raw_cells in reader:
            values = [cell.strip() for cell in raw_cells]
            if not any(values):
                continue
            location = f"{path}, line {title_line_count + reader.line_num}"
            if any(values[len(columns) :]):
                raise DetectError(f"{location}: more cells than the header has")
            values += [""] * (len(columns) - len(values))
            cells = dict(zip(columns, values, strict=False))
            raw_name = raw_cells[name_index] if name_index < len(raw_cells) else ""
            if '"{}"'.format(raw_name.replace('"', '""')) in lines[reader.line_num - 1]:
                cells[name_column] = raw_name
            if not cells[name_column]:
                raise DetectError(f"{location}: the {name_column!r} cell is empty")
            rows.append(Row(location, cells))
    except csv.Error as error:
        line_number = title_line_count + reader.line_num
        raise DetectError(f"{path}, line {line_number}: {error}") from error
    numeric_columns = [c for c in columns if c in (*box_columns, "width", "height")]
    _convert_decimal_commas(rows, numeric_columns, delimiter=header[1])
    return rows


def _check_columns(path: str | Path, columns: list[str], required: list[str]) -> None:
    """Reject missing and repeated columns."""
    for column in required:
        if column not in columns:
            raise DetectError(f"{path}: no column called {column!r}")
    for column in [*required, "class"]:
        if columns.count(column) > 1:
            raise DetectError(f"{path}: several columns are called {column!r}")


def _convert_decimal_commas(rows: list[Row], columns: list[str], delimiter: str) -> None:
    """Replace decimal commas in place, and reject a possible thousands separator.

    `1,234` is a decimal only if another cell, such as `89,5`, proves the convention. `1.234`
    needs such proof only where decimal commas or semicolons indicate a decimal-comma locale.
    """
    values = [row.cells[column] for row in rows for column in columns]
    if delimiter != ";" and not any("," in value for value in values):
        return
    unambiguous = (value for value in values if not _POSSIBLE_THOUSANDS.fullmatch(value))
    decimal_marks = {match[1] for match in map(_DECIMAL.fullmatch, unambiguous) if match}
    for location, cells in rows:
        for column in columns:
            if not (match := _DECIMAL.fullmatch(value := cells[column])):
                continue
            if match[1] not in decimal_marks:
                raise DetectError(
                    f"{location}: {column} {value!r} is ambiguous; save the file comma-separated, "
                    "with decimal points and without thousands separators"
                )
            cells[column] = value.replace(",", ".")

"""Recognizing result files by their content, since their formats cannot contain a signature."""

import re
from pathlib import Path

from detect_cli.imaging.discovery import split_image_suffix

_HEADER_SIZE = 1 << 16
_BINARY = re.compile(r"[\x01-\x08\x0e-\x1a]|\0\0")
_RESULT_HEADER = re.compile(
    r"""
      .+\n\d+\r?\n                                        # FDDB
    | \d+:(\ \(.*\))?\r?\n                                # UIUC
    | \{"image":\                                         # JSONL
    | \{"info":\ \{\},\ "licenses":\ \[\],\ "categories"  # COCO
    | image,x,y,width,height,score\b                      # CSV
    | "?image"?,(?!.*\b(x|xmin|x1|left|width)\b)          # counts: no coordinate columns,
      .*\n(.*,\d+\r?\n|\Z)                                # then an integer in the last column
    """,
    re.VERBOSE,
)
# Syntax of XML, JSON, TOML, YAML, scripts, tables and numeric labels.
_STRUCTURED_TEXT = re.compile(r"""^\W*[<#%]|[",;=\t\0]|:\s|\d \d""", re.MULTILINE)
_TEXT_SUFFIXES = ("", ".txt", ".out", ".csv", ".json", ".jsonl", ".ndjson")


def is_result_file(path: Path) -> bool:
    """Return whether `path` starts like the output of one of the result formats."""
    with path.open("rb") as file:
        header = file.read(_HEADER_SIZE).decode("utf-8-sig", errors="replace")
    if _BINARY.search(header):
        return False
    first_name = re.split(r"[\r\n\0]", header, maxsplit=1)[0]
    _, image_suffix = split_image_suffix(first_name)
    if image_suffix or _RESULT_HEADER.match(header):
        return True
    # Image names need no suffix, so any unstructured text can be the output of `--format names`.
    target = path.resolve()
    has_text_name = target.suffix.lower() in _TEXT_SUFFIXES and target.name != "classes.txt"
    if header.endswith("\0"):
        header = header.replace("\0", "\n")
    return has_text_name and not _STRUCTURED_TEXT.search(header)

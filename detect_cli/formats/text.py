"""Text files as numbered lines, and errors that name the line."""

import json
import re
import string
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from detect_cli.errors import DetectError


class Line(NamedTuple):
    """A stripped line of text, with its file and line number."""

    location: str  # "faces.txt, line 7"
    text: str

    def create_error(self, expected: str) -> DetectError:
        """Return the error for a line that is not the `expected` content."""
        return DetectError(f"{self.location}: expected {expected}, got {self.text[:80]!r}")


def read_text(path: str | Path) -> str:
    """Return the UTF-8 text of `path`, with undecodable bytes as surrogates."""
    try:
        # Avoids constructing a Path for each of thousands of label files.
        with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:  # noqa: PTH123
            text = file.read()
    except OSError as error:
        raise DetectError(f"{path}: {error.strerror}") from error
    if "\0" in text:
        raise DetectError(f"{path}: not a UTF-8 text file")
    return text


def matches_file_start(path: Path, pattern: re.Pattern[bytes]) -> bool:
    """Return whether `path` is a file whose start matches `pattern`."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        # Non-ASCII and NUL bytes are removed, so that labels are recognized in any encoding.
        return bool(pattern.match(re.sub(rb"[^\x01-\x7f]", b"", file.read(1024)).lstrip()))


def read_lines(path: str | Path, text: str | None = None) -> list[Line]:
    """Return the non-blank lines of `path`, or of its `text` if that was already read."""
    lines = (read_text(path) if text is None else text).split("\n")
    # Only ASCII whitespace is padding: a file name may start or end with U+00A0 or U+3000.
    stripped_lines = [line.strip(string.whitespace) for line in lines]
    prefix = f"{path}, line "
    return [
        Line(f"{prefix}{number}", line) for number, line in enumerate(stripped_lines, 1) if line
    ]


def parse_boolean(location: str, field_name: str, value: Any) -> bool:
    """Parse `value`, which tools write as a number, a word, or either in quotes."""
    word = str(value).strip().lower().removesuffix(".0")
    if word not in ("1", "true", "yes", "0", "false", "no", "", "none", "unspecified"):
        raise DetectError(f"{location}: expected 0 or 1 for `{field_name}`, got {word[:80]!r}")
    return word in ("1", "true", "yes")


@contextmanager
def report_json_errors(location: str | Path, format_name: str) -> Iterator[None]:
    """Convert errors from invalid JSON, or JSON that is not `format_name`, to `DetectError`."""
    try:
        yield
    except json.JSONDecodeError as error:
        error_location = f"{location}, line {error.lineno}" if "\n" in error.doc else location
        raise DetectError(f"{error_location}: not valid JSON: {error.msg}") from error
    except DetectError:
        raise
    except ValueError as error:
        raise DetectError(f"{location}: not {format_name}: a number has too many digits") from error
    except RecursionError as error:
        raise DetectError(f"{location}: not {format_name}: nested too deeply") from error
    except KeyError as error:
        raise DetectError(f"{location}: not {format_name}: {error} is missing") from error
    except (TypeError, AttributeError) as error:
        raise DetectError(f"{location}: not {format_name}: {error}") from error

"""Parse OpenCV `FileStorage` files (XML, YAML or JSON, optionally gzipped) into XML elements."""

import gzip
import re
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

import cv2

from detect_cli.errors import DetectError
from detect_cli.utils.validation import MAX_FILE_BYTES, check_file_size, require_true

MAX_NESTING_DEPTH = 200  # a cascade has about ten levels; each space of YAML indent counts as one

# Tokens that affect nesting. Strings and comments are matched so that their content is skipped.
_STRING_PATTERN = r'"(?:\\.|[^"\\\n])*+"?'
_JSON_TOKEN_PATTERN = _STRING_PATTERN + r"|//.*|/\*(?s:.*?)(?:\*/|\Z)|[][{}]"
_YAML_TOKEN_PATTERN = _STRING_PATTERN + r"|'[^'\n]*'?|#.*|[][{}:]|-(?![\d.])|\n *"
_LONG_INTEGER_PATTERN = r"(?<![\w.])(?<![eE][+-])\d{10,}+(?![\w.])"


def read_storage(path: Path) -> Element:
    """Return the first top-level node of the file at `path`, in OpenCV's XML structure."""
    # Comments may contain bytes that are not valid UTF-8.
    text = _read_bytes(path).decode("utf-8-sig", errors="replace").lstrip()
    require_true(text, "the file is empty")
    root = _parse_yaml_or_json(text) if text.startswith(("%YAML", "{")) else _parse_xml(text)
    require_true(len(root), "the file contains no cascade")
    return root[0]


def _read_bytes(path: Path) -> bytes:
    """Read a file within the size limit, decompressing it if its suffix is `.gz`."""
    with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
        try:
            content = file.read(MAX_FILE_BYTES + 1)
        except (EOFError, zlib.error) as error:
            raise DetectError("the gzip data is truncated or corrupt") from error
    check_file_size(len(content))
    return content


def _parse_xml(text: str) -> Element:
    """Parse with ElementTree, which is three times as fast as traversing `cv2.FileStorage`."""
    # Strip comments first: many contain "--", which XML forbids.
    text = "".join(part.partition("<!--")[0] for part in text.split("-->"))
    is_html = re.search("<html|<!doctype html", text[:4096], re.IGNORECASE)
    require_true(not is_html, "this is a web page, not a cascade; download the raw file instead")
    # Parsing from the root element also skips any entity definitions.
    start = text.find("<opencv_storage")
    end = text.rfind("</opencv_storage>")
    require_true(start >= 0, "not an OpenCV cascade file")
    require_true(end > start, "the file is truncated")
    try:
        # The parser is a third faster without line breaks.
        return fromstring(text[start:end].replace("\n", " ") + "</opencv_storage>")
    except ParseError as error:
        reason = str(error).partition(":")[0]  # the line and column refer to the modified text
        raise DetectError(f"malformed XML: {reason}") from error


def _parse_yaml_or_json(text: str) -> Element:
    """Parse with `cv2.FileStorage`."""
    _check_nesting_depth(text)
    # Some OpenCV versions truncate integers to 32 bits, so long ones are parsed as floats.
    text = re.sub(_LONG_INTEGER_PATTERN, r"\g<0>.0", text)
    file_storage = cv2.FileStorage()
    try:
        file_storage.open(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        return _convert_node("opencv_storage", file_storage.root())
    except (cv2.error, RecursionError) as error:
        raise DetectError("the YAML or JSON is truncated or malformed") from error


def _check_nesting_depth(text: str) -> None:
    """Reject deep nesting, which overflows the stack in OpenCV's recursive parsers."""
    token_pattern = _JSON_TOKEN_PATTERN if text[0] == "{" else _YAML_TOKEN_PATTERN
    bracket_depth = 0
    block_depth = 0  # outside brackets, YAML nests by indents, dashes and keys
    for match in re.finditer(token_pattern, text):
        token = match[0]
        if token in "[{":
            bracket_depth += 1
        elif token in "]}":
            bracket_depth = max(bracket_depth - 1, 0)
        elif bracket_depth == 0 and token[0] == "\n":
            block_depth = len(token)
        elif bracket_depth == 0 and token in ":-":
            block_depth += 1
        if bracket_depth + block_depth > MAX_NESTING_DEPTH:
            raise DetectError(f"nested more than {MAX_NESTING_DEPTH} levels deep")


def _convert_node(tag: str, node: cv2.FileNode) -> Element:
    """Convert `node` recursively. A sequence of scalars becomes space-separated text."""
    element = Element(tag)
    if node.isMap():
        keys = node.keys()
        element.extend([_convert_node(key, node.getNode(key)) for key in keys])
    elif node.isSeq():
        items = [_convert_node("_", node.at(index)) for index in range(node.size())]
        if items and (node.at(0).isSeq() or node.at(0).isMap()):
            element.extend(items)
        else:
            element.text = " ".join(item.text or "" for item in items)
    elif not node.empty():
        element.text = node.string() if node.isString() else repr(node.real())
    return element

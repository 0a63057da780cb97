"""Reversible escaping of file names for line-oriented output."""

import re
from collections.abc import Callable

# Control characters, line separators, and a backslash that would read as an escape.
_UNSAFE_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]|\\(?=x[0-9a-f]{2}|u[0-9a-f]{4})")
_ESCAPE_SEQUENCE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4})")
_UNDECODABLE_BYTE = re.compile("[\udc80-\udcff]")


def escape_control_characters(name: str) -> str:
    r"""Escape the control characters and line separators in `name`.

    >>> print(escape_control_characters("a\n1\nb"))
    a\x0a1\x0ab
    """
    return _UNSAFE_CHARACTER.sub(lambda match: _format_escape(ord(match[0])), name)


def escape_unprintable(name: str) -> str:
    """Escape the control characters and the bytes that are not valid UTF-8 in `name`."""
    escaped = escape_control_characters(name)
    return _UNDECODABLE_BYTE.sub(lambda match: _format_escape(ord(match[0]) & 0xFF), escaped)


def unescape_name(text: str, escape: Callable[[str], str]) -> str:
    r"""Return the name that `escape` maps to `text`.

    Args:
        text: The escaped name. If `escape` cannot produce it, as with most Windows paths, it is
            returned unchanged.
        escape: `escape_control_characters` or `escape_unprintable`.

    >>> escape = escape_control_characters
    >>> unescape_name(r"a\x0ab", escape), unescape_name(r"build\x64", escape)
    ('a\nb', 'build\\x64')
    """

    def decode_sequence(match: re.Match[str]) -> str:
        code_point = int(match[0][2:], 16)
        undecodable_byte = chr(
            0xDC00 + code_point
        )  # as the surrogateescape error handler stores it
        return undecodable_byte if escape(undecodable_byte) == match[0] else chr(code_point)

    name = _ESCAPE_SEQUENCE.sub(decode_sequence, text)
    return name if name == text or escape(name) == text else text


def _format_escape(code_point: int) -> str:
    """Return the Python-style escape sequence of `code_point`."""
    return f"\\x{code_point:02x}" if code_point < 256 else f"\\u{code_point:04x}"

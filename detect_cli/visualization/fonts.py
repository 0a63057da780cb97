"""Selection of a font that has every character of a class name or a file name."""

from functools import cache
from pathlib import Path

lazy from matplotlib import font_manager, ft2font, get_data_path

_SCORE_CHARACTERS = " .0123456789"  # which may follow a name, and which some script fonts lack


def select_font(text: str) -> tuple[str, str | None]:
    """Return the text to draw, and the path of its font, or None for any default font.

    If no installed font has all characters of `text`, those outside ASCII become escape sequences,
    so that different names never look the same.
    """
    if text.isascii():
        return text, None
    path = _find_font(text + _SCORE_CHARACTERS)
    return (text, path) if path else (text.encode("ascii", "backslashreplace").decode(), None)


@cache
def _find_font(text: str) -> str | None:
    """Return Matplotlib's own font if it has all of `text`, else such a system font."""
    bundled_path = str(Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"))
    if _has_glyphs(bundled_path, text):
        return bundled_path
    system_paths = sorted(font_manager.findSystemFonts())
    return next((path for path in system_paths if _has_glyphs(path, text)), None)


def _has_glyphs(path: str, text: str) -> bool:
    """Return whether the font file `path` is scalable and has a glyph for each character."""
    try:
        font = ft2font.FT2Font(path)
    except OSError, RuntimeError:
        return False
    return font.scalable and all(font.get_char_index(ord(character)) for character in text)

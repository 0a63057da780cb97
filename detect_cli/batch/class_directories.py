"""The subdirectory that the crops of each class are saved in."""

import ntpath
import re
import unicodedata
from functools import cache
from itertools import count

from detect_cli.imaging.discovery import SYSTEM_DIRECTORIES

# Characters that a common file system forbids, a leading dot, which hides the directory, and the
# trailing dot or space that Windows drops.
_UNSAFE_PATTERN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]|\A[. ]|[. ]\Z|\A\Z')
_MAX_NAME_LENGTH = 60  # characters of up to 4 bytes; file systems allow 255 bytes


@cache
def assign_class_directories(classes: tuple[str, ...]) -> dict[str, str]:
    """Return the path prefix of each class. A single class has no subdirectory.

    Class names are arbitrary text. Each directory name is one visible path component that is valid
    on Linux, macOS and Windows, and differs from the others by more than case.

    >>> assign_class_directories(("car", "Car", "../bus"))
    {'car': 'car/', 'Car': 'Car~2/', '../bus': '_._bus/'}
    """
    if len(classes) == 1:
        return {classes[0]: ""}
    prefixes = {}
    used_keys = set()
    # Valid names come first, so that a sanitized name cannot take theirs.
    for class_name in sorted(classes, key=lambda name: _sanitize_name(name) != name):
        base_name = _sanitize_name(class_name)
        for copy_number in count(1):
            name = base_name if copy_number == 1 else f"{base_name}~{copy_number}"
            key = unicodedata.normalize("NFC", name).casefold()
            if key not in used_keys:
                break
        used_keys.add(key)
        prefixes[class_name] = f"{name}/"
    return prefixes


def _sanitize_name(class_name: str) -> str:
    """Return `class_name` as a portable directory name that image discovery does not skip."""
    name = _UNSAFE_PATTERN.sub("_", class_name[:_MAX_NAME_LENGTH])
    is_reserved = ntpath.isreserved(name) or name.lower() in SYSTEM_DIRECTORIES
    return f"_{name}" if is_reserved else name

"""Matching of the image names in label and result files."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from urllib.parse import unquote

from detect_cli.errors import DetectError
from detect_cli.imaging.discovery import split_image_suffix

# These directory names give the file type and do not identify an image.
IMAGE_DIRECTORY_NAMES = frozenset({"images", "jpegimages", "photos", "imgs"})
LABEL_DIRECTORY_NAMES = frozenset({"labels", "annotations"})
_IGNORED_COMPONENTS = IMAGE_DIRECTORY_NAMES | LABEL_DIRECTORY_NAMES | {"", "."}
# A root, a parent, a drive or a URL.
_EXTERNAL_PATH = re.compile(r"[/\\]|\.\.[/\\]|[a-zA-Z][\w+]*:[/\\]")
_MAX_DEPTH = 32
# Result files cannot distinguish a leading U+FEFF from a byte order mark, nor in CSV
# a C1 control character from the undecodable byte of the same value.
_LOSSY_CHARACTERS = {0xFEFF: None} | {code: 0xDC00 + code for code in range(0x80, 0xA0)}

Parts = tuple[str, ...]


class NameMatcher:
    """Matches a name with or without its extension, and with more or fewer directories before it.

    Case, percent-encoding and the spelling of accents matter only where they distinguish two
    names. For a label path from another machine, a matching file name is sufficient.

    >>> names = NameMatcher(["test/voyager.gif", "newtest/er.gif"])
    >>> names.find_name("data/test/voyager", "line 1"), names.find_name("er.png", "line 4")
    ('test/voyager.gif', 'newtest/er.gif')
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._names = set(names)
        self._by_full_path: dict[Parts, list[str]] = defaultdict(list)
        self._by_suffix: dict[Parts, list[str]] = defaultdict(list)
        self._external_by_suffix: dict[Parts, list[str]] = defaultdict(list)
        for name in sorted(self._names):
            full_path, *suffixes = _list_path_suffixes(name)
            self._by_full_path[full_path].append(name)
            for suffix in suffixes:
                self._by_suffix[suffix].append(name)
                if _EXTERNAL_PATH.match(name):
                    self._external_by_suffix[suffix].append(name)

    def find_name(self, name: str, location: str) -> str:
        """Return the match of `name`, or raise an error that names `location`."""
        match = self.match_name(name, location)
        if match is None:
            example = min(self._names, default="")
            raise DetectError(f"{location}: unknown image {name!r}; names are like {example!r}")
        return match

    def match_name(self, name: str, location: str, from_labels: bool = False) -> str | None:
        """Return the match of `name`, or None.

        Args:
            name: The image name to look up.
            location: File and line of `name`, for messages.
            from_labels: Whether `name` comes from labels and the indexed names from image files.

        Raises:
            DetectError: If several names match equally well.
        """
        if name in self._names:
            return name
        suffixes = _list_path_suffixes(name)
        partial_matches = (
            self._by_suffix
            if from_labels and _EXTERNAL_PATH.match(name)
            else self._external_by_suffix
        )
        matches = self._by_full_path.get(suffixes[0]) or self._by_suffix.get(suffixes[0])
        for suffix in suffixes[1:]:
            matches = matches or self._by_full_path.get(suffix) or partial_matches.get(suffix)
        if not matches:
            return None
        if len(matches) > 1:
            matches = _select_closest(name, matches)
        if len(matches) > 1:
            raise DetectError(f"{location}: {name!r} could be {matches[0]!r} or {matches[1]!r}")
        return matches[0]


def _select_closest(name: str, matches: list[str]) -> list[str]:
    """Narrow `matches` by extension, then by exact stem, then by trailing path components."""
    stem, extension = split_image_suffix(name)
    matches = [match for match in matches if match.endswith(extension)] or matches
    stems = {match: split_image_suffix(match)[0] for match in matches}
    matches = [match for match in matches if stems[match] == stem] or matches
    suffix_matches = [
        match
        for match in matches
        if f"/{stem}".endswith(f"/{stems[match]}") or stems[match].endswith(f"/{stem}")
    ]
    if suffix_matches:
        return suffix_matches
    lengths = {match: _count_common_suffix(stem, stems[match]) for match in matches}
    max_length = max(lengths.values())
    return [match for match in matches if lengths[match] == max_length]


def _count_common_suffix(first: str, second: str) -> int:
    """Return the number of trailing path components that are equal."""
    pairs = zip(reversed(first.split("/")), reversed(second.split("/")), strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _list_path_suffixes(name: str) -> list[Parts]:
    """Return the normalized components of `name`, then each shorter suffix down to the stem."""
    name = unicodedata.normalize("NFC", unquote(name, errors="surrogateescape")).casefold()
    name = re.sub(r"\s", " ", name.translate(_LOSSY_CHARACTERS))
    previous = None
    while name != previous:  # "a.png" may be the stem of "a.png.jpg"
        previous = name
        name = split_image_suffix(name.strip())[0]
    *directories, stem = name.replace("\\", "/").split("/")
    significant = [directory for directory in directories if directory not in _IGNORED_COMPONENTS]
    parts = (*significant[-_MAX_DEPTH:], stem)
    return [parts[start:] for start in range(len(parts))]

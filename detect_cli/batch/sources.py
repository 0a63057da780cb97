"""Resolving path arguments and listed names to the images of a batch, each with a unique name."""

# Paths stay strings here: `Path` is slow for a million files, and normalizes the user's spelling.
# ruff: noqa: PTH112, PTH113, PTH114, PTH116, PTH118, PTH120, PTH122
import hashlib
import logging
import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path, PurePath
from typing import NamedTuple

from detect_cli.imaging.discovery import (
    SYSTEM_DIRECTORIES,
    DiscoveredFile,
    list_images,
    split_image_suffix,
    walk_directory,
)
from detect_cli.structures.results import ImageSource
from detect_cli.utils.escaping import escape_unprintable
from detect_cli.utils.paths import get_relative_path, is_within

# Files that cameras, file managers and detect leave next to images, which `photos/*` includes.
_METADATA_SUFFIXES = (".xmp", ".aae", ".ds_store", "thumbs.db", "desktop.ini")
_STATE_SUFFIXES = (".detect-pictures", ".detect-labels", ".detect-partial", ".detect-state")
_SIDECAR_SUFFIXES = (*_METADATA_SUFFIXES, *_STATE_SUFFIXES)
_CAMERA_VIDEO_SUFFIXES = (".mov", ".mp4")
_OTHER_VIDEO_SUFFIXES = (".m4v", ".avi", ".mkv", ".webm", ".wmv", ".mpg", ".mpeg", ".mts", ".3gp")
_VIDEO_SUFFIXES = _CAMERA_VIDEO_SUFFIXES + _OTHER_VIDEO_SUFFIXES
_MAX_CACHED_DIRECTORIES = 10_000

_logger = logging.getLogger("detect_cli")


class _DirectorySummary(NamedTuple):
    """The image suffixes in a directory, as spelled there, and the stems that images share."""

    suffixes: list[str]
    shared_stems: set[str]


class SourceResolver:
    """An iterable, for one pass, that yields each input image once and in order.

    Args:
        paths: Files and directories from the command line.
        listed_names: Names from a file list. They are relative to `root`, and may lack the suffix.
        root: The directory that listed names and result names are relative to.
        output_directories: Resolved directories whose images are skipped.

    Attributes:
        skipped_count: The number of files and directories skipped so far.
        has_skipped_video: Whether one of them is a video.
    """

    def __init__(
        self,
        paths: Sequence[str] = (),
        listed_names: Iterable[str] | None = None,
        root: str | None = None,
        output_directories: Sequence[Path] = (),
    ) -> None:
        self._paths = paths
        self._listed_names = listed_names
        self._root = root
        self._output_directories = output_directories
        is_single_directory = len(paths) == 1 and listed_names is None and os.path.isdir(paths[0])
        self._name_root = root or (paths[0] if is_single_directory else None)
        self._summarize_directory = lru_cache(_MAX_CACHED_DIRECTORIES)(_summarize_directory)
        self._resolve_directory = lru_cache(_MAX_CACHED_DIRECTORIES)(os.path.realpath)
        self._get_relative_path = lru_cache(_MAX_CACHED_DIRECTORIES)(get_relative_path)
        self._is_output_path = lru_cache(_MAX_CACHED_DIRECTORIES)(
            partial(is_within, directories=output_directories)
        )
        self._visited_directories: set[Path] = set()
        # The walk of a single directory has no duplicates, so it needs no memory per image.
        self._visited_file_ids: set[int] | None = None if is_single_directory else set()
        self.skipped_count = 0
        self.has_skipped_video = False

    def __iter__(self) -> Iterator[ImageSource]:
        for argument in self._paths:
            if len(self._paths) > 1 and PurePath(argument).name.lower() in SYSTEM_DIRECTORIES:
                self._record_skipped(argument)
            else:
                yield from self._iterate_sources(self.resolve_path(argument))
        for name in self._listed_names or ():
            path = self._resolve_listed_name(name)
            if self._visited_directories and self._is_in_visited_directory(path):
                continue  # `find .` lists a directory and then its contents
            components = name.lower().replace(os.sep, "/").split("/")
            if SYSTEM_DIRECTORIES.isdisjoint(components):
                yield from self._iterate_sources(path)
            else:
                self._record_skipped(path)

    def resolve_path(self, argument: str) -> str:
        """Return the path `argument` if it exists, and otherwise resolve it as a listed name."""
        return argument if os.path.lexists(argument) else self._resolve_listed_name(argument)

    def _resolve_listed_name(self, name: str) -> str:
        """Return the path of `name` under the root, with its image suffix if that is unique."""
        for spelling in dict.fromkeys([name, name.strip()]):
            path = os.path.join(self._root or "", spelling)
            if os.path.isfile(path):
                return path
            matches = self._find_images_with_stem(path)
            if len(matches) == 1:
                return matches[0]
            if matches or os.path.lexists(path):
                break
        return path

    def _find_images_with_stem(self, stem: str) -> list[str]:
        """Return the distinct files whose path is `stem` followed by an image suffix."""
        suffixes = self._summarize_directory(os.path.dirname(stem)).suffixes
        matches = [stem + suffix for suffix in suffixes if os.path.lexists(stem + suffix)]
        if len(matches) < 2:
            return matches
        # On a case-insensitive file system, `a.jpg` and `a.JPG` are one file. Its stored spelling
        # sorts last, and so overwrites the others.
        matches.sort(key=lambda match: os.path.realpath(match).endswith(match[len(stem) :]))
        matches_by_id = {_compute_file_id(match, _try_stat(match)): match for match in matches}
        return sorted(matches_by_id.values())

    def _is_in_visited_directory(self, path: str) -> bool:
        """Return whether `path` exists under a directory that was already walked."""
        if not os.path.lexists(path):
            return False
        return not self._visited_directories.isdisjoint(Path(self._get_real_path(path)).parents)

    def _get_real_path(self, path: str) -> str:
        """Resolve links to directories only: a link to an image counts as a separate image."""
        directory, name = (path, "") if os.path.isdir(path) else os.path.split(path)
        return os.path.join(self._resolve_directory(directory), name)

    def _iterate_sources(self, path: str) -> Iterator[ImageSource]:
        """Yield the images at or under `path`, except duplicates and outputs."""
        input_directory = self._resolve_directory(
            path if os.path.isdir(path) else os.path.dirname(path)
        )
        for file in self._discover_files(path):
            status = _try_stat(file.path)
            real_path = self._get_real_path(file.path)
            if self._visited_file_ids is not None:
                file_id = _compute_file_id(real_path, status)
                if file_id in self._visited_file_ids:
                    continue
                self._visited_file_ids.add(file_id)
            if self._output_directories and self._is_output_image(real_path):
                self._record_skipped(file.path)
                continue
            name, short_name = self._get_names(file)
            version = format_version(status)
            yield ImageSource(
                file.path, name, short_name, version, file.error, real_path, input_directory
            )

    def _is_output_image(self, real_path: str) -> bool:
        """Return whether `real_path` is in an output directory, or links to a file in one."""
        is_link = os.path.islink(real_path)
        return self._is_output_path(real_path if is_link else os.path.dirname(real_path))

    def _discover_files(self, path: str) -> Iterator[DiscoveredFile]:
        """Yield the images under the directory `path`, or the file itself unless it is skipped."""
        directory, name = os.path.split(path)
        if os.path.isdir(path):
            yield from walk_directory(
                path, self._record_skipped, visited_directories=self._visited_directories
            )
        elif not os.path.lexists(path) and (matches := self._find_images_with_stem(path)):
            choices = " and ".join(map(os.path.basename, matches))
            yield DiscoveredFile(path, error=f"matches {choices}: include the suffix")
        elif name.startswith("._") or name.lower().endswith(_SIDECAR_SUFFIXES):
            self._record_skipped(path)
        elif name.lower().endswith(_CAMERA_VIDEO_SUFFIXES):
            self._record_skipped(path)
            is_live_photo = bool(self._find_images_with_stem(os.path.splitext(path)[0]))
            if not is_live_photo:
                _logger.warning("%s: video is not supported", escape_unprintable(path))
        else:
            stem, _ = split_image_suffix(name)
            yield DiscoveredFile(path, stem in self._summarize_directory(directory).shared_stems)

    def _get_names(self, file: DiscoveredFile) -> tuple[str, str]:
        """Return the `name` and the `short_name` of `file`."""
        name = file.path
        if self._name_root:
            directory, file_name = os.path.split(file.path)
            relative_directory = self._get_relative_path(directory or ".", self._name_root)
            name = os.path.normpath(os.path.join(relative_directory, file_name))
        name = name.replace(os.sep, "/")
        # Without its suffix, `a.jpg.png` would have the name of a sibling `a.jpg`.
        if file.shares_stem or os.path.isfile(split_image_suffix(file.path)[0]):
            return name, name
        stem, _ = split_image_suffix(name)
        return name, stem or name

    def _record_skipped(self, path: str) -> None:
        """Count `path` as skipped."""
        self.skipped_count += 1
        self.has_skipped_video |= path.lower().endswith(_VIDEO_SUFFIXES)


def _summarize_directory(directory: str) -> _DirectorySummary:
    """List the images directly in `directory`. An unreadable directory has none."""
    suffixes = set()
    shared_stems = set()
    with suppress(OSError):
        for name, shares_stem in list_images(directory or "."):
            stem, suffix = split_image_suffix(name)
            suffixes.add(suffix)
            if shares_stem:
                shared_stems.add(stem)
    return _DirectorySummary(sorted(suffixes), shared_stems)


def _try_stat(path: str) -> os.stat_result | None:
    """Return `os.stat(path)`, or None if that fails."""
    try:
        return os.stat(path)
    except OSError:
        return None


def format_version(status: os.stat_result | None) -> str:
    """Return the `ImageSource.version` of a file with `status`."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_mode}" if status else ""


def _compute_file_id(path: str, status: os.stat_result | None) -> int:
    """Return a hash that is equal for all spellings of one directory entry, until it changes."""
    key = path
    if status:
        folded_path = unicodedata.normalize("NFC", path).casefold()
        key = f"{folded_path} {status.st_ino} {format_version(status)}"
    return int.from_bytes(hashlib.blake2b(ascii(key).encode(), digest_size=11).digest())

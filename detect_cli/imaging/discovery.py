"""Discovery of the images in a directory tree, in natural order."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from detect_cli.errors import DetectError

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".apng", ".tif", ".tiff", ".webp", ".avif"}
    | {".heic", ".heif", ".hif", ".bmp", ".dib", ".pgm", ".ppm", ".pbm", ".pnm", ".gif"}
)

# Marks each output directory of `--draw` and `--crop`, so that discovery can skip it.
IMAGE_MANIFEST_NAME = ".detect-pictures"
# The manifest's first line. Users' files contain these strings, so they must not change.
CROPS = "crops"
DRAWINGS = "drawn pictures"
REDACTIONS = "redacted images"

# Thumbnail, snapshot and trash directories of NAS systems, Windows and macOS that are not hidden.
SYSTEM_DIRECTORIES = frozenset(
    {"@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "@__thumb"}
    | {"$recycle.bin", "recycler", "system volume information", "__macosx"}
)

_CROP_NAME_PATTERN = re.compile(r"-[1-9][0-9]*\.(jpg|png)$")
_DIGITS_PATTERN = re.compile(r"[0-9]+")

# Entry types. Each is one character of a sort key.
_DIRECTORY = "d"
_IMAGE = "i"
_OTHER = "o"


class DiscoveredFile(NamedTuple):
    """An image, or a directory that cannot be listed.

    Attributes:
        path: The path, which starts with the directory that was walked.
        shares_stem: Whether another image in the same directory differs only by its suffix.
        error: Why the directory cannot be listed, or `None` for an image.
    """

    path: str
    shares_stem: bool = False
    error: str | None = None


def find_images(directory: str | os.PathLike[str], include_crops: bool = False) -> Iterator[Path]:
    """Yield the images that `walk_directory` finds, but raise `DetectError` on its first error.

    Args:
        directory: The root of the tree.
        include_crops: Also enter output directories of `--crop`.
    """
    for file in walk_directory(os.fspath(directory), include_crops=include_crops):
        if file.error:
            raise DetectError(f"{file.path}: {file.error}")
        yield Path(file.path)


def walk_directory(
    root: str,
    on_skip: Callable[[str], object] = lambda path: None,
    include_crops: bool = False,
    visited_directories: set[Path] | None = None,
) -> Iterator[DiscoveredFile]:
    """Iterate over the images under `root` in natural order, in which `2` precedes `10`.

    Hidden entries, system directories and output directories are skipped.

    Args:
        root: The root of the tree.
        on_skip: Called with the path of each skipped file or directory.
        include_crops: Also enter output directories of `--crop`, but never those of `--draw`.
        visited_directories: Resolved directories not to enter. Those entered are added to it.
    """
    real_root = Path(os.path.realpath(root))
    visited = set() if visited_directories is None else visited_directories
    if real_root in visited:
        return iter(())
    visited.add(real_root)

    def try_visit(directory: str) -> bool:
        real_path = Path(os.path.realpath(directory))
        # A symlink into the tree would duplicate its images, and one to an ancestor is a cycle.
        overlaps_root = real_path.is_relative_to(real_root) or real_root.is_relative_to(real_path)
        if real_path in visited or (overlaps_root and Path(directory).is_symlink()):
            return False
        visited.add(real_path)
        return True

    def is_included(directory: str) -> bool:
        return not is_output_directory(directory) or (include_crops and _contains_crops(directory))

    def walk_subtree(directory: str) -> Iterator[DiscoveredFile]:
        prefix = os.path.join(directory, "")  # noqa: PTH118
        try:
            for entry_type, name, shares_stem in _list_entries(directory):
                path = prefix + name
                if entry_type == _IMAGE:
                    yield DiscoveredFile(path, shares_stem)
                elif entry_type == _DIRECTORY and is_included(path) and try_visit(path):
                    yield from walk_subtree(path)
                elif name != IMAGE_MANIFEST_NAME:
                    on_skip(path)
        except OSError as error:
            cause = str(error.strerror).lower()
            yield DiscoveredFile(directory, error=f"cannot list this directory: {cause}")

    return walk_subtree(root)


def list_images(directory: str) -> Iterator[tuple[str, bool]]:
    """Yield the name of each image directly in `directory`, and whether it shares its stem."""
    for entry_type, name, shares_stem in _list_entries(directory):
        if entry_type == _IMAGE:
            yield name, shares_stem


def is_output_directory(directory: str | os.PathLike[str]) -> bool:
    """Return whether `directory` contains the manifest of `--draw` or `--crop`."""
    return os.path.lexists(Path(directory, IMAGE_MANIFEST_NAME))


def _contains_crops(directory: str) -> bool:
    """Return whether the output directory `directory` is one of `--crop`."""
    with Path(directory, IMAGE_MANIFEST_NAME).open(errors="replace") as manifest:
        output_type = manifest.readline().strip()
    if output_type in (CROPS, DRAWINGS, REDACTIONS):
        return output_type == CROPS
    # Manifests of release 0.1 do not record the output type, so the file names decide.
    return all(_CROP_NAME_PATTERN.search(file.path) for file in walk_directory(directory))


def split_image_suffix(name: str) -> tuple[str, str]:
    """Split `name` into stem and image suffix. Any other suffix is part of the stem.

    >>> split_image_suffix("trip/v1.2.JPG"), split_image_suffix("trip/v1.2")
    (('trip/v1.2', '.JPG'), ('trip/v1.2', ''))
    """
    stem, dot, suffix = name.rpartition(".")
    return (stem, dot + suffix) if (dot + suffix).lower() in IMAGE_SUFFIXES else (name, "")


def _list_entries(directory: str) -> Iterator[tuple[str, str, bool]]:
    """Yield the type, name and `shares_stem` of each entry, in natural order."""
    # Each entry is stored only as its sort key, which saves memory in very large directories.
    with os.scandir(directory) as entries:
        keys = sorted(map(_make_sort_key, entries))
    for _, keys_with_same_stem in groupby(keys, lambda key: key.rpartition("\0")[0]):
        members = [key.split("\0")[1:] for key in keys_with_same_stem]
        for type_and_stem, suffix in members:
            yield type_and_stem[0], type_and_stem[1:] + suffix, len(members) > 1


def _make_sort_key(entry: os.DirEntry[str]) -> str:
    """Return three NUL-separated fields: natural sort key, entry type with stem, and suffix."""
    stem, suffix = split_image_suffix(entry.name)
    natural_key = _DIGITS_PATTERN.sub(_encode_number, stem.casefold())
    return f"{natural_key}\0{_classify_entry(entry, suffix)}{stem}\0{suffix}"


def _encode_number(match: re.Match[str]) -> str:
    """Prefix the matched digits with their count, so that string order equals numeric order."""
    digits = match[0].lstrip("0")
    return f"0{chr(len(digits) + 1)}{digits}"


def _classify_entry(entry: os.DirEntry[str], image_suffix: str) -> str:
    """Return the type of `entry`. Pipes and devices are not images, whatever their suffix."""
    if entry.name.startswith(".") or entry.name.lower() in SYSTEM_DIRECTORIES:
        return _OTHER
    try:
        if entry.is_dir():
            return _DIRECTORY
        if not entry.is_file():
            entry.stat()  # raises for a broken symlink
            return _OTHER
    except OSError:
        pass  # an inaccessible image is reported when it is opened, instead of being skipped
    return _IMAGE if image_suffix else _OTHER

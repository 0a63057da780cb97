"""The directory layouts of published data sets."""

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from detect_cli.errors import DetectError
from detect_cli.formats.filtering import get_split_type
from detect_cli.formats.name_matching import IMAGE_DIRECTORY_NAMES, LABEL_DIRECTORY_NAMES
from detect_cli.formats.text import read_lines
from detect_cli.imaging.discovery import walk_directory


class DirectoryIndex:
    """A recursive listing of a directory, as relative paths with forward slashes.

    Attributes:
        directory: The listed directory.
        images: The supported images under it.
    """

    def __init__(self, directory: Path) -> None:
        if not directory.is_dir():
            raise DetectError(f"{directory}: not a directory")
        self.directory = directory
        prefix = os.path.join(directory, "")  # noqa: PTH118
        image_paths, other_paths = list_directory(prefix, include_crops=True)
        self.images = [path[len(prefix) :].replace(os.sep, "/") for path in image_paths]
        names = (path[len(prefix) :].replace(os.sep, "/") for path in other_paths)
        self._other_files = [name for name in names if not name.rpartition("/")[2].startswith(".")]

    def list_files(self, *suffixes: str) -> list[str]:
        """Return the non-hidden files, other than images, with one of the lowercase `suffixes`."""
        return [name for name in self._other_files if name.lower().endswith(suffixes)]


def list_directory(directory: str, include_crops: bool = False) -> tuple[list[str], list[str]]:
    """Return the paths of the supported images under `directory`, and of the skipped entries."""
    image_paths: list[str] = []
    skipped_paths: list[str] = []
    for file in walk_directory(directory, skipped_paths.append, include_crops):
        if file.error:
            raise DetectError(f"{file.path}: {file.error}")
        image_paths.append(file.path)
    return image_paths, skipped_paths


def find_subdirectories(directory: Path, names: Collection[str]) -> list[Path]:
    """Return the subdirectories of `directory` whose lowercase name is in `names`."""
    try:
        return sorted(
            path for path in directory.iterdir() if path.name.lower() in names and path.is_dir()
        )
    except OSError:
        return []


def find_sibling_directories(directory: Path) -> list[Path]:
    """Return the existing counterparts of `directory`, such as `images/val` for `labels/val`."""
    directory = normalize_path(directory)
    siblings: list[Path] = []
    # Every ancestor is tried, nearest first, because a subdirectory may itself be named `photos`.
    for ancestor in (directory, *directory.parents):
        name = ancestor.name.lower()
        if name in IMAGE_DIRECTORY_NAMES | LABEL_DIRECTORY_NAMES:
            sibling_names = (
                LABEL_DIRECTORY_NAMES if name in IMAGE_DIRECTORY_NAMES else IMAGE_DIRECTORY_NAMES
            )
            roots = find_subdirectories(ancestor.parent, sibling_names)
            siblings += (root / directory.relative_to(ancestor) for root in roots)
    return [sibling for sibling in siblings if sibling.is_dir()]


def list_data_set_ancestors(directory: Path) -> Iterator[Path]:
    """Yield `directory` and its ancestors, up to the root of its data set."""
    directory = normalize_path(directory)
    for ancestor in (directory, *directory.parents):
        yield ancestor
        if not (
            ancestor.name.lower() in IMAGE_DIRECTORY_NAMES | LABEL_DIRECTORY_NAMES
            or get_split_type(ancestor.name)
        ):
            break


def list_candidate_paths(path_text: str, bases: Sequence[Path], prefix: str) -> Iterator[Path]:
    """Yield the paths that `path_text` can mean, starting with the literal ones.

    The others omit `prefix`, which some exporter adds, or everything up to a base directory's own
    name, as in a data set that was moved. No other directory is omitted here: what remains could
    be the path of different images.
    """
    path_text = path_text.replace("\\", "/")
    yield from (base / path_text for base in bases)
    for base in bases:
        if path_text.startswith(prefix):
            yield base / path_text.removeprefix(prefix)
        if relative_path := f"/{path_text}".partition(f"/{normalize_path(base).name}/")[2]:
            yield base / relative_path


def read_image_list(list_path: Path, *other_bases: Path) -> list[Path]:
    """Return the paths in a list such as OpenCV's `bg.txt` or Darknet's `train.txt`.

    Relative paths start at the directory of `list_path`, or else at one of `other_bases`.
    """
    bases = [list_path.parent, *other_bases]
    images = []
    for location, text in read_lines(list_path):
        if text.startswith("# "):
            continue
        candidates = list_candidate_paths(text, bases, prefix="data/")  # as CVAT exports them
        image = next(filter(os.path.exists, candidates), None)
        if not image:
            raise DetectError(f"{location}: {text[:200]}: no such file or directory")
        images.append(image)
    if not images:
        raise DetectError(f"{list_path}: lists no images")
    return images


def normalize_path(path: Path) -> Path:
    """Make `path` absolute without resolving symlinks, whose labels lie beside the link."""
    return Path(os.path.abspath(path))  # noqa: PTH100

"""Relative paths and path containment."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePath


def get_relative_path(path: str, directory: str | Path) -> str:
    """Return `path` relative to `directory`, or as an absolute path if their drives differ."""
    try:
        return os.path.relpath(path, directory)
    except ValueError:
        return str(Path(path).absolute())


def is_within(path: str | Path, directories: Iterable[Path]) -> bool:
    """Return whether `path` resolves to one of the resolved `directories`, or to a descendant."""
    real_path = Path(os.path.realpath(path))
    return any(map(real_path.is_relative_to, directories))


def get_relative_output_path(name: str) -> str:
    """Convert the image name `name` to a relative path that stays inside an output directory.

    >>> get_relative_output_path("/photos/a.jpg"), get_relative_output_path("./../a.jpg")
    ('photos/a.jpg', '_up/a.jpg')
    """
    path = PurePath(name)
    parts = path.relative_to(path.anchor).parts
    return "/".join("_up" if part == ".." else part for part in parts)

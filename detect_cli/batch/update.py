"""What `--update` does with recorded images that are no longer among the inputs.

Such an image was deleted, is in a renamed input directory, is on a disk that is not mounted, or
exists but was not selected. Only in the first case are its outputs removed.
"""

# Paths stay strings here: `Path` is slow for a million files.
# ruff: noqa: PTH114, PTH118, PTH120
import os
from collections.abc import Callable, Sequence
from functools import cache

from detect_cli.batch.output_directory import OutputDirectory, compute_file_id
from detect_cli.batch.run_state import Origin, RunState
from detect_cli.errors import DetectError
from detect_cli.imaging.discovery import walk_directory
from detect_cli.structures.results import ImageSource
from detect_cli.utils.escaping import escape_unprintable


def find_origin(source: ImageSource) -> Origin:
    """Return the origin of `source`."""
    volume = os.path.dirname(source.path)
    while (real_volume := os.path.realpath(volume)) != source.input_directory:
        if os.path.islink(volume) or os.path.ismount(real_volume) or not volume:
            break
        volume = os.path.dirname(volume)
    return Origin(source.input_directory, real_volume, compute_file_id(source.real_path))


def remove_deleted_images(
    state: RunState,
    sources: Sequence[ImageSource],
    input_paths: Sequence[str],
    open_directories: Callable[[], Sequence[OutputDirectory]],
) -> int:
    """Remove the records and the unmodified outputs of deleted images, and return their count.

    Args:
        state: The state of the earlier runs.
        sources: All images of this run.
        input_paths: The paths on the command line.
        open_directories: Returns the run's output directories.

    Raises:
        DetectError: Recorded images are in an input directory that is unavailable.
    """
    current_paths = {source.real_path for source in sources}
    if not sources or state.entries.keys() <= current_paths:
        return 0
    directories = open_directories()
    _follow_renamed_directories(state, sources, directories)
    deleted_paths = _find_deleted_images(state, sources, input_paths)
    for path in deleted_paths:
        for directory in directories:
            with directory.hold_lock():
                directory.commit_files(path, [])
        state.remove_entry(path)
    return len(deleted_paths)


def _get_unselected_images(state: RunState, sources: Sequence[ImageSource]) -> dict[str, Origin]:
    """Return the origin of each recorded image that is not among `sources`, by path."""
    paths = state.entries.keys() - {source.real_path for source in sources}
    return {path: Origin(*state.entries[path].origin or ()) for path in sorted(paths)}


def _follow_renamed_directories(
    state: RunState, sources: Sequence[ImageSource], directories: Sequence[OutputDirectory]
) -> None:
    """Move the records and the outputs' ownership of each renamed input directory."""
    directory_exists = cache(os.path.isdir)
    origins = {
        path: origin
        for path, origin in _get_unselected_images(state, sources).items()
        if not directory_exists(origin.input_directory)
    }
    if not origins:
        return
    new_sources = (source for source in sources if source.real_path not in state.entries)
    new_paths = {compute_file_id(source.real_path): source.real_path for source in new_sources}
    new_directories = {}
    for path, origin in origins.items():
        tail = path.removeprefix(origin.input_directory)
        new_path = new_paths.get(origin.file_id, "")
        if new_path.endswith(tail):
            new_directories[origin.input_directory] = new_path.removesuffix(tail)

    for path, origin in origins.items():
        old_directory = origin.input_directory
        new_directory = new_directories.get(old_directory)
        if new_directory is None or not _is_below(path, old_directory):
            continue
        new_path = new_directory + path.removeprefix(old_directory)
        for directory in directories:
            with directory.hold_lock():
                directory.transfer_files(path, new_path)
        volume = new_directory + origin.volume.removeprefix(old_directory)
        state.move_entry(path, new_path, Origin(new_directory, volume, origin.file_id))


def _find_deleted_images(
    state: RunState, sources: Sequence[ImageSource], input_paths: Sequence[str]
) -> list[str]:
    """Return the recorded images that are missing from a volume that has other images."""
    input_directories = {source.input_directory for source in sources}
    input_directories.update(map(os.path.realpath, input_paths))
    unreadable_directories = [source.real_path for source in sources if source.error]
    contains_images = cache(_contains_images)
    deleted_paths = []
    for path, origin in _get_unselected_images(state, sources).items():
        unavailable = [parent for parent in unreadable_directories if _is_below(path, parent)]
        if not unavailable and _is_missing(path):
            if contains_images(origin.volume):
                deleted_paths.append(path)
            else:
                unavailable.append(origin.volume)
        if unavailable and origin.input_directory in input_directories:
            raise DetectError(
                f"{escape_unprintable(unavailable[0])} had images in an earlier run, but is now "
                "missing, empty or unreadable, so --update removed and wrote nothing. Mount it, or "
                f"if its images are gone, remove it from the command or delete {state.path}"
            )
    return deleted_paths


def _is_below(path: str, directory: str) -> bool:
    """Return whether the resolved `path` is a descendant of the resolved `directory`."""
    return path.startswith(os.path.join(directory, ""))


def _is_missing(path: str) -> bool:
    """Return whether `path` certainly does not exist, which an I/O error does not show."""
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _contains_images(directory: str) -> bool:
    """Return whether discovery finds an image under `directory`."""
    return any(not file.error for file in walk_directory(directory))

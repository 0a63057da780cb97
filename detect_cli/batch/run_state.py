"""The recorded results of a run, which `--resume` and `--update` reuse."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from detect_cli.batch.staging import compute_digest
from detect_cli.batch.store import Store
from detect_cli.errors import DetectError
from detect_cli.structures.boxes import Boxes
from detect_cli.structures.results import ImageResult, ImageSource
from detect_cli.utils.ownership import LOCK_SUFFIX, NotOwnedError, get_lock_path, lock_output

STATE_SUFFIX = ".detect-state"
_STATE_TITLE = "detect state 1"


class Origin(NamedTuple):
    """Where an image was, which tells `--update` why it is missing later.

    Attributes:
        input_directory: Its `ImageSource.input_directory`.
        volume: The innermost mount point or link target below that, or else that directory.
        file_id: Its `compute_file_id`.
    """

    input_directory: str
    volume: str
    file_id: int


class Entry(NamedTuple):
    """The part of an image's record that is kept in memory.

    Attributes:
        offset: The offset of the record in the store.
        version: A digest of everything that the result depends on.
        origin: The fields of `Origin`; None without `--update`.
        file_versions: The version of each output image, by output type and name.
    """

    offset: int
    version: int
    origin: list[Any] | None
    file_versions: dict[str, dict[str, str]]


class RunState:
    """A store of `[real_path, version, origin, file_versions, result]`; `[real_path]` removes one.

    Args:
        store: The open store.
        settings: Everything that the results depend on, except the images.

    Attributes:
        path: The file of the store.
        entries: The images that earlier runs processed successfully, by `ImageSource.real_path`.
    """

    def __init__(self, store: Store, settings: dict[str, Any]) -> None:
        self._store = store
        self.path = store.path
        self._settings_digest = compute_digest(_encode_settings(settings).encode())
        self.entries: dict[str, Entry] = {}
        self._read_entries()
        if store.record_count > 2 * len(self.entries):
            offsets = [entry.offset for entry in self.entries.values()]
            store.compact_records(map(store.read_record, offsets))
            self._read_entries()

    def find_entry(self, source: ImageSource) -> Entry | None:
        """Return the entry of `source` if the image and the settings are unchanged."""
        entry = self.entries.get(source.real_path)
        return entry if entry and entry.version == self._compute_version(source) else None

    def append_result(self, result: ImageResult, origin: Origin | None) -> int:
        """Record `result`, and return its offset. A failure keeps the image's earlier record."""
        source = result.source
        key = None if result.error else source.real_path
        file_versions = {
            output_type: {file.name: file.version for file in files}
            for output_type, files in result.output_files.items()
        }
        columns = {name: column.tolist() for name, column in result.boxes.get_columns().items()}
        columns["classes"] = result.boxes.classes
        names = [source.path, source.name, source.short_name]
        values = [names, source.real_path, result.width, result.height, columns, result.error]
        version = self._compute_version(source)
        return self._store.append_record([key, version, origin, file_versions, values])

    def read_result(self, offset: int, source: ImageSource | None = None) -> ImageResult:
        """Return the result at `offset`, for `source` or else for the recorded one."""
        names, real_path, width, height, columns, error = self._store.read_record(offset)[-1]
        path, name, short_name = names
        source = source or ImageSource(path, name, short_name, real_path=real_path)
        return ImageResult(source, width, height, Boxes.from_columns(**columns), error)

    def move_entry(self, old_path: str, new_path: str, origin: Origin) -> None:
        """Record that the image at `old_path` is now at `new_path`."""
        _, version, _, file_versions, values = self._store.read_record(
            self.entries[old_path].offset
        )
        offset = self._store.append_record([new_path, version, origin, file_versions, values])
        self.entries[new_path] = Entry(offset, version, list(origin), file_versions)
        self.remove_entry(old_path)

    def remove_entry(self, real_path: str) -> None:
        """Record that the image at `real_path` is gone."""
        self._store.append_record([real_path])
        del self.entries[real_path]

    def _read_entries(self) -> None:
        """Index the unread records of the store."""
        for offset, record in self._store.read_new_records():
            match record:
                case [str(real_path), version, origin, file_versions, _]:
                    self.entries[real_path] = Entry(offset, version, origin, file_versions)
                case [str(real_path)]:
                    self.entries.pop(real_path, None)

    def _compute_version(self, source: ImageSource) -> int:
        """Return the `Entry.version` of `source`. Its names determine those of its outputs."""
        fields = self._settings_digest, source.version, source.name, source.short_name
        return compute_digest(ascii(fields).encode())


def get_state_path(output: Path) -> Path:
    """Return the file in which `--update` keeps the state of `output` between runs."""
    lock_path = get_lock_path(output)
    return lock_path.with_name(lock_path.name.removesuffix(LOCK_SUFFIX) + STATE_SUFFIX)


@contextmanager
def open_state(
    output: Path, settings: dict[str, Any], resume: bool = False, update: bool = False
) -> Iterator[RunState]:
    """Lock `output`, and yield the state of its run.

    Args:
        output: The result file or label directory.
        settings: Everything that the results depend on, except the images.
        resume: Whether to keep the results of an interrupted run.
        update: Whether the state is permanent. Otherwise it is in the lock file, until success.

    Raises:
        DetectError: Another run has the lock, or the interrupted one had different `settings`.
    """
    with lock_output(output) as lock_file:
        if update or not resume:
            lock_file.truncate(0)
        if update:
            state_path = get_state_path(output)
            with state_path.open("a+b") as state_file:
                store = Store(state_file, _STATE_TITLE)
                if store.title != _STATE_TITLE:
                    raise NotOwnedError(state_path, "the state of --update")
                yield RunState(store, settings)
        else:
            store = Store(lock_file, _encode_settings(settings))
            _check_settings(store, settings)
            yield RunState(store, settings)
            lock_file.truncate(0)


def _encode_settings(settings: dict[str, Any]) -> str:
    """Return `settings` as one line of JSON."""
    return json.dumps(settings, default=str)


def _check_settings(store: Store, settings: dict[str, Any]) -> None:
    """Raise unless the title of `store` encodes `settings`."""
    try:
        recorded = dict(json.loads(store.title))
    except (ValueError, TypeError) as error:
        raise DetectError(f"cannot resume: {store.path} is corrupt") from error
    changes = [
        f"{name} was {recorded.get(name)}, now {value}"
        for name, value in json.loads(_encode_settings(settings)).items()
        if value != recorded.get(name)
    ]
    if changes:
        raise DetectError(
            f"cannot resume with different options ({'; '.join(changes)}). "
            "Restore them, or omit --resume to start from scratch."
        )

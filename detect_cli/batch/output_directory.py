"""The ownership rule for directories of crops, drawings and labels.

A file may be replaced or removed only if it was written for the same image, and is unchanged.
"""

import os
import stat
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from detect_cli.batch.staging import compute_digest, has_concurrent_run, open_staging_directory
from detect_cli.batch.store import Store
from detect_cli.errors import DetectError
from detect_cli.structures.results import OutputFile
from detect_cli.utils.locks import hold_lock
from detect_cli.utils.paths import get_relative_path, is_within

_INVALID_DIGEST = -1  # equals the digest of no content

# (name, digest) pairs. While a file is being replaced, its name has the old and the new digest.
type Entries = tuple[tuple[str, int], ...]


class _Record(NamedTuple):
    """The files of one image. The records of release 0.2 have no `file_id`."""

    entries: Entries = ()
    file_id: int = 0


class DestinationStatus(Enum):
    """What exists at the destination of an image's output file."""

    FREE = auto()  # nothing, or the unchanged file that was written for the same image
    IDENTICAL = auto()  # a user's file that already has the new content
    USER_FILE = auto()  # a file that the user created or edited
    OTHER_IMAGE = auto()  # a file that was written for another image


class OutputDirectory:
    """An open output directory, which concurrent runs may share.

    Its manifest is a `Store` of `[owner, entries, file_id]`, where an owner is an integer that
    identifies an image. A lost or corrupt record only makes its files count as the user's.

    In every method, `image_path` is an `ImageSource.real_path`.

    Args:
        path: The resolved directory. It is created if it is missing.
        manifest_name: The file name of its manifest.
        title: The title of a new manifest.
        stack: Closes the manifest and removes the staging directory.
        final_path: The resolved path that the directory will be renamed to, if any.

    Attributes:
        path: The directory.
        title: The title of its manifest.
        staging_directory: The hidden subdirectory for this run's uncommitted files.
    """

    def __init__(
        self,
        path: Path,
        manifest_name: str,
        title: str,
        stack: ExitStack,
        final_path: Path | None = None,
    ) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._final_path = final_path or path
        self._records: dict[int, _Record] = {}  # by owner
        self._claims: dict[int, tuple[int, str]] = {}  # owner and name, by `_hash_folded_name`
        self._owners: dict[int, int] = {}  # by file id
        self._manifest_file = stack.enter_context((path / manifest_name).open("a+b"))
        with hold_lock(self._manifest_file):
            self._store = Store(self._manifest_file, title)
            self._read_records()
            self.staging_directory = stack.enter_context(open_staging_directory(path))
            is_mostly_superseded = self._store.record_count > 2 * len(self._records)
            if is_mostly_superseded and not has_concurrent_run(self.staging_directory):
                records = self._records.items()
                self._store.compact_records([owner, *record] for owner, record in records)
        self.title = self._store.title

    @contextmanager
    def hold_lock(self) -> Iterator[None]:
        """Exclude other runs and load their records, from `claim_files` to `commit_files`."""
        with hold_lock(self._manifest_file):
            self._read_records()
            yield

    def claim_files(self, image_path: str) -> None:
        """Give the image the files that it had before a directory above it was renamed."""
        owner = self._compute_owner(image_path)
        file_id = compute_file_id(image_path)
        previous_owner = self._owners.get(file_id, owner)
        previous = self._records.get(previous_owner, _Record())
        inherited = previous.entries if file_id and previous.file_id == file_id else ()
        self._append_record(owner, self._get_entries(owner) + inherited, file_id)

    def transfer_files(self, old_image_path: str, image_path: str) -> None:
        """Give the image the files of `old_image_path`."""
        owner = self._compute_owner(image_path)
        inherited = self._get_entries(self._compute_owner(old_image_path))
        self._append_record(
            owner, self._get_entries(owner) + inherited, compute_file_id(image_path)
        )

    def get_status(
        self, image_path: str, file: OutputFile, ignore_case: bool = False
    ) -> DestinationStatus:
        """Return what exists at the destination of `file`.

        Args:
            image_path: The image that `file` belongs to.
            file: A staged file.
            ignore_case: Whether another image's file conflicts even if its case differs.

        Raises:
            DetectError: A symbolic link puts the destination outside the directory.
        """
        if not is_within((self.path / file.name).parent, [self.path]):
            raise DetectError(f"a symbolic link puts {file.name} outside {self.path}")
        owner = self._compute_owner(image_path)
        existing_digest = self._read_digest(file.name)
        if (file.name, existing_digest) in self._get_entries(owner):
            return DestinationStatus.FREE
        claim_owner, spelling = self._claims.get(_hash_folded_name(file.name), (owner, ""))
        is_claimed = claim_owner != owner and spelling in dict(self._get_entries(claim_owner))
        conflicting_name = spelling if ignore_case else file.name
        if is_claimed and os.path.lexists(self.path / conflicting_name):
            return DestinationStatus.OTHER_IMAGE
        if existing_digest is None:
            return DestinationStatus.FREE
        if existing_digest == file.digest:
            return DestinationStatus.IDENTICAL
        return DestinationStatus.USER_FILE

    def read_owned_file(self, image_path: str, suffix: str) -> tuple[str, bytes] | None:
        """Return the name and content of the image's unedited file with `suffix`."""
        for name, digest in self._get_entries(self._compute_owner(image_path)):
            path = self.path / name
            if name.endswith(suffix) and path.is_file():
                with suppress(OSError):
                    content = path.read_bytes()
                    if compute_digest(content) == digest:
                        return name, content
        return None

    def commit_files(self, image_path: str, files: Sequence[OutputFile], suffix: str = "") -> None:
        """Replace the image's files that end in `suffix` with the staged `files`.

        Each destination must be `DestinationStatus.FREE`.
        """
        owner = self._compute_owner(image_path)
        old_entries = self._list_intact_entries(owner)
        new_entries = tuple((file.name, file.digest) for file in files)
        file_id = compute_file_id(image_path)
        # Both are recorded first, so that a run that is killed below leaves no untracked file.
        self._append_record(owner, new_entries + old_entries, file_id)
        for name in dict(old_entries).keys() - dict(new_entries).keys():
            if name.endswith(suffix):
                self._remove_file(name)
        for file in files:
            destination = self.path / file.name
            destination.parent.mkdir(parents=True, exist_ok=True)
            Path(file.staged_path).replace(destination)
        other_entries = tuple(entry for entry in old_entries if not entry[0].endswith(suffix))
        self._append_record(owner, new_entries + other_entries, file_id)

    def read_version(self, name: str) -> str:
        """Return the `OutputFile.version` of `name`; empty if it is missing."""
        try:
            status = os.lstat(f"{self.path}/{name}")
        except OSError:
            return ""
        return f"{status.st_size} {status.st_mtime_ns}"

    def _get_entries(self, owner: int) -> Entries:
        """Return the files that were last recorded for `owner`."""
        return self._records.get(owner, _Record()).entries

    def _append_record(self, owner: int, entries: Entries, file_id: int) -> None:
        """Make `entries` the files of `owner`, on disk and in memory."""
        record = _Record(tuple(dict.fromkeys(entries)), file_id)
        if (entries or self._get_entries(owner)) and record != self._records.get(owner):
            self._store.append_record([owner, *record])
            self._apply_record(owner, record)

    def _read_records(self) -> None:
        """Apply the records that earlier and concurrent runs appended."""
        for _, fields in self._store.read_new_records():
            with suppress(ValueError, TypeError):
                owner, pairs, *file_id = fields
                entries = tuple((name, digest) for name, digest in pairs)
                self._apply_record(owner, _Record(entries, *file_id))

    def _apply_record(self, owner: int, record: _Record) -> None:
        """Assign `record` to `owner` in memory, and remove its names from previous owners."""
        for name, _ in record.entries:
            key = _hash_folded_name(name)
            previous_owner, spelling = self._claims.get(key, (owner, name))
            if previous_owner != owner and spelling == name and previous_owner in self._records:
                previous = self._records[previous_owner]
                retained = tuple(entry for entry in previous.entries if entry[0] != name)
                self._records[previous_owner] = previous._replace(entries=retained)
            self._claims[key] = owner, name
        self._records[owner] = record
        self._owners[record.file_id] = owner
        if not record.entries:
            del self._records[owner]

    def _remove_file(self, name: str) -> None:
        """Remove the file `name`, and the subdirectories that this leaves empty."""
        (self.path / name).unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.path / parent).rmdir()

    def _list_intact_entries(self, owner: int) -> Entries:
        """Return the files of `owner` that are unchanged and inside the directory."""
        return tuple(
            (name, digest)
            for name, digest in self._get_entries(owner)
            if self._read_digest(name) == digest and is_within(self.path / name, [self.path])
        )

    def _compute_owner(self, image_path: str) -> int:
        """Return the image's id in the manifest."""
        # Relative, so that both can be moved together; hashed, so that the manifest leaks no path.
        relative_path = os.path.normcase(get_relative_path(image_path, self._final_path))
        return compute_digest(os.fsencode(relative_path))

    def _read_digest(self, name: str) -> int | None:
        """Return None if `name` is missing, and `_INVALID_DIGEST` if it is no readable file."""
        path = self.path / name
        if not os.path.lexists(path):
            return None
        with suppress(OSError):
            if stat.S_ISREG(path.lstat().st_mode):
                return compute_digest(path.read_bytes())
        return _INVALID_DIGEST


def is_recorded_file(path: Path, manifest_name: str) -> bool:
    """Return whether the manifest beside `path` lists that file with its current content."""
    manifest_path = path.with_name(manifest_name)
    if path.is_symlink() or not manifest_path.is_file():
        return False
    entry = [path.name, compute_digest(path.read_bytes())]
    with manifest_path.open("rb") as file, hold_lock(file):
        for _, record in Store(file, title="").read_new_records():
            match record:
                case [_, list(entries), *_] if entry in entries:
                    return True
    return False


def compute_file_id(image_path: str) -> int:
    """Return an id that survives the renaming of directories, but no copy or edit; 0 if missing."""
    directory, name = os.path.split(image_path)
    try:
        status = os.lstat(image_path)
        directory_inode = os.lstat(directory).st_ino  # distinguishes hard links
    except OSError:
        return 0
    # File systems reuse the inodes of deleted files, so inodes alone do not identify one.
    fields = directory_inode, status.st_ino, status.st_size, status.st_mtime_ns, name.casefold()
    return compute_digest(ascii(fields).encode())


def _hash_folded_name(name: str) -> int:
    """Return a hash that ignores case and Unicode normalization. It is smaller than the name."""
    return hash(unicodedata.normalize("NFC", name).casefold())

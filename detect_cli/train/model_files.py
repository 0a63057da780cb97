"""Apply the ownership rule to a model file and its parts: cascades, network and error grid.

The first line of the model file signs the rest, which lists each part's digest in a comment.
While a save is in progress, the lock file lists the old and the new digests, so the parts are
still recognized if the process is killed between two renames.
"""

import hashlib
import json
import logging
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import BinaryIO

from detect_cli.errors import DetectError
from detect_cli.pipeline.model_file import list_referenced_files
from detect_cli.train.recipe import MAX_CASCADE_COUNT
from detect_cli.utils.ownership import (
    NotOwnedError,
    has_valid_signature,
    lock_output,
    replace_files,
)

ERROR_GRID_PURPOSE = "a figure of validation errors"
_MODEL_PURPOSE = "a file of this model"
_ERROR_GRID_SUFFIX = "-mistakes.jpg"
_DIGEST_PREFIX = "# SHA-256 "
_logger = logging.getLogger("detect_cli")


def is_model_file(path: Path) -> bool:
    """Return whether `path` names a TOML model file, as opposed to a cascade."""
    return path.suffix.lower() == ".toml"


def list_cascade_paths(output: Path) -> list[Path]:
    """Return the path of every cascade that a training to `output` may write."""
    if not is_model_file(output):
        return [output]
    return [_get_part_path(output, f"-{index + 1}.npz") for index in range(MAX_CASCADE_COUNT)]


def list_network_paths(output: Path, network_count: int) -> list[Path]:
    """Return `NAME-network-1.npz` and so on, except that the last is `NAME-network.npz`."""
    suffixes = [f"-network-{number}.npz" for number in range(1, network_count)] + ["-network.npz"]
    paths = [_get_part_path(output, suffix) for suffix in suffixes[:network_count]]
    if paths and not is_model_file(output):
        raise DetectError(f"{output}: a model with a network needs a name that ends in .toml")
    return paths


def get_error_grid_path(output: Path) -> Path:
    """Return the path of the figure of validation errors for the model file `output`."""
    return _get_part_path(output, _ERROR_GRID_SUFFIX)


def list_output_paths(output: Path) -> list[Path]:
    """Return the model file, then every part that a training to `output` may replace or remove."""
    if not is_model_file(output):
        return [output.with_suffix(".toml"), output]
    network_count = 1
    while _get_part_path(output, f"-network-{network_count}.npz").exists():
        network_count += 1
    network_paths = list_network_paths(output, network_count)
    return [output, *list_cascade_paths(output), *network_paths, get_error_grid_path(output)]


def _get_part_path(output: Path, suffix: str) -> Path:
    """Return `output` with its extension replaced by `suffix`."""
    return output.with_name(output.stem + suffix)


@contextmanager
def lock_model(output: Path) -> Iterator[ModelWriter]:
    """Lock the model file of `output`, and check that all its files can be replaced."""
    with lock_output(list_output_paths(output)[0]) as lock_file:
        writer = ModelWriter(output, lock_file)
        writer.check_ownership()
        yield writer


@dataclass(frozen=True)
class ModelWriter:
    """Replaces the files of the model at `output`, while its `lock_file` is held."""

    output: Path
    lock_file: BinaryIO

    def check_ownership(self, new_parts: Iterable[Path] = ()) -> tuple[list[Path], list[Path]]:
        """Return the existing parts with a recorded digest, and those that predate digests.

        Args:
            new_parts: Paths to check in addition to `list_output_paths`.

        Raises:
            NotOwnedError: Any other file exists at one of the output paths.
        """
        model_path, *parts = list_output_paths(self.output)
        parts = list(dict.fromkeys([*parts, *new_parts]))
        model_lines = _read_signed_lines(model_path, parts)
        self.lock_file.seek(0)
        records = {*model_lines, *self.lock_file.read().decode(errors="replace").split("\n")}
        has_digests = any(line.startswith(_DIGEST_PREFIX) for line in model_lines)
        predates_digests = bool(model_lines) and not has_digests

        verified, unverified = [], []
        for part in filter(Path.exists, parts):
            if not part.is_file():
                raise NotOwnedError(part, _MODEL_PURPOSE)
            content = part.read_bytes()
            is_error_grid = part.name.endswith(_ERROR_GRID_SUFFIX)
            if _format_record(part, content) in records:
                verified.append(part)
            elif is_error_grid and has_valid_signature(content, ERROR_GRID_PURPOSE):
                continue
            elif predates_digests and (
                is_error_grid or os.path.realpath(part) in list_referenced_files(model_path)
            ):
                unverified.append(part)
            elif content or part != self.output:  # An empty output comes from mktemp.
                raise NotOwnedError(part, _MODEL_PURPOSE)
        return verified, unverified

    def write_files(self, model_text: str, contents: Mapping[Path, bytes]) -> None:
        """Replace the parts in `contents`, then the model file, then remove obsolete parts."""
        model_path, *parts = list_output_paths(self.output)
        with ExitStack() as stack:
            # A part such as m-1.npz can also be the output of another training.
            for part in dict.fromkeys([*parts, *contents]):
                stack.enter_context(lock_output(part))
            verified, unverified = self.check_ownership(contents)
            old_parts = verified + unverified
            if unverified:
                _back_up_model(model_path, old_parts)

            old_records = [_format_record(part, part.read_bytes()) for part in old_parts]
            new_records = [_format_record(part, content) for part, content in contents.items()]
            self._append_records(old_records + new_records)
            signed_text = _sign_text("\n".join([*new_records, model_text]))
            replace_files({**contents, model_path: signed_text.encode()})
            for part in old_parts:
                if part not in contents:
                    part.unlink()
            self.lock_file.truncate(0)

    def _append_records(self, records: list[str]) -> None:
        # The leading newline terminates a truncated record.
        self.lock_file.write("\n".join(["", *records, ""]).encode())
        self.lock_file.flush()
        os.fsync(self.lock_file.fileno())


def _read_signed_lines(model_path: Path, parts: list[Path]) -> list[str]:
    """Return the lines of an unmodified model file that references `parts`; none if it is missing
    or empty. Raise `NotOwnedError` for any other file.
    """
    if not model_path.exists():
        return []
    if model_path.is_file():
        text = model_path.read_text("utf-8", "replace")
        if not text:
            return []
        is_signed = text == _sign_text(text.partition("\n")[2])
        if is_signed and list_referenced_files(model_path) & {
            os.path.realpath(part) for part in parts
        }:
            return text.split("\n")
    raise NotOwnedError(model_path, _MODEL_PURPOSE)


def _back_up_model(model_path: Path, parts: list[Path]) -> None:
    """Copy a model of version 0.2.0 to a new directory, since its parts may have been modified."""
    candidates = (Path(f"{model_path}.backup-{index}") for index in count(1))
    directory = next(path for path in candidates if not os.path.lexists(path))
    directory.mkdir()
    for path in (model_path, *parts):
        shutil.copy2(path, directory)
    _logger.warning(
        "%s has no digests of its parts, so the previous model was copied to %s",
        model_path,
        directory,
    )


def _format_record(part: Path, content: bytes) -> str:
    return f"{_DIGEST_PREFIX}{hashlib.sha256(content).hexdigest()} {json.dumps(part.name)}"


def _sign_text(text: str) -> str:
    # Saved models contain this line, so its wording must not change.
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    return f"# Training replaces this file only while it is unedited: {digest}\n{text}"

"""The result formats. A format's module is imported on first use."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from pkgutil import resolve_name
from typing import IO, TYPE_CHECKING, Any

from detect_cli.errors import DetectError
from detect_cli.utils.escaping import escape_control_characters

if TYPE_CHECKING:
    from detect_cli.structures.results import ImageResult

WRITERS = {
    "fddb": "fddb:write_results",
    "fddb-ellipse": "fddb:write_ellipses",
    "jsonl": "jsonl:write_results",
    "csv": "csv:write_results",
    "coco": "coco:write_results",
    "counts": "csv:write_counts",
    "uiuc": "uiuc:write_results",
    "uiuc-scale": "uiuc:write_scaled",
    "names": "writers:write_names_with_detections",
    "names-without": "writers:write_names_without_detections",
}
SINGLE_CLASS_FORMATS = ("fddb", "fddb-ellipse", "uiuc", "uiuc-scale")  # boxes have no class field

_SUFFIX_FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".json": "coco"}
# Suffixes of other file formats. Any suffix in neither table, such as `.txt`, selects FDDB.
_UNSUPPORTED_SUFFIXES = frozenset(
    {".tsv", ".tab", ".psv", ".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers"}
    | {".xml", ".yaml", ".yml", ".toml", ".json5", ".jsonc", ".jsonlines", ".jl", ".geojson"}
    | {".parquet", ".pq", ".feather", ".arrow", ".avro", ".orc", ".msgpack", ".bson", ".pb"}
    | {".db", ".sqlite", ".sqlite3", ".duckdb", ".sql", ".tfrecord", ".tfrecords", ".record"}
    | {".npy", ".npz", ".pkl", ".pickle", ".h5", ".hdf5", ".mat", ".pt", ".rds", ".vec"}
    | {".html", ".htm", ".md", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".tex", ".svg"}
    | {".gz", ".bz2", ".xz", ".zst", ".lz4", ".zip", ".tar", ".tgz", ".7z", ".rar"}
    | {".mp4", ".mov", ".avi", ".mkv", ".webm", ".coco", ".voc", ".yolo"}
)


def write_results(
    results: Iterable[ImageResult],
    stream: IO[bytes],
    format_name: str,
    classes: Sequence[str],
    **options: Any,
) -> None:
    """Write each of `results` as soon as it arrives.

    Args:
        results: One result for each image.
        stream: The output, which is flushed after each result.
        format_name: A key of `WRITERS`.
        classes: The class names of the run, which include that of every box.
        **options: Keyword arguments for the writer of the format.

    Raises:
        DetectError: If there are several `classes`, and the format cannot distinguish them.
    """
    if len(classes) > 1 and format_name in SINGLE_CLASS_FORMATS:
        raise DetectError(
            f"the format {format_name} has no class field; choose one of {', '.join(classes)} "
            "with --class, or use --format jsonl"
        )
    # A failed image would look like one without detections. JSONL reports the error instead,
    # and UIUC needs every result to number the images.
    if not format_name.startswith(("jsonl", "uiuc")):
        results = (result for result in results if result.error is None)
    writer = resolve_name(f"{__package__}.{WRITERS[format_name]}")
    for text in writer(results, classes, **options):
        stream.write(text.encode(errors="surrogateescape"))
        stream.flush()


def infer_format(path: Path | None) -> str | None:
    """Return the format that the suffix of `path` selects, or None if it names another format."""
    suffix = path.suffix.lower() if path else ""
    return None if suffix in _UNSUPPORTED_SUFFIXES else _SUFFIX_FORMATS.get(suffix, "fddb")


def write_names_with_detections(
    results: Iterable[ImageResult], classes: Sequence[str], null: bool = False
) -> Iterator[str]:
    """Yield the path of each image with a detection, NUL-terminated if `null`."""
    return (_format_path(result.source.path, null) for result in results if result.boxes)


def write_names_without_detections(
    results: Iterable[ImageResult], classes: Sequence[str], null: bool = False
) -> Iterator[str]:
    """Yield the path of each image without a detection, NUL-terminated if `null`."""
    return (_format_path(result.source.path, null) for result in results if not result.boxes)


def _format_path(path: str, null: bool) -> str:
    """Return `path` as an argument for another command, with its terminator."""
    path = PurePath(path).as_posix()
    if path.startswith("-"):  # it would be parsed as an option
        path = f"./{path}"
    return path + "\0" if null else escape_control_characters(path) + "\n"

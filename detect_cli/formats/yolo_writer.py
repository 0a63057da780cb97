"""Encoding detections as YOLO label files."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from detect_cli.formats.yolo import CLASS_LIST_NAME
from detect_cli.structures.annotations import clip_corners
from detect_cli.structures.results import ImageResult, ImageSource
from detect_cli.utils.paths import get_relative_output_path


class YoloEncoder:
    """The `LabelEncoder` of YOLO.

    Args:
        class_ids: The id of each class of the run, by name.
        class_list: The lines of the `classes.txt` to write; empty to write none.
    """

    suffix = ".txt"

    def __init__(self, class_ids: dict[str, int], class_list: Sequence[str] = ()) -> None:
        self._class_ids = class_ids
        self.class_names: Sequence[str] = list(class_ids)
        content = "".join(f"{name}\n" for name in class_list).encode()
        self.metadata_files = {CLASS_LIST_NAME: content} if content else {}

    def get_file_name(self, source: ImageSource) -> str:
        """Return the label path of `source`, relative to the output directory."""
        name = get_relative_output_path(source.short_name + self.suffix)
        is_reserved = PurePosixPath(name).name.lower() == CLASS_LIST_NAME
        return get_relative_output_path(source.name + self.suffix) if is_reserved else name

    def encode_labels(self, result: ImageResult, previous: bytes | None = None) -> bytes:
        """Return the label file of `result`, keeping other classes' lines from `previous`."""
        replaced_ids = set(self._class_ids.values())
        previous_lines = (previous or b"").decode().splitlines(keepends=True)
        lines = [line for line in previous_lines if _parse_class_id(line) not in replaced_ids]
        size = result.width, result.height
        box_classes = result.boxes.class_names
        for class_name, class_id in self._class_ids.items():
            xywh = result.boxes.xywh[[name == class_name for name in box_classes]]
            normalized_corners = clip_corners(xywh, size) / (size * 2)
            lines += (
                f"{class_id} {(left + right) / 2:.6f} {(top + bottom) / 2:.6f} "
                f"{right - left:.6f} {bottom - top:.6f}\n"
                for left, top, right, bottom in normalized_corners.tolist()
            )
        # Sorting makes the file independent of the order of the runs.
        return "".join(sorted(lines, key=_parse_class_id)).encode()


def _parse_class_id(line: str) -> int:
    """Return the first column of a line that `YoloEncoder` wrote."""
    return int(line.partition(" ")[0])

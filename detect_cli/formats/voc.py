"""Pascal VOC: an XML file for each image. Coordinates are 1-based and inclusive."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from reprlib import repr as short_repr
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.formats.filtering import LabelFilter
from detect_cli.formats.text import parse_boolean
from detect_cli.structures.annotations import (
    ClassifiedRegion,
    ImageAnnotations,
    clip_corners,
    parse_image_size,
    parse_region,
)
from detect_cli.structures.box_ops import enclose_rotated_box
from detect_cli.structures.results import ImageResult, ImageSource
from detect_cli.utils.escaping import escape_unprintable
from detect_cli.utils.paths import get_relative_output_path
from detect_cli.utils.validation import parse_numbers

CORNERS = ("xmin", "ymin", "xmax", "ymax")
START_PATTERN = re.compile(rb"(<[?!][^>]*>\s*)*<annotation[\s>]")
_ROTATED_FIELDS = ("cx", "cy", "w", "h", "angle")
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]{1,40})""")


def read_labels(path: Path, label_filter: LabelFilter) -> ImageAnnotations:
    """Return the objects in `path` that `label_filter` selects, without their `part` boxes."""
    label_filter.files.append(path)
    root = _parse_xml(path)
    if root.tag != "annotation" or not {"filename", "size", "object"} & {node.tag for node in root}:
        raise DetectError(f"{path}: not Pascal VOC: no <annotation> with a size or an object")
    objects: list[ClassifiedRegion] = []
    difficult: list[ClassifiedRegion] = []
    for number, item in enumerate(root.findall("object"), 1):
        location = f"{path}, object {number}"
        category = item.findtext("name", "").strip()
        if not category:
            raise DetectError(f"{location}: expected a <name>")
        if label_filter.select_category(category):
            region = _read_box(location, item)
            is_difficult = parse_boolean(location, "difficult", item.findtext("difficult"))
            (difficult if is_difficult else objects).append((category, region))
    width = root.findtext("size/width", "").strip()
    height = root.findtext("size/height", "").strip()
    size = parse_image_size(str(path), width, height)
    name = root.findtext("filename", "").strip() or path.stem
    return ImageAnnotations.from_regions(str(path), name, objects, difficult=difficult, size=size)


def parse_corners(location: str, corners: Sequence[Any]) -> list[float]:
    """Convert 1-based inclusive `corners` to x, y, width, height and a score of 1."""
    values = parse_numbers(corners)
    if not values:
        raise DetectError(f"{location}: expected {', '.join(CORNERS)}, got {short_repr(corners)}")
    left, top, right, bottom = values
    return parse_region(location, [left - 1, top - 1, right - left + 1, bottom - top + 1, 1])


def _parse_xml(path: Path) -> Element:
    """Return the root element of `path`."""
    content = path.read_bytes().lstrip()
    try:
        return ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        declaration = _DECLARED_ENCODING.search(content, 0, 200)
        encoding = declaration[1].decode() if declaration else "UTF-8"
        if not isinstance(error, ElementTree.ParseError):
            cause = (
                f"the encoding {encoding} is not supported; "
                'save the file as UTF-8, with encoding="UTF-8" in its XML declaration'
            )
        elif encoding.upper() == "UTF-8" and content.decode(errors="ignore").encode() != content:
            cause = "the encoding is not UTF-8; save the file as UTF-8"
        else:
            cause = f"not valid XML: {error}"
        raise DetectError(f"{path}: {cause}") from error


def _read_box(location: str, item: Element) -> list[float]:
    """Return x, y, width, height and score of the axis-aligned box that encloses `item`."""
    if (rotated_box := item.find("robndbox")) is not None:  # roLabelImg
        texts = [rotated_box.findtext(field) for field in _ROTATED_FIELDS]
        values = parse_numbers(texts)
        if not values or abs(values[-1]) > math.tau:
            expected = "cx, cy, w, h and an angle in radians"
            raise DetectError(
                f"{location}: <robndbox> must have {expected}, got {short_repr(texts)}"
            )
        center_x, center_y, width, height, angle = values
        box = parse_region(
            location, [center_x - width / 2, center_y - height / 2, width, height, 1]
        )
    elif (upright_box := item.find("bndbox")) is not None:
        box = parse_corners(location, [upright_box.findtext(corner) for corner in CORNERS])
        angle = _read_rotation(location, item)
    else:
        raise DetectError(f"{location}: expected a <bndbox>")
    if angle:
        box[:4] = enclose_rotated_box(box[:4], angle)
    return box


def _read_rotation(location: str, item: Element) -> float:
    """Return CVAT's `rotation` attribute, converted from degrees to radians."""
    text = item.findtext("attributes/attribute[name='rotation']/value", "").strip()
    degrees = parse_numbers([text or 0])
    if not degrees:
        raise DetectError(
            f"{location}: `rotation` must be an angle in degrees, got {short_repr(text)}"
        )
    return math.radians(degrees[0])


class VocEncoder:
    """The `LabelEncoder` of Pascal VOC.

    Args:
        class_names: The classes of the run, whose previous boxes are replaced.
    """

    suffix = ".xml"

    def __init__(self, class_names: Sequence[str]) -> None:
        self.class_names = class_names
        self.metadata_files: dict[str, bytes] = {}

    def get_file_name(self, source: ImageSource) -> str:
        """Return the label path of `source`, relative to the output directory."""
        return get_relative_output_path(source.short_name + self.suffix)

    def encode_labels(self, result: ImageResult, previous: bytes | None = None) -> bytes:
        """Return the label file of `result`, keeping other classes' boxes from `previous`."""
        image = PurePosixPath(result.source.name)
        size = result.width, result.height
        objects = self._select_retained_objects(previous, size) if previous else []
        for box, class_name in zip(result.boxes.xywh, result.boxes.class_names, strict=True):
            objects += _create_objects(box, class_name, size)
        root = Element("annotation")
        _add_children(root, folder=image.parent.name, filename=image.name)
        _add_children(root, size={"width": size[0], "height": size[1], "depth": 3}, segmented=0)
        # Sorting makes the file independent of the order of the runs.
        root.extend(sorted(objects, key=lambda item: item.findtext("name", "")))
        ElementTree.indent(root)
        return ElementTree.tostring(root) + b"\n"

    def _select_retained_objects(self, previous: bytes, size: tuple[int, int]) -> list[Element]:
        """Return the objects in `previous` whose class is not being replaced."""
        root = ElementTree.fromstring(previous)
        if (root.findtext("size/width"), root.findtext("size/height")) != tuple(map(str, size)):
            return []  # the image was replaced, so the old coordinates are invalid
        replaced_names = set(map(_escape_text, self.class_names))
        objects = root.findall("object")
        return [item for item in objects if item.findtext("name") not in replaced_names]


def _create_objects(box: np.ndarray, class_name: str, size: tuple[int, int]) -> Iterator[Element]:
    """Yield the `<object>` of `box`, unless the box is entirely outside the image."""
    # Many readers accept only integers.
    for corners in clip_corners(box[None], size, round_corners=True).astype(int):
        truncated = int(min(box[:2]) < 0 or any(box[:2] + box[2:] > size))
        bndbox = dict(zip(CORNERS, corners + (1, 1, 0, 0), strict=True))  # noqa: RUF005
        item = Element("object")
        _add_children(item, name=class_name, pose="Unspecified", truncated=truncated, difficult=0)
        _add_children(item, bndbox=bndbox)
        yield item


def _add_children(parent: Element, **children: Any) -> None:
    """Append an element for each of `children`, recursing into dictionaries."""
    for tag, content in children.items():
        child = ElementTree.SubElement(parent, tag)
        if isinstance(content, dict):
            _add_children(child, **content)
        else:
            child.text = _escape_text(str(content))


def _escape_text(text: str) -> str:
    """XML cannot represent control characters, U+FFFE or U+FFFF."""
    return escape_unprintable(text).translate({0xFFFE: r"\ufffe", 0xFFFF: r"\uffff"})

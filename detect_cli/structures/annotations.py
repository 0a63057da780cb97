"""The labels or detections of one image, independent of the file format."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from reprlib import repr as short_repr
from typing import Any, Literal, NamedTuple, Self

import numpy as np

from detect_cli.errors import DetectError
from detect_cli.structures.box_ops import centers_to_xywh, xywh_to_xyxy
from detect_cli.utils.validation import parse_numbers

# Number of values in a region of each type.
RECTANGLE_COLUMN_COUNT = 5  # left, top, width, height, score
ELLIPSE_COLUMN_COUNT = 6  # major radius, minor radius, angle in radians, center x, center y, score
MAX_COORDINATE = 1e6  # pixels; larger than any supported image
BOX_FIELDS = ("x", "y", "width", "height", "score")

RegionType = Literal["rectangle", "ellipse"]
Size = tuple[int, int]  # width, height
ClassifiedRegion = tuple[str, Sequence[float]]  # a class name, or "" for none, and a region
_NO_BOXES = np.empty((0, 4))
_NO_CLASS_IDS = np.empty(0, int)
_CLASS_ID_FIELDS = {
    "regions": "class_ids",
    "crowds": "crowd_class_ids",
    "difficult": "difficult_class_ids",
}


class ImageAnnotations(NamedTuple):
    """The regions that a label or result file lists for one image.

    Attributes:
        location: File and line, for messages.
        name: Image name.
        regions: `(N, 5)` rectangles or `(N, 6)` ellipses, each ending in its score. Rectangles in
            pixel coordinates may omit the score.
        crowds: `(C, 4)` xywh boxes. A detection inside one is ignored.
        difficult: `(D, 4)` xywh boxes. A detection that matches one is ignored.
        size: Image width and height according to the file, in pixels.
        is_normalized: Whether coordinates are fractions of the image size instead of pixels.
        image: Image path, if it was found.
        image_id: Image id in a COCO file.
        outside: `(K, 4)` xywh boxes that were dropped because they lie outside the image.
        region_type: The shape that each row of `regions` describes.
        classes: The names that the class ids index, where "" means that a box has no class.
            If it is empty, no box has a class, and the three arrays of ids are empty too.
        class_ids: `(N,)` class of each row of `regions`.
        crowd_class_ids: `(C,)` class of each row of `crowds`.
        difficult_class_ids: `(D,)` class of each row of `difficult`.
    """

    location: str
    name: str
    regions: np.ndarray
    crowds: np.ndarray = _NO_BOXES
    difficult: np.ndarray = _NO_BOXES
    size: Size | None = None
    is_normalized: bool = False
    image: Path | None = None
    image_id: Any = None
    outside: np.ndarray = _NO_BOXES
    region_type: RegionType = "rectangle"
    classes: tuple[str, ...] = ()
    class_ids: np.ndarray = _NO_CLASS_IDS
    crowd_class_ids: np.ndarray = _NO_CLASS_IDS
    difficult_class_ids: np.ndarray = _NO_CLASS_IDS

    @classmethod
    def from_regions(
        cls,
        location: str,
        name: str,
        objects: Sequence[ClassifiedRegion],
        crowds: Sequence[ClassifiedRegion] = (),
        difficult: Sequence[ClassifiedRegion] = (),
        **fields: Any,
    ) -> Self:
        """Create annotations from pairs of a class name and a rectangle, and other `fields`."""
        ids_by_name: dict[str, int] = {}

        def assign_ids(pairs: Sequence[ClassifiedRegion]) -> np.ndarray:
            ids = [ids_by_name.setdefault(class_name, len(ids_by_name)) for class_name, _ in pairs]
            return np.array(ids) if ids else _NO_CLASS_IDS

        return cls(
            location,
            name,
            stack_regions([region for _, region in objects]),
            _stack_ignored_boxes(crowds),
            _stack_ignored_boxes(difficult),
            class_ids=assign_ids(objects),
            crowd_class_ids=assign_ids(crowds),
            difficult_class_ids=assign_ids(difficult),
            classes=tuple(ids_by_name),
            **fields,
        )

    @property
    def class_names(self) -> list[str]:
        """The class name of each of the N regions; "" where it has none."""
        return self._get_class_names(self.regions, self.class_ids)

    @property
    def xywh(self) -> np.ndarray:
        """The `(N, 4)` bounding boxes of `regions`."""
        if self.region_type == "ellipse":
            return _enclose_ellipses(self.regions)
        return self.regions[:, :4]

    def select_rows(self, rows: Any) -> Self:
        """Return the annotations with the `regions` that a mask or an index array selects."""
        class_ids = self.class_ids[rows] if self.classes else _NO_CLASS_IDS
        return self._replace(regions=self.regions[rows], class_ids=class_ids)

    def select_class(self, class_name: str) -> Self:
        """Return the regions, crowds and difficult objects of the class `class_name`."""
        return self.map_classes({class_name: 0}, (class_name,))

    def map_classes(self, ids_by_name: Mapping[str, int], classes: tuple[str, ...]) -> Self:
        """Return the annotations with other classes.

        Args:
            ids_by_name: Index in `classes` for each current class name, or for "" (no class).
                Boxes of any other class are dropped.
            classes: The new class names.
        """
        fields: dict[str, Any] = {"classes": classes}
        for boxes_field, ids_field in _CLASS_ID_FIELDS.items():
            boxes = getattr(self, boxes_field)
            if not len(boxes):
                continue
            names = self._get_class_names(boxes, getattr(self, ids_field))
            rows = [row for row, name in enumerate(names) if name in ids_by_name]
            fields[ids_field] = np.array([ids_by_name[names[row]] for row in rows], int)
            if len(rows) < len(boxes):
                fields[boxes_field] = boxes[rows]
        return self._replace(**fields)

    def _get_class_names(self, boxes: np.ndarray, class_ids: np.ndarray) -> list[str]:
        """Return the class name of each of `boxes`."""
        if not self.classes:
            return [""] * len(boxes)
        return [self.classes[class_id] for class_id in class_ids.tolist()]


def parse_region(
    location: str, values: Sequence[Any], region_type: RegionType = "rectangle"
) -> list[float]:
    """Convert `values` to the numbers of one region, or raise an error that names `location`."""
    is_ellipse = region_type == "ellipse"
    region = parse_numbers(values)
    if len(region) != (ELLIPSE_COLUMN_COUNT if is_ellipse else RECTANGLE_COLUMN_COUNT):
        raise DetectError(
            f"{location}: expected a box and a score as numbers, got {short_repr(values)}"
        )
    min_extent = min(region[:2] if is_ellipse else region[2:4])
    if min_extent < 0:
        raise DetectError(f"{location}: region size must not be negative, got {min_extent:g}")
    max_coordinate = max(map(abs, region[:-1]))
    if max_coordinate > MAX_COORDINATE:
        raise DetectError(
            f"{location}: coordinates must be within {MAX_COORDINATE:,.0f} pixels of the origin, "
            f"got {max_coordinate:g}"
        )
    return region


def parse_image_size(location: str, width: Any, height: Any) -> Size | None:
    """Return the image size, or None if it is missing or 0, which tools write for unknown."""
    size = parse_numbers([width or 0, height or 0])
    if not size or max(size) > MAX_COORDINATE:
        raise DetectError(
            f"{location}: image width and height must be numbers in [0, {MAX_COORDINATE:.0f}], "
            f"got {short_repr([width, height])}"
        )
    return (round(size[0]), round(size[1])) if min(size) > 0 else None


def stack_regions(regions: Sequence[Sequence[float]]) -> np.ndarray:
    """Return `regions` as a float array, which is `(0, 5)` if there are none."""
    return np.array(regions, float) if regions else np.empty((0, RECTANGLE_COLUMN_COUNT))


def _stack_ignored_boxes(pairs: Sequence[ClassifiedRegion]) -> np.ndarray:
    """Return the rectangles of `pairs` as `(N, 4)` boxes without scores."""
    return np.array([region[:4] for _, region in pairs], float) if pairs else _NO_BOXES


def group_by_image(rows: Iterable[tuple[str, str, str, list[Any]]]) -> list[ImageAnnotations]:
    """Merge `rows` of a location, an image name, a class name and unparsed rectangles by image."""
    first_locations: dict[str, str] = {}
    objects: dict[str, list[ClassifiedRegion]] = {}
    for location, name, class_name, boxes in rows:
        first_locations.setdefault(name, location)
        pairs = ((class_name, parse_region(location, box)) for box in boxes)
        objects.setdefault(name, []).extend(pairs)
    return [
        ImageAnnotations.from_regions(location, name, objects[name])
        for name, location in first_locations.items()
    ]


def index_unique(items: Iterable[tuple[str, ImageAnnotations]]) -> dict[str, ImageAnnotations]:
    """Return `items` as a dictionary, or raise `DetectError` if an image name repeats."""
    by_name: dict[str, ImageAnnotations] = {}
    for name, annotations in items:
        if name in by_name:
            raise DetectError(
                f"{annotations.location}: {annotations.name!r} is listed twice, "
                f"first at {by_name[name].location}"
            )
        by_name[name] = annotations
    return by_name


def _enclose_ellipses(ellipses: np.ndarray) -> np.ndarray:
    """Return the `(N, 4)` xywh boxes around `(N, 6)` `ellipses`."""
    major_radii, minor_radii, angles = np.hsplit(ellipses[:, :3], 3)
    directions = np.hstack([np.cos(angles), np.sin(angles)])
    sizes = 2 * np.hypot(major_radii * directions, minor_radii * directions[:, ::-1])
    return centers_to_xywh(ellipses[:, 3:5], sizes)


def round_region(region: Sequence[float]) -> list[float]:
    """Round coordinates to 0.01 pixels. The score is not rounded, which would create ties."""
    # Adding 0.0 converts -0.0 to 0.0.
    return [*(round(value, 2) + 0.0 for value in region[:-1]), region[-1]]


def clip_corners(xywh: np.ndarray, size: Size, round_corners: bool = False) -> np.ndarray:
    """Return the `(N, 4)` boxes `xywh` as xyxy, clipped to `size`, without the empty ones."""
    xyxy = xywh_to_xyxy(xywh).clip(0, size * 2)
    if round_corners:
        xyxy = xyxy.round()
    return xyxy[(xyxy[:, 2:] > xyxy[:, :2]).all(axis=1)]


def build_size_mismatch_error(annotations: ImageAnnotations, size: Size) -> DetectError:
    """Return the error for `annotations` whose declared size differs from the image's `size`."""
    assert annotations.size
    declared_width, declared_height = annotations.size
    return DetectError(
        f"{annotations.location}: the labels of {annotations.name} are for {declared_width} x "
        f"{declared_height} pixels, but the image has {size[0]} x {size[1]}; "
        "was it resized or rotated after it was labeled?"
    )

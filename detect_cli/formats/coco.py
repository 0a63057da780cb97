"""COCO JSON: a data set, or a bare list of results."""

import json
import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any, Self

from detect_cli.errors import DetectError
from detect_cli.formats.class_filter import match_class_name
from detect_cli.formats.filtering import CategoryError, LabelFilter
from detect_cli.formats.name_matching import NameMatcher
from detect_cli.formats.text import parse_boolean, read_text, report_json_errors
from detect_cli.structures.annotations import (
    BOX_FIELDS,
    ClassifiedRegion,
    ImageAnnotations,
    build_size_mismatch_error,
    index_unique,
    parse_image_size,
    parse_region,
    round_region,
    stack_regions,
)
from detect_cli.structures.box_ops import enclose_rotated_box
from detect_cli.structures.results import ImageResult
from detect_cli.utils.validation import parse_numbers

_log = logging.getLogger("detect_cli")


def read_labels(
    path: str | Path, document: Any, label_filter: LabelFilter
) -> list[ImageAnnotations]:
    """Return the annotations that `label_filter` selects in `document`, parsed from `path`."""
    class_names = label_filter.names_by_id = _read_categories(path, document)
    label_filter.declared_categories += class_names.values()

    def select_class(annotation: Any) -> str | None:
        category_id = _get_category_id(annotation)
        class_name = class_names.get(category_id, category_id)
        return class_name if label_filter.select_category(class_name) else None

    return _read_annotations(path, document, select_class)


def read_results(
    path: str | Path,
    document: Any,
    image_names: Mapping[Any, str],
    category_names: Mapping[str, str],
) -> list[ImageAnnotations]:
    """Return the detections in `document`, parsed from `path`, with the classes that it declares.

    A bare list of results has only ids, which `image_names` and `category_names` map to names.
    """
    if isinstance(document, list):
        images = [{"id": key, "file_name": name} for key, name in image_names.items()]
        document = {"images": images, "annotations": document}
    own_classes = _read_categories(path, document)
    class_names = own_classes or category_names

    def get_class_name(annotation: Any) -> str:
        if annotation.get("category_id") is None:
            return ""
        category_id = _get_category_id(annotation)
        if class_names and category_id not in class_names:
            owner = "its categories" if own_classes else "the categories of the labels"
            raise DetectError(f"{path}: category_id {category_id[:80]} is not among {owner}")
        return class_names.get(category_id, category_id)

    for annotation in document["annotations"]:
        annotation.pop("iscrowd", None)
    results = _read_annotations(path, document, get_class_name)
    detected_classes = (name for image in results for name in image.classes)
    classes = tuple(dict.fromkeys([*own_classes.values(), *detected_classes]))
    ids_by_name = {name: class_id for class_id, name in enumerate(classes)}
    return [image.map_classes(ids_by_name, classes) for image in results]


def _read_annotations(
    path: str | Path, document: Any, select_class: Callable[[Any], str | None]
) -> list[ImageAnnotations]:
    """Return each image's annotations. One is skipped unvalidated if `select_class` gives None."""
    images = _read_images(path, document)
    objects = defaultdict[str, list[ClassifiedRegion]](list)
    crowds = defaultdict[str, list[ClassifiedRegion]](list)
    for number, annotation in enumerate(document["annotations"], 1):
        class_name = select_class(annotation)
        if class_name is None:
            continue
        location = f"{path}, annotation {number}"
        image_id = _normalize_id(annotation["image_id"])
        if image_id not in images:
            raise DetectError(f"{location}: no image has the id {image_id[:80]}")
        is_crowd = parse_boolean(location, "iscrowd", annotation.get("iscrowd"))
        box = _read_box(location, annotation)
        (crowds if is_crowd else objects)[image_id].append((class_name, box))
    return [
        ImageAnnotations.from_regions(
            image.location,
            image.name,
            objects[image_id],
            crowds[image_id],
            size=image.size,
            image_id=image.image_id,
        )
        for image_id, image in images.items()
    ]


def _read_box(location: str, annotation: Any) -> list[float]:
    """Return `[x, y, width, height, score]` of the axis-aligned box around the annotation."""
    bbox = annotation["bbox"]
    has_outline = bool(annotation.get("segmentation"))
    if isinstance(bbox, dict):
        bbox = [bbox[field] for field in BOX_FIELDS[:4]]
    elif bbox == [] and not has_outline:
        bbox = [0, 0, 0, 0]
    values = bbox if isinstance(bbox, list) else [bbox]
    box = parse_region(location, [*values, annotation.get("score", 1)])
    for key in ("rotation", "angle"):  # tools differ in the unit and the pivot of these
        if annotation.get(key) and parse_numbers([annotation[key]]) != [0]:
            raise DetectError(f"{location}: {key} must be 0, got {str(annotation[key])[:80]}")
    # CVAT stores a rectangle before its rotation. The bbox of a mask or polygon is already final.
    attributes = annotation.get("attributes")
    if isinstance(attributes, dict) and attributes.get("rotation") and not has_outline:
        degrees = parse_numbers([attributes["rotation"]])
        if not degrees:
            text = str(attributes["rotation"])[:80]
            raise DetectError(f"{location}: rotation must be a number, got {text!r}")
        box[:4] = enclose_rotated_box(box[:4], math.radians(degrees[0]))
    return box


def _read_categories(path: str | Path, document: Any) -> dict[str, str]:
    """Return the class name for each category id."""
    class_names: dict[str, str] = {}
    for category in document.get("categories", []):
        category_id = _normalize_id(category["id"])
        name = str(category["name"]).strip() or category_id
        first_name = class_names.setdefault(category_id, name)
        if first_name != name:
            raise DetectError(
                f"{path}: two categories have the same id {category_id[:80]}: "
                f"{first_name[:80]!r} and {name[:80]!r}"
            )
    return class_names


def _get_category_id(annotation: Any) -> str:
    """Return the normalized category id, which defaults to 0."""
    return _normalize_id(annotation.get("category_id") or 0)


def _normalize_id(value: Any) -> str:
    """Return one key for the spellings 7, "7" and 7.0."""
    if not isinstance(value, int | float | str):
        raise TypeError("an id must be a number or a string")
    return str(value).removesuffix(".0")


def _read_images(path: str | Path, document: Any) -> dict[str, ImageAnnotations]:
    """Return the images by normalized id, without boxes."""
    images: dict[str, ImageAnnotations] = {}
    for number, image in enumerate(document["images"], 1):
        image_id = _normalize_id(image["id"])
        name = str(image["file_name"])
        if image_id in images:
            raise DetectError(
                f"{path}: two images have the same id {image_id[:80]}: "
                f"{images[image_id].name[:80]!r} and {name[:80]!r}"
            )
        location = f"{path}, image {number}"
        size = parse_image_size(location, image.get("width"), image.get("height"))
        images[image_id] = ImageAnnotations(
            location, name, stack_regions([]), size=size, image_id=image["id"]
        )
    return images


@dataclass(frozen=True)
class CocoIdMap:
    """The ids of a COCO label file, which results must share to be evaluated against it.

    Attributes:
        path: The label file.
        images: Size and id of each image, by name.
        categories: The `id` and `name` of the category of each detected class, by class name.
    """

    path: str | Path
    images: dict[str, ImageAnnotations]
    categories: dict[str, dict[str, Any]]

    @classmethod
    def from_file(cls, path: str | Path, category: str | None, classes: Sequence[str]) -> Self:
        """Read the ids in `path`.

        Args:
            path: A COCO label file.
            category: The category of all boxes. By default, each class has the category of its
                name, and a single class has the file's only category.
            classes: The class names of the run.

        Raises:
            CategoryError: If a class has no category in `path`.
        """
        with report_json_errors(path, "COCO labels"):
            document = json.loads(read_text(path))
            images = index_unique(
                (image.name, image) for image in _read_images(path, document).values()
            )
            class_names = sorted(set(_read_categories(path, document).values()))
            if not class_names:
                raise DetectError(f"{path}: not COCO labels: 'categories' is missing or empty")
            if not category and len(classes) == len(class_names) == 1:
                category = class_names[0]
            categories = {}
            for class_name in classes:
                requested = category or class_name
                name = match_class_name(requested, class_names)
                if name is None:
                    advice = "select classes with --class, or " if len(classes) > 1 else ""
                    raise CategoryError(
                        f"{path}: has no category {requested!r}; {advice}"
                        f"choose with --category among {', '.join(class_names)}"
                    )
                category_id = _find_category_id(path, document, name)
                categories[class_name] = {"id": category_id, "name": name}
        return cls(path, images, categories)

    def assign_image_ids(self, results: Iterable[ImageResult]) -> Iterator[tuple[Any, ImageResult]]:
        """Yield each result with its image id. Skip unlisted images, which pycocotools rejects."""
        matcher = NameMatcher(self.images)
        matched_names: dict[str, str] = {}
        skipped_count = 0
        for result in results:
            name = result.source.name
            label_name = matcher.match_name(name, str(self.path))
            if label_name is None:
                skipped_count += 1
                continue
            first_name = matched_names.setdefault(label_name, name)
            if first_name != name:
                raise DetectError(
                    f"{self.path}: {label_name!r} could be {first_name!r} or {name!r}"
                )
            annotations = self.images[label_name]
            size = result.width, result.height
            if annotations.size not in (None, size):
                raise build_size_mismatch_error(annotations, size)
            yield annotations.image_id, result
        if skipped_count and not matched_names:
            raise DetectError(f"{self.path}: lists none of these images")
        if skipped_count:
            _log.warning("Images that %s does not list are skipped: %d", self.path, skipped_count)


def _find_category_id(path: str | Path, document: Any, class_name: str) -> Any:
    """Return the id of `class_name`. Of several, it is the one that the annotations use."""
    class_names = _read_categories(path, document)
    all_ids = {_normalize_id(category["id"]): category["id"] for category in document["categories"]}
    ids = {key for key, name in class_names.items() if name == class_name}
    used_ids = ids.intersection(map(_get_category_id, document.get("annotations", [])))
    candidates = sorted(used_ids or ids)
    if len(candidates) > 1:
        raise DetectError(f"{path}: category {class_name!r} has the ids {', '.join(candidates)}")
    return all_ids[candidates[0]]


def write_results(
    results: Iterable[ImageResult], classes: Sequence[str], ids: CocoIdMap | None = None
) -> Iterator[str]:
    """Yield a COCO data set in chunks. Without `ids`, image and category ids start at 1."""
    if ids:
        categories = ids.categories
    else:
        categories = {name: {"id": key, "name": name} for key, name in enumerate(classes, 1)}
    results_with_ids = ids.assign_image_ids(results) if ids else enumerate(results, 1)
    unique_categories = {category["name"]: category for category in categories.values()}
    category_list = json.dumps(list(unique_categories.values()))
    yield f'{{"info": {{}}, "licenses": [], "categories": {category_list},\n"images": ['
    # The annotations follow all images, so a long run buffers them on disk.
    with SpooledTemporaryFile(2**20, "w+") as buffer:
        annotation_count = 0
        for index, (image_id, result) in enumerate(results_with_ids):
            yield _format_element(
                index,
                id=image_id,
                file_name=result.source.name,
                width=result.width,
                height=result.height,
            )
            class_names = result.boxes.class_names
            for row, box in enumerate(result.boxes):
                *bbox, score = round_region(box)
                element = _format_element(
                    annotation_count,
                    id=annotation_count + 1,
                    image_id=image_id,
                    category_id=categories[class_names[row]]["id"],
                    bbox=bbox,
                    area=round(bbox[2] * bbox[3], 2),
                    iscrowd=0,
                    score=score,
                    **result.boxes.get_optional_fields(row),
                )
                buffer.write(element)
                annotation_count += 1
        yield '\n],\n"annotations": ['
        buffer.seek(0)
        while chunk := buffer.read(2**16):
            yield chunk
    yield "\n]}\n"


def _format_element(index: int, **fields: Any) -> str:
    """Return `fields` as the element at `index` of a JSON array."""
    return (",\n" if index else "\n") + json.dumps(fields)

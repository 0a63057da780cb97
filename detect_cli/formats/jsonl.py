"""JSON lines: an object for each image, with its detections or its error."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from detect_cli.formats.text import Line, report_json_errors
from detect_cli.structures.annotations import (
    BOX_FIELDS,
    ImageAnnotations,
    parse_image_size,
    parse_region,
)
from detect_cli.structures.results import ImageResult


def read_results(lines: list[Line]) -> Iterator[ImageAnnotations]:
    """Yield the detections of each image in `lines` that has no error."""
    for location, text in lines:
        with report_json_errors(location, "a line of detections"):
            record = json.loads(text)
            if "error" in record:
                continue
            objects = []
            for detection in record["detections"]:
                box = parse_region(location, [detection[field] for field in BOX_FIELDS])
                class_name = detection.get("class")
                objects.append(("" if class_name is None else str(class_name), box))
            size = parse_image_size(location, record.get("width"), record.get("height"))
            name = str(record["image"])
        yield ImageAnnotations.from_regions(location, name, objects, size=size)


def write_results(results: Iterable[ImageResult], classes: Sequence[str]) -> Iterator[str]:
    """Yield one line for each image."""
    for result in results:
        fields: dict[str, Any] = {"error": result.error}
        if result.error is None:
            boxes = result.boxes.to_dicts()
            fields = {"width": result.width, "height": result.height, "detections": boxes}
        yield json.dumps({"image": result.source.name, **fields}) + "\n"

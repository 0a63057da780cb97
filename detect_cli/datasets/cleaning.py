"""Dropping the labeled boxes that are not objects, by one rule for every label format."""

import logging
import math
from collections import defaultdict

from detect_cli.structures.annotations import ImageAnnotations

_log = logging.getLogger("detect_cli")
_EPSILON = 1e-9  # rounding error of an edge that is computed from a center and a size


def drop_invalid_boxes(images: dict[str, ImageAnnotations]) -> dict[str, ImageAnnotations]:
    """Return `images` without empty, out-of-image and duplicate boxes, and log their counts."""
    cleaned = dict(images)
    locations = defaultdict[str, list[str]](list)
    for name, annotations in images.items():
        defects = _find_defects(annotations)
        if not any(defects):
            continue
        for defect in filter(None, defects):
            locations[defect].append(annotations.location)
        keep = [not defect for defect in defects]
        is_outside = [defect == "out-of-image" for defect in defects]
        outside = annotations.xywh[is_outside]
        cleaned[name] = annotations.select_rows(keep)._replace(outside=outside)
    for defect, dropped in locations.items():
        noun = "box" if len(dropped) == 1 else "boxes"
        _log.warning("Dropped %d %s %s, first in %s", len(dropped), defect, noun, dropped[0])
    return cleaned


def _find_defects(annotations: ImageAnnotations) -> list[str]:
    """Return the defect of each region, or "" for a valid one."""
    pixel_size = annotations.size or (math.inf, math.inf)
    image_width, image_height = (1, 1) if annotations.is_normalized else pixel_size
    defects = []
    previous_keys = set()
    regions = annotations.regions.tolist()
    rows = zip(annotations.class_names, regions, annotations.xywh.tolist(), strict=True)
    for class_name, region, (left, top, width, height) in rows:
        key = (class_name, *region[:-1])  # without the score
        visible_width = min(left + width, image_width) - max(left, 0)
        visible_height = min(top + height, image_height) - max(top, 0)
        if min(width, height) < _EPSILON:
            defects.append("empty")
        elif min(visible_width, visible_height) < _EPSILON:
            defects.append("out-of-image")
        else:
            defects.append("duplicate" if key in previous_keys else "")
        previous_keys.add(key)
    return defects

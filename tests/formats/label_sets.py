"""Small label sets. Images are 200 x 100 pixels, and the dog in each is at `DOG`."""

import json
from dataclasses import replace
from pathlib import Path

from PIL import Image

from detect_cli.formats.voc import VocEncoder
from detect_cli.formats.yolo_writer import YoloEncoder

DOG = [20, 10, 60, 40]
YOLO_DOG = "1 0.25 0.3 0.3 0.4\n"
YOLO_CAT = "0 0.5 0.5 0.1 0.1\n"


def write_files(files):
    """Write the content of each of `files` by path. None creates a blank image."""
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            Image.new("L", (200, 100)).save(name)
        else:
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def format_voc_object(name="dog", corners=(21, 11, 80, 50), extra=""):
    """Return a VOC `<object>`, with the XML `extra` before its name."""
    box = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>".format(*corners)
    return f"<object>{extra}<name>{name}</name><bndbox>{box}</bndbox></object>"


def format_voc_document(*objects, filename="stale.jpg", size=(200, 100)):
    """Return a VOC document with `objects`, which default to the dog."""
    size_element = "<size><width>{}</width><height>{}</height></size>".format(*size)
    body = "".join(objects or [format_voc_object()])
    return f"<annotation><filename>{filename}</filename>{size_element}{body}</annotation>"


def format_coco_document(name="a.jpg", size=(200, 100), **annotation):
    """Return a COCO document of one image and one dog, updated by `annotation`."""
    return json.dumps(
        {
            "images": [{"id": 0, "file_name": name, "width": size[0], "height": size[1]}],
            "categories": [{"id": 0, "name": "dog"}],
            "annotations": [{"image_id": 0, "category_id": 0, "bbox": DOG} | annotation],
        }
    )


def encode_label_files(format_name, results, class_name):
    """Return the content of each YOLO or VOC file of `results`, by relative path."""
    if format_name == "yolo":
        encoder = YoloEncoder({class_name: 0}, [class_name])
    else:
        encoder = VocEncoder([class_name])
    files = dict(encoder.metadata_files)
    for result in results:
        result = replace(result, boxes=replace(result.boxes, classes=(class_name,)))
        files[encoder.get_file_name(result.source)] = encoder.encode_labels(result)
    return files

"""Encodings, rotated boxes and malformed objects in Pascal VOC files."""

import math
from pathlib import Path

import cv2
import numpy as np
import pytest

from detect_cli import DetectError
from detect_cli.formats import voc as voc_format
from detect_cli.formats.filtering import LabelFilter
from tests.formats.label_sets import DOG, format_voc_document, format_voc_object, write_files


def read_boxes(content, *categories):
    write_files({"a.xml": content})
    return voc_format.read_labels(Path("a.xml"), LabelFilter(categories)).xywh.tolist()


def create_cvat_object(rotation, name="dog"):
    attribute = f"<attribute><name>rotation</name><value>{rotation}</value></attribute>"
    return format_voc_object(name, extra=f"<attributes>{attribute}</attributes>")


def create_rolabelimg_object(angle, name="dog"):
    fields = f"<cx>50</cx><cy>30</cy><w>60</w><h>40</h><angle>{angle}</angle>"
    return f"<object><name>{name}</name><robndbox>{fields}</robndbox></object>"


@pytest.mark.parametrize("degrees", [0, 30, 90, 135, 180, 341.5])
def test_rotated_box_is_read_as_bounding_box_of_its_corners(degrees):
    corners = cv2.boxPoints(((50, 30), (60, 40), degrees))
    expected = [*corners.min(axis=0), *np.ptp(corners, axis=0)]
    content = format_voc_document(
        create_cvat_object(degrees), create_rolabelimg_object(math.radians(degrees))
    )
    assert read_boxes(content) == [pytest.approx(expected, abs=1e-4)] * 2


@pytest.mark.parametrize(
    ("cat", "message"),
    [
        ("<object><name>cat</name></object>", "expected a <bndbox>"),
        (format_voc_object("cat", (1, 1, "x", 5)), "expected xmin"),
        (format_voc_object("cat", (50, 1, 5, 5)), "negative"),
        (create_cvat_object("left", "cat"), "angle in degrees"),
        (create_rolabelimg_object(45, "cat"), "angle in radians"),
    ],
)
def test_malformed_box_is_rejected_only_if_its_class_is_selected(cat, message):
    assert read_boxes(format_voc_document(format_voc_object(), cat), "dog") == [DOG]
    with pytest.raises(DetectError, match=f"object 2: .*{message}"):
        read_boxes(format_voc_document(format_voc_object(), cat), "cat")


@pytest.mark.parametrize(
    ("declaration", "message"),
    [
        ('<?xml version="1.0" encoding="gb2312"?>', "encoding gb2312"),
        ("<?xml version='1.0' encoding='ANSI'?>", "encoding ANSI"),
        ('<?xml version="1.0" encoding="utf-8"?>', "encoding is not UTF-8"),
        ("", "encoding is not UTF-8"),
    ],
)
def test_encoding_error_says_to_save_as_utf8(declaration, message):
    with pytest.raises(DetectError, match=f"a.xml: .*{message}.*save the file as UTF-8"):
        read_boxes((declaration + format_voc_document(filename="照片.jpg")).encode("gbk"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_supported_encoding_is_read(encoding):
    content = f'<?xml version="1.0" encoding="{encoding}"?>' + format_voc_document(
        format_voc_object("é")
    )
    assert read_boxes(content.encode(encoding), "é") == [DOG]

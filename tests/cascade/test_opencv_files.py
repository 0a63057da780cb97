import codecs
import gzip
import json
import tomllib
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest

from detect_cli import CascadeClassifier, DetectError
from detect_cli.cascade import read_cascade, write_cascade
from detect_cli.cascade.opencv_writer import serialize_xml
from detect_cli.data import haarcascades
from detect_cli.utils.validation import MAX_FILE_BYTES
from tests.cascade.cascade_samples import assert_cascades_equal, make_cascade

OPENCV_DIRECTORY = Path(haarcascades)
XML = serialize_xml(make_cascade("haar"))
LBP_XML = serialize_xml(make_cascade("lbp"))
# OLD_XML, YAML and JSON describe the same two-node tree.
OLD_XML = """<?xml version="1.0"?>
<opencv_storage><any_name type_id="opencv-haar-classifier"><size>12 10</size><stages><_>
  <trees><_>
    <_><feature><rects><_>1 2 8 6 -1.</_><_>0 0 99 99 0.</_><_>1 2 4 6 2.</_></rects>
      <tilted>0</tilted></feature>
      <threshold>1.5e-002</threshold><left_node>1</left_node><right_val>0.5</right_val></_>
    <_><feature><rects><_>4 0 6 4 -1.</_><_>4 0 3 4 2.</_></rects><tilted>1</tilted></feature>
      <threshold>-2.</threshold><left_val>-0.25</left_val><right_val>1.</right_val></_>
  </_></trees>
  <stage_threshold>0.75</stage_threshold><parent>-1</parent><next>-1</next>
</_></stages></any_name></opencv_storage>
"""
YAML = """%YAML:1.0
---
cascade:
   stageType: BOOST
   featureType: HAAR
   height: 10
   width: 12
   featureParams: { maxCatCount: 0 }
   stages:
      - stageThreshold: 0.75
        weakClassifiers:
           - internalNodes: [ 1, 0, 0, 1.5e-02, -1, -2, 1, -2. ]
             leafValues: [ 0.5, -0.25, 1. ]
   features:
      - rects: [ [ 1, 2, 8, 6, -1. ], [ 1, 2, 4, 6, 2. ] ]
      - rects: [ [ 4, 0, 6, 4, -1. ], [ 4, 0, 3, 4, 2. ] ]
        tilted: 1
"""
JSON_TREE = {"internalNodes": [1, 0, 0, 0.015, -1, -2, 1, -2.0], "leafValues": [0.5, -0.25, 1.0]}
JSON = json.dumps(
    {
        "cascade": {
            "stageType": "BOOST",
            "featureType": "HAAR",
            "height": 10,
            "width": 12,
            "featureParams": {"maxCatCount": 0},
            "stages": [{"stageThreshold": 0.75, "weakClassifiers": [JSON_TREE]}],
            "features": [
                {"rects": [[1, 2, 8, 6, -1.0], [1, 2, 4, 6, 2.0]]},
                {"rects": [[4, 0, 6, 4, -1.0], [4, 0, 3, 4, 2.0]], "tilted": 1},
            ],
        }
    }
)


def write_file(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("old.xml", OLD_XML),
        ("old.xml.gz", gzip.compress(OLD_XML.encode())),
        ("new.yml", YAML),
        ("new.json", JSON),
    ],
    ids=["old", "gzip", "yaml", "json"],
)
def test_read_cascade_parses_each_storage_format(tmp_path, name, content):
    cascade = read_cascade(write_file(tmp_path / name, content))
    assert cascade.feature_type == "haar"
    assert (cascade.width, cascade.height) == (12, 10)
    assert cascade.stage_thresholds.tolist() == [0.75]
    assert cascade.stage_starts.tolist() == [0, 1]
    assert cascade.tree_starts.tolist() == [0, 2]
    assert cascade.nodes["boxes"].tolist() == [
        [[1, 2, 8, 6, 0], [1, 2, 4, 6, 0], [0] * 5],
        [[4, 0, 6, 4, 1], [4, 0, 3, 4, 1], [0] * 5],
    ]
    assert cascade.nodes["weights"].tolist() == [[-1, 2, 0]] * 2
    assert cascade.nodes["threshold"].tolist() == [np.float32(0.015), -2]
    assert cascade.nodes["children"].tolist() == [[1, 0], [0, 0]]
    assert cascade.nodes["votes"].tolist() == [[0, 0.5], [-0.25, 1]]


@pytest.mark.parametrize("name", ["frontalface_alt", "frontalface_alt2", "upperbody"])
def test_old_layout_matches_opencv_conversion(shared_directory, name):
    actual = read_cascade(shared_directory / f"data/cascades/old_{name}.xml")
    expected = read_cascade(OPENCV_DIRECTORY / f"haarcascade_{name}.xml")
    assert_cascades_equal(actual, expected)


XML_VARIANTS = {
    "crlf": XML.replace("\n", "\r\n").encode(),
    "bom": codecs.BOM_UTF8 + XML.encode(),
    "leading blank lines": b"\n\n" + XML.encode(),
    "license": XML.encode().replace(b"?>", b"?><!----- Jos\xe9 \x92 -- <html> & <!-- ----->"),
    "comment between numbers": XML.replace("2 2 8 6", "2 2 <!-- wide --> 8 6"),
    "trailing padding": XML.encode() + b"\0\x1a",
    "quoted names": XML.replace(">HAAR<", '>"HAAR"<'),
    "ampersand": XML.replace("<stageNum>", "<note>R&amp;D</note><stageNum>"),
}


@pytest.mark.parametrize("variant", XML_VARIANTS)
def test_read_cascade_tolerates_xml_variants(tmp_path, variant):
    path = write_file(tmp_path / "Größe.XML", XML_VARIANTS[variant])
    assert_cascades_equal(read_cascade(path), make_cascade("haar"))


INT32_MESSAGE = "must be in [-2147483648, 2147483647]"
# Each value is the file content and a fragment of the expected message.
INVALID_FILES = {
    "hog": (XML.replace("HAAR", "HOG"), "HOG"),
    "truncated xml": (XML[:700], "truncated"),
    "truncated yaml": (YAML[:-40], "truncated"),
    "nested json": ('{"a": ' + "[" * 200_000, "nested"),
    "nested json with brackets in text": ('{"a": ' + '["]", /* ] */' * 200_000, "nested"),
    "nested yaml": (YAML + "a: " + "[ # ]\n   " * 200_000, "nested"),
    "nested yaml lists": (YAML + "a: " + "- " * 200_000 + "1", "nested"),
    "nested yaml keys": (YAML + "a: " * 200_000 + "1", "nested"),
    "indented yaml": (YAML + "".join(" " * indent + "a:\n" for indent in range(999)), "nested"),
    "nested xml": (
        XML.replace("12</w", "<a>" * 200_000 + "</a>" * 200_000 + "</w"),
        "<width> must contain 1 number(s), got 0",
    ),
    "integer overflow in xml": (XML.replace("<width>12", "<width>" + "9" * 5000), "not a finite"),
    "integer overflow in yaml": (YAML.replace("width: 12", f"width: {2**32 + 12}"), INT32_MESSAGE),
    "integer overflow in json": (JSON.replace('h": 12', f'h": {2**64 + 12}'), INT32_MESSAGE),
    "html": ("<!DOCTYPE html>\n<html><body>&lt;opencv_storage&gt;", "web page"),
    "empty": ("", "empty"),
    "jpeg": (b"\xff\xd8\xff\xe0 JFIF", "not an OpenCV cascade"),
    "calibration": ("<opencv_storage><fx>3</fx></opencv_storage>", "not a boosted cascade"),
    "unclosed tag": (XML.replace("</width>", ""), "malformed XML"),
    "missing element": (XML.replace("<width>12</width>", ""), "<width> is missing"),
    "box too wide": (XML.replace("2 2 8 6", "2 2 11 6"), "outside the 12x10 window"),
    "negative coordinate": (XML.replace("2 2 8 6", "-1 2 8 6"), "outside"),
    "coordinate overflow": (XML.replace("2 2 8 6", "2147483647 2 8 6"), "outside"),
    "tilted box past left edge": (XML.replace("4 0 6 4", "3 0 6 4"), "outside"),
    "tilted box past bottom edge": (XML.replace("4 0 6 4", "4 1 6 4"), "outside"),
    "lbp cells": (LBP_XML.replace("0 0 4 3", "1 0 4 3"), "outside"),
    "feature index": (XML.replace("0 -1 1 ", "0 -1 4 "), "feature index must be in [0, 3], got 4"),
    "leaf index": (XML.replace("0 -1 1 ", "0 -2 1 "), "leaf index must be in [0, 1], got 2"),
    "child index": (XML.replace(">0 1 2 ", ">0 2 2 "), "child index must be in [0, 1], got 2"),
    "cycle": (XML.replace(" -1 -2 3 ", " 1 -2 3 "), "cycle"),
    "cycle in old layout": (OLD_XML.replace("<left_node>1", "<left_node>0"), "cycle"),
    "two parents": (XML.replace(">0 1 2 ", ">1 1 2 "), "exactly one parent"),
    "nan": (OLD_XML.replace("0.75", ".Nan"), "not a finite number"),
    "invalid byte": (OLD_XML.encode().replace(b"-0.25", b"\xad0.25"), "not a finite number"),
    "inf": (OLD_XML.replace("0.75", "inf"), "not a finite number"),
    "float32 overflow": (OLD_XML.replace("0.75", "1e300"), "not a finite number"),
    "large leaf value": (OLD_XML.replace("-0.25", "1e30"), "leaf value must be in [-1e+15, 1e+15]"),
    "large window": (XML.replace("<width>12", "<width>257"), "width must be in [3, 256], got 257"),
    "small window": (XML.replace("<height>10", "<height>2"), "height must be in [3, 256], got 2"),
    "empty tree": (OLD_XML.replace("<trees>", "<trees><_></_>"), "tree is empty"),
}


@pytest.mark.parametrize("case", INVALID_FILES)
def test_read_cascade_reports_path_and_cause_on_one_line(tmp_path, case):
    content, expected_message = INVALID_FILES[case]
    path = write_file(tmp_path / "cascade.xml", content)
    with pytest.raises(DetectError) as error:
        read_cascade(path)
    reported_path, _, message = str(error.value).partition(": ")
    assert reported_path == str(path)
    assert expected_message in message
    assert "\n" not in message


@pytest.mark.parametrize("name", ["missing.xml", "missing.xml.gz", "missing.npz"])
def test_read_cascade_names_missing_file(tmp_path, name):
    with pytest.raises(DetectError, match=f"{name}: (No such file|.*(not found|cannot find))"):
        read_cascade(tmp_path / name)


def test_size_limit_applies_after_decompression(tmp_path):
    content = gzip.compress(bytes(MAX_FILE_BYTES + 1), compresslevel=1)
    with pytest.raises(DetectError, match="too large"):
        read_cascade(write_file(tmp_path / "large.xml.gz", content))


@pytest.mark.parametrize("feature_type", ["haar", "lbp"])
def test_xml_round_trip_is_exact_with_markup_in_comment(tmp_path, feature_type):
    expected = make_cascade(feature_type)
    path = tmp_path / "out.xml"
    write_cascade(expected, path, comment="Müller & Co ---> <opencv_storage> <!-- \0 --")
    assert_cascades_equal(read_cascade(path), expected)
    assert ElementTree.parse(path).getroot()[0].tag == "cascade"
    assert "Müller & Co" in path.read_text("utf-8")


@pytest.mark.parametrize("source", ["haar", "lbp", "haarcascade_lefteye_2splits.xml"])
def test_written_xml_gives_same_windows_in_opencv(opencv4, sample_path, tmp_path, source):
    is_file = source.endswith(".xml")
    cascade = read_cascade(OPENCV_DIRECTORY / source) if is_file else make_cascade(source)
    path = str(tmp_path / "out.xml")
    write_cascade(cascade, path, comment="Müller --> " + "long " * 4000)
    image = cv2.imread(str(sample_path), cv2.IMREAD_GRAYSCALE)[:200, 100:300]
    expected = opencv4.CascadeClassifier(path).detectMultiScale(image, 1.2, 0)
    actual = CascadeClassifier(path).detectMultiScale(image, 1.2, 0)
    assert len(expected) > 0
    assert sorted(map(tuple, actual)) == sorted(map(tuple, expected))


@pytest.mark.parametrize(
    ("cascade", "name"),
    [
        (make_cascade("channels"), "out.xml"),
        (replace(make_cascade("haar"), carries_sums=True), "out.xml"),
        (make_cascade("haar"), "out.txt"),
    ],
)
def test_write_cascade_rejects_unsupported_format_and_keeps_existing_file(tmp_path, cascade, name):
    path = write_file(tmp_path / name, "original")
    with pytest.raises(DetectError, match=r"\.npz"):
        write_cascade(cascade, path)
    assert path.read_text() == "original"


def test_each_bundled_cascade_has_model_file_with_matching_license():
    models = [tomllib.loads(path.read_text()) for path in OPENCV_DIRECTORY.glob("*.toml")]
    licenses = {model["views"][0]["cascade"]: model["terms"] for model in models}
    assert sorted(licenses) == sorted(path.name for path in OPENCV_DIRECTORY.glob("*.xml"))
    readme = (OPENCV_DIRECTORY / "README.md").read_text()
    for name, license_id in licenses.items():
        assert f"`{name}`" in readme
        has_bsd_header = b"Redistribution and use" in (OPENCV_DIRECTORY / name).read_bytes()
        assert license_id == ("BSD-3-Clause" if has_bsd_header else "Apache-2.0")


def test_bundled_cascades_match_opencv_wheel(opencv4):
    wheel_paths = list(Path(opencv4.data.haarcascades).glob("*.xml"))
    assert wheel_paths
    for path in wheel_paths:
        assert (OPENCV_DIRECTORY / path.name).read_bytes() == path.read_bytes()

"""`evaluate boxes` reads every image name back from every result format."""

import json
import os
import random
from pathlib import Path

import numpy as np
import pytest

from detect_cli import Boxes
from detect_cli.datasets.loading import read_results
from detect_cli.evaluate import Labelled, read_labels
from detect_cli.formats import writers
from detect_cli.structures.results import ImageResult, ImageSource

NAMED_FORMATS = ["fddb", "fddb-ellipse", "jsonl", "csv", "coco"]
STEMS = [
    *["2020 01 02 10 30", "1 2 3 4", "1 2 3 4 5 6", "0", "7", "1.0", "nan", "0 0.5 0.5 0.1 0.1"],
    *["=1+1", "+a", "-a", "@a", " =a", "#a", '"a"', "'a", " a", "a ", " ", "\u3000", "\xa0a\xa0"],
    *["a\nb", "a\n1\nb", "\r", "a\\b", "a\\x0ab", "\\x5c", "\\u2028", "\u2028", "caf\udce9", "%41"],
    *["3: (1,2)", "[1]", '{"image": 1}', "<annotation>", "image,x,y,width,height,score"],
    *["ImageID,", "a 1 2 3 4 5", "xmin;ymin"],
]
TOKENS = [
    *" \t\n\r\x0b\x1c\x7f\xa0\u2029\u3000\\\"',;:=+-@#%{[(<.01é日",
    "x0a",
    "x20",
    "xe9",
    "u2028",
]
TOKENS += ["\udce9", "\udcff", "\udc93", "12 ", "a", "A", "b/c"]


def generate_stem_lists(tokens=TOKENS, stems=STEMS):
    """Yield lists of distinct stems. Each of `stems` is first once, where it decides the format."""
    rng = random.Random(0)
    for first_stems in [[stem] for stem in stems] + [[]] * 40:
        generated = ["".join(rng.choices(tokens, k=rng.randint(1, 5))) for _ in range(8)]
        # Adjacent undecodable bytes may be valid UTF-8, which a directory listing would decode.
        decoded = [os.fsencode(stem).decode(errors="surrogateescape") for stem in generated]
        yield list(dict.fromkeys([*first_stems, *decoded]))


def make_box(index):
    return [10.0 + 100 * index, 20.0, 40.0, 60.0]


def write_results(path, stems, format_name, suffix=".jpg"):
    """Write one box for each stem, at a position that identifies the image."""
    results = []
    for index, stem in enumerate(stems):
        boxes = Boxes(np.array([make_box(index)]), np.array([0.5]), np.array([1.0]))
        results.append(
            ImageResult(ImageSource(stem + suffix, stem + suffix, stem), 2000, 100, boxes)
        )
    with Path(path).open("wb") as stream:
        writers.write_results(results, stream, format_name, ["object"])


def assert_boxes_match_images(stems, format_name, suffix=".jpg"):
    images = [{"id": index, "file_name": stem + suffix} for index, stem in enumerate(stems)]
    Path("labels").write_text(json.dumps({"images": images, "annotations": []}))
    write_results("results", stems, format_name, suffix)
    detections = Labelled(read_labels("labels")).read_detections(["results"])
    assert list(detections) == [stem + suffix for stem in stems]
    for index, annotations in enumerate(detections.values()):
        ((x, _, width, _),) = annotations.xywh
        assert x + width / 2 == pytest.approx(make_box(index)[0] + 20)


@pytest.mark.parametrize("suffix", [".jpg", ""])
@pytest.mark.parametrize("format_name", NAMED_FORMATS)
def test_generated_names_round_trip(format_name, suffix):
    for stems in generate_stem_lists():
        assert_boxes_match_images(stems, format_name, suffix)
        expected = [stem if "fddb" in format_name else stem + suffix for stem in stems]
        assert [annotations.name for annotations in read_results("results")] == expected


@pytest.mark.parametrize("format_name", ["uiuc", "uiuc-scale"])
def test_uiuc_image_numbers_round_trip(format_name):
    stems = [f"test-{number}" for number in random.Random(0).sample(range(1000), 10)]
    assert_boxes_match_images(stems, format_name)


@pytest.mark.parametrize("name", [r"build\x64\a", r"slides\x20\a", r"faces\u0041"])
def test_windows_paths_are_not_unescaped(name):
    Path("fddb").write_text(f"{name}\n0\n")
    Path("csv").write_text(f"image,x,y,width,height,score\n{name},1,2,3,4,1\n")
    assert read_results("fddb")[0].name == read_results("csv")[0].name == name


@pytest.mark.parametrize("format_name", NAMED_FORMATS)
@pytest.mark.parametrize("stem", ["\ufeffa", "\ufeff a", "a\x85", "\x93\udc93"])
def test_names_with_lossy_encoding_match_their_labels(format_name, stem):
    assert_boxes_match_images([stem, "b"], format_name)


@pytest.mark.parametrize("format_name", ["fddb", "fddb-ellipse", "coco"])
def test_results_are_read_as_labels(format_name):
    for stems in generate_stem_lists():
        write_results("labels", stems, format_name, suffix="")
        assert list(read_labels("labels").images) == stems


@pytest.mark.parametrize("name", ["a\xa0b.jpg", "a b.jpg\xa0", " a b.jpg "])
def test_whitespace_variants_match_their_labels(name):
    Path("labels").write_text("a b.jpg\n1\n1 2 30 40\n")
    Path("results").write_text(f'image,x,y,width,height,score\n"{name}",1,2,30,40,1\n')
    assert list(Labelled(read_labels("labels")).read_detections(["results"])) == ["a b.jpg"]

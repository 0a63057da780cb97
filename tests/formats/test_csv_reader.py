"""Class columns and number formats in CSV files."""

from pathlib import Path

import pytest

from detect_cli.datasets.loading import read_labels, read_results
from detect_cli.errors import DetectError


def read_boxes(*lines, categories=()):
    Path("labels.csv").write_text("\n".join(lines))
    return read_labels("labels.csv", categories).images["a.jpg"].xywh.tolist()


@pytest.mark.parametrize(
    "column",
    ["class", "label", "name", "class_name", "Class Name", "className", "category", "class_id"],
)
def test_class_column_separates_classes(column):
    lines = [f"filename,{column},xmin,ymin,xmax,ymax", "a.jpg,face,1,1,9,9", "a.jpg,hat,3,3,7,7"]
    assert read_boxes(*lines, categories=["face"]) == [[0, 0, 9, 9]]
    assert read_labels("labels.csv").count_objects() == {"face": 1, "hat": 1}


def test_class_names_take_precedence_over_class_ids():
    lines = ["filename,class_id,class_name,xmin,ymin,xmax,ymax", "a.jpg,0,face,1,1,9,9"]
    assert read_boxes(*lines, categories=["face"]) == [[0, 0, 9, 9]]


def test_known_extra_columns_do_not_require_class_column():
    lines = [",filename,xmin,ymin,xmax,ymax,score", "0,a.jpg,1,1,9,9,1", "1,a.jpg,3,3,7,7,0.5"]
    assert read_boxes(*lines) == [[0, 0, 9, 9], [2, 2, 5, 5]]


@pytest.mark.parametrize(
    ("column", "rows", "message"),
    [
        ("species", ["a.jpg;1;1;9;9;cat", "a.jpg;3;3;7;7;dog"], "rename the column 'species'"),
        ("class", ["a.jpg;1;1;9;9;cat", "a.jpg;3;3;7;7;"], "line 3: the 'class' cell is empty"),
        ("class", ["a.jpg;1;1;9;9;cat", ";3;3;7;7;cat"], "line 3: the 'filename' cell is empty"),
        ("xmin", ["a.jpg;1;1;9;9;2"], "several columns are called 'xmin'"),
        ("rotation", ["a.jpg;1;1;9;9;45"], "line 2: rotation must be 0"),
        ("class", ["a.jpg;1;1;1,234;9;cat"], "line 2: xmax '1,234' is ambiguous"),
        ("class", ["a.jpg;1;1;1.234;9;cat"], "line 2: xmax '1.234' is ambiguous"),
        ("class", ["a.jpg;1,5;1;1.234;9;cat"], "line 2: xmax '1.234' is ambiguous"),
    ],
)
def test_ambiguous_labels_are_rejected(column, rows, message):
    with pytest.raises(DetectError, match=message):
        read_boxes(f"filename;xmin;ymin;xmax;ymax;{column}", *rows)


@pytest.mark.parametrize("delimiter", ";\t,")
def test_decimal_commas_are_read(delimiter):
    labels = 'filename|xmin|ymin|xmax|ymax\na.jpg|"2,5"|"1,125"|9|"10,125"'
    assert read_boxes(labels.replace("|", delimiter)) == [[1.5, 0.125, 7.5, 10]]
    results = 'image|x|y|width|height|score\n"1,5"|"-1,5"|2|3|"4,250"|"1,5E-05"'
    Path("results.csv").write_text(results.replace("|", delimiter))
    (annotations,) = read_results("results.csv")
    assert (annotations.name, annotations.regions.tolist()) == ("1,5", [[-1.5, 2, 3, 4.25, 1.5e-5]])

"""Files of labels and of results."""

import json

import numpy as np
import pytest

from detect_cli.datasets.loading import read_labels, read_results
from detect_cli.errors import DetectError

FDDB = "trip/a b\n2\n1 2 30 40 0.9\n5 6 7 8 0.5\n0007\n0\n"
BOXES = [[1, 2, 30, 40, 0.9], [5, 6, 7, 8, 0.5]]
KEYS = ("x", "y", "width", "height", "score")


@pytest.fixture
def write_file(tmp_path):
    def write_content(content, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return tmp_path / "file"

    return write_content


def read_regions(path, **options):
    return {image.name: image.regions.tolist() for image in read_results(path, **options)}


def create_coco_document(*annotations):
    return {
        "images": [{"id": 7, "file_name": "a.jpg"}, {"id": 3, "file_name": "b.jpg"}],
        "categories": [{"id": 1, "name": "face"}, {"id": 2, "name": "car"}],
        "annotations": [
            {"image_id": 7, "category_id": 1, "bbox": [1, 2, 3, 4]} | annotation
            for annotation in annotations
        ],
    }


@pytest.mark.parametrize(
    "text",
    [
        FDDB,
        FDDB.rstrip(),
        "\ufeff" + FDDB,
        FDDB.replace("\n", "\r\n"),
        FDDB.replace("\n", "\r"),
        "\n" + FDDB.replace("\n", " \n\n"),
        FDDB.replace("30 40", "3e1\t40.0"),
    ],
)
def test_fddb_reader_accepts_bom_line_endings_and_padding(write_file, text):
    assert read_regions(write_file(text)) == {"trip/a b": BOXES, "0007": []}


@pytest.mark.parametrize("name", ["[1] a", "{b}", "3: (1,2)", "image,score", "a.jpg 0"])
def test_fddb_image_name_does_not_affect_format_detection(write_file, name):
    path = write_file(f"{name}\n0\n")
    assert list(read_regions(path)) == list(read_labels(path).images) == [name]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\n1\n1 2 3 4 5\n1 2 3 4 5\nb\n0\n", "line 4: .*count above too low"),
        (FDDB.replace("2\n", "1\n"), "line 6: .*region 1 of the 7 counted for '5 6 7 8 0.5'"),
        (FDDB.replace("2\n", "3\n"), "line 5: .*region 3 of the 3 counted for 'trip/a b'"),
        ("a\n2\n1 2 3 4 5\n", "line 2: the count is 2, but the file ends after 1"),
        ("a\n0\nb\n", "line 3: .*number of regions in 'b'"),
        ("a\n-1\n", "line 2: .*number of regions"),
        ("My results\n" + FDDB, "line 2: .*number of regions in 'My results'"),
        (FDDB.replace("0.9", "0,9"), "line 3: .*5 numbers"),
        (FDDB.replace("0.9", "nan"), "line 3: .*5 numbers"),
        (FDDB.replace(" 0.9", ""), "line 3: .*5 numbers"),
        (FDDB.replace("0.5", "0.5 1"), "line 4: .*5 numbers like the regions above"),
        (FDDB.replace("30", "-30"), "line 3: .*negative"),
        (FDDB.replace("30", "1e30"), "line 3: .*must be within 1,000,000"),
        ('{"image": "a", "detections": []}\n{"image": "b"', "line 2: not valid JSON"),
        ('{"image": "a", "detections": [{"x": 1}]}', "line 1: .*'y' is missing"),
        ("0: (1,2)\n1: (3)\n", "line 2: .*row,column"),
        ("\nimage,x,y,width,height,score\na,1,2,3,four,5\n", "line 3: .*as numbers"),
        ("image,x,y,width,height,score\na,1,2,3,4,0,5\n", "line 2: more cells"),
        ("x,y,width,height,score\n", "no column called 'image'"),
        ([1, 2], "not COCO results"),
    ],
)
def test_invalid_results_report_file_and_line(write_file, text, message):
    with pytest.raises(DetectError, match=f"file.*{message}"):
        read_results(write_file(text))


def test_utf16_results_report_encoding(write_file):
    with pytest.raises(DetectError, match="not a UTF-8 text file"):
        read_results(write_file(FDDB, "utf-16"))


def test_jsonl_reader_skips_failed_images(write_file):
    detections = [dict(zip(KEYS, box, strict=True)) for box in BOXES]
    lines = [{"detections": detections, "image": "a.jpg"}, {"image": "b.jpg", "error": "empty"}]
    assert read_regions(write_file("\n".join(map(json.dumps, lines)))) == {"a.jpg": BOXES}


def test_csv_reader_groups_unordered_rows_by_image(write_file):
    text = 'score,image,x,y,width,height\n.9,"a,b",1,2,30,40\n,c,,,,\n,,,,,\n.5,"a,b",5,6,7,8\n'
    assert read_regions(write_file(text)) == {"a,b": BOXES, "c": []}


@pytest.mark.parametrize("separator", ",;\t")
def test_csv_reader_accepts_spreadsheet_export(write_file, separator):
    text = "My faces,,\n\nImage,X,Y,Width ,Height,Score\na.jpg ,1,2,30,40,0.9\n"
    assert read_regions(write_file(text.replace(",", separator))) == {"a.jpg": BOXES[:1]}


def test_uiuc_reader_parses_row_before_column(write_file):
    assert read_regions(write_file("0: (48,-2)\n1:\n2: (5, 6, 50)")) == {
        "test-0": [[-2, 48, 100, 40, 1]],
        "test-1": [],
        "test-2": [[6, 5, 50, 20, 1]],
    }


def test_coco_reader_accepts_data_set_and_bare_list(write_file):
    document = create_coco_document({"score": 0.3, "iscrowd": 1})
    expected = {"a.jpg": [[1, 2, 3, 4, 0.3]], "b.jpg": []}
    assert read_regions(write_file(document)) == expected
    assert (
        read_regions(write_file(document["annotations"]), image_names={7: "a.jpg", 3: "b.jpg"})
        == expected
    )


def test_coco_reader_separates_crowds_and_categories(write_file):
    path = write_file(create_coco_document({}, {"iscrowd": 1}, {"category_id": 2, "image_id": 3}))
    labels = read_labels(path, ["face"]).images
    assert labels["a.jpg"].regions.tolist() == [[1, 2, 3, 4, 1]]
    assert labels["a.jpg"].crowds.tolist() == [[1, 2, 3, 4]]
    assert not len(labels["b.jpg"].regions)
    with pytest.raises(DetectError, match="among car, face"):
        read_labels(path, ["cat"])


def test_ellipse_label_xywh_encloses_outline(write_file):
    angles = np.linspace(0, 2 * np.pi, 10_000)
    outline = 50 + 60j + np.exp(0.7j) * (30 * np.cos(angles) + 20j * np.sin(angles))
    expected = outline.real.min(), outline.imag.min(), np.ptp(outline.real), np.ptp(outline.imag)
    labels = read_labels(write_file("a\n1\n30 20 0.7 50 60  1\n")).images
    assert labels["a"].region_type == "ellipse"
    assert labels["a"].xywh[0] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    "text",
    [
        "my cars/1 2.jpg\n2\n1 2 3 4\n5 6 7 8\n",
        "my cars/1 2.jpg  2  1 2 3 4  5 6 7 8\n",
        "my cars/1 2.jpg 1 1 2 3 4\r\n\r\nmy cars/1 2.jpg\t1\t5 6 7 8",
    ],
)
def test_fddb_and_info_dat_labels_allow_spaces_in_names(write_file, text):
    annotations = read_labels(write_file(text)).images["my cars/1 2.jpg"]
    assert annotations.xywh.tolist() == [[1, 2, 3, 4], [5, 6, 7, 8]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no images"),
        ("a\n0\na\n0\n", "line 3: 'a' is listed twice"),
        ("a.jpg 2 1 2 3 4\n", "line 1: expected an image name, a count"),
        ('{\n"images": [\n', "line 3: not valid JSON"),
        ({"images": []}, "'annotations' is missing"),
        (create_coco_document({"image_id": 9}), "annotation 1: no image has the id 9"),
        (create_coco_document({}, {"bbox": [1, 2, 3]}), "annotation 2: expected a box"),
    ],
)
def test_invalid_labels_report_file_and_cause(write_file, text, message):
    with pytest.raises(DetectError, match=f"file.*{message}"):
        read_labels(write_file(text))

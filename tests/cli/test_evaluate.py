"""`detect evaluate`, on a tiny benchmark in FDDB's layout."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from detect_cli.cli import main
from tests.formats.label_sets import DOG, YOLO_DOG, format_coco_document, write_files

TRUE_POSITIVE, FALSE_POSITIVE = "30 20 40 60 0.9", "0 0 9 9 0.95"


@pytest.fixture(autouse=True)
def create_fddb_dataset():
    for directory in ("fddb/FDDB-folds", "fddb/2002", "run"):
        Path(directory).mkdir(parents=True)
    for fold in range(1, 11):
        name = f"2002/img_{fold}"
        Image.new("L", (100, 100)).save(f"fddb/{name}.jpg", progressive=fold % 2)
        annotation_path = Path(f"fddb/FDDB-folds/FDDB-fold-{fold:02}-ellipseList.txt")
        annotation_path.write_text(f"{name}\n1\n30 20 1.57 50 50  1\n")
        Path(f"run/fold-{fold:02}-out.txt").write_text(
            f"{name}\n1\n{TRUE_POSITIVE if fold > 2 else FALSE_POSITIVE}\n"
        )


def invoke_cli(arguments, status=0):
    result = CliRunner().invoke(main, arguments.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_folds_select_images_and_scale_false_positive_counts():
    result = invoke_cli("evaluate fddb run --data fddb --folds 2-5,10 --json")
    summary = json.loads(result.stdout)
    assert summary["faces"] == 5
    assert summary["discrete"] == dict.fromkeys(["25", "50", "142", "250", "500", "1000"], 0.8)
    assert summary["continuous"]["25"] == pytest.approx(0.8 * 3.14 / 4, abs=0.02)
    assert not result.stderr


def test_missing_images_are_counted():
    result = invoke_cli("evaluate fddb run/fold-03-out.txt run/fold-01-out.txt --data fddb")
    assert "8 of 10 images are missing" in result.stderr
    assert result.stdout.splitlines()[2].split() == ["discrete", *["0.1000"] * 6]


def test_roc_files_round_trip_through_curve_option():
    invoke_cli("evaluate fddb run --data fddb --roc-files mine")
    assert Path("mine/DiscROC.txt").read_text() == "0.8 2 0.9\n0 2 0.95\n"
    curves = "--curve mine/DiscROC.txt --curve mine/ContROC.txt --compare run/fold-03-out.txt"
    table = invoke_cli(f"evaluate fddb run --data fddb {curves} --plot roc.svg").stdout
    rates = {" ".join(row[:2]): row[2:] for row in map(str.split, table.splitlines())}
    assert rates["discrete: mine"] == rates["discrete: run"] != rates["continuous: run"]
    assert rates["continuous: mine"] == rates["continuous: run"]
    assert Path("roc.svg").read_text().count(str(Path("run/fold-03-out.txt"))) == 2


def test_boxes_reports_metrics_and_plot():
    Path("truth.txt").write_text("a.jpg\n2\n30 20 40 60\n0 50 20 20\n")
    Path("$_^$.txt").write_text(f"a\n2\n{TRUE_POSITIVE}\n0 0 9 9 0.1\n")
    table = invoke_cli("evaluate boxes $_^$.txt --truth truth.txt --plot out/curve.png").stdout
    rows = [line.rsplit(maxsplit=1) for line in table.splitlines()[1:]]
    assert rows[0][0] == "COCO AP at 0.5"
    assert rows[3:] == [
        ["average precision", "0.5000"],
        ["best --min-score", "0.5"],
        ["  precision", "1.0000"],
        ["  recall", "0.5000"],
        ["best F-measure", "0.6667"],
        ["correct, of all boxes", "1"],
        ["false, of all boxes", "1"],
        ["recall of all boxes", "0.5000"],
    ]
    with Image.open("out/curve.png") as plot:
        assert plot.format == "PNG"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fddb odd.txt --data fddb", "odd.txt, line 3: unknown image 'elsewhere'"),
        ("fddb run run/fold-02-out.txt --data fddb", "line 1: '2002/img_2' is listed twice"),
        ("fddb fddb --data fddb", "no fold-NN-out.txt"),
        ("fddb run --data run", "FDDB-fold-01-ellipseList.txt: No such file"),
        ("fddb run --data fddb --folds 5-11", "in [1, 10]"),
        ("fddb run --data fddb --folds 6-2", "expected a value such as"),
        ("fddb run --data fddb --plot odd.txt", "extension must be .png"),
        ("fddb run --data fddb --folds 6 --curve DiscROC.txt", "requires all ten folds"),
        ("fddb run --data fddb --folds 1-5,1-5 --curve DiscROC.txt", "requires all ten folds"),
        ("fddb run --data fddb --curve odd.txt", "odd.txt, line 1: expected a rate"),
        ("fddb run --data fddb --curve DiscROC.txt --roc-files .", "would overwrite the input"),
        ("mit-cmu run --data fddb", "has no images in test/"),
        ("uiuc-1 run --data fddb", "trueLocations.txt: No such file"),
        ("boxes run --truth odd.txt --overlap nan", "overlap must be"),
        ("boxes run --truth odd.txt --min-score nan", "--min-score must be a finite"),
    ],
)
def test_invalid_arguments_are_rejected(arguments, message):
    Path("odd.txt").write_text("2002/img_1\n0\nelsewhere\n0\n")
    Path("DiscROC.txt").write_text("0.5 3\n")
    result = invoke_cli(f"evaluate {arguments}", status=2)
    assert message in result.stderr
    assert not result.stdout


@pytest.mark.parametrize("format_name", ["fddb", "fddb-ellipse", "jsonl", "csv", "coco"])
def test_evaluate_reads_run_output(sample_path, format_name):
    Path("a.jpg").write_bytes(sample_path.read_bytes())
    invoke_cli("run a.jpg -m frontalface_alt -o truth.txt")
    invoke_cli(f"run a.jpg -m frontalface_alt -o found --format {format_name}")
    result = invoke_cli("evaluate boxes found --truth truth.txt --overlap 0.7 --json")
    assert json.loads(result.stdout)["f_as_given"] == 1


@pytest.mark.parametrize(
    ("format_name", "benchmark", "truth"),
    [("uiuc", "uiuc-1", "trueLocations.txt"), ("uiuc-scale", "uiuc-2", "trueLocations_Scale.txt")],
)
def test_uiuc_and_fddb_formats_give_same_locations(sample_path, format_name, benchmark, truth):
    Path("test-7.jpg").write_bytes(sample_path.read_bytes())
    invoke_cli(f"run test-7.jpg -m frontalface_alt -o {truth} --format {format_name}")
    invoke_cli("run test-7.jpg -m frontalface_alt -o found.txt")
    summary = json.loads(invoke_cli(f"evaluate {benchmark} found.txt --data . --json").stdout)
    assert (summary["f_as_given"], summary["localisation_error"]) == (1, 0)


def test_corrupt_benchmark_image_is_reported():
    Path("fddb/2002/img_4.jpg").write_text("not a photo")
    assert "img_4.jpg: not an image" in invoke_cli("evaluate fddb run --data fddb", status=2).stderr


def make_result_line(name="a.jpg", scale=1):
    box = dict(zip(("x", "y", "width", "height"), (scale * side for side in DOG), strict=True))
    size = {"width": 200 * scale, "height": 100 * scale}
    return json.dumps({"image": name, **size, "detections": [box | {"score": 1}]}) + "\n"


@pytest.mark.parametrize(
    ("found", "truth"),
    [
        ("a\n1.0\n20 10 60 40 1\n", format_coco_document()),
        (
            make_result_line("trip/café.jpg"),
            format_coco_document("..\\..\\app\\upload\\4\\café.jpg"),
        ),
        (make_result_line("images/cafe\u0301.jpg"), format_coco_document("images/caf%C3%A9.jpg")),
        (make_result_line() + make_result_line("b.jpg"), format_coco_document()),
    ],
)
def test_boxes_matches_single_detection(found, truth):
    write_files({"found": found, "truth": truth})
    result = invoke_cli("evaluate boxes found --truth truth --json")
    assert [json.loads(result.stdout)[key] for key in ("correct", "false")] == [1, 0]
    assert ("1 image has no labels and is left out" in result.stderr) == ("b.jpg" in found)


@pytest.mark.parametrize(
    ("found", "truth", "message"),
    [
        (
            make_result_line(scale=2),
            format_coco_document(),
            "for 200 x 100 pixels, but the image has 400 x 200",
        ),
        (make_result_line("b.jpg"), format_coco_document(), "unknown image 'b.jpg'"),
        (make_result_line("/train/a.jpg"), format_coco_document("val/a.jpg"), "unknown image"),
        (make_result_line().replace("200", "9" * 5000), format_coco_document(), "too many digits"),
        ('{"image": ' + "[" * 200_000, format_coco_document(), "nested too deeply"),
    ],
    ids=range(5),
)
def test_results_inconsistent_with_labels_are_rejected(found, truth, message):
    write_files({"found": found, "truth": truth})
    assert message in invoke_cli("evaluate boxes found --truth truth", status=2).stderr


def test_yolo_labels_use_size_from_results_or_image():
    write_files(
        {
            "s/labels/a.txt": YOLO_DOG,
            "sized": make_result_line(scale=3),
            "bare": "a\n1\n20 10 60 40 1",
        }
    )
    assert '"coco_ap": 1.0' in invoke_cli("evaluate boxes sized --truth s/labels --json").stdout
    assert (
        "require the image size"
        in invoke_cli("evaluate boxes bare --truth s/labels", status=2).stderr
    )
    write_files({"s/images/a.jpg": None, "s/data.yaml": "train: gone\ntest: images"})
    table = invoke_cli("evaluate boxes bare --truth s/data.yaml --split test").stdout
    assert table.startswith("Labels (test)") and "VOC 2007 AP" in table and "0.0000" not in table


@pytest.mark.parametrize(
    ("arguments", "input_path"),
    [
        ("boxes found --truth s", "found"),
        ("boxes found --truth s", "s/a.txt"),
        ("boxes found --truth s", "s/a.jpg"),
        ("fddb run --data fddb", "run/fold-02-out.txt"),
        ("fddb run --data fddb", "fddb/FDDB-folds/FDDB-fold-01-ellipseList.txt"),
    ],
)
def test_plot_never_overwrites_input(arguments, input_path):
    write_files({"s/a.txt": YOLO_DOG, "s/a.jpg": None, "found": make_result_line()})
    Path("plot.png").hardlink_to(input_path)
    assert "would overwrite" in invoke_cli(f"evaluate {arguments} --plot plot.png", status=2).stderr

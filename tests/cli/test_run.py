"""`detect run`: inputs, outputs and error handling."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from detect_cli.cli import main
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.formats.writers import WRITERS

needs_symlinks = pytest.mark.skipif(
    sys.platform == "win32", reason="symlinks require a privilege on Windows"
)

UNUSUAL_NAMES = ["-dash.jpg", "=cmd.jpg", "a\n1\nb.jpg", "a b.jpg", "caf\udce9.jpg", "写真.jpg"]


def test_failed_images_are_reported_and_others_are_written(write_images, run_detect, run_jsonl):
    write_images("p/good.jpg", "p/cut.jpg")
    os.truncate("p/cut.jpg", 2000)
    Path("p/empty.jpg").touch()
    Path("p/page.jpg").write_text("<html>")
    causes = {"cut": "truncated", "empty": "empty", "page": "not an image"}
    result = run_detect("p", "--quiet", status=1)
    assert result.stdout.splitlines()[:2] == ["good", "1"]
    assert result.stdout.count("\n") == 3
    for line, (stem, cause) in zip(result.stderr.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"{stem}.jpg: {cause}")
    has_error = ["error" in record for record in run_jsonl("p", status=1)]
    assert has_error == [True, True, False, True]


@needs_symlinks
def test_broken_symlink_is_reported(run_detect):
    Path("link.jpg").symlink_to("gone")
    assert "link.jpg: no such file" in run_detect(".", status=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no FIFOs")
def test_named_pipe_does_not_block(run_jsonl, run_detect):
    os.mkfifo("pipe.jpg")
    assert "found no images among 1 item" in run_detect(".", status=2).stderr
    assert run_jsonl("pipe.jpg", status=1) == [{"image": "pipe.jpg", "error": "not a regular file"}]


@pytest.mark.parametrize("size", [(1, 1), (9, 9), (3, 2000), (2000, 3)])
def test_image_smaller_than_window_has_no_boxes(size, portrait, run_detect):
    portrait.resize(size).save("a.jpg")
    assert run_detect("a.jpg", "--min-score", 0, "--draw", "drawn").stdout == "a\n0\n"


@pytest.mark.parametrize(("gain", "offset"), [(0.06, 0), (0.1, 200)], ids=["dark", "hazy"])
def test_face_is_detected_in_low_contrast_image(gain, offset, portrait, run_jsonl):
    portrait.save("clear.png")
    portrait.point(lambda value: round(value * gain + offset)).save("dim.png")
    [clear], [dim] = (record["detections"] for record in run_jsonl("."))
    for key in clear.keys() - {"class"}:
        assert np.ravel(dim[key]) == pytest.approx(np.ravel(clear[key]), abs=8)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids these names")
def test_unusual_file_names_round_trip(write_images, run_detect, run_jsonl):
    write_images(*UNUSUAL_NAMES)
    file_list = b"\0".join(map(os.fsencode, UNUSUAL_NAMES))
    expected = run_jsonl(".")
    assert run_jsonl("--", *UNUSUAL_NAMES) == expected
    assert run_jsonl("--files-from=-", "-0", stdin=file_list) == expected
    assert [record["image"] for record in expected] == UNUSUAL_NAMES
    assert run_detect(".").stdout_bytes.count(b"\n") == 3 * len(UNUSUAL_NAMES)
    assert b"\ncaf\xe9.jpg\n" in run_detect(".", "--format", "names").stdout_bytes
    assert b'"./=cmd.jpg"' in run_detect(".", "--format", "csv").stdout_bytes


def test_fddb_list_names_are_preserved(write_images, run_detect):
    write_images("pics/2002/img_10.jpg", "pics/2002/img_9.jpg")
    Path("fold.txt").write_bytes(b"\xef\xbb\xbf2002/img_10\r\n\r\n2002/img_9\r\n")
    lines = run_detect("--root", "pics", "--files-from", "fold.txt").stdout.splitlines()
    assert lines[::3] == ["2002/img_10", "2002/img_9"]


@pytest.mark.parametrize("format_name", WRITERS)
def test_output_is_independent_of_jobs_and_destination(format_name, write_images, run_detect):
    write_images("p/a.jpg", "p/a.png", "p/x/1.jpg", "p/y/1.jpg")
    expected = run_detect("p", "--format", format_name, "-j", 1).stdout_bytes
    assert run_detect("p", "--format", format_name, "-j", 9).stdout_bytes == expected
    run_detect("p", "--format", format_name, "-j", 2, "-o", "new/out")
    assert [path.read_bytes() for path in Path("new").iterdir()] == [expected]


@pytest.mark.parametrize(
    ("name", "format_name"),
    [("o.txt", "fddb"), ("o.jsonl", "jsonl"), ("o.CSV", "csv"), ("o.json", "coco")],
)
def test_output_extension_selects_format(name, format_name, write_images, run_detect):
    write_images("a.jpg")
    run_detect("a.jpg", "-o", name)
    assert Path(name).read_bytes() == run_detect("a.jpg", "--format", format_name).stdout_bytes


def test_largest_selects_by_box_size(portrait, run_jsonl):
    canvas = Image.new("RGB", (480, 256), "gray")
    canvas.paste(portrait)
    canvas.paste(portrait.reduce(2), (320, 0))
    canvas.save("two.png")
    [unfiltered] = run_jsonl("two.png")
    [largest] = run_jsonl("two.png", "--largest")
    assert len(unfiltered["detections"]) == 2
    assert largest["detections"] == [box for box in unfiltered["detections"] if box["x"] < 320]


def test_summary_is_one_line_and_quiet_suppresses_it(write_images, run_detect):
    write_images("a.jpg", "b.jpg", "a.xmp")
    Image.new("L", (50, 50)).save("blank.png")
    [summary] = run_detect(".").stderr.splitlines()
    assert summary.startswith("2 faces in 2 of 3 images; 1 other item skipped (")
    assert run_detect(".", "-q").stderr == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Missing input"),
        ("gone", "gone: no such file"),
        ("empty", "found no images"),
        ("empty --files-from -", "found no images"),
        ("a.jpg -m nonsense", "nonsense"),
        ("a.jpg --scale-factor 1", "scale-factor"),
        ("a.jpg --margin 0.2", "--crop"),
        ("a.jpg --margin nan --crop c", "margin must be"),
        ("a.jpg --resume -o -", "requires -o"),
        ("a.jpg -o a.jpg/x", "a.jpg"),
    ],
)
def test_usage_error_exits_2_and_preserves_output(arguments, message, write_images, run_detect):
    write_images("a.jpg")
    Path("empty").mkdir()
    Path("out.txt").write_text("previous")
    output = () if " -o " in arguments else ("-o", "out.txt")
    assert message in run_detect(*output, *arguments.split(), status=2).stderr
    assert Path("out.txt").read_text() == "previous"


def test_run_without_readable_images_preserves_output(run_detect):
    Path("out.txt").write_text("previous")
    run_detect("--files-from", "-", "-o", "out.txt", stdin="gone.jpg", status=1)
    assert [path.read_text() for path in Path().iterdir()] == ["previous"]


@pytest.mark.parametrize(
    "arguments",
    [
        "p -o p/a.jpg",
        pytest.param("p -o alias.txt", marks=needs_symlinks),
        "--files-from list.txt -o list.txt",
        "--files-from list.txt -o p/bare",
        "p --draw p",
        "p --crop p",
        "p --draw .",
        pytest.param("p --draw symlink", marks=needs_symlinks),
        "--root p --files-from list.txt --draw p",
        "p --draw out --crop out",
    ],
)
def test_no_option_overwrites_input(arguments, write_images, run_detect):
    write_images("p/a.jpg", "p/a-1.jpg", "p/bare")
    Path("list.txt").write_text("a.jpg\np/bare\n")
    if sys.platform != "win32":
        Path("alias.txt").symlink_to("p/a.jpg")
        Path("symlink").symlink_to("p")
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    run_detect(*arguments.split(), status=2)
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before


@pytest.fixture
def model_files():
    """The files of `my.toml`, by name."""
    shutil.copy(BUNDLED_DIRECTORY / "opencv" / "lbpcascade_frontalface.xml", "my.xml")
    Path("my.toml").write_text('[[views]]\ncascade = "my.xml"\n')
    os.link("my.xml", "hard.svg")
    return {name: Path(name).read_bytes() for name in ("my.toml", "my.xml")}


@pytest.mark.parametrize(
    "arguments",
    [
        "run --format fddb -o my.xml",
        "run --format fddb -o my.toml",
        "run --format fddb -o hard.svg",
        "explain -o hard.svg",
    ],
)
def test_no_command_overwrites_model_file(arguments, model_files, write_images):
    write_images("a.jpg")
    result = CliRunner().invoke(main, [*arguments.split(), "a.jpg", "-m", "my.toml"])
    assert result.exit_code == 2
    assert "would overwrite the input my." in result.stderr
    assert {name: Path(name).read_bytes() for name in model_files} == model_files


@pytest.mark.parametrize("name", ["out.txt", "out.txt.detect-partial"])
def test_file_list_on_stdin_is_not_overwritten(name, write_images, start_process):
    write_images("a.jpg")
    Path(name).write_text("a.jpg")
    with Path(name).open() as file_list:
        process = start_process("run", "--files-from", "-", "-o", "out.txt", stdin=file_list)
        assert b"would overwrite" in process.communicate(timeout=120)[1]
    assert process.returncode == 2
    assert Path(name).read_text() == "a.jpg"


@pytest.mark.parametrize("jobs", [1, 2])
def test_input_listed_late_is_not_overwritten(jobs, write_images, run_detect):
    write_images("a.jpg", "b.jpg", "c.jpg")
    Path("d.raw").write_text("a photo that cannot be decoded")
    file_list = "a.jpg\nb.jpg\nc.jpg\nd.raw"
    run_detect("--files-from", "-", "-o", "d.raw", "-j", jobs, stdin=file_list, status=2)
    assert Path("d.raw").read_text() == "a photo that cannot be decoded"


def test_video_is_reported_unless_it_is_image_sidecar(write_images, run_detect):
    write_images("p/a.jpg", "p/a.MOV", "p/clip.mp4", "films/clip.avi")
    for arguments in ("p/clip.mp4", "p/a.MOV", "films"):
        assert "video is not supported" in run_detect(arguments, status=2).stderr
    result = run_detect("p/a.jpg", "p/a.MOV", "p/clip.mp4", "-q")
    assert result.stderr == "p/clip.mp4: video is not supported\n"
    assert "video" not in run_detect("p").stderr


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell expands patterns")
def test_windows_expands_wildcards_and_keeps_brackets_literal(write_images, start_process):
    write_images("img[1].jpg", "img1.jpg", "[x]/a.jpg", "x/a.jpg")
    process = start_process("run", "img[1].jpg", "[x]/*.jpg", "--format", "names")
    assert process.communicate(timeout=120)[0].split() == [b"img[1].jpg", b"[x]/a.jpg"]


INTERRUPT_SCRIPT = """
import signal, threading
from detect_cli.cli import main, progress

def schedule_interrupt(reporter, result):
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    return result

progress.ProgressReporter.record_result = schedule_interrupt
main()
"""


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a signal interrupts a read")
@pytest.mark.parametrize("jobs", ["-j1", "-j2"])
def test_windows_handles_ctrl_c_while_reading_file_list(jobs, write_images):
    write_images("a.jpg")
    command = [sys.executable, "-c", INTERRUPT_SCRIPT, "run", "--files-from=-", jobs]
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b"a.jpg\n")
        assert process.wait(120) == 130


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids newlines in names")
def test_print0_does_not_escape_names(write_images, run_detect):
    write_images("p/a\nb.jpg", "p/c.jpg")
    Image.new("L", (40, 40)).save("p/no\nface.png")
    assert run_detect("p", "--format", "names", "--print0").stdout == "p/a\nb.jpg\0p/c.jpg\0"
    run_detect("p", "--format", "names-without", "--print0", "-o", "without")
    assert Path("without").read_bytes() == b"p/no\nface.png\0"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("p", "p/x/a.jpg"),
        ("p/x/", "p/x/a.jpg"),
        ("--root p --files-from -", "p/x/a.jpg"),
        ("--root p p/x", "p/x/a.jpg"),
        ("-- -b.jpg", "./-b.jpg"),
    ],
)
def test_names_are_paths_from_working_directory(arguments, expected, write_images, run_detect):
    write_images("p/x/a.jpg", "-b.jpg")
    result = run_detect("--format", "names", *arguments.split(), stdin="x/a")
    assert result.stdout == f"{expected}\n"


@pytest.mark.parametrize("file_list", ["", "\r\n\n", "a.xmp\n"])
def test_empty_file_list_succeeds_and_keeps_outputs(file_list, write_images, run_detect):
    write_images("a.jpg", "a.xmp")
    run_detect("a.jpg", "-o", "out.csv", "--crop", "crops")
    expected = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    run_detect("--files-from=-", "-o", "out.csv", "--crop", "crops", stdin=file_list)
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == expected
    assert run_detect("--files-from=-", "-q", stdin=file_list).output == ""
    run_detect("--files-from=-", "-o", "new.csv", stdin=file_list)
    assert Path("new.csv").read_text() == "image,x,y,width,height,score\n"

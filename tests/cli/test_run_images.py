"""`detect run --crop` and `--draw`: output images and overwrite protection."""

import errno
import shutil
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

from detect_cli import Boxes, crop_boxes

DRAW_AND_CROP = "--draw", "drawn", "--crop", "crops"


def test_rerun_skips_output_images(write_images, run_detect):
    write_images("a.jpg")
    expected = run_detect(".", *DRAW_AND_CROP).stdout
    assert run_detect(".", *DRAW_AND_CROP).stdout == expected
    assert run_detect(".").stdout == expected
    file_list = "a.jpg\ndrawn/a.jpg"
    assert run_detect("--files-from=-", *DRAW_AND_CROP, stdin=file_list).stdout == expected
    run_detect("drawn", *DRAW_AND_CROP, status=2)
    assert run_detect("drawn").stdout.startswith("a\n")


def list_images(directory):
    return {path.relative_to(directory).as_posix() for path in Path(directory).rglob("[!.]*.*")}


def test_output_images_mirror_input_tree_with_unique_names(write_images, run_detect):
    write_images(
        "p/a.jpg", "p/a.png", "p/b.bmp", "p/b.bmp.jpg", "p/x/1.jpg", "p/y/1.jpg", "outside.jpg"
    )
    run_detect("p", "outside.jpg", "--root", "p", "--draw", "drawn", "--crop", "crops")
    drawn = "a.jpg a.png b.bmp.drawn.jpg b.bmp.jpg x/1.jpg y/1.jpg _up/outside.jpg"
    crops = "a.jpg-1.jpg a.png-1.png b-1.jpg b.bmp.jpg-1.jpg x/1-1.jpg y/1-1.jpg _up/outside-1.jpg"
    assert list_images("drawn") == set(drawn.split())
    assert list_images("crops") == set(crops.split())


def test_crop_contains_box_and_margin(portrait, run_jsonl):
    portrait.save("a.png")
    [record] = run_jsonl("a.png", "--crop", "crops", "--margin", 0.25)
    x, y, width, height, *_ = record["detections"][0].values()
    corners = x - width / 4, max(y - height / 4, 0), x + width * 1.25, y + height * 1.25
    assert Image.open("crops/a-1.png").tobytes() == portrait.crop(corners).tobytes()


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_output_images_are_upright_without_metadata(name, portrait, run_detect):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "SECRET"
    portrait.rotate(90, expand=True).save(name, exif=exif, xmp=b"SECRET", comment="SECRET")
    assert b"SECRET" in Path(name).read_bytes()
    run_detect(name, "--draw", "drawn", "--crop", "crops")
    assert Image.open(f"drawn/{name}").size == portrait.size
    for path in (Path("drawn", name), Path("crops", name.replace("a", "a-1"))):
        assert b"SECRET" not in path.read_bytes()
        assert not Image.open(path).getexif()


@pytest.mark.parametrize("options", [[], ["--align"], ["--min-size", 500], ["--draw", "drawn"]])
def test_fixed_size_crop_matches_crop_boxes(portrait, run_jsonl, options):
    portrait.resize((1920, 1536)).rotate(90, expand=True).save("a.png")
    min_size = () if "--min-size" in options else ("--min-size", 200)
    arguments = "a.png", "--any-side-up", *min_size, "--margin", 0.1, "-o", "-"
    [record] = run_jsonl(*arguments, "--crop", "crops", "--crop-size", "96x128", *options)
    [detection] = record["detections"]
    assert detection["turn"] == 90
    xywh = [detection[key] for key in ("x", "y", "width", "height")]
    boxes = Boxes.from_columns(
        xywh, scores=[1], beliefs=[1], turns=[90], landmarks=[detection["landmarks"]]
    )
    [crop] = crop_boxes("a.png", boxes, (96, 128), 0.1, "--align" in options)
    assert np.abs(crop.astype(int) - cv2.imread("crops/a-1.png")).mean() < 0.1


@pytest.mark.parametrize("options", [[], ["--crop-size", 600]])
def test_crop_uses_full_resolution(portrait, run_detect, options):
    pixels = np.asarray(portrait.resize((1920, 1536))).copy()
    pixels[:, ::2] //= 2
    Image.fromarray(pixels).save("a.jpg", quality=95)
    run_detect("a.jpg", "--min-size", 300, "--largest", "--crop", "crops", *options)
    crop = cv2.imread("crops/a-1.jpg", cv2.IMREAD_GRAYSCALE).astype(int)
    stripe_contrast = np.abs(np.diff(crop)).mean()
    assert stripe_contrast > 20


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--crop-size 64", "--crop-size requires --crop"),
        ("--align", "--align requires --crop"),
        ("--crop c --crop-size 64x", "expected a value such as"),
        ("--crop c --crop-size 0", "--crop-size must be in [1, 8192]"),
        ("--crop c --margin nan", "margin must be"),
        ("--crop c --align -m face-classic", "five landmarks"),
        ("--print0", "--print0 requires --format names"),
    ],
)
def test_invalid_options_are_rejected_before_output(write_images, run_detect, options, cause):
    write_images("a.jpg")
    assert cause in run_detect("a.jpg", *options.split(), status=2).stderr
    assert not Path("c").exists()


def read_files(directory):
    """Return the bytes of each file except the manifest, by relative path."""
    files = {path.relative_to(directory).as_posix(): path for path in Path(directory).rglob("*")}
    files.pop(".detect-pictures")
    return {name: path.read_bytes() for name, path in files.items() if path.is_file()}


@pytest.mark.parametrize("name", ["a.png", "a.webp"])
def test_crop_preserves_alpha(name, portrait, run_detect):
    rgba_image = portrait.copy()
    gradient = Image.linear_gradient("L").resize(portrait.size)
    rgba_image.putalpha(gradient.point(lambda value: 255 - value // 8))
    rgba_image.save(name, lossless=True)
    run_detect(name, *DRAW_AND_CROP, "--margin", 10)
    assert Image.open("crops/a-1.png").tobytes() == rgba_image.tobytes()


def test_same_name_in_two_directories_gets_distinct_outputs(write_images, run_detect):
    write_images("d1/a.jpg", "d2/a.jpg")
    run_detect("d1", *DRAW_AND_CROP)
    first = read_files("crops")
    assert "a~2" in run_detect("d2", *DRAW_AND_CROP, "--margin", 0.5).stderr
    both = read_files("crops")
    assert both.keys() - first.keys() == {"a~2-1.jpg"}
    assert both.items() > first.items()
    run_detect("d2", *DRAW_AND_CROP)
    assert read_files("crops") == dict.fromkeys(both, first["a-1.jpg"])
    assert read_files("drawn").keys() == {"a.jpg", "a~2.jpg"}


def test_names_differing_in_case_get_distinct_crops(write_images, run_detect):
    write_images("p/IMG_1.webp", "p/img_1.jpg")
    for _ in range(2):
        run_detect("p", "--crop", "crops")
        assert read_files("crops").keys() == {"IMG_1-1.jpg", "img_1~2-1.jpg"}


def test_rerun_removes_stale_crops_and_keeps_edited_ones(write_images, run_detect):
    write_images("p/a.jpg", "p/b.jpg")
    run_detect("p", "--crop", "crops", "--merge", "none")
    Path("crops/a-3.jpg").write_text("retouched")
    other_crops = {name: data for name, data in read_files("crops").items() if name.startswith("b")}
    assert len(other_crops) > 3
    run_detect("a.jpg", "--root", "p", "--crop", "crops")
    assert read_files("crops").keys() - other_crops.keys() == {"a-1.jpg", "a-3.jpg"}
    run_detect("a.jpg", "--root", "p", "--crop", "crops", "--min-score", 1)
    assert read_files("crops") == other_crops | {"a-3.jpg": b"retouched"}


def test_failed_image_keeps_previous_outputs(write_images, run_detect):
    write_images("p/a.jpg")
    run_detect("p", *DRAW_AND_CROP)
    Path("p/a.jpg").write_text("corrupt")
    run_detect("p", *DRAW_AND_CROP, status=1)
    assert read_files("crops").keys() == {"a-1.jpg"}


def test_user_files_in_output_directory_are_preserved(write_images, run_detect):
    write_images("p/a.jpg")
    run_detect("p", "--draw", "drawn")
    write_images("p/b.jpg", "drawn/b.jpg")
    Path("drawn/a.jpg").write_text("retouched")
    user_files = read_files("drawn")
    for _ in range(2):
        run_detect("p", "--draw", "drawn")
        assert read_files("drawn").items() > user_files.items()
        assert read_files("drawn").keys() - user_files.keys() == {"a~2.jpg", "b~2.jpg"}


def test_directory_with_legacy_marker_is_preserved(write_images, run_detect):
    write_images("p/a.jpg", "p/b.jpg")
    run_detect("p", "--crop", "crops")
    write_images("crops/b-1.jpg", "crops/b-2.jpg")
    Path("crops/.detect-pictures").write_text("The marker of release 0.1, without records.\n")
    previous = read_files("crops")
    run_detect("p", "--crop", "crops")
    assert read_files("crops") == previous | {"b~2-1.jpg": previous["a-1.jpg"]}
    run_detect("p", "--crop", "crops", "--min-score", 1)
    assert read_files("crops") == previous


def test_copied_project_keeps_output_names(write_images, run_detect):
    write_images("old/p/a.jpg")
    run_detect("old/p", "--crop", "old/crops")
    shutil.copytree("old", "new", copy_function=shutil.copyfile)
    run_detect("new/p", "--crop", "new/crops", "--margin", 0.5)
    assert read_files("new/crops").keys() == {"a-1.jpg"}


def test_crop_and_draw_cannot_share_directory(write_images, run_detect):
    write_images("a.jpg")
    run_detect("a.jpg", "--crop", "out")
    assert "output of --crop" in run_detect("a.jpg", "--draw", "out", status=2).stderr
    assert read_files("out").keys() == {"a-1.jpg"}


@pytest.mark.skipif(sys.platform == "win32", reason="symlinks require a privilege on Windows")
def test_symlinks_in_output_directory_are_not_followed(write_images, run_detect):
    write_images("p/a.jpg", "p/x/b.jpg")
    run_detect("p", "--draw", "out")
    originals = [path.read_bytes() for path in Path("p").rglob("*.jpg")]
    shutil.rmtree("out/x")
    Path("out/a.jpg").unlink()
    Path("out/a.jpg").symlink_to("../p/a.jpg")
    Path("out/x").symlink_to("../p/x")
    assert "x/b.jpg: a symbolic link puts" in run_detect("p", "--draw", "out", status=1).stderr
    assert [path.read_bytes() for path in Path("p").rglob("*.jpg")] == originals
    assert Path("out/a.jpg").is_symlink()

    run_detect("p", "--crop", "crops")
    Path("crops/x").rename("kept")
    Path("crops/x").symlink_to("../kept")
    run_detect("p", "--crop", "crops", "--min-score", 1)
    assert Path("kept/b-1.jpg").exists()


@pytest.mark.parametrize("removed", [None, "crops", "drawn"])
@pytest.mark.parametrize("rename_count", [0, 3])
def test_resume_after_failed_rename_gives_same_outputs(
    rename_count, removed, write_images, run_detect, monkeypatch
):
    write_images("p/a.jpg", "p/b.jpg", "p/c.jpg")
    arguments = "p", *DRAW_AND_CROP, "-o", "out.txt", "--margin", 0.5
    run_detect(*arguments)
    expected = read_files("crops"), read_files("drawn")
    run_detect("p", *DRAW_AND_CROP, "--merge", "none")
    allowed_calls = iter(range(rename_count))
    replace = Path.replace

    def replace_or_fail(path, target):
        if next(allowed_calls, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_or_fail)
        run_detect(*arguments, status=2)
    if removed:
        shutil.rmtree(removed)
    run_detect(*arguments, "--resume")
    assert (read_files("crops"), read_files("drawn")) == expected


def test_run_removes_staging_files_of_dead_process_only(write_images, run_detect, start_process):
    write_images("a.jpg", "b.jpg", "c.jpg")
    process = start_process("run", "--files-from", "-", "--format", "jsonl", "--crop", "crops")
    for name in (b"a.jpg\n", b"b.jpg\n"):
        process.stdin.write(name)
        process.stdin.flush()
        assert b"detections" in process.stdout.readline()
        run_detect("c.jpg", "--crop", "crops")
    process.kill()
    process.wait()
    run_detect("a.jpg", "b.jpg", "--crop", "crops", "--margin", 0.5)
    assert read_files("crops").keys() == {"a-1.jpg", "b-1.jpg", "c-1.jpg"}

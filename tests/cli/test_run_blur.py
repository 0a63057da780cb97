from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms

from detect_cli import Detector


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_blur_hides_face_and_drops_all_metadata(portrait, run_detect, name):
    exif = Image.Exif()
    exif[274] = 6
    exif[315] = "SECRET"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    portrait.rotate(90, expand=True).save(name, exif=exif, comment="SECRET", icc_profile=profile)
    assert run_detect(name, "--blur", "public").stdout == run_detect(name).stdout

    output = Path("public", name)
    assert b"SECRET" not in output.read_bytes()
    with Image.open(output) as image:
        assert image.size == portrait.size
        assert not image.getexif()
        assert "icc_profile" not in image.info
    assert len(Detector(min_score=0.05).detect(output)) == 0


@pytest.mark.parametrize("options", [[], ["--largest"]])
def test_blur_hides_rotated_and_small_faces(portrait, run_detect, options):
    canvas = Image.new("RGB", (900, 400), "gray")
    canvas.paste(portrait, (0, 0))
    canvas.paste(portrait.rotate(180), (400, 0))
    canvas.paste(portrait.resize((48, 38), Image.Resampling.LANCZOS), (800, 300))
    canvas.save("a.png")
    detector = Detector(any_side_up=True, min_size=10)
    assert len(detector.detect("a.png")) == 3
    run_detect("a.png", "--blur", "public", *options)
    assert len(detector.detect("public/a.png")) == 0


def test_blur_drops_colors_of_transparent_pixels(portrait, run_detect):
    alpha = np.zeros(portrait.size[::-1], np.uint8)
    alpha[-1] = 255
    Image.fromarray(np.dstack([portrait, alpha])).save("a.png")
    run_detect("a.png", "--blur", "public")
    assert np.asarray(Image.open("public/a.png").convert("RGB"))[:200].min() > 200


def test_blur_copies_every_readable_image_and_no_failed_one(write_images, run_detect):
    write_images("images/truncated.jpg")
    Path("images/truncated.jpg").write_bytes(Path("images/truncated.jpg").read_bytes()[:3000])
    Image.new("RGB", (50, 50)).save("images/empty.png")
    run_detect("images", "--blur", "public", status=1)
    assert [path.name for path in Path("public").glob("[!.]*")] == ["empty.png"]


@pytest.mark.parametrize("directory", ["public", "public/crops"])
def test_blur_directory_must_not_contain_crops(sample_path, run_detect, directory):
    result = run_detect(sample_path, "--blur", "public", "--crop", directory, status=2)
    assert "separate directories" in result.stderr


def test_region_option_keeps_boxes_centered_in_any_region(sample_path, run_jsonl, run_detect):
    def count_faces(*regions):
        [record] = run_jsonl(sample_path, *(f"--region={region}" for region in regions))
        return len(record["detections"])

    assert count_faces("0,300,512,212") == 0
    assert count_faces("0,300,512,212", "200,90,50,50") == 1
    assert "X,Y,W,H" in run_detect(sample_path, "--region", "1,2,3", status=2).stderr

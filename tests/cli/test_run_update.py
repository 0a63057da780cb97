"""`detect run --update`, and the ownership of outputs after a directory is renamed."""

import errno
import hashlib
import json
import os
import random
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image

from detect_cli.batch.processor import ImageProcessor

OUTPUTS = "-o", "out/faces.jsonl", "--crop", "out/crops"
UPDATE = *OUTPUTS, "--update"

needs_symlinks = pytest.mark.skipif(
    sys.platform == "win32", reason="symlinks require a privilege on Windows"
)


def read_tree(directory="out"):
    """Return the bytes of each file except the state, and None for each directory."""
    return {
        path.relative_to(directory).as_posix(): path.read_bytes() if path.is_file() else None
        for path in Path(directory).rglob("*")
        if ".detect-" not in path.name
    }


def list_crops():
    return {name for name in read_tree("out/crops") if name.endswith(".jpg")}


@pytest.fixture
def run_update(run_detect, monkeypatch):
    """A function that runs `detect run`, and returns the file names of the processed images."""
    processed_names = set()
    process_image = ImageProcessor.process_image

    def record_name(processor, detector, source):
        processed_names.add(Path(source.path).name)
        return process_image(processor, detector, source)

    def run_update(*arguments, **options):
        processed_names.clear()
        run_detect(*arguments, "-j", 1, **options)
        return set(processed_names)

    monkeypatch.setattr(ImageProcessor, "process_image", record_name)
    return run_update


@pytest.fixture
def assert_equals_fresh_run(run_detect):
    """A function that compares `out` with what the same arguments write to a new directory."""

    def assert_equals_fresh_run(*arguments, **options):
        run_detect(*(str(item).replace("out/", "fresh/") for item in arguments), **options)
        assert read_tree("out") == read_tree("fresh")
        shutil.rmtree("fresh")

    return assert_equals_fresh_run


@pytest.mark.parametrize(
    "outputs",
    [
        "-o out/faces.jsonl --crop out/crops --draw out/drawn",
        "-o out/faces.txt --blur out/public",
        "-o out/faces.json",
        "-o out/faces --format uiuc",
        "-o out/faces --format names",
        "-o out/labels --format yolo",
        "-o out/labels --format voc",
    ],
)
def test_update_processes_only_changes_and_equals_fresh_run(
    outputs, write_images, run_update, assert_equals_fresh_run
):
    arguments = "p", *outputs.split()
    write_images("p/kept.jpg", "p/edited.jpg", "p/trip/deleted.jpg", "p/converted.webp")
    assert len(run_update(*arguments, "--update")) == 4
    assert run_update(*arguments, "--update") == set()
    shutil.rmtree("p/trip")
    Path("p/converted.webp").rename("p/converted.jpg")
    Image.new("L", (40, 40)).save("p/edited.jpg")
    write_images("p/added.jpg")
    assert run_update(*arguments, "--update") == {"added.jpg", "converted.jpg", "edited.jpg"}
    assert_equals_fresh_run(*arguments)


@pytest.mark.parametrize("seed", range(2))
def test_update_equals_fresh_run_after_random_changes(
    seed, write_images, run_detect, assert_equals_fresh_run
):
    rng = random.Random(seed)
    root = Path("p")
    names = ["a.jpg", "a.webp", "b.jpg", "x/a.jpg", "x/y/c.jpg"]
    write_images("p/kept.jpg")
    for step in range(8):
        if rng.random() < 0.4:
            root = root.rename(f"p{step}")
        for name in rng.sample(names, 2):
            if (root / name).exists():
                (root / name).unlink()
            else:
                write_images(root / name)
        options = "--margin", rng.choice([0, 0, 0, 0.5])
        run_detect(root, *UPDATE, *options)
        assert_equals_fresh_run(root, *OUTPUTS, *options)


@pytest.mark.parametrize("option", ["--margin 0.3", "--min-score 1", "-m face-fast", "--largest"])
def test_changed_option_redoes_everything_and_removes_deleted_outputs(
    option, write_images, run_update, assert_equals_fresh_run
):
    write_images("p/a.jpg", "p/b.jpg", "p/c.jpg")
    run_update("p", *UPDATE)
    Path("p/c.jpg").unlink()
    assert run_update("p", *UPDATE, *option.split()) == {"a.jpg", "b.jpg"}
    assert_equals_fresh_run("p", *OUTPUTS, *option.split())


def test_update_restores_missing_outputs_and_retries_failures(write_images, run_update):
    write_images("p/a.jpg", "p/b.jpg")
    Path("p/bad.jpg").touch()
    run_update("p", *UPDATE, status=1)
    expected = read_tree()
    Path("out/faces.jsonl").unlink()
    Path("out/crops/a-1.jpg").unlink()
    assert run_update("p", *UPDATE, status=1) == {"a.jpg", "bad.jpg"}
    assert read_tree() == expected


def test_update_keeps_edited_foreign_and_unselected_outputs(write_images, run_detect):
    write_images("p/a.jpg", "p/edited.jpg", "p/unselected.jpg", "q/foreign.jpg")
    run_detect("p", *UPDATE)
    run_detect("q", "--crop", "out/crops")
    Path("out/crops/edited-1.jpg").write_text("retouched")
    Path("p/edited.jpg").unlink()
    shutil.rmtree("q")
    summary = run_detect("--root", "p", "a.jpg", *UPDATE).stderr
    assert "1 face in 1 of 1 image; 1 unchanged; 1 gone" in summary
    assert list_crops() == {"a-1.jpg", "edited-1.jpg", "foreign-1.jpg", "unselected-1.jpg"}
    Path("p/unselected.jpg").unlink()
    run_detect("p", *UPDATE)
    assert list_crops() == {"a-1.jpg", "edited-1.jpg", "foreign-1.jpg"}


@pytest.mark.parametrize("is_empty", [False, True])
@pytest.mark.parametrize(
    "inputs", ["disk", "p disk", "mount", pytest.param("link", marks=needs_symlinks)]
)
def test_unmounted_directory_changes_nothing(
    inputs, is_empty, write_images, run_detect, run_update, monkeypatch
):
    disk = Path("p/disk" if inputs == "mount" else "disk")
    write_images("p/a.jpg", disk / "x/b.jpg")
    if inputs == "link":
        Path("p/link").symlink_to("../disk")
    arguments = *("p" if inputs in ("mount", "link") else inputs).split(), *UPDATE
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "ismount", lambda path: Path(path) == disk.resolve())
        run_detect(*arguments)
    expected = read_tree()
    disk.rename("unmounted")
    if is_empty:
        disk.mkdir()
    run_detect(*arguments, status=2)
    assert read_tree() == expected
    shutil.rmtree(disk, ignore_errors=True)
    Path("unmounted").rename(disk)
    assert run_update(*arguments) == set()


def test_unreadable_subdirectory_changes_nothing(write_images, run_detect, monkeypatch):
    write_images("p/a.jpg", "p/x/b.jpg")
    run_detect("p", *UPDATE)
    expected = read_tree()
    scandir = os.scandir

    def scan_or_fail(path):  # root ignores permission bits
        if path == os.path.join("p", "x"):  # noqa: PTH118
            raise OSError(errno.EACCES, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", scan_or_fail)
    assert "had images in an earlier run" in run_detect("p", *UPDATE, status=2).stderr
    assert read_tree() == expected


def test_file_list_removes_outputs_only_beside_remaining_images(write_images, run_detect):
    write_images("p/a.jpg", "p/b.jpg", "disk/c.jpg")
    run_detect("--files-from=-", *UPDATE, stdin="p/a.jpg\np/b.jpg\ndisk/c.jpg")
    expected = read_tree()
    Path("p/b.jpg").unlink()
    Path("disk/c.jpg").unlink()
    run_detect("--files-from=-", *UPDATE, stdin="")
    assert read_tree() == expected
    run_detect("--files-from=-", *UPDATE, stdin="p/a.jpg")
    assert list_crops() == {"p/a-1.jpg", "disk/c-1.jpg"}


@pytest.mark.parametrize("outputs", [OUTPUTS, ("-o", "out/labels", "--format", "yolo")])
def test_update_follows_renamed_directory(
    outputs, write_images, run_update, assert_equals_fresh_run
):
    write_images("p/a.jpg", "p/edited.jpg", "p/deleted.jpg")
    run_update("p", *outputs, "--update")
    Path("p").rename("q")
    Path("q/deleted.jpg").unlink()
    write_images("q/edited.jpg")
    assert run_update("q", *outputs, "--update") == {"edited.jpg"}
    assert_equals_fresh_run("q", *outputs)


def test_update_follows_moved_project(write_images, run_update, monkeypatch):
    write_images("old/p/a.jpg", "old/p/b.jpg")
    run_update("old/p", "-o", "old/out/faces.jsonl", "--crop", "old/out/crops", "--update")
    monkeypatch.chdir(Path("old").rename("new"))
    Path("p/b.jpg").unlink()
    assert run_update("p", *UPDATE) == set()
    assert list_crops() == {"a-1.jpg"}


@pytest.mark.parametrize("outputs", [OUTPUTS, ("-o", "out/labels", "--format", "voc")])
def test_renamed_directory_keeps_output_names_without_update(
    outputs, write_images, run_detect, assert_equals_fresh_run
):
    write_images("p/a.jpg", "p/x/b.jpg")
    run_detect("p", *outputs, "--merge", "none")
    Path("p").rename("q")
    run_detect("q", *outputs)
    assert_equals_fresh_run("q", *outputs)
    assert not list(Path("out").glob("*.detect-*"))


@pytest.mark.parametrize("copy_function", [shutil.copy2, os.link])
def test_copy_of_directory_does_not_take_over_crops(copy_function, write_images, run_detect):
    write_images("p/a.jpg")
    run_detect("p", *UPDATE)
    shutil.copytree("p", "q", copy_function=copy_function)
    shutil.rmtree("p")
    run_detect("q", *UPDATE)
    assert list_crops() == {"a-1.jpg", "a~2-1.jpg"}


def compute_release_digest(content):
    return int.from_bytes(hashlib.sha256(content).digest()[:8])


@pytest.mark.parametrize(
    ("manifest", "title", "suffix", "outputs"),
    [
        ("out/crops/.detect-pictures", "crops", "-1.jpg", OUTPUTS),
        ("out/labels/.detect-labels", "labels", ".xml", ("-o", "out/labels", "--format", "voc")),
    ],
)
def test_records_of_release_0_2_keep_ownership(
    manifest, title, suffix, outputs, write_images, run_detect, assert_equals_fresh_run
):
    write_images("p/a.jpg", "p/b.jpg")
    directory = Path(manifest).parent
    directory.mkdir(parents=True)
    content = b"<annotation/>"
    lines = [title]
    for stem in "ab":
        (directory / (stem + suffix)).write_bytes(content)
        owner = compute_release_digest(os.fsencode(Path(f"../../p/{stem}.jpg")))
        lines.append(json.dumps([owner, [[stem + suffix, compute_release_digest(content)]]]))
    Path(manifest).write_bytes("\n".join(lines).encode())
    run_detect("p", *outputs, "--update")
    assert_equals_fresh_run("p", *outputs)
    Path("p").rename("q")
    Path("q/b.jpg").unlink()
    run_detect("q", *outputs, "--update")
    assert_equals_fresh_run("q", *outputs)


def test_update_continues_from_truncated_state(write_images, run_update):
    write_images("p/a.jpg", "p/b.jpg", "p/c.jpg")
    run_update("p", *UPDATE)
    expected = read_tree()
    state_path = Path("out/faces.jsonl.detect-state")
    os.truncate(state_path, state_path.stat().st_size - 20)
    assert run_update("p", *UPDATE) == {"c.jpg"}
    assert run_update("p", *UPDATE) == set()
    assert read_tree() == expected


def test_state_size_is_bounded(write_images, run_update):
    write_images("p/a.jpg")
    for seed in range(6):
        run_update("p", *UPDATE, "--seed", seed)
        assert run_update("p", *UPDATE, "--seed", seed) == set()
    assert len(Path("out/faces.jsonl.detect-state").read_bytes().splitlines()) <= 4


def test_update_rejects_stream_and_foreign_state_file(write_images, run_detect):
    write_images("a.jpg")
    assert "--update requires -o" in run_detect("a.jpg", "--update", status=2).stderr
    Path("a.txt.detect-state").write_text("notes")
    assert "already exists" in run_detect("a.jpg", "-o", "a.txt", "--update", status=2).stderr
    assert Path("a.txt.detect-state").read_text() == "notes"

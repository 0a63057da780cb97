"""Resolving arguments and file lists to images."""

import io
import os
import random
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detect_cli.batch.file_list import read_file_list
from detect_cli.batch.sources import SourceResolver
from detect_cli.errors import DetectError
from detect_cli.imaging.discovery import find_images


def list_names(*paths, **kwargs):
    return [source.name for source in SourceResolver(paths, **kwargs)]


def list_short_names(*paths, **kwargs):
    return [source.short_name for source in SourceResolver(paths, **kwargs)]


def test_find_images_uses_natural_order(write_images):
    expected = ["2.jpg", "010.jpg", "11/1.jpg", "a.jpg", "a2.jpg", "a2b.jpg", "A10.JPG", "b.png"]
    write_images(*expected)
    assert list(find_images(".")) == list(map(Path, expected))


def test_resolver_skips_and_counts_sidecars_and_hidden_files(write_images):
    write_images("a.jpg", "a.xmp", "a.MOV", "._a.jpg", ".DS_Store", ".thumbnails/a.jpg")
    sources = SourceResolver(["."])
    assert [source.name for source in sources] == ["a.jpg"]
    assert sources.skipped_count == 5
    assert list_names(listed_names=["a.jpg", "a.xmp", "a.MOV", "./._a.jpg", ".DS_Store"]) == [
        "a.jpg"
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="symlinks require a privilege on Windows")
def test_resolver_follows_symlinks_once_without_cycles(write_images):
    write_images("top/real/a.jpg", "elsewhere/b.jpg", "sibling.jpg")
    links = {"top/alias": "real", "top/real/up": "..", "top/above": "..", "top/self": "self"}
    links |= {"top/out": "../elsewhere", "top/out2": "../elsewhere", "elsewhere/loop": "."}
    for link, target in (links | {"top/linked.jpg": "real/a.jpg"}).items():
        Path(link).symlink_to(target)
    assert list_names("top") == ["linked.jpg", "out/b.jpg", "real/a.jpg"]


def test_resolver_reports_unreadable_directory_and_continues(write_images, monkeypatch):
    write_images("a/1.jpg", "b/1.jpg")
    scandir = os.scandir

    def scandir_or_fail(directory):  # root ignores permission bits
        if directory.endswith("a"):
            raise PermissionError(13, "Permission denied")
        return scandir(directory)

    monkeypatch.setattr(os, "scandir", scandir_or_fail)
    errors = [(source.name, source.error) for source in SourceResolver(["."])]
    assert errors == [("a", "cannot list this directory: permission denied"), ("b/1.jpg", None)]


def test_names_are_relative_to_root_or_single_directory(write_images):
    write_images("p/x/1.jpg", "p/y/1.jpg")
    assert list_names("p") == list_names("p/x", "p/y/", root="p") == ["x/1.jpg", "y/1.jpg"]
    assert list_names("p/x", "./p/y/1.jpg") == ["p/x/1.jpg", "./p/y/1.jpg"]
    assert list_names("x/1.jpg", listed_names=["y/1"], root="p") == ["x/1.jpg", "y/1.jpg"]


def test_short_names_are_unique(write_images):
    files = ["a.jpg", "a.png", "a.jpg.png", "b.jpg", "b.xmp", "v1.2.JPG"]
    write_images(*files)
    expected = ["a.jpg", "a.png", "a.jpg.png", "b", "v1.2"]
    assert (
        list_short_names(".")
        == list_short_names(*files)
        == list_short_names(listed_names=files)
        == expected
    )


def test_listed_names_may_lack_suffix(write_images):
    write_images("v1.2.Jpg", "both.jpg", "both.png", "album.jpg", "album/inner.jpg")
    assert list_names(listed_names=["v1.2", "album"]) == ["v1.2.Jpg", "album.jpg"]
    assert list_names(listed_names=["v1.2 "]) == ["v1.2.Jpg"]
    [ambiguous] = SourceResolver(listed_names=["both"])
    assert ambiguous.error == "matches both.jpg and both.png: include the suffix"


IMAGE_PATHS = ["d/a.jpg", "d/q/b.jpg", "d/q/r/c.jpg", "d2/a.jpg"]
SPELLINGS = [".", "q", "./q/", "q/r", "q/r/..", "..", "../d", "../d2", "a.jpg", "../d/a.jpg"]
SPELLINGS += ["q/b.jpg", "./q/r/c.jpg", "q/../a.jpg", "../d2/a.jpg"]


def test_any_mix_of_directories_and_files_yields_each_image_once(write_images, monkeypatch):
    write_images(*IMAGE_PATHS)
    files = [Path(name).resolve() for name in IMAGE_PATHS]
    monkeypatch.chdir("d")
    rng = random.Random(0)
    for _ in range(300):
        paths = rng.choices(SPELLINGS, k=rng.randrange(4))
        listed_names = rng.choices(SPELLINGS, k=rng.randrange(4))
        roots = [Path(name).resolve() for name in paths + listed_names]
        expected = [file for file in files if any(map(file.is_relative_to, roots))]
        actual = [Path(source.path).resolve() for source in SourceResolver(paths, listed_names)]
        assert sorted(actual) == sorted(expected), (paths, listed_names)


def test_listed_contents_of_walked_directory_are_skipped(write_images):
    write_images("p/a.jpg", "p/notes.txt")
    assert list_names(listed_names=["p", "p/a.jpg", "p/notes.txt", "p/gone.jpg"]) == [
        "p/a.jpg",
        "p/gone.jpg",
    ]


def test_listed_file_is_repeated_only_after_change(write_images):
    def iterate_names():
        yield from ["a.jpg", "a.jpg"]
        Path("a.jpg").write_text("the camera's next frame")
        yield "a.jpg"

    write_images("a.jpg")
    assert list_names(listed_names=iterate_names()) == ["a.jpg", "a.jpg"]


def test_names_differing_in_case_yield_one_source_per_file(write_images):
    write_images("a.jpg", "a.JPG", "b.JPG", "c.jpg")
    assert len(list_names("a.jpg", "a.JPG")) == len(list(Path().iterdir())) - 2
    assert list_names(listed_names=["b", "c"]) == ["b.JPG", "c.jpg"]


@pytest.mark.parametrize("system_directory", ["@eaDir", "#recycle", "$RECYCLE.BIN", "$Recycle.Bin"])
def test_system_directory_is_walked_only_as_single_argument(system_directory, write_images):
    thumbnail = f"p/{system_directory}/a.jpg/thumb.jpg"
    write_images("p/a.jpg", thumbnail)
    assert list_names("p") == ["a.jpg"]
    assert (
        list_names(f"p/{system_directory}", "p/a.jpg")
        == list_names(listed_names=[thumbnail, "p/a.jpg"])
        == ["p/a.jpg"]
    )
    assert list_names(f"p/{system_directory}") == ["a.jpg/thumb.jpg"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives")
def test_image_on_other_drive_than_root_has_absolute_name(write_images):
    write_images("a.jpg")
    path = Path("a.jpg").absolute()
    assert list_names(str(path), root="Y:\\") == [path.as_posix()]


@pytest.mark.parametrize(
    "content", [b"a b\nc\n", b"a b\r\nc", b"a b\rc\r", b"\xef\xbb\xbfa b\n\n \r\nc\n\n"]
)
def test_read_file_list_accepts_line_endings_bom_and_blank_lines(content):
    assert list(read_file_list(io.BytesIO(content), "list")) == ["a b", "c"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"a\0b\0", "use -0"), ("a\n".encode("utf-16"), "UTF-8"), (b"a" * 10**6, "not a list")],
    ids=["nul", "utf-16", "unbounded"],
)
def test_read_file_list_rejects_invalid_list_with_cause(content, cause):
    with pytest.raises(DetectError, match=cause):
        list(read_file_list(io.BytesIO(content), "list"))


class BytewiseStream(io.BytesIO):
    def read(self, size):
        return super().read(1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows file names are not bytes")
@settings(max_examples=50, derandomize=True)
@given(st.lists(st.binary().map(lambda name: b"n" + name.replace(b"\0", b""))))
def test_read_file_list_round_trips_nul_separated_names_bytewise(expected):
    actual = read_file_list(BytewiseStream(b"\0".join(expected)), "list", null=True)
    assert list(map(os.fsencode, actual)) == expected


def test_find_images_includes_crops_on_request_but_never_drawings(write_images, run_detect):
    write_images("p/a-1.jpg", "p/old-crops/x/b-1.jpg", "p/old-drawn/b-1.jpg", "p/old-drawn/c.jpg")
    for directory in ("p/old-crops", "p/old-drawn"):
        Path(directory, ".detect-pictures").write_text(
            "The marker of release 0.1, without an output type"
        )
    run_detect("p", "--crop", "p/crops", "--draw", "p/drawn")
    assert list(find_images("p")) == [Path("p/a-1.jpg")]
    expected = ["p/a-1.jpg", "p/crops/a-1-1.jpg", "p/old-crops/x/b-1.jpg"]
    assert list(find_images("p", include_crops=True)) == list(map(Path, expected))

"""The ownership rule: locks, signatures, figures, result files and ROC files."""

import io
import os
import shutil
import sys
import tarfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from click.testing import CliRunner
from matplotlib.figure import Figure
from PIL import Image

from detect_cli.batch.result_file import is_result_file
from detect_cli.cli import main
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.errors import DetectError
from detect_cli.evaluate import Labelled, read_labels
from detect_cli.evaluate.roc_files import write_roc_files
from detect_cli.formats.writers import WRITERS
from detect_cli.utils import ownership
from detect_cli.utils.ownership import (
    NotOwnedError,
    add_signature,
    has_valid_signature,
    lock_output,
)
from detect_cli.visualization import plots

FIGURE_NAMES = ["a.png", "a.JPG", "a.svg", "a.pdf"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="requires POSIX file semantics")


def read_files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def make_figure():
    return Figure(figsize=(5.2, 4))


@posix_only
def test_lock_rejects_second_writer_through_symlink():
    Path("link.png").symlink_to("a.png")
    with lock_output(Path("a.png")), pytest.raises(DetectError, match="another run"):
        plots.save_figure(make_figure(), Path("link.png"))
    assert list(Path().iterdir()) == [Path("link.png")]


@posix_only
def test_lock_is_exclusive_if_previous_holder_unlinks_it_during_acquisition(monkeypatch):
    def unlink_then_lock(file):
        monkeypatch.setattr(ownership, "try_lock", try_lock)
        Path(file.name).unlink()
        return try_lock(file)

    try_lock = ownership.try_lock
    monkeypatch.setattr(ownership, "try_lock", unlink_then_lock)
    output = Path("out")
    with lock_output(output), pytest.raises(DetectError, match="another run"), lock_output(output):
        pass


def test_lock_is_inside_directory_whose_parent_is_read_only(monkeypatch):
    Path("labels").mkdir()
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with lock_output(Path("labels")):
        assert Path("labels/.detect-partial").is_file()
    assert not any(Path("labels").iterdir())


@pytest.mark.parametrize("header", [b"\x89PNG", b"\xff\xd8", b"<?xml", b"%PDF"])
def test_signature_detects_every_modified_byte_and_truncation(header):
    signed = add_signature(header + bytes(range(40)), "a plot")
    assert has_valid_signature(signed, "a plot")
    assert not has_valid_signature(signed, "a test")
    for index in range(len(signed)):
        modified = bytearray(signed)
        modified[index] ^= 1
        assert not has_valid_signature(bytes(modified), "a plot")
        assert not has_valid_signature(signed[:index], "a plot")


@pytest.mark.parametrize("name", [*FIGURE_NAMES, "a.eps", "a.tif", "a.webp"])
def test_figure_replaces_only_unmodified_figure_with_same_purpose(name):
    path = Path(name)
    path.touch()
    plots.save_figure(make_figure(), path)
    previous = path.read_bytes()
    plots.save_figure(Figure(figsize=(5.2, 3)), path)
    assert path.read_bytes() != previous
    with pytest.raises(NotOwnedError, match=name):
        plots.save_figure(make_figure(), path, purpose="an explanation")
    modified = path.read_bytes() + b"\n"
    path.write_bytes(modified)
    with pytest.raises(NotOwnedError, match=name):
        plots.save_figure(make_figure(), path)
    assert read_files() == {name: modified}


def test_signed_figures_are_valid_files():
    for name in ("a.png", "a.jpg", "a.tif", "a.webp"):
        plots.save_figure(make_figure(), Path(name))
        with Image.open(name) as image:
            assert np.asarray(image.convert("L")).min() > 250
    with Image.open("a.png") as image:
        image.verify()  # Checks every chunk's CRC.
    plots.save_figure(make_figure(), Path("a.svg"))
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize("name", FIGURE_NAMES)
def test_plot_of_release_is_replaced_but_other_matplotlib_figure_is_not(name):
    make_figure().savefig(name, dpi=130)
    plots.save_figure(make_figure(), Path(name))
    assert has_valid_signature(Path(name).read_bytes(), "a plot")
    Figure().savefig(name, dpi=130)
    with pytest.raises(NotOwnedError):
        plots.save_figure(make_figure(), Path(name))


def test_explain_replaces_own_figure_but_not_user_image(write_images):
    def run_explain(output):
        return CliRunner().invoke(main, ["explain", "a.jpg", "-m", "frontalface_alt", "-o", output])

    write_images("a.jpg", "b.jpg")
    expected = read_files()
    result = run_explain("b.jpg")
    assert result.exit_code == 2
    assert "b.jpg" in result.stderr
    assert read_files() == expected
    assert [run_explain("why.png").exit_code for _ in range(2)] == [0, 0]
    assert read_files().keys() == {"a.jpg", "b.jpg", "why.png"}


@pytest.mark.parametrize("format_name", WRITERS)
def test_run_replaces_results_of_every_format(format_name, write_images, run_detect):
    write_images("a, 1 2.jpg")
    Image.new("L", (30, 30)).save("blank.png")
    output = Path("tmp.Xa81")
    output.touch()
    run_detect(".", "-m", "frontalface_alt", "-o", output, "--format", format_name)
    assert output.stat().st_size > 0
    run_detect("blank.png", "-m", "frontalface_alt", "-o", output)
    assert output.read_text() == "blank\n0\n"
    assert read_files().keys() == {"a, 1 2.jpg", "blank.png", output.name}


@pytest.mark.parametrize(
    "content",
    [b"a.jpg\0b.jpg\0", b"scan\0b\0", b"scan\n", b"caf\xe9\n0\n", b"image,car\na.jpg,1\n"],
)
def test_name_lists_and_counts_are_result_files(content):
    Path("out.txt").write_bytes(content)
    assert is_result_file(Path("out.txt"))


def make_tar():
    encoded = io.BytesIO()
    with tarfile.open(fileobj=encoded, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("a.jpg"))
    return encoded.getvalue()


NON_RESULT_FILES = {
    "model.toml": b'[[views]]\ncascade = "my.xml"\n',
    "cascade.yml": b"%YAML:1.0\ncascade:\n",
    "cascade.json": b'{\n "cascade": {}}',
    "labels.json": b'{"images": [], "annotations": [], "categories": []}',
    "labels.csv": b"image,x,y,width,height\na.jpg,1,2,3,4\n",
    "captions.csv": b"image,caption\na.jpg,a face\n",
    "data.yaml": b"names: [face]\n",
    "a.txt": b"0 0.5 0.5 0.2 0.2\n",
    "classes.txt": b"face\n",
    "info.dat": b"a.jpg 1 0 0 9 9\n",
    "nightly": b"#!/bin/sh\ndetect run photos\n",
    "script.py": b"import sys\n",
    "report.pdf": b"%PDF-1.4\n",
    "images.tar": make_tar(),
}


@pytest.mark.parametrize("name", [*NON_RESULT_FILES, "cascade.xml", "cascade", "network.npz"])
def test_run_does_not_replace_other_file_types(name, write_images, run_detect):
    write_images("a.jpg")
    if name in NON_RESULT_FILES:
        Path(name).write_bytes(NON_RESULT_FILES[name])
    else:
        suffix = Path(name).suffix or ".xml"
        shutil.copy(min(BUNDLED_DIRECTORY.rglob(f"*{suffix}")), name)
    expected = read_files()
    result = run_detect("a.jpg", "-m", "frontalface_alt", "-o", name, "--format", "fddb", status=2)
    assert name in result.stderr
    assert "a result file" in result.stderr
    assert read_files() == expected


def test_roc_files_replace_only_roc_files(write_images):
    write_images("a.jpg")
    Path("truth.txt").write_text("a\n1\n10 10 40 40 1\n")
    benchmark = Labelled(read_labels(Path("truth.txt")))
    curve = benchmark.score(benchmark.read_detections([Path("truth.txt")]))
    Path("DiscROC.txt").write_text("0.5 3 1e-05\n")
    Path("ContROC.txt").write_text("# published curve\n0.5 3\n")
    expected = read_files()
    with pytest.raises(NotOwnedError, match="ContROC"):
        write_roc_files(curve, Path())
    assert read_files() == expected
    Path("ContROC.txt").unlink()
    for _ in range(2):
        write_roc_files(curve, Path())
    assert Path("DiscROC.txt").read_text() == "1 0 1.0\n"

import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import cv2
import pytest
from click.testing import CliRunner
from PIL import Image

from detect_cli.cli import main

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared_directory():
    """The optional directory of the reference scorer and of third-party cascades."""
    directory = ROOT.parent / "shared"
    if not directory.is_dir():
        pytest.skip("needs ../shared")
    return directory


@pytest.fixture(scope="session")
def benchmark_directory():
    """The directory of FDDB, MIT+CMU and UIUC: `DETECT_BENCHMARKS`, or else ../shared/data."""
    directory = Path(os.environ.get("DETECT_BENCHMARKS") or ROOT.parent / "shared" / "data")
    if not directory.is_dir():
        pytest.skip("needs the benchmark data in DETECT_BENCHMARKS")
    return directory


@pytest.fixture(scope="session")
def opencv4():
    """The `cv2` module of OpenCV 4, whose cascade results are the reference."""
    if not hasattr(cv2, "CascadeClassifier"):
        pytest.skip("needs OpenCV 4")
    return cv2


@pytest.fixture(scope="session")
def sample_path():
    """The path of a JPEG with one face."""
    return ROOT / "docs" / "samples" / "astronaut.jpg"


@pytest.fixture(autouse=True)
def change_to_temporary_directory(tmp_path, monkeypatch):
    """Run each test in its own empty working directory."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def portrait(sample_path):
    """A 320x256 RGB image with one off-center face, so that tests detect any rotation or flip."""
    image = Image.open(sample_path).crop((96, 16, 416, 272))
    image.info = {}
    return image


@pytest.fixture(scope="session")
def write_images(portrait):
    """A function that saves a 160x128 JPEG with one face at each of the given paths."""
    encoded = io.BytesIO()
    portrait.reduce(2).save(encoded, "JPEG", quality=90)

    def write_images(*names):
        for path in map(Path, names):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(encoded.getvalue())

    return write_images


@pytest.fixture
def run_detect():
    """A function that invokes `detect run` in this process and asserts its exit `status`."""

    def run_detect(*arguments, status=0, stdin=None):
        arguments = ["run", *map(str, arguments)]
        result = CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return run_detect


@pytest.fixture
def run_jsonl(run_detect):
    """A function like `run_detect` that returns the parsed `jsonl` records."""

    def run_jsonl(*arguments, **options):
        output = run_detect("--format", "jsonl", *arguments, **options).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run_jsonl


@pytest.fixture
def start_process():
    """A function that starts `detect` as a subprocess with pipes. Teardown kills it."""
    processes = []
    # A shell's background job ignores SIGINT, and subprocesses would inherit that disposition.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def start_process(*arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "detect_cli", *map(str, arguments)]
        process = subprocess.Popen(command, **(pipes | options))
        processes.append(process)
        return process

    yield start_process
    for process in processes:
        with process:
            process.kill()

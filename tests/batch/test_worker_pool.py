import subprocess
from pathlib import Path

import pytest

from detect_cli.batch import worker_pool
from detect_cli.batch.processor import ImageProcessor


@pytest.fixture
def workers(monkeypatch, write_images):
    """Start worker processes at the first image, and list them."""
    write_images(*(f"images/{index}.jpg" for index in range(8)))
    Path("images/4.jpg").write_text("corrupt")
    processes = []
    popen = subprocess.Popen

    def start_process(*args, **kwargs):
        processes.append(popen(*args, **kwargs))
        return processes[-1]

    monkeypatch.setattr(worker_pool, "START_AFTER_IMAGE_COUNT", 0)
    monkeypatch.setattr(subprocess, "Popen", start_process)
    return processes


def read_files(directory):
    return {path.name: path.read_bytes() for path in Path(directory).glob("*.jpg")}


def test_workers_give_same_bytes_as_one_thread_and_exit(workers, run_detect, monkeypatch):
    arguments = "images", "--format", "jsonl"
    expected = run_detect(*arguments, "-j", 1, "--crop", "expected", status=1).stdout
    assert not workers
    monkeypatch.setattr(ImageProcessor, "process_image", pytest.fail)  # in this process only
    assert run_detect(*arguments, "-j", 2, "--crop", "crops", status=1).stdout == expected
    assert len(read_files("crops")) == 7
    assert read_files("crops") == read_files("expected")
    assert [worker.poll() is not None for worker in workers] == [True, True]


def test_killed_worker_loses_no_image(workers, run_detect, monkeypatch):
    expected = run_detect("images", "-j", 1, status=1).stdout
    send_message = worker_pool._send_message

    def kill_before_last_image(pipe, message):
        if getattr(message, "name", "") == "7.jpg":
            for worker in workers:
                worker.kill()
        send_message(pipe, message)

    monkeypatch.setattr(worker_pool, "_send_message", kill_before_last_image)
    assert run_detect("images", "-j", 2, status=1).stdout == expected


def test_short_run_starts_no_worker(workers, run_detect, monkeypatch):
    monkeypatch.setattr(worker_pool, "START_AFTER_IMAGE_COUNT", 3)
    run_detect("images/0.jpg", "images/1.jpg", "-j", 2)
    assert not workers

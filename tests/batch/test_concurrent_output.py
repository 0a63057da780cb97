"""Several runs that have one output directory open at the same time."""

import random
from contextlib import ExitStack
from pathlib import Path

import pytest

from detect_cli.batch.output_directory import DestinationStatus, OutputDirectory
from detect_cli.batch.staging import stage_file


@pytest.mark.parametrize("seed", range(3))
def test_interleaved_runs_leave_only_latest_files_of_each_image(seed):
    rng = random.Random(seed)
    path = Path("crops").resolve()
    stacks = [ExitStack() for _ in range(3)]
    directories = {}
    expected = {}
    for step in range(80):
        run_index = rng.randrange(3)
        image = rng.choice("ab")
        if run_index not in directories or rng.random() < 0.2:
            stacks[run_index].close()
            directories[run_index] = OutputDirectory(path, ".manifest", "crops", stacks[run_index])
        directory = directories[run_index]
        content = str(step).encode()
        expected[image] = {f"{image}-{index}": content for index in range(rng.randrange(4))}
        files = [stage_file(directory.staging_directory, name, content) for name in expected[image]]
        with directory.hold_lock():
            for file in files:
                assert directory.get_status(image, file) is DestinationStatus.FREE
            directory.commit_files(image, files)
        actual = {file.name: file.read_bytes() for file in path.glob("[!.]*")}
        assert actual == expected.get("a", {}) | expected.get("b", {})
    for stack in stacks:
        stack.close()


def test_run_removes_stale_crops_of_concurrent_run(write_images, run_detect, start_process):
    write_images("a.jpg", "b.jpg")
    process = start_process("run", "--files-from", "-", "--format", "jsonl", "--crop", "crops")
    process.stdin.write(b"b.jpg\n")
    process.stdin.flush()
    assert b"detections" in process.stdout.readline()
    run_detect("a.jpg", "--crop", "crops", "--merge", "none")
    assert Path("crops/a-2.jpg").exists()
    process.communicate(b"a.jpg\n")
    assert {path.name for path in Path("crops").glob("*.jpg")} == {"a-1.jpg", "b-1.jpg"}

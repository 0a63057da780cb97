"""Repeated options and closed standard streams, in every command."""

import os
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from detect_cli.cli import main

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs preexec_fn")


def iterate_single_valued_options(command, path=()):
    context = click.Context(command)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from iterate_single_valued_options(
                command.get_command(context, name), (*path, name)
            )
    for option in command.params:
        if isinstance(option, click.Option) and not option.multiple and not option.is_flag:
            yield path, option


def test_every_command_rejects_repeated_single_valued_option():
    options = list(iterate_single_valued_options(main))
    assert {path[0] for path, _ in options} >= {"run", "train", "evaluate", "explain"}
    for path, option in options:
        result = CliRunner().invoke(main, [*path, option.opts[0], "1", f"{option.opts[-1]}=2"])
        assert result.exit_code == 2
        assert f"{option.opts[-1]} must be given at most once, got it 2 times" in result.stderr


def test_contradictory_flags_are_rejected():
    result = CliRunner().invoke(main, ["train", "--mirror", "--no-mirror"])
    assert "--mirror/--no-mirror must be given at most once" in result.stderr


def test_repeated_switch_is_accepted(run_detect, sample_path):
    assert run_detect(sample_path, "-q", "-q").stdout.splitlines()[1] == "1"


@needs_posix
@pytest.mark.parametrize("descriptors", [[0], [1], [2], [0, 1, 2]])
def test_run_with_closed_streams_writes_complete_output_file(
    start_process, run_detect, sample_path, descriptors
):
    def close_descriptors():
        for descriptor in descriptors:
            os.close(descriptor)

    process = start_process("run", sample_path, "-o", "faces.txt", preexec_fn=close_descriptors)
    assert process.wait(timeout=120) == 0
    assert Path("faces.txt").read_text() == run_detect(sample_path).stdout


@needs_posix
@pytest.mark.parametrize(
    ("arguments", "descriptor", "expected"),
    [
        (["run", "a.jpg"], 1, b"standard output is closed"),
        (["models"], 1, b"standard output is closed"),
        (["--help"], 1, b"standard output is closed"),
        (["run", "--files-from", "-"], 0, b"standard input is closed"),
    ],
)
def test_use_of_closed_stream_is_reported(
    start_process, write_images, arguments, descriptor, expected
):
    write_images("a.jpg")
    process = start_process(*arguments, preexec_fn=lambda: os.close(descriptor))
    _, stderr = process.communicate(timeout=120)
    assert process.returncode == 2
    assert stderr.splitlines()[-1] == b"Error: " + expected

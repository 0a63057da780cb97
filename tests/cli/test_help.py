from dataclasses import fields
from importlib.metadata import version

import click
import pytest
from click.testing import CliRunner

from detect_cli.cli import main
from detect_cli.cli.detector_options import add_detector_options
from detect_cli.pipeline.options import DetectorOptions
from scripts.docs import commands


def test_commands_page_is_up_to_date():
    actual = commands.PAGE.read_text(encoding="utf-8")
    assert actual == commands.render_page(), "run python -m scripts.docs.commands"


def test_detector_options_match_dataclass_defaults():
    command = click.command()(add_detector_options(lambda **options: options))
    expected = {"model": "face"} | {field.name: field.default for field in fields(DetectorOptions)}
    del expected["channel_order"]  # the command reads no arrays
    assert command.main([], standalone_mode=False) == expected


def test_version_option_prints_package_version():
    assert version("detect-cli") in CliRunner().invoke(main, ["--version"]).stdout


@pytest.mark.parametrize(
    ("prefix", "expected"),
    [("ru", "run"), ("run --res", "--resume"), ("run --format co", "coco"), ("run -m fa", "face")],
)
def test_shell_completion_suggests_candidates(prefix, expected):
    environment = {
        "_DETECT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"detect {prefix}",
        "COMP_CWORD": str(len(prefix.split())),
    }
    completions = (
        CliRunner().invoke(main, [], prog_name="detect", env=environment).stdout.splitlines()
    )
    assert f"plain,{expected}" in completions

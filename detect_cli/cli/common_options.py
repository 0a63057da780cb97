"""Option types, parsers and decorators that several commands share."""

import logging
import re
from collections.abc import Callable
from dataclasses import Field
from pathlib import Path
from typing import Any

import click

from detect_cli.utils.validation import Limits, get_setting_type

type Decorator = Callable[[Any], Any]

EXISTING_PATH = click.Path(exists=True, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)


def compose_decorators(*decorators: Decorator) -> Decorator:
    """Return one decorator that is equivalent to `decorators` stacked from top to bottom."""

    def apply_decorators(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply_decorators


def get_click_type(setting: Field[Any]) -> Any:
    """Return the click parameter type of `setting`: its choices, or else its annotated type."""
    limits: Limits = setting.metadata["limits"]
    return click.Choice(limits.choices) if limits.choices else get_setting_type(setting)


def create_setting_option(
    flag: str, dataclasses: list[Any], help_text: str, **attributes: Any
) -> Decorator:
    """Return the click option for a dataclass field that `declare_setting` made.

    Args:
        flag: The option, such as `--min-size` or `--mirror/--no-mirror`. It names the field.
        dataclasses: Types to search. The first that has the field gives the type and default.
        help_text: Text for `--help`.
        **attributes: Keyword arguments of `click.option`, which override the derived ones.
    """
    name = flag.split("/")[0].removeprefix("--").replace("-", "_")
    field_maps = [dataclass.__dataclass_fields__ for dataclass in dataclasses]
    setting = next(fields[name] for fields in field_maps if name in fields)
    option_type = get_click_type(setting)
    metavar = {int: "N", float: "F"}.get(option_type)
    derived = {"type": option_type, "metavar": metavar, "default": setting.default}
    return click.option(flag, help=help_text, **(derived | attributes))


def create_integer_parser(pattern: str, example: str) -> Callable[[Any, Any, str | None], Any]:
    """Return an option callback that parses text as a tuple of integers.

    Args:
        pattern: Regular expression that the whole text must match.
        example: Valid text, for the error message.
    """

    def parse_integers(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
        if text is None:
            return None
        if not re.fullmatch(pattern, text.strip()):
            raise click.BadParameter(f"expected a value such as {example}, got {text!r}")
        return tuple(map(int, re.findall(r"\d+", text)))

    return parse_integers


def parse_size(ctx: click.Context, param: click.Parameter, text: str | None) -> Any:
    """Parse `WxH`, or the side of a square, as `(width, height)` in pixels."""
    parse_integers = create_integer_parser(r"\d{1,9}(\s*[xX,]\s*\d{1,9})?", "64 or 40x16")
    sides = parse_integers(ctx, param, text)
    return None if sides is None else (sides[0], sides[-1])


def _set_log_level(ctx: click.Context, param: click.Parameter, quiet: bool) -> bool:
    """Suppress informational log records if `quiet` is set."""
    if quiet:
        logging.getLogger("detect_cli").setLevel(logging.WARNING)
    return quiet


jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Number of threads.  [default: all usable cores]",
)
quiet_option = click.option(
    "-q", "--quiet", is_flag=True, callback=_set_log_level, help="Report only failures."
)

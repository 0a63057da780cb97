"""The options that configure a detector, shared by `run` and `explain`."""

from typing import Any

import click
lazy from click.shell_completion import CompletionItem

from detect_cli.cli.common_options import Decorator, compose_decorators, create_setting_option
from detect_cli.data import BUNDLED_DIRECTORY
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.utils.validation import parse_numbers

_MODEL_DEFAULT = "  [default: the model's]"


def _complete_model(
    ctx: click.Context, param: click.Parameter, prefix: str
) -> list[CompletionItem]:
    """Complete a bundled model's name, or else a file name."""
    names = sorted(path.stem for path in BUNDLED_DIRECTORY.glob("*.toml"))
    matches = [CompletionItem(name) for name in names if name.startswith(prefix)]
    return matches or [CompletionItem(prefix, type="file")]


def _parse_regions(
    ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]
) -> tuple[tuple[float, ...], ...]:
    """Parse each of `texts` as x, y, width and height."""
    regions = tuple(tuple(parse_numbers(text.split(","))) for text in texts)
    for text, region in zip(texts, regions, strict=True):
        if len(region) != 4 or min(region) < 0 or 0 in region[2:]:
            raise click.BadParameter(f"expected X,Y,W,H such as 0,300,1280,420, got {text!r}")
    return regions


def _create_option(flag: str, help_text: str, **attributes: Any) -> Decorator:
    """Return the option for the field of `DetectorOptions` that `flag` names."""
    return create_setting_option(
        flag, [DetectorOptions], help_text, show_default=True, **attributes
    )


def _create_model_option(name: str, help_suffix: str = "", **attributes: Any) -> Decorator:
    """Return the option `-m`, which sets the parameter `name`."""
    return click.option(
        "-m",
        "--model",
        name,
        show_default=True,
        metavar="NAME|FILE",
        shell_complete=_complete_model,
        help=f"A name from `detect models`, a model TOML file or a cascade file.{help_suffix}",
        **attributes,
    )


# Adds each field of `DetectorOptions`.
_add_setting_options = compose_decorators(
    _create_option(
        "--min-score",
        f"Discard boxes with a lower score; 0 keeps all.{_MODEL_DEFAULT}",
        metavar="S",
    ),
    _create_option(
        "--min-size",
        "Minimum box width. The default increases for images over 2 megapixels: it stays below 32 "
        f"for face, face-best and face-open, and is unbounded for other models.{_MODEL_DEFAULT}",
        metavar="PIXELS",
    ),
    _create_option("--max-size", "Maximum box width.  [default: no limit]", metavar="PIXELS"),
    _create_option("--scale-factor", f"Ratio between consecutive scales.{_MODEL_DEFAULT}"),
    _create_option(
        "--threshold-multiplier", "Multiplier of the stage thresholds; above 1 is stricter."
    ),
    _create_option("--merge", "Method that merges windows into boxes."),
    _create_option("--wobble", f"Number of additional passes on warped images.{_MODEL_DEFAULT}"),
    _create_option("--wobble-factor", "Magnitude of the warps."),
    _create_option("--wobble-mode", "Type of warp."),
    _create_option(
        "--rescan",
        "Area that warped passes scan: near the best unwarped windows, or the full image.",
    ),
    _create_option("--seed", "Random seed of the warps."),
    click.option(
        "--any-side-up",
        is_flag=True,
        help="Also scan each image rotated by 90, 180 and 270 degrees.",
    ),
    click.option(
        "--region",
        "regions",
        multiple=True,
        metavar="X,Y,W,H",
        callback=_parse_regions,
        help="Scan only this rectangle, in pixels, and keep boxes centered in it; repeatable.",
    ),
)

# Adds `model` and the settings: the arguments of a `Detector` with one model.
add_detector_options = compose_decorators(
    _create_model_option("model", default="face"), _add_setting_options
)

# Adds the tuples `models` and `classes`, and the settings.
add_multi_model_options = compose_decorators(
    _create_model_option(
        "models", " Repeat it to run several models.", multiple=True, default=["face"]
    ),
    click.option(
        "--class",
        "classes",
        multiple=True,
        metavar="NAME",
        help="Keep only this class; repeatable.  [default: all classes of the models]",
    ),
    _add_setting_options,
)

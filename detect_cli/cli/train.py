"""`detect train`"""

import logging
import os
import shlex
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click
lazy import cv2

from detect_cli.cli.common_options import (
    EXISTING_PATH,
    OUTPUT_FILE,
    create_integer_parser,
    create_setting_option,
    jobs_option,
    parse_size,
    quiet_option,
)
from detect_cli.cli.progress import log_heartbeat
from detect_cli.errors import DetectError
from detect_cli.train.recipe import FEATURES, ModelRecipe, Recipe
from detect_cli.utils.atomic import check_inputs_not_overwritten
from detect_cli.utils.parallel import call_interruptibly
lazy from detect_cli.train import checkpoint, model_files, model_trainer, report
lazy from detect_cli.train.cascade import trainer
lazy from detect_cli.train.data import loading

_logger = logging.getLogger("detect_cli")
_RECIPE_TYPES = {".toml": ModelRecipe, "a cascade": Recipe}


def _make_recipe_option(flag: str, help_text: str) -> Callable[[Any], Any]:
    """Return the option `flag`, with the type and default of the recipe field of that name."""
    name = flag.split("/")[0].removeprefix("--").replace("-", "_")
    defaults = {
        output_type: _format_default(getattr(recipe_type, name))
        for output_type, recipe_type in _RECIPE_TYPES.items()
        if hasattr(recipe_type, name)
    }
    distinct_defaults = set(defaults.values())
    if len(distinct_defaults) > 1:
        cases = [f"{value} for {output_type}" for output_type, value in defaults.items()]
        help_text += f"  [default: {', '.join(cases)}]"
    elif distinct_defaults != {None}:
        help_text += f"  [default: {distinct_defaults.pop()}]"
    return create_setting_option(flag, [ModelRecipe, Recipe], help_text, default=None)


def _format_default(value: object) -> object:
    """Return "yes" or "no" for a boolean, and any other value unchanged."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


@click.command()
@click.option(
    "--positives",
    required=True,
    type=EXISTING_PATH,
    metavar="DIR|FILE",
    help="Labeled images (YOLO, VOC, COCO, FDDB, CSV or info.dat), or a directory of crops.",
)
@click.option(
    "--labels", type=EXISTING_PATH, help="The labels, if --positives contains only images."
)
@click.option(
    "--class",
    "classes",
    multiple=True,
    metavar="NAME",
    help="Class to train on; may be repeated.  [default: all]",
)
@click.option(
    "--category", multiple=True, metavar="NAME", help="Like --class, but several become one class."
)
@click.option(
    "--split",
    metavar="NAME",
    help="Split of a YOLO or VOC data set.  [default: its training split]",
)
@click.option(
    "--negatives",
    multiple=True,
    type=EXISTING_PATH,
    help="A directory or list file of images without the object; may be repeated.",
)
@click.option(
    "-o",
    "--output",
    required=True,
    type=OUTPUT_FILE,
    help="NAME.toml for cascades and networks; NAME.xml or NAME.npz for a standalone cascade.",
)
@_make_recipe_option("--mirror/--no-mirror", "Augment with horizontal flips.")
@_make_recipe_option("--rotation", "Maximum augmentation angle in either direction, in degrees.")
@_make_recipe_option("--seed", "Seed of every random choice.")
@jobs_option
@quiet_option
@_make_recipe_option(
    "--effort", "Multiplier of the training length. This and the next six require .toml."
)
@_make_recipe_option(
    "--min-size", "Width of the smallest box to detect, in pixels.  [default: from labels]"
)
@_make_recipe_option("--detail", "Maximum size of an object in a cascade's window, in pixels.")
@_make_recipe_option(
    "--proposals", "Maximum mean number of windows per image that reach the first network."
)
@_make_recipe_option("--pretrained/--no-pretrained", "Start from the bundled pretrained weights.")
@_make_recipe_option("--rate", "Peak learning rate of the networks.")
@_make_recipe_option("--memory", "Limit of the image cache, in MiB.")
@click.option(
    "--features",
    type=click.Choice(FEATURES),
    help="Feature type. This and the remaining options require a standalone cascade.  "
    "[default: haar for .xml, channels for .npz]",
)
@click.option(
    "--window",
    metavar="WxH",
    callback=parse_size,
    help="Window size in pixels.  [default: from the samples]",
)
@_make_recipe_option("--context", "Context in the window, as a fraction of the object's size.")
@_make_recipe_option("--boosting", "AdaBoost variant.")
@_make_recipe_option("--depth", "Depth of the trees; 1 gives stumps.")
@_make_recipe_option("--shrinkage", "Multiplier of the leaf values.  [default: from --depth]")
@_make_recipe_option("--pool", "Number of random candidate features for each stage.")
@_make_recipe_option("--stages", "Maximum number of stages.")
@click.option(
    "--stage-sizes",
    metavar="N,N,...",
    callback=create_integer_parser(r"\d+(\s*,\s*\d+)*", "4,10,25"),
    help="Fixed number of weak classifiers in each stage.",
)
@_make_recipe_option("--least-pass", "Minimum fraction of negatives that each stage passes.")
@_make_recipe_option("--max-stage-size", "Maximum number of weak classifiers in a stage.")
@_make_recipe_option("--hit-rate", "Fraction of positives that each stage passes.")
@_make_recipe_option("--false-alarm", "Target false positive rate of each stage.")
@_make_recipe_option("--pruning", "Fraction of positives that a channel cascade trades for speed.")
@_make_recipe_option("--copies", "Augmented copies of each positive; 0 disables augmentation.")
@_make_recipe_option("--jitter", "Strength of the random affine warp of the copies.")
@_make_recipe_option("--wear", "Probability of blur, and of occlusion, in a copy.")
@_make_recipe_option("--max-positives", "Maximum number of positive samples, including copies.")
@_make_recipe_option("--stage-negatives", "Number of negative windows for training each stage.")
@_make_recipe_option("--passes", "Maximum number of mining passes over the negative images.")
def train(
    positives: Path,
    labels: Path | None,
    classes: tuple[str, ...],
    category: tuple[str, ...],
    split: str | None,
    negatives: tuple[Path, ...],
    output: Path,
    jobs: int | None,
    quiet: bool,
    **settings: Any,
) -> None:
    """Train a detector for your own objects.

    \b
    Examples:
      detect train --positives data.yaml -o animals.toml
      detect train --positives VOC2007/ --split trainval --class car -o car.toml
      detect train --positives cars/ --negatives streets/ -o my-cars.xml

    If it is interrupted, the same command resumes from the last checkpoint.
    """
    start_time = time.perf_counter()
    recipe = _build_recipe(output, settings)
    existing_parent = next(parent for parent in output.absolute().parents if parent.exists())
    if not os.access(existing_parent, os.W_OK):
        raise DetectError(f"{output}: its directory is not writable")
    _limit_threads(jobs)

    is_standalone = isinstance(recipe, Recipe)
    checkpoint_path = output.with_name(f"{output.name}.partial")
    if is_standalone:
        run_training = partial(trainer.train, checkpoint_path=checkpoint_path)
    else:
        model_trainer.require_framework()
        run_training = partial(model_trainer.train_model, checkpoint_directory=checkpoint_path)

    with model_files.lock_model(output) as writer:
        checkpoint.check_ownership(checkpoint_path, is_directory=not is_standalone)
        training_set = loading.load_training_set(positives, labels, category, split, classes)
        backgrounds = [sample for path in negatives for sample in loading.load_backgrounds(path)]
        image_paths = [sample.name for sample in (*training_set.samples, *backgrounds)]
        check_inputs_not_overwritten(
            [*model_files.list_output_paths(output), checkpoint_path],
            [*training_set.label_paths, *negatives, *image_paths],
        )
        with log_heartbeat():
            result = call_interruptibly(
                run_training, training_set, backgrounds, recipe=recipe, jobs=jobs
            )
        result.write_model(writer)
        if not is_standalone:
            report.save_error_grid(result.trial, model_files.get_error_grid_path(output))
        checkpoint.remove_files(checkpoint_path)

    written = [str(path) for path in model_files.list_output_paths(output) if path.exists()]
    seconds = time.perf_counter() - start_time
    metrics = report.format_metrics(result.trial)
    _logger.info("wrote %s (%.0f s)\n%s", ", ".join(written), seconds, metrics)
    remedy = report.CASCADE_REMEDY if is_standalone else report.MODEL_REMEDY
    if advice := report.get_advice(result.trial, remedy):
        _logger.warning(advice)
    else:
        _logger.info("try it: detect run -m %s IMAGES --draw marked/", shlex.quote(str(output)))


def _build_recipe(output: Path, settings: dict[str, Any]) -> Recipe | ModelRecipe:
    """Return the recipe that the suffix of `output` selects. None in `settings` is the default."""
    suffix = output.suffix.lower()
    if suffix not in (".toml", ".xml", ".npz"):
        raise DetectError(f"{output}: the name must end in .toml, .xml or .npz")
    recipe_type = ModelRecipe if suffix == ".toml" else Recipe
    provided = {name: value for name, value in settings.items() if value is not None}
    for name in provided:
        if not hasattr(recipe_type, name):
            required = "NAME.xml or NAME.npz" if suffix == ".toml" else "NAME.toml"
            raise click.UsageError(f"--{name.replace('_', '-')} requires -o {required}.")
    if suffix == ".xml" and provided.get("features") == "channels":
        raise DetectError(f"{output}: channels features need .npz")
    if suffix == ".npz":
        provided.setdefault("features", "channels")
    return recipe_type(**provided)


def _limit_threads(jobs: int | None) -> None:
    """Disable nested parallelism in BLAS and OpenCV, and limit JAX to `jobs` threads."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if jobs:
        os.environ["NPROC"] = str(jobs)  # XLA reads its thread count from this variable
    cv2.setNumThreads(1)

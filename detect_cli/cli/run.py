"""`detect run`: detect objects in a batch of images."""

import gc
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import fields
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, Self

import click
lazy import cv2

import detect_cli
from detect_cli.cli.common_options import jobs_option, parse_size, quiet_option
from detect_cli.cli.detector_options import add_multi_model_options
from detect_cli.cli.progress import ProgressReporter
from detect_cli.cli.run_input import RunInputs
from detect_cli.cli.run_output import FORMATS, OutputConfig
from detect_cli.imaging.discovery import CROPS, DRAWINGS, REDACTIONS
from detect_cli.pipeline.options import DetectorOptions
from detect_cli.utils.parallel import call_interruptibly, get_cpu_count, map_interruptibly
lazy from detect_cli.batch.cluster import map_on_cluster
lazy from detect_cli.batch.image_output import ImageOutputs
lazy from detect_cli.batch.output import BatchRun, check_output, run_with_state
lazy from detect_cli.batch.processor import ImageProcessor
lazy from detect_cli.batch.rendering import ImageRenderer
lazy from detect_cli.batch.worker_pool import WorkerPool
lazy from detect_cli.batch.worker_task import WorkerTask
lazy from detect_cli.detector import Detector
lazy from detect_cli.imaging.crop import LANDMARK_TEMPLATE, Cropper
lazy from detect_cli.pipeline.scale_policy import ScalePolicy
lazy from detect_cli.structures.results import ImageResult, ImageSource

_IMAGE_DIRECTORY = click.Path(file_okay=False, resolve_path=True, path_type=Path)
# Counting more images for the progress bar would delay the first results.
_MAX_COUNTED_IMAGES = 10_000
# Arguments besides the detector's options that the results and the output images depend on.
_RESULT_ARGUMENTS = ("largest", "margin", "crop_size", "align")

_logger = logging.getLogger("detect_cli")


class _Arguments(NamedTuple):
    """The parsed command line. The options of `run` document the fields."""

    paths: tuple[str, ...]
    files_from: BinaryIO | None
    null: bool
    root: str | None
    output: OutputConfig
    largest: bool
    draw: Path | None
    crop: Path | None
    blur: Path | None
    margin: float
    crop_size: tuple[int, int] | None
    align: bool
    models: tuple[str, ...]
    classes: tuple[str, ...]
    detector_options: dict[str, Any]
    jobs: int | None
    resume: bool
    update: bool
    scheduler: str | None
    quiet: bool

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        """Group click's `parameters`, and validate the output options."""
        output_names = ("output", "format_name", "ids_from", "category", "print0")
        output = OutputConfig.from_options(*map(parameters.pop, output_names))
        names = [field.name for field in fields(DetectorOptions) if field.name in parameters]
        options = {name: parameters.pop(name) for name in names}
        return cls(output=output, detector_options=options, **parameters)

    @property
    def image_directories(self) -> dict[str, Path]:
        """The directories of `--draw`, `--crop` and `--blur` that were given, by output type."""
        directories = {DRAWINGS: self.draw, CROPS: self.crop, REDACTIONS: self.blur}
        return {output_type: path for output_type, path in directories.items() if path}

    @property
    def thread_count(self) -> int:
        """`--jobs`, or else the number of usable cores."""
        return self.jobs or get_cpu_count()

    @property
    def has_progress_bar(self) -> bool:
        """Whether standard error is a terminal on which no results are printed."""
        prints_to_terminal = not self.output.disk_path and sys.stdout.isatty()
        return not self.quiet and sys.stderr.isatty() and not prints_to_terminal


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(readable=False), metavar="[PATH]...")
@click.option(
    "--files-from",
    type=click.File("rb"),
    help="Read image names from this file, one per line; - is standard input.",
)
@click.option(
    "-0", "--null", is_flag=True, help="Names in --files-from end in NUL, as from find -print0."
)
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False),
    help="Directory that names in --files-from and in the results are relative to.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False, allow_dash=True, path_type=Path),
    help="Result file; for yolo and voc, a directory.  [default: standard output]",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    help="Result format.  [default: fddb, unless -o ends in .jsonl, .csv or .json (coco)]",
)
@click.option(
    "--ids-from",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="LABELS",
    help="Write COCO results with the image and category ids of this COCO file.",
)
@click.option(
    "--category",
    metavar="NAME",
    help="Category of --ids-from to assign to all boxes.  [default: by class name]",
)
@click.option(
    "--print0", is_flag=True, help="End each name of --format names in NUL, for xargs -0."
)
@click.option(
    "--largest", is_flag=True, help="Keep only the largest box of each class in each image."
)
@click.option(
    "--draw", type=_IMAGE_DIRECTORY, help="Save each image with its boxes drawn to this directory."
)
@click.option(
    "--crop",
    type=_IMAGE_DIRECTORY,
    help="Save a crop of each box to this directory; with several classes, to a subdirectory "
    "for each.",
)
@click.option(
    "--blur",
    type=_IMAGE_DIRECTORY,
    help="Save each image to this directory without metadata, and with its objects irreversibly "
    "hidden, also low-scoring, small and rotated ones. It misses some: see the manual.",
)
@click.option(
    "--margin",
    type=click.FloatRange(0, 10),
    default=0,
    metavar="F",
    help="Expand each crop on every side by this fraction of its box, such as 0.2.",
)
@click.option(
    "--crop-size",
    callback=parse_size,
    metavar="N|WxH",
    help="Size of all crops, in pixels. It keeps the aspect ratio, and shifts into the image.",
)
@click.option(
    "--align",
    is_flag=True,
    help="Rotate and scale each face crop by its landmarks; boxes without landmarks are not "
    "aligned. --crop-size defaults to 112.",
)
@add_multi_model_options
@jobs_option
@click.option("--resume", is_flag=True, help="Resume the interrupted run that has the same -o.")
@click.option(
    "--update",
    is_flag=True,
    help="Process only the images that changed since the last --update with the same -o, and "
    "remove the outputs of deleted ones.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster of this scheduler.")
@quiet_option
@click.pass_context
def run(ctx: click.Context, /, **parameters: Any) -> None:
    """Detect objects in images and in directories of images.

    \b
    Examples:
      detect run photos/ -o faces.txt
      detect run street/ -m car --draw marked/
      detect run street/ -m face -m car --format counts
      detect run portraits/ --largest --crop faces/ --crop-size 112 --align
      detect run archive/ -o faces.jsonl --crop faces/ --update
      detect run street/ --blur public/
      detect run photos/ --format yolo -o labels/
      find . -name '*.jpg' | detect run --files-from - --format jsonl

    Exit status: 0 if every image was read; 1 if some failed and the others' results were written;
    2 for a usage error, no input images, or results that cannot be written.
    """
    progress = ProgressReporter()
    arguments = _Arguments.from_parameters(parameters)
    _check_usage(arguments)
    call_interruptibly(_load_libraries)
    cropper = Cropper(arguments.crop_size, arguments.margin, arguments.align)
    inputs = _open_inputs(arguments)
    detector = _create_detector(arguments, inputs)
    _check_outputs(arguments, inputs, detector, cropper)
    with ExitStack() as stack:
        batch = _open_batch(arguments, inputs, detector, cropper, progress, stack)
        _write_results(arguments, inputs, detector, batch, progress)
    _log_summary(inputs, detector, progress)
    ctx.exit(1 if progress.failed_count else 0)


def _check_usage(arguments: _Arguments) -> None:
    """Raise `click.UsageError` if an option lacks another that it requires."""
    if not arguments.paths and not arguments.files_from:
        raise click.UsageError("Missing input: pass images, directories or --files-from.")
    if arguments.null and not arguments.files_from:
        raise click.UsageError("-0 requires --files-from.")
    for name in ("margin", "crop_size", "align"):
        if getattr(arguments, name) and not arguments.crop:
            raise click.UsageError(f"--{name.replace('_', '-')} requires --crop.")
    for name in ("resume", "update"):
        if getattr(arguments, name) and not arguments.output.disk_path:
            raise click.UsageError(f"--{name} requires -o FILE.")


def _load_libraries() -> None:
    """Import the heavy libraries, limited to one thread each, since the batch uses all cores."""
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ[name] = "1"  # BLAS starts its threads when it is loaded
    # Imports create little garbage, and collecting it, now and at exit, slows a short run.
    gc.disable()
    cv2.setNumThreads(1)
    import_module("detect_cli.batch.processor")
    gc.freeze()
    gc.enable()


def _open_inputs(arguments: _Arguments) -> RunInputs:
    """List enough images to size the progress bar, or else to divide the threads."""
    max_prefetch = _MAX_COUNTED_IMAGES if arguments.has_progress_bar else arguments.thread_count
    return RunInputs(
        arguments.paths,
        arguments.files_from,
        arguments.null,
        arguments.root,
        list(arguments.image_directories.values()),
        max_prefetch,
    )


def _count_concurrent_images(arguments: _Arguments, inputs: RunInputs) -> int:
    """Return the number of images that local threads process at the same time."""
    return min(arguments.thread_count, inputs.image_count or arguments.thread_count)


def _create_detector(arguments: _Arguments, inputs: RunInputs) -> Detector:
    """Load the models. If there are fewer images than threads, each image gets several threads."""
    threads_per_image = arguments.thread_count // _count_concurrent_images(arguments, inputs)
    return call_interruptibly(
        Detector,
        arguments.models,
        classes=arguments.classes,
        threads=threads_per_image,
        **arguments.detector_options,
    )


def _check_outputs(
    arguments: _Arguments, inputs: RunInputs, detector: Detector, cropper: Cropper
) -> None:
    """Raise if `detector` cannot produce the outputs, or if `-o` would overwrite an input."""
    output = arguments.output
    output.check_classes(detector.classes)
    landmark_counts = [model.landmark_count for model in detector.models]
    if len(LANDMARK_TEMPLATE) not in landmark_counts:
        cropper.require_landmarks(max(landmark_counts))
    if output.disk_path:
        model_files = [path for model in detector.models for path in model.files]
        label_files = [output.ids_from] if output.ids_from else []
        check_output(output.disk_path, [*inputs.list_files(), *model_files, *label_files])


def _open_batch(
    arguments: _Arguments,
    inputs: RunInputs,
    detector: Detector,
    cropper: Cropper,
    progress: ProgressReporter,
    stack: ExitStack,
) -> BatchRun:
    """Return the run, whose image directories and progress bar are open until `stack` closes."""
    image_outputs = ImageOutputs(arguments.image_directories, inputs.paths, stack)
    renderer = ImageRenderer(image_outputs.staging_directories, cropper)
    processor = ImageProcessor(renderer, keep_largest=arguments.largest)

    def create_task() -> WorkerTask:
        return WorkerTask.from_detector(arguments.models, detector, processor)

    def process_images(sources: Iterable[ImageSource]) -> Iterator[ImageResult]:
        thread_count = _count_concurrent_images(arguments, inputs)
        process_image = partial(processor.process_image, detector)
        if arguments.scheduler:
            results = map_on_cluster(arguments.scheduler, create_task(), sources)
        elif thread_count > 1:
            pool = stack.enter_context(closing(WorkerPool(process_image, create_task)))
            results = map_interruptibly(pool.process_image, sources, thread_count)
        else:
            results = map_interruptibly(process_image, sources, thread_count)
        return map(image_outputs.commit_images, results)

    if arguments.has_progress_bar and inputs.image_count != 1:
        stack.enter_context(progress.show_bar(inputs.image_count))
    return BatchRun(
        inputs.sources, inputs.paths, process_images, image_outputs.directories, progress
    )


def _write_results(
    arguments: _Arguments,
    inputs: RunInputs,
    detector: Detector,
    batch: BatchRun,
    progress: ProgressReporter,
) -> None:
    """Run `batch`, and write its results to disk through its state, or directly to a stream."""
    output = arguments.output
    if output.disk_path:
        save_results = output.create_saver(detector.classes, progress.record_late_failure)
        settings = _get_settings(arguments, inputs, detector)
        run_with_state(
            batch, output.disk_path, save_results, settings, arguments.resume, arguments.update
        )
        return
    write_results = output.create_writer(detector.classes)
    with click.open_file(output.path or "-", "ab") as stream:
        write_results(map(progress.record_result, batch.process_images(batch.sources)), stream)


def _get_settings(arguments: _Arguments, inputs: RunInputs, detector: Detector) -> dict[str, Any]:
    """Return what a run must share with an earlier one to reuse its results, by option name."""
    settings = {name: getattr(arguments, name) for name in _RESULT_ARGUMENTS}
    settings |= arguments.detector_options
    settings["model"] = ", ".join(model.fingerprint for model in detector.models)
    settings["class"] = detector.classes
    if arguments.update:  # directories may be renamed between updates
        settings["outputs"] = list(arguments.image_directories)
        settings["version"] = detect_cli.__version__
    else:
        settings |= {name: getattr(arguments, name) for name in ("null", "draw", "crop", "blur")}
        settings["paths"] = [os.path.realpath(path) for path in arguments.paths]
        settings["files_from"] = inputs.list_name
        settings["root"] = os.path.realpath(arguments.root) if arguments.root else None
        settings["format"] = arguments.output.format_name
    return {name.replace("_", "-"): value for name, value in settings.items()}


def _log_summary(inputs: RunInputs, detector: Detector, progress: ProgressReporter) -> None:
    """Log the closing line."""
    policies = [ScalePolicy(model, detector.options) for model in detector.models]
    widths = [policy.get_raised_min_width(*progress.largest_image_size) for policy in policies]
    raised_min_size = max(filter(None, widths), default=None)
    summary = progress.format_summary(detector.classes, inputs.skipped_count, raised_min_size)
    _logger.info(summary)

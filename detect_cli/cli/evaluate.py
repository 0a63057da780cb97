"""`detect evaluate`: score result files."""

import json
import math
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from detect_cli.cli.common_options import EXISTING_PATH, OUTPUT_FILE, compose_decorators
lazy from detect_cli.detector import Detector
lazy from detect_cli.evaluate import Benchmark, Curve, Fddb, Labelled, MitCmu, Uiuc, read_labels
lazy from detect_cli.evaluate.benchmark import iter_result_files
lazy from detect_cli.evaluate.class_report import ClassReport
lazy from detect_cli.evaluate.fddb import FOLDS
lazy from detect_cli.evaluate.report import Report
lazy from detect_cli.evaluate.roc_files import ROC_FILE_NAMES, read_roc, write_roc_files
lazy from detect_cli.formats.class_filter import ClassFilter
lazy from detect_cli.utils.atomic import check_inputs_not_overwritten

_data_option = click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Benchmark directory, in its original layout.",
)
_curve_option = click.option(
    "--curve",
    "curves",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Published curve to compare, with a rate and a false-positive count per line. Repeatable.",
)
# The parameters that `_report_runs` takes for every benchmark.
_report_options = compose_decorators(
    click.argument(
        "result_paths", metavar="RESULTS...", nargs=-1, required=True, type=EXISTING_PATH
    ),
    click.option(
        "--compare",
        multiple=True,
        type=EXISTING_PATH,
        help="Another run to compare: a file, or a directory of fold files. Repeatable.",
    ),
    click.option("--plot", type=OUTPUT_FILE, help="Draw the curves in this PNG, SVG or PDF file."),
    click.option("--json", "as_json", is_flag=True, help="Print a JSON line for each run."),
)


def _parse_folds(ctx: click.Context, param: click.Parameter, text: str) -> list[int]:
    """Parse comma-separated fold numbers and inclusive ranges."""
    folds: list[int] = []
    for part in text.split(","):
        match = re.fullmatch(r"(\d\d?)(?:-(\d\d?))?", part.strip())
        fold_range = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not fold_range:
            raise click.BadParameter(f"expected a value such as 3, 6-10 or 1,3,5, got {text!r}")
        folds += fold_range
    return folds


@click.group()
def evaluate() -> None:
    """Score results on a benchmark or your own labels.

    RESULTS are the result files of one run, in FDDB, jsonl, CSV, COCO or UIUC format. For complete
    curves, create them with `detect run --min-score 0`.

    \b
    Examples:
      detect evaluate fddb fold-*-out.txt --data fddb/ --plot roc.png
      detect evaluate boxes faces.txt --truth labels.json
      detect evaluate boxes test.jsonl --truth data.yaml --split test -m animals.toml
    """


@evaluate.command()
@_data_option
@click.option(
    "--folds",
    default="1-10",
    show_default=True,
    callback=_parse_folds,
    help="Folds, such as 6-10 or 1,3,5.",
)
@_report_options
@_curve_option
@click.option(
    "--roc-files",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write DiscROC.txt and ContROC.txt in this directory.",
)
def fddb(data: Path, folds: list[int], roc_files: Path | None, **options: Any) -> None:
    """Compute FDDB's discrete and continuous scores."""
    if options["curves"] and set(folds) < set(FOLDS):
        raise click.UsageError(
            "--curve requires all ten folds, because published curves cover all ten. "
            "Remove --folds, or pass the other run's result files with --compare."
        )
    outputs = [roc_files / name for name in ROC_FILE_NAMES] if roc_files else []
    curve = _report_runs(Fddb(data, folds), outputs=outputs, **options)
    if roc_files:
        write_roc_files(curve, roc_files)


@evaluate.command("mit-cmu")
@_data_option
@click.option(
    "--tolerance",
    type=click.Choice(["loose", "strict"]),
    default="loose",
    show_default=True,
    help="How closely a box must fit the landmarks.",
)
@_report_options
@_curve_option
def mit_cmu(data: Path, tolerance: str, **options: Any) -> None:
    """Evaluate on the MIT+CMU frontal face set."""
    _report_runs(MitCmu(data, tolerance), **options)


def _evaluate_uiuc(test_set: int, data: Path, **options: Any) -> None:
    """Evaluate on UIUC test set 1 or 2."""
    _report_runs(Uiuc(data, test_set), **options)


for _test_set, _description in ((1, "single-scale"), (2, "multiscale")):
    _command = evaluate.command(
        f"uiuc-{_test_set}", help=f"Evaluate on UIUC's {_description} car test set."
    )
    compose_decorators(_command, _data_option, _report_options)(partial(_evaluate_uiuc, _test_set))


@evaluate.command()
@click.option(
    "--truth",
    required=True,
    type=EXISTING_PATH,
    help="Labels: COCO JSON, a YOLO data.yaml, a YOLO or VOC directory, CSV, FDDB or info.dat.",
)
@click.option(
    "--class",
    "classes",
    multiple=True,
    metavar="NAME",
    help="Evaluate only this class. Repeatable.  [default: all classes]",
)
@click.option(
    "--category",
    "categories",
    multiple=True,
    metavar="NAME",
    help="Evaluate these categories as one class. Repeatable.",
)
@click.option(
    "--split", metavar="NAME", help="Split of a data.yaml or VOC root.  [default: validation]"
)
@click.option(
    "--overlap",
    default=0.5,
    show_default=True,
    help="Minimum intersection over union (IoU) of a true positive.",
)
@click.option(
    "-m",
    "--model",
    "models",
    multiple=True,
    metavar="NAME|FILE",
    help="Model that made RESULTS: report precision and recall at its threshold. Repeatable.",
)
@click.option(
    "--min-score",
    type=float,
    metavar="S",
    help="Report precision and recall at this threshold.  [default: the model's]",
)
@_report_options
def boxes(
    truth: Path,
    classes: tuple[str, ...],
    categories: tuple[str, ...],
    split: str | None,
    overlap: float,
    models: tuple[str, ...],
    min_score: float | None,
    **options: Any,
) -> None:
    """Evaluate on your labels and find the best --min-score."""
    if min_score is not None and not math.isfinite(min_score):
        raise click.UsageError(f"--min-score must be a finite number, got {min_score}")
    labels = read_labels(truth, categories, split, classes=classes)
    if min_score is not None:
        min_scores = dict.fromkeys(labels.classes, min_score)
    else:
        min_scores = _read_min_scores(models, labels.class_filter)
    create_report = partial(ClassReport, min_scores=min_scores)
    _report_runs(Labelled(labels, overlap), create_report=create_report, **options)


def _read_min_scores(models: Sequence[str], class_filter: ClassFilter) -> dict[str, float]:
    """Return the default threshold of the model that detects each evaluated class."""
    min_scores: dict[str, float] = {}
    for model in models:
        detector = Detector(model)
        min_score = detector.min_score
        assert not isinstance(min_score, tuple)
        if len(models) == 1:  # its class may have another name than in the labels
            return dict.fromkeys(class_filter.classes, min_score)
        for class_id in map(class_filter.find_class_id, detector.classes):
            if class_id is None:
                continue
            name = class_filter.classes[class_id]
            if min_scores.setdefault(name, min_score) != min_score:
                raise click.UsageError(
                    f"Two models have different thresholds for the class {name}. Pass --min-score."
                )
    if models and not min_scores:
        raise click.UsageError(f"No --model has one of: {', '.join(class_filter.classes)}.")
    return min_scores


def _report_runs(
    benchmark: Benchmark,
    result_paths: Sequence[Path],
    compare: Sequence[Path],
    plot: Path | None,
    as_json: bool,
    curves: Sequence[Path] = (),
    outputs: Sequence[Path] = (),
    create_report: Callable[..., Report] | None = None,
) -> Curve:
    """Print and plot all runs, and return the first curve. The caller then writes `outputs`."""
    result_files = iter_result_files([*result_paths, *compare])
    inputs = [*result_files, *curves, *benchmark.files, *benchmark.images.values()]
    check_inputs_not_overwritten([plot, *outputs] if plot else outputs, inputs)

    main_label = str(result_paths[0]) if len(result_paths) == 1 else "this run"
    run_paths = {main_label: result_paths} | {str(path): [path] for path in compare}
    runs = {label: _score_run(benchmark, label, paths) for label, paths in run_paths.items()}
    published = [read_roc(path) for path in curves]
    report = (create_report or Report)(benchmark, runs, published)
    if plot:
        report.save_plot(plot)
    if as_json:
        for summary in report.compute_summaries().values():
            click.echo(json.dumps(summary))
    else:
        click.echo(report.format_summary())
    return runs[main_label]


def _score_run(benchmark: Benchmark, label: str, paths: Sequence[Path]) -> Curve:
    """Score the result files of one run, and warn about images that they omit."""
    detections = benchmark.read_detections(paths)
    missing = [name for name in benchmark.images if name not in detections]
    if missing:
        click.echo(
            f"{label}: {len(missing)} of {len(benchmark.images)} images are missing and count as "
            f"having no detection; the first is {missing[0]}",
            err=True,
        )
    return benchmark.score(detections)

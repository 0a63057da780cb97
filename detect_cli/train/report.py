"""Report a model's validation results: metrics, advice and a figure of the worst errors."""

from pathlib import Path

from detect_cli.structures.box_ops import compute_intersection
from detect_cli.train.model_files import ERROR_GRID_PURPOSE
from detect_cli.train.validation import DetectionError, ValidationResult
from detect_cli.utils.escaping import escape_unprintable
lazy from detect_cli.visualization import error_grid, plots

MIN_ACCEPTABLE_RATE = 0.5  # of precision and of recall
MIN_RELIABLE_OBJECT_COUNT = 30
MAX_CAPTION_NAME_LENGTH = 24
MODEL_REMEDY = (
    "Check the figure of errors for unlabeled objects. Then add images like those with errors, or "
    "train longer with --effort 4."
)
CASCADE_REMEDY = (
    "A standalone cascade needs a rigid object, one viewpoint and several hundred samples. Train "
    "a model with a network instead: -o NAME.toml."
)


def format_metrics(result: ValidationResult) -> str:
    """Return the size of the validation set, the AP by class, and the overall metrics."""
    header = f"validation: {result.object_count} objects in {len(result.samples)} images"
    if result.object_count < MIN_RELIABLE_OBJECT_COUNT:
        header += "; too few for precise metrics"
    summary = (
        f"AP {result.average_precision:.2f}; at the suggested --min-score "
        f"{result.model.min_score:g}, precision {result.precision:.2f} and recall "
        f"{result.recall:.2f} (true positives: {result.true_positive_count}, "
        f"false positives: {result.false_positive_count})"
    )
    return "\n".join([header, *_format_class_rows(result), summary])


def _format_class_rows(result: ValidationResult) -> list[str]:
    """Return a line with the AP of each class, if the model has several."""
    if not result.model.classes:
        return []
    class_aps = result.compute_class_aps()
    names = [escape_unprintable(name) for name in result.model.classes]
    width = max(map(len, names))
    rows = []
    for name, label, count in zip(
        result.model.classes, names, result.class_object_counts, strict=True
    ):
        metrics = f"AP {class_aps[name]:.2f}" if count else "no AP"
        rows.append(f"  {label:{width}}  {metrics:7}  objects: {count}")
    return rows


def get_advice(result: ValidationResult, remedy: str) -> str | None:
    """Return a warning that ends with `remedy` if the precision or recall is poor, else None."""
    problems = []
    if result.recall < MIN_ACCEPTABLE_RATE:
        problems.append("misses most objects")
    if result.precision < MIN_ACCEPTABLE_RATE and result.false_positive_count:
        problems.append("gives more false positives than true positives")
    return f"This model is poor: it {' and '.join(problems)}. {remedy}" if problems else None


def save_error_grid(result: ValidationResult, path: Path) -> None:
    """Save a figure of the worst false negatives and false positives of `result` to `path`."""
    max_count = error_grid.COLUMN_COUNT * error_grid.ROW_COUNT
    errors_by_type = {
        "False negatives": result.list_false_negatives(),
        "False positives": result.list_false_positives(),
    }
    groups = {}
    for error_type, errors in errors_by_type.items():
        title = f"{error_type}: {len(errors)}"
        if len(errors) > max_count:
            title += f", the worst {max_count}"
        groups[title] = [_crop_error(result, error) for error in errors[:max_count]]
    plots.save_figure(error_grid.draw_error_grid(groups), path, dpi=90, purpose=ERROR_GRID_PURPOSE)


def _crop_error(result: ValidationResult, error: DetectionError) -> error_grid.ErrorExample:
    """Return the image region around `error`, with the labels and detections that overlap it."""
    sample = result.samples[error.image_index]
    is_detection = result.is_above_threshold & (result.image_indices == error.image_index)
    gt_boxes, detections = (
        xywh[compute_intersection(xywh, error.xywh) > 0]
        for xywh in (sample.gt_boxes, result.boxes.xywh[is_detection])
    )
    name = escape_unprintable(Path(sample.name).name)[-MAX_CAPTION_NAME_LENGTH:]
    image = sample.load_image(color=True)
    caption = f"{name}: {error.score:.2f}"
    if result.model.classes:
        caption += f"\n{escape_unprintable(result.model.classes[error.class_id])}"
    return error_grid.crop_example(image, error.xywh, gt_boxes, detections, caption)

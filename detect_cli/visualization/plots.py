"""ROC and precision-recall plots."""

import io
import math
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from numpy.typing import ArrayLike

from detect_cli.errors import DetectError
from detect_cli.utils.ownership import (
    add_signature,
    check_replaceable,
    has_valid_signature,
    write_outputs,
)
from detect_cli.visualization.fonts import select_font
from detect_cli.visualization.unsigned_figures import is_unsigned_figure

Lines = Sequence[tuple[str, ArrayLike, ArrayLike]]  # label, x, y

# The Okabe-Ito palette, which is distinguishable with color vision deficiency.
COLORS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#333333")
_LINE_STYLES = ("-", "--", ":", "-.")
_MAX_LEGEND_ROWS = 20
# The formats that can contain a signature.
_RASTER_FORMATS = ("png", "jpg", "jpeg", "tif", "tiff", "webp")
_VECTOR_FORMATS = ("svg", "pdf", "eps", "ps")


def create_panels(count: int, width: float = 5.2, height: float = 4.0) -> tuple[Figure, list[Axes]]:
    """Return a figure and its row of `count` axes, each `width` by `height` inches."""
    figure = Figure(figsize=(count * width, height), layout="constrained")
    return figure, list(figure.subplots(1, count, squeeze=False)[0])


def draw_lines(
    axes: Axes,
    lines: Lines,
    title: str,
    x_label: str,
    y_label: str,
    legend_options: Mapping[str, Any] | None = None,
    **style: Any,
) -> None:
    """Draw `lines`, the first on top.

    `legend_options` are passed to `Axes.legend`, and `style` to `Axes.plot`.
    """
    handles = []
    for index, (_, xs, ys) in enumerate(lines):
        style_index, color_index = divmod(index, len(COLORS))
        defaults: dict[str, Any] = {
            "color": COLORS[color_index],
            "linestyle": _LINE_STYLES[style_index % len(_LINE_STYLES)],
        }
        defaults |= {"marker": "o" if np.size(xs) == 1 else ""}
        handles += axes.plot(xs, ys, zorder=3 - index / len(lines), **(defaults | style))
    labels = [label for label, _, _ in lines]
    legend = axes.legend(handles, labels, fontsize="small", **(legend_options or {}))
    axes.set(title=title, xlabel=x_label, ylabel=y_label)
    for text in (*legend.get_texts(), axes.title):
        _display_literally(text)
    axes.grid(color="0.9")
    axes.spines[["top", "right"]].set_visible(False)


def _display_literally(text: Text) -> None:
    """Make `text` show a file or class name as it is: any script, and `$` without a formula."""
    content, font_path = select_font(text.get_text())
    text.set(text=content, parse_math=False)
    if font_path:
        text.get_fontproperties().set_file(font_path)


def draw_roc(axes: Axes, lines: Lines, title: str, max_false_positives: float) -> None:
    """Draw true-positive rates against false-positive counts up to `max_false_positives`."""
    axes.set(xlim=(0, max_false_positives), ylim=(0, 1))
    draw_lines(axes, lines, title, "False positives", "True-positive rate", drawstyle="steps-post")


def draw_precision_recall(axes: Axes, lines: Lines, title: str, **options: Any) -> None:
    """Draw `lines` of label, recall and precision. `options` are those of `draw_lines`."""
    axes.set(xlim=(0, 1.02), ylim=(0, 1.02))
    draw_lines(axes, lines, title, "Recall", "Precision", **options)


def draw_class_panels(lines_by_title: Mapping[str, Lines]) -> Figure:
    """Return a precision-recall panel for each title, with the legend of its classes beside it."""
    line_count = max(1, *map(len, lines_by_title.values()))
    column_count = math.ceil(line_count / _MAX_LEGEND_ROWS)
    figure, panels = create_panels(len(lines_by_title), width=5 + 1.7 * column_count, height=4.4)
    legend_options = {"loc": "upper left", "bbox_to_anchor": (1, 1), "ncols": column_count}
    for axes, (title, lines) in zip(panels, lines_by_title.items(), strict=True):
        draw_precision_recall(axes, lines, title, legend_options=legend_options)
    return figure


def check_format(path: Path) -> None:
    """Raise `DetectError` unless the extension of `path` is a supported figure format."""
    if path.suffix[1:].lower() not in _RASTER_FORMATS + _VECTOR_FORMATS:
        raise DetectError(
            f"{path}: the extension must be .png, .jpg, .svg or .pdf, got {path.suffix!r}"
        )


def check_ownership(path: Path, purpose: str) -> None:
    """Raise `NotOwnedError` if `save_figure` would not replace `path`."""
    check_replaceable(path, purpose, partial(_is_owned, purpose=purpose))


def save_figure(figure: Figure, path: Path, dpi: int = 125, purpose: str = "a plot") -> None:
    """Write a signed figure. It replaces only an unmodified figure with the same `purpose`."""
    check_format(path)
    format_name = path.suffix[1:].lower()
    metadata = {"Creator": "detect"} if format_name in _VECTOR_FORMATS else None
    encoded = io.BytesIO()
    figure.savefig(encoded, dpi=dpi, format=format_name, metadata=metadata)
    content = add_signature(encoded.getvalue(), purpose)
    write_outputs({path: content}, purpose, partial(_is_owned, purpose=purpose))


def _is_owned(path: Path, purpose: str) -> bool:
    """Return whether `path` is an unmodified figure that was written for `purpose`."""
    return has_valid_signature(path.read_bytes(), purpose) or is_unsigned_figure(path, purpose)

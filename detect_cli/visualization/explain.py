"""The figure of `detect explain`: one image's windows, boxes and stage masses."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure, SubFigure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator
from PIL import Image, ImageOps

from detect_cli.imaging.loading import composite_on_white, load_color_image
from detect_cli.postprocess.density_mean_shift import compute_density_map
from detect_cli.structures.boxes import Boxes, Windows
from detect_cli.utils.escaping import escape_unprintable

if TYPE_CHECKING:
    from detect_cli.detector import Detector

# Lengths of the longer side.
_THUMBNAIL_SIZE = 1000
_DENSITY_GRID_SIZE = 400
# More would obscure the image.
_MAX_DISCARDED_BOXES = 5
_MAX_SCORE_LABELS = 30

_KEPT_COLOR = "#2EE66B"
_DISCARDED_COLOR = "#FFD24D"
_OBJECT_COLOR = "#0072B2"
_BACKGROUND_COLOR = "#E8B48C"
_FIGURE_WIDTH = 13  # inches


def draw_explanation(detector: Detector, path: str | Path) -> Figure:
    """Run `detector` on the image at `path` and draw the intermediate results.

    The top row shows the windows, their density and the merged boxes. The bottom row shows the
    window with the highest belief and the masses of each of its stages.
    """
    image = composite_on_white(load_color_image(path))
    size = image.size
    windows = detector.windows(path)
    candidates = detector.candidates(windows, size)
    kept = candidates[candidates.scores >= detector.min_score]

    aspect_ratio = float(np.clip(image.height / image.width, 0.4, 1.5))
    top_height = _FIGURE_WIDTH / 3 * aspect_ratio + 1
    layout = ConstrainedLayoutEngine(w_pad=0.1, h_pad=0.08)
    figure = Figure(figsize=(_FIGURE_WIDTH, top_height + 3.5), layout=layout)
    title = escape_unprintable(f"{Path(path).name}, model {detector.model.name}")
    figure.suptitle(title, fontsize="x-large", fontweight="bold", parse_math=False)
    grid = figure.add_gridspec(2, height_ratios=[top_height, 3], hspace=0.06)
    panels = figure.add_subfigure(grid[0]).subplots(1, 3)
    bottom_row = figure.add_subfigure(grid[1])

    if len(windows):
        _draw_best_window(bottom_row, detector, image, windows[[windows.beliefs.argmax()]])
    else:
        bottom_row.text(0.5, 0.5, "No window passed every stage.", ha="center", fontsize="large")

    image.thumbnail((_THUMBNAIL_SIZE, _THUMBNAIL_SIZE))
    dimmed = np.asarray(ImageOps.autocontrast(image.convert("L")).convert("RGB")) // 2
    for axes, pixels in zip(panels, (dimmed, dimmed, np.asarray(image)), strict=True):
        axes.imshow(pixels, extent=(0, size[0], size[1], 0))
        axes.set(autoscale_on=False)
        axes.set_axis_off()
    _draw_windows(panels[0], windows)
    _draw_density(panels[1], windows, size)
    _draw_boxes(panels[2], kept, candidates[len(kept) :])
    counts = f"{len(kept):,} of {len(candidates):,} kept"
    panels[2].set_title(f"3. Boxes ({detector.options.merge}): {counts}")
    return figure


def _draw_windows(axes: Axes, windows: Windows) -> None:
    """Draw the outlines of `windows`, colored by belief."""
    axes.set_title(f"1. Accepted windows: {len(windows):,}")
    if len(windows):
        windows = windows[np.argsort(windows.beliefs)]  # draw the highest beliefs last
        outlines = _create_outlines(
            windows.xywh, array=windows.beliefs, cmap="plasma", linewidths=0.6
        )
        outlines.set_clim(vmin=0)
        _add_colorbar(axes, axes.add_collection(outlines), "belief")


def _draw_density(axes: Axes, windows: Windows, size: tuple[int, int]) -> None:
    """Draw the density of `windows` as a heatmap over an image of `(width, height)` pixels."""
    axes.set_title("2. Window density")
    cell_size = max(size) / _DENSITY_GRID_SIZE
    # Weighting by area makes each Gaussian's peak proportional to its margin at any size.
    density = compute_density_map(
        windows.xywh, windows.margins * windows.sizes.prod(axis=1), size, cell_size
    )
    if density.any():
        normalized = density / density.max()
        rows, columns = density.shape
        extent = 0, columns * cell_size, rows * cell_size, 0
        heatmap = axes.imshow(
            normalized, "inferno", vmin=0, alpha=0.9 * normalized**0.35, extent=extent
        )
        _add_colorbar(axes, ScalarMappable(heatmap.norm, heatmap.cmap), "fraction of the maximum")


def _draw_boxes(axes: Axes, kept: Boxes, discarded: Boxes) -> None:
    """Draw the kept boxes on top of the best discarded ones, with their scores."""
    groups = (
        ("best below --min-score", discarded[:_MAX_DISCARDED_BOXES], _DISCARDED_COLOR, "--", 1.0),
        ("kept", kept, _KEPT_COLOR, "-", 2.0),
    )
    handles = []
    for label, boxes, color, line_style, line_width in groups:
        style: dict[str, Any] = {
            "edgecolor": color,
            "linestyle": line_style,
            "linewidth": line_width,
        }
        axes.add_collection(_create_outlines(boxes.xywh, **style))
        handles.append(Rectangle((0, 0), 1, 1, fill=False, label=label, **style))
        background = {"facecolor": color, "linewidth": 0, "pad": 1}
        for left, top, _, _, score in reversed(list(boxes[:_MAX_SCORE_LABELS])):
            position = max(left, 0), max(top, 0)
            axes.text(
                *position, f"{score:.2f}", va="top", size="x-small", bbox=background, clip_on=True
            )
    axes.legend(
        handles=handles[::-1],
        ncols=2,
        frameon=False,
        fontsize="small",
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
    )


def _draw_best_window(
    row: SubFigure, detector: Detector, image: Image.Image, window: Windows
) -> None:
    """Draw the crop of `window`, one panel for the cascade, and one panel per network."""
    masses = detector.stage_masses(window)
    network_count = len(detector.model.networks)
    cascade_stage_count = len(masses) - network_count
    width_ratios = [1, 3] + [1] * network_count
    crop_axes, cascade_axes, *network_axes = row.subplots(
        1, len(width_ratios), width_ratios=width_ratios
    )
    _draw_crop(crop_axes, image, window)
    _draw_cascade_masses(cascade_axes, masses[:cascade_stage_count])
    # A network's trust far exceeds a cascade stage's, so its masses need a separate y-axis.
    for index, axes in enumerate(network_axes):
        stage_index = cascade_stage_count + index
        logit = window.stage_sums[0, stage_index]
        _draw_masses(axes, masses[stage_index : stage_index + 1], first_stage=stage_index + 1)
        axes.set(title=f"Network {index + 1} masses", ylim=(0, 1))
        axes.set_xlabel(f"stage sum (logit) {logit:.2f}")


def _draw_crop(axes: Axes, image: Image.Image, window: Windows) -> None:
    """Draw the image around `window`, with its outline and landmarks."""
    left, top, width, height = window.xywh[0].tolist()
    padding = max(width, height) / 5
    corners = left - padding, top - padding, left + width + padding, top + height + padding
    crop = image.crop(corners)
    crop.thumbnail((_THUMBNAIL_SIZE, _THUMBNAIL_SIZE))
    axes.imshow(crop, extent=(corners[0], corners[2], corners[3], corners[1]))
    axes.add_collection(_create_outlines(window.xywh, edgecolors="white", linewidths=1.5))
    if window.landmarks is not None:
        axes.plot(*window.landmarks[0].T, "o", ms=4, color=_KEPT_COLOR, mec="black", mew=0.5)
    axes.set_title(f"4. Best window\nbelief {window.beliefs[0]:.3f}")
    axes.set_axis_off()


def _draw_cascade_masses(axes: Axes, masses: np.ndarray) -> None:
    """Draw the `(stages, 3)` masses of the cascade, with the legend."""
    _draw_masses(axes, masses, first_stage=1)
    axes.legend(ncols=2, loc="upper left", frameon=False)
    axes.set_title("Cascade masses (object = margin \N{MULTIPLICATION SIGN} trust)")
    axes.set(xlabel="stage", ylabel="mass (unknown omitted)")
    axes.set_ylim(0, 1.2 * masses[:, :2].sum(axis=1).max())


def _draw_masses(axes: Axes, masses: np.ndarray, first_stage: int) -> None:
    """Draw a stacked bar for each row of `masses`, numbered from `first_stage`."""
    stages = first_stage + np.arange(len(masses))
    axes.bar(stages, masses[:, 0], color=_OBJECT_COLOR, label="object")
    axes.bar(stages, masses[:, 1], bottom=masses[:, 0], color=_BACKGROUND_COLOR, label="background")
    axes.set_xlim(stages[0] - 0.6, stages[-1] + 0.6)
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    axes.spines[["top", "right"]].set_visible(False)


def _create_outlines(xywh: np.ndarray, **style: Any) -> PolyCollection:
    """Return unfilled rectangles for `(N, 4)` boxes."""
    corners = xywh[:, None, :2] + xywh[:, None, 2:] * [(0, 0), (1, 0), (1, 1), (0, 1)]
    return PolyCollection(list(corners), facecolors="none", **style)


def _add_colorbar(axes: Axes, mappable: ScalarMappable, label: str) -> None:
    """Add a horizontal colorbar below `axes`."""
    colorbar_axes = axes.inset_axes((0.15, -0.06, 0.7, 0.03))
    axes.figure.colorbar(
        mappable, colorbar_axes, orientation="horizontal", label=label, ticks=MaxNLocator(5)
    )
